#pragma once

#include "models/analysis/comparison.h"

namespace benchlens {

/// One row's measurement in each run, baseline runs first; null where a run has none.
using MeasurementsByRun = std::span<const Measurement* const>;

/// Collects the paired rows of each metric, and has the statistics weigh them together.
class Estimator {
public:
    Estimator(Comparison& comparison, std::span<const Run* const> runs) : m_comparison(comparison), m_runs(runs) {}

    /// For the row last added to the comparison. The measurements hold only usable values.
    void addLastRow(MeasurementsByRun measurements, KnownNoise knownNoise);
    /// `comparisons` is the number of rows that get a verdict, shown or not.
    void estimateAll(std::size_t comparisons, Progress* progress);

private:
    struct Family {
        std::vector<std::uint32_t> rows;
        std::vector<const Measurement*> measurements;
        /// Empty without a history.
        std::vector<KnownNoise> knownNoise;
    };
    Hypothesis hypothesisFor(const Family& family, std::size_t place, std::span<Observation> observations) const;

    bool usesProcesses() const;
    /// Replaces the runs by their processes, if any has several. `processes` holds the new observations.
    void splitIntoProcesses(Hypothesis& hypothesis, MeasurementsByRun measurements,
                            std::vector<Observation>& processes) const;

    Comparison& m_comparison;
    std::span<const Run* const> m_runs;
    /// By `Row::metric`.
    std::vector<Family> m_families;
};

} // namespace benchlens
