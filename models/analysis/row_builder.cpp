#include "models/analysis/row_builder.h"

#include "models/analysis/rule_book.h"
#include "models/run/lists.h"
#include "models/run/numbers.h"
#include "models/run/parallel.h"
#include "models/run/text.h"
#include "models/run/tr.h"

namespace benchlens {
namespace {

/// How many of a side's runs a case passed and failed in.
struct Tally {
    std::uint32_t passed = 0;
    std::uint32_t failed = 0;
    Outcome newest = Outcome::Skipped;
    Degradation degradation;
};

/// A baseline that only fails now and then still has values to compare with, and does not excuse a candidate that
/// fails more often.
Outcome baselineOutcome(const Tally& baseline, const Tally& candidate) {
    if (baseline.failed == 0 || baseline.passed == 0)
        return baseline.newest;
    const bool asOften = baseline.failed * (candidate.passed + candidate.failed) >=
                         candidate.failed * (baseline.passed + baseline.failed);
    return candidate.failed > 0 && asOften ? Outcome::Failed : Outcome::Passed;
}

/// The verdict that the outcomes alone settle, if they do.
std::optional<Verdict> verdictOfOutcomes(const ComparedCase& compared, bool hasBaseline) {
    if (compared.candidateOutcome == Outcome::Failed)
        return hasBaseline && compared.baselineOutcome == Outcome::Failed ? Verdict::StillFailing : Verdict::Failed;
    if (!hasBaseline)
        return std::nullopt;
    if (compared.candidateOutcome == Outcome::Skipped)
        return Verdict::Removed;
    if (compared.baselineOutcome != Outcome::Passed)
        return compared.baselineOutcome == Outcome::Failed ? Verdict::Fixed : Verdict::Added;
    return std::nullopt;
}

class RowBuilder {
public:
    explicit RowBuilder(Comparison& comparison)
        : m_comparison(comparison), m_matching(*comparison.matching), m_rules(comparison),
          m_baselineRuns(comparison.baseline.size()),
          m_hasBaseline(!comparison.isSingle() && !comparison.carriedBaseline) {
        for (const Side side : {Side::Baseline, Side::Candidate})
            for (const RunPtr& run : comparison.runs(side))
                m_runs.push_back(run.get());
        numberMetricNames();
        m_grid.resize(m_names.size() * m_runs.size());
    }

    void build(Progress* progress) {
        m_comparison.rows.reserve(m_runs.back()->measurements.size() + m_comparison.cases.size() / 4);
        for (std::uint32_t index = 0; index < m_comparison.cases.size(); ++index)
            addCase(static_cast<CaseIndex>(index));
        for (std::uint32_t metric = 0; metric < m_families.size(); ++metric) {
            if (progress)
                progress->advance(0);
            estimateFamily(metric);
        }
        for (std::uint32_t index = 0; m_rules.hasLimits() && index < m_comparison.cases.size(); ++index) {
            m_rules.enterCase(static_cast<CaseIndex>(index));
            const Range rows = m_comparison.cases[index].rows;
            for (Row& row : std::span(m_comparison.rows).subspan(rows.first, rows.count))
                m_rules.checkLimits(row, m_comparison.metricOf(row));
        }
        m_rules.reportIdleRules(m_comparison);
        putMetricsInOrder();
    }

private:
    using Cells = std::span<const Measurement* const>;

    struct MetricName {
        Symbol name;
        /// As the newest run that has it describes it.
        Metric metric;
        bool inBaseline = false;
        bool inCandidate = false;
        bool wanted = true;
        /// Places in `Comparison::metrics`.
        std::vector<std::uint32_t> variants;
    };

    /// The paired rows of one metric, and for each its measurement in every run.
    struct Family {
        std::vector<std::uint32_t> rows;
        std::vector<const Measurement*> cells;
    };

