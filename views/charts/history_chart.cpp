#include "views/charts/history_chart.h"

#include "models/base/tr.h"
#include "models/presentation/charts/history_plot.h"
#include "models/presentation/words/history_text.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"

#include <QKeyEvent>

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

constexpr double clickDistance = 6;
/// The share of the plot's height that is kept free for the labels of steps.
constexpr double labelRoom = 0.1;

QColor bandColor(const QPalette& palette) {
    return withOpacity(mutedColor(palette), 0.18);
}

} // namespace

ChartAxis runAxis(const HistoryPtr& history) {
    return {.scale = {runExtent(*history)}, .ticker = runTicker(*history), .zoomable = true, .grid = false};
}

std::uint32_t runAt(const History& history, QPointF pixel, const Viewport& viewport) {
    const double last = static_cast<double>(history.runs.size()) - 1;
    return static_cast<std::uint32_t>(std::clamp(std::round(viewport.valueX(pixel)), 0.0, last));
}

HistoryChart::HistoryChart(QWidget* parent) : ChartFrame(Tr::tr("History of a series"), parent) {
    clear();
}

void HistoryChart::setSeries(HistoryPtr history, SeriesIndex series) {
    if (history != m_history) {
        m_cursor = -1;
        setZoomX({});
    }
    m_history = std::move(history);
    m_series = series;
    setMessage(valueExtent(*m_history, m_series).empty() ? Tr::tr("Nothing was measured.") : QString());
}

void HistoryChart::clear() {
    m_history = nullptr;
    setMessage(Tr::tr("Choose a series to see it here."));
}

void HistoryChart::setPickedRuns(int baseline, int candidate) {
    m_baseline = baseline;
    m_candidate = candidate;
    update();
}

void HistoryChart::describe(ChartLabels& labels) {
    using Swatch = LegendEntry::Swatch;
    labels.title = seriesTitle(*m_history, m_series);
    labels.x = runAxis(m_history);
    // A young series would be squeezed into a corner by the runs before it.
    if (const std::vector<LevelStretch>& stretches = series().levels.stretches;
        !stretches.empty() && series().failures.empty())
        labels.x.scale.extent.low = std::max(stretches.front().begin - 1.5, -0.5);
    const Extent values = valueExtent(*m_history, m_series);
    labels.y =
        valueAxis({}, series().metric.unit, AxisScale::around(values, suitsLogarithm(values)).part(0, 1 + labelRoom));
    labels.y.zoomable = false;
    labels.legend = {{Tr::tr("Level"), palette().color(QPalette::Text), Swatch::Line}};
    if (const auto bands = bandsOf(series()); !bands.empty() && !bands.front().values.empty())
        labels.legend.push_back({Tr::tr("Noise band (95% of runs)"), bandColor(palette()), Swatch::Patch});
    if (!series().levels.steps.empty())
        labels.legend.push_back({Tr::tr("Step: click to compare"), mutedColor(palette()), Swatch::DashedLine});
    if (!series().failures.empty())
        labels.legend.push_back({series().zeros.size() == series().failures.size()
                                     ? Tr::tr("zero, a broken measurement")
                                     : verdictLabel(Verdict::Failed),
                                 verdictTint(Verdict::Failed, palette()), Swatch::Patch});
}

void HistoryChart::addSeries(SeriesLayer& layer, const Viewport& viewport) {
    const std::vector<PlotPoint> line = lineOf(*m_history, m_series);
    layer.addLine(line, QPen(mutedColor(palette()), 1));
    const double pixelsPerRun = viewport.area.width() / viewport.x.extent.length();
    layer.addPoints(line, mutedColor(palette()), Marker::Circle, std::clamp(pixelsPerRun, 3.0, 7.0));
}

void HistoryChart::paintUnder(QPainter& painter, const Viewport& viewport) {
    for (const std::uint32_t run : series().failures)
        painter.fillRect(viewport.column(run - 0.5, run + 0.5), verdictTint(Verdict::Failed, palette()));
    painter.setPen(QPen(palette().color(QPalette::Text), 1.5));
    for (const LevelBand& band : bandsOf(series())) {
        const QRectF column = viewport.column(band.runs.low, band.runs.high);
        if (!band.values.empty())
            painter.fillRect(column & viewport.band(band.values.low, band.values.high), bandColor(palette()));
        const double y = viewport.pixelY(band.level);
        painter.drawLine(QLineF(column.left(), y, column.right(), y));
    }
}

