#include "views/charts/history_heat_map.h"

#include "models/base/numbers.h"
#include "models/base/tr.h"
#include "models/presentation/charts/history_plot.h"
#include "models/presentation/words/history_text.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"
#include "views/charts/history_chart.h"

#include <QFontInfo>

#include <algorithm>
#include <array>
#include <cmath>

namespace benchlens {
namespace {

constexpr double nameShare = 0.32;
constexpr int heatLevels = 16;

/// The whole numbers below `count` whose cells can be seen in `extent`.
Range visibleCells(Extent extent, std::size_t count) {
    const auto cell = [&](double value) {
        return static_cast<std::uint32_t>(std::clamp(std::round(value), 0.0, static_cast<double>(count) - 1));
    };
    return {cell(extent.low), cell(extent.high) - cell(extent.low) + 1};
}

QColor heatColor(Heat heat, const QPalette& palette) {
    const QColor base = palette.color(QPalette::Base);
    const QColor steady = blend(base, mutedColor(palette), 0.12);
    switch (heat.verdict) {
    case Verdict::Removed:
        return base;
    case Verdict::Unchanged:
        return steady;
    case Verdict::Failed:
        return palette.color(QPalette::Text);
    default:
        return blend(steady, verdictColor(heat.verdict, palette), 0.1 + 0.9 * heat.strength);
    }
}

QImage imageOf(const HeatGrid& grid, const QPalette& palette) {
    std::array<std::array<QRgb, heatLevels + 1>, allVerdicts.size()> colors{};
    for (const Verdict verdict : allVerdicts)
        for (std::size_t shade = 0; shade <= heatLevels; ++shade)
            colors[indexOf(verdict)][shade] =
                heatColor({verdict, static_cast<float>(shade) / heatLevels}, palette).rgb();
    QImage image(static_cast<int>(grid.columns), static_cast<int>(grid.rows), QImage::Format_RGB32);
    auto cell = grid.cells.begin();
    for (int row = 0; row < image.height(); ++row)
        for (int column = 0; column < image.width(); ++column, ++cell)
            image.setPixel(
                column, row,
                colors[indexOf(cell->verdict)][static_cast<std::size_t>(std::lround(cell->strength * heatLevels))]);
    return image;
}

} // namespace

HistoryHeatMap::HistoryHeatMap(QWidget* parent)
    : ChartFrame(Tr::tr("Each run against the series' first level"), parent) {
    setSeries(nullptr, {});
}

void HistoryHeatMap::setSeries(HistoryPtr history, std::vector<SeriesIndex> series) {
    m_history = std::move(history);
    m_series = std::move(series);
    m_oneMetric = !m_history || m_history->shareMetric(m_series);
    resetZoom();
    setMessage(m_series.empty() ? Tr::tr("There are no series to show.") : QString());
}

void HistoryHeatMap::setCurrentRow(int row) {
    m_currentRow = row;
    update();
}

void HistoryHeatMap::describe(ChartLabels& labels) {
    labels.x = runAxis(m_history);
    labels.y = {.scale = {{-0.5, static_cast<double>(m_series.size()) - 0.5}},
                .ticker = nullptr,
                .zoomable = true,
                .grid = false,
                .downward = true};
    labels.gutters.left = nameShare * width();
    const auto entry = [&](const QString& text, Verdict verdict) {
        labels.legend.push_back({text, heatColor({verdict, 1}, palette()), LegendEntry::Swatch::Patch});
    };
    entry(Tr::tr("Worse"), Verdict::Regressed);
    entry(Tr::tr("Better"), Verdict::Improved);
    entry(Tr::tr("Within the threshold"), Verdict::Unchanged);
    const auto any = [&](const auto& holds) {
        return std::any_of(m_series.begin(), m_series.end(),
                           [&](SeriesIndex index) { return holds((*m_history)[index]); });
    };
    if (any([](const Series& series) { return series.metric.better == Direction::None; }))
        entry(Tr::tr("Moved"), Verdict::Unjudged);
    if (any([](const Series& series) { return !series.failures.empty(); }))
        entry(verdictLabel(Verdict::Failed), Verdict::Failed);
}

void HistoryHeatMap::addSeries(SeriesLayer&, const Viewport& viewport) {
    const Range rows = visibleCells(viewport.y.extent, m_series.size());
    const Range runs = visibleCells(viewport.x.extent, m_history->runs.size());
    const QSize pixels = viewport.area.size().toSize().expandedTo({1, 1});
    m_cells = imageOf(heatGrid(*m_history, rows.in(m_series), runs, static_cast<std::size_t>(pixels.height()),
                               static_cast<std::size_t>(pixels.width())),
                      palette());
    m_cellArea = QRectF(viewport.pixelAt(runs.first - 0.5, rows.first - 0.5),
                        viewport.pixelAt(runs.first + runs.count - 0.5, rows.first + rows.count - 0.5));
}

void HistoryHeatMap::paintUnder(QPainter& painter, const Viewport&) {
    painter.drawImage(m_cellArea, m_cells);
}

void HistoryHeatMap::paintOver(QPainter& painter, const Viewport& viewport) {
    const Range rows = visibleCells(viewport.y.extent, m_series.size());
    const double lineHeight = QFontMetricsF(font()).height();
    const double rowHeight = viewport.area.height() / viewport.y.extent.length();
    const auto nameBox = [&](double y) { return QRectF(8, y - lineHeight / 2, viewport.area.left() - 14, lineHeight); };
    painter.setPen(palette().color(QPalette::Text));
    if (rowHeight >= 0.7 * lineHeight) {
        QFont fitting = font();
        fitting.setPointSizeF(QFontInfo(fitting).pointSizeF() * std::min(1.0, rowHeight / lineHeight));
        painter.setFont(fitting);
        QStringList names;
        for (std::uint32_t row = rows.first; row < rows.first + rows.count; ++row)
            names << rowTitle(row);
        names = fittedLabels(names, fitting, nameBox(0).width());
        for (std::uint32_t row = rows.first; row < rows.first + rows.count; ++row)
            if (viewport.y.extent.contains(row))
                paintText(painter, nameBox(viewport.pixelY(row)), Qt::AlignRight, names[row - rows.first],
                          Qt::ElideNone);
    } else {
        painter.setPen(mutedColor(palette()));
        painter.drawText(
            QRectF(8, viewport.area.top(), viewport.area.left() - 16, viewport.area.height()),
            Qt::AlignCenter | Qt::TextWordWrap,
            Tr::tr("%1 series, in the order of the table. Drag over some to see their names.").arg(rows.count));
    }
    if (m_currentRow >= 0 && viewport.y.extent.contains(m_currentRow)) {
        painter.setPen(palette().color(QPalette::Highlight));
        painter.drawRect(viewport.band(m_currentRow - 0.5, m_currentRow + 0.5));
    }
}

QString HistoryHeatMap::rowTitle(std::size_t row) const {
    return m_oneMetric ? toQString(m_history->labelOf(m_series[row])) : seriesTitle(*m_history, m_series[row]);
}

int HistoryHeatMap::rowAt(QPointF pixel, const Viewport& viewport) const {
    const double y = viewport.valueY(pixel);
    return static_cast<int>(visibleCells({y, y}, m_series.size()).first);
}

QString HistoryHeatMap::textAt(QPointF pixel, const Viewport& viewport) const {
    if (!viewport.area.contains(pixel))
        return {};
    const SeriesIndex index = m_series[static_cast<std::size_t>(rowAt(pixel, viewport))];
    const std::uint32_t run = runAt(*m_history, pixel, viewport);
    QStringList lines{seriesTitle(*m_history, index), pointText(*m_history, index, run, QLocale())};
    const double change = relativeChange((*m_history)[index].levels.firstLevel, m_history->valuesOf(index)[run]);
    if (std::isfinite(change))
        lines.append(Tr::tr("%1 from the first level").arg(formatChange(change, QLocale())));
    return lines.join(u'\n');
}

void HistoryHeatMap::clickAt(QPointF pixel, const Viewport& viewport) {
    if (pixel.y() < viewport.area.top() || pixel.y() > viewport.area.bottom())
        return;
    emit rowChosen(rowAt(pixel, viewport));
    if (viewport.area.contains(pixel))
        emit runPicked(static_cast<int>(runAt(*m_history, pixel, viewport)));
}

void HistoryHeatMap::step(int items) {
    const int row = std::clamp(m_currentRow + items, 0, static_cast<int>(m_series.size()) - 1);
    emit rowChosen(row);
    announce({viewport().area.left(), viewport().pixelY(row)}, rowTitle(static_cast<std::size_t>(row)));
}

} // namespace benchlens