    void numberMetricNames() {
        std::unordered_map<Symbol, std::uint32_t> numbers;
        m_nameNumbers.resize(m_runs.size());
        for (std::size_t run = m_runs.size(); run-- > 0;)
            for (std::size_t id = 0; id < m_runs[run]->metrics.size(); ++id) {
                const Symbol name = m_matching.metricNames[run][id];
                const auto [entry, isNew] = numbers.try_emplace(name, static_cast<std::uint32_t>(m_names.size()));
                if (isNew)
                    m_names.push_back({name, m_runs[run]->metrics[id]});
                m_nameNumbers[run].push_back(entry->second);
                (run < m_baselineRuns ? m_names[entry->second].inBaseline : m_names[entry->second].inCandidate) = true;
            }
        if (m_names.empty())
            m_names.push_back({"outcome"});

        const std::vector<Symbol>& wanted = m_comparison.options.metrics;
        std::vector<std::string> known;
        for (MetricName& name : m_names) {
            name.wanted = wanted.empty() || holds(wanted, name.name);
            known.push_back(name.name.str());
        }
        for (const Symbol name : wanted)
            if (!numbers.contains(name))
                throw Error(Tr::tr("There is no metric “%1”; the nearest is “%2”")
                                .arg(name.text(), toQString(nearest(name.view(), known))));
    }

    /// Fills the grid with the case's measurements, and `m_present` with the names that have any.
    void gather(CaseIndex index, ComparedCase& compared) {
        std::array<Tally, 2> tallies{};
        for (std::size_t run = 0; run < m_runs.size(); ++run) {
            const CaseId id = m_matching.members[run][indexOf(index)];
            if (id == Matching::absent)
                continue;
            const Case& own = (*m_runs[run])[id];
            Tally& tally = tallies[run < m_baselineRuns ? 0 : 1];
            tally.passed += own.outcome == Outcome::Passed ? 1 : 0;
            tally.failed += own.outcome == Outcome::Failed ? 1 : 0;
            tally.newest = own.outcome;
            tally.degradation |= own.degradation;
            if (own.outcome != Outcome::Passed && !m_comparison.isSingle())
                continue;
            for (const Measurement& measurement : m_runs[run]->measurementsOf(id)) {
                const std::uint32_t name = m_nameNumbers[run][indexOf(measurement.metric)];
                const Measurement*& cell = m_grid[name * m_runs.size() + run];
                if (cell)
                    complain(index, Tr::tr("“%1” has two measurements named “%2”; only the first is used"), name);
                cell = cell ? cell : &measurement;
                m_present.push_back(name);
            }
        }
        std::sort(m_present.begin(), m_present.end());
        m_present.erase(std::unique(m_present.begin(), m_present.end()), m_present.end());

        const auto& [baseline, candidate] = tallies;
        compared.candidateOutcome = candidate.failed > 0   ? Outcome::Failed
                                    : candidate.passed > 0 ? Outcome::Passed
                                                           : Outcome::Skipped;
        compared.baselineOutcome =
            m_comparison.options.history ? baseline.newest : baselineOutcome(baseline, candidate);
        compared.candidateDegradation = candidate.degradation;
        compared.baselineDegradation = m_hasBaseline ? baseline.degradation : Degradation();
    }

    void addCase(CaseIndex index) {
        ComparedCase& compared = m_comparison.cases[indexOf(index)];
        gather(index, compared);
        m_rules.enterCase(index);
        const std::optional<Verdict> settled = verdictOfOutcomes(compared, m_hasBaseline);
        const bool longGone = settled == Verdict::Removed && m_comparison.options.history &&
                              m_matching.members[m_baselineRuns - 1][indexOf(index)] == Matching::absent;
        std::vector<Row>& rows = m_comparison.rows;
        compared.rows.first = static_cast<std::uint32_t>(rows.size());
        for (const std::uint32_t name : m_present) {
            const auto cells = std::span(m_grid).subspan(name * m_runs.size(), m_runs.size());
            if (!longGone)
                addRow(index, name, cells, settled);
            std::fill(cells.begin(), cells.end(), nullptr);
        }
        m_present.clear();

        const bool narrowed = !m_comparison.options.metrics.empty();
        const bool brokeOrHealed = settled && settled != Verdict::Added && settled != Verdict::Removed;
        if (rows.size() == compared.rows.first && !longGone && (!narrowed || brokeOrHealed))
            addOutcomeRow(index, settled.value_or(Verdict::Unjudged));
        compared.rows.count = static_cast<std::uint32_t>(rows.size()) - compared.rows.first;

        const auto own = m_comparison.rowsOf(index);
        const bool carried = std::any_of(own.begin(), own.end(),
                                         [](const Row& row) { return row.paired || row.verdict == Verdict::Failed; });
        if (m_comparison.carriedBaseline && !carried)
            compared.baselineOutcome = Outcome::Skipped;
        if (compared.baselineOutcome != Outcome::Skipped && compared.candidateOutcome != Outcome::Skipped)
            ++m_comparison.casesInCommon;
    }

