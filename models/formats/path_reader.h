#pragma once

#include "models/formats/arrangement/part.h"
#include "models/formats/input/gather.h"
#include "models/formats/loader.h"

namespace benchlens {

/// Has each of the files behind the path `root` read by its format's reader, and accounts for the others.
/// Throws `Error` if none holds results, unless the options allow that.
std::vector<Part> readParts(std::string root, Gathered gathered, const LoadOptions& options);

} // namespace benchlens
