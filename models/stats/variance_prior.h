#pragma once

#include <span>

namespace benchlens {

/// An estimate of a variance, with its degrees of freedom.
struct Variance {
    double value = 0;
    double df = 0;
};

/// Fits a scaled inverse chi-squared prior to the variances of a suite's cases, by the moments of their logarithms
/// (Smyth, "Linear models and empirical Bayes methods", 2004). The more the cases differ, the fewer degrees of freedom
/// it has. Variances of zero take no part, and fewer than three give an empty prior.
Variance fitPrior(std::span<const Variance> variances);

/// The posterior: the mean of both, weighted by their degrees of freedom. A variance of zero is exact, and stays.
Variance moderated(const Variance& own, const Variance& prior);

} // namespace benchlens
