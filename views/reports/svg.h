#pragma once

#include "views/reports/document.h"

#include <QPointF>
#include <QRectF>

#include <functional>
#include <span>

namespace benchlens {

/// With an ellipsis for the middle if a chart's label would be wider than `room` pixels.
QString fittedText(const QString& text, double room);

/// Maps values to pixels. `low` and `high` must be finite, and positive if it is logarithmic.
struct SvgScale {
    double low = 0;
    double high = 1;
    double lowPixel = 0;
    double highPixel = 1;
    bool logarithmic = false;
    /// Ticks are round as multiples of this.
    double tickUnit = 1;

    /// A value beyond either end is drawn at that end.
    double operator()(double value) const;
    /// A few round values within the range.
    std::vector<double> ticks() const;
};

/// Draws one chart, in colours that follow the reader's light or dark scheme. A `tip` shows on hovering.
class SvgCanvas {
public:
    enum class Anchor : std::uint8_t { Start, Middle, End };
    using TickLabel = std::function<QString(double)>;

    /// The title takes the top 32 pixels.
    SvgCanvas(int width, int height, const QString& title);

    void line(QPointF from, QPointF to, Tone tone = Tone::Muted, bool dashed = false);
    void polyline(std::span<const QPointF> points, Tone tone = Tone::Plain);
    void bar(QRectF rectangle, Tone tone, const QString& tip = {});
    /// Each tone has its own shape, so that colour never works alone.
    void marker(QPointF centre, Tone tone, const QString& tip = {});
    /// Centred vertically on `at`.
    void text(QPointF at, const QString& text, Anchor anchor = Anchor::Start, Tone tone = Tone::Plain);

    /// Grid lines across `plot`, labelled below it or on its left.
    void horizontalAxis(const QRectF& plot, const SvgScale& scale, const TickLabel& label);
    void verticalAxis(const QRectF& plot, const SvgScale& scale, const TickLabel& label);

    std::string finish() const { return m_text + "</svg>\n"; }

private:
    void shape(std::string_view element, const std::string& attributes, std::string_view style,
               const QString& tip = {});

    std::string m_text;
};

} // namespace benchlens
