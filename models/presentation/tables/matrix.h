#pragma once

#include "models/presentation/subject.h"
#include "models/presentation/tables/matrix_layout.h"
#include "models/presentation/tables/table.h"

namespace benchlens {

/// A pivot as a table, with totals on both margins. Its first column names the rows.
struct Matrix {
    Table table;
    /// The keys of each row, and of each column after the first.
    std::vector<Keys> rows;
    std::vector<Keys> columns;
    /// How many of the last rows are totals.
    std::size_t totalRows = 0;
    std::size_t omittedColumns = 0;
};

/// Cells are ranked among the variants or, without a baseline, within their column.
Matrix makeMatrix(const Subject& subject, MatrixLayout layout, std::size_t mostRows, std::size_t mostColumns);

} // namespace benchlens
