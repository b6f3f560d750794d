#pragma once

#include <cstddef>

namespace benchlens {

/// The chance of a false alarm that is accepted: for each row within one run, and for the whole comparison where the
/// noise between runs is known.
inline constexpr double significance = 0.05;

/// The chance that Student's t lies further from zero than `t`. Read from a table, to four significant digits.
/// `freedom` is rounded down: to a whole number up to 30, and more coarsely beyond.
double studentP(double t, double freedom);

/// The t at which `studentP` is `p`. Cheap when a thread repeats its `p`.
double studentCritical(double p, double freedom);

/// The value that a standard normal variable exceeds with chance `tail`.
double normalCritical(double tail);

/// How many standard errors of the median lie between it and the `rank`th least of `count` samples, counted from 1.
double rankDistance(std::size_t rank, std::size_t count);

} // namespace benchlens
