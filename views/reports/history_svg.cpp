#include "views/reports/history_svg.h"

#include "models/presentation/charts/history_plot.h"
#include "models/presentation/words/history_text.h"
#include "models/run/units.h"
#include "views/reports/svg.h"

#include <cmath>

namespace benchlens {
namespace {

constexpr int width = 760;
constexpr int height = 250;
constexpr QRectF plot(84, 52, width - 104, height - 84);
/// With more runs than this, their markers would hide the line.
constexpr std::size_t mostMarkers = 60;
constexpr double stepLabelWidth = 64;

void drawRunLabels(SvgCanvas& canvas, const History& history) {
    constexpr double room = plot.width() / 2 - 10;
    const double below = plot.bottom() + 16;
    canvas.text({plot.left(), below}, fittedText(history.labels.front(), room), SvgCanvas::Anchor::Start, Tone::Muted);
    canvas.text({plot.right(), below}, fittedText(history.labels.back(), room), SvgCanvas::Anchor::End, Tone::Muted);
}

void drawSteps(SvgCanvas& canvas, const Series& series, const SvgScale& x) {
    double freeFrom = 0;
    for (const Step& step : series.levels.steps) {
        const double at = x(placeOf(step));
        const Tone tone = toneOf(series.verdictOf(step));
        canvas.line({at, plot.top()}, {at, plot.bottom()}, tone, true);
        if (at >= freeFrom) {
            canvas.text({std::min(at, width - stepLabelWidth / 2), plot.top() - 10}, stepChangeText(series, step),
                        SvgCanvas::Anchor::Middle, tone);
            freeFrom = at + stepLabelWidth;
        }
    }
}

} // namespace

std::string seriesSvg(const History& history, SeriesIndex index) {
    const Series& series = history[index];
    const Extent runs = runExtent(history);
    const AxisScale values =
        AxisScale::around(valueExtent(history, index), suitsLogarithm(valueExtent(history, index)));
    const SvgScale x{runs.low, runs.high, plot.left(), plot.right()};
    const SvgScale y{values.extent.low, values.extent.high, plot.bottom(), plot.top(), values.logarithmic};

    SvgCanvas canvas(width, height, seriesTitle(history, index));
    canvas.verticalAxis(plot, y, [&](double value) { return formatValue(value, series.metric.unit); });
    drawRunLabels(canvas, history);
    for (const LevelBand& band : bandsOf(series))
        if (!band.values.empty())
            for (const double edge : {band.values.low, band.values.high})
                canvas.line({x(band.runs.low), y(edge)}, {x(band.runs.high), y(edge)}, Tone::Muted, true);
    drawSteps(canvas, series, x);

    std::vector<QPointF> points;
    for (const PlotPoint& point : thinLine(lineOf(history, index), {runs}, width / 2))
        if (std::isfinite(point.y))
            points.emplace_back(x(point.x), y(point.y));
    canvas.polyline(points);
    for (std::uint32_t run = 0; run < history.runs.size(); ++run) {
        const double value = history.valuesOf(index)[run];
        const Step* step = series.stepAt(run);
        if (series.failedAt(run))
            canvas.marker({x(run), plot.bottom()}, Tone::Bad, pointText(history, index, run));
        else if (std::isfinite(value) && (step || history.runs.size() <= mostMarkers))
            canvas.marker({x(run), y(value)}, step ? toneOf(series.verdictOf(*step)) : Tone::Plain,
                          pointText(history, index, run));
    }
    return canvas.finish();
}

} // namespace benchlens
