#include "models/formats/syntax/csv_layout.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/formats/limits.h"
#include "models/formats/mapping/measured_text.h"
#include "models/formats/metric_names.h"
#include "models/formats/syntax/written_number.h"
#include "models/run/units.h"

#include <algorithm>
#include <cctype>
#include <functional>
#include <map>

namespace benchlens {

namespace {

constexpr std::size_t sniffedRows = 200;
constexpr std::size_t sniffedBytes = 1 << 20;

struct Row {
    std::vector<std::string> cells;
    std::size_t usedWidth = 0;
    std::size_t filled = 0;
    std::size_t numbers = 0;
    bool followsBlank = false;
    std::uint32_t line = 0;
    CsvRows::Position end;
};

bool isRule(std::string_view cell) {
    return cell.find_first_not_of("-:= ") == std::string_view::npos;
}

bool namesMeasurement(const std::string& cell) {
    const NameMeaning meaning = meaningOfName(cell);
    return meaning.isMeasurement() && !meaning.countsFailures;
}

/// Whether the rows are a header and nothing but rows of numbers under it, and so no title or list of settings.
bool isWholeTable(const std::vector<Row>& rows) {
    const auto isBody = [&](const Row& row) {
        return row.numbers > 0 && row.cells.size() == rows.front().cells.size();
    };

    return rows.size() > 1 && rows.front().numbers == 0 && std::all_of(rows.begin() + 1, rows.end(), isBody) &&
           std::ranges::any_of(rows.front().cells, namesMeasurement);
}

/// Up to the gap before a second table, if there is one.
std::vector<Row> firstRows(std::string_view text, char separator, CsvRows::Position start) {
    std::vector<Row> rows;
    bool followsBlank = false;
    for (CsvRows reader(text, separator, start); rows.size() < sniffedRows && reader.next();) {
        const auto& cells = reader.cells();
        if (std::all_of(cells.begin(), cells.end(), isRule)) {
            followsBlank |= reader.usedWidth() == 0;
            continue;
        }
        Row row{{cells.begin(), cells.end()}, reader.usedWidth(), 0, 0, followsBlank, reader.line(),
                reader.nextPosition()};
        for (const std::string_view cell : cells) {
            row.filled += !cell.empty();
            // A time of day, as in a log, makes no table.
            row.numbers += readWrittenNumber(cell) || (!contains(cell, ":") && readMeasuredText(cell)) ? 1U : 0U;
        }
        if (followsBlank && row.numbers == 0 && isWholeTable(rows))
            break;
        rows.push_back(std::move(row));
        followsBlank = false;
    }
    return rows;
}

/// The most common number of cells among rows that hold a number.
std::size_t usualWidth(const std::vector<Row>& rows) {
    std::map<std::size_t, std::size_t> counts;
    for (const Row& row : rows)
        counts[row.cells.size()] += row.numbers > 0;
    std::size_t width = 0;
    for (const auto& [cells, count] : counts)
        if (width == 0 || count >= counts[width])
            width = cells;
    return width;
}

bool couldBeHeader(const Row& row, std::size_t width) {
    const std::string& first = row.cells.front();
    const bool isOtherSyntax = first.starts_with('{') || first.starts_with('[') || first.starts_with("- ") ||
                               (contains(first, ": ") && !first.starts_with("Param: ")) || first.ends_with(':');
    // Load testers name their columns of percentiles "50%" and "99%".
    const auto percents = static_cast<std::size_t>(std::ranges::count_if(
        row.cells, [](const std::string& cell) { return cell.ends_with('%') && isDigit(cell.front()); }));
    const bool namesPercentiles = percents == row.numbers && row.filled >= percents + 4;
    return !isOtherSyntax && row.filled >= std::min<std::size_t>(width, 2) && row.filled * 2 >= width &&
           row.usedWidth <= width + 1 && (row.numbers * 3 < row.filled || namesPercentiles);
}

/// The first possible header that leads up to data, with no other one under a gap in between.
std::optional<std::size_t> headerIndex(const std::vector<Row>& rows, std::size_t width) {
    std::optional<std::size_t> header;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        const bool isBetter =
            !header || (row.numbers == 0 && (row.followsBlank || row.filled > rows[*header].filled + 1 ||
                                             rows[*header].cells.front().starts_with('#')));
        if (isBetter && couldBeHeader(row, width))
            header = index;
        else if (header && row.numbers > 0 && row.cells.size() == width)
            break;
    }
    return header;
}

std::string columnName(std::string_view written) {
    std::string name(written);
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c == '\n' || c == '\r'; }, ' ');
    // "Batch size" and "batch_size" are one column, and the second needs no quotes in a filter.
    const auto isInWord = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 && (c & 0x80) == 0; };
    for (std::size_t at = 1; at + 1 < name.size(); ++at)
        if (name[at] == ' ' && isInWord(name[at - 1]) && isInWord(name[at + 1]))
            name[at] = '_';
    // Lowering camelCase would run its words together. MiB and kB are not camelCase.
    for (std::size_t at = 2; at < name.size(); ++at)
        if (isLower(name[at - 2]) && isLower(name[at - 1]) && name[at] >= 'A' && name[at] <= 'Z')
            return name;
    return lowered(name);
}

