#pragma once

#include "views/charts/item_chart.h"

class QScrollBar;

namespace benchlens {

/// A chart with a labelled row for each item. Rows never get thinner than their text: the chart scrolls instead, and
/// draws only the rows in view. Row n lies at y = n.
class RowChart : public ItemChart {
    Q_OBJECT

public:
    explicit RowChart(const QString& name, QWidget* parent = nullptr);

    /// Stands at a row's right end.
    struct Figure {
        QString text;
        QColor color;
    };
    virtual QString labelOf(std::size_t row) const = 0;
    virtual Figure figureOf(std::size_t row) const = 0;
    QPointF pixelOf(std::size_t row, const Viewport& viewport) const override;

protected:
    /// From `first` up to, but without, `end`.
    struct Rows {
        std::size_t first = 0;
        std::size_t end = 0;
    };
    Rows rowsIn(const Viewport& viewport) const;
    /// Call it when the rows have been replaced. The scroll position stays.
    void rowsChanged();

    /// Draws two slashes through a bar that goes on beyond the chart.
    void markIfCutOff(QPainter& painter, const Viewport& viewport, std::size_t row, double length) const;
    /// In lines of text. With few rows, the plot is no higher than they need.
    virtual double tallestRow() const { return 2.6; }

    /// Sets what `describe` would, but for the vertical axis and the gutters.
    virtual void describeRows(ChartLabels& labels) = 0;

    void describe(ChartLabels& labels) final;
    void fit(Viewport& viewport) override;
    void paintOver(QPainter& painter, const Viewport& viewport) override;
    std::optional<std::size_t> itemAt(QPointF pixel, const Viewport& viewport) const override;
    void reveal(std::size_t row) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QScrollBar* m_scrollBar;
};

} // namespace benchlens
