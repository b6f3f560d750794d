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
constexpr QRectF plot(84, 52, width - 134, height - 84);
/// With more runs than this, their markers would hide the line.
constexpr std::size_t mostMarkers = 60;
constexpr double stepLabelWidth = 64;

void drawSteps(SvgCanvas& canvas, const Series& series, const Viewport& viewport) {
    double freeFrom = 0;
    for (const Step& step : series.levels.steps) {
        const double at = viewport.pixelX(placeOf(step));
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
    const Extent values = valueExtent(history, index);
    const Viewport viewport{plot, {runExtent(history)}, AxisScale::around(values, suitsLogarithm(values))};
    const ChartAxis axis = valueAxis(seriesTitle(history, index), series.metric.unit, viewport.y, {}, QLocale::c());
    SvgCanvas canvas(width, height, axis.title);
    canvas.verticalAxis(viewport, axis.ticker);
    canvas.horizontalAxis(viewport, runTicker(history));
    for (const LevelBand& band : bandsOf(series))
        if (!band.values.empty())
            for (const double edge : {band.values.low, band.values.high})
                canvas.line(viewport.pixelWithin(band.runs.low, edge), viewport.pixelWithin(band.runs.high, edge),
                            Tone::Muted, true);
    drawSteps(canvas, series, viewport);

    std::vector<QPointF> points;
    for (const PlotPoint& point : thinLine(lineOf(history, index), viewport.x, width / 2))
        if (std::isfinite(point.y))
            points.push_back(viewport.pixelWithin(point.x, point.y));
    canvas.polyline(points);
    for (std::uint32_t run = 0; run < history.runs.size(); ++run) {
        const double value = history.valuesOf(index)[run];
        const Step* step = series.stepAt(run);
        const Verdict verdict = series.failedAt(run) ? Verdict::Failed
                                : step               ? series.verdictOf(*step)
                                                     : Verdict::Unchanged;
        if (verdict != Verdict::Unchanged || (std::isfinite(value) && history.runs.size() <= mostMarkers))
            canvas.marker(viewport.pixelWithin(run, std::fmax(value, -HUGE_VAL)),
                          verdict == Verdict::Unchanged ? Tone::Plain : toneOf(verdict), pointText(history, index, run),
                          verdictMarker(verdict));
    }
    return canvas.finish();
}

} // namespace benchlens
