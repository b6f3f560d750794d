#pragma once

#include "models/stats/estimate.h"

#include <cmath>
#include <cstdint>

namespace benchlens {

/// The scale of the analysis: logarithmic where all values are positive, else linear.
enum class Scale : std::uint8_t { Ratio, Difference };

inline double distance(double from, double to, Scale scale) {
    return scale == Scale::Ratio ? std::log(to / from) : to - from;
}

/// The margin of error on a `Scale`. The permutation test's critical values make it asymmetric.
struct MarginOfError {
    double down = 0;
    double up = 0;
};

/// With fewer runs a side, the variance between runs is poorly known.
inline constexpr std::uint32_t fewestUsefulRuns = 5;

/// Whether enough runs show that noise often moves some case of the suite as far as this one moved.
bool isOrdinaryNoise(const Estimate& estimate);

/// The nearest finite float.
float narrowed(double value);

/// Sets the confidence interval and `detectable` of an estimate that has its locations.
void applyMargin(Estimate& estimate, MarginOfError margin, Scale scale, Direction better);
/// Sets `lossBound`, from a margin of error that is not adjusted for multiple comparisons.
void setLossBound(Estimate& estimate, double margin, Scale scale, Direction better);

/// How much worse the candidate is, as a share of the baseline's cost: 1 for a doubled time or a halved rate. Negative
/// for an improvement, and infinite for a move from zero.
double relativeLoss(double baseline, double candidate, Direction better);
inline double relativeLoss(const Estimate& estimate, Direction better) {
    return relativeLoss(estimate.baseline, estimate.candidate, better);
}

} // namespace benchlens
