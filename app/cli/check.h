#pragma once

// What `check` shares with `run`.

#include "app/cli/output.h"
#include "models/session/result.h"

namespace benchlens {

/// --fail-on and --allow-problems.
std::vector<Flag> gateFlags();

/// Writes the reports of a check and says its answer. Returns the exit code.
int deliverCheck(const Result& answered, const Arguments& arguments, const Outputs& outputs, Console& console);

} // namespace benchlens
