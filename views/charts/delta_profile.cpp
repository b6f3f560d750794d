#include "views/charts/delta_profile.h"

#include "models/base/tr.h"

#include <map>

namespace benchlens {

DeltaProfile::DeltaProfile(QWidget* parent) : ItemChart(Tr::tr("All cases in order"), parent) {}

void DeltaProfile::setPlot(DeltaPlotPtr plot) {
    m_plot = std::move(plot);
    itemsChanged();
}

QPointF DeltaProfile::pixelOf(std::size_t item, const Viewport& viewport) const {
    const double length = m_plot->entries[item].length;
    return viewport.pixelAt(static_cast<double>(item + 1), viewport.y.extent.clamp(std::isnan(length) ? 0 : length));
}

void DeltaProfile::describe(ChartLabels& labels) {
    if (m_plot->entries.empty())
        return;
    const bool single = !m_plot->comparison->hasBaseline();
    const QString count = QLocale().toString(static_cast<qulonglong>(m_plot->barCount));
    if (m_plot->barCount > 1)
        labels.title =
            (single ? Tr::tr("All %1 values, largest first") : Tr::tr("All %1 changes, worst first")).arg(count);
    labels.x = {.scale = {{0.5, static_cast<double>(std::max<std::size_t>(m_plot->endOfBars, 1)) + 0.5}},
                .ticker = indexTicker([](int place) { return QLocale().toString(place); }),
                .zoomable = true,
                .grid = false};
    labels.y = lengthAxis(*m_plot, {});
    labels.y.zoomable = false;
}

void DeltaProfile::addSeries(SeriesLayer& series, const Viewport& viewport) {
    // One outline a colour, which runs along zero past the others' cases.
    std::map<QRgb, std::vector<PlotPoint>> outlines;
    const int columns = static_cast<int>(viewport.area.width() / 2);
    for (const ProfileColumn& column : profileColumns(*m_plot, viewport.x.extent, columns)) {
        const double length = viewport.y.extent.clamp(column.entry.length);
        std::vector<PlotPoint>& outline = outlines[entryFill(*m_plot, *column.entry.row, palette()).rgb()];
        const double gap = viewport.area.width() / viewport.x.extent.length() > 5 ? 0.1 : 0;
        const Extent x{column.places.low + gap, column.places.high - gap};
        if (!outline.empty() && outline.back().x >= x.low)
            outline.pop_back();
        else
            outline.push_back({x.low, 0});
        outline.insert(outline.end(), {{x.low, length}, {x.high, length}, {x.high, 0}});
    }
    for (const auto& [fill, outline] : outlines)
        series.addOutline(outline, QColor::fromRgb(fill));
}

void DeltaProfile::paintUnder(QPainter& painter, const Viewport& viewport) {
    if (m_plot->threshold)
        painter.fillRect(viewport.band(-*m_plot->threshold, *m_plot->threshold), thresholdShade(palette()));
}

void DeltaProfile::paintOver(QPainter& painter, const Viewport& viewport) {
    ringCurrent(painter, viewport);
}

std::optional<std::size_t> DeltaProfile::itemAt(QPointF pixel, const Viewport& viewport) const {
    const double place = std::round(viewport.valueX(pixel));
    if (!viewport.area.contains(pixel) || place < 1 || place > static_cast<double>(itemCount()))
        return std::nullopt;
    return static_cast<std::size_t>(place) - 1;
}

QString DeltaProfile::textOf(std::size_t item) const {
    return rowDescription(*m_plot->comparison, *m_plot->entries[item].row, QLocale());
}

} // namespace benchlens
