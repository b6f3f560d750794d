#pragma once

#include "models/formats/syntax/json_lines.h"

namespace benchlens {

/// A list inside the top-level object whose items are handed out one by one, and not kept in the object.
struct StreamedList {
    std::string_view member;
    RecordVisitor visitItem;
};

/// Reads one JSON value or several, with any log lines around them. The items of a top-level list are parsed one at a
/// time, so a bad or cut-off one costs only itself. `Bytes::padding` bytes after `text` must be readable.
void readJsonDocuments(std::string_view text, const RecordSink& sink, const StreamedList* list = nullptr,
                       JsonPath path = JsonPath::Fast);

} // namespace benchlens
