#include "models/analysis/rows/row_builder.h"

#include "models/analysis/rows/estimator.h"
#include "models/analysis/rows/metric_table.h"
#include "models/analysis/rows/outcomes.h"
#include "models/analysis/rows/presence.h"
#include "models/analysis/rows/rule_book.h"
#include "models/base/numbers.h"
#include "models/base/tr.h"
#include "models/formats/metric_names.h"
#include "models/run/units.h"

#include <numeric>

namespace benchlens {
namespace {

/// What one side's runs hold for a row.
struct SideValues {
    /// The newest measurement and its run; null if there is none.
    const Measurement* newest = nullptr;
    const Run* run = nullptr;
    double value = noValue;
    std::uint32_t count = 0;
    /// The share of the runs that measured it in which it had no usable value.
    double brokenShare = 0;
    /// Some run had one.
    bool isSound = false;

    const Reported& reported() const {
        static const Reported none;
        return newest ? run->reportedOf(*newest) : none;
    }
};

const std::optional<Threshold>& attachedThreshold(const Reported& baseline, const Reported& candidate) {
    return candidate.threshold && (candidate.thresholdOverrides || !baseline.threshold) ? candidate.threshold
                                                                                        : baseline.threshold;
}

/// The values that a working measurement can have.
enum class Domain : std::uint8_t { Any, NotNegative, Positive };

bool isUsable(const Measurement* cell, Domain domain) {
    return cell && std::isfinite(cell->value) &&
           (domain == Domain::Any || cell->value > 0 || (cell->value == 0 && domain == Domain::NotNegative));
}

/// Whether it matters if the metric loses its value.
bool isWatched(const Metric& metric) {
    return metric.better != Direction::None || metric.meaningUnknown;
}

/// Builds the rows of one candidate. Each is judged as it would be alone, so that adding another changes no verdict.
class RowBuilder {
public:
    RowBuilder(Comparison& comparison, VariantId candidate, MetricTable& metrics, RuleBook& rules)
        : m_comparison(comparison), m_candidate(candidate), m_pair(comparison, candidate), m_runs(m_pair.runs),
          m_baselineRuns(comparison.baselineRuns().size()), m_metrics(metrics), m_rules(rules),
          m_presence(comparison, m_pair), m_estimator(comparison, m_runs), m_grid(m_metrics.size() * m_runs.size()) {}

    void build(Progress* progress) {
        for (const CaseIndex index : m_comparison.casesOf(m_candidate))
            if (m_comparison.origin(index))
                addCase(index);
        m_estimator.estimateAll(m_judgedRows, progress);
    }

private:
    /// Fills the grid with the case's measurements, and `m_present` with the metrics that have any.
    void gather(CaseIndex index) {
        m_present.clear();
        for (std::size_t run = 0; run < m_runs.size(); ++run) {
            const CaseId id = m_pair.idIn(run, index);
            if (id == Matching::absent || ((*m_runs[run])[id].outcome != Outcome::Passed && m_comparison.hasBaseline()))
                continue;
            for (const Measurement& measurement : m_runs[run]->measurementsOf(id)) {
                const std::uint32_t number = m_metrics.numberOf(m_pair.places[run], measurement.metric);
                const Measurement*& cell = m_grid[number * m_runs.size() + run];
                if (cell)
                    complain(index, Obstacle::Cause::MetricTwice, number);
                cell = cell ? cell : &measurement;
                m_present.push_back(number);
            }
        }
        std::sort(m_present.begin(), m_present.end());
        m_present.erase(std::unique(m_present.begin(), m_present.end()), m_present.end());
    }

