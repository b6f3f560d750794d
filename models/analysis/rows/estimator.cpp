#include "models/analysis/rows/estimator.h"

#include "models/analysis/rows/run_pairs.h"
#include "models/base/parallel.h"

#include <algorithm>
#include <cmath>

namespace benchlens {

namespace {

/// Runs also vary in ways that the processes of one run do not, so processes stand in only where a side has fewer.
constexpr std::size_t enoughRuns = 4;

/// Adds an observation for each process that measured the samples.
void addProcesses(const Observation& run, std::span<const std::uint32_t> processes, std::vector<Observation>& side) {
    if (processes.empty() && std::isfinite(run.value))
        side.push_back(run);
    for (std::size_t begin = 0, end = 0; begin < processes.size(); begin = end) {
        while (end < processes.size() && processes[end] == processes[begin])
            ++end;
        const std::span<const double> samples = run.samples.subspan(begin, end - begin);
        side.push_back(samples.size() == processes.size() ? run : Observation{median(samples), samples});
    }
}

void putInOrder(std::span<Observation> runs, std::span<const std::size_t> order) {
    const std::vector<Observation> unordered(runs.begin(), runs.end());
    std::ranges::transform(order, runs.begin(), [&](std::size_t place) { return unordered[place]; });
}

} // namespace

void Estimator::addLastRow(MeasurementsByRun measurements, KnownNoise knownNoise) {
    const std::uint32_t metric = m_comparison.rows.back().metric;
    m_families.resize(std::max<std::size_t>(m_families.size(), metric + 1));
    Family& family = m_families[metric];
    family.rows.push_back(static_cast<std::uint32_t>(m_comparison.rows.size() - 1));
    family.measurements.insert(family.measurements.end(), measurements.begin(), measurements.end());
    if (m_comparison.options.history)
        family.knownNoise.push_back(knownNoise);
}

Hypothesis Estimator::hypothesisFor(const Family& family, std::size_t place,
                                    std::span<Observation> observations) const {
    const Row& row = m_comparison.rows[family.rows[place]];
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        const Measurement* measurement = family.measurements[place * m_runs.size() + run];
        observations[run] = {};
        if (!measurement)
            continue;
        const Reported& stated = m_runs[run]->reportedOf(*measurement);
        const bool alone = measurement->samples.count == 1;
        observations[run] = {measurement->value, m_runs[run]->samplesOf(*measurement),
                             alone ? stated.standardError : noValue, alone ? stated.count : 0};
    }
    const std::size_t baselineRuns = m_comparison.baselineRuns().size();

    return {observations.first(baselineRuns), observations.subspan(baselineRuns), m_comparison.metricOf(row).better,
            family.knownNoise.empty() ? KnownNoise() : family.knownNoise[place]};
}

bool Estimator::usesProcesses() const {
    const std::size_t baselineRuns = m_comparison.baselineRuns().size();
    return !m_comparison.options.history && !m_comparison.variants.front().isCarried &&
           std::min(baselineRuns, m_runs.size() - baselineRuns) < enoughRuns &&
           std::ranges::any_of(m_runs, [](const Run* run) { return !run->sampleProcesses.empty(); });
}

void Estimator::splitIntoProcesses(Hypothesis& hypothesis, MeasurementsByRun measurements,
                                   std::vector<Observation>& processes) const {
    std::size_t run = 0;
    std::size_t measuredRuns = 0;
    const auto addSide = [&](std::span<const Observation> side) {
        for (const Observation& observation : side) {
            if (measurements[run]) {
                addProcesses(observation, m_runs[run]->processesOf(*measurements[run]), processes);
                ++measuredRuns;
            }
            ++run;
        }
        return processes.size();
    };
    const std::size_t baselineCount = addSide(hypothesis.baseline);
    if (addSide(hypothesis.candidate) > measuredRuns && hypothesis.better != Direction::None)
        hypothesis = {.baseline = std::span(processes).first(baselineCount),
                      .candidate = std::span(processes).subspan(baselineCount),
                      .better = hypothesis.better,
                      .ofProcesses = true};
}

void Estimator::estimateAll(std::size_t comparisons, Progress* progress) {
    const std::size_t baselineRuns = m_comparison.baselineRuns().size();
    const bool byProcess = usesProcesses();
    const std::vector<std::size_t> partners =
        byProcess || m_comparison.options.history
            ? std::vector<std::size_t>()
            : partnersOf(m_runs.first(baselineRuns), m_runs.subspan(baselineRuns));
    std::vector<Observation> observations;
    std::vector<Hypothesis> hypotheses;
    for (const Family& family : m_families) {
        if (progress)
            progress->advance(0);
        if (family.rows.empty())
            continue;
        observations.resize(family.measurements.size());
        hypotheses.resize(family.rows.size());
        std::vector<std::vector<Observation>> processes(byProcess ? hypotheses.size() : 0);
        parallelBlocks(hypotheses.size(), [&](std::size_t begin, std::size_t end) {
            for (std::size_t place = begin; place < end; ++place) {
                const auto own = std::span(observations).subspan(place * m_runs.size(), m_runs.size());
                hypotheses[place] = hypothesisFor(family, place, own);
                if (!partners.empty())
                    putInOrder(own.subspan(baselineRuns), partners);
                if (byProcess)
                    splitIntoProcesses(hypotheses[place],
                                       std::span(family.measurements).subspan(place * m_runs.size(), m_runs.size()),
                                       processes[place]);
            }
        });
        const Metric& metric = m_comparison.metricOf(m_comparison.rows[family.rows.front()]);
        const std::vector<Estimate> estimates = estimate(hypotheses, {.comparisons = comparisons,
                                                                      .paired = !partners.empty(),
                                                                      .speed = isSpeed(metric),
                                                                      .quality = metric.quality});
        for (std::size_t place = 0; place < estimates.size(); ++place)
            m_comparison.rows[family.rows[place]].estimate = estimates[place];
    }
}

} // namespace benchlens
