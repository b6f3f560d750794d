#include "models/formats/syntax/csv.h"

#include "models/formats/limits.h"
#include "models/formats/syntax/csv_layout.h"
#include "models/formats/syntax/written_number.h"
#include "models/run/numbers.h"
#include "models/run/text.h"
#include "models/run/tr.h"

#include <algorithm>
#include <utility>

namespace benchlens {

namespace {

/// Learns from a table's own numbers whether "1,234" and "1.234" have decimals or thousands.
class DecimalMarks {
public:
    DecimalMarks(std::string_view text, const CsvLayout& layout)
        : m_separator(layout.separator), m_columns(layout.names.size()) {
        constexpr std::size_t enoughRows = 2000;
        // With no comma that could be in a number, only a semicolon suggests that points might group thousands.
        if (m_separator != ';' && !contains(text, m_separator == ',' ? "\"" : ",")) {
            m_file.point = true;
            return;
        }
        CsvRows rows(text, m_separator, layout.body);
        for (std::size_t count = 0; (count < enoughRows || !m_file.any()) && rows.next(); ++count)
            for (std::size_t column = 0; column < std::min(m_columns.size(), rows.cells().size()); ++column)
                learn(column, rows.cells()[column]);
    }

    /// Nothing if the table does not tell.
    std::optional<DecimalMark> of(std::size_t column) const {
        // Between commas and beside decimal points, "1,2" is a list.
        if (m_separator == ',' && m_file.point)
            return DecimalMark::Point;
        const Proof& proof = m_columns[column].any() ? m_columns[column] : m_file;
        if (proof.point == proof.comma)
            return {};
        return proof.point ? DecimalMark::Point : DecimalMark::Comma;
    }

    /// Whether a lone point is a decimal point, as it is unless something speaks against it.
    bool trustsPoints(std::size_t column) const {
        return of(column) == DecimalMark::Point || (m_separator != ';' && !m_file.comma);
    }

private:
    struct Proof {
        bool point = false;
        bool comma = false;
        bool any() const { return point || comma; }
    };

    void learn(std::size_t column, std::string_view cell) {
        if (cell.find_first_of(".,") == std::string_view::npos)
            return;
        const std::optional<WrittenNumber> number = readWrittenNumber(cell);
        if (const std::optional<DecimalMark> mark = number ? number->provenMark() : std::nullopt)
            for (Proof* proof : {&m_file, &m_columns[column]})
                (*mark == DecimalMark::Point ? proof->point : proof->comma) = true;
    }

    char m_separator;
    Proof m_file;
    std::vector<Proof> m_columns;
};

enum class Plain : std::uint8_t { No, Whole, Decimal };

/// Digits with at most a minus and one inner point, which is nearly every number.
Plain plainnessOf(std::string_view cell) {
    const char* at = cell.data() + cell.starts_with('-');
    const char* const end = cell.data() + cell.size();
    const auto skipDigits = [&] {
        const char* const first = at;
        while (at != end && *at >= '0' && *at <= '9')
            ++at;
        return at - first;
    };
    const bool startsWithZero = at != end && *at == '0';
    const auto digits = skipDigits();
    if (digits == 0 || (startsWithZero && digits > 1))
        return Plain::No;
    if (at == end)
        return Plain::Whole;
    return *at++ == '.' && skipDigits() > 0 && at == end ? Plain::Decimal : Plain::No;
}

class TableReader {
public:
    TableReader(std::string_view text, const CsvLayout& layout, const RecordSink& sink)
        : m_layout(layout), m_sink(sink), m_rows(text, layout.separator, layout.body), m_marks(text, layout),
          m_nodes(layout.names.size() + 1), m_columns(layout.names.size()) {
        m_nodes[0] = {.extent = static_cast<std::uint32_t>(m_nodes.size()), .kind = Kind::Object};
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            m_nodes[column + 1].key = layout.names[column];
            m_columns[column].trustsPoints = m_marks.trustsPoints(column);
        }
    }