    /// For a case without any value.
    void addOutcomeRow(CaseIndex index, Verdict verdict) {
        MetricName& name =
            *std::find_if(m_names.begin(), m_names.end(), [](const MetricName& one) { return one.wanted; });
        Metric metric = name.metric;
        metric.name = name.name;
        Row row{.caseIndex = index, .verdict = verdict};
        m_rules.apply(row, metric, std::nullopt);
        row.metric = variantOf(name, metric);
        m_comparison.rows.push_back(row);
    }

    /// What one side's runs hold for a row.
    struct SideValues {
        /// The newest measurement and its run; null if there is none.
        const Measurement* newest = nullptr;
        const Run* run = nullptr;
        double value = noValue;
        std::uint32_t count = 0;
        /// Some run measured it, and got no finite value.
        bool broken = false;
    };

    SideValues valuesOf(Cells cells, std::size_t first, std::size_t end) {
        SideValues side;
        m_values.clear();
        for (std::size_t run = first; run < end; ++run) {
            if (!cells[run])
                continue;
            side.newest = cells[run];
            side.run = m_runs[run];
            if (std::isfinite(cells[run]->value))
                m_values.push_back(cells[run]->value);
            else
                side.broken = true;
        }
        if (!side.newest)
            return side;
        side.value = m_values.empty() ? side.newest->value : m_values.size() == 1 ? m_values.front() : median(m_values);
        const std::uint32_t samples = side.newest->samples.count;
        side.count = end - first > 1 ? static_cast<std::uint32_t>(m_values.size())
                     : samples == 1  ? std::max(samples, side.run->statementOf(*side.newest).count)
                                     : samples;
        return side;
    }

    static std::optional<Threshold> attachedThreshold(const SideValues& baseline, const SideValues& candidate) {
        const Statement none;
        const Statement& before = baseline.newest ? baseline.run->statementOf(*baseline.newest) : none;
        const Statement& after = candidate.newest ? candidate.run->statementOf(*candidate.newest) : none;
        return after.threshold && (after.thresholdRules || !before.threshold) ? after.threshold : before.threshold;
    }

    /// Settles the row's unit and direction. False, with a problem, if its runs disagree on them.
    bool agreeOnMetric(CaseIndex index, std::uint32_t name, Cells cells, Metric& metric) {
        for (std::size_t run = 0; run < cells.size(); ++run) {
            if (!cells[run])
                continue;
            const Metric& theirs = (*m_runs[run])[cells[run]->metric];
            if (theirs.unit != metric.unit) {
                complain(index, Tr::tr("“%1” was not compared: its “%2” is in units that do not convert (%3 and %4)"),
                         name, theirs.unit.text(), metric.unit.text());
                return false;
            }
            if (metric.better == Direction::None)
                metric.better = theirs.better;
            if (theirs.better != Direction::None && theirs.better != metric.better) {
                complain(index, Tr::tr("“%1” was not compared: the runs disagree on which way its “%2” is better"),
                         name);
                return false;
            }
        }
        return true;
    }

