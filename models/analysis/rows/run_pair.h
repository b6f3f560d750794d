#pragma once

#include "models/analysis/comparison.h"

namespace benchlens {

/// The runs of the baseline, then those of one candidate: what a row is made from.
class RunPair {
public:
    RunPair(const Comparison& comparison, VariantId candidate) : m_comparison(comparison) {
        const auto add = [&](const Runs& own, std::size_t first) {
            for (const RunPtr& run : own) {
                runs.push_back(run.get());
                places.push_back(first++);
            }
        };
        add(comparison.baselineRuns(), 0);
        add(comparison[candidate].runs, comparison.matching->firstRuns[indexOf(candidate)]);
    }

    /// `Matching::absent` if the run lacks the case.
    CaseId idIn(std::size_t run, CaseIndex index) const {
        return m_comparison.matching->members[places[run]][m_comparison.identityOf(index)];
    }

    std::vector<const Run*> runs;
    /// The place of each in `Comparison::allRuns`.
    std::vector<std::size_t> places;

private:
    const Comparison& m_comparison;
};

} // namespace benchlens
