#pragma once

#include "models/base/tr.h"
#include "models/formats/syntax/value.h"
#include "models/run/run_builder.h"

namespace benchlens {

/// A measured number, possibly not finite. Absent or null means not measured; anything else is a problem.
inline std::optional<double> statedNumber(Value field, RunBuilder& run) {
    if (!field.isSet())
        return std::nullopt;
    const std::optional<double> number = field.number();
    if (!number)
        run.problem(field.line(), Tr::tr("%1 should be a number, but is \"%2\".")
                                      .arg(toQString(field.key()), field.symbol().text().left(80)));
    return number;
}

} // namespace benchlens
