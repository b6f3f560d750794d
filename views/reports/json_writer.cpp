#include "views/reports/json_writer.h"

#include "models/base/numbers.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace benchlens {
namespace {

bool needsNoEscape(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; });
}

/// JSON allows DEL and the C1 controls unescaped, but a terminal would obey them.
bool hasUpperControl(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at)
        if (text[at] == '\x7F' ||
            (text[at] == '\xC2' && at + 1 < text.size() && static_cast<unsigned char>(text[at + 1]) < 0xA0))
            return true;
    return false;
}

} // namespace

JsonWriter& JsonWriter::key(std::string_view name) {
    separate();
    appendString(name);
    m_buffer += ": ";
    m_afterKey = true;
    return *this;
}

void JsonWriter::null() {
    literal("null");
}

void JsonWriter::value(std::string_view text) {
    separate();
    appendString(text);
}

void JsonWriter::value(double number) {
    literal(std::isfinite(number) ? numberText(number) : "null");
}

void JsonWriter::value(float number) {
    std::array<char, 32> digits{};
    const char* last = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    literal(std::isfinite(number) ? std::string_view(digits.data(), last) : "null");
}

void JsonWriter::value(bool truth) {
    literal(truth ? "true" : "false");
}

void JsonWriter::value(KeySpan keys) {
    beginObject();
    for (const Key& entry : keys)
        member(entry.name.view(), entry.value);
    endObject();
}

void JsonWriter::memberOrNull(std::string_view name, const QString& text) {
    if (text.isEmpty())
        key(name).null();
    else
        member(name, text);
}

void JsonWriter::begin(char bracket) {
    separate();
    m_buffer += bracket;
    m_levels.push_back({.linePerItem = m_levels.empty() || (m_levels.size() == 1 && bracket == '[')});
}

void JsonWriter::end(char bracket) {
    const Level level = m_levels.back();
    m_levels.pop_back();
    if (level.hasItems && level.linePerItem)
        breakLine();
    m_buffer += bracket;
    if (m_levels.empty())
        m_buffer += '\n';
    if (m_levels.empty() || m_buffer.size() >= textPieceSize) {
        m_sink(m_buffer);
        m_buffer.clear();
    }
}

void JsonWriter::separate() {
    if (std::exchange(m_afterKey, false) || m_levels.empty())
        return;
    Level& level = m_levels.back();
    if (std::exchange(level.hasItems, true))
        m_buffer += level.linePerItem ? "," : ", ";
    if (level.linePerItem)
        breakLine();
}

void JsonWriter::breakLine() {
    m_buffer += '\n';
    m_buffer.append(2 * m_levels.size(), ' ');
}

void JsonWriter::literal(std::string_view text) {
    separate();
    m_buffer += text;
}

void JsonWriter::appendString(std::string_view text) {
    if (needsNoEscape(text))
        m_buffer.append(1, '"').append(text).append(1, '"');
    else
        m_buffer += nlohmann::json(text).dump(-1, ' ', hasUpperControl(text), nlohmann::json::error_handler_t::replace);
}

} // namespace benchlens
