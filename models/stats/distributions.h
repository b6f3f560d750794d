#pragma once

#include <cstddef>

namespace benchlens {

/// The significance level α: per row with one run a side, and family-wise where the variance between runs is known.
inline constexpr double significance = 0.05;

/// π/2: the asymptotic variance of the median of normal samples, relative to that of their mean.
inline constexpr double medianInefficiency = 1.5708;
/// For a standard error reported without a sample size, as for a score over thousands of questions.
inline constexpr double reportedErrorDf = 1000;

/// An absent p-value, as with one value a side, leaves the decision to the threshold.
inline bool isSignificant(float p) {
    return !(p > static_cast<float>(significance));
}

/// The two-sided p-value of Student's t, to four significant digits. The degrees of freedom are rounded down: to a
/// whole number up to 30, and more coarsely beyond.
double studentP(double t, double df);

/// The two-sided critical value of t at level `p`. Cached for each thread.
double studentCritical(double p, double df);

/// The expected `rank`th order statistic of `count` standard normal values, counted from 1.
double normalScore(double rank, std::size_t count);

/// How many standard errors of the median lie between it and the `rank`th order statistic of `count` samples, by the
/// binomial distribution. Ranks count from 1.
double rankDistance(std::size_t rank, std::size_t count);

} // namespace benchlens
