#pragma once

#include "models/config/rules.h"

#include <span>

namespace benchlens {

/// Whether the mapping's glob matches the file's name, or the end of its path.
bool appliesTo(const Mapping& mapping, std::string_view file);
/// Letter case is ignored, as it is in a table's header.
bool namesField(const FieldUse& mapped, std::string_view field);
/// All mappings that apply to the file as one, in which later settings come last.
Mapping mappingFor(std::string_view file, std::span<const Mapping> mappings);

} // namespace benchlens
