#pragma once

#include "models/formats/mapping/field.h"
#include "models/run/run.h"

namespace benchlens {

/// What the value of an outcome field says. One that says nothing known passes.
Outcome outcomeOf(FieldPurpose purpose, Value value);
/// Whether a value that passes does so only because it is no known failure.
bool isUnknownStatus(FieldPurpose purpose, Value value);

} // namespace benchlens
