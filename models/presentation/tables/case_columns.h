#pragma once

#include "models/presentation/tables/case_tree.h"
#include "models/presentation/tables/table.h"

#include <functional>

namespace benchlens {

/// The two trees differ only in the columns that they show at first.
enum class TreeKind : std::uint8_t { Models, Tests };

struct CaseColumn {
    /// Compared in order; where the first is not a number, the row sorts last either way.
    using Rank = std::pair<double, double>;

    Column heading;
    std::function<Cell(const TreeNode&)> content;
    /// Empty for a column that sorts by its text.
    std::function<Rank(const TreeNode&)> rank;
};

/// They refer to `tree`, which must outlive them.
std::vector<CaseColumn> caseColumns(const CaseTree& tree, TreeKind kind);
/// All that is known of a row, in a few lines.
QString nodeToolTip(const CaseTree& tree, const TreeNode& node);

} // namespace benchlens
