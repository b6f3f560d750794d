#include "models/formats/syntax/json_scan.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/limits.h"

#include <array>

namespace benchlens {
namespace {

constexpr std::size_t npos = std::string_view::npos;

constexpr std::array<bool, 256> tableOf(std::string_view characters) {
    std::array<bool, 256> table{};
    for (const char c : characters)
        table[static_cast<unsigned char>(c)] = true;
    return table;
}

std::size_t findAny(std::string_view text, std::size_t from, const std::array<bool, 256>& wanted) {
    while (from < text.size() && !wanted[static_cast<unsigned char>(text[from])])
        ++from;
    return std::min(from, text.size());
}

/// Where the string that opens at `quote` stops: its closing quote, a line break, or the end of the text.
std::size_t stringStop(std::string_view text, std::size_t quote) {
    static constexpr auto stops = tableOf("\"\\\n");
    std::size_t place = findAny(text, quote + 1, stops);
    while (place < text.size() && text[place] == '\\')
        place = findAny(text, place + (text.substr(place + 1, 1) == "\n" ? 1 : 2), stops);
    return place;
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

bool opensJson(std::string_view text) {
    if (!text.starts_with('{') && !text.starts_with('['))
        return false;
    const std::size_t next = text.find_first_not_of(" \t\r\n", 1);
    if (next == npos)
        return true;
    return std::string_view(text.front() == '{' ? "\"}" : "{[\"]").find(text[next]) != npos;
}

bool isWholeRecord(std::string_view line) {
    const JsonExtent extent = scanJsonValue(line);
    return line.starts_with('{') && extent.complete && extent.length == line.size();
}

} // namespace

JsonExtent scanJsonValue(std::string_view text, std::size_t depth) {
    JsonExtent extent;
    if (depth == 0 && text.substr(0, 1).find_first_of("{[\"") != 0) {
        extent.length = std::min(text.size(), text.find_first_of(",]}\n", 1));
        extent.complete = extent.length < text.size();
        return extent;
    }
    static constexpr auto structure = tableOf("{}[]\"\n");
    std::size_t place = 0;
    for (; (place = findAny(text, place, structure)) < text.size(); ++place) {
        char c = text[place];
        if (c == '"') {
            if ((place = stringStop(text, place)) == text.size())
                break;
            c = text[place];
            if (c == '\n' && !extent.firstBrokenLine)
                extent.firstBrokenLine = extent.lines;
        }
        if (c == '\n') {
            ++extent.lines;
        } else if (c == '{' || c == '[') {
            if ((extent.tooDeep = ++depth > limits::nesting))
                break;
        } else if (c != '"') {
            --depth;
        }
        if (depth == 0) {
            extent.complete = true;
            ++place;
            break;
        }
    }
    extent.length = place;
    return extent;
}

QString whyUnfinished(const JsonExtent& extent) {
    if (extent.tooDeep)
        return Tr::tr("nesting deeper than the limit of %1 levels").arg(limits::nesting);
    return extent.firstBrokenLine ? Tr::tr("a string is never closed") : Tr::tr("it is cut off before its end");
}

std::string closeOffJson(std::string_view text, std::size_t depth, bool containersOnly) {
    static constexpr auto structure = tableOf("{}[]\",");
    std::string closers;
    std::string closersAtCut;
    std::size_t cut = 0;
    for (std::size_t place = 0; (place = findAny(text, place, structure)) < text.size(); ++place) {
        const char c = text[place];
        if (c == '"') {
            place = stringStop(text, place);
        } else if (c == '{' || c == '[') {
            closers += c == '{' ? '}' : ']';
            if (closers.size() > limits::nesting)
                break;
        } else if (c != ',' || !containersOnly) {
            if (c != ',' && !closers.empty())
                closers.pop_back();
            if (closers.size() <= depth) {
                cut = c == ',' ? place : place + 1;
                closersAtCut = closers;
            }
            if (closers.empty())
                break;
        }
    }
    return cut == 0 ? std::string()
                    : std::string(text.substr(0, cut)).append(closersAtCut.rbegin(), closersAtCut.rend());
}

std::size_t findJsonStart(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == npos || opensJson(text.substr(first)))
        return first;
    for (std::size_t end = text.find('\n', first); end != npos; end = text.find('\n', end + 1))
        if (opensJson(text.substr(end + 1)))
            return end + 1;
    return npos;
}

bool startsJsonLines(std::string_view text) {
    const std::string_view first = trimmed(takeLine(text));
    text = trimmed(text);
    if (!first.starts_with('{') || text.empty())
        return false;
    if (isWholeRecord(first))
        return true;
    // A damaged first line must not cost the lines after it.
    const bool continues = std::string_view("{[:").find(first.back()) != npos;
    return !continues && isWholeRecord(trimmed(takeLine(text)));
}

} // namespace benchlens
