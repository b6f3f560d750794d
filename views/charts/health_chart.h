#pragma once

#include "models/presentation/charts/health.h"
#include "models/presentation/words/case_text.h"
#include "views/charts/item_chart.h"

namespace benchlens {

/// The tests of a run and the machine's readings, in lanes that share one axis of time.
/// Items are places in `HealthPlot::spans`.
class HealthChart : public ItemChart {
    Q_OBJECT

public:
    explicit HealthChart(QWidget* parent = nullptr);

    /// The plot was made from the comparison.
    void setPlot(ComparisonPtr comparison, HealthPlot plot);
    const ComparisonPtr& comparison() const { return m_comparison; }
    const HealthPlot& plot() const { return m_plot; }
    /// Makes the case's first span current, unless one of its spans is.
    void setCurrentCase(std::optional<CaseIndex> index);

    std::size_t itemCount() const override { return m_plot.spans.size(); }
    QPointF pixelOf(std::size_t item, const Viewport& viewport) const override;

protected:
    void describe(ChartLabels& labels) override;
    void fit(Viewport& viewport) override;
    void addSeries(SeriesLayer& series, const Viewport& viewport) override;
    void paintUnder(QPainter& painter, const Viewport& viewport) override;
    void paintOver(QPainter& painter, const Viewport& viewport) override;
    std::optional<std::size_t> itemAt(QPointF pixel, const Viewport& viewport) const override;
    QString textAt(QPointF pixel, const Viewport& viewport) const override;
    QString textOf(std::size_t item) const override;

private:
    /// Too low for headings: each lane's name then stands in place of its ticks.
    bool isCompact() const;
    std::vector<Tick> laneTicks(std::size_t lane) const;
    void paintTests(QPainter& painter, const Viewport& viewport) const;

    ComparisonPtr m_comparison;
    HealthPlot m_plot;
    /// One for each track. The chart's own y counts pixels.
    std::vector<Viewport> m_lanes;
    QRectF m_testsLane;
    /// The spans in view, thinned.
    std::vector<std::pair<Verdict, std::vector<Extent>>> m_tests;
    std::vector<Extent> m_degraded;
};

} // namespace benchlens
