#pragma once

#include "models/analysis/pivot.h"
#include "models/analysis/selection.h"

namespace benchlens {

/// How one variant did among all, on some cases and one metric.
struct Standing {
    VariantId variant{};
    double value = noValue;
    /// One more than the number of variants that are better beyond the threshold and the noise, so ties share a rank.
    /// 0 if it has no value to compare, lost half its cases or more, or the metric has no direction.
    std::uint32_t rank = 0;
};

/// One for each variant of the comparison. `groups` are those of its candidates for the same keys and metric.
/// Any two are compared on the cases that both share with the baseline.
std::vector<Standing> rankVariants(const Comparison& comparison, std::span<const Group* const> groups);

/// The cases in which one variant is the best.
struct Wins {
    std::size_t alone = 0;
    std::size_t tied = 0;
    /// The cases in which at least two variants could be ranked.
    std::size_t outOf = 0;
    /// A key that varies among those, but has this one value wherever the variant is best alone.
    std::optional<Key> only;
};

/// One for each variant.
std::vector<Wins> countWins(const Selection& selection, Symbol metric);

} // namespace benchlens
