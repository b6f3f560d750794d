#pragma once

#include "views/widgets/cell_delegate.h"

namespace benchlens {

class HistorySeriesModel;

/// Draws the row's series as a small line, with a mark at each step.
class SparklineDelegate : public CellDelegate {
public:
    SparklineDelegate(const HistorySeriesModel& model, QObject* parent) : CellDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const HistorySeriesModel& m_model;
};

} // namespace benchlens
