#include "models/items/table_model.h"

#include "models/items/roles.h"

#include <algorithm>
#include <numeric>

namespace benchlens {

bool isCellRole(int role) {
    return role == Qt::DisplayRole || role == VerdictRole || role == BarRole || role == QuietRole || role == ShadeRole;
}

QVariant dataOf(const Cell& cell, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::ToolTipRole:
        return cell.tip.isEmpty() ? QVariant() : cell.tip;
    case VerdictRole:
        return cell.verdict ? QVariant(static_cast<int>(*cell.verdict)) : QVariant();
    case BarRole:
        return cell.bar;
    case ShadeRole:
        return cell.shade;
    case QuietRole:
        return cell.quiet;
    default:
        return {};
    }
}

QVariant dataOf(const Column& column, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return column.title;
    case Qt::ToolTipRole:
        return column.explanation.isEmpty() ? QVariant() : column.explanation;
    case Qt::TextAlignmentRole:
        return ((column.numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    case ColumnIdRole:
        return column.id;
    case HiddenByDefaultRole:
        return column.hiddenByDefault;
    case DispensableRole:
        return column.dispensable;
    default:
        return {};
    }
}

void TableModel::setTable(Table table, std::size_t pinnedRows) {
    beginResetModel();
    m_table = std::move(table);
    m_pinnedRows = pinnedRows;
    m_order.resize(m_table.rows.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    endResetModel();
}

Table TableModel::sortedTable() const {
    Table sorted = m_table;
    sorted.links.clear();
    std::ranges::transform(m_order, sorted.rows.begin(), [this](std::size_t row) { return m_table.rows[row]; });
    return sorted;
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    return role == Qt::TextAlignmentRole ? dataOf(m_table.columns[index.column()], role)
                                         : dataOf(m_table.rows[rowAt(index)][index.column()], role);
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && section >= 0 && section < columnCount()
               ? dataOf(m_table.columns[section], role)
               : QVariant();
}

void TableModel::sort(int column, Qt::SortOrder direction) {
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const std::vector<std::size_t> before = m_order;
    std::iota(m_order.begin(), m_order.end(), 0);
    if (column >= 0 && column < columnCount())
        std::stable_sort(m_order.begin(), m_order.end() - static_cast<std::ptrdiff_t>(m_pinnedRows),
                         [&](std::size_t left, std::size_t right) {
                             return sortsBefore(m_table.rows[left][column], m_table.rows[right][column], direction);
                         });
    const QModelIndexList from = persistentIndexList();
    QModelIndexList to;
    for (const QModelIndex& old : from)
        to << index(static_cast<int>(std::ranges::find(m_order, before[old.row()]) - m_order.begin()), old.column());
    changePersistentIndexList(from, to);
    emit layoutChanged({}, VerticalSortHint);
}

} // namespace benchlens
