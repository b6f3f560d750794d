#pragma once

#include "app/gui/settings.h"

#include <QSize>

namespace benchlens {

/// What the program was asked to do.
struct Launch {
    /// For `--help` and `--version`: print this and exit.
    QString answer;
    /// Absolute, but for "-".
    QStringList paths;
    bool example = false;
    std::optional<View> view;
    std::optional<Theme> theme;
    /// Invalid unless given.
    QSize size;
    QString screenshot;
};

/// `arguments` start with the program's name. Throws `Error` for bad usage.
Launch parseLaunch(const QStringList& arguments);

} // namespace benchlens
