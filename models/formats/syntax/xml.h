#pragma once

#include "models/formats/syntax/record_sink.h"

namespace benchlens {

/// Whether the text opens with an XML declaration, a comment or an element.
bool looksLikeXml(std::string_view head);

/// Sends the document as one object, whose only member is the root element. An element is an object of its attributes,
/// its child elements, and its text under the name `text`. One with nothing but text is that text, and an empty one is
/// `true`. After an error, what came before it is still sent.
void readXml(std::string_view text, const RecordSink& sink);

} // namespace benchlens
