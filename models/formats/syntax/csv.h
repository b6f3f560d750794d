#pragma once

#include "models/formats/input/bytes.h"
#include "models/formats/syntax/record_sink.h"

namespace benchlens {

/// Whether the text is a table: a header row, perhaps under a title, and rows of the same width with a number in them.
bool looksLikeCsv(std::string_view head);

/// Sends each row as an object. Column names get _ for spaces and, unless in camelCase, are lowered. A number comes
/// with a decimal point and no thousands separators, and an empty cell as null.
void readCsv(std::string_view text, const RecordSink& sink);
/// The same, a block at a time.
void readCsv(const Bytes& bytes, const RecordSink& sink);

} // namespace benchlens
