#include "models/analysis/evidence/chance_scores.h"

#include "models/run/parallel.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <mutex>

namespace benchlens {
namespace {

/// No t-test passes a lower score, so those need not be kept.
constexpr double leastScore = 1.9;

} // namespace

ChanceScores::ChanceScores(std::span<const CaseRuns> cases, std::span<const Yardstick> yardsticks,
                           std::span<const Relabelling> orders)
    : m_relabellings(static_cast<double>(orders.size())) {
    std::mutex merging;
    parallelBlocks(cases.size(), [&](std::size_t begin, std::size_t end) {
        std::array<std::vector<float>, 2> found;
        for (std::size_t index = begin; index < end; ++index) {
            if (!sharesNoise(cases[index]))
                continue;
            for (const Relabelling& order : orders) {
                const Contrast contrast = cases[index].relabelled(order);
                const double error = yardsticks[index].error(contrast);
                if (error > 0 && std::abs(contrast.loss()) > leastScore * error)
                    found[contrast.loss() > 0].push_back(static_cast<float>(std::abs(contrast.loss()) / error));
            }
        }
        const std::scoped_lock lock(merging);
        for (const bool worse : {false, true})
            m_scores[worse].insert(m_scores[worse].end(), found[worse].begin(), found[worse].end());
    });
    for (std::vector<float>& scores : m_scores)
        std::sort(scores.begin(), scores.end(), std::greater());
}

double ChanceScores::rowsReaching(double score, bool worse) const {
    const std::vector<float>& scores = m_scores[worse];
    const auto end = std::upper_bound(scores.begin(), scores.end(), score, std::greater());
    return static_cast<double>(end - scores.begin()) / m_relabellings;
}

double ChanceScores::critical(double rows, bool worse) const {
    // A whole number of scores must not be lost to rounding.
    const auto allowed = static_cast<std::size_t>(rows * m_relabellings + 1e-6);
    return allowed < m_scores[worse].size() ? m_scores[worse][allowed] : 0;
}

} // namespace benchlens
