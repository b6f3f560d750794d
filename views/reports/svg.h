#pragma once

#include "models/presentation/charts/chart_axis.h"
#include "models/presentation/charts/looks.h"
#include "views/reports/document.h"

#include <QPointF>
#include <QRectF>

#include <span>
#include <variant>

namespace benchlens {

/// With an ellipsis for the middle if a chart's label would be wider than `room` pixels.
QString fittedText(const QString& text, double room);

/// What a shape is drawn in: a tone, or the colour of a variant.
using Ink = std::variant<Tone, Shades>;

/// Draws one chart, in colours that follow the reader's light or dark scheme. A `tip` shows on hovering.
class SvgCanvas {
public:
    enum class Anchor : std::uint8_t { Start, Middle, End };

    /// The title takes the top 32 pixels.
    SvgCanvas(int width, int height, const QString& title);

    void line(QPointF from, QPointF to, Tone tone = Tone::Muted, bool dashed = false);
    void polyline(std::span<const QPointF> points, Tone tone = Tone::Plain);
    void bar(QRectF rectangle, Ink ink, const QString& tip = {});

    void marker(QPointF centre, Ink ink, const QString& tip = {}, Marker marker = Marker::Circle);
    /// Centred vertically on `at`.
    void text(QPointF at, const QString& text, Anchor anchor = Anchor::Start, Tone tone = Tone::Plain);

    /// Grid lines across `plot`, labelled below it or on its left.
    void horizontalAxis(const Viewport& plot, const Ticker& ticker);
    void verticalAxis(const Viewport& plot, const Ticker& ticker);

    std::string finish() const { return m_text + "</svg>\n"; }

private:
    /// Adds the rule for a colour when it is first used.
    std::string classOf(Ink ink);
    void shape(std::string_view element, const std::string& attributes, std::string_view style,
               const QString& tip = {});

    std::string m_text;
    std::vector<Shades> m_shades;
};

} // namespace benchlens
