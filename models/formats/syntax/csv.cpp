#include "models/formats/syntax/csv.h"

#include "models/base/numbers.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/input/decoding.h"
#include "models/formats/limits.h"
#include "models/formats/same_text.h"
#include "models/formats/syntax/csv_marks.h"

#include <algorithm>
#include <utility>

namespace benchlens {

namespace {

constexpr std::size_t csvBlockSize = std::size_t{1} << 20;

bool isLetter(char c) {
    return isUpper(c) || isLower(c);
}

enum class Plain : std::uint8_t { No, Whole, Decimal };

/// Moves past digits with at most a minus and one inner point, which is nearly every number.
inline Plain skipPlainNumber(const char*& at, const char* end) {
    const auto skipDigits = [&] {
        const char* const first = at;
        while (at != end && isDigit(*at))
            ++at;
        return at - first;
    };
    at += at != end && *at == '-';
    const bool startsWithZero = at != end && *at == '0';
    const auto digits = skipDigits();
    if (digits == 0 || (startsWithZero && digits > 1))
        return Plain::No;
    if (at == end || *at != '.')
        return Plain::Whole;
    ++at;
    return skipDigits() > 0 ? Plain::Decimal : Plain::No;
}

class TableReader {
public:
    TableReader(std::string_view firstBlock, CsvLayout layout, const RecordSink& sink)
        : m_layout(std::move(layout)), m_sink(sink), m_rows(firstBlock, m_layout.separator, m_layout.body),
          m_marks(firstBlock, m_layout), m_next(m_layout.body) {
        nameCells();
    }

    /// Takes the first block too. A block holds whole rows.
    void readBlock(std::string_view block) {
        const std::uint32_t firstLine = m_next.offset > 0 ? 1 : m_next.line;
        if (const auto line = m_hasBadText ? std::nullopt : firstLineNotUtf8(block)) {
            m_sink.problem(firstLine + *line, notUtf8Message(), Impact::RecordsLost);
            m_hasBadText = true;
        }
        m_rows = CsvRows(block, m_layout.separator, m_next);
        std::size_t reported = 0;
        while (m_next.offset < block.size()) {
            m_hasRows = true;
            const bool followsGap = std::exchange(m_isInGap, false);
            if (!(followsGap && startsTable(block)) && !readPlainRow(block)) {
                m_rows.moveTo(m_next);
                m_rows.next();
                m_next = m_rows.nextPosition();
                m_isInGap = m_rows.usedWidth() == 0;
                readRow();
            }
            if (m_next.offset - reported > csvBlockSize && m_next.offset < block.size())
                m_sink.advance(m_next.offset - std::exchange(reported, m_next.offset));
        }
        m_sink.advance(block.size() - reported);
        m_next.offset = 0;
    }

    void finish() const {
        if (!m_hasRows)
            m_sink.problem(1, Tr::tr("The table has a header but no rows."), Impact::RecordsLost);
    }

private:
    struct Column {
        bool trustsPoints = false;
        bool wasAmbiguous = false;
        /// Holds the current row's number if it had to be normalized.
        std::string token;
    };

    void nameCells() {
        m_columns.assign(m_layout.names.size(), {});
        m_nodes.assign(m_columns.size() + 1, {});
        m_nodes[0] = {.extent = static_cast<std::uint32_t>(m_nodes.size()), .kind = Kind::Object};
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            m_nodes[column + 1].key = m_layout.names[column];
            m_columns[column].trustsPoints = m_marks.trustsPoints(column);
        }
    }

    /// Moves on to a further table if one starts at the next row.
    bool startsTable(std::string_view block) {
        const std::string_view rest = block.substr(m_next.offset);
        std::optional<CsvLayout> layout = findFurtherTable(rest, m_layout);
        if (!layout)
            return false;
        m_layout = std::move(*layout);
        m_marks = DecimalMarks(rest, m_layout);
        m_next = {m_next.offset + m_layout.body.offset, m_next.line + m_layout.body.line - 1};
        nameCells();
        return true;
    }

