#include "views/charts/chart_labels.h"
#include "models/base/tr.h"
#include "models/presentation/charts/short_labels.h"

#include <QFontMetricsF>
#include <QPolygonF>

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

constexpr double edge = 10;
constexpr double gap = 6;
constexpr double swatchWidth = 16;
constexpr int mostLegendLines = 3;

QFont titleFont(QFont font) {
    font.setBold(true);
    return font;
}

/// Where the title and each entry of the legend stand. The legend follows the title on its line if all of it fits.
struct Heading {
    QRectF title;
    std::vector<QRectF> entries;
    /// Where the legend says how many entries found no room; null if all did.
    QRectF rest;
    double bottom = edge;
};

Heading headingOf(const ChartLabels& labels, double width) {
    const QFontMetricsF metrics(labels.font);
    const double line = std::ceil(metrics.height()) + 2;
    const double room = width - 2 * edge;
    Heading heading;
    double y = gap;
    const double titleWidth = QFontMetricsF(titleFont(labels.font)).horizontalAdvance(labels.title) + 2;
    heading.title = {edge, y, std::min(room, titleWidth), line};

    std::vector<double> widths;
    double total = 0;
    for (const LegendEntry& entry : labels.legend) {
        widths.push_back(std::min(room, swatchWidth + 3 * gap + metrics.horizontalAdvance(entry.text.simplified())));
        total += widths.back();
    }
    const bool besideTitle = titleWidth + 2 * gap + total <= room;
    double x = besideTitle ? width - edge - total : edge;
    if (!besideTitle && !labels.title.isEmpty() && !widths.empty())
        y += line;
    int lines = 1;
    for (const double entryWidth : widths) {
        if (x + entryWidth > width - edge + 0.5) {
            if (++lines > mostLegendLines)
                break;
            x = edge;
            y += line;
        }
        heading.entries.emplace_back(x, y, entryWidth, line);
        x += entryWidth;
    }
    if (heading.entries.size() < widths.size()) {
        y += line;
        heading.rest = {edge, y, room, line};
    }
    if (!labels.title.isEmpty() || !widths.empty())
        heading.bottom = y + line + gap;
    return heading;
}

std::vector<Tick> verticalTicks(const ChartLabels& labels, const AxisScale& visible, double height) {
    const double spacing = 1.8 * QFontMetricsF(labels.font).height();
    return labels.y.ticker ? labels.y.ticker(visible, std::clamp(static_cast<int>(height / spacing), 3, 10))
                           : std::vector<Tick>();
}

/// As many as can be labelled without touching.
std::vector<Tick> horizontalTicks(const ChartLabels& labels, const Viewport& viewport) {
    if (!labels.x.ticker)
        return {};
    const QFontMetricsF metrics(labels.font);
    const auto touch = [&](const Tick& left, const Tick& right) {
        const double needed = (metrics.horizontalAdvance(left.label) + metrics.horizontalAdvance(right.label)) / 2;
        return viewport.pixelX(right.value) - viewport.pixelX(left.value) < needed + 2 * gap;
    };
    std::vector<Tick> ticks;
    for (int most = std::clamp(static_cast<int>(viewport.area.width() / 40), 3, 14); most >= 3; --most) {
        ticks = labels.x.ticker(viewport.x, most);
        if (std::adjacent_find(ticks.begin(), ticks.end(), touch) == ticks.end())
            return ticks;
    }
    ticks.erase(std::unique(ticks.begin(), ticks.end(), touch), ticks.end());
    return ticks;
}

