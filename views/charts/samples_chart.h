#pragma once

#include "models/presentation/charts/case_plots.h"
#include "views/charts/row_chart.h"

namespace benchlens {

/// The samples of one row, run by run: a dot for each, with their median and middle half.
class SamplesChart : public RowChart {
    Q_OBJECT

public:
    explicit SamplesChart(QWidget* parent = nullptr);

    /// `row` belongs to the comparison, or is null.
    void setRow(ComparisonPtr comparison, const Row* row);

    std::size_t itemCount() const override { return m_runs.size(); }
    QString labelOf(std::size_t row) const override;
    Figure figureOf(std::size_t row) const override;

protected:
    double tallestRow() const override { return 5; }
    void describeRows(ChartLabels& labels) override;
    void addSeries(SeriesLayer& series, const Viewport& viewport) override;
    void paintUnder(QPainter& painter, const Viewport& viewport) override;
    void paintOver(QPainter& painter, const Viewport& viewport) override;
    QString textOf(std::size_t row) const override;

private:
    QString valueText(double value) const;
    /// The values that count as unchanged; empty if the row is not judged.
    Extent withinThreshold() const;

    ComparisonPtr m_comparison;
    const Row* m_row = nullptr;
    std::vector<RunSamples> m_runs;
};

} // namespace benchlens
