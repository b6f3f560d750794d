#include "models/stats/variance_prior.h"

#include <boost/math/special_functions/digamma.hpp>
#include <boost/math/special_functions/trigamma.hpp>
#include <boost/math/tools/roots.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace benchlens {
namespace {

/// Cases share their machine, so their variances are not independent. The prior has at most this many times a case's
/// own degrees of freedom.
constexpr double maxPriorWeight = 2;

/// The expected logarithm of a chi-squared value over its degrees of freedom, and that logarithm's variance.
double logBias(double df) {
    return boost::math::digamma(df / 2) - std::log(df / 2);
}
double logVariance(double df) {
    return boost::math::trigamma(df / 2);
}

/// Sums in ascending order, so that the order of the cases cannot change a verdict.
double meanOf(std::vector<double> values) {
    std::ranges::sort(values);
    return std::accumulate(values.begin(), values.end(), 0.) / static_cast<double>(values.size());
}

} // namespace

Variance fitPrior(std::span<const Variance> variances) {
    std::vector<double> logs;
    std::vector<double> samplingVariances;
    std::vector<double> dfs;
    for (const Variance& variance : variances) {
        if (variance.value > 0 && std::isfinite(variance.value) && variance.df > 0) {
            logs.push_back(std::log(variance.value) - logBias(variance.df));
            samplingVariances.push_back(logVariance(variance.df));
            dfs.push_back(variance.df);
        }
    }
    if (logs.size() < 3)
        return {};
    const auto count = static_cast<double>(logs.size());
    const double centre = meanOf(logs);
    for (double& value : logs)
        value = (value - centre) * (value - centre);
    const double excess = meanOf(logs) * count / (count - 1) - meanOf(samplingVariances);

    double df = std::min(count - 1, maxPriorWeight * meanOf(dfs));
    if (excess > logVariance(df))
        df = boost::math::tools::bisect([&](double tried) { return logVariance(tried) - excess; }, 1e-6, df,
                                        boost::math::tools::eps_tolerance<double>(30))
                 .first;
    return {std::exp(centre + logBias(df)), df};
}

Variance moderated(const Variance& own, const Variance& prior) {
    if (own.value == 0)
        return own;
    return {(own.df * own.value + prior.df * prior.value) / (own.df + prior.df), own.df + prior.df};
}

} // namespace benchlens
