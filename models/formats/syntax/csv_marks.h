#pragma once

#include "models/formats/syntax/csv_layout.h"
#include "models/formats/syntax/written_number.h"

namespace benchlens {

/// Learns from a table's own numbers whether "1,234" and "1.234" have decimals or thousands.
class DecimalMarks {
public:
    /// `text` is the table, or its first block.
    DecimalMarks(std::string_view text, const CsvLayout& layout);

    /// Nothing if the table does not tell.
    std::optional<DecimalMark> of(std::size_t column) const;
    /// Whether a lone point is a decimal point, as it is unless something speaks against it.
    bool trustsPoints(std::size_t column) const;

private:
    struct Proof {
        bool point = false;
        bool comma = false;
        bool any() const { return point || comma; }
    };
    void learn(std::size_t column, std::string_view cell);

    char m_separator;
    Proof m_file;
    std::vector<Proof> m_columns;
};

} // namespace benchlens