    void readAll(std::size_t textSize) {
        constexpr std::size_t reportedBytes = 1 << 20;
        std::size_t reported = 0;
        while (m_rows.next()) {
            readRow();
            if (const std::size_t done = std::min(m_rows.nextPosition().offset, textSize);
                m_sink.advance && (done - reported >= reportedBytes || done == textSize))
                m_sink.advance(done - std::exchange(reported, done));
        }
    }

private:
    struct Column {
        bool trustsPoints = false;
        bool wasAmbiguous = false;
        /// Holds the current row's number if it had to be respelt.
        std::string token;
    };

    void readRow() {
        const auto& cells = m_rows.cells();
        const std::size_t width = m_columns.size();
        if (isFillerRow(m_rows, width))
            return;
        if (m_rows.hasOpenQuote() || cells.size() < width || m_rows.usedWidth() > width)
            return reportMisfit();
        if (std::equal(m_layout.header.begin(), m_layout.header.end(), cells.begin()))
            return;
        bool isClear = true;
        for (std::size_t column = 0; column < width; ++column)
            isClear &= readCell(column, cells[column]);
        if (isClear)
            m_sink.record(Value(m_nodes.data(), m_rows.line()));
    }

    void reportMisfit() const {
        const auto& cells = m_rows.cells();
        const bool isProse = cells.size() == 1 && contains(cells[0], " ");
        if (m_rows.isUnfinished() && m_rows.usedWidth() <= m_columns.size())
            lose(Tr::tr("The last row is cut off."));
        else if (m_rows.hasOpenQuote())
            lose(Tr::tr("A quote in this row is never closed."));
        else if (isProse)
            m_sink.note(m_rows.line(), Tr::tr("Passed over a line of text that is no row of the table."));
        else
            lose(Tr::tr("The row has %1 cells, but the header has %2.")
                     .arg(QString::number(cells.size()), QString::number(m_columns.size())));
    }

    /// False if the cell's meaning is unclear.
    bool readCell(std::size_t column, std::string_view cell) {
        Node& node = m_nodes[column + 1];
        node.text = cell;
        node.kind = cell.empty() ? Kind::Null : Kind::Number;
        const Plain plain = plainnessOf(cell);
        if (cell.empty() || plain == Plain::Whole || (plain == Plain::Decimal && m_columns[column].trustsPoints))
            return true;

        node.kind = Kind::String;
        if (const char first = cell.front(); (first >= 'A' && first <= 'z') || cell == "-inf" || cell == "-Infinity") {
            readWord(node);
            return true;
        }
        const std::optional<WrittenNumber> number = readWrittenNumber(cell);
        return !number || respell(column, *number);
    }

    static void readWord(Node& node) {
        if (node.text.size() > 9 || std::string_view("tTfFnNiI-").find(node.text.front()) == std::string_view::npos)
            return;
        const std::string word = lowered(node.text);
        if (word == "true" || word == "false") {
            node.kind = Kind::Boolean;
            node.text = word == "true" ? "true" : "false";
        } else if (parseNumber(word)) {
            node.kind = Kind::Number;
        }
    }

    bool respell(std::size_t index, const WrittenNumber& number) {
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

    void lose(const QString& cause) const { m_sink.problem(m_rows.line(), cause, Harm::RecordsLost); }

    const CsvLayout& m_layout;
    const RecordSink& m_sink;
    CsvRows m_rows;
    DecimalMarks m_marks;
    std::vector<Node> m_nodes;
    std::vector<Column> m_columns;
};

} // namespace

bool looksLikeCsv(std::string_view head) {
    return findCsvLayout(head).has_value() || isTableWithoutHeader(head);
}

void readCsv(std::string_view text, const RecordSink& sink) {
    const std::optional<CsvLayout> layout = findCsvLayout(text);
    if (!layout)
        return sink.problem(1, Tr::tr("The table has no header row that names its columns."), Harm::RecordsLost);
    if (layout->names.size() > limits::fields)
        return sink.problem(1, Tr::tr("The table passes the limit of %1 columns.").arg(limits::fields),
                            Harm::RecordsLost);
    if (layout->titleLine > 0)
        sink.note(layout->titleLine, Tr::tr("Passed over the text above the table's header."));
    TableReader(text, *layout, sink).readAll(text.size());
}

} // namespace benchlens
