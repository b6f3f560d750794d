#include "models/formats/mapping/spreads.h"

#include "models/base/text.h"
#include "models/config/rules.h"
#include "models/formats/mapping/mappings.h"
#include "models/formats/mapping/measured_text.h"
#include "models/formats/words.h"

#include <cmath>
#include <numbers>

namespace benchlens {
namespace {

/// The half-width of a normal interval of this confidence, in standard errors.
double standardErrorsIn(double percent) {
    double low = 0;
    double high = 10;
    while (high - low > 1e-9) {
        const double middle = (low + high) / 2;
        (std::erf(middle / std::numbers::sqrt2) * 100 < percent ? low : high) = middle;
    }
    return low;
}

bool isListed(const Field& spread) {
    return spread.use.role != FieldRole::Metric;
}

bool describes(const Field& spread, const Field& metric, bool isFirstMetric) {
    if (!isListed(spread))
        return metric.isCentre && metric.subject == spread.subject && metric.scope == spread.scope;
    return spread.use.of.empty() ? isFirstMetric
                                 : globMatches(comparableName(spread.use.of), comparableName(metric.label.view()));
}

/// In the metric's held unit. Not a number if the spread is none, or of another kind.
double heldSpread(const FieldValue& spread, double value, const Unit& unit) {
    const std::optional<MeasuredText> measured = readMeasuredText(spread.value.text());
    if (!measured)
        return noValue;
    const std::string_view written = measured->unit.empty() ? std::string_view(spread.field->use.unit) : measured->unit;
    if (written.empty())
        return unit.toHeld(measured->value);
    if (isListed(*spread.field) && (written == "%" || written == "ratio"))
        return std::abs(unit.toHeld(value)) * measured->value / (written == "%" ? 100 : 1);
    const Unit own = parseUnit(written);
    return own.held == unit.held ? own.toHeld(measured->value) : noValue;
}

} // namespace

std::optional<Reported> reportedOf(const Field& metric, double value, const Unit& unit, bool isFirstMetric,
                                   std::span<const FieldValue> record) {
    std::optional<Reported> reported;
    if (!metric.use.absolute.empty())
        reported = {.threshold = Threshold{.absolute = Amount::parse(metric.use.absolute).value}};
    for (const FieldValue& spread : record) {
        const Field& field = *spread.field;
        if (!isSpread(field) || !describes(field, metric, isFirstMetric))
            continue;
        double count = field.use.count;
        for (const FieldValue& other : record)
            if (other.field->countsRepetitions &&
                (other.field->is(FieldPurpose::Count) || field.scope.starts_with(other.field->scope)))
                count = other.value.numberOr(count);
        // An interval has already allowed for a small count.
        const bool isInterval = field.is(FieldPurpose::Margin) || field.is(FieldPurpose::UpperBound);
        const bool hasCount = count >= 2 && count < 1e9 && !isInterval;

        double error = heldSpread(spread, value, unit) - (field.is(FieldPurpose::UpperBound) ? unit.toHeld(value) : 0);
        if (isInterval)
            error /= standardErrorsIn(field.use.confidence);
        else if (field.is(FieldPurpose::Deviation) && hasCount)
            error /= std::sqrt(count);
        else if (field.is(FieldPurpose::Deviation) && !isListed(field))
            continue;
        if (!(error > 0) || std::isinf(error))
            continue;
        // The median of normal samples is this much less certain than their mean.
        constexpr double medianInefficiency = 1.2533;
        const bool isMedian = isListed(field) && WordList("median med p50").hasAny(wordsOf(metric.use.field));
        reported = reported.value_or(Reported());
        reported->standardError = error * (isMedian ? medianInefficiency : 1);
        reported->count = hasCount ? static_cast<std::uint32_t>(count) : 0;
    }
    return reported;
}

} // namespace benchlens
