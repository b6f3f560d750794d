#pragma once

#include "models/formats/mapping/file_mapping.h"
#include "models/formats/source.h"

namespace benchlens {

/// A file that is read by a mapping.
struct MappedFile {
    Source* source = nullptr;
    /// The number of the side, variant or history that it belongs to.
    std::size_t input = 0;
    /// Its format's definition, or the user's corrections.
    Mapping written;
};

/// Gives each file its `FileMapping`. Files with the same written mapping and mostly the same fields get the same one,
/// whatever their order.
void inferMappings(std::span<const MappedFile> files);

} // namespace benchlens
