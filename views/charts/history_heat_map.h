#pragma once

#include "models/analysis/history/history.h"
#include "views/charts/chart_frame.h"

namespace benchlens {

/// Series by runs, each cell coloured by how far it lies from its series' first level.
class HistoryHeatMap : public ChartFrame {
    Q_OBJECT

public:
    explicit HistoryHeatMap(QWidget* parent = nullptr);

    /// From top to bottom. `history` may be null if there are no series.
    void setSeries(HistoryPtr history, std::vector<SeriesIndex> series);
    /// -1 for none.
    void setCurrentRow(int row);

signals:
    void rowChosen(int row);
    void runPicked(int run);

protected:
    void describe(ChartLabels& labels) override;
    void addSeries(SeriesLayer& layer, const Viewport& viewport) override;
    void paintUnder(QPainter& painter, const Viewport& viewport) override;
    void paintOver(QPainter& painter, const Viewport& viewport) override;
    QString textAt(QPointF pixel, const Viewport& viewport) const override;
    void clickAt(QPointF pixel, const Viewport& viewport) override;
    void step(int items) override;

private:
    int rowAt(QPointF pixel, const Viewport& viewport) const;
    QString rowTitle(std::size_t row) const;

    HistoryPtr m_history;
    std::vector<SeriesIndex> m_series;
    int m_currentRow = -1;
    bool m_oneMetric = true;
    /// The cells in view, a pixel each, and where they go.
    QImage m_cells;
    QRectF m_cellArea;
};

} // namespace benchlens