void paintSwatch(QPainter& painter, QPointF centre, const LegendEntry& entry) {
    using Swatch = LegendEntry::Swatch;
    const QPointF half(swatchWidth / 2 - 1, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(entry.color);
    if (entry.swatch == Swatch::Marker) {
        paintMarker(painter, centre, entry.marker);
    } else if (entry.swatch == Swatch::Ring) {
        painter.setPen(QPen(entry.color, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, 5.5, 5.5);
    } else if (entry.swatch == Swatch::Patch) {
        painter.drawRect(QRectF(centre - half - QPointF(0, 5), centre + half + QPointF(0, 5)));
    } else {
        QPen pen(entry.color, 2, Qt::SolidLine, Qt::FlatCap);
        if (entry.swatch == Swatch::DashedLine)
            pen.setDashPattern({2, 1});
        painter.setPen(pen);
        painter.drawLine(centre - half, centre + half);
    }
}

} // namespace

QRectF ChartLabels::plotArea(QSizeF size, const AxisScale& visibleY) const {
    const QFontMetricsF metrics(font);
    const double line = std::ceil(metrics.height());
    const double top = std::round(headingOf(*this, size.width()).bottom);
    const double below = gap + (x.ticker ? line + 2 : 0) + (x.title.isEmpty() ? 0 : line + 2);
    const double height = std::max(size.height() - top - below, 1.0);

    double widest = 0;
    for (const Tick& tick : verticalTicks(*this, visibleY, height))
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    const double needed = edge + (y.title.isEmpty() ? 0 : line + gap) + std::min(widest + 1, size.width() / 3) + gap;
    const double left = std::ceil(gutters.left.value_or(needed));
    const double right = std::ceil(gutters.right.value_or(2 * edge));
    return {left, top, std::max(size.width() - left - right, 1.0), height};
}

void ChartLabels::paintGrid(QPainter& painter, const Viewport& viewport) const {
    const QRectF& area = viewport.area;
    const auto crisp = [](double pixel) { return std::floor(pixel) + 0.5; };
    painter.setPen(QPen(gridColor(palette), 1));
    if (x.grid)
        for (const Tick& tick : horizontalTicks(*this, viewport)) {
            const double at = crisp(viewport.pixelX(tick.value));
            painter.drawLine(QLineF(at, area.top(), at, area.bottom()));
        }
    if (y.grid)
        for (const Tick& tick : verticalTicks(*this, viewport.y, area.height())) {
            const double at = crisp(viewport.pixelY(tick.value));
            painter.drawLine(QLineF(area.left(), at, area.right(), at));
        }
    // Small multiples draw their own axes.
    if (!x.ticker && !y.ticker)
        return;
    painter.setPen(QPen(blend(gridColor(palette), mutedColor(palette), 0.4), 1));
    painter.drawLine(QLineF(area.left(), crisp(area.bottom()), area.right(), crisp(area.bottom())));
}

void ChartLabels::paint(QPainter& painter, QSizeF size, const Viewport& viewport) const {
    const QFontMetricsF metrics(font);
    const double line = std::ceil(metrics.height());
    const QRectF& area = viewport.area;
    const Heading heading = headingOf(*this, size.width());

    painter.setPen(palette.color(QPalette::Text));
    painter.setFont(titleFont(font));
    paintText(painter, heading.title, Qt::AlignLeft, title);
    painter.setFont(font);
    for (std::size_t index = 0; index < heading.entries.size(); ++index) {
        const QRectF& box = heading.entries[index];
        paintSwatch(painter, {box.left() + swatchWidth / 2, box.center().y()}, legend[index]);
        painter.setPen(mutedColor(palette));
        paintText(painter, box.adjusted(swatchWidth + 3, 0, 0, 0), Qt::AlignLeft, legend[index].text, Qt::ElideMiddle);
    }

    painter.setPen(mutedColor(palette));
    if (!heading.rest.isNull())
        paintText(painter, heading.rest, Qt::AlignLeft,
                  Tr::tr("Entries without room here: %1. Point at the chart for their names.")
                      .arg(legend.size() - heading.entries.size()));
    for (const Tick& tick : horizontalTicks(*this, viewport)) {
        const double width = metrics.horizontalAdvance(tick.label) + 2;
        const double left = std::max(0.0, std::min(viewport.pixelX(tick.value) - width / 2, size.width() - width));
        paintText(painter, {left, area.bottom() + 3, width, line}, Qt::AlignHCenter, tick.label);
    }
    for (const Tick& tick : verticalTicks(*this, viewport.y, area.height()))
        paintText(painter, {0, viewport.pixelY(tick.value) - line / 2, area.left() - gap, line}, Qt::AlignRight,
                  tick.label);

    // A title too long for the plot may reach under the labels beside it.
    const double titleWidth = std::min(std::max(area.width(), metrics.horizontalAdvance(x.title) + 2), area.right());
    paintText(painter, {area.right() - titleWidth, area.bottom() + 3 + (x.ticker ? line + 1 : 0), titleWidth, line},
              Qt::AlignHCenter, x.title, Qt::ElideMiddle);
    painter.save();
    painter.translate(gap, area.bottom());
    painter.rotate(-90);
    paintText(painter, {0, 0, area.height(), line}, Qt::AlignHCenter, y.title, Qt::ElideMiddle);
    painter.restore();
}

void paintText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
               Qt::TextElideMode elide) {
    // Control characters would break the line, and are not allowed in SVG.
    QString line = text;
    std::replace_if(
        line.begin(), line.end(), [](QChar c) { return c.unicode() < u' ' || c.isNonCharacter(); }, u' ');
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(painter.font()).elidedText(line, elide, box.width()));
}

QStringList fittedLabels(const QStringList& labels, const QFont& font, double width) {
    const QFontMetricsF metrics(font);
    return distinctLabels(labels,
                          [&](const QString& label) { return metrics.elidedText(label, Qt::ElideMiddle, width); });
}

void paintMarker(QPainter& painter, QPointF centre, Marker marker, double size) {
    const std::vector<QPointF> corners = markerCorners(marker, size);
    if (corners.empty())
        painter.drawEllipse(centre, size / 2, size / 2);
    else
        painter.drawPolygon(QPolygonF(QList<QPointF>(corners.begin(), corners.end())).translated(centre));
}

void paintRing(QPainter& painter, QPointF centre, const QPalette& palette) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(palette.color(QPalette::Base), 4));
    painter.drawEllipse(centre, 8, 8);
    painter.setPen(QPen(palette.color(QPalette::Text), 1.8));
    painter.drawEllipse(centre, 8, 8);
}

} // namespace benchlens
