#pragma once

#include "models/analysis/comparison.h"
#include "models/analysis/rows/estimator.h"
#include "models/analysis/rows/run_pair.h"

namespace benchlens {

/// Tells a case or a metric that went missing from one that a run was never meant to have.
class Presence {
public:
    Presence(const Comparison& comparison, const RunPair& pair);

    /// Most tools leave a benchmark that crashed out of their results.
    bool isOftenAbsent(CaseIndex index, MeasurementsByRun cells) const;
    /// The same for the rows of a table, in which a repeat that crashed leaves a blank cell.
    bool isOftenBlank(CaseIndex index, MeasurementsByRun cells) const;
    /// Against a history: whether it is news that the candidate lacks the case or, given `cells`, one of its metrics.
    bool isMissed(CaseIndex index, Symbol metric = {}, MeasurementsByRun cells = {}) const;

private:
    /// Runs count from the baseline's first.
    bool mayHold(std::size_t run, CaseIndex index) const;
    /// Skipped if the run lacks the case.
    Outcome outcomeIn(std::size_t run, CaseIndex index) const;

    const Comparison& m_comparison;
    const RunPair& m_pair;
    /// For each run, the keys that matching gave all its cases: its machine or folder.
    std::vector<Keys> m_places;
};

} // namespace benchlens
