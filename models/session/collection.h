#pragma once

#include "models/formats/loader.h"
#include "models/session/reading.h"

namespace benchlens {

/// Fills in `parts` and `arrangement` for `inputs`. A collection that the user has not arranged is a history if its
/// names show a sequence, parts of one run if its files hold different cases, and otherwise alternatives. Throws
/// `Error` and `Cancelled`.
void readAndArrange(Loaded& loaded, const LoadOptions& options);

} // namespace benchlens
