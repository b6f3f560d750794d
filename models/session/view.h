#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace benchlens {

/// The pages of the window.
enum class View : std::uint8_t { Overview, Models, Tests, Matrix, Deltas, Sweeps, Health, History, Inputs };

inline constexpr std::array allViews{View::Overview, View::Models, View::Tests,   View::Matrix, View::Deltas,
                                     View::Sweeps,   View::Health, View::History, View::Inputs};

/// The word that `--view` and workspace files use.
QString viewId(View view);
std::optional<View> viewFromId(const QString& id);
QString viewTitle(View view);

struct Selection;
/// Those that have something to show of a comparison's cases.
std::vector<View> viewsWithContent(const Selection& all, bool hasHistory);

} // namespace benchlens
