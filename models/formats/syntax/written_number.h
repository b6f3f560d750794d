#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace benchlens {

enum class DecimalMark : std::uint8_t { Point, Comma };

/// A number as people and spreadsheets write it, under each reading of its marks: "1,234" has two, "1.234,5" one.
struct WrittenNumber {
    /// Plain tokens, such as "1234.5"; empty where that reading is impossible.
    std::string withPoint;
    std::string withComma;
    /// What follows the number, such as " ms" or "%".
    std::string_view suffix;

    const std::string& under(DecimalMark mark) const { return mark == DecimalMark::Point ? withPoint : withComma; }
    bool isAmbiguous() const { return !withPoint.empty() && !withComma.empty() && withPoint != withComma; }
    /// The decimal mark that this number proves, if only one reading is possible.
    std::optional<DecimalMark> provenMark() const;
};

/// Whether the text could be a unit after a number. An empty one can.
bool isWrittenUnit(std::string_view suffix);

/// Nothing unless the text is a number, with at most a short unit after it.
std::optional<WrittenNumber> readWrittenNumber(std::string_view text);

} // namespace benchlens
