#include "views/charts/health_chart.h"

#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"
#include "views/charts/gauge_look.h"

#include <algorithm>

namespace benchlens {
namespace {

constexpr double lanePadding = 8;

QColor degradedShade(const QPalette& palette) {
    return withOpacity(verdictFill(Verdict::Inconclusive, palette), isDark(palette) ? 0.2 : 0.26);
}

/// Wide enough to see, however short the span.
QRectF columnOf(Extent time, const Viewport& viewport) {
    QRectF column = viewport.column(time.low, time.high);
    column.setWidth(std::max(column.width(), 2.0));
    return column;
}

QRectF across(const QRectF& column, const QRectF& lane) {
    return {column.left(), lane.top(), column.width(), lane.height()};
}

/// Leaves out those that would touch the one below.
std::vector<Tick> ticksOf(const Gauge& gauge, const Viewport& lane, double line) {
    std::vector<Tick> ticks = gaugeTicks(gauge, lane.y, std::min(static_cast<int>(lane.area.height() / line / 1.5), 5));
    const auto touch = [&](const Tick& lower, const Tick& upper) {
        return lane.pixelY(lower.value) - lane.pixelY(upper.value) < 0.85 * line;
    };
    ticks.erase(std::unique(ticks.begin(), ticks.end(), touch), ticks.end());
    return ticks;
}

} // namespace

HealthChart::HealthChart(QWidget* parent) : ItemChart(Tr::tr("Machine health"), parent) {}

void HealthChart::setPlot(ComparisonPtr comparison, HealthPlot plot) {
    const bool sameRun = m_plot.run && plot.run && m_plot.run->source == plot.run->source;
    m_comparison = std::move(comparison);
    m_plot = std::move(plot);
    if (!sameRun)
        resetZoom();
    itemsChanged();
}

void HealthChart::setCurrentCase(std::optional<CaseIndex> index) {
    if (current() && m_plot.spans[*current()].caseIndex == index)
        return;
    const auto span = std::find_if(m_plot.spans.begin(), m_plot.spans.end(),
                                   [&](const TestSpan& one) { return index && one.caseIndex == index; });
    setCurrent(span == m_plot.spans.end() ? std::nullopt : std::optional<std::size_t>(span - m_plot.spans.begin()));
}

QPointF HealthChart::pixelOf(std::size_t item, const Viewport& viewport) const {
    const Extent& time = m_plot.spans[item].time;
    return {viewport.pixelX((time.low + time.high) / 2), m_testsLane.center().y()};
}

bool HealthChart::isCompact() const {
    return height() < (3 * std::ssize(m_plot.tracks) + 7) * fontMetrics().height();
}

std::vector<Tick> HealthChart::laneTicks(std::size_t lane) const {
    const Gauge& gauge = m_plot.tracks[lane].gauge;
    return isCompact() ? std::vector<Tick>() : ticksOf(gauge, m_lanes[lane], QFontMetricsF(font()).height());
}

void HealthChart::describe(ChartLabels& labels) {
    labels.x = {.title = m_plot.byOrder ? Tr::tr("records in the order of the file") : Tr::tr("time since the start"),
                .scale = AxisScale::around(m_plot.time, false, 0),
                .ticker =
                    m_plot.byOrder ? indexTicker([](int place) { return QLocale().toString(place); }) : elapsedTicker(),
                .zoomable = true,
                .grid = false};
    labels.y = {.ticker = nullptr, .downward = true};
    for (const Verdict verdict : {Verdict::Regressed, Verdict::Failed, Verdict::Improved})
        if (m_plot.verdicts.contains(verdict))
            labels.legend.push_back(
                {signedVerdict(verdict), verdictFill(verdict, palette()), LegendEntry::Swatch::Patch});
    if (m_plot.degradedSpans > 0)
        labels.legend.push_back({Tr::tr("degraded machine"), degradedShade(palette()), LegendEntry::Swatch::Patch});

    const QFontMetricsF metrics(font());
    double widest = metrics.horizontalAdvance(Tr::tr("Tests"));
    for (const HealthTrack& track : m_plot.tracks)
        for (const Tick& tick : gaugeTicks(track.gauge, gaugeScale(track), 5))
            widest = std::max(widest, metrics.horizontalAdvance(isCompact() ? track.gauge.title.text() : tick.label));
    labels.gutters.left = widest + 3 * lanePadding;
}

void HealthChart::fit(Viewport& viewport) {
    const QRectF& area = viewport.area;
    const double line = QFontMetricsF(font()).height();
    viewport.y.extent = {area.top(), area.bottom()};
    m_testsLane = {area.left(), area.top() + 2, area.width(), line + 6};
    const double height =
        (area.bottom() - m_testsLane.bottom()) / static_cast<double>(std::max<std::size_t>(m_plot.tracks.size(), 1));
    const double heading = isCompact() ? height / 5 : line + lanePadding;
    m_lanes.clear();
    for (const HealthTrack& track : m_plot.tracks) {
        const double top = m_testsLane.bottom() + height * static_cast<double>(m_lanes.size());
        m_lanes.push_back(
            {{area.left(), top + heading, area.width(), height - heading}, viewport.x, gaugeScale(track)});
    }
}

void HealthChart::addSeries(SeriesLayer& series, const Viewport& viewport) {
    const int columns = static_cast<int>(viewport.area.width() / 2);
    for (std::size_t place = 0; place < m_lanes.size(); ++place) {
        const HealthTrack& track = m_plot.tracks[place];
        std::vector<PlotPoint> line = thinLine(track.points, viewport.x, columns);
        for (PlotPoint& point : line)
            point.y = m_lanes[place].pixelY(point.y);
        const QColor color = gaugeColor(place, palette());
        // A fill under a line that is mostly zigzag costs much and shows nothing.
        if (std::ssize(line) <= 3 * columns)
            series.addArea(line, m_lanes[place].area.bottom(), withOpacity(color, 0.13));
        // A pen wider than a pixel is many times slower on a dense line.
        series.addLine(line, QPen(color, std::ssize(line) > columns ? 1 : 1.5));
        if (!m_plot.fromMonitor && std::ssize(line) < columns / 3)
            series.addPoints(line, color, Marker::Circle, 5);
    }
    m_tests.clear();
    for (const Verdict verdict : {Verdict::Unchanged, Verdict::Improved, Verdict::Regressed, Verdict::Failed})
        if (m_plot.verdicts.contains(verdict))
            m_tests.emplace_back(verdict, std::vector<Extent>());
    parallelFor(m_tests.size() + 1, [&](std::size_t place) {
        const bool degraded = place == m_tests.size();
        (degraded ? m_degraded : m_tests[place].second) =
            thinSpans(m_plot.spans, viewport.x.extent, columns, [&](const TestSpan& span) {
                return degraded ? span.record->health != 0 : span.verdict == m_tests[place].first;
            });
    });
}

void HealthChart::paintUnder(QPainter& painter, const Viewport& viewport) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(gridColor(palette()), 1));
    for (std::size_t place = 0; place < m_lanes.size(); ++place)
        for (const Tick& tick : laneTicks(place)) {
            const double y = m_lanes[place].pixelY(tick.value);
            painter.drawLine(QLineF(viewport.area.left(), y, viewport.area.right(), y));
        }
    for (const Extent& time : m_degraded)
        painter.fillRect(columnOf(time, viewport), degradedShade(palette()));
}

