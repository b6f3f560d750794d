#pragma once

#include "models/base/symbol.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace benchlens {

// Of ASCII, whatever the locale.
inline bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
inline bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}
inline bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}

/// "a, b, c"
QString joined(std::span<const std::string> words);
QString joined(std::span<const Symbol> names);
/// "a, b, …" where there are more than `most`.
QString firstFew(std::span<const Symbol> names, std::size_t most);

std::string_view trimmed(std::string_view text);
/// Lowers ASCII letters only.
std::string lowered(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// The words of a name, lowered: "peakMem_GB" gives peak, mem, gb.
std::vector<std::string> wordsOf(std::string_view name);
inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// `*` is any text and `?` any one character; nothing else is special.
bool globMatches(std::string_view pattern, std::string_view text);
/// Orders runs of digits by value: run-2 before run-10.
bool naturalLess(std::string_view left, std::string_view right);
std::size_t editDistance(std::string_view left, std::string_view right);
/// The choice that `typed` is closest to; empty if there are none.
std::string nearest(std::string_view typed, std::span<const std::string> choices);

/// Unix seconds from ISO 8601 (a space may stand for T; UTC without a zone), YYYY/MM/DD or YYYYMMDD-HHMMSS.
std::optional<double> parseTimestamp(std::string_view text);

} // namespace benchlens
