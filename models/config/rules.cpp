#include "models/config/rules.h"

#include "models/base/numbers.h"
#include "models/base/problem.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/run/units.h"

namespace benchlens {

Amount Amount::parse(std::string_view written) {
    written = trimmed(written);
    const std::optional<Quantity> quantity = parseQuantity(written);
    if (!quantity || !std::isfinite(quantity->value) || contains(written, ","))
        throw Error(Tr::tr("“%1” is not an amount. Write a number and its unit, such as 200 ms or 1.5 GB.")
                        .arg(toQString(written)));
    return {.written = std::string(written), .value = quantity->value, .unit = quantity->unit.held};
}

double parseThreshold(std::string_view written) {
    written = trimmed(written);
    const bool isPercentage = written.ends_with('%');
    const std::optional<double> number =
        parseNumber(trimmed(written.substr(0, written.size() - (isPercentage ? 1 : 0))));
    if (!number || !std::isfinite(*number) || *number < 0)
        throw Error(Tr::tr("“%1” is not a threshold. Write a percentage such as 5%, or a fraction such as 0.05.")
                        .arg(toQString(written)));
    if (isPercentage)
        return *number / 100;
    if (*number >= 1)
        throw Error(Tr::tr("The threshold “%1” could be a percentage or a factor. Write it with a percent sign: %2.")
                        .arg(toQString(written), toQString(written) + '%'));
    return *number;
}

} // namespace benchlens
