#include "models/formats/syntax/written_number.h"
#include "models/base/text.h"

#include <algorithm>
#include <array>

namespace benchlens {

namespace {

constexpr std::size_t longestNumber = 64;
constexpr std::size_t longestUnit = 16;

std::size_t digitsAt(std::string_view text) {
    return static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), isDigit) - text.begin());
}

bool dropPrefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix))
        return false;
    text.remove_prefix(prefix.size());
    return true;
}

/// The length of a thousands separator that three digits follow, or 0.
std::size_t groupMarkAt(std::string_view text, char decimalMark) {
    const std::array<std::string_view, 7> marks = {
        decimalMark == '.' ? "," : ".", " ", "'", "\u00A0", "\u202F", "\u2009", "\u2019"};
    for (const std::string_view mark : marks)
        if (text.starts_with(mark) && digitsAt(text.substr(mark.size())) == 3)
            return mark.size();
    return 0;
}

/// Empty if the text is no number with this decimal mark.
std::string tokenOf(std::string_view text, char decimalMark, std::string_view& suffix) {
    std::string token;
    const auto takeDigits = [&] {
        const std::size_t count = digitsAt(text);
        token += text.substr(0, count);
        text.remove_prefix(count);
        return count;
    };
    if (dropPrefix(text, "-") || dropPrefix(text, "\u2212"))
        token += '-';
    else
        dropPrefix(text, "+");

    const bool startsWithZero = text.starts_with('0');
    std::size_t digits = takeDigits();
    if (startsWithZero && digits > 1)
        return {};
    if (digits >= 1 && digits <= 3 && !startsWithZero)
        while (const std::size_t mark = groupMarkAt(text, decimalMark)) {
            text.remove_prefix(mark);
            takeDigits();
        }
    if (text.starts_with(decimalMark)) {
        text.remove_prefix(1);
        token += digits == 0 ? "0." : ".";
        const std::size_t decimals = takeDigits();
        if (decimals == 0)
            token.pop_back();
        digits += decimals;
    }
    if (digits == 0)
        return {};
    if (text.size() > 1 && (text[0] == 'e' || text[0] == 'E')) {
        const std::size_t marks = text[1] == '-' || text[1] == '+' ? 2 : 1;
        if (digitsAt(text.substr(marks)) > 0) {
            token += text.substr(0, marks);
            text.remove_prefix(marks);
            takeDigits();
        }
    }
    if (!isWrittenUnit(text))
        return {};
    suffix = text;
    return token;
}

} // namespace

bool isWrittenUnit(std::string_view suffix) {
    dropPrefix(suffix, " ");
    return suffix.size() <= longestUnit && std::all_of(suffix.begin(), suffix.end(), [](char c) {
               return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '%' || c == '/' || (c & 0x80) != 0;
           });
}

std::optional<DecimalMark> WrittenNumber::provenMark() const {
    if (withComma.empty())
        return DecimalMark::Point;
    if (withPoint.empty())
        return DecimalMark::Comma;
    return {};
}

std::optional<WrittenNumber> readWrittenNumber(std::string_view text) {
    // Dates and times are the usual texts that start with a digit.
    const std::size_t digits = digitsAt(text);
    if (text.size() > longestNumber ||
        (digits > 0 && digits < text.size() && (text[digits] == '-' || text[digits] == ':')))
        return {};
    WrittenNumber number;
    number.withComma = tokenOf(text, ',', number.suffix);
    number.withPoint = tokenOf(text, '.', number.suffix);
    if (number.withPoint.empty() && number.withComma.empty())
        return {};
    return number;
}

} // namespace benchlens
