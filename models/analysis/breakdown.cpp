#include "models/analysis/breakdown.h"

#include "models/base/numbers.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace benchlens {
namespace {

using Kind = BreakdownEntry::Kind;

/// A file may name parts of parts without end, or in a circle.
constexpr int deepestPart = 3;
/// Among more parts than this, those below the share of all movement are gathered into one entry.
constexpr std::size_t fewParts = 5;
constexpr double smallShare = 0.01;
/// A profile leaves out its smallest functions, so below this share of the whole, one that a side lacks may be there.
constexpr double unlistedShare = 0.002;

/// A part that is only a number in its list, as "sampled_steps.4" is.
bool isStep(Symbol metric) {
    return parseNumber(metric.view().substr(metric.view().find('.') + 1)).has_value();
}

/// A metric of the case, with its value in each run of each side.
struct Measured {
    Metric metric;
    std::vector<double> baseline;
    std::vector<double> candidate;
};

/// From the runs, since a part that only one side has gets no row.
std::vector<Measured> partsIn(const Comparison& comparison, CaseIndex index) {
    std::vector<Measured> parts;
    std::unordered_map<Symbol, std::size_t> places;
    for (const Side side : {Side::Candidate, Side::Baseline}) {
        const std::size_t first =
            comparison.matching->firstRuns[side == Side::Baseline ? 0 : indexOf(comparison.variantOf(index))];
        for (std::size_t run = 0; run < comparison.runs(index, side).size(); ++run) {
            const RunCase own = comparison.inRun(index, side, run);
            if (!own || (*own.run)[own.id].outcome != Outcome::Passed)
                continue;
            for (const Measurement& measurement : own.run->measurementsOf(own.id)) {
                Metric metric = (*own.run)[measurement.metric];
                if (metric.partOf.empty() || !std::isfinite(measurement.value))
                    continue;
                const std::vector<Symbol>& aliased = comparison.matching->metricNames[first + run];
                metric.name = aliased[indexOf(measurement.metric)];
                const auto [place, isNew] = places.try_emplace(metric.name, parts.size());
                Measured& part = isNew ? parts.emplace_back(Measured{metric}) : parts[place->second];
                if (part.metric.unit == metric.unit)
                    (side == Side::Baseline ? part.baseline : part.candidate).push_back(measurement.value);
            }
        }
    }
    return parts;
}

double amountOf(const BreakdownEntry& entry) {
    const auto orZero = [](double value) { return std::isnan(value) ? 0 : value; };
    return orZero(entry.candidate) - orZero(entry.baseline);
}

void addTo(BreakdownEntry& sum, const BreakdownEntry& entry, double sign) {
    sum.baseline += std::isnan(entry.baseline) ? 0 : sign * entry.baseline;
    sum.candidate += std::isnan(entry.candidate) ? 0 : sign * entry.candidate;
    sum.amount += sign * entry.amount;
}

void gatherSmallParts(std::vector<BreakdownEntry>& parts, double noBaseline) {
    if (parts.size() <= fewParts)
        return;
    double movement = 0;
    for (const BreakdownEntry& part : parts)
        movement += std::abs(part.amount);
    const auto small = std::stable_partition(parts.begin(), parts.end(), [&](const BreakdownEntry& part) {
        return std::abs(part.amount) > smallShare * movement || (part.row && isAlarming(part.row->verdict));
    });
    if (parts.end() - small < 2)
        return;
    BreakdownEntry gathered{
        .kind = Kind::SmallParts, .baseline = noBaseline, .candidate = 0, .parts = {small, parts.end()}};
    for (const BreakdownEntry& part : gathered.parts)
        addTo(gathered, part, 1);
    parts.erase(small, parts.end());
    parts.push_back(std::move(gathered));
}

class Divider {
public:
    Divider(const Comparison& comparison, CaseIndex index)
        : m_comparison(comparison), m_index(index), m_measured(partsIn(comparison, index)) {}

