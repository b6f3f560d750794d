#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace benchlens {

/// Splits separated text into rows of trimmed, unquoted cells.
class CsvRows {
public:
    struct Position {
        std::size_t offset = 0;
        std::uint32_t line = 1;
    };

    CsvRows(std::string_view text, char separator, Position start)
        : m_text(text), m_separator(separator), m_next(start) {}

    /// Moves to the next row, blank or not. False at the end.
    bool next();

    void moveTo(Position position) { m_next = position; }

    /// Valid until `next`. A row past the limit on fields holds one cell more than the limit.
    const std::vector<std::string_view>& cells() const { return m_cells; }
    /// The number of cells up to the last one that is not empty.
    std::size_t usedWidth() const;
    std::uint32_t line() const { return m_line; }
    Position nextPosition() const { return m_next; }
    bool hasOpenQuote() const { return m_hasOpenQuote; }
    /// Whether the text ends in this row, without a line end.
    bool isUnfinished() const { return m_next.offset > m_text.size(); }

private:
    std::size_t readPlainCell(std::size_t at);
    std::size_t readQuotedCell(std::size_t quote);
    bool isPadding(char c) const { return (c == ' ' || c == '\r' || c == '\t' || c == '\0') && c != m_separator; }

    std::string_view m_text;
    char m_separator;
    Position m_next;
    std::uint32_t m_line = 0;
    bool m_hasOpenQuote = false;
    std::vector<std::string_view> m_cells;
    std::deque<std::string> m_unescaped;
};

} // namespace benchlens
