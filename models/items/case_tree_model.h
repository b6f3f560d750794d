#pragma once

#include "models/presentation/tables/case_columns.h"

#include <QAbstractItemModel>

namespace benchlens {

/// A tree with its columns, sorted: all that a worker thread can prepare.
struct PreparedTree {
    std::unique_ptr<CaseTree> tree;
    std::vector<CaseColumn> columns;
    SortOrder order;
};
PreparedTree prepareTree(Subject subject, TreeKind kind, const TreeLayout& layout);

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