    /// Splits and reads in one pass a row without quotes, padding or numbers to normalize. False for any other row.
    bool readPlainRow(std::string_view block) {
        const char* at = block.data() + m_next.offset;
        const char* const end = block.data() + block.size();
        const char separator = m_layout.separator;
        const std::size_t width = m_columns.size();
        bool hasNumber = false;
        if (*at == '#')
            return false;
        for (std::size_t column = 0; column < width; ++column, ++at) {
            const char* const first = at;
            const Plain plain = skipPlainNumber(at, end);
            const char* const numberEnd = at;
            while (at != end && *at != separator && *at != '\n')
                ++at;
            if (at == end || (*at == '\n') != (column + 1 == width))
                return false;
            const char* const last = at != first && at[-1] == '\r' ? at - 1 : at;
            Node& node = m_nodes[column + 1];
            node.text = {first, static_cast<std::size_t>(last - first)};
            if (last == numberEnd && isTrusted(plain, column)) {
                node.kind = Kind::Number;
                hasNumber = true;
            } else if (first == last) {
                node.kind = Kind::Null;
            } else if (last[-1] > ' ' && (isLetter(*first) || (plain == Plain::Whole && *numberEnd == '-'))) {
                readWord(node);
            } else {
                return false;
            }
        }
        // Without a number it may be a rule or the header again.
        if (!hasNumber || sameText(m_nodes.back().text, m_layout.header.back()))
            return false;
        m_next.offset = static_cast<std::size_t>(at - block.data());
        m_sink.record(Value(m_nodes.data(), m_next.line++));
        return true;
    }

    bool isTrusted(Plain plain, std::size_t column) const {
        return plain == Plain::Whole || (plain == Plain::Decimal && m_columns[column].trustsPoints);
    }

    void readRow() {
        const auto& cells = m_rows.cells();
        const std::size_t width = m_columns.size();
        if (isFillerRow(m_rows, width))
            return;
        if (m_rows.hasOpenQuote() || cells.size() < width || m_rows.usedWidth() > width)
            return reportMalformedRow();
        if (std::equal(m_layout.header.begin(), m_layout.header.end(), cells.begin()))
            return;
        bool isClear = true;
        for (std::size_t column = 0; column < width; ++column)
            isClear &= readCell(column, cells[column]);
        if (isClear)
            m_sink.record(Value(m_nodes.data(), m_rows.line()));
    }

    void reportMalformedRow() const {
        const auto& cells = m_rows.cells();
        const bool isProse = cells.size() == 1 && contains(cells[0], " ");
        if (m_rows.isUnfinished() && m_rows.usedWidth() <= m_columns.size())
            lose(Tr::tr("The last row is cut off."));
        else if (m_rows.hasOpenQuote())
            lose(Tr::tr("A quote in this row is never closed."));
        else if (isProse)
            m_sink.note(m_rows.line(), Tr::tr("Skipped a line of text that is not a row of the table."));
        else
            lose(Tr::tr("The row has %1 cells, but the header has %2.")
                     .arg(QString::number(cells.size()), QString::number(m_columns.size())));
    }

    /// False if the cell's meaning is unclear.
    bool readCell(std::size_t column, std::string_view cell) {
        Node& node = m_nodes[column + 1];
        node.text = cell;
        node.kind = cell.empty() ? Kind::Null : Kind::Number;
        const char* at = cell.data();
        const char* const end = at + cell.size();
        if (cell.empty() || (isTrusted(skipPlainNumber(at, end), column) && at == end))
            return true;

        node.kind = Kind::String;
        if (isLetter(cell.front()) || cell == "-inf" || cell == "-Infinity") {
            readWord(node);
            return true;
        }
        const std::optional<WrittenNumber> number = readWrittenNumber(cell);
        return !number || normalizeNumber(column, *number);
    }

    static void readWord(Node& node) {
        node.kind = Kind::String;
        const char first = static_cast<char>(node.text.front() | 0x20);
        if (node.text.size() > 9 || !isLetter(node.text.back()) ||
            (first != 't' && first != 'f' && first != 'n' && first != 'i' && first != '-'))
            return;
        const std::string word = lowered(node.text);
        if (word == "true" || word == "false") {
            node.kind = Kind::Boolean;
            node.text = word == "true" ? "true" : "false";
        } else if (parseNumber(word)) {
            node.kind = Kind::Number;
        }
    }

