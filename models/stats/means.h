#pragma once

#include "models/stats/estimate.h"
#include "models/stats/moderated_t.h"

namespace benchlens {

struct SampleMean {
    double mean = 0;
    /// The squared standard error of the mean, relative to its square. Zero without several samples.
    double relativeVariance = 0;
};

/// The mean of a run's samples, else its value. That of positive rates is harmonic, so that it mirrors the mean time.
SampleMean meanOf(const Observation& run, bool isRate);

/// Combines the test of the means with the robust estimate. The mean takes its place if it is significant and shows
/// more; a worsening that is only suggestive becomes the estimate's `tailLoss`.
void addMeanTest(Estimate& estimate, const TTest& means, const Hypothesis& hypothesis);

} // namespace benchlens
