#include "models/presentation/charts/case_plots.h"

#include "models/analysis/breakdown.h"
#include "models/base/numbers.h"
#include "models/presentation/charts/deltas.h"

#include <algorithm>
#include <unordered_map>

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

std::vector<const Row*> rowsWithStages(const Comparison& comparison, CaseIndex index) {
    std::vector<const Row*> rows;
    for (const Row& row : comparison.rowsOf(index))
        rows.push_back(&row);
    std::unordered_map<Symbol, const Row*> wholes;
    const auto placeOf = [&](const Row* row) {
        const Symbol partOf = comparison.metricOf(*row).partOf;
        const auto [entry, isNew] = wholes.try_emplace(partOf);
        if (isNew && !partOf.empty())
            entry->second = comparison.find(index, outermostWhole(comparison, index, partOf));
        const Row* whole = entry->second;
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