    void addCase(CaseIndex index) {
        settleOutcomes(m_comparison, index);
        const std::optional<Verdict> settled = verdictOfOutcomes(m_comparison, index);
        if (settled == Verdict::Removed && m_comparison.options.history && !m_presence.isMissed(index))
            return;

        gather(index);
        m_rules.enterCase(index);
        ComparedCase& compared = m_comparison.cases[indexOf(index)];
        const std::vector<Row>& rows = m_comparison.rows;
        compared.rows.first = static_cast<std::uint32_t>(rows.size());
        for (const std::uint32_t number : m_present) {
            const auto cells = std::span(m_grid).subspan(number * m_runs.size(), m_runs.size());
            addRow(index, number, cells, settled);
            std::fill(cells.begin(), cells.end(), nullptr);
        }
        const bool brokeOrHealed = settled && settled != Verdict::Added && settled != Verdict::Removed;
        if (rows.size() == compared.rows.first && (m_comparison.options.metrics.empty() || brokeOrHealed))
            addOutcomeRow(index, settled.value_or(Verdict::Unjudged));
        compared.rows.count = static_cast<std::uint32_t>(rows.size()) - compared.rows.first;

        if (compared.baselineOutcome != Outcome::Skipped && compared.candidateOutcome != Outcome::Skipped)
            ++m_comparison.casesInCommon[indexOf(m_candidate)];
    }

    /// For a case without any value.
    void addOutcomeRow(CaseIndex index, Verdict verdict) {
        const std::uint32_t number = m_metrics.firstWanted();
        Metric metric = m_metrics[number].metric;
        Row row{.verdict = verdict, .caseIndex = index};
        m_rules.apply(row, metric, std::nullopt);
        row.metric = m_metrics.placeOf(number, metric);
        m_comparison.rows.push_back(row);
    }

    /// A time that the baseline always had above zero cannot have improved to zero or below. Where the baseline has
    /// zeros too, or lies within the threshold's absolute part, the clock is merely coarse. A size
    /// cannot have become negative.
    Domain domainOf(MeasurementsByRun cells, const Metric& metric, const Threshold& threshold) const {
        const auto isSuspect = [](const Measurement* cell) { return cell && cell->value <= 0; };
        if (metric.better == Direction::None || std::ranges::none_of(cells, isSuspect))
            return Domain::Any;
        const bool isTime = metric.unit == secondsUnit ||
                            (metric.unit.empty() && !metric.countsFailures && namesDuration(metric.name.view()));
        // Harnesses write -1 for what they could not measure.
        const auto isPlaceholder = [](const Measurement* cell) { return cell && cell->value == -1; };
        if (!isTime && metric.unit != bytesUnit && std::ranges::none_of(cells, isPlaceholder))
            return Domain::Any;
        double lowest = noValue;
        double highest = noValue;
        for (std::size_t run = 0; run < m_baselineRuns; ++run) {
            if (!cells[run])
                continue;
            for (const double before : m_runs[run]->samplesOf(*cells[run])) {
                lowest = std::fmin(lowest, before);
                highest = std::fmax(highest, before);
            }
        }
        if (!(lowest >= 0 && (highest > 0 || !isTime)))
            return Domain::Any;
        return isTime && lowest > threshold.absolute ? Domain::Positive : Domain::NotNegative;
    }

    /// A median would hide the few runs or records in which requests failed.
    double meanOf(MeasurementsByRun cells, std::size_t first, std::size_t end) const {
        double sum = 0;
        double count = 0;
        for (std::size_t run = first; run < end; ++run)
            if (cells[run]) {
                const std::span<const double> samples = m_runs[run]->samplesOf(*cells[run]);
                sum = std::accumulate(samples.begin(), samples.end(), sum);
                count += static_cast<double>(samples.size());
            }
        return sum / count;
    }

    SideValues valuesOf(MeasurementsByRun cells, std::size_t first, std::size_t end, Domain domain) {
        SideValues side;
        double broken = 0;
        m_values.clear();
        for (std::size_t run = first; run < end; ++run) {
            if (!cells[run])
                continue;
            side.newest = cells[run];
            side.run = m_runs[run];
            if (isUsable(cells[run], domain))
                m_values.push_back(cells[run]->value);
            else
                ++broken;
        }
        if (!side.newest)
            return side;
        side.brokenShare = broken / (broken + static_cast<double>(m_values.size()));
        side.isSound = !m_values.empty();
        side.value = m_values.empty() ? side.newest->value : median(m_values);
        const std::uint32_t samples = side.newest->samples.count;
        side.count = end - first > 1 ? static_cast<std::uint32_t>(m_values.size())
                     : samples == 1  ? std::max(samples, side.reported().count)
                                     : samples;
        return side;
    }

