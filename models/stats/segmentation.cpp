#include "models/stats/segmentation.h"

#include <algorithm>

namespace benchlens {
namespace {

/// The grid of segment means: the values themselves, thinned to four per standard deviation.
std::vector<double> candidateLevels(std::span<const double> values, double noise) {
    std::vector<double> levels(values.begin(), values.end());
    std::sort(levels.begin(), levels.end());
    std::size_t kept = 1;
    for (const double level : levels)
        if (level - levels[kept - 1] > noise / 4)
            levels[kept++] = level;
    levels.resize(kept);
    return levels;
}

/// A segmentation of the values so far. `gain` is its reduction in penalised loss over treating them all as outliers.
struct Path {
    double gain = 0;
    std::size_t lastCut = 0;
};

} // namespace

// A value adds gain only to the dozen or two levels near it, and the best gain never falls. So the other levels can
// wait until a value comes near them, which makes the dynamic programme linear.
std::vector<std::size_t> segment(std::span<const double> values, double noise, double penalty) {
    if (values.empty())
        return {};
    const std::vector<double> levels = candidateLevels(values, noise);
    const double reach = outlierDistance * noise;
    std::vector<Path> endingAt(levels.size());
    std::vector<std::size_t> lastCutBefore(values.size() + 1);
    Path best;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Path fresh{best.gain - penalty, i};
        auto level = std::lower_bound(levels.begin(), levels.end(), values[i] - reach);
        for (; level != levels.end() && *level <= values[i] + reach; ++level) {
            Path& path = endingAt[static_cast<std::size_t>(level - levels.begin())];
            if (fresh.gain > path.gain)
                path = fresh;
            const double z = (values[i] - *level) / noise;
            path.gain += outlierDistance * outlierDistance - z * z;
            if (path.gain > best.gain)
                best = path;
        }
        lastCutBefore[i + 1] = best.lastCut;
    }
    std::vector<std::size_t> cuts;
    for (std::size_t cut = lastCutBefore.back(); cut > 0; cut = lastCutBefore[cut])
        cuts.push_back(cut);
    std::reverse(cuts.begin(), cuts.end());
    return cuts;
}

} // namespace benchlens
