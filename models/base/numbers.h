#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace benchlens {

/// Stands for "no value" wherever a number may be absent.
inline constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// Reads a whole text as a number whatever the locale. Takes a leading +, and NaN, inf and Infinity in any case.
std::optional<double> parseNumber(std::string_view text);
/// Reads digits with an optional fraction: no sign, exponent or word. Not a number for any other text.
double plainDecimal(std::string_view text);
/// The shortest text that reads back as the same number; whole numbers have no point or exponent.
std::string numberText(double value);

/// Not a number if `values` is empty. The values need not be sorted, and must be finite.
double median(std::span<const double> values);
/// Interpolates linearly between the sorted values; `share` runs from 0 to 1.
double quantile(std::span<const double> values, double share);
/// std::nth_element, but partitioning without branches, which noisy samples would mispredict half the time.
void selectNth(std::span<double> values, std::size_t nth);

/// candidate / baseline - 1, signed as the move is. Not a number from a zero baseline or for non-finite values.
double relativeChange(double baseline, double candidate);

} // namespace benchlens
