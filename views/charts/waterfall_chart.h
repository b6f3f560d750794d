#pragma once

#include "models/presentation/charts/waterfall.h"
#include "views/charts/row_chart.h"

namespace benchlens {

/// Why a case's total moved: each part's bar begins where the one above it ended. A click or Space unfolds a row.
class WaterfallChart : public RowChart {
    Q_OBJECT
public:
    explicit WaterfallChart(QWidget* parent = nullptr);

    /// A whole for each candidate, with that of `index` unfolded. Empty if the case has no parts.
    void setCase(ComparisonPtr comparison, std::optional<CaseIndex> index, Symbol metric);
    const WaterfallBar& barAt(std::size_t row) const { return m_bars[row]; }

    std::size_t itemCount() const override { return m_bars.size(); }
    QString labelOf(std::size_t row) const override;
    Figure figureOf(std::size_t row) const override;

protected:
    double tallestRow() const override { return 1.8; }
    void describeRows(ChartLabels& labels) override;
    void paintUnder(QPainter& painter, const Viewport& viewport) override;
    QString textOf(std::size_t row) const override;
    void clickAt(QPointF pixel, const Viewport& viewport) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void toggle(std::size_t row);
    /// Regressed for a loss and improved for a gain, if the part's own verdict does not say that it is noise.
    Verdict toneAt(std::size_t row) const;
    QColor fillAt(std::size_t row) const;

    ComparisonPtr m_comparison;
    std::vector<Breakdown> m_breakdowns;
    /// The current case's place among them.
    std::size_t m_own = 0;
    std::vector<const BreakdownEntry*> m_unfolded;
    std::vector<WaterfallBar> m_bars;
};

} // namespace benchlens
