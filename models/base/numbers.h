#pragma once

#include <array>
#include <cstdint>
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
/// `plainDecimal` for any number of digits.
double longDecimal(std::string_view text);
/// Reads digits with an optional fraction: no sign, exponent or word. Not a number for any other text.
inline double plainDecimal(std::string_view text) {
    // A whole number below 2^53 and a power of ten are both exact, so their quotient is rounded correctly. Most numbers
    // in results are that short. With fast_float 3.9 they took 14% of the time for a large file, and so take 8%.
    constexpr std::size_t longestExact = 16;
    static constexpr std::array powers{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    if (text.empty() || text.front() < '0' || text.front() > '9')
        return noValue;
    if (text.size() > longestExact)
        return longDecimal(text);
    std::int64_t digits = 0;
    std::size_t place = 0;
    const auto readDigits = [&] {
        for (; place < text.size() && static_cast<unsigned>(text[place] - '0') <= 9; ++place)
            digits = digits * 10 + (text[place] - '0');
    };
    readDigits();
    const std::size_t fraction = place < text.size() && text[place] == '.' ? ++place : text.size();
    readDigits();
    return place == text.size() ? static_cast<double>(digits) / powers[place - fraction] : noValue;
}
/// The shortest text that reads back as the same number; whole numbers have no point or exponent.
std::string numberText(double value);

/// Not a number if `values` is empty. The values need not be sorted, and must be finite.
double median(std::span<const double> values);
/// Interpolates linearly between the sorted values; `share` runs from 0 to 1.
double quantile(std::span<const double> values, double share);
/// Up to `fewValues` values in rising order. Sorting ten without branches takes 42 ns, and std::nth_element 137 ns.
inline constexpr std::size_t fewValues = 32;
std::array<double, fewValues> sortedFew(std::span<const double> values);
/// std::nth_element, but partitioning without branches, which noisy samples would mispredict half the time.
void selectNth(std::span<double> values, std::size_t nth);

/// candidate / baseline - 1, signed as the move is. Not a number from a zero baseline or for non-finite values.
double relativeChange(double baseline, double candidate);

} // namespace benchlens