std::string_view withoutBrackets(std::string_view cell) {
    const bool isBracketed =
        (cell.starts_with('(') && cell.ends_with(')')) || (cell.starts_with('[') && cell.ends_with(']'));
    return isBracketed ? cell.substr(1, cell.size() - 2) : cell;
}

bool isUnitsRow(const Row& row) {
    const auto isUnit = [](std::string_view cell) {
        const Unit unit = parseUnit(withoutBrackets(cell));
        return withoutBrackets(cell) == "%" || unit.better != Direction::None || unit.held == bytesUnit;
    };
    const auto units = static_cast<std::size_t>(std::count_if(row.cells.begin(), row.cells.end(), isUnit));
    const auto others =
        static_cast<std::size_t>(std::count_if(row.cells.begin(), row.cells.end(), std::not_fn(isRule))) - units;
    return row.numbers == 0 && units > 0 && units >= others;
}

void nameColumns(CsvLayout& layout, const Row* units) {
    std::map<std::string, int> uses;
    for (std::size_t column = 0; column < layout.header.size(); ++column) {
        std::string_view written = layout.header[column];
        if (column == 0 && written.starts_with("# "))
            written.remove_prefix(2);
        std::string name = written.empty() ? "column " + std::to_string(column + 1) : columnName(written);
        if (units && column < units->cells.size() && !isRule(units->cells[column])) {
            const std::string unit = lowered(withoutBrackets(units->cells[column]));
            const std::vector<std::string> words = wordsOf(name);
            if (!holds(words, unit))
                name += " (" + unit + ")";
        }
        if (const int use = ++uses[name]; use > 1)
            name += " #" + std::to_string(use);
        layout.names.push_back(std::move(name));
    }
}

/// Unnamed cells at the header's end are columns where most rows fill them, and else only trailing separators.
std::size_t columnCount(const Row& header, std::span<const Row> body) {
    for (std::size_t width = header.cells.size(); width > header.usedWidth; --width) {
        const auto fills = [&](const Row& row) {
            return row.cells.size() == header.cells.size() && row.usedWidth >= width;
        };
        if (std::ranges::count_if(body, fills) * 2 > std::ssize(body))
            return width;
    }
    return header.usedWidth;
}

struct Fit {
    CsvLayout layout;
    /// Cells of the rows that agree with the header.
    std::size_t score = 0;
};

