#include "models/analysis/findings/clusters.h"

#include "models/base/lists.h"
#include <cmath>

namespace benchlens {
namespace {

constexpr std::size_t mostClusters = 4;
/// A value explains regressions only if most of its cases have one.
constexpr double leastShare = 0.75;
constexpr double significance = 0.05;

bool wasCompared(Verdict verdict) {
    return verdict == Verdict::Regressed || verdict == Verdict::Improved || verdict == Verdict::Unchanged ||
           verdict == Verdict::Inconclusive;
}

/// The logarithm of a bound on the chance that `regressed` of a value's `total` cases regress, when `allRegressed` of
/// `all` cases do at random.
double logChance(const Cluster& cluster, std::size_t allRegressed, std::size_t all) {
    double sum = 0;
    for (std::size_t taken = 0; taken < cluster.regressed; ++taken)
        sum += std::log(static_cast<double>(cluster.total - taken) / static_cast<double>(cluster.regressed - taken) *
                        static_cast<double>(allRegressed - taken) / static_cast<double>(all - taken));
    return sum;
}

/// Counts the cases of each key value that some regression has.
std::vector<Cluster> countValues(const Comparison& comparison, std::span<const CaseIndex> cases) {
    KeyTable known;
    std::vector<Cluster> values;
    for (const CaseIndex index : cases)
        if (comparison[index].verdict == Verdict::Regressed)
            for (const Key& key : comparison.keysOf(index)) {
                const KeyTable::Entry entry = known.insert({&key, 1});
                ++(entry.isNew ? values.emplace_back(Cluster{key}) : values[entry.index]).regressed;
            }
    for (const CaseIndex index : values.empty() ? std::span<const CaseIndex>() : cases)
        for (const Key& key : comparison.keysOf(index))
            if (const auto found = known.find({&key, 1}))
                ++values[*found].total;
    return values;
}

} // namespace

std::vector<Cluster> findClusters(const Selection& selection) {
    const Comparison& comparison = *selection.comparison;
    const auto regressed = [&](CaseIndex index) { return comparison[index].verdict == Verdict::Regressed; };
    std::vector<CaseIndex> open;
    std::copy_if(selection.cases.begin(), selection.cases.end(), std::back_inserter(open),
                 [&](CaseIndex index) { return wasCompared(comparison[index].verdict); });
    const auto all = static_cast<std::size_t>(std::count_if(open.begin(), open.end(), regressed));

    std::vector<Cluster> clusters;
    std::vector<Cluster> overall;
    std::size_t left = all;
    while (left >= 2 && clusters.size() < mostClusters) {
        const std::vector<Cluster> values = countValues(comparison, open);
        if (clusters.empty())
            overall = values;
        const double bar = std::log(significance / static_cast<double>(values.size()));
        const Cluster* best = nullptr;
        for (const Cluster& value : values) {
            const bool better = !best || value.regressed > best->regressed ||
                                (value.regressed == best->regressed && value.total < best->total);
            if (better && value.regressed >= 2 && value.regressed >= leastShare * value.total &&
                logChance(value, left, open.size()) < bar)
                best = &value;
        }
        if (!best)
            break;
        // Told with all of the value's cases, also those that an earlier cluster has.
        clusters.push_back(
            *std::find_if(overall.begin(), overall.end(), [&](const Cluster& one) { return one.key == best->key; }));
        left -= best->regressed;
        std::erase_if(open, [&](CaseIndex index) { return holds(comparison.keysOf(index), best->key); });
    }
    if (left * 2 > all)
        clusters.clear();
    return clusters;
}

} // namespace benchlens