void HistoryChart::paintOver(QPainter& painter, const Viewport& viewport) {
    const QRectF& area = viewport.area;
    const QFontMetricsF metrics(font());
    // The largest steps have the first claim to a label.
    std::vector<Step> steps = series().levels.steps;
    std::ranges::stable_sort(steps, std::greater(), sizeOf);
    std::vector<QRectF> labelled;
    for (const Step& step : steps) {
        if (!viewport.x.extent.contains(placeOf(step)))
            continue;
        const double x = viewport.pixelX(placeOf(step));
        const Verdict verdict = series().verdictOf(step);
        painter.setPen(QPen(verdictColor(verdict, palette()), 1.5, Qt::DashLine));
        painter.drawLine(QLineF(x, area.top() + metrics.height(), x, area.bottom()));
        const QString text = verdictSign(verdict) + u' ' + stepChangeText(series(), step, QLocale());
        const double width = metrics.horizontalAdvance(text) + 6;
        const QRectF box(std::max(area.left(), std::min(x - width / 2, area.right() - width)), area.top(), width,
                         metrics.height());
        if (std::ranges::none_of(labelled, [&](const QRectF& other) { return other.intersects(box); }))
            paintText(painter, labelled.emplace_back(box), Qt::AlignHCenter, text);
    }
    for (const int run : {m_baseline, m_candidate, hasFocus() ? m_cursor : -1})
        if (run >= 0 && run < std::ssize(m_history->runs) && viewport.x.extent.contains(run))
            paintRing(painter, pixelOf(run, viewport), palette());
}

QPointF HistoryChart::pixelOf(int run, const Viewport& viewport) const {
    const double value = m_history->valuesOf(m_series)[static_cast<std::size_t>(run)];
    return {viewport.pixelX(run), std::isnan(value) ? viewport.area.center().y() : viewport.pixelY(value)};
}

const Step* HistoryChart::stepNear(QPointF pixel, const Viewport& viewport) const {
    // A run's own point wins over the line of a step, which in a long history is right beside it.
    const auto run = static_cast<int>(runAt(*m_history, pixel, viewport));
    if (QLineF(pixel, pixelOf(run, viewport)).length() < clickDistance)
        return nullptr;
    const Step* nearest = nullptr;
    double least = clickDistance;
    for (const Step& step : series().levels.steps) {
        if (const double distance = std::abs(viewport.pixelX(placeOf(step)) - pixel.x()); distance < least) {
            least = distance;
            nearest = &step;
        }
    }
    return nearest;
}

QString HistoryChart::stepTip(const Step& step) const {
    const Symbol unit = series().metric.unit;
    return Tr::tr("%1 at %2: from %3 to %4 (%5)")
        .arg(verdictLabel(series().verdictOf(step)), commitText(*m_history, step.index),
             formatValue(step.before, unit, QLocale()), formatValue(step.after, unit, QLocale()),
             formatChange(step.change(), QLocale()));
}

QString HistoryChart::textAt(QPointF pixel, const Viewport& viewport) const {
    if (!viewport.area.contains(pixel))
        return {};
    const Step* step = stepNear(pixel, viewport);
    return step ? stepTip(*step) : pointText(*m_history, m_series, runAt(*m_history, pixel, viewport), QLocale());
}

void HistoryChart::clickAt(QPointF pixel, const Viewport& viewport) {
    if (!viewport.area.contains(pixel))
        return;
    if (const Step* step = stepNear(pixel, viewport))
        emit stepActivated(static_cast<int>(step->previous), static_cast<int>(step->index));
    else
        emit runPicked(static_cast<int>(runAt(*m_history, pixel, viewport)));
}

void HistoryChart::step(int items) {
    m_cursor = std::clamp(m_cursor + items, 0, static_cast<int>(m_history->runs.size()) - 1);
    const auto run = static_cast<std::uint32_t>(m_cursor);
    const Step* step = series().stepAt(run);
    announce(pixelOf(m_cursor, viewport()), step ? stepTip(*step) : pointText(*m_history, m_series, run, QLocale()));
    update();
}

void HistoryChart::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!m_history || m_cursor < 0 || (!enter && event->key() != Qt::Key_Space))
        return ChartFrame::keyPressEvent(event);
    if (const Step* step = series().stepAt(static_cast<std::uint32_t>(m_cursor)); step && enter)
        emit stepActivated(static_cast<int>(step->previous), m_cursor);
    else
        emit runPicked(m_cursor);
}

} // namespace benchlens
