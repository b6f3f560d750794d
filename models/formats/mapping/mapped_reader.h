#pragma once

#include "models/formats/format.h"

namespace benchlens {

/// Reads a source by its `FileMapping`.
void readMapped(Reading& reading);

} // namespace benchlens
