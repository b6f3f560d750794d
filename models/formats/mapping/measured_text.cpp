#include "models/formats/mapping/measured_text.h"

#include "models/base/numbers.h"
#include "models/base/text.h"
#include "models/formats/syntax/written_number.h"
#include "models/formats/words.h"
#include "models/run/units.h"

#include <algorithm>

namespace benchlens {

namespace {

constexpr std::string_view numberCharacters = "0123456789.";
constexpr std::size_t longestRemark = 120;

std::optional<double> clockSeconds(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ':');
    double seconds = 0;
    for (const std::string_view part : parts) {
        const std::optional<double> number = parseNumber(part);
        if (!number || parts.size() > 3)
            return {};
        seconds = seconds * 60 + *number;
    }
    return seconds;
}

/// "1m30.5s" or "2 h 5 min": two parts or more.
std::optional<double> compoundSeconds(std::string_view text) {
    double seconds = 0;
    int parts = 0;
    for (; !text.empty(); ++parts) {
        const std::size_t unitStart = std::min(text.find_first_not_of(numberCharacters), text.size());
        const std::size_t unitEnd = std::min(text.find_first_of(numberCharacters, unitStart), text.size());
        const std::optional<double> number = parseNumber(text.substr(0, unitStart));
        const std::string_view written = trimmed(text.substr(unitStart, unitEnd - unitStart));
        const Unit unit = parseUnit(written == "m" ? "min" : written);
        if (!number || unit.held != secondsUnit)
            return {};
        seconds += unit.toHeld(*number);
        text.remove_prefix(unitEnd);
    }
    return parts > 1 ? std::optional(seconds) : std::nullopt;
}

std::optional<MeasuredText> numberAndUnit(std::string_view text) {
    // Nearly always a plain number and a unit, which needs no respelling.
    const std::size_t end = std::min(text.find_first_not_of(numberCharacters), text.size());
    if (const std::string_view unit = trimmed(text.substr(end)); isWrittenUnit(unit))
        if (const std::optional<double> value = parseNumber(text.substr(0, end)))
            return MeasuredText{*value, unit};

    const std::optional<WrittenNumber> number = readWrittenNumber(text);
    if (!number || (number->isAmbiguous() && contains(text, ",")))
        return {};
    std::string_view unit = trimmed(number->suffix);
    for (const std::string_view space : {"\u00A0", "\u202F"})
        unit.remove_prefix(unit.starts_with(space) ? space.size() : 0);
    const std::optional<double> value = parseNumber(number->under(number->provenMark().value_or(DecimalMark::Point)));
    return value ? std::optional(MeasuredText{*value, unit}) : std::nullopt;
}

/// The percentage of "19/20 (95%)" or "95% (19/20)".
std::optional<MeasuredText> percentageBesideFraction(std::string_view text) {
    const std::size_t open = text.find('(');
    if (open == std::string_view::npos || !text.ends_with(')'))
        return {};
    std::string_view fraction = trimmed(text.substr(0, open));
    std::string_view percentage = trimmed(text.substr(open + 1, text.size() - open - 2));
    if (fraction.ends_with('%'))
        std::swap(fraction, percentage);
    const std::vector<std::string_view> parts = split(fraction, '/');
    if (parts.size() != 2 || !parseNumber(trimmed(parts[0])) || !parseNumber(trimmed(parts[1])))
        return {};
    return percentage.ends_with('%') ? numberAndUnit(percentage) : std::nullopt;
}

} // namespace

std::optional<MeasuredText> readMeasuredText(std::string_view text) {
    text = trimmed(text);
    if (const std::optional<double> value = parseNumber(text))
        return MeasuredText{*value, {}};
    if (text.size() > longestRemark)
        return {};
    for (const std::string_view sign : {"±", "+/-", "+-"})
        if (const std::size_t at = text.find(sign); at != std::string_view::npos) {
            std::optional<MeasuredText> centre = numberAndUnit(trimmed(text.substr(0, at)));
            const std::optional<MeasuredText> spread = numberAndUnit(trimmed(text.substr(at + sign.size())));
            if (centre && spread && centre->unit.empty() && spread->unit != "%")
                centre->unit = spread->unit;
            return spread ? centre : std::nullopt;
        }
    if (const std::optional<MeasuredText> percentage = percentageBesideFraction(text))
        return percentage;
    if (const std::optional<MeasuredText> plain = numberAndUnit(text))
        return plain;
    const std::optional<double> seconds = contains(text, ":") ? clockSeconds(text) : compoundSeconds(text);
    return seconds ? std::optional(MeasuredText{*seconds, "s"}) : std::nullopt;
}

bool isPlaceholder(std::string_view text) {
    if (text.size() > 4 || (!text.empty() && isDigit(text.back())))
        return false;
    text = trimmed(text);
    return text.empty() ||
           WordList("- -- --- – — ? n/a N/A n/A #N/A NA n.a. N.A. n.a N.A n/d N/D TBD null NULL nil <NA>").has(text);
}

bool isNone(std::string_view text) {
    return text == "None" || text == "none" || text == "NONE";
}

bool tellsOfFailure(std::string_view text) {
    constexpr WordList failures = "fail failed failure fails error errored err exception oom timeout timedout timed "
                                  "crash crashed killed aborted abort panic segfault dnf broken ko nok incorrect "
                                  "invalid mismatch unsuccessful unresolved cancelled canceled";
    const std::vector<std::string> words = wordsOf(text.substr(0, longestRemark));
    if (words.empty() || words.front() == "no")
        return false;
    const std::string phrase = lowered(text.substr(0, longestRemark));
    return failures.hasAny(words) || contains(phrase, "out of memory") || phrase.starts_with("not ok");
}

bool tellsOfSkipping(std::string_view text) {
    const std::vector<std::string> words = wordsOf(text.substr(0, longestRemark));
    return WordList("skip skipped notrun ignored disabled unsupported xfail xfailed excluded pending").hasAny(words) ||
           (words.size() == 2 && words[0] == "not" && WordList("run supported applicable").has(words[1]));
}

} // namespace benchlens
