#pragma once

#include "models/presentation/subject.h"
#include "models/presentation/tables/table.h"

namespace benchlens {

/// What the cells of a matrix show. Without a baseline, a change is shown as the value.
enum class CellFigure : std::uint8_t { Change, Value, Rank, ValueAndChange };

struct MatrixLayout {
    /// Keys, attributes, `variant` or `metric`.
    std::vector<Symbol> rows;
    std::vector<Symbol> columns;
    CellFigure figure = CellFigure::Change;

    bool operator==(const MatrixLayout&) const = default;
};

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

/// Several candidates are never pooled: unless the layout places `variant`, it joins the columns. Cells are ranked
/// among the variants or, without a baseline, within their column.
Matrix makeMatrix(const Subject& subject, MatrixLayout layout, std::size_t mostRows, std::size_t mostColumns);

/// Model by modality or by test where those exist, else the two keys that vary most.
MatrixLayout defaultLayout(const Comparison& comparison);
/// `variant` and `metric` where there are several, then the keys that vary.
std::vector<Symbol> axisChoices(const Comparison& comparison);

} // namespace benchlens