    void addRow(CaseIndex index, std::uint32_t nameNumber, Cells cells, std::optional<Verdict> settled) {
        MetricName& name = m_names[nameNumber];
        SideValues baseline = valuesOf(cells, 0, m_baselineRuns);
        const SideValues candidate = valuesOf(cells, m_baselineRuns, cells.size());
        if (m_comparison.carriedBaseline) {
            const double carried = candidate.newest ? candidate.run->statementOf(*candidate.newest).baseline : noValue;
            baseline = std::isfinite(carried) ? SideValues{candidate.newest, candidate.run, carried, 1} : SideValues();
        }
        const SideValues& shown = candidate.newest ? candidate : baseline;
        if (!shown.newest)
            return;
        Metric metric = (*shown.run)[shown.newest->metric];
        metric.name = name.name;
        const bool comparable = agreeOnMetric(index, nameNumber, cells, metric);

        Row row{.estimate = {.baseline = comparable ? baseline.value : noValue, .candidate = candidate.value},
                .caseIndex = index};
        row.estimate.baselineCount = baseline.count;
        row.estimate.candidateCount = candidate.count;
        m_rules.apply(row, metric, attachedThreshold(baseline, candidate));
        const bool judged = metric.better != Direction::None;
        if (settled) {
            row.verdict = *settled;
        } else if (m_hasBaseline && (!baseline.newest || !candidate.newest)) {
            // Which steps are sampled, and what another format measures, differ without anything being amiss.
            const bool foreign =
                !(name.inBaseline && name.inCandidate) && m_runs.front()->format != m_runs.back()->format;
            if (!judged || !metric.partOf.empty() || foreign)
                return;
            row.verdict = candidate.newest ? Verdict::Added : Verdict::Removed;
        } else if (baseline.newest && comparable) {
            const bool broke = candidate.broken && !baseline.broken && judged;
            row.paired = !broke && std::isfinite(baseline.value) && std::isfinite(candidate.value);
            if (!row.paired && judged && (std::isfinite(baseline.value) || std::isfinite(candidate.value)))
                row.verdict = std::isfinite(baseline.value) ? Verdict::Failed : Verdict::Fixed;
        }
        // Counted even if left out, so that choosing a metric does not change its verdicts.
        m_judgedRows += row.paired && judged ? 1 : 0;
        if (!name.wanted)
            return;

        row.metric = variantOf(name, metric);
        if (row.paired) {
            Family& family = m_families[row.metric];
            family.rows.push_back(static_cast<std::uint32_t>(m_comparison.rows.size()));
            family.cells.insert(family.cells.end(), cells.begin(), cells.end());
        }
        m_comparison.rows.push_back(row);
    }

    std::uint32_t variantOf(MetricName& name, const Metric& metric) {
        for (const std::uint32_t variant : name.variants)
            if (m_comparison.metrics[variant] == metric)
                return variant;
        m_comparison.metrics.push_back(metric);
        m_families.emplace_back();
        return name.variants.emplace_back(static_cast<std::uint32_t>(m_families.size() - 1));
    }

    template <class... More>
    void complain(CaseIndex index, const QString& text, std::uint32_t name, const More&... more) {
        if (!m_names[name].wanted)
            return;
        const RunCase origin = m_comparison.origin(index);
        const Record& record = origin.run->records[(*origin.run)[origin.id].firstRecord];
        m_comparison.problems.push_back(
            {origin.run->fileOf(record), record.line,
             text.arg(toQString(m_comparison.nameOf(index)), m_names[name].name.text(), more...)});
        m_comparison.incomplete = true;
    }

    Question questionFor(const Row& row, Cells cells, std::span<Observation> observations) const {
        const Metric& metric = m_comparison.metricOf(row);
        HistoryHint hint;
        if (m_comparison.options.history)
            hint = m_comparison.options.history(m_comparison.keysOf(row.caseIndex), metric.name);
        const auto usable = [](const Measurement* cell) { return cell && std::isfinite(cell->value); };
        const Cells before = cells.first(m_baselineRuns);
        const std::size_t since = std::min(hint.firstBaselineRun, m_baselineRuns);
        const std::size_t first =
            m_comparison.carriedBaseline                                                             ? m_baselineRuns
            : std::any_of(before.begin() + static_cast<std::ptrdiff_t>(since), before.end(), usable) ? since
                                                                                                     : 0;
        for (std::size_t run = first; run < cells.size(); ++run)
            if (usable(cells[run])) {
                const Statement& stated = m_runs[run]->statementOf(*cells[run]);
                const bool alone = cells[run]->samples.count == 1;
                observations[run] = {cells[run]->value, m_runs[run]->samplesOf(*cells[run]),
                                     alone ? stated.standardError : noValue, alone ? stated.count : 0};
            }
        if (m_comparison.carriedBaseline)
            observations.front().value = row.estimate.baseline;
        return {observations.first(m_comparison.carriedBaseline ? 1 : m_baselineRuns),
                observations.subspan(m_baselineRuns), metric.better, hint.noise};
    }

