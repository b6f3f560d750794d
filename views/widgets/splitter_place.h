#pragma once

#include <QSplitter>

namespace benchlens {

inline constexpr char placedByUserProperty[] = "placedByUser";

/// Restores `saved`, which may be empty, and notes from now on whether the user moves the splitter.
inline void rememberPlace(QSplitter& splitter, const QByteArray& saved) {
    splitter.setProperty(placedByUserProperty, splitter.restoreState(saved));
    QObject::connect(&splitter, &QSplitter::splitterMoved, &splitter,
                     [&splitter] { splitter.setProperty(placedByUserProperty, true); });
}

/// Whether the user has moved it, now or at an earlier start.
inline bool isPlacedByUser(const QSplitter& splitter) {
    return splitter.property(placedByUserProperty).toBool();
}

} // namespace benchlens
