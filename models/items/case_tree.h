#pragma once

#include "models/analysis/groups.h"
#include "models/items/view_state.h"

namespace benchlens {

/// A group of cases, or one case.
struct TreeNode {
    struct Branch {
        Group group;
        std::uint32_t degradedCases = 0;
        /// The level of the tree that divides this group.
        std::size_t nextLevel = 0;
        bool isGrown = false;
        /// Never reordered, since model indexes point into it.
        std::vector<TreeNode> children;
        /// The children as sorted.
        std::vector<TreeNode*> order;
    };

    TreeNode* parent = nullptr;
    int row = 0;
    /// Of a case.
    CaseIndex caseIndex{};
    /// Null for a case.
    std::unique_ptr<Branch> branch;

    const Group* group() const { return branch ? &branch->group : nullptr; }
};

/// What a group or a case amounts to under one metric.
struct Figures {
    double baseline = noValue;
    double candidate = noValue;
    double change = noValue;
    Symbol unit;
    Direction better = Direction::None;
    /// Absent where the metric was not measured.
    std::optional<Verdict> verdict;
};

/// Whether the machine was degraded on either side.
bool wasDegraded(const ComparedCase& compared);

/// The selected cases nested by some keys. A group's children are made only when they are first asked for.
class CaseTree {
public:
    /// Makes the top level, which is the costly part: call it on a worker thread.
    CaseTree(Shown shown, std::vector<Symbol> levels);
    Q_DISABLE_COPY_MOVE(CaseTree)

    const Shown& shown() const { return m_shown; }
    const Comparison& comparison() const { return *m_shown.selection->comparison; }
    const std::vector<Symbol>& levels() const { return m_levels; }
    TreeNode& root() { return m_root; }
    /// False for a flat list, and where the keys grouped by already tell every case apart.
    bool hasGroups() const;

    /// Returns whether the children were made just now.
    bool grow(TreeNode& node) const;

    QString labelOf(const TreeNode& node) const;
    /// What tells the node from all others, in this tree and in the next: a case's keys, or those of the groups down
    /// to a group.
    Keys keysOf(const TreeNode& node) const;
    std::span<const CaseIndex> casesOf(const TreeNode& node) const;
    /// The case's row of the shown metric; null for a group, or if it has none.
    const Row* rowOf(const TreeNode& node) const;
    Figures figuresOf(const TreeNode& node) const;
    /// The same cases in one of `Shown::otherCandidates`.
    Figures otherFiguresOf(const TreeNode& node, std::size_t candidate) const;
    double sizeGbOf(const TreeNode& node) const;
    /// For a group, how many of its cases have one.
    QString noteOf(const TreeNode& node) const;

private:
    TreeNode nodeFor(Group group, std::size_t nextLevel) const;

    Shown m_shown;
    std::vector<Symbol> m_levels;
    TreeNode m_root;
    std::unordered_map<CaseIndex, QString> m_notes;
};

} // namespace benchlens
