#include "models/analysis/comparison.h"

#include "models/base/numbers.h"
#include "models/formats/folder_names.h"
#include "models/run/units.h"

#include <unordered_set>

namespace benchlens {

bool isSpeed(const Metric& metric) {
    return metric.unit == secondsUnit || metric.unit.view().ends_with("/s");
}

double Row::change() const {
    return paired ? relativeChange(estimate.baseline, estimate.candidate) : noValue;
}

double Row::move() const {
    const double difference = estimate.candidate - estimate.baseline;
    return !paired || !std::isnan(change()) ? change() : difference == 0 ? 0 : std::copysign(HUGE_VAL, difference);
}

std::string Comparison::nameOf(CaseIndex index) const {
    if (const Symbol name = (*this)[index].name; !name.empty())
        return name.str();
    std::string label = labelOf(keysOf(index));
    if (!label.empty())
        return label;
    // All its keys were set aside, or its file has none.
    const RunCase own = origin(index);
    label = own.run->nameOf(own.id);
    return label.empty() ? std::string(lastPartOf(own.run->source)) : label;
}

const Row* Comparison::find(CaseIndex index, Symbol metric) const {
    for (const Row& row : rowsOf(index))
        if (metricOf(row).name == metric)
            return &row;
    return nullptr;
}

const Row& Comparison::worstRow(CaseIndex index) const {
    static const Row none;
    const Row* worst = nullptr;
    for (const Row& row : rowsOf(index))
        if (row.verdict == (*this)[index].verdict &&
            (!worst || (!metricOf(*worst).partOf.empty() && metricOf(row).partOf.empty())))
            worst = &row;
    return worst ? *worst : rowsOf(index).empty() ? none : rowsOf(index).front();
}

const Row& Comparison::tellingRow(CaseIndex index, Symbol metric) const {
    const Row* row = find(index, metric);
    return row && row->verdict == (*this)[index].verdict ? *row : worstRow(index);
}

std::optional<CaseIndex> Comparison::findCase(KeySpan keys) const {
    const auto found = matching->keys.find(keys);
    return found && cases[*found].rows.count > 0 ? std::optional(static_cast<CaseIndex>(*found)) : std::nullopt;
}

RunCase Comparison::inRun(CaseIndex index, Side side, std::size_t run) const {
    const CaseId id = matching->members[(side == Side::Candidate ? baseline.size() : 0) + run][indexOf(index)];
    return id == Matching::absent ? RunCase() : RunCase{runs(side)[run].get(), id};
}

RunCase Comparison::inSide(CaseIndex index, Side side) const {
    for (std::size_t run = runs(side).size(); run-- > 0;)
        if (const RunCase found = inRun(index, side, run))
            return found;
    return {};
}

RunCase Comparison::origin(CaseIndex index) const {
    const RunCase found = inSide(index, Side::Candidate);
    return found ? found : inSide(index, Side::Baseline);
}

KeySpan Comparison::attributesOf(CaseIndex index) const {
    // A failed record often describes itself less than the passed one on the other side.
    for (const Side side : {Side::Candidate, Side::Baseline})
        if (const RunCase found = inSide(index, side);
            found && !ownAttributes(found.run->attributesOf(found.id)).empty())
            return found.run->attributesOf(found.id);
    const RunCase found = origin(index);
    return found ? found.run->attributesOf(found.id) : KeySpan();
}

std::span<const double> Comparison::samplesOf(const Row& row, Side side, std::size_t run) const {
    const RunCase found = inRun(row.caseIndex, side, run);
    if (carriedBaseline && side == Side::Baseline)
        return {&row.estimate.baseline, run == 0 && std::isfinite(row.estimate.baseline) ? 1U : 0U};
    if (!found)
        return {};
    const std::vector<Symbol>& names = matching->metricNames[(side == Side::Candidate ? baseline.size() : 0) + run];
    for (const Measurement& measurement : found.run->measurementsOf(found.id))
        if (names[indexOf(measurement.metric)] == metricOf(row).name &&
            (*found.run)[measurement.metric].unit == metricOf(row).unit)
            return found.run->samplesOf(measurement);
    return {};
}

std::vector<Symbol> Comparison::metricNames() const {
    std::vector<Symbol> names;
    std::unordered_set<Symbol> seen;
    if (!metrics.empty())
        seen.insert(names.emplace_back(mainMetric()));
    for (const bool parts : {false, true})
        for (const Metric& metric : metrics)
            if (metric.partOf.empty() != parts && seen.insert(metric.name).second)
                names.push_back(metric.name);
    return names;
}

Symbol Comparison::mainMetric() const {
    for (const Metric& metric : metrics)
        if (metric.better != Direction::None && metric.partOf.empty())
            return metric.name;
    return metrics.empty() ? Symbol() : metrics.front().name;
}

} // namespace benchlens