void HealthChart::paintTests(QPainter& painter, const Viewport& viewport) const {
    painter.setPen(palette().color(QPalette::Base));
    for (const auto& [verdict, times] : m_tests) {
        const QColor fill = verdictFill(verdict, palette());
        for (const Extent& time : times) {
            QRectF box = across(columnOf(time, viewport), m_testsLane);
            box.setWidth(box.width() > 3 ? box.width() - 1 : box.width());
            painter.fillRect(box,
                             verdict == Verdict::Unchanged ? blend(palette().color(QPalette::Base), fill, 0.7) : fill);
            if (verdict != Verdict::Unchanged && box.width() >= fontMetrics().horizontalAdvance(verdictSign(verdict)))
                paintText(painter, box, Qt::AlignHCenter, verdictSign(verdict), Qt::ElideNone);
        }
    }
}

void HealthChart::paintOver(QPainter& painter, const Viewport& viewport) {
    const double line = QFontMetricsF(font()).height();
    const double gutter = viewport.area.left() - lanePadding;
    paintTests(painter, viewport);
    for (const Extent& time : m_degraded)
        painter.fillRect(across(columnOf(time, viewport), {m_testsLane.bottomLeft() + QPointF(0, 1), QSizeF(0, 4)})
                             .adjusted(-1, 0, 1, 0),
                         verdictFill(Verdict::Inconclusive, palette()));
    painter.setPen(mutedColor(palette()));
    paintText(painter, {0, m_testsLane.top(), gutter, m_testsLane.height()}, Qt::AlignRight, Tr::tr("Tests"));
    for (std::size_t place = 0; place < m_lanes.size(); ++place) {
        const Viewport& lane = m_lanes[place];
        const Gauge& gauge = m_plot.tracks[place].gauge;
        painter.setPen(mutedColor(palette()));
        for (const Tick& tick : laneTicks(place))
            paintText(painter, {0, lane.pixelY(tick.value) - line / 2, gutter, line}, Qt::AlignRight, tick.label);
        painter.setPen(gaugeColor(place, palette()));
        if (isCompact())
            paintText(painter, {0, lane.area.top(), gutter, lane.area.height()}, Qt::AlignRight, gauge.title.text());
        else
            paintText(painter, {lane.area.left() + 2, lane.area.top() - line - 1, lane.area.width(), line},
                      Qt::AlignLeft, gauge.title.text());
    }
    if (!current())
        return;
    const Extent& time = m_plot.spans[*current()].time;
    if (time.high < viewport.x.extent.low || time.low > viewport.x.extent.high)
        return;
    const QColor highlight = palette().color(QPalette::Highlight);
    painter.setPen(QPen(highlight, 1.2));
    painter.setBrush(withOpacity(highlight, 0.1));
    painter.drawRect(columnOf(time, viewport));
}

