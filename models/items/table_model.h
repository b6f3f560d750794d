#pragma once

#include "models/presentation/tables/table.h"

#include <QAbstractTableModel>

namespace benchlens {

/// Whether `dataOf` answers this role for a cell.
bool isCellRole(int role);
/// For the roles of roles.h.
QVariant dataOf(const Cell& cell, int role);
QVariant dataOf(const Column& column, int role);

class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The last `pinnedRows` stay last when it is sorted.
    void setTable(Table table, std::size_t pinnedRows = 0);
    const Table& table() const { return m_table; }
    /// Its place in the table, which sorting does not change.
    std::size_t rowAt(const QModelIndex& index) const { return m_order[index.row()]; }
    /// With its rows as they are sorted.
    Table sortedTable() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    /// A column of -1 gives the table's own order.
    void sort(int column, Qt::SortOrder direction = Qt::AscendingOrder) override;

private:
    Table m_table;
    std::vector<std::size_t> m_order;
    std::size_t m_pinnedRows = 0;
};

} // namespace benchlens
