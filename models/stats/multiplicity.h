#pragma once

#include <cstddef>
#include <span>

namespace benchlens {

/// Metrics tend to come in correlated pairs, such as wall and CPU time, so two count as one test.
inline constexpr double correlatedMetrics = 2;

/// A test's family-wise p-value, and the direction in which its case moved.
struct DirectedP {
    double p = 1;
    /// Positive for a worsening, negative for an improvement. With zero the test takes no part.
    double loss = 0;
};

/// The factors by which the significance level was raised in each direction.
struct StepUp {
    double better = 1;
    double worse = 1;
};

/// The Benjamini-Hochberg step-up procedure in each direction: the kth smallest p is divided by k, in place. A drift
/// of the machine moves all cases together, so k is capped at a quarter of the cases, and at `maxFactor`.
StepUp benjaminiHochberg(std::span<DirectedP> tests, double maxFactor);

} // namespace benchlens
