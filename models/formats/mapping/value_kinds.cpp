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
        R"(|20\d\d-?[01]\d-?[0-3]\d[-_T ][0-2]\d[-:]?[0-5]\d|^(run|job|req|request|build|trial)[-_ #]?\d+$)"
        R"(|^(run|job|req|request|msg|resp|cmpl|chatcmpl|tmp)[-_][\w-]*\d[\w-]{5,}$|^\[?gw\d+\]?$)",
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

bool isTelling(Value value) {
    if (value.isArray())
        return value.begin() != value.end();
    return value.isSet() && (!value.isString() || !(isPlaceholder(value.text()) || value.text().starts_with('#')));
}

void ValueKinds::add(Value given) {
    if (!isTelling(given))
        return;
    ++count;
    list |= given.isArray();
    longestList = std::max(longestList, given.isArray() ? given.size() : 0);
    const Value value = given.innermost();
    const std::string_view text = trimmed(value.text());
    endsInDigit &= !text.empty() && isDigit(text.back());
    const std::optional<MeasuredText> measured = readMeasuredText(text);
    if (measured && isUnitOfMeasure(text, measured->unit)) {
        const double number = measured->value;
        ++m_numbers;
        hasUnit |= !measured->unit.empty();
        whole &= number == std::floor(number);
        manyDigits |= number != std::floor(number) && QString::number(number, 'g', 4).toDouble() != number;
        hasZero |= number == 0;
        zeroOrOne &= number == 0 || number == 1;
        bitWidths &= number == 4 || number == 8 || number == 16 || number == 32 || number == 64;
        m_unixTimes += measured->unit.empty() && unixSecondsOf(number).has_value();
        m_clocks += contains(text, ":");
        return;
    }
    m_numbers += !measured && readWrittenNumber(text).has_value();
    m_gaps += isNone(text) || tellsOfFailure(text) || tellsOfSkipping(text);
    m_booleans += value.boolean().has_value();
    m_statuses += tellsOfFailure(text) || WordList("ok pass passed success").has(lowered(text));
    m_dates += isMoment(text);
    m_ids += isGeneratedId(text);
    m_sideNames += vocabulary::sideNames.has(lowered(text));
    prose |= text.size() > longestKey;
}

void ValueKinds::merge(const ValueKinds& other) {
    for (const auto sum : {&ValueKinds::count, &ValueKinds::m_numbers, &ValueKinds::m_gaps, &ValueKinds::m_booleans,
                           &ValueKinds::m_dates, &ValueKinds::m_unixTimes, &ValueKinds::m_clocks, &ValueKinds::m_ids,
                           &ValueKinds::m_statuses, &ValueKinds::m_sideNames})
        this->*sum += other.*sum;
    for (const auto any :
         {&ValueKinds::hasUnit, &ValueKinds::hasZero, &ValueKinds::manyDigits, &ValueKinds::list, &ValueKinds::prose})
        this->*any |= other.*any;
    for (const auto every :
         {&ValueKinds::whole, &ValueKinds::zeroOrOne, &ValueKinds::bitWidths, &ValueKinds::endsInDigit})
        this->*every &= other.*every;
    longestList = std::max(longestList, other.longestList);
}

std::size_t ValueKinds::typeOf(Value value) {
    if (!isTelling(value))
        return 0;
    const Value item = value.innermost();
    const std::optional<MeasuredText> measured = readMeasuredText(item.text());
    const bool isNumber = measured && isUnitOfMeasure(item.text(), measured->unit);
    return (isNumber ? 1 : item.boolean().has_value() ? 2 : 3) + (value.isArray() ? typeCount / 2 : 0);
}

ValueKinds ValueKinds::ofType(std::size_t type) {
    static constexpr Node examples[] = {{},
                                        {.text = "2", .kind = Kind::Number},
                                        {.text = "true", .kind = Kind::Boolean},
                                        {.text = "text", .kind = Kind::String}};
    ValueKinds kinds(Value(&examples[type % std::size(examples)], 0));
    kinds.list = type >= std::size(examples);
    return kinds;
}

} // namespace benchlens
