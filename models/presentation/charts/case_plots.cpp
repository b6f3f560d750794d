#include "models/presentation/charts/case_plots.h"

#include "models/base/numbers.h"
#include "models/presentation/charts/deltas.h"

#include <algorithm>

namespace benchlens {

std::vector<RunSamples> samplesByRun(const Comparison& comparison, const Row& row) {
    std::vector<RunSamples> runs;
    const auto add = [&](const Row& own, Side side, VariantId variant) {
        for (std::size_t run = 0; run < comparison.runs(own.caseIndex, side).size(); ++run)
            if (const std::span<const double> samples = comparison.samplesOf(own, side, run); !samples.empty()) {
                const auto [lowest, highest] = std::ranges::minmax(samples);
                runs.push_back({variant,
                                run,
                                samples,
                                {lowest, highest},
                                {quantile(samples, 0.25), quantile(samples, 0.75)},
                                median(samples)});
            }
    };
    add(row, Side::Baseline, {});
    for (const VariantId candidate : comparison.candidates())
        if (const Row* own =
                comparison.find(comparison.inCandidate(row.caseIndex, candidate), comparison.metricOf(row).name))
            add(*own, Side::Candidate, candidate);
    return runs;
}

std::vector<const Row*> stagesOf(const Comparison& comparison, CaseIndex index, Symbol whole) {
    std::vector<const Row*> stages;
    for (const Row& row : comparison.rowsOf(index))
        if (!whole.empty() && comparison.metricOf(row).partOf == whole)
            stages.push_back(&row);
    return stages;
}

Symbol wholeFor(const Comparison& comparison, CaseIndex index, Symbol metric) {
    if (!stagesOf(comparison, index, metric).empty())
        return metric;
    Symbol whole;
    for (const Row& row : comparison.rowsOf(index))
        if (const Metric& own = comparison.metricOf(row); !own.partOf.empty() && (whole.empty() || own.name == metric))
            whole = own.partOf;
    return whole;
}

const Row* stageThatLostMost(std::span<const Row* const> stages) {
    const auto loss = [](const Row* row) { return std::abs(row->estimate.candidate - row->estimate.baseline); };
    const Row* worst = nullptr;
    for (const Row* stage : stages)
        if (stage->verdict == Verdict::Regressed && (!worst || loss(stage) > loss(worst)))
            worst = stage;
    return worst;
}

AxisScale stageScale(std::span<const Row* const> stages) {
    constexpr double dwarfing = 8;
    const auto longer = [](const Row* stage) { return std::fmax(stage->estimate.baseline, stage->estimate.candidate); };
    const Row* worst = stageThatLostMost(stages);
    Extent values{0, 0};
    for (const Row* stage : stages)
        values.include(worst && longer(stage) > dwarfing * longer(worst) ? 1.3 * longer(worst) : longer(stage));
    return AxisScale::around(values.length() > 0 ? values : Extent{0, 1}, false, 0);
}

std::vector<const Row*> rowsWithStages(const Comparison& comparison, CaseIndex index) {
    std::vector<const Row*> rows;
    for (const Row& row : comparison.rowsOf(index))
        rows.push_back(&row);
    const auto placeOf = [&](const Row* row) {
        const Symbol partOf = comparison.metricOf(*row).partOf;
        const Row* whole = partOf.empty() ? nullptr : comparison.find(index, partOf);
        return std::pair(whole ? whole : row, whole != nullptr);
    };
    std::stable_sort(rows.begin(), rows.end(),
                     [&](const Row* left, const Row* right) { return placeOf(left) < placeOf(right); });
    return rows;
}

std::vector<AttributePair> attributePairs(const Comparison& comparison, CaseIndex index) {
    std::vector<AttributePair> pairs;
    for (const Side side : {Side::Candidate, Side::Baseline}) {
        const RunCase found = comparison.inSide(index, side);
        for (const Key& attribute : found ? ownAttributes(found.run->attributesOf(found.id)) : KeySpan()) {
            auto pair = std::find_if(pairs.begin(), pairs.end(),
                                     [&](const AttributePair& one) { return one.name == attribute.name; });
            if (pair == pairs.end())
                pair = pairs.insert(pair, {attribute.name});
            (side == Side::Baseline ? pair->baseline : pair->candidate) = attribute.value;
        }
    }
    return pairs;
}

} // namespace benchlens
