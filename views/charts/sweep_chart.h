#pragma once

#include "models/presentation/charts/sweeps.h"
#include "views/charts/item_chart.h"

namespace benchlens {

/// A metric against a key, an attribute or another metric, on both sides. Items are the drawn lines' points.
class SweepChart : public ItemChart {
    Q_OBJECT

public:
    explicit SweepChart(QWidget* parent = nullptr);

    /// The lines belong to the plot.
    void setPlot(std::shared_ptr<const SweepPlot> plot, std::vector<const SweepLine*> lines);
    /// Values that are not positive are then left out, and the axis says so.
    void setLogarithmic(bool x, bool y);
    void setCurrentCase(std::optional<CaseIndex> index);
    CaseIndex caseOf(std::size_t item) const { return m_points[item]->row->caseIndex; }
    const SweepRange& rangeX() const { return m_rangeX; }
    const SweepRange& rangeY() const { return m_rangeY; }

    std::size_t itemCount() const override { return m_points.size(); }
    QPointF pixelOf(std::size_t item, const Viewport& viewport) const override;

protected:
    void describe(ChartLabels& labels) override;
    void addSeries(SeriesLayer& series, const Viewport& viewport) override;
    void paintUnder(QPainter& painter, const Viewport& viewport) override;
    void paintOver(QPainter& painter, const Viewport& viewport) override;
    std::optional<std::size_t> itemAt(QPointF pixel, const Viewport& viewport) const override;
    QString textOf(std::size_t item) const override;

private:
    QColor colorOf(std::size_t line, Side side) const;
    std::vector<LegendEntry> legend() const;

    std::shared_ptr<const SweepPlot> m_plot;
    std::vector<const SweepLine*> m_lines;
    std::vector<const SweepPoint*> m_points;
    SweepRange m_rangeX;
    SweepRange m_rangeY;
    bool m_logX = false;
    bool m_logY = false;
};

} // namespace benchlens
