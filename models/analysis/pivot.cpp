#include "models/analysis/pivot.h"

#include "models/base/lists.h"
#include "models/base/numbers.h"
#include "models/base/parallel.h"

namespace benchlens {
namespace {

/// A total, or a geometric mean of the values that can have one.
class Level {
public:
    explicit Level(bool addsUp) : m_addsUp(addsUp) {}

    void add(double value) {
        if (!std::isfinite(value))
            return;
        m_same = m_seen++ == 0 || value == m_same ? value : noValue;
        if (m_addsUp || value > 0) {
            m_sum += m_addsUp ? value : std::log(value);
            ++m_count;
        }
    }

    std::uint32_t count() const { return !m_addsUp && std::isfinite(m_same) ? m_seen : m_count; }
    double value() const {
        if (!m_addsUp && std::isfinite(m_same))
            return m_same;
        return m_count == 0 ? noValue : m_addsUp ? m_sum : std::exp(m_sum / m_count);
    }

private:
    bool m_addsUp;
    double m_sum = 0;
    std::uint32_t m_count = 0;
    std::uint32_t m_seen = 0;
    /// The value while all are equal, which a trip through logarithms would blur.
    double m_same = noValue;
};

class GroupMeasurer {
public:
    GroupMeasurer(const Comparison& comparison, Symbol metric) : m_comparison(comparison), m_metric(metric) {}

    void measure(Group& group) {
        collectRows(group);
        if (m_rows.empty())
            return;
        settleMetric(group);
        if (!m_mixedUnits)
            measureSpread(group);
        if (group.matched > 0)
            measureChange(group);
        else
            measureEachSide(group);
    }

private:
    void collectRows(Group& group) {
        const bool onlyRollups = std::all_of(group.cases.begin(), group.cases.end(), [&](CaseIndex index) {
            return m_comparison[index].role == CaseRole::Rollup;
        });
        m_rows.clear();
        Symbol size;
        bool sizesAgree = true;
        Verdict worstUnmatched = Verdict::Unjudged;
        for (const CaseIndex index : group.cases) {
            const ComparedCase& compared = m_comparison[index];
            ++group.counts[compared.verdict];
            if (const Symbol own = sizesAgree ? valueOf(m_comparison.attributesOf(index), names::sizeGb) : Symbol();
                !own.empty()) {
                sizesAgree = size.empty() || size == own;
                size = own;
            }
            const Row* row = m_comparison.find(index, m_metric);
            worstUnmatched = std::min(worstUnmatched, row ? row->verdict : compared.verdict);
            if (row && (compared.role != CaseRole::Rollup || onlyRollups)) {
                m_rows.push_back(row);
                group.matched += row->paired ? 1 : 0;
            }
        }
        group.metric.name = m_metric;
        group.verdict = worstUnmatched;
        group.sizeGb = sizesAgree ? parseNumber(size.view()).value_or(noValue) : noValue;
    }

    void settleMetric(Group& group) {
        const auto counts = [&](const Row* row) {
            return group.matched > 0 ? row->paired
                                     : std::isfinite(row->estimate.candidate) || std::isfinite(row->estimate.baseline);
        };
        const auto first = std::find_if(m_rows.begin(), m_rows.end(), counts);
        group.metric = m_comparison.metricOf(first == m_rows.end() ? *m_rows.front() : **first);
        m_mixedUnits = m_mixedDirections = false;
        for (const Row* row : m_rows) {
            if (!counts(row))
                continue;
            const Metric& own = m_comparison.metricOf(*row);
            m_mixedUnits = m_mixedUnits || own.unit != group.metric.unit;
            m_mixedDirections = m_mixedDirections || own.better != group.metric.better;
            group.metric.addsUp = group.metric.addsUp && own.addsUp;
        }
        m_mixedUnits = m_mixedUnits || m_mixedDirections;
        if (m_mixedUnits)
            group.metric = {m_metric, {}, m_mixedDirections ? Direction::Lower : group.metric.better};
    }

