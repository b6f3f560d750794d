#pragma once

#include "models/formats/input/bytes.h"

#include <optional>

namespace benchlens {

/// Whether the start of a file has no byte-order mark and too many control characters for text.
bool looksBinary(std::string_view head);

/// The text as UTF-8 without a byte-order mark, and with line feeds for lone carriage returns. A file without a mark is
/// taken as UTF-8, and checked as it is read. Nothing for a binary file.
std::optional<Bytes> decoded(Bytes bytes);

/// The first line that is not UTF-8, counted from 0.
std::optional<std::uint32_t> firstLineNotUtf8(std::string_view text);
/// The message for such a line.
QString notUtf8Message();

} // namespace benchlens
