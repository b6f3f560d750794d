#include "models/formats/syntax/csv_marks.h"

#include <algorithm>

namespace benchlens {

DecimalMarks::DecimalMarks(std::string_view text, const CsvLayout& layout)
    : m_separator(layout.separator), m_columns(layout.names.size()) {
    constexpr std::size_t enoughRows = 200;
    CsvRows rows(text, m_separator, layout.body);
    for (std::size_t count = 0; (count < enoughRows || !m_file.any()) && rows.next(); ++count)
        for (std::size_t column = 0; column < std::min(m_columns.size(), rows.cells().size()); ++column)
            learn(column, rows.cells()[column]);
}

std::optional<DecimalMark> DecimalMarks::of(std::size_t column) const {
    // Between commas and beside decimal points, "1,2" is a list.
    if (m_separator == ',' && m_file.point)
        return DecimalMark::Point;
    const Proof& proof = m_columns[column].any() ? m_columns[column] : m_file;
    if (proof.point == proof.comma)
        return {};
    return proof.point ? DecimalMark::Point : DecimalMark::Comma;
}

bool DecimalMarks::trustsPoints(std::size_t column) const {
    return of(column) == DecimalMark::Point || (m_separator != ';' && !m_file.comma);
}

void DecimalMarks::learn(std::size_t column, std::string_view cell) {
    if (cell.find_first_of(".,") == std::string_view::npos)
        return;
    const std::optional<WrittenNumber> number = readWrittenNumber(cell);
    if (const std::optional<DecimalMark> mark = number ? number->provenMark() : std::nullopt)
        for (Proof* proof : {&m_file, &m_columns[column]})
            (*mark == DecimalMark::Point ? proof->point : proof->comma) = true;
}

} // namespace benchlens