    void estimateFamily(std::uint32_t metric) {
        const Family family = std::move(m_families[metric]);
        if (family.rows.empty())
            return;
        const std::size_t width = m_runs.size();
        m_observations.assign(family.cells.size(), {});
        m_questions.clear();
        m_questions.reserve(family.rows.size());
        for (std::size_t place = 0; place < family.rows.size(); ++place)
            m_questions.push_back(questionFor(m_comparison.rows[family.rows[place]],
                                              std::span(family.cells).subspan(place * width, width),
                                              std::span(m_observations).subspan(place * width, width)));
        const std::vector<Estimate> estimates = estimate(m_questions, std::max<std::size_t>(1, m_judgedRows));
        for (std::size_t place = 0; place < family.rows.size(); ++place)
            m_comparison.rows[family.rows[place]].estimate = estimates[place];
    }

    /// From the order in which cases first had them to the order that the format gives.
    void putMetricsInOrder() {
        std::vector<Metric> ordered;
        std::vector<std::uint32_t> places(m_comparison.metrics.size());
        for (const MetricName& name : m_names)
            for (const std::uint32_t variant : name.variants) {
                places[variant] = static_cast<std::uint32_t>(ordered.size());
                ordered.push_back(m_comparison.metrics[variant]);
            }
        if (ordered == m_comparison.metrics)
            return;
        m_comparison.metrics = std::move(ordered);
        for (Row& row : m_comparison.rows)
            row.metric = places[row.metric];
    }

    Comparison& m_comparison;
    const Matching& m_matching;
    RuleBook m_rules;
    std::vector<const Run*> m_runs;
    std::size_t m_baselineRuns;
    bool m_hasBaseline;

    std::vector<MetricName> m_names;
    /// For each run, the place in `m_names` of each of its metrics.
    std::vector<std::vector<std::uint32_t>> m_nameNumbers;
    std::vector<Family> m_families;
    std::size_t m_judgedRows = 0;

    /// The current case's measurements, by name and run.
    std::vector<const Measurement*> m_grid;
    std::vector<std::uint32_t> m_present;
    std::vector<double> m_values;
    std::vector<Observation> m_observations;
    std::vector<Question> m_questions;
};

} // namespace

void buildRows(Comparison& comparison, Progress* progress) {
    RowBuilder(comparison).build(progress);
}

void judgeRows(Comparison& comparison) {
    const std::optional<double> override = comparison.options.threshold;
    parallelBlocks(comparison.cases.size(), [&](std::size_t begin, std::size_t end) {
        for (ComparedCase& compared : std::span(comparison.cases).subspan(begin, end - begin)) {
            const bool onBothSides = compared.baselineOutcome != Outcome::Skipped;
            compared.verdict = Verdict::Unjudged;
            for (Row& row : std::span(comparison.rows).subspan(compared.rows.first, compared.rows.count)) {
                row.threshold.relative = override.value_or(row.ruledRelative);
                if (row.paired) {
                    const Judgement judgement = decide(row.estimate, comparison.metricOf(row).better, row.threshold);
                    row.verdict = judgement.verdict;
                    row.caveat = judgement.caveat;
                    row.moreRuns = judgement.moreRuns;
                }
                if (row.brokeLimit)
                    row.verdict = Verdict::Failed;
                // A new metric does not make an old case new.
                if (row.verdict != Verdict::Added || !onBothSides)
                    compared.verdict = std::min(compared.verdict, row.verdict);
            }
        }
    });
}

} // namespace benchlens
