#pragma once

#include "models/analysis/comparison.h"
#include "views/charts/row_chart.h"

namespace benchlens {

/// The stages and steps of one case, baseline beside candidate.
class StagesChart : public RowChart {
    Q_OBJECT

public:
    explicit StagesChart(QWidget* parent = nullptr);

    /// The rows belong to the comparison. Marks the stage that lost most.
    void setStages(ComparisonPtr comparison, std::vector<const Row*> stages);
    const Row* stageAt(std::size_t row) const { return m_stages[row]; }

    std::size_t itemCount() const override { return m_stages.size(); }
    QString labelOf(std::size_t row) const override;
    Figure figureOf(std::size_t row) const override;

protected:
    void describeRows(ChartLabels& labels) override;
    void addSeries(SeriesLayer& series, const Viewport& viewport) override;
    void paintUnder(QPainter& painter, const Viewport& viewport) override;
    void paintOver(QPainter& painter, const Viewport& viewport) override;
    QString textOf(std::size_t row) const override;

private:
    ComparisonPtr m_comparison;
    std::vector<const Row*> m_stages;
};

} // namespace benchlens