    void measureSpread(Group& group) {
        m_values.clear();
        for (const Row* row : m_rows) {
            const double value = row->estimate.candidate;
            if (!std::isfinite(value) || m_comparison.metricOf(*row).unit != group.metric.unit)
                continue;
            m_values.push_back(value);
            group.lowest = std::fmin(group.lowest, value);
            group.highest = std::fmax(group.highest, value);
        }
        group.median = median(m_values);
    }

    void measureEachSide(Group& group) const {
        if (m_mixedUnits)
            return;
        Level baseline(group.metric.addsUp);
        Level candidate(group.metric.addsUp);
        for (const Row* row : m_rows) {
            baseline.add(row->estimate.baseline);
            candidate.add(row->estimate.candidate);
        }
        group.baseline = baseline.value();
        group.candidate = candidate.value();
        group.measured = candidate.count();
    }

    void measureChange(Group& group) {
        const bool addsUp = group.metric.addsUp;
        Level baseline(addsUp);
        Level candidate(addsUp);
        // The candidate as it would be had the members that cannot be told from noise not moved.
        Level certain(addsUp);
        Verdict worst = Verdict::Unjudged;
        // A move to or from zero has no ratio, and so no part in a geometric mean.
        bool lacksRegression = false;
        std::uint32_t inconclusive = 0;
        double squaredMargins = 0;
        m_values.clear();
        for (const Row* row : m_rows) {
            if (!row->paired)
                continue;
            const Direction better = m_comparison.metricOf(*row).better;
            double before = row->estimate.baseline;
            double after = row->estimate.candidate;
            worst = std::min(worst, row->verdict);
            inconclusive += row->verdict == Verdict::Inconclusive ? 1 : 0;
            if (const double margin = (row->estimate.high - row->estimate.low) / 2.0 / (1 + row->change());
                std::isfinite(margin))
                squaredMargins += margin * margin;
            if (group.matched == 1 && !m_mixedUnits) {
                group.baseline = before;
                group.candidate = after;
                group.change = row->change();
                group.verdict = row->verdict;
                group.measured = 1;
                group.threshold = row->threshold.shareOf(before);
                group.margin = std::sqrt(squaredMargins);
                return;
            }
            if ((!addsUp && (before <= 0 || after <= 0)) || (m_mixedDirections && better == Direction::None)) {
                lacksRegression = lacksRegression || row->verdict == Verdict::Regressed;
                continue;
            }
            // An absolute floor counts for what it amounts to here, so that tiny stages do not alarm as a group.
            m_values.push_back(row->threshold.shareOf(before));
            if (m_mixedDirections && better == Direction::Higher)
                std::swap(before, after);
            baseline.add(before);
            candidate.add(after);
            certain.add(row->verdict == Verdict::Inconclusive ? before : after);
        }

        group.change = relativeChange(baseline.value(), candidate.value());
        if (!m_mixedUnits) {
            group.baseline = baseline.value();
            group.candidate = candidate.value();
        }
        const Threshold threshold{median(m_values)};
        const bool rose = group.change > 0;
        const bool mostAreInconclusive = 2 * inconclusive > group.matched;
        group.matched = group.measured = static_cast<std::uint32_t>(m_values.size());
        if (group.matched > 0) {
            group.threshold = threshold.relative;
            group.margin = std::sqrt(squaredMargins) / group.matched;
        }
        if (std::isnan(group.change) || group.metric.better == Direction::None)
            group.verdict = worst;
        else if (!threshold.exceededBy(baseline.value(), candidate.value()))
            group.verdict = mostAreInconclusive ? Verdict::Inconclusive : Verdict::Unchanged;
        else if (!threshold.exceededBy(baseline.value(), certain.value()) ||
                 (certain.value() > baseline.value()) != rose)
            group.verdict = Verdict::Inconclusive;
        else
            group.verdict = isLoss(group.change, group.metric.better) ? Verdict::Regressed : Verdict::Improved;
        if (lacksRegression)
            group.verdict = std::min(group.verdict, Verdict::Inconclusive);
    }

