#pragma once

#include "views/charts/chart_frame.h"

namespace benchlens {

/// A chart of numbered items, one of which can be picked with the mouse or the keys.
class ItemChart : public ChartFrame {
    Q_OBJECT

public:
    using ChartFrame::ChartFrame;

    virtual std::size_t itemCount() const = 0;
    virtual QPointF pixelOf(std::size_t item, const Viewport& viewport) const = 0;

    std::optional<std::size_t> current() const { return m_current; }
    /// Marks the item and brings it into view. Emits nothing.
    void setCurrent(std::optional<std::size_t> item);

signals:
    void picked(std::size_t item);

protected:
    /// Unless overridden, the item nearest to the pixel, if any is close.
    virtual std::optional<std::size_t> itemAt(QPointF pixel, const Viewport& viewport) const;
    virtual QString textOf(std::size_t item) const = 0;
    /// Unless overridden, moves a zoomed view to the item.
    virtual void reveal(std::size_t item);

    /// The item whose `place` is nearest to the pixel, if any is close.
    std::optional<std::size_t> nearestItem(QPointF pixel, const Viewport& viewport,
                                           const std::function<QPointF(std::size_t)>& place) const;
    /// Call it when the items have been replaced.
    void itemsChanged();
    /// Rings the current item, if it is in view.
    void ringCurrent(QPainter& painter, const Viewport& viewport) const;

    QString textAt(QPointF pixel, const Viewport& viewport) const override;
    void clickAt(QPointF pixel, const Viewport& viewport) override;
    void step(int items) override;

private:
    std::optional<std::size_t> m_current;
};

/// Empty unless there are several candidates, which then give the colours.
std::vector<LegendEntry> candidateLegend(const Comparison& comparison, const QPalette& palette);
/// For each verdict in the set, its colour and its word; with its marker, unless `swatch` says otherwise.
std::vector<LegendEntry> verdictLegend(VerdictSet verdicts, const QPalette& palette,
                                       LegendEntry::Swatch swatch = LegendEntry::Swatch::Marker);

} // namespace benchlens
