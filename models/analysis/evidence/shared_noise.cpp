#include "models/analysis/evidence/shared_noise.h"

#include "models/analysis/evidence/distributions.h"
#include "models/run/numbers.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace benchlens {
namespace {

/// On a shared machine, a case that has been this many times quieter than the rest may still be disturbed as they are.
constexpr double leastLuck = 8;

} // namespace

bool sharesNoise(const CaseRuns& runs) {
    return runs.scale() == Scale::Ratio && runs.observed().wholeDeviation > 0;
}

SharedNoise sharedNoise(std::span<const CaseRuns> cases, std::size_t slotCount) {
    std::vector<double> deviations;
    std::vector<double> departures(slotCount);
    for (const CaseRuns& runs : cases) {
        if (sharesNoise(runs)) {
            deviations.push_back(runs.observed().deviation);
            runs.addDepartures(departures);
        }
    }
    if (deviations.empty())
        return {};
    const auto count = static_cast<double>(deviations.size());
    const double together = std::inner_product(departures.begin(), departures.end(), departures.begin(), 0.);
    // Rounding keeps the order of the sums above from showing in a verdict.
    return {median(deviations), std::round(count * count / std::max(together, count))};
}

Yardstick::Yardstick(const CaseRuns& runs, const SharedNoise& shared, double rare)
    : m_factor(runs.errorFactor()), m_ownFreedom(runs.freedom()), m_scoreFreedom(runs.scoreFreedom()) {
    if (sharesNoise(runs)) {
        m_shared = shared;
        m_luck = std::max(leastLuck, studentCritical(rare, m_ownFreedom) / 2);
    }
}

double Yardstick::borrowed(const Contrast& contrast) const {
    if (m_shared.typicalDeviation == 0)
        return contrast.deviation;
    return std::min(m_shared.typicalDeviation, m_luck * contrast.wholeDeviation);
}

double Yardstick::error(const Contrast& contrast) const {
    const double others = borrowed(contrast);
    return m_factor * std::sqrt((contrast.deviation * contrast.deviation + others * others) / 2);
}

double Yardstick::freedom(const Contrast& contrast) const {
    if (contrast.deviation == 0)
        return m_scoreFreedom;
    // Satterthwaite's rule with the borrowed part taken as known. It is credited with no more than its half, and
    // with less where so few runs cannot show whether the case is like the others.
    const double ratio = std::min(borrowed(contrast) / contrast.deviation, 1.);
    const double gain = std::min({std::pow(1 + ratio * ratio, 2), 1 + m_ownFreedom, m_shared.independentCases});
    // The error of a case far noisier than the rest is already on the small side.
    return std::max(ratio > 0.5 ? m_scoreFreedom : 0, m_ownFreedom * gain);
}

} // namespace benchlens