    const Comparison& m_comparison;
    Symbol m_metric;
    std::vector<const Row*> m_rows;
    std::vector<double> m_values;
    bool m_mixedUnits = false;
    bool m_mixedDirections = false;
};

} // namespace

std::vector<Group> groupCases(const Comparison& comparison, std::span<const CaseIndex> cases,
                              std::span<const Symbol> by, Symbol metric) {
    std::vector<Group> groups;
    KeyTable known;
    const bool hasKey = holds(comparison.matching->keyNames, names::metric);
    // The last key, which has no name, keeps the candidates apart.
    Keys keys(by.size() + 1);
    for (const CaseIndex index : cases) {
        for (std::size_t place = 0; place < by.size(); ++place)
            keys[place] = {by[place],
                           by[place] == names::metric && !hasKey ? metric : comparison.valueFor(index, by[place])};
        keys.back().value = comparison[comparison.variantOf(index)].name;
        const KeyTable::Entry entry = known.insert(keys);
        if (entry.isNew)
            groups.push_back({{keys.begin(), keys.end() - 1}, comparison.variantOf(index)});
        groups[entry.index].cases.push_back(index);
    }
    constexpr std::size_t casesPerTask = 8192;
    const std::size_t tasks = std::min(groups.size(), cases.size() / casesPerTask + 1);
    parallelFor(tasks, [&](std::size_t task) {
        GroupMeasurer measurer(comparison, metric);
        for (std::size_t place = groups.size() * task / tasks; place < groups.size() * (task + 1) / tasks; ++place)
            measurer.measure(groups[place]);
    });
    return groups;
}

Pivot pivot(const Comparison& comparison, std::span<const CaseIndex> cases, std::span<const Symbol> rowKeys,
            std::span<const Symbol> columnKeys, std::span<const Symbol> metrics) {
    std::vector<Symbol> by(rowKeys.begin(), rowKeys.end());
    addAllOnce(by, columnKeys);
    Pivot result;
    KeyTable knownRows;
    KeyTable knownColumns;
    const auto placeOf = [](KeySpan keys, KeyTable& known, std::vector<Keys>& all) {
        const KeyTable::Entry entry = known.insert(keys);
        if (entry.isNew)
            all.emplace_back(keys.begin(), keys.end());
        return entry.index;
    };
    for (const Symbol metric : metrics)
        for (Group& group : groupCases(comparison, cases, by, metric)) {
            if (metric != metrics.front() &&
                std::ranges::none_of(group.cases, [&](CaseIndex index) { return comparison.find(index, metric); }))
                continue;
            const KeySpan keys = group.keys;
            result.places.push_back({placeOf(keys.first(rowKeys.size()), knownRows, result.rows),
                                     placeOf(keys.subspan(rowKeys.size()), knownColumns, result.columns)});
            result.groups.push_back(std::move(group));
        }
    return result;
}

Verdict Group::worstVerdict() const {
    for (const Verdict member : {Verdict::Failed, Verdict::Regressed})
        if (counts[member] > 0)
            return std::min(verdict, member);
    return verdict;
}

void sortWorstFirst(std::vector<Group>& groups) {
    const auto rank = [](const Group& group) {
        const double worsening = group.metric.better == Direction::Higher ? -group.change : group.change;
        const bool alarming = group.verdict == Verdict::Failed || group.verdict == Verdict::Regressed;
        const int tier = std::isfinite(worsening) ? 1 : alarming ? 0 : 2;
        const double size = std::isfinite(worsening)         ? worsening
                            : std::isfinite(group.candidate) ? group.candidate
                                                             : -HUGE_VAL;
        return std::pair(tier, -size);
    };
    std::vector<std::pair<std::pair<int, double>, std::size_t>> order;
    order.reserve(groups.size());
    for (const Group& group : groups)
        order.emplace_back(rank(group), order.size());
    std::sort(order.begin(), order.end());
    std::vector<Group> sorted;
    sorted.reserve(groups.size());
    for (const auto& entry : order)
        sorted.push_back(std::move(groups[entry.second]));
    groups = std::move(sorted);
}

} // namespace benchlens
