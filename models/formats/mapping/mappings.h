#pragma once

#include "models/config/rules.h"

#include <span>

namespace benchlens {

/// Whether the mapping's glob matches the file's name, or the end of its path.
bool appliesTo(const Mapping& mapping, std::string_view file);
/// A field's name in lower case and with _ for spaces, as the names of a table's columns are.
std::string comparableName(std::string_view name);
/// Whether the names are the same as `comparableName` gives them.
bool namesField(const FieldUse& mapped, std::string_view field);
/// All corrections that apply to the file as one mapping, in which later settings come last.
Mapping mappingFor(std::string_view file, std::span<const Mapping> mappings);

} // namespace benchlens
