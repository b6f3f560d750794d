#pragma once

#include "models/items/case_columns.h"

#include <QAbstractItemModel>

namespace benchlens {

/// A column by its id, which outlasts a change in the set of columns.
struct SortOrder {
    QString column = QStringLiteral("verdict");
    Qt::SortOrder direction = Qt::AscendingOrder;
    bool operator==(const SortOrder&) const = default;
};

/// A tree with its columns, sorted: all that a worker thread can prepare.
struct PreparedTree {
    std::unique_ptr<CaseTree> tree;
    std::vector<CaseColumn> columns;
    SortOrder order;
};
PreparedTree prepareTree(Shown shown, std::vector<Symbol> levels, TreeKind kind, const SortOrder& order = {});

/// The keys that a tree is grouped by until the user chooses others.
std::vector<Symbol> defaultLevels(const Comparison& comparison, TreeKind kind);
/// The chosen keys that this comparison has; the default ones if it has none of them.
std::vector<Symbol> levelsFor(const Comparison& comparison, TreeKind kind,
                              const std::optional<std::vector<Symbol>>& chosen);

class CaseTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    /// An empty `PreparedTree` clears the model.
    void setTree(PreparedTree prepared);
    /// Null while the model is empty.
    const CaseTree* tree() const { return m_prepared.tree.get(); }
    const SortOrder& sortOrder() const { return m_prepared.order; }
    /// -1 if there is none.
    int columnOf(const QString& id) const;

    /// Absent for a group.
    std::optional<CaseIndex> caseAt(const QModelIndex& index) const;
    QModelIndex indexOfCase(CaseIndex index) const;
    /// See `CaseTree::keysOf`.
    Keys keysAt(const QModelIndex& index) const;
    QModelIndex indexOfKeys(KeySpan keys) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    bool hasChildren(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    void sort(int column, Qt::SortOrder direction = Qt::AscendingOrder) override;

private:
    TreeNode& nodeAt(const QModelIndex& index) const;
    std::span<TreeNode* const> childrenOf(const QModelIndex& parent) const;

    PreparedTree m_prepared;
};

} // namespace benchlens
