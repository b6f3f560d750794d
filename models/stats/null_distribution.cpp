#include "models/stats/null_distribution.h"

#include "models/base/parallel.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <mutex>

namespace benchlens {
namespace {

/// A smaller statistic fails the t-test in any case, and need not be stored.
constexpr double minStoredStatistic = 1.9;

} // namespace

NullDistribution::NullDistribution(std::span<const CaseRuns> cases, std::span<const PooledStandardError> standardErrors,
                                   std::span<const Permutation> orders)
    : m_permutationCount(static_cast<double>(orders.size())) {
    std::mutex merging;
    parallelBlocks(cases.size(), [&](std::size_t begin, std::size_t end) {
        std::array<std::vector<float>, 2> found;
        for (std::size_t index = begin; index < end; ++index) {
            if (!isPooled(cases[index]))
                continue;
            for (const Permutation& order : orders) {
                const Contrast contrast = cases[index].permuted(order);
                const double standardError = standardErrors[index].standardError(contrast);
                if (standardError > 0 && std::abs(contrast.loss()) > minStoredStatistic * standardError)
                    found[contrast.loss() > 0].push_back(static_cast<float>(std::abs(contrast.loss()) / standardError));
            }
        }
        const std::scoped_lock lock(merging);
        for (const bool worse : {false, true})
            m_statistics[worse].insert(m_statistics[worse].end(), found[worse].begin(), found[worse].end());
    });
    for (std::vector<float>& statistics : m_statistics)
        std::sort(statistics.begin(), statistics.end(), std::greater());
}

double NullDistribution::expectedExceedances(double statistic, bool worse) const {
    const std::vector<float>& statistics = m_statistics[worse];
    const auto end = std::upper_bound(statistics.begin(), statistics.end(), statistic, std::greater());
    return static_cast<double>(end - statistics.begin()) / m_permutationCount;
}

double NullDistribution::critical(double exceedances, bool worse) const {
    // The epsilon keeps a product that should be whole from being rounded down.
    const auto allowed = static_cast<std::size_t>(exceedances * m_permutationCount + 1e-6);
    return allowed < m_statistics[worse].size() ? m_statistics[worse][allowed] : 0;
}

} // namespace benchlens