std::optional<Fit> fitOf(std::string_view text, char separator, CsvRows::Position start) {
    const std::vector<Row> rows = firstRows(text, separator, start);
    const std::size_t width = usualWidth(rows);
    const std::optional<std::size_t> index = headerIndex(rows, width);
    if (!index)
        return {};
    const Row& header = rows[*index];
    const bool hasUnits = *index + 1 < rows.size() && isUnitsRow(rows[*index + 1]);
    const std::span<const Row> body = std::span(rows).subspan(*index + (hasUnits ? 2 : 1));

    std::size_t agreeing = 0;
    std::size_t others = 0;
    std::size_t withNumbers = 0;
    for (const Row& row : body) {
        const bool agrees = row.cells.size() >= header.usedWidth && row.usedWidth <= header.cells.size();
        agreeing += agrees;
        others += !agrees && row.filled > 1;
        withNumbers += agrees && row.numbers > 0;
    }
    const bool isQuoted = text.starts_with('"') && contains(text, std::string{'"', separator, '"'});
    const bool isHeaderAlone = rows.size() == 1 && header.filled > 1 && (isQuoted || !contains(trimmed(text), " "));
    const bool isProse = header.usedWidth == 1 && (withNumbers * 10 < agreeing * 9 || *index > 0);
    if (!isHeaderAlone && (withNumbers == 0 || agreeing < others || isProse))
        return {};

    Fit fit{.layout = {.separator = separator, .body = rows[*index + hasUnits].end},
            .score = (withNumbers + 1) * header.filled};
    fit.layout.header = header.cells;
    fit.layout.header.resize(columnCount(header, body));
    fit.layout.titleLine = *index > 0 ? rows.front().line : 0;
    nameColumns(fit.layout, hasUnits ? &rows[*index + 1] : nullptr);
    return fit;
}

} // namespace

std::optional<CsvLayout> findCsvLayout(std::string_view text) {
    text = text.substr(0, sniffedBytes);
    std::string_view separators = ";\t,|";
    CsvRows::Position start;
    const std::size_t firstLineEnd = text.find('\n');
    if (lowered(text.substr(0, 4)) == "sep=" && firstLineEnd > 4 && firstLineEnd < 8) {
        separators = text.substr(4, 1);
        start = {firstLineEnd + 1, 2};
    }
    std::optional<Fit> best;
    for (const char separator : separators)
        if (std::optional<Fit> fit = fitOf(text, separator, start); fit && (!best || fit->score > best->score))
            best = std::move(fit);
    return best ? std::optional(std::move(best->layout)) : std::nullopt;
}

std::optional<CsvLayout> findFurtherTable(std::string_view text, const CsvLayout& before) {
    CsvRows first(text, before.separator, {});
    const auto isNumber = [](std::string_view cell) { return readWrittenNumber(cell).has_value(); };
    if (!first.next() || first.usedWidth() == 0 || std::ranges::any_of(first.cells(), isNumber))
        return {};
    const CsvRows::Position header = first.usedWidth() == 1 ? first.nextPosition() : CsvRows::Position();
    std::optional<Fit> fit = fitOf(text.substr(0, sniffedBytes), before.separator, header);
    if (!fit || fit->layout.titleLine > 0 || fit->layout.names.size() > limits::fields)
        return {};
    // A row such as "sort,failed" has no number either.
    const CsvLayout& layout = fit->layout;
    const bool isHeader = header.offset > 0 || holds(layout.names, "value") ||
                          std::any_of(layout.header.begin() + 1, layout.header.end(), namesMeasurement);
    const bool isOther = layout.header.size() != before.header.size() || (layout.names != before.names && isHeader);
    return isOther ? std::optional(layout) : std::nullopt;
}

bool isTableWithoutHeader(std::string_view text) {
    const std::vector<Row> rows = firstRows(text.substr(0, sniffedBytes), ',', {});
    return !rows.empty() && std::all_of(rows.begin(), rows.end(), [&](const Row& row) {
        return row.cells.size() > 1 && row.cells.size() == rows.front().cells.size() && row.numbers * 2 >= row.filled &&
               row.cells.front().find_first_of("[{:") == std::string::npos;
    });
}

bool isFillerRow(const CsvRows& row, std::size_t tableWidth) {
    const auto& cells = row.cells();
    const std::string_view first = cells.front();
    if (first.starts_with("# ") || (cells.size() != tableWidth && first.starts_with('#')))
        return true;
    return std::all_of(cells.begin(), cells.end(), isRule);
}

} // namespace benchlens
