#pragma once

#include "views/charts/delta_bars.h"

namespace benchlens {

/// All the sorted bars at once, without names: the shape of the whole suite, and a way to any part of it.
/// Items are places in `DeltaPlot::entries`; item n lies at x = n + 1.
class DeltaProfile : public ItemChart {
    Q_OBJECT

public:
    explicit DeltaProfile(QWidget* parent = nullptr);

    void setPlot(DeltaPlotPtr plot);

    std::size_t itemCount() const override { return m_plot->entries.size(); }
    QPointF pixelOf(std::size_t item, const Viewport& viewport) const override;

protected:
    void describe(ChartLabels& labels) override;
    void addSeries(SeriesLayer& series, const Viewport& viewport) override;
    void paintUnder(QPainter& painter, const Viewport& viewport) override;
    void paintOver(QPainter& painter, const Viewport& viewport) override;
    std::optional<std::size_t> itemAt(QPointF pixel, const Viewport& viewport) const override;
    QString textOf(std::size_t item) const override;

private:
    DeltaPlotPtr m_plot = std::make_shared<const DeltaPlot>();
};

} // namespace benchlens
