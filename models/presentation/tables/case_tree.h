#pragma once

#include "models/analysis/pivot.h"
#include "models/presentation/subject.h"

namespace benchlens {

/// A column by its id, which outlasts a change in the set of columns.
struct SortOrder {
    QString column = QStringLiteral("verdict");
    Qt::SortOrder direction = Qt::AscendingOrder;
    bool operator==(const SortOrder&) const = default;
};

/// What the user chose for a tree.
struct TreeLayout {
    /// Absent for the keys that suit the data.
    std::optional<std::vector<Symbol>> levels;
    SortOrder order;
    /// Further metrics, each in a column.
    std::vector<Symbol> metrics;
    bool operator==(const TreeLayout&) const = default;
};

/// A group of cases, or one case, in all candidates.
struct TreeNode {
    struct Branch {
        Key key;
        /// One for each candidate and metric that it has. The first is of the subject's metric, in the candidate that
        /// did worst.
        std::vector<Group> groups;
        /// Those of all candidates, ascending.
        std::vector<CaseIndex> cases;
        /// Distinct ones, which count once however many candidates have them.
        std::uint32_t caseCount = 0;
        std::uint32_t degradedCases = 0;
        std::uint32_t notedCases = 0;
        /// Never reordered, since model indexes point into it.
        std::vector<TreeNode> children;
        /// The children as sorted.
        std::vector<TreeNode*> order;
    };

    TreeNode* parent = nullptr;
    int row = 0;
    /// Of a case: in the candidate that did worst.
    CaseIndex caseIndex{};
    /// Null for a case.
    std::unique_ptr<Branch> branch;

    const Group* group() const { return branch && parent ? &branch->groups.front() : nullptr; }
};

/// What a group or a case amounts to in one candidate and metric.
struct Figures {
    double baseline = noValue;
    double candidate = noValue;
    double change = noValue;
    Symbol unit;
    Direction better = Direction::None;
    /// Absent where the metric was not measured.
    std::optional<Verdict> verdict;
};

/// The selected cases nested by some keys. Making it is costly: do that on a worker thread.
class CaseTree {
public:
    CaseTree(Subject subject, std::vector<Symbol> levels, std::span<const Symbol> furtherMetrics = {});
    Q_DISABLE_COPY_MOVE(CaseTree)

    const Subject& subject() const { return m_subject; }
    const Comparison& comparison() const { return m_subject.comparison; }
    const std::vector<Symbol>& levels() const { return m_levels; }
    /// The subject's first.
    const std::vector<Symbol>& metrics() const { return m_metrics; }
    TreeNode& root() { return m_root; }
    /// False for a flat list, and where the keys grouped by already tell every case apart.
    bool hasGroups() const;

    QString labelOf(const TreeNode& node) const;
    /// What tells the node from all others, in this tree and in the next: a case's keys, or those of the groups down to
    /// a group.
    Keys keysOf(const TreeNode& node) const;
    bool holdsCase(const TreeNode& node, CaseIndex index) const;
    /// The case's row of the subject's metric; null for a group, or if it has none.
    const Row* rowOf(const TreeNode& node) const;
    /// Of the subject's metric, in the candidate that did worst.
    Figures figuresOf(const TreeNode& node) const;
    Figures figuresOf(const TreeNode& node, VariantId candidate, Symbol metric) const;
    double sizeGbOf(const TreeNode& node) const;
    /// For a group, how many of its cases have one.
    QString noteOf(const TreeNode& node) const;

private:
    void divide(TreeNode& node, std::size_t firstLevel) const;
    TreeNode nodeFor(std::vector<Group> groups, std::size_t nextLevel) const;
    /// Each case once, in the candidate that did worst in it.
    std::vector<CaseIndex> distinctCases(std::span<const CaseIndex> cases) const;

    Subject m_subject;
    std::vector<Symbol> m_levels;
    std::vector<Symbol> m_metrics;
    TreeNode m_root;
};

} // namespace benchlens
