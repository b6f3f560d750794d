#pragma once

#include "models/config/mapping.h"
#include "models/formats/source.h"

namespace benchlens {

/// A mapping that defines a format, ready to be tried on files.
struct Definition {
    explicit Definition(Mapping written);

    Mapping mapping;
    /// Null unless its records are lines of text.
    std::shared_ptr<const LinePatterns> patterns;
};

/// The files of resources/formats, in the order of their names.
std::span<const Definition> builtInDefinitions();

/// The first that recognises the start of the file; null if none does.
const Definition* findDefinition(std::span<const Definition> definitions, Source& source);

/// Whether corrections were written for a file like this: it has their records, and most of their fields.
bool describes(const Mapping& corrections, Source& source);

} // namespace benchlens
