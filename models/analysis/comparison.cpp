#include "models/analysis/comparison.h"

#include "models/analysis/selection.h"
#include "models/base/lists.h"
#include "models/base/numbers.h"
#include "models/formats/folder_names.h"
#include "models/run/units.h"

#include <cmath>
#include <unordered_set>

namespace benchlens {

namespace {

/// A place in `Matching::members`.
std::size_t placeOfRun(const Comparison& comparison, CaseIndex index, Side side, std::size_t run) {
    return run + (side == Side::Baseline ? 0 : comparison.matching->firstRuns[indexOf(comparison.variantOf(index))]);
}

} // namespace

bool CompareOptions::ignores(Symbol key) const {
    return holds(ignoredKeys, key) || holds(rules.ignoredKeys, key);
}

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

std::vector<VariantId> Comparison::candidates() const {
    std::vector<VariantId> ids;
    for (std::uint32_t place = hasBaseline() ? 1 : 0; place < variants.size(); ++place)
        ids.push_back(VariantId{place});
    return ids;
}

const Runs& Comparison::baselineRuns() const {
    static const Runs none;
    return hasBaseline() ? variants.front().runs : none;
}

bool Comparison::lostResults() const {
    return !reading.losses.empty() || std::ranges::any_of(obstacles, &Obstacle::losesResults);
}

bool Comparison::lostResults(VariantId candidate) const {
    if (!hasSeveralCandidates())
        return lostResults();
    return std::ranges::any_of(baselineRuns(), &Run::lostRecords) ||
           std::ranges::any_of((*this)[candidate].runs, &Run::lostRecords) ||
           std::ranges::any_of(obstacles, [&](const Obstacle& obstacle) {
               return obstacle.losesResults() && obstacle.candidate.value_or(candidate) == candidate;
           });
}

RunPtr Comparison::inferredRun() const {
    const Runs runs = allRuns();
    const auto found =
        std::find_if(runs.rbegin(), runs.rend(), [](const RunPtr& run) { return !run->fieldUses.empty(); });
    return found == runs.rend() ? nullptr : *found;
}

Runs Comparison::allRuns() const {
    Runs all;
    for (const Variant& variant : variants)
        all.insert(all.end(), variant.runs.begin(), variant.runs.end());
    return all;
}

std::optional<VariantId> Comparison::unrelatedCandidate() const {
    for (std::uint32_t place = 1; place < variants.size(); ++place)
        if (casesInCommon[place] == 0)
            return VariantId{place};
    return std::nullopt;
}

CaseIndex Comparison::inCandidate(CaseIndex index, VariantId candidate) const {
    return CaseIndex{identityOf(index) + (indexOf(candidate) - (hasBaseline() ? 1 : 0)) * matching->keys.size()};
}

std::vector<CaseIndex> Comparison::casesOf(VariantId candidate) const {
    std::vector<CaseIndex> own;
    own.reserve(matching->keys.size());
    for (std::uint32_t identity = 0; identity < matching->keys.size(); ++identity)
        own.push_back(inCandidate(CaseIndex{identity}, candidate));
    return own;
}

Symbol Comparison::valueFor(CaseIndex index, Symbol key) const {
    if (const Symbol value = valueOf(keysOf(index), key); !value.empty() || holds(matching->keyNames, key))
        return value;
    if (key == names::variant)
        return (*this)[variantOf(index)].name;
    if (const Key selector = (*this)[variantOf(index)].selector; key == selector.name)
        return selector.value;
    const RunCase own = origin(index);
    const Symbol value = valueOf(attributesOf(index), key);
    return value.empty() && own ? valueOf(own.run->keysOf(own.id), key) : value;
}

std::string Comparison::nameOf(CaseIndex index) const {
    if (const Symbol name = (*this)[index].name; !name.empty())
        return name.str();
    std::string label = labelOf(keysOf(index));
    if (!label.empty())
        return label;
    // All its keys are ignored, or its file has none.
    if (!variants.front().selector.name.empty())
        return variants.front().selector.name.str();
    const RunCase own = origin(index);
    label = own.run->nameOf(own.id);
    return label.empty() ? std::string(lastPartOf(own.run->source)) : label;
}

bool Comparison::wasLeftOut(CaseIndex index, std::size_t run) const {
    const auto lacksIt = [&](Side side) { return run < runs(index, side).size() && !inRun(index, side, run); };
    return options.sampling != Sampling::Fixed && lacksIt(Side::Baseline) && lacksIt(Side::Candidate);
}

const Row* Comparison::find(CaseIndex index, Symbol metric) const {
    for (const Row& row : rowsOf(index))
        if (metricOf(row).name == metric)
            return &row;
    return nullptr;
}

const Row& Comparison::worstRow(CaseIndex index) const {
    static const Row none;
    const Verdict verdict = (*this)[index].verdict;
    const bool moved = verdict != Verdict::Unchanged && verdict != Verdict::Unjudged;
    const auto weight = [&](const Row& row) {
        const bool isDoubtfulLoss = verdict == Verdict::Inconclusive && isLoss(row.move(), metricOf(row).better);
        return std::tuple(row.verdict == verdict, metricOf(row).partOf.empty(), isDoubtfulLoss,
                          moved && row.paired ? std::abs(row.move()) : 0);
    };
    const std::span<const Row> own = rowsOf(index);
    return own.empty() ? none : *std::ranges::max_element(own, {}, weight);
}

const Row& Comparison::representativeRow(CaseIndex index, Symbol metric) const {
    const Row* row = find(index, metric);
    return row && row->verdict == (*this)[index].verdict ? *row : worstRow(index);
}

bool Comparison::didWorse(CaseIndex left, CaseIndex right) const {
    if ((*this)[left].verdict != (*this)[right].verdict)
        return (*this)[left].verdict < (*this)[right].verdict;
    return severity(*this, worstRow(left)) > severity(*this, worstRow(right));
}

std::optional<CaseIndex> Comparison::findCase(KeySpan keys, Symbol candidate) const {
    const auto identity = matching->keys.find(keys);
    std::optional<CaseIndex> worst;
    for (std::size_t place = identity.value_or(cases.size()); place < cases.size(); place += matching->keys.size()) {
        const auto index = static_cast<CaseIndex>(place);
        if (cases[place].rows.count == 0)
            continue;
        if ((*this)[variantOf(index)].name == candidate)
            return index;
        if (!worst || didWorse(index, *worst))
            worst = index;
    }
    return worst;
}

std::optional<CaseIndex> Comparison::findCase(const Comparison& other, CaseIndex index) const {
    return findCase(other.keysOf(index), other[other.variantOf(index)].name);
}

const Runs& Comparison::runs(CaseIndex index, Side side) const {
    return side == Side::Baseline ? baselineRuns() : (*this)[variantOf(index)].runs;
}

RunCase Comparison::inRun(CaseIndex index, Side side, std::size_t run) const {
    const CaseId id = matching->members[placeOfRun(*this, index, side, run)][identityOf(index)];
    return id == Matching::absent ? RunCase() : RunCase{runs(index, side)[run].get(), id};
}

RunCase Comparison::inSide(CaseIndex index, Side side) const {
    for (std::size_t run = runs(index, side).size(); run-- > 0;)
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

std::vector<Symbol> Comparison::healthFlags(CaseIndex index, Side side) const {
    std::vector<Symbol> flags;
    for (std::size_t run = 0; (*this)[index].wasDegraded && run < runs(index, side).size(); ++run)
        if (const RunCase found = inRun(index, side, run))
            addAllOnce(flags, found.run->flagsOf((*found.run)[found.id].health));
    return flags;
}

const Measurement* Comparison::measurementOf(const Row& row, Side side, std::size_t run) const {
    const RunCase found = inRun(row.caseIndex, side, run);
    if (!found)
        return nullptr;
    const std::vector<Symbol>& names = matching->metricNames[placeOfRun(*this, row.caseIndex, side, run)];
    for (const Measurement& measurement : found.run->measurementsOf(found.id))
        if (names[indexOf(measurement.metric)] == metricOf(row).name &&
            (*found.run)[measurement.metric].unit == metricOf(row).unit)
            return &measurement;
    return nullptr;
}

std::span<const double> Comparison::samplesOf(const Row& row, Side side, std::size_t run) const {
    const Measurement* measurement = measurementOf(row, side, run);
    return measurement ? runs(row.caseIndex, side)[run]->samplesOf(*measurement) : std::span<const double>();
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
