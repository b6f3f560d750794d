#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace benchlens {

/// The pages of the window.
enum class View : std::uint8_t { Overview, Models, Tests, Deltas, Sweeps, Health, History, Problems };

inline constexpr std::array allViews{View::Overview, View::Models, View::Tests,   View::Deltas,
                                     View::Sweeps,   View::Health, View::History, View::Problems};

/// The word that `--view` and workspace files use.
QString viewId(View view);
std::optional<View> viewFromId(const QString& id);
QString viewTitle(View view);

} // namespace benchlens
