#pragma once

#include "models/presentation/charts/deltas.h"
#include "models/presentation/words/case_text.h"
#include "views/charts/row_chart.h"

namespace benchlens {

using DeltaPlotPtr = std::shared_ptr<const DeltaPlot>;

/// A bar for each case, with its threshold and interval. Items are places in `DeltaPlot::entries`.
class DeltaBars : public RowChart {
    Q_OBJECT

public:
    explicit DeltaBars(QWidget* parent = nullptr);

    void setPlot(DeltaPlotPtr plot, ShortNames names);

    std::size_t itemCount() const override { return m_plot->entries.size(); }
    QString labelOf(std::size_t row) const override;
    Figure figureOf(std::size_t row) const override;

protected:
    void describeRows(ChartLabels& labels) override;
    void addSeries(SeriesLayer& series, const Viewport& viewport) override;
    void paintUnder(QPainter& painter, const Viewport& viewport) override;
    void paintOver(QPainter& painter, const Viewport& viewport) override;
    QString textOf(std::size_t row) const override;

private:
    DeltaPlotPtr m_plot = std::make_shared<const DeltaPlot>();
    ShortNames m_names;
    bool m_hasIntervals = false;
    bool m_hasThresholds = false;
};

ChartAxis lengthAxis(const DeltaPlot& plot, const QString& title);
/// The colour of an entry's bar or point: its verdict's for a pair, else its variant's.
QColor entryFill(const DeltaPlot& plot, const Row& row, const QPalette& palette);
/// The shade behind what lies within the threshold.
QColor thresholdShade(const QPalette& palette);
LegendEntry thresholdLegend(std::optional<double> threshold, const QPalette& palette);

} // namespace benchlens
