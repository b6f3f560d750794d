#include "views/charts/samples_chart.h"

#include "models/base/tr.h"
#include "models/presentation/words/case_text.h"
#include "models/run/units.h"
#include "views/charts/delta_bars.h"

#include <numbers>

namespace benchlens {
namespace {

constexpr double boxReach = 0.36;

/// Spreads dots evenly over the height of their row, and the same way each time.
double jitter(std::size_t sample) {
    return 0.5 * (std::fmod(0.5 + static_cast<double>(sample) * std::numbers::phi, 1.0) - 0.5);
}

} // namespace

SamplesChart::SamplesChart(QWidget* parent) : RowChart(Tr::tr("Samples"), parent) {}

void SamplesChart::setRow(ComparisonPtr comparison, const Row* row) {
    m_comparison = std::move(comparison);
    m_row = row;
    m_runs = row ? samplesByRun(*m_comparison, *row) : std::vector<RunSamples>();
    setMessage(m_runs.empty() ? Tr::tr("Nothing was measured.") : QString());
    resetZoom();
    rowsChanged();
}

QString SamplesChart::labelOf(std::size_t row) const {
    return runName(*m_comparison, m_runs[row].variant, m_runs[row].run);
}

RowChart::Figure SamplesChart::figureOf(std::size_t row) const {
    return {valueText(m_runs[row].median), palette().color(QPalette::Text)};
}

void SamplesChart::describeRows(ChartLabels& labels) {
    if (!m_row)
        return;
    const Metric& metric = m_comparison->metricOf(*m_row);
    Extent values = withinThreshold();
    if (!values.empty())
        labels.legend.push_back(thresholdLegend(std::nullopt, palette()));
    for (const RunSamples& run : m_runs) {
        values.include(run.all.low);
        values.include(run.all.high);
    }
    labels.title = Tr::tr("Samples of %1").arg(metric.name.text());
    labels.x = valueAxis({}, metric.unit, AxisScale::around(values, suitsLogarithm(values), 0.07));
}

void SamplesChart::addSeries(SeriesLayer& series, const Viewport& viewport) {
    const Rows rows = rowsIn(viewport);
    for (std::uint32_t place = 0; m_comparison && place < m_comparison->variants.size(); ++place) {
        const VariantId variant{place};
        std::vector<PlotPoint> dots;
        for (std::size_t row = rows.first; row < rows.end; ++row)
            for (std::size_t sample = 0; m_runs[row].variant == variant && sample < m_runs[row].samples.size();
                 ++sample)
                dots.push_back({m_runs[row].samples[sample], static_cast<double>(row) + jitter(sample)});
        series.addPoints(dots, withOpacity(variantColor(*m_comparison, variant, palette()), 0.8),
                         variantMarker(*m_comparison, variant), dots.size() > 30 ? 5 : 8);
    }
}

void SamplesChart::paintUnder(QPainter& painter, const Viewport& viewport) {
    if (const Extent within = withinThreshold(); !within.empty())
        painter.fillRect(viewport.column(within.low, within.high), thresholdShade(palette()));
    const Rows rows = rowsIn(viewport);
    for (std::size_t row = rows.first; row < rows.end; ++row) {
        const RunSamples& run = m_runs[row];
        const auto y = static_cast<double>(row);
        if (run.samples.size() >= 4)
            painter.fillRect(viewport.column(run.middleHalf.low, run.middleHalf.high) &
                                 viewport.band(y - boxReach, y + boxReach),
                             withOpacity(variantColor(*m_comparison, run.variant, palette()), 0.25));
    }
}

void SamplesChart::paintOver(QPainter& painter, const Viewport& viewport) {
    const Rows rows = rowsIn(viewport);
    painter.setPen(QPen(palette().color(QPalette::Text), 1.5));
    for (std::size_t row = rows.first; row < rows.end; ++row) {
        const RunSamples& run = m_runs[row];
        const auto y = static_cast<double>(row);
        if (run.samples.size() > 1 && viewport.x.extent.contains(run.median))
            painter.drawLine(viewport.pixelAt(run.median, y - boxReach), viewport.pixelAt(run.median, y + boxReach));
    }
    RowChart::paintOver(painter, viewport);
}

QString SamplesChart::textOf(std::size_t row) const {
    const RunSamples& run = m_runs[row];
    const auto rangeText = [this](Extent range) {
        return Tr::tr("%1 to %2").arg(valueText(range.low), valueText(range.high));
    };
    std::vector<Fact> facts{{labelOf(row), toQString((*m_comparison)[run.variant].runs[run.run]->source)},
                            {Tr::tr("Samples"), QLocale().toString(static_cast<qulonglong>(run.samples.size()))},
                            {Tr::tr("Median"), valueText(run.median)}};
    if (run.samples.size() > 1)
        facts.insert(facts.end(),
                     {{Tr::tr("Middle half"), rangeText(run.middleHalf)}, {Tr::tr("Range"), rangeText(run.all)}});
    return factLines(facts);
}

QString SamplesChart::valueText(double value) const {
    return formatValue(value, m_comparison->metricOf(*m_row).unit, QLocale());
}

Extent SamplesChart::withinThreshold() const {
    if (!m_row || !m_row->paired || m_row->verdict == Verdict::Unjudged)
        return {};
    const double baseline = m_row->estimate.baseline;
    return {baseline - m_row->threshold.allowance(baseline), baseline + m_row->threshold.allowance(baseline)};
}

} // namespace benchlens
