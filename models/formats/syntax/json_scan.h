#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Finds where JSON values begin and end without parsing them, so that each record is parsed, and can fail, alone.

namespace benchlens {

struct JsonExtent {
    std::size_t length = 0;
    /// Line breaks within it.
    std::uint32_t lines = 0;
    /// False if the text ends, or passes the nesting limit, before the value does.
    bool complete = false;
    bool tooDeep = false;
    /// The first line that ends inside a string, counted from 0.
    std::optional<std::uint32_t> firstBrokenLine;
};

/// The extent of the value at the start of `text`, or of the rest of one that has `depth` brackets open already.
JsonExtent scanJsonValue(std::string_view text, std::size_t depth = 0);
/// The cause, for an extent that is not complete.
QString whyUnfinished(const JsonExtent& extent);

/// Ends a cut-off value after its last whole member that lies no deeper than `depth`, with its brackets closed.
/// With `containersOnly`, only objects and lists count as members. Empty if there is no such place.
std::string closeOffJson(std::string_view text, std::size_t depth, bool containersOnly);

/// The offset of the next line that opens a JSON object or list, or npos. Log lines such as "[INFO] …" do not.
std::size_t findJsonStart(std::string_view text);

/// Whether the JSON that starts `text` is one record a line.
bool startsJsonLines(std::string_view text);

} // namespace benchlens
