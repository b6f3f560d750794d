#pragma once

#include "models/analysis/history/history.h"
#include "views/charts/chart_frame.h"

namespace benchlens {

/// The horizontal axis of the history's charts, with a place for each run.
ChartAxis runAxis(const HistoryPtr& history);
/// The run nearest to a pixel.
std::uint32_t runAt(const History& history, QPointF pixel, const Viewport& viewport);

/// One series over all runs, with its levels, noise band and steps.
class HistoryChart : public ChartFrame {
    Q_OBJECT

public:
    explicit HistoryChart(QWidget* parent = nullptr);

    void setSeries(HistoryPtr history, SeriesIndex series);
    void clear();
    /// Rings the two runs that are chosen for comparing.
    void setPickedRuns(int baseline, int candidate);

signals:
    void runPicked(int run);
    /// The runs on either side of a step that was clicked.
    void stepActivated(int previous, int run);

protected:
    void describe(ChartLabels& labels) override;
    void addSeries(SeriesLayer& layer, const Viewport& viewport) override;
    void paintUnder(QPainter& painter, const Viewport& viewport) override;
    void paintOver(QPainter& painter, const Viewport& viewport) override;
    QString textAt(QPointF pixel, const Viewport& viewport) const override;
    void clickAt(QPointF pixel, const Viewport& viewport) override;
    void step(int items) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Series& series() const { return (*m_history)[m_series]; }
    const Step* stepNear(QPointF pixel, const Viewport& viewport) const;
    QPointF pixelOf(int run, const Viewport& viewport) const;
    QString stepTip(const Step& step) const;

    HistoryPtr m_history;
    SeriesIndex m_series{};
    int m_baseline = -1;
    int m_candidate = -1;
    /// The run that the keyboard has reached.
    int m_cursor = -1;
};

} // namespace benchlens
