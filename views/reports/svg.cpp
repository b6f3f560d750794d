#include "views/reports/svg.h"

#include "models/base/lists.h"
#include "models/base/numbers.h"
#include "views/reports/escape.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

// Scoped to the class "chart", since the rules of an inline SVG apply to the whole page.
constexpr const char* styleSheet = R"(<style>
.chart { font: 12px system-ui, sans-serif; color: #1f2328; }
.chart .back { color: #fff; } .chart .grid { color: #e3e7eb; } .chart .faint { color: #6e7781; }
.chart .worse { color: #d55e00; } .chart .doubt { color: #b58500; } .chart .better { color: #0072b2; }
.chart .title { font-size: 14px; font-weight: 600; }
@media (prefers-color-scheme: dark) {
  .chart { color: #e6e9ed; }
  .chart .back { color: #16191d; } .chart .grid { color: #2c3239; } .chart .faint { color: #9aa4af; }
  .chart .worse { color: #ff8f52; } .chart .doubt { color: #e6bd4a; } .chart .better { color: #5fb8f0; }
}
</style>
)";

constexpr double fontSize = 12;
constexpr double pixelsPerTick = 55;

std::string_view styleOf(Tone tone) {
    constexpr std::string_view styles[] = {"ink", "worse", "doubt", "better", "faint"};
    return styles[static_cast<std::size_t>(tone)];
}

std::string pixels(double value) {
    return numberText(std::round(value * 10) / 10);
}

std::string attribute(const char* name, double value) {
    return std::string(" ") + name + "=\"" + pixels(value) + '"';
}

std::string pointsAttribute(std::span<const QPointF> points) {
    std::string list;
    for (const QPointF& point : points)
        list += (list.empty() ? "" : " ") + pixels(point.x()) + ',' + pixels(point.y());
    return " points=\"" + list + '"';
}

std::string strokeBetween(QPointF from, QPointF to) {
    const QPointF ends[] = {from, to};
    return pointsAttribute(ends) + " stroke=\"currentColor\"";
}

/// In ems. The reader's font is unknown, so these are the widths of a broad one, DejaVu Sans, rounded up.
double likelyWidth(QStringView text) {
    double width = 0;
    for (const QChar c : text)
        width += QStringView(u" fijlrtI.,:;/()[]-'!|").contains(c)           ? 0.42
                 : c.unicode() > 0x24F || QStringView(u"mwMW@%").contains(c) ? 1
                 : c.isLower() || c.isDigit() || c == u'_'                   ? 0.64
                                                                             : 0.82;
    return width;
}

} // namespace

QString fittedText(const QString& text, double room) {

    const QString shown = printable(text);
    auto length = static_cast<qsizetype>(room / 4);
    while (length > 1 && fontSize * likelyWidth(elided(shown, length)) > room)
        --length;
    return elided(shown, std::max<qsizetype>(length, 1));
}

SvgCanvas::SvgCanvas(int width, int height, const QString& title) {
    const std::string size = attribute("width", width) + attribute("height", height);
    m_text = R"(<svg xmlns="http://www.w3.org/2000/svg" class="chart" role="img" aria-label=")" + escapeXml(title) +
             '"' + size + " viewBox=\"0 0 " + pixels(width) + ' ' + pixels(height) + "\">\n" + styleSheet;
    shape("rect", size + " fill=\"currentColor\"", "back");
    constexpr double titleScale = 1.3;
    m_text += R"(<text class="title" x="8" y="20" fill="currentColor">)" +
              escapeXml(fittedText(title, (width - 16) / titleScale)) + "</text>\n";
}

void SvgCanvas::line(QPointF from, QPointF to, Tone tone, bool dashed) {
    shape("polyline", strokeBetween(from, to) + (dashed ? " stroke-dasharray=\"4 3\"" : ""), styleOf(tone));
}

void SvgCanvas::polyline(std::span<const QPointF> points, Tone tone) {
    shape("polyline", pointsAttribute(points) + R"( fill="none" stroke="currentColor" stroke-width="1.5")",
          styleOf(tone));
}

void SvgCanvas::bar(QRectF rectangle, Ink ink, const QString& tip) {
    const QRectF box = rectangle.normalized();
    shape("rect",
          attribute("x", box.x()) + attribute("y", box.y()) + attribute("width", std::max(box.width(), 1.0)) +
              attribute("height", std::max(box.height(), 1.0)) + " fill=\"currentColor\"",
          classOf(ink), tip);
}

void SvgCanvas::marker(QPointF centre, Ink ink, const QString& tip, Marker marker) {
    const std::string paint = R"( fill="currentColor" fill-opacity=".8")";
    std::vector<QPointF> corners = markerCorners(marker, 7);
    for (QPointF& corner : corners)
        corner += centre;
    if (corners.empty())
        shape("circle", attribute("cx", centre.x()) + attribute("cy", centre.y()) + " r=\"3\"" + paint, classOf(ink),
              tip);
    else
        shape("polygon", pointsAttribute(corners) + paint, classOf(ink), tip);
}

void SvgCanvas::text(QPointF at, const QString& text, Anchor anchor, Tone tone) {
    constexpr const char* anchors[] = {"start", "middle", "end"};
    m_text += "<text class=\"" + std::string(styleOf(tone)) + '"' + attribute("x", at.x()) +
              attribute("y", at.y() + 4) + " text-anchor=\"" + anchors[static_cast<std::size_t>(anchor)] +
              R"(" fill="currentColor">)" + escapeXml(text) + "</text>\n";
}

void SvgCanvas::horizontalAxis(const Viewport& plot, const Ticker& ticker) {
    double freeFrom = 0;
    for (const Tick& tick : ticker(plot.x, static_cast<int>(plot.area.width() / pixelsPerTick))) {
        const double x = plot.pixelX(tick.value);
        const QString label = fittedText(tick.label, 3 * pixelsPerTick);
        const double half = fontSize * likelyWidth(label) / 2;
        if (x - half < freeFrom)
            continue;
        freeFrom = x + half;
        shape("polyline", strokeBetween({x, plot.area.top()}, {x, plot.area.bottom()}), "grid");
        text({x, plot.area.bottom() + 12}, label, Anchor::Middle, Tone::Muted);
    }
}

void SvgCanvas::verticalAxis(const Viewport& plot, const Ticker& ticker) {
    for (const Tick& tick : ticker(plot.y, std::max(static_cast<int>(plot.area.height() / pixelsPerTick), 5))) {
        const double y = plot.pixelY(tick.value);
        shape("polyline", strokeBetween({plot.area.left(), y}, {plot.area.right(), y}), "grid");
        text({plot.area.left() - 6, y}, tick.label, Anchor::End, Tone::Muted);
    }
}

std::string SvgCanvas::classOf(Ink ink) {
    if (const Tone* tone = std::get_if<Tone>(&ink))
        return std::string(styleOf(*tone));
    const Shades both = std::get<Shades>(ink);
    const QString name = QString::asprintf("c%06x", both.onLight);
    if (!holds(m_shades, both)) {
        m_shades.push_back(both);
        m_text += QStringLiteral("<style>.chart .%1 { color: #%2; } @media (prefers-color-scheme: dark) { .chart .%1 { "
                                 "color: #%3; } }</style>\n")
                      .arg(name, name.mid(1), QString::asprintf("%06x", both.onDark))
                      .toStdString();
    }
    return name.toStdString();
}

void SvgCanvas::shape(std::string_view element, const std::string& attributes, std::string_view style,
                      const QString& tip) {
    m_text.append("<").append(element).append(" class=\"").append(style).append("\"").append(attributes);
    if (tip.isEmpty())
        m_text += "/>\n";
    else
        m_text.append("><title>").append(escapeXml(tip)).append("</title></").append(element).append(">\n");
}

} // namespace benchlens
