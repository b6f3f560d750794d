#pragma once

#include "models/formats/syntax/record_sink.h"

namespace benchlens {

/// Whether the text opens as block YAML does: with a document marker, a list item or "key:".
bool looksLikeYaml(std::string_view head);

/// Reads every document, resolving anchors and merge keys. The items of a top-level list are built one at a time, and
/// after an error reading resumes at the next one.
void readYaml(std::string_view text, const RecordSink& sink);

} // namespace benchlens