    std::optional<Breakdown> breakDown(const Row& row) const {
        Breakdown breakdown{
            m_index,
            m_comparison.metricOf(row),
            {Kind::Whole, m_comparison.metricOf(row).name, &row, row.estimate.baseline, row.estimate.candidate}};
        if (m_comparison.hasBaseline() ? !row.paired : !std::isfinite(row.estimate.candidate))
            return std::nullopt;
        breakdown.whole.amount = amountOf(breakdown.whole);
        divide(breakdown.whole, breakdown.metric, 1);
        return breakdown.whole.parts.empty() ? std::nullopt : std::optional(std::move(breakdown));
    }

private:
    std::vector<BreakdownEntry> partsOf(const BreakdownEntry& whole, Symbol unit) const {
        std::vector<BreakdownEntry> parts;
        for (const Measured& measured : m_measured) {
            if (measured.metric.partOf != whole.metric || measured.metric.unit != unit)
                continue;
            const Row* row = m_comparison.find(m_index, measured.metric.name);
            const bool paired = row && row->paired;
            BreakdownEntry part{Kind::Part, measured.metric.name, row,
                                paired ? row->estimate.baseline : median(measured.baseline),
                                paired ? row->estimate.candidate : median(measured.candidate)};
            part.amount = amountOf(part);
            const bool isOneSided = m_comparison.hasBaseline() && std::isnan(part.baseline + part.candidate);
            // Which steps are sampled may differ, so one that a side lacks is neither new nor gone.
            if (!isOneSided ||
                (!isStep(part.metric) && std::abs(part.amount) >= unlistedShare * std::abs(whole.candidate)))
                parts.push_back(part);
        }
        // Steps beside stages lie within those, and would count twice.
        if (!std::ranges::all_of(parts, isStep, &BreakdownEntry::metric))
            std::erase_if(parts, [](const BreakdownEntry& part) { return isStep(part.metric); });
        return parts;
    }

    void divide(BreakdownEntry& entry, const Metric& whole, int depth) const {
        std::vector<BreakdownEntry> parts = partsOf(entry, whole.unit);
        const auto isRecordedOn = [&](double BreakdownEntry::*side) {
            return std::ranges::any_of(parts, [side](const BreakdownEntry& part) { return !std::isnan(part.*side); });
        };
        if (!isRecordedOn(&BreakdownEntry::candidate) ||
            (m_comparison.hasBaseline() && !isRecordedOn(&BreakdownEntry::baseline)))
            return;
        BreakdownEntry rest{Kind::Rest, {}, nullptr, entry.baseline, entry.candidate, entry.amount};
        for (BreakdownEntry& part : parts) {
            addTo(rest, part, -1);
            if (depth < deepestPart)
                divide(part, whole, depth + 1);
        }
        // Parts that add up exactly leave only the rounding of their sum.
        for (double* value : {&rest.baseline, &rest.candidate, &rest.amount})
            *value = std::abs(*value) < 1e-12 * std::abs(entry.candidate) ? 0 : *value;
        if (!isStep(parts.front().metric)) {
            const double sign = whole.better == Direction::Higher && m_comparison.hasBaseline() ? 1 : -1;
            std::ranges::stable_sort(parts, {}, [sign](const BreakdownEntry& part) { return sign * part.amount; });
            gatherSmallParts(parts, m_comparison.hasBaseline() ? 0 : noValue);
        }
        parts.push_back(rest);
        entry.parts = std::move(parts);
    }

    const Comparison& m_comparison;
    CaseIndex m_index;
    std::vector<Measured> m_measured;
};

} // namespace

const BreakdownEntry* Breakdown::mainCause() const {
    const auto shareOf = [this](const BreakdownEntry& part) { return part.amount / whole.amount; };
    if (whole.amount == 0)
        return nullptr;
    const BreakdownEntry& largest = *std::ranges::max_element(whole.parts, {}, shareOf);
    return shareOf(largest) > 0.5 ? &largest : nullptr;
}

const BreakdownEntry* Breakdown::largestOpposite() const {
    // A part that has no verdict counts from a fifth of the whole's threshold on.
    const double least = whole.row->threshold.allowance(whole.baseline) / 5;
    const BreakdownEntry* largest = nullptr;
    for (const BreakdownEntry& part : whole.parts) {
        const Verdict verdict = part.row ? part.row->verdict : Verdict::Unjudged;
        const bool isReal = verdict == Verdict::Unjudged
                                ? std::abs(part.amount) > least
                                : verdict == Verdict::Regressed || verdict == Verdict::Improved;
        if (part.kind == Kind::Part && isReal && part.amount * whole.amount <= 0 &&
            (!largest || std::abs(part.amount) > std::abs(largest->amount)))
            largest = &part;
    }
    return largest;
}

Symbol outermostWhole(const Comparison& comparison, CaseIndex index, Symbol metric) {
    for (int depth = 0; depth < deepestPart; ++depth)
        if (const Row* row = comparison.find(index, metric); row && !comparison.metricOf(*row).partOf.empty())
            metric = comparison.metricOf(*row).partOf;
    return metric;
}

std::optional<Breakdown> breakdownOf(const Comparison& comparison, CaseIndex index, Symbol metric) {
    const Divider divider(comparison, index);
    if (const Row* chosen = comparison.find(index, outermostWhole(comparison, index, metric)))
        if (std::optional<Breakdown> breakdown = divider.breakDown(*chosen))
            return breakdown;
    for (const Row& row : comparison.rowsOf(index))
        if (comparison.metricOf(row).partOf.empty())
            if (std::optional<Breakdown> breakdown = divider.breakDown(row))
                return breakdown;
    return std::nullopt;
}

} // namespace benchlens
