#include "models/stats/pooled_error.h"

#include "models/base/numbers.h"
#include "models/stats/distributions.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace benchlens {
namespace {

/// On a shared machine, a case that looks this many times quieter than the rest may still have their variance.
constexpr double minDeviationRatioCap = 8;

} // namespace

bool isPooled(const CaseRuns& runs) {
    return runs.scale() == Scale::Ratio && runs.observed().rangeDeviation > 0;
}

PooledDeviation pooledDeviation(std::span<const CaseRuns> cases, std::size_t slotCount) {
    std::vector<double> deviations;
    std::vector<double> residualSums(slotCount);
    for (const CaseRuns& runs : cases) {
        if (isPooled(runs)) {
            deviations.push_back(runs.observed().deviation);
            runs.addResiduals(residualSums);
        }
    }
    if (deviations.empty())
        return {};
    const auto count = static_cast<double>(deviations.size());
    const double sumOfCorrelations =
        std::inner_product(residualSums.begin(), residualSums.end(), residualSums.begin(), 0.);
    // Rounded, so that the order of summation cannot change a verdict.
    return {median(deviations), std::round(count * count / std::max(sumOfCorrelations, count))};
}

PooledStandardError::PooledStandardError(const CaseRuns& runs, const PooledDeviation& pooled, double rowLevel)
    : m_unitStandardError(runs.unitStandardError()), m_ownDf(runs.df()), m_statisticDf(runs.statisticDf()) {
    if (isPooled(runs)) {
        m_pooled = pooled;
        m_maxDeviationRatio = std::max(minDeviationRatioCap, studentCritical(rowLevel, m_ownDf) / 2);
    }
}

double PooledStandardError::cappedPooledDeviation(const Contrast& contrast) const {
    if (m_pooled.median == 0)
        return contrast.deviation;
    return std::min(m_pooled.median, m_maxDeviationRatio * contrast.rangeDeviation);
}

double PooledStandardError::standardError(const Contrast& contrast) const {
    const double pooled = cappedPooledDeviation(contrast);
    return m_unitStandardError * std::sqrt((contrast.deviation * contrast.deviation + pooled * pooled) / 2);
}

double PooledStandardError::df(const Contrast& contrast) const {
    if (contrast.deviation == 0)
        return m_statisticDf;
    // Satterthwaite's approximation, with the pooled variance taken as known. The gain is capped at that of equal
    // variances, by the case's own degrees of freedom, and by the effective number of cases.
    const double ratio = std::min(cappedPooledDeviation(contrast) / contrast.deviation, 1.);
    const double gain = std::min({std::pow(1 + ratio * ratio, 2), 1 + m_ownDf, m_pooled.effectiveCases});
    // Pooling understates the error of a case far noisier than the rest, so it gets no credit for lighter tails.
    return std::max(ratio > 0.5 ? m_statisticDf : 0, m_ownDf * gain);
}

} // namespace benchlens
