#pragma once

#include "models/analysis/comparison.h"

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

/// Model by modality or by test where those exist, else the two keys that vary most.
MatrixLayout defaultLayout(const Comparison& comparison);
/// `variant` and `metric` where there are several, then the keys that vary.
std::vector<Symbol> axisChoices(const Comparison& comparison);
/// No key stands on both axes. Several candidates are never pooled: unless the layout places `variant`, it joins the
/// columns.
MatrixLayout completed(MatrixLayout layout, const Comparison& comparison);

} // namespace benchlens
