#pragma once

// What a reader must know before trusting the verdicts.

#include "models/analysis/findings/clusters.h"

namespace benchlens {

/// One entry of the runs' contexts, such as the machine.
struct ContextEntry {
    Symbol name;
    /// For each variant, the distinct values of its runs.
    std::vector<std::vector<Symbol>> values;
    bool differs = false;
    /// The difference makes the comparison doubtful.
    bool doubtful = false;
};

std::vector<ContextEntry> compareContexts(const Comparison& comparison);

struct Warning {
    enum class Kind : std::uint8_t {
        /// For a variant alone. In a comparison, the gate says it.
        ResultsLost,
        /// `names` are rules files.
        RulesNotUsed,
        /// `names` are the scores that got worse.
        FasterButLessAccurate,
        /// `names` are the health flags of the `cases` regressions.
        DegradedMachine,
        /// See `ContextEntry::doubtful`.
        ContextDiffers,
        DebugBuild,
        /// Runs of one variant are taken as repeats, though they differ in `names`.
        RepeatsDiffer,
        /// The one of `names` must be equal for values to be comparable, and is not in `cases` cases.
        ConditionDiffers,
        /// See `Matching::keysTiedToVariant`.
        KeysFollowVariant
    };
    Kind kind{};
    std::vector<Symbol> names;
    std::size_t cases = 0;
    /// For a condition, its values in the first of those cases.
    Symbol baseline;
    Symbol candidate;
};

std::vector<Warning> findWarnings(const Selection& selection, std::span<const ContextEntry> context);

/// With one run a side, many of the timed cases moved each way.
struct Scatter {
    std::size_t slower = 0;
    std::size_t faster = 0;
    std::size_t timed = 0;
};

/// Nothing unless they scatter in a manner that the clusters do not explain.
std::optional<Scatter> findScatter(const Selection& selection, std::span<const Cluster> clusters);

} // namespace benchlens
