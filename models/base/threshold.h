#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace benchlens {

/// Which way is better. A metric without a direction is shown but never judged.
enum class Direction : std::uint8_t { None, Lower, Higher };

/// Whether a move, which is not zero, goes the wrong way.
inline bool isLoss(double move, Direction better) {
    return better == (move > 0 ? Direction::Lower : Direction::Higher);
}

/// How far a value must move to matter: further than both parts. `absolute` is in the metric's held unit.
struct Threshold {
    double relative = 0.05;
    double absolute = 0;

    /// The largest move from `baseline` that still passes.
    double allowance(double baseline) const { return std::max(relative * std::abs(baseline), absolute); }

    /// The same as a share of `baseline`; from zero, the relative part.
    double shareOf(double baseline) const {
        return baseline == 0 ? relative : allowance(baseline) / std::abs(baseline);
    }

    /// Exactly on the limit passes, also where binary rounding would put it a hair beyond.
    bool exceededBy(double baseline, double candidate) const {
        const double rounding = 1e-12 * std::max(std::abs(baseline), std::abs(candidate));
        return std::abs(candidate - baseline) > allowance(baseline) + rounding;
    }

    bool operator==(const Threshold&) const = default;
};

} // namespace benchlens
