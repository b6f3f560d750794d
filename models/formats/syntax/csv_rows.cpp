#include "models/formats/syntax/csv_rows.h"

#include "models/base/text.h"
#include "models/formats/limits.h"

#include <algorithm>

namespace benchlens {

bool CsvRows::next() {
    if (m_next.offset >= m_text.size())
        return false;
    m_cells.clear();
    if (!m_unescaped.empty())
        m_unescaped.clear();
    m_hasOpenQuote = false;
    m_line = m_next.line++;

    std::size_t at = m_next.offset;
    for (;; ++at) {
        while (at < m_text.size() && isPadding(m_text[at]))
            ++at;
        at = at < m_text.size() && m_text[at] == '"' ? readQuotedCell(at) : readPlainCell(at);
        if (m_cells.size() > limits::fields)
            at = std::min(m_text.find('\n', at), m_text.size());
        if (at == m_text.size() || m_text[at] == '\n')
            break;
    }
    m_next.offset = at + 1;
    return true;
}

std::size_t CsvRows::usedWidth() const {
    std::size_t width = m_cells.size();
    while (width > 0 && m_cells[width - 1].empty())
        --width;
    return width;
}

std::size_t CsvRows::readPlainCell(std::size_t at) {
    const char* const first = m_text.data() + at;
    const char* const limit = m_text.data() + m_text.size();
    const char separator = m_separator;
    const char* end = first;
    while (end != limit && *end != separator && *end != '\n')
        ++end;
    const char* last = end;
    while (last != first && isPadding(last[-1]))
        --last;
    std::string_view& cell = m_cells.emplace_back(first, static_cast<std::size_t>(last - first));
    // Markdown's bold.
    if (separator == '|' && cell.size() > 4 && cell.starts_with("**") && cell.ends_with("**"))
        cell = cell.substr(2, cell.size() - 4);
    return static_cast<std::size_t>(end - m_text.data());
}

std::size_t CsvRows::readQuotedCell(std::size_t quote) {
    bool hasEscapes = false;
    std::size_t close = m_text.find('"', quote + 1);
    while (close < m_text.size() - 1 && m_text[close + 1] == '"') {
        hasEscapes = true;
        close = m_text.find('"', close + 2);
    }
    if (close == std::string_view::npos) {
        m_hasOpenQuote = true;
        return readPlainCell(quote);
    }
    std::string_view cell = m_text.substr(quote + 1, close - quote - 1);
    const auto lineBreaks = static_cast<std::uint32_t>(std::count(cell.begin(), cell.end(), '\n'));
    std::size_t end = close + 1;
    while (end < m_text.size() && isPadding(m_text[end]))
        ++end;
    if (end < m_text.size() && m_text[end] != m_separator && m_text[end] != '\n') {
        // The quote is either part of the text, or was left open and has met a later row's.
        m_hasOpenQuote |= lineBreaks > 0;
        return readPlainCell(quote);
    }

    if (hasEscapes) {
        std::string& unescaped = m_unescaped.emplace_back();
        for (std::size_t at = 0; at < cell.size(); at += cell[at] == '"' ? 2 : 1)
            unescaped += cell[at];
        cell = unescaped;
    }
    m_next.line += lineBreaks;
    m_cells.push_back(trimmed(cell));
    return end;
}

} // namespace benchlens
