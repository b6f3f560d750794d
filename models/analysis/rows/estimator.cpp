#include "models/analysis/rows/estimator.h"

#include "models/base/parallel.h"

namespace benchlens {

void Estimator::addLastRow(MeasurementsByRun measurements, double knownNoise) {
    const std::uint32_t metric = m_comparison.rows.back().metric;
    m_families.resize(std::max<std::size_t>(m_families.size(), metric + 1));
    Family& family = m_families[metric];
    family.rows.push_back(static_cast<std::uint32_t>(m_comparison.rows.size() - 1));
    family.measurements.insert(family.measurements.end(), measurements.begin(), measurements.end());
    if (m_comparison.options.history)
        family.knownNoise.push_back(knownNoise);
}

Question Estimator::questionFor(const Family& family, std::size_t place, std::span<Observation> observations) const {
    const Row& row = m_comparison.rows[family.rows[place]];
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        const Measurement* measurement = family.measurements[place * m_runs.size() + run];
        observations[run] = {};
        if (!measurement)
            continue;
        const Statement& stated = m_runs[run]->statementOf(*measurement);
        const bool alone = measurement->samples.count == 1;
        observations[run] = {measurement->value, m_runs[run]->samplesOf(*measurement),
                             alone ? stated.standardError : noValue, alone ? stated.count : 0};
    }
    const std::size_t baselineRuns = m_comparison.baseline.size();
    if (m_comparison.carriedBaseline)
        observations.front() = {row.estimate.baseline};
    return {observations.first(m_comparison.carriedBaseline ? 1 : baselineRuns), observations.subspan(baselineRuns),
            m_comparison.metricOf(row).better, family.knownNoise.empty() ? noValue : family.knownNoise[place]};
}

void Estimator::estimateAll(std::size_t comparisons, Progress* progress) {
    std::vector<Observation> observations;
    std::vector<Question> questions;
    for (const Family& family : m_families) {
        if (progress)
            progress->advance(0);
        if (family.rows.empty())
            continue;
        observations.resize(family.measurements.size());
        questions.resize(family.rows.size());
        parallelBlocks(questions.size(), [&](std::size_t begin, std::size_t end) {
            for (std::size_t place = begin; place < end; ++place)
                questions[place] =
                    questionFor(family, place, std::span(observations).subspan(place * m_runs.size(), m_runs.size()));
        });
        const std::vector<Estimate> estimates = estimate(questions, std::max<std::size_t>(1, comparisons));
        for (std::size_t place = 0; place < estimates.size(); ++place)
            m_comparison.rows[family.rows[place]].estimate = estimates[place];
    }
}

} // namespace benchlens