    /// Settles the row's direction. False, with a problem, if its runs disagree on that or on the unit.
    bool agreeOnMetric(CaseIndex index, std::uint32_t number, MeasurementsByRun cells, Metric& metric) {
        for (std::size_t run = 0; run < cells.size(); ++run) {
            if (!cells[run])
                continue;
            const Metric& theirs = (*m_runs[run])[cells[run]->metric];
            if (theirs.unit != metric.unit) {
                complain(index, Obstacle::Cause::UnitsDiffer, number, {theirs.unit.text(), metric.unit.text()});
                return false;
            }
            if (metric.better == Direction::None)
                metric.better = theirs.better;
            metric.meaningUnknown =
                (metric.meaningUnknown || theirs.meaningUnknown) && metric.better == Direction::None;
            if (theirs.better != Direction::None && theirs.better != metric.better) {
                complain(index, Obstacle::Cause::DirectionsDiffer, number);
                return false;
            }
        }
        return true;
    }

    /// Drops the baseline runs that the series' history rules out, and returns the noise that it shows.
    KnownNoise applyHistory(CaseIndex index, Symbol metric, std::span<const Measurement*> cells) const {
        if (!m_comparison.options.history || !m_comparison.hasBaseline())
            return {};
        const SeriesHint& hint = m_comparison.options.history->of(m_comparison.keysOf(index), metric);
        std::fill_n(cells.begin(), hint.firstRun, nullptr);
        for (const std::uint32_t run : hint.unacceptedRuns)
            cells[run] = nullptr;
        return {hint.noise, hint.noiseRuns};
    }

    /// Which steps are sampled, and what another format measures, differ without anything being amiss.
    bool mayBeOneSided(const MetricTable::Name& name, const Metric& metric) const {
        return !isWatched(metric) || !metric.partOf.empty() ||
               (!(name.inVariant.front() && name.inVariant[indexOf(m_candidate)]) &&
                m_runs.front()->format != m_runs.back()->format);
    }

