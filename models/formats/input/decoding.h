#pragma once

#include "models/formats/input/bytes.h"

#include <optional>

namespace benchlens {

/// Whether the start of a file is text in none of the encodings that `decoded` reads.
bool looksBinary(std::string_view head);

/// The same text as UTF-8 without a byte-order mark, from UTF-8, UTF-16, UTF-32 or Windows-1252, and with line feeds
/// for lone carriage returns. Nothing for a binary file. Of a large file that needs no change, only the head is read.
std::optional<Bytes> decoded(Bytes bytes);

} // namespace benchlens
