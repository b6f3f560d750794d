#include "views/charts/item_chart.h"
#include "models/presentation/words/verdict_text.h"

#include <algorithm>

namespace benchlens {
namespace {

bool isInView(QPointF pixel, const Viewport& viewport) {
    return std::isfinite(pixel.x() + pixel.y()) && viewport.area.adjusted(-1, -1, 1, 1).contains(pixel);
}

} // namespace

void ItemChart::setCurrent(std::optional<std::size_t> item) {
    if (item == m_current)
        return;
    m_current = item;
    if (item)
        reveal(*item);
    update();
}

std::optional<std::size_t> ItemChart::itemAt(QPointF pixel, const Viewport& viewport) const {
    return nearestItem(pixel, viewport, [&](std::size_t item) { return pixelOf(item, viewport); });
}

std::optional<std::size_t> ItemChart::nearestItem(QPointF pixel, const Viewport& viewport,
                                                  const std::function<QPointF(std::size_t)>& place) const {
    constexpr double reach = 12;
    std::optional<std::size_t> nearest;
    double least = reach * reach;
    for (std::size_t item = 0, count = itemCount(); item < count; ++item) {
        const QPointF at = place(item);
        if (const double square = QPointF::dotProduct(at - pixel, at - pixel);
            square < least && isInView(at, viewport)) {
            nearest = item;
            least = square;
        }
    }
    return nearest;
}

void ItemChart::reveal(std::size_t item) {
    if (!isZoomed())
        return;
    const QPointF pixel = pixelOf(item, viewport());
    if (std::isfinite(pixel.x() + pixel.y()) && !isInView(pixel, viewport()))
        pan(viewport().sharesAt(pixel) - QPointF(0.5, 0.5));
}

void ItemChart::itemsChanged() {
    m_current.reset();
    redraw();
}

void ItemChart::ringCurrent(QPainter& painter, const Viewport& viewport) const {
    if (m_current && isInView(pixelOf(*m_current, viewport), viewport))
        paintRing(painter, pixelOf(*m_current, viewport), palette());
}

QString ItemChart::textAt(QPointF pixel, const Viewport& viewport) const {
    const auto item = itemAt(pixel, viewport);
    return item ? textOf(*item) : QString();
}

void ItemChart::clickAt(QPointF pixel, const Viewport& viewport) {
    if (const auto item = itemAt(pixel, viewport)) {
        m_current = item;
        update();
        emit picked(*item);
    }
}

void ItemChart::step(int items) {
    if (itemCount() == 0)
        return;
    const qint64 from = m_current ? static_cast<qint64>(*m_current) : -1;
    const auto item =
        static_cast<std::size_t>(std::clamp<qint64>(from + items, 0, static_cast<qint64>(itemCount()) - 1));
    setCurrent(item);
    announce(pixelOf(item, viewport()), textOf(item));
    emit picked(item);
}

std::vector<LegendEntry> candidateLegend(const Comparison& comparison, const QPalette& palette) {
    std::vector<LegendEntry> legend;
    if (comparison.hasSeveralCandidates())
        for (const VariantId candidate : comparison.candidates())
            legend.push_back({comparison[candidate].name.text(), variantColor(comparison, candidate, palette),
                              LegendEntry::Swatch::Marker, variantMarker(comparison, candidate)});
    return legend;
}

std::vector<LegendEntry> verdictLegend(VerdictSet verdicts, const QPalette& palette, LegendEntry::Swatch swatch) {
    std::vector<LegendEntry> legend;
    for (const Verdict verdict : allVerdicts)
        if (verdicts.contains(verdict))
            legend.push_back({verdictLabel(verdict), verdictFill(verdict, palette), swatch, verdictMarker(verdict)});
    return legend;
}

} // namespace benchlens
