#pragma once

#include "views/charts/item_chart.h"
#include "views/charts/sweep_panel.h"

#include <memory>

class QScrollBar;

namespace benchlens {

/// A sweep: one zoomable plot, or small multiples that scroll. Items are places in `Sweep::points`.
class SweepChart : public ItemChart {
    Q_OBJECT

public:
    explicit SweepChart(QWidget* parent = nullptr);

    void setPlot(std::shared_ptr<const SweepPlot> plot);
    const Sweep& sweep() const { return m_plot->sweep; }
    /// Values that are not positive are then left out, and the axis says so.
    void setLogarithmic(bool x, bool y);
    void setLimits(Limits limits);
    /// Makes a point of the case current, unless one of them is.
    void setCurrentCase(std::optional<CaseIndex> index);
    /// Those in view.
    const std::vector<SweepPanelView>& panels();

    std::size_t itemCount() const override { return sweep().points.size(); }
    /// Not a number for a point whose panel is out of view.
    QPointF pixelOf(std::size_t item, const Viewport& viewport) const override;

signals:
    /// The user drags a limit to this amount, which `parseLimit` reads.
    void limitDragged(Qt::Orientation axis, const QString& amount);
    void limitDropped(Qt::Orientation axis);

protected:
    void describe(ChartLabels& labels) override;
    void fit(Viewport& viewport) override;
    void paintUnder(QPainter& painter, const Viewport& viewport) override;
    void paintOver(QPainter& painter, const Viewport& viewport) override;
    std::optional<std::size_t> itemAt(QPointF pixel, const Viewport& viewport) const override;
    QString textOf(std::size_t item) const override;
    void reveal(std::size_t item) override;

    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Grip {
        Qt::Orientation axis = Qt::Horizontal;
        /// A place in `m_panels`.
        std::size_t panel = 0;
    };

    bool hasMultiples() const { return sweep().panels.size() > 1; }
    /// The limit's line or, while there is none, the edge of the plot from which one is dragged in.
    QLineF gripLine(Grip grip) const;
    std::optional<Grip> gripAt(QPointF pixel);

    std::shared_ptr<const SweepPlot> m_plot = std::make_shared<const SweepPlot>();
    std::vector<SweepPanelView> m_panels;
    QScrollBar* m_scrollBar;
    int m_columns = 1;
    bool m_logX = false;
    bool m_logY = false;
    Limits m_limits;
    std::optional<Grip> m_grip;
};

} // namespace benchlens
