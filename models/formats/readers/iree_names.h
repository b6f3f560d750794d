#pragma once

#include "models/formats/syntax/value.h"

#include <string>

namespace benchlens {

/// An entry's `name`; for layouts without one, the name that IREE built from the other fields. Empty if it has no
/// model either.
std::string ireeName(Value info);

/// IREE's own threshold for the latency of the benchmark of that name.
Threshold ireeLatencyThreshold(std::string_view name);

} // namespace benchlens
