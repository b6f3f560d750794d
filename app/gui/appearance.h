#pragma once

#include "app/gui/settings.h"

namespace benchlens {

/// Names the application, and gives it its style and icon.
void setUpAppearance();
void applyTheme(Theme theme);
/// Empty for the system's. Call it before any window is made. A language without a catalogue leaves English.
void applyLanguage(const QString& language);

} // namespace benchlens
