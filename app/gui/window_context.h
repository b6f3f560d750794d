#pragma once

#include "app/gui/session/session.h"
#include "app/gui/settings.h"

class QWidget;

namespace benchlens {

/// What the window's commands work on.
struct WindowContext {
    QWidget& window;
    Session& session;
    ViewState& state;
    Settings& settings;

    /// Shows an error in the page, with a button for `remedy` if there is one.
    std::function<void(const QString& text, const QString& button, std::function<void()> remedy)> showError;
    /// A passing word on what was done.
    std::function<void(const QString& text)> showStatus;
};

} // namespace benchlens
