#include "views/charts/sweep_panel.h"

#include "models/base/tr.h"
#include "models/presentation/words/sweep_text.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <map>

namespace benchlens {
namespace {

/// More lines than this would hide the points, and more points their labels.
constexpr std::size_t mostLines = 200;
constexpr std::size_t mostLabelled = 150;
constexpr std::size_t mostPoints = 900;

QColor frontColor(const QPalette& palette) {
    return blend(palette.color(QPalette::Base), verdictFill(Verdict::Inconclusive, palette), 0.4);
}

/// Among alternatives, being worse than the first is nothing to point out.
bool isRinged(const Sweep& sweep, const Point& point) {
    return sweep.comparison->variants.size() == 2 && point.variant != VariantId{} &&
           point.row->verdict == Verdict::Regressed;
}

ChartAxis axisOf(const Metric& metric, const SweepRange& range, bool logarithmic) {
    const AxisScale scale = range.scale(logarithmic);
    return valueAxis(metric.name.text(), metric.unit, scale,
                     scale.logarithmic && range.all.low <= 0 ? QStringList{Tr::tr("positive values only")}
                                                             : QStringList());
}

/// The key's own values as they are written, while few enough are in view; else round ones. Infinity keeps its tick.
Ticker stepTicker(const SweepPlot& plot, const SweepRange& range, double infinity) {
    return [steps = plot.steps, range, infinity](const AxisScale& visible, int most) {
        std::vector<Tick> ticks;
        for (const auto& [value, written] : steps)
            if (visible.extent.contains(value) && range.all.contains(value))
                ticks.push_back({value, written.text()});
        if (ticks.empty() || std::ssize(ticks) > most)
            ticks = valueTicker()(visible, most);
        if (range.reachesInfinity && visible.extent.contains(infinity)) {
            std::erase_if(ticks, [&](const Tick& tick) { return tick.value > range.all.high; });
            ticks.push_back({infinity, steps.empty() ? QStringLiteral("∞") : steps.back().second.text()});
        }
        return ticks;
    };
}

bool isDrawable(QPointF pixel) {
    return std::isfinite(pixel.x() + pixel.y());
}

} // namespace

LineLook lookOf(const Sweep& sweep, const SweepLine& line, const QPalette& palette) {
    const Comparison& comparison = *sweep.comparison;
    const bool hasVariants = sweep.variants.size() > 1;
    if (sweep.colors.empty())
        return {variantColor(comparison, line.variant, palette), variantMarker(comparison, line.variant),
                hasVariants && line.variant == VariantId{}};
    return {seriesColor(line.color, palette),
            hasVariants ? variantMarker(comparison, line.variant) : seriesMarker(line.color),
            hasVariants && line.variant == VariantId{}};
}

std::vector<LegendEntry> sweepLegend(const Sweep& sweep, const QPalette& palette) {
    using Swatch = LegendEntry::Swatch;
    const bool hasVariants = sweep.variants.size() > 1;
    std::vector<LegendEntry> entries;
    if (hasFront(sweep))
        entries.push_back({Tr::tr("Pareto front"), frontColor(palette), Swatch::Patch});
    if (std::ranges::any_of(sweep.points, [&](const Point& point) { return isRinged(sweep, point); }))
        entries.push_back({verdictLabel(Verdict::Regressed), verdictFill(Verdict::Regressed, palette), Swatch::Ring});
    for (const VariantId variant : hasVariants ? sweep.variants : std::vector<VariantId>()) {
        const LineLook look = lookOf(sweep, {.variant = variant}, palette);
        entries.push_back({(*sweep.comparison)[variant].name.text(),
                           sweep.colors.empty() ? look.color : mutedColor(palette), Swatch::Marker, look.marker});
    }
    for (std::uint32_t color = 0; color < sweep.colors.size(); ++color) {
        const LineLook look = lookOf(sweep, {.color = color}, palette);
        entries.push_back(
            {colorName(sweep, color), look.color, hasVariants ? Swatch::Patch : Swatch::Marker, look.marker});
    }
    return entries;
}

SweepPanelView::SweepPanelView(const SweepPlot& plot, std::size_t panel, bool logX, bool logY)
    : m_plot(&plot), m_panel(panel), m_logX(logX), m_logY(logY && !plot.sweep.showsChange),
      m_infinity(plot.rangesX[panel].placeOfInfinity(logX)) {}

ChartAxis SweepPanelView::axisX() const {
    ChartAxis axis = axisOf(m_plot->sweep.x, m_plot->rangesX[m_panel], m_logX);
    if (!m_plot->sweep.isTradeOff())
        axis.ticker = stepTicker(*m_plot, m_plot->rangesX[m_panel], m_infinity);
    return axis;
}

ChartAxis SweepPanelView::axisY() const {
    const Sweep& sweep = m_plot->sweep;
    if (!sweep.showsChange)
        return axisOf(sweep.y, m_plot->rangesY[m_panel], m_logY);
    const QString reference =
        sweep.variants.size() > 1 ? sweep.comparison->variants.front().name.text() : colorName(sweep, 0);
    return {Tr::tr("change from %1").arg(reference), m_plot->rangesY[m_panel].scale(false), changeTicker(), true};
}

void SweepPanelView::place(const QRectF& cell, const QString& title, const ChartLabels& ofChart) {
    m_cell = cell;
    m_labels = {.title = title, .x = axisX(), .y = axisY(), .font = ofChart.font, .palette = ofChart.palette};
    m_labels.x.title = m_labels.y.title = QString();
    m_viewport = {m_labels.plotArea(cell.size(), m_labels.y.scale).translated(cell.topLeft()), m_labels.x.scale,
                  m_labels.y.scale};
}

QPointF SweepPanelView::pixelOf(const Point& point) const {
    return m_viewport.pixelAt(placeOf(point).x, point.y);
}

QLineF SweepPanelView::limitLine(Qt::Orientation axis, double limit) const {
    const QRectF box = axis == Qt::Horizontal ? m_viewport.column(limit, limit) : m_viewport.band(limit, limit);
    return {box.topLeft(), box.bottomRight()};
}

void SweepPanelView::paint(QPainter& painter, const Limits& limits, const QPalette& palette) const {
    if (!m_cell.isNull())
        paintCell(painter);
    paintLimit(painter, Qt::Horizontal, limits.x, palette);
    paintLimit(painter, Qt::Vertical, limits.y, palette);
    paintFront(painter, palette);
    paintLines(painter, palette);
    std::vector<const Point*> drawn = paintPoints(painter, palette);
    if (m_plot->sweep.isTradeOff())
        paintLabels(painter, std::move(drawn), palette);
}

void SweepPanelView::paintCell(QPainter& painter) const {
    Viewport local = m_viewport;
    local.area.translate(-m_cell.topLeft());
    painter.save();
    painter.translate(m_cell.topLeft());
    m_labels.paintGrid(painter, local);
    m_labels.paint(painter, m_cell.size(), local);
    painter.restore();
}

void SweepPanelView::paintLimit(QPainter& painter, Qt::Orientation axis, double limit, const QPalette& palette) const {
    if (std::isnan(limit))
        return;
    const bool onX = axis == Qt::Horizontal;
    const Metric& metric = onX ? m_plot->sweep.x : m_plot->sweep.y;
    const double worst = metric.better == Direction::Lower ? HUGE_VAL : -HUGE_VAL;
    const QRectF beyond = onX ? m_viewport.column(limit, worst).normalized() : m_viewport.band(limit, worst);
    painter.fillRect(beyond, withOpacity(mutedColor(palette), 0.1));
    const QLineF line = limitLine(axis, limit);
    painter.setPen(QPen(palette.color(QPalette::Text), 1.5, Qt::DashLine));
    painter.drawLine(line);

    const QString text = (metric.better == Direction::Lower ? QStringLiteral("≤ ") : QStringLiteral("≥ ")) +
                         formatValue(limit, metric.unit, QLocale());
    const QRectF& area = m_viewport.area;
    const QSizeF size(painter.fontMetrics().horizontalAdvance(text) + 4, painter.fontMetrics().height());
    const QPointF corner =
        onX ? QPointF(std::min(line.x1() + 4, area.right() - size.width()), area.bottom() - size.height())
            : QPointF(area.left() + 4, std::max(line.y1() - size.height(), area.top()));
    paintText(painter, {corner, size}, Qt::AlignLeft, text);
}

void SweepPanelView::paintFront(QPainter& painter, const QPalette& palette) const {
    std::vector<PlotPoint> front;
    for (const Point& point : panel().points.in(m_plot->sweep.points))
        if (point.onFront)
            front.push_back(placeOf(point));
    std::ranges::sort(front, {}, &PlotPoint::x);
    QPolygonF pixels;
    for (const PlotPoint& point : thinLine(front, m_viewport.x, static_cast<int>(m_viewport.area.width() / 8)))
        if (const QPointF pixel = m_viewport.pixelAt(point.x, point.y); isDrawable(pixel))
            pixels << pixel;
    painter.setPen(QPen(frontColor(palette), 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(pixels);
    painter.setPen(Qt::NoPen);
    painter.setBrush(frontColor(palette));
    for (const QPointF& pixel : std::as_const(pixels))
        painter.drawEllipse(pixel, 9, 9);
}

void SweepPanelView::paintLines(QPainter& painter, const QPalette& palette) const {
    const Sweep& sweep = m_plot->sweep;
    const std::span<const SweepLine> lines = sweep.linesOf(panel());
    for (std::size_t place = 0; place < lines.size() && lines.size() <= mostLines; ++place) {
        const SweepLine& line = lines[place];
        std::vector<PlotPoint> points;
        for (const Point& point : sweep.pointsOf(line))
            points.push_back(placeOf(point));
        const LineLook look = lookOf(sweep, line, palette);
        painter.setPen(
            QPen(look.color, points.size() > mostLines ? 1 : 2, look.isDashed ? Qt::DashLine : Qt::SolidLine));
        // Without lines, a link shows how a case moved from the baseline.
        if (sweep.along.empty() && sweep.variants.size() == 2 && place > 0 && lines[place - 1].series == line.series) {
            points.push_back(placeOf(sweep.points[lines[place - 1].points.first]));
            painter.setPen(QPen(withOpacity(mutedColor(palette), 0.5), 1));
        } else if (!sweep.isTradeOff()) {
            points = thinLine(points, m_viewport.x, static_cast<int>(m_viewport.area.width() / 2));
        } else if (points.size() > mostPoints) {
            continue;
        }
        QPolygonF pixels;
        for (const PlotPoint& point : points)
            if (const QPointF pixel = m_viewport.pixelAt(point.x, point.y); isDrawable(pixel))
                pixels << pixel;
        painter.drawPolyline(pixels);
    }
}

std::vector<const Point*> SweepPanelView::paintPoints(QPainter& painter, const QPalette& palette) const {
    struct Look {
        const SweepLine* line = nullptr;
        std::vector<PlotPoint> places;
        std::vector<const Point*> points;
    };
    const Sweep& sweep = m_plot->sweep;
    std::map<std::pair<std::uint32_t, VariantId>, Look> looks;
    for (const SweepLine& line : sweep.linesOf(panel())) {
        Look& look = looks.try_emplace({line.color, line.variant}, Look{&line}).first->second;
        for (const Point& point : sweep.pointsOf(line)) {
            look.places.push_back(placeOf(point));
            look.points.push_back(&point);
        }
    }
    const double size = panel().points.count > 300 ? 5 : m_cell.isNull() ? 8 : 7;
    std::vector<const Point*> drawn;
    for (const auto& entry : looks) {
        const Look& own = entry.second;
        const LineLook look = lookOf(sweep, *own.line, palette);
        for (const std::size_t place : thinScatter(own.places, m_viewport.x, m_viewport.y,
                                                   std::max<std::size_t>(mostPoints / looks.size(), 30))) {
            const Point& point = *drawn.emplace_back(own.points[place]);
            // A suspect point is hollow.
            painter.setPen(point.isSuspect ? QPen(look.color, 1.5) : QPen(Qt::NoPen));
            painter.setBrush(point.isSuspect ? palette.color(QPalette::Base) : look.color);
            paintMarker(painter, pixelOf(point), look.marker, size);
            if (isRinged(sweep, point)) {
                painter.setPen(QPen(verdictFill(Verdict::Regressed, palette), 1.5));
                painter.setBrush(Qt::NoBrush);
                painter.drawEllipse(pixelOf(point), size - 1, size - 1);
            }
        }
    }
    return drawn;
}

void SweepPanelView::paintLabels(QPainter& painter, std::vector<const Point*> points, const QPalette& palette) const {
    constexpr double longestLabel = 220;
    constexpr double clearance = 7;
    if (points.size() > mostLabelled)
        std::erase_if(points, [](const Point* point) { return !point->onFront; });
    std::ranges::stable_sort(points, {}, [](const Point* point) { return !point->onFront; });
    points.resize(std::min(points.size(), mostLabelled));
    std::vector<QRectF> taken;
    QStringList texts;
    for (const Point* point : points) {
        taken.emplace_back(pixelOf(*point) - QPointF(4, 4), QSizeF(8, 8));
        texts << pointLabel(m_plot->sweep, *point);
    }
    const QFontMetricsF metrics(painter.font());
    texts = fittedLabels(texts, painter.font(), longestLabel);
    for (std::size_t place = 0; place < points.size(); ++place) {
        const QString& text = texts[static_cast<qsizetype>(place)];
        const double width = metrics.horizontalAdvance(text) + 2;
        const double height = metrics.height() - 2;
        // The first side of the point on which the label covers nothing.
        for (const QPointF offset :
             {QPointF(clearance, 1), QPointF(-clearance - width, -height - 1), QPointF(clearance, -height - 1),
              QPointF(-clearance - width, 1), QPointF(-width / 2, -height - clearance), QPointF(-width / 2, clearance),
              QPointF(-width, -height - clearance), QPointF(-width, clearance), QPointF(0, -height - clearance),
              QPointF(0, clearance)}) {
            const QRectF box(pixelOf(*points[place]) + offset, QSizeF(width, height));
            if (!m_viewport.area.contains(box) ||
                std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            painter.setPen(points[place]->onFront ? palette.color(QPalette::Text) : mutedColor(palette));
            paintText(painter, box, Qt::AlignLeft, text);
            taken.push_back(box);
            break;
        }
    }
}

} // namespace benchlens
