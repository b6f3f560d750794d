#pragma once

#include "views/charts/delta_bars.h"

namespace benchlens {

/// Each case's candidate value against its baseline. Items are places in `DeltaPlot::entries`.
class ScatterChart : public ItemChart {
    Q_OBJECT

public:
    explicit ScatterChart(QWidget* parent = nullptr);

    /// The plot was made from the deltas.
    void setPlot(DeltaPlotPtr deltas, ScatterPlot plot);

    std::size_t itemCount() const override { return m_deltas->entries.size(); }
    /// Not a number for a case that has no point.
    QPointF pixelOf(std::size_t item, const Viewport& viewport) const override;

protected:
    void describe(ChartLabels& labels) override;
    void addSeries(SeriesLayer& series, const Viewport& viewport) override;
    void paintUnder(QPainter& painter, const Viewport& viewport) override;
    void paintOver(QPainter& painter, const Viewport& viewport) override;
    QString textOf(std::size_t item) const override;

private:
    DeltaPlotPtr m_deltas = std::make_shared<const DeltaPlot>();
    ScatterPlot m_plot;
    VerdictSet m_verdicts;
};

} // namespace benchlens
