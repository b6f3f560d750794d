#pragma once

#include "models/formats/syntax/csv_rows.h"

#include <optional>

namespace benchlens {

/// Where a table lies in a text, and what its columns are called.
struct CsvLayout {
    char separator = ',';
    /// The header's cells as written, up to the last that is not empty.
    std::vector<std::string> header;
    /// One a header cell, all different.
    std::vector<std::string> names;
    /// The first line of a title above the header, or 0.
    std::uint32_t titleLine = 0;
    CsvRows::Position body;
};

/// Looks at the first rows only. Nothing if they hold no table.
std::optional<CsvLayout> findCsvLayout(std::string_view text);

/// The table with other columns that starts the text, perhaps under a line of title, after a gap in `before`.
std::optional<CsvLayout> findFurtherTable(std::string_view text, const CsvLayout& before);

/// Whether the text is rows of one width with numbers in each, and nothing that names the columns.
bool isTableWithoutHeader(std::string_view text);

/// A blank row, a comment, a code fence, or the rule under a Markdown table's header.
bool isFillerRow(const CsvRows& row, std::size_t tableWidth);

} // namespace benchlens