std::optional<std::size_t> HealthChart::itemAt(QPointF pixel, const Viewport& viewport) const {
    constexpr double reach = 4;
    if (!viewport.area.contains(pixel))
        return std::nullopt;
    return m_plot.spanAt(viewport.valueX(pixel), reach * viewport.x.extent.length() / viewport.area.width());
}

QString HealthChart::textAt(QPointF pixel, const Viewport& viewport) const {
    if (!viewport.area.contains(pixel))
        return {};
    const auto item = itemAt(pixel, viewport);
    const double x = item && !m_plot.fromMonitor ? (m_plot.spans[*item].time.low + m_plot.spans[*item].time.high) / 2
                                                 : viewport.valueX(pixel);
    std::vector<Fact> readings;
    for (const HealthTrack& track : m_plot.tracks)
        if (const double value = track.valueNear(x); std::isfinite(value))
            readings.push_back({track.gauge.title.text(), gaugeText(track.gauge, value)});
    return ((item ? textOf(*item) + QStringLiteral("\n\n") : QString()) + factLines(readings)).trimmed();
}

QString HealthChart::textOf(std::size_t item) const {
    const TestSpan& span = m_plot.spans[item];
    std::vector<Fact> facts;
    if (const double duration = m_plot.run->timeOf(*span.record).duration; std::isfinite(duration))
        facts.push_back({Tr::tr("Duration"), formatValue(duration, secondsUnit, QLocale())});
    if (span.caseIndex && (*m_comparison)[*span.caseIndex].verdict != Verdict::Unjudged)
        facts.push_back({Tr::tr("Verdict"), signedVerdict((*m_comparison)[*span.caseIndex].verdict)});
    if (span.record->health != 0)
        facts.push_back({Tr::tr("Degraded machine"), joined(m_plot.run->flagsOf(span.record->health))});
    return toQString(m_plot.run->nameOf(span.record->caseId)) + u'\n' + factLines(facts);
}

} // namespace benchlens
