#include "views/charts/stages_chart.h"

#include "models/base/tr.h"
#include "models/presentation/charts/case_plots.h"
#include "models/presentation/words/case_text.h"
#include "models/run/units.h"

#include <algorithm>

namespace benchlens {

StagesChart::StagesChart(QWidget* parent) : RowChart(Tr::tr("Stages"), parent) {}

void StagesChart::setStages(ComparisonPtr comparison, std::vector<const Row*> stages) {
    m_comparison = std::move(comparison);
    m_stages = std::move(stages);
    resetZoom();
    rowsChanged();
    if (const Row* worst = stageThatLostMost(m_stages))
        setCurrent(std::find(m_stages.begin(), m_stages.end(), worst) - m_stages.begin());
}

QString StagesChart::labelOf(std::size_t row) const {
    return stageName(m_comparison->metricOf(*m_stages[row]).name);
}

RowChart::Figure StagesChart::figureOf(std::size_t row) const {
    const Row& stage = *m_stages[row];
    if (!m_comparison->hasBaseline())
        return {formatValue(stage.estimate.candidate, m_comparison->metricOf(stage).unit, QLocale()),
                palette().color(QPalette::Text)};
    return {changeFigure(stage, QLocale()), verdictColor(stage.verdict, palette())};
}

void StagesChart::describeRows(ChartLabels& labels) {
    if (m_stages.empty())
        return;
    const Metric& first = m_comparison->metricOf(*m_stages.front());
    labels.title = Tr::tr("Stages of %1").arg(first.partOf.text());
    labels.x = valueAxis({}, first.unit, stageScale(m_stages));
    if (m_comparison->hasBaseline())
        for (const Side side : {Side::Baseline, Side::Candidate})
            labels.legend.push_back({sideName(side), sideColor(side, palette()), LegendEntry::Swatch::Patch});
}

void StagesChart::addSeries(SeriesLayer& series, const Viewport& viewport) {
    const Rows rows = rowsIn(viewport);
    const auto add = [&](Side side, double Estimate::*value) {
        std::vector<Bar> bars;
        for (std::size_t row = rows.first; row < rows.end; ++row)
            bars.push_back({m_stages[row]->estimate.*value, sideColor(side, palette())});
        series.addBars(bars, static_cast<double>(rows.first), 0.7);
    };
    add(Side::Candidate, &Estimate::candidate);
    add(Side::Baseline, &Estimate::baseline);
}

void StagesChart::paintUnder(QPainter& painter, const Viewport& viewport) {
    const Rows rows = rowsIn(viewport);
    for (std::size_t row = rows.first | 1; row < rows.end; row += 2)
        painter.fillRect(viewport.band(static_cast<double>(row) - 0.5, static_cast<double>(row) + 0.5),
                         withOpacity(gridColor(palette()), 0.6));
}

void StagesChart::paintOver(QPainter& painter, const Viewport& viewport) {
    const Rows rows = rowsIn(viewport);
    for (std::size_t row = rows.first; row < rows.end; ++row)
        markIfCutOff(painter, viewport, row,
                     std::fmax(m_stages[row]->estimate.baseline, m_stages[row]->estimate.candidate));
    RowChart::paintOver(painter, viewport);
}

QString StagesChart::textOf(std::size_t row) const {
    return rowDescription(*m_comparison, *m_stages[row], QLocale());
}

} // namespace benchlens