    void addRow(CaseIndex index, std::uint32_t number, std::span<const Measurement*> cells,
                std::optional<Verdict> settled) {
        const MetricTable::Name& name = m_metrics[number];
        const auto isMeasured = [](const Measurement* cell) { return cell != nullptr; };
        const bool inCandidate = std::ranges::any_of(cells.subspan(m_baselineRuns), isMeasured);
        if (!inCandidate && !settled && m_comparison.options.history &&
            !m_presence.isMissed(index, name.metric.name, cells))
            return;
        const KnownNoise knownNoise = applyHistory(index, name.metric.name, cells);
        SideValues baseline = valuesOf(cells, 0, m_baselineRuns, Domain::Any);
        SideValues candidate = valuesOf(cells, m_baselineRuns, cells.size(), Domain::Any);
        const SideValues& shown = candidate.newest ? candidate : baseline;
        if (!shown.newest)
            return;

        Metric metric = (*shown.run)[shown.newest->metric];
        metric.name = name.metric.name;
        const bool comparable = agreeOnMetric(index, number, cells, metric);
        Row row{.caseIndex = index};
        m_rules.apply(row, metric, attachedThreshold(baseline.reported(), candidate.reported()));
        const Domain domain = domainOf(cells, metric, row.threshold);
        if (domain != Domain::Any) {
            baseline = valuesOf(cells, 0, m_baselineRuns, domain);
            candidate = valuesOf(cells, m_baselineRuns, cells.size(), domain);
        }
        row.estimate = {.baseline = comparable ? baseline.value : noValue,
                        .candidate = candidate.value,
                        .baselineCount = baseline.count,
                        .candidateCount = candidate.count};
        const bool judged = metric.better != Direction::None;
        // A case that ran must not escape its limit by leaving the value out. Steps are sampled, so they may.
        if (candidate.newest || (!settled && metric.partOf.empty()))
            m_rules.checkLimits(row, metric);
        if (settled) {
            row.verdict = *settled;
            row.paired = (settled == Verdict::StillFailing || settled == Verdict::Fixed) && comparable &&
                         baseline.isSound && candidate.isSound;
        } else if (baseline.newest && candidate.newest && comparable) {
            const bool broke = isWatched(metric) && candidate.brokenShare > baseline.brokenShare;
            row.paired = !broke && baseline.isSound && candidate.isSound;
            row.oftenAbsent = row.paired && !mayBeOneSided(name, metric) &&
                              (m_presence.isOftenAbsent(index, cells) ||
                               (!metric.countsFailures && m_presence.isOftenBlank(index, cells)));
            if (!row.paired && isWatched(metric) && (baseline.isSound || candidate.isSound))
                row.verdict = baseline.isSound ? Verdict::Failed : Verdict::Fixed;
        } else if (comparable && m_comparison.hasBaseline() && !m_comparison.variants.front().isCarried) {
            if (mayBeOneSided(name, metric) && !row.brokeLimit)
                return;
            row.verdict = candidate.newest ? Verdict::Added : Verdict::Removed;
            // Many harnesses write a count of failures only once there are some.
            row.paired =
                judged && metric.countsFailures && candidate.isSound && meanOf(cells, m_baselineRuns, cells.size()) > 0;
        }
        // Counted even if left out, so that choosing a metric does not change its verdicts.
        m_judgedRows += row.paired && judged ? 1 : 0;
        if (row.paired && metric.countsFailures) {
            row.estimate.baseline = baseline.newest ? meanOf(cells, 0, m_baselineRuns) : 0;
            row.estimate.candidate = meanOf(cells, m_baselineRuns, cells.size());
        }
        // Like a failed case, more failed requests count whichever metrics were chosen.
        const bool failsMore =
            row.paired && judged && metric.countsFailures && row.estimate.candidate > row.estimate.baseline;
        if (!name.wanted && !failsMore)
            return;
        row.metric = m_metrics.placeOf(number, metric);
        m_comparison.rows.push_back(row);
        if (!row.paired || metric.countsFailures)
            return;
        std::replace_if(
            cells.begin(), cells.end(), [&](const auto* cell) { return !isUsable(cell, domain); }, nullptr);
        m_estimator.addLastRow(cells, knownNoise);
    }

    void complain(CaseIndex index, Obstacle::Cause cause, std::uint32_t number, const QStringList& units = {}) {
        if (!m_metrics[number].wanted)
            return;
        const RunCase origin = m_comparison.origin(index);
        const Record& record = origin.run->records[(*origin.run)[origin.id].firstRecord];
        m_comparison.obstacles.push_back(
            {cause, QStringList{toQString(m_comparison.nameOf(index)), m_metrics[number].metric.name.text()} + units,
             origin.run->fileOf(record), record.line, m_candidate});
    }

    Comparison& m_comparison;
    VariantId m_candidate;
    RunPair m_pair;
    std::span<const Run* const> m_runs;
    std::size_t m_baselineRuns;
    MetricTable& m_metrics;
    RuleBook& m_rules;
    Presence m_presence;
    Estimator m_estimator;
    std::size_t m_judgedRows = 0;

    /// The current case's measurements, by metric and run.
    std::vector<const Measurement*> m_grid;
    std::vector<std::uint32_t> m_present;
    std::vector<double> m_values;
};

} // namespace

void buildRows(Comparison& comparison, Progress* progress) {
    MetricTable metrics(comparison);
    RuleBook rules(comparison);
    comparison.casesInCommon.resize(comparison.variants.size());
    const Variant& last = comparison.variants.back();
    const std::size_t likelyRows =
        last.selector.name.empty() ? last.runs.back()->measurements.size() * comparison.candidates().size() : 0;
    comparison.rows.reserve(likelyRows + comparison.cases.size() / 4);
    for (const VariantId candidate : comparison.candidates())
        RowBuilder(comparison, candidate, metrics, rules).build(progress);
    rules.reportIdleRules();
    metrics.putInOrder();
}

} // namespace benchlens
