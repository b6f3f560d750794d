#pragma once

#include "models/formats/mapping/field.h"
#include "models/run/run.h"
#include "models/run/units.h"

namespace benchlens {

/// A field of one record, with its value.
struct FieldValue {
    const Field* field = nullptr;
    Value value;
};

/// Whether the field is a deviation, a standard error, a margin or a bound.
inline bool isSpread(const Field& field) {
    return field.use.purpose >= FieldPurpose::Deviation;
}

/// What a record's spreads and counts say about the uncertainty of one of its metrics, whose value is in `unit`.
/// Nothing if none of them is about it. A spread that a mapping lists without `of` is about the record's first metric.
std::optional<Reported> reportedOf(const Field& metric, double value, const Unit& unit, bool isFirstMetric,
                                   std::span<const FieldValue> record);

} // namespace benchlens
