#pragma once

#include "models/analysis/history/events.h"

#include <QAbstractTableModel>

namespace benchlens {

using HistorySelectionPtr = std::shared_ptr<const HistorySelection>;

/// Series of a history, worst first until sorted otherwise.
class HistorySeriesModel : public QAbstractTableModel {
public:
    enum Field { Name, MetricName, Trend, Latest, Change, Noise, StepCount, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// `history` may be null if there are no series.
    void setSeries(HistoryPtr history, std::vector<SeriesIndex> series);
    const HistoryPtr& history() const { return m_history; }
    /// In the order of the rows.
    const std::vector<SeriesIndex>& series() const { return m_series; }
    SeriesIndex seriesAt(int row) const { return m_series[static_cast<std::size_t>(row)]; }
    /// Invalid if the series is not listed.
    QModelIndex indexOfSeries(SeriesIndex series) const;
    /// The first row with a step or drift, else the first row.
    QModelIndex firstChanged() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    QString text(SeriesIndex index, int column) const;
    void applyOrder();

    HistoryPtr m_history;
    std::vector<SeriesIndex> m_series;
    int m_sortColumn = Change;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace benchlens
