#pragma once

#include "views/charts/chart_labels.h"
#include "views/charts/series_layer.h"

#include <QWidget>

#include <optional>

namespace benchlens {

/// What all charts share: axes, legend, palette, zooming, tooltips, keys, and copying or saving as a picture.
///
/// A chart calls `redraw` when its data changes. Before the next paint the frame asks it to `describe` its labels and
/// to `addSeries`, and does so again after a change of size, zoom or palette. Every text is plain.
class ChartFrame : public QWidget {
    Q_OBJECT

public:
    /// `name` is the accessible name, and the title unless `describe` sets another.
    explicit ChartFrame(const QString& name, QWidget* parent = nullptr);

    /// Shown instead of the plot, unless empty.
    void setMessage(const QString& message);
    const QString& message() const { return m_message; }

    /// Both are brought up to date first.
    const Viewport& viewport();
    const ChartLabels& labels();
    /// The tooltip at a pixel; empty for none.
    QString tipAt(QPointF pixel);

    /// Shows this part of the horizontal axis, or all of it for an empty extent. Emits nothing.
    void setZoomX(Extent extent);
    void resetZoom();
    bool isZoomed() const { return !m_zoomX.empty() || !m_zoomY.empty(); }

    /// Draws the whole chart at the widget's size.
    void paintChart(QPainter& painter);

    QSize sizeHint() const override { return {480, 320}; }
    QSize minimumSizeHint() const override { return {200, 90}; }

signals:
    /// The user zoomed or panned; the extent is empty once all is in view again.
    void zoomedX(benchlens::Extent extent);
    /// The suffix is "png" or "svg".
    void saveRequested(const QString& suffix);

protected:
    /// Sets the axes, and what else is wanted, in labels that are fresh but for title, font and palette.
    virtual void describe(ChartLabels& labels) = 0;
    /// Lets a chart whose scales depend on the size of the plot set them.
    virtual void fit(Viewport& /*viewport*/) {}
    virtual void addSeries(SeriesLayer& /*series*/, const Viewport& /*viewport*/) {}
    /// Cut to the plot, below the series.
    virtual void paintUnder(QPainter& /*painter*/, const Viewport& /*viewport*/) {}
    /// Not cut, above everything. To show a new selection here, `update` is enough.
    virtual void paintOver(QPainter& /*painter*/, const Viewport& /*viewport*/) {}
    virtual QString textAt(QPointF /*pixel*/, const Viewport& /*viewport*/) const { return {}; }
    virtual void clickAt(QPointF /*pixel*/, const Viewport& /*viewport*/) {}
    /// Moves the selection by this many items. Home and End pass more than there can be.
    virtual void step(int /*items*/) {}

    void redraw();
    /// Moves a zoomed view by shares of what it shows.
    void pan(QPointF shares);
    /// For the item that the keyboard has reached: shows its tooltip, and tells screen readers.
    void announce(QPointF pixel, const QString& text);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Drag {
        QPointF from;
        QPointF to;
        bool pans = false;
        bool moved = false;
    };

    void prepare();
    bool isZoomable();
    /// Shows these shares of what is in view now.
    void zoomTo(Extent sharesX, Extent sharesY);
    void zoomAbout(QPointF shares, double factor);
    void showTip(QPointF pixel, const QString& text);
    QRectF rubberBand() const;

    ChartLabels m_labels;
    Viewport m_viewport;
    SeriesLayer m_series;
    QString m_message;
    Extent m_zoomX;
    Extent m_zoomY;
    std::optional<Drag> m_drag;
    QSize m_preparedSize;
    bool m_hasSeries = false;
};

} // namespace benchlens
