#pragma once

#include <cstddef>

namespace benchlens {

/// The chance of a false alarm that is accepted: for each row within one run, and for the whole comparison where the
/// noise between runs is known.
inline constexpr double significance = 0.05;

/// An absent p, as with one value a side, raises no doubt.
inline bool isSignificant(float p) {
    return !(p > static_cast<float>(significance));
}

/// The chance that Student's t lies further from zero than `t`. Read from a table, to four significant digits.
/// `freedom` is rounded down: to a whole number up to 30, and more coarsely beyond.
double studentP(double t, double freedom);

/// The t at which `studentP` is `p`. Cheap when a thread repeats its `p`.
double studentCritical(double p, double freedom);

/// The expected `rank`th least of `count` standard normal values, counted from 1.
double normalScore(double rank, std::size_t count);

/// How many standard errors of the median lie between it and the `rank`th least of `count` samples, counted from 1.
double rankDistance(std::size_t rank, std::size_t count);

} // namespace benchlens