    bool normalizeNumber(std::size_t index, const WrittenNumber& number) {
        Node& node = m_nodes[index + 1];
        Column& column = m_columns[index];
        std::optional<DecimalMark> mark = m_marks.of(index);
        if (!mark && column.trustsPoints && !contains(node.text, ","))
            mark = DecimalMark::Point;
        if (!mark && number.isAmbiguous()) {
            if (!std::exchange(column.wasAmbiguous, true))
                lose(Tr::tr("“%1” in the column “%2” could be %3 or %4, so rows with such a number were left out. Save "
                            "the file with commas between cells, decimal points and no thousands separators.")
                         .arg(toQString(node.text), toQString(node.key), toQString(number.withPoint),
                              toQString(number.withComma)));
            return false;
        }
        const std::string& token = number.under(mark.value_or(number.provenMark().value_or(DecimalMark::Point)));
        if (!token.empty()) {
            column.token.assign(token).append(number.suffix);
            node.text = column.token;
            node.kind = number.suffix.empty() ? Kind::Number : Kind::String;
        }
        return true;
    }

    void lose(const QString& cause) const { m_sink.problem(m_rows.line(), cause, Impact::RecordsLost); }

    CsvLayout m_layout;
    const RecordSink& m_sink;
    CsvRows m_rows;
    DecimalMarks m_marks;
    std::vector<Node> m_nodes;
    std::vector<Column> m_columns;
    CsvRows::Position m_next;
    bool m_hasRows = false;
    bool m_isInGap = false;
    bool m_hasBadText = false;
};

/// Such a table's first row may fill all the text from which its layout would be found.
bool beginsWithTooManyColumns(std::string_view text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    return std::ranges::any_of(std::string_view(";\t,|"), [&](char separator) {
        CsvRows row(line, separator, {});
        return line.size() > limits::fields && row.next() && row.usedWidth() > limits::fields;
    });
}

std::optional<CsvLayout> usableLayoutOf(std::string_view text, const RecordSink& sink) {
    std::optional<CsvLayout> layout = findCsvLayout(text);
    if (layout ? layout->names.size() > limits::fields : beginsWithTooManyColumns(text)) {
        sink.problem(1, Tr::tr("The table passes the limit of %1 columns.").arg(limits::fields), Impact::RecordsLost);
        return {};
    }
    if (!layout) {
        sink.problem(1, Tr::tr("The table has no header row that names its columns."), Impact::RecordsLost);
    } else if (layout->titleLine > 0) {
        sink.note(layout->titleLine, Tr::tr("Skipped the text above the table's header."));
    }
    return layout;
}

/// Up to the last line end that is outside quotes; 0 if there is none.
std::size_t wholeRowsIn(std::string_view text) {
    std::size_t end = text.rfind('\n');
    if (end == std::string_view::npos || !contains(text, "\""))
        return end + 1;
    bool isInQuotes = std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(end), '"') % 2 == 1;
    while (end > 0 && (isInQuotes || text[end] != '\n'))
        isInQuotes ^= text[--end] == '"';
    return end > 0 ? end + 1 : 0;
}

} // namespace

bool looksLikeCsv(std::string_view head) {
    return findCsvLayout(head).has_value() || isTableWithoutHeader(head) || beginsWithTooManyColumns(head);
}

void readCsv(std::string_view text, const RecordSink& sink) {
    if (std::optional<CsvLayout> layout = usableLayoutOf(text, sink)) {
        TableReader reader(text, std::move(*layout), sink);
        reader.readBlock(text);
        reader.finish();
    }
}

void readCsv(const Bytes& bytes, const RecordSink& sink) {
    std::optional<TableReader> reader;
    std::string buffer;
    std::uint64_t offset = 0;
    for (std::size_t wanted = csvBlockSize; offset < bytes.size();) {
        buffer.resize(static_cast<std::size_t>(std::min<std::uint64_t>(wanted, bytes.size() - offset)));
        if (bytes.read(offset, buffer.data(), buffer.size()) < buffer.size())
            return sink.problem(0, Tr::tr("The file became shorter while it was being read"), Impact::RecordsLost);
        const std::size_t length = offset + buffer.size() == bytes.size() ? buffer.size() : wholeRowsIn(buffer);
        const std::string_view block(buffer.data(), length);
        // A first block that ends early might not show the table.
        if (length == 0 || (!reader && length < buffer.size() / 2)) {
            wanted *= 2;
            continue;
        }
        if (!reader) {
            std::optional<CsvLayout> layout = usableLayoutOf(block, sink);
            if (!layout)
                return;
            reader.emplace(block, std::move(*layout), sink);
        }
        reader->readBlock(block);
        offset += length;
    }
    if (reader)
        reader->finish();
}

} // namespace benchlens
