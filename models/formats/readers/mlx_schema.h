#pragma once

#include "models/formats/syntax/value.h"
#include "models/run/run_builder.h"

namespace benchlens {

/// Reports each way in which a test record departs from mlx-knife's schema 0.2.2, which includes the earlier ones.
void checkMlxSchema(Value record, RunBuilder& run);

} // namespace benchlens
