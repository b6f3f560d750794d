#include "models/formats/mapping/value_kinds.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/mapping/measured_text.h"
#include "models/formats/mapping/vocabulary.h"
#include "models/formats/syntax/written_number.h"
#include "models/run/units.h"

#include <QRegularExpression>

#include <cmath>

namespace benchlens {

namespace {

constexpr std::size_t longestKey = 200;

bool matches(const QRegularExpression& pattern, std::string_view text) {
    return text.size() <= longestKey && pattern.match(toQString(text)).hasMatch();
}

bool isMoment(std::string_view text) {
    static const QRegularExpression pattern(
        R"(^(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](19|20)\d\d)([T _,]+\d\d?[:.-]\d\d.{0,24})?$)"
        R"(|^20\d{6}[-_T]?\d{4,6}Z?$|^(\w{3},? )?(\d\d?[ -])?(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[ -].*20\d\d)");
    return matches(pattern, text);
}

bool isGeneratedId(std::string_view text) {
    static const QRegularExpression pattern(
        R"([0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-|^(?=.*\d)[0-9a-f]{7,}$|^20\d\d-?[01]\d-?[0-3]\d)"
        R"(|20\d\d-?[01]\d-?[0-3]\d[-_T ][0-2]\d[-:]?[0-5]\d|^(run|job|req|request|build|trial)[-_ #]?\d+$)",
        QRegularExpression::CaseInsensitiveOption);
    return matches(pattern, text);
}

/// "7B", "4bit" and "1080p" are names, though they start with a number.
bool isUnitOfMeasure(std::string_view text, std::string_view written) {
    const Unit unit = parseUnit(written);
    return written.empty() || written == "%" || unit.better != Direction::None ||
           (unit.held == bytesUnit && (written.size() > 1 || contains(text, " ")));
}

} // namespace

std::optional<double> unixSecondsOf(double number) {
    for (const double scale : {1.0, 1e3, 1e6, 1e9})
        if (number / scale > 1.2e9 && number / scale < 2.2e9)
            return number / scale;
    return {};
}

ValueKinds::ValueKinds(std::span<const Value> values) : count(values.size()) {
    std::size_t numbers = 0, nones = 0, booleans = 0, dates = 0, unixTimes = 0, clocks = 0, ids = 0, sides = 0;
    for (const Value given : values) {
        list |= given.isArray();
        longestList = std::max(longestList, given.isArray() ? given.size() : 0);
        const Value value = given.innermost();
        const std::string_view text = trimmed(value.text());
        const std::optional<MeasuredText> measured = readMeasuredText(text);
        if (measured && isUnitOfMeasure(text, measured->unit)) {
            const double number = measured->value;
            ++numbers;
            unit = unit.empty() ? measured->unit : unit;
            whole &= number == std::floor(number);
            zeroOrOne &= number == 0 || number == 1;
            bitWidths &= number == 4 || number == 8 || number == 16 || number == 32 || number == 64;
            unixTimes += measured->unit.empty() && unixSecondsOf(number).has_value();
            clocks += contains(text, ":");
            continue;
        }
        numbers += !measured && readWrittenNumber(text).has_value();
        nones += isNone(text) || tellsOfFailure(text) || tellsOfSkipping(text);
        booleans += value.boolean().has_value();
        dates += isMoment(text);
        ids += isGeneratedId(text);
        sides += vocabulary::sideNames.has(lowered(text));
        prose |= text.size() > longestKey;
    }
    const auto most = [this](std::size_t part) { return part * 2 > count; };
    numeric = numbers > 0 && numbers * 2 >= count - nones;
    boolean = most(booleans);
    moments = most(dates) || (count > 0 && unixTimes == count);
    clockTimes = most(clocks);
    generatedIds = most(ids);
    sideNames = count > 0 && sides == count;
}

} // namespace benchlens
