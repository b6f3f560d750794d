#include "views/charts/sweep_chart.h"

#include "models/base/tr.h"
#include "models/presentation/words/case_text.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"

#include <algorithm>

namespace benchlens {
namespace {

/// More links between the sides than this would hide the points.
constexpr std::size_t mostLinks = 400;

ChartAxis axisOf(Symbol name, Symbol unit, const SweepRange& range, bool logarithmic) {
    logarithmic = logarithmic && !range.positive.empty();
    const Extent values = logarithmic ? range.positive : range.all;
    const bool fromZero = !logarithmic && values.low >= 0 && values.low < values.high / 3;
    AxisScale scale = AxisScale::around(values, logarithmic);
    if (fromZero && values.low > 0)
        scale.extent.low = 0;
    return valueAxis(name.text(), unit, scale,
                     logarithmic && range.all.low <= 0 ? QStringList{Tr::tr("positive values only")} : QStringList());
}

/// The key's own values, as they are written, while few enough are in view.
Ticker stepTicker(std::shared_ptr<const SweepPlot> plot) {
    return [plot = std::move(plot)](const AxisScale& visible, int most) {
        std::vector<Tick> ticks;
        for (const auto& [value, written] : plot->steps) {
            if (visible.extent.contains(value))
                ticks.push_back({value, written.text()});
            if (std::ssize(ticks) > most)
                return valueTicker()(visible, most);
        }
        return ticks.empty() ? valueTicker()(visible, most) : ticks;
    };
}

bool standsOut(const SweepPoint& point) {
    return point.row->verdict == Verdict::Regressed;
}

} // namespace

SweepChart::SweepChart(QWidget* parent) : ItemChart(Tr::tr("Sweep"), parent) {}

void SweepChart::setPlot(std::shared_ptr<const SweepPlot> plot, std::vector<const SweepLine*> lines) {
    if (!m_plot || !plot || m_plot->against != plot->against || m_plot->metric != plot->metric)
        resetZoom();
    m_plot = std::move(plot);
    m_lines = std::move(lines);
    m_points.clear();
    for (const SweepLine* line : m_lines)
        for (const SweepPoint& point : line->points)
            m_points.push_back(&point);
    m_rangeX = rangeOf(m_lines, &PlotPoint::x);
    m_rangeY = rangeOf(m_lines, &PlotPoint::y);
    itemsChanged();
}

void SweepChart::setLogarithmic(bool x, bool y) {
    m_logX = x;
    m_logY = y;
    redraw();
}

void SweepChart::setCurrentCase(std::optional<CaseIndex> index) {
    const auto point = std::find_if(m_points.begin(), m_points.end(),
                                    [&](const SweepPoint* one) { return one->row->caseIndex == index; });
    setCurrent(point == m_points.end() ? std::nullopt : std::optional<std::size_t>(point - m_points.begin()));
}

QPointF SweepChart::pixelOf(std::size_t item, const Viewport& viewport) const {
    const SweepPoint& point = *m_points[item];
    const PlotPoint& at = std::isfinite(point.candidate.x + point.candidate.y) ? point.candidate : point.baseline;
    return viewport.pixelAt(at.x, at.y);
}

QColor SweepChart::colorOf(std::size_t line, Side side) const {
    if (m_lines.size() == 1)
        return sideColor(side, palette());
    return withOpacity(seriesColor(line, palette()), side == Side::Baseline ? 0.55 : 1);
}

std::vector<LegendEntry> SweepChart::legend() const {
    using Swatch = LegendEntry::Swatch;
    std::vector<LegendEntry> entries;
    const bool several = m_lines.size() > 1;
    if (m_plot->comparison->hasBaseline()) {
        for (const Side side : {Side::Baseline, Side::Candidate}) {
            const Swatch line = side == Side::Baseline ? Swatch::DashedLine : Swatch::Line;
            entries.push_back({sideName(side), several ? mutedColor(palette()) : colorOf(0, side),
                               m_plot->joined ? line : Swatch::Marker, sideMarker(side)});
        }
    }
    if (std::any_of(m_points.begin(), m_points.end(), [](const SweepPoint* point) { return standsOut(*point); }))
        entries.push_back({verdictLabel(Verdict::Regressed),
                           several ? mutedColor(palette()) : verdictFill(Verdict::Regressed, palette()), Swatch::Marker,
                           verdictMarker(Verdict::Regressed)});
    for (std::size_t line = 0; several && line < m_lines.size(); ++line)
        entries.push_back({lineName(*m_lines[line]), colorOf(line, Side::Candidate), Swatch::Patch});
    return entries;
}

void SweepChart::describe(ChartLabels& labels) {
    if (!m_plot)
        return;
    labels.title = Tr::tr("%1 against %2").arg(m_plot->metric.text(), m_plot->against.name.text());
    if (m_lines.size() == 1 && !m_lines.front()->keys.empty())
        labels.title = Tr::tr("%1: %2").arg(labels.title, lineName(*m_lines.front()));
    labels.x = axisOf(m_plot->against.name, m_plot->unitX, m_rangeX, m_logX);
    if (!m_plot->steps.empty())
        labels.x.ticker = stepTicker(m_plot);
    labels.y = axisOf(m_plot->metric, m_plot->unitY, m_rangeY, m_logY);
    labels.legend = legend();
}

void SweepChart::addSeries(SeriesLayer& series, const Viewport&) {
    const double size = m_points.size() > 300 ? 6 : 8;
    for (const Side side : {Side::Baseline, Side::Candidate}) {
        for (std::size_t line = 0; line < m_lines.size(); ++line) {
            std::vector<PlotPoint> all;
            std::vector<PlotPoint> calm;
            std::vector<PlotPoint> regressed;
            for (const SweepPoint& point : m_lines[line]->points) {
                all.push_back(point.on(side));
                (side == Side::Candidate && standsOut(point) ? regressed : calm).push_back(point.on(side));
            }
            const QColor color = colorOf(line, side);
            if (m_plot->joined)
                series.addLine(all, QPen(color, 2, side == Side::Baseline ? Qt::DashLine : Qt::SolidLine));
            series.addPoints(calm, color, sideMarker(side), side == Side::Baseline ? size - 1 : size);
            series.addPoints(regressed, m_lines.size() > 1 ? color : verdictFill(Verdict::Regressed, palette()),
                             verdictMarker(Verdict::Regressed), size + 2);
        }
    }
}

void SweepChart::paintUnder(QPainter& painter, const Viewport& viewport) {
    if (!m_plot || m_plot->joined || m_points.size() > mostLinks)
        return;
    painter.setPen(QPen(withOpacity(mutedColor(palette()), 0.5), 1));
    for (const SweepPoint* point : m_points) {
        const QLineF link(viewport.pixelAt(point->baseline.x, point->baseline.y),
                          viewport.pixelAt(point->candidate.x, point->candidate.y));
        if (std::isfinite(link.length()))
            painter.drawLine(link);
    }
}

void SweepChart::paintOver(QPainter& painter, const Viewport& viewport) {
    ringCurrent(painter, viewport);
}

std::optional<std::size_t> SweepChart::itemAt(QPointF pixel, const Viewport& viewport) const {
    return nearestItem(pixel, viewport, [&](std::size_t item) {
        const QPointF own = pixelOf(item, viewport);
        const QPointF baseline = viewport.pixelAt(m_points[item]->baseline.x, m_points[item]->baseline.y);
        return (baseline - pixel).manhattanLength() < (own - pixel).manhattanLength() ? baseline : own;
    });
}

QString SweepChart::textOf(std::size_t item) const {
    const SweepPoint& point = *m_points[item];
    const auto text = [this](const PlotPoint& at) { return formatValue(at.x, m_plot->unitX, QLocale()); };
    const QString description = rowDescription(*m_plot->comparison, *point.row, QLocale());
    if (m_plot->against.kind == Variable::Kind::Key)
        return description;
    const bool moved = m_plot->comparison->hasBaseline() && point.baseline.x != point.candidate.x;
    const Fact x{m_plot->against.name.text(),
                 moved ? text(point.baseline) + QStringLiteral(" → ") + text(point.candidate) : text(point.candidate)};
    return description + u'\n' + factLines({&x, 1});
}

} // namespace benchlens
