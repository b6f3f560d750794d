#include "views/charts/chart_frame.h"

#include "models/base/tr.h"
#include "views/charts/chart_export.h"
#include "views/charts/plain_text.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QKeyEvent>
#include <QMenu>
#include <QPaintEngine>
#include <QToolTip>

#include <cmath>
#include <utility>

namespace benchlens {
namespace {

constexpr double zoomFactor = 0.7;
constexpr int pageOfItems = 20;
constexpr int allItems = 1'000'000'000;

/// The extent of some shares of `visible`, pushed back inside the axis. Empty if that is all of it.
Extent zoomed(const ChartAxis& axis, const AxisScale& visible, Extent shares) {
    const double low = axis.scale.shareOf(visible.valueAt(shares.low));
    const double length = std::max(axis.scale.shareOf(visible.valueAt(shares.high)) - low, 1e-7);
    if (!axis.zoomable || !(length < 0.999))
        return {};
    const double from = std::clamp(low, 0.0, 1 - length);
    return axis.scale.part(from, from + length).extent;
}

/// A zoom outlives the data that it was made on, but only while it still lies on the axis.
AxisScale visiblePart(const ChartAxis& axis, Extent& zoom) {
    if (!zoom.empty())
        zoom = {axis.scale.extent.clamp(zoom.low), axis.scale.extent.clamp(zoom.high)};
    if (!(zoom.length() > 0))
        zoom = {};
    return zoom.empty() ? axis.scale : AxisScale{zoom, axis.scale.logarithmic};
}

} // namespace

ChartFrame::ChartFrame(const QString& name, QWidget* parent) : QWidget(parent) {
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    addExportActions(*this);
}

void ChartFrame::setMessage(const QString& message) {
    m_message = message;
    setAccessibleDescription(message);
    redraw();
}

const Viewport& ChartFrame::viewport() {
    prepare();
    return m_viewport;
}

const ChartLabels& ChartFrame::labels() {
    prepare();
    return m_labels;
}

QString ChartFrame::tipAt(QPointF pixel) {
    return m_message.isEmpty() ? textAt(pixel, viewport()) : QString();
}

void ChartFrame::setZoomX(Extent extent) {
    m_zoomX = extent;
    redraw();
}

void ChartFrame::resetZoom() {
    m_zoomY = {};
    setZoomX({});
    emit zoomedX({});
}

void ChartFrame::redraw() {
    m_preparedSize = {};
    update();
}

void ChartFrame::prepare() {
    if (m_preparedSize == size())
        return;
    m_preparedSize = size();
    m_hasSeries = false;
    m_labels = {.title = accessibleName(), .font = font(), .palette = palette()};
    if (m_message.isEmpty())
        describe(m_labels);
    else
        m_labels.x.ticker = m_labels.y.ticker = nullptr;
    m_viewport.x = visiblePart(m_labels.x, m_zoomX);
    m_viewport.y = visiblePart(m_labels.y, m_zoomY);
    m_viewport.downward = m_labels.y.downward;
    m_viewport.area = m_labels.plotArea(size(), m_viewport.y);
    fit(m_viewport);
}

void ChartFrame::paintChart(QPainter& painter) {
    prepare();
    const auto layer = [&](const auto& paint) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(font());
        paint();
        painter.restore();
    };
    painter.fillRect(rect(), palette().color(QPalette::Base));
    const auto paintLabels = [&] { m_labels.paint(painter, size(), m_viewport); };
    if (!m_message.isEmpty()) {
        layer([&] {
            painter.setPen(mutedColor(palette()));
            painter.drawText(m_viewport.area, Qt::AlignCenter | Qt::TextWordWrap, m_message);
        });
        return layer(paintLabels);
    }
    if (!std::exchange(m_hasSeries, true)) {
        m_series.reset(m_viewport);
        addSeries(m_series, m_viewport);
    }
    layer([&] { m_labels.paintGrid(painter, m_viewport); });
    layer([&] {
        painter.setClipRect(m_viewport.area);
        paintUnder(painter, m_viewport);
    });
    layer([&] { m_series.paint(painter); });
    // Qt writes no clipping into SVG, so what a zoomed chart spills there is covered up.
    if (painter.paintEngine()->type() == QPaintEngine::SVG)
        for (const QRect& outside : QRegion(rect()) - m_viewport.area.toAlignedRect().adjusted(-1, -1, 1, 1))
            painter.fillRect(outside, palette().color(QPalette::Base));
    layer(paintLabels);
    layer([&] { paintOver(painter, m_viewport); });
}

void ChartFrame::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintChart(painter);
    const QColor highlight = palette().color(QPalette::Highlight);
    if (m_drag && m_drag->moved && !m_drag->pans)
        painter.fillRect(rubberBand(), withOpacity(highlight, 0.25));
    if (isZoomed()) {
        painter.setPen(mutedColor(palette()));
        painter.drawText(m_viewport.area.adjusted(0, 2, -4, 0), Qt::AlignRight | Qt::AlignTop,
                         Tr::tr("Double-click to show all"));
    }
    painter.setPen(hasFocus() ? highlight : gridColor(palette()));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

bool ChartFrame::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::PaletteChange || type == QEvent::FontChange || type == QEvent::LocaleChange)
        redraw();
    // The window's own Copy would otherwise take the key.
    if (type == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy)) {
        event->accept();
        return true;
    }
    return type == QEvent::ToolTip || QWidget::event(event);
}

void ChartFrame::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        return copyChart(*this);
    if (!m_message.isEmpty() || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return QWidget::keyPressEvent(event);
    const auto arrow = [&](int items, QPointF shares) {
        event->modifiers().testFlag(Qt::ShiftModifier) ? pan(shares) : step(items);
    };
    switch (event->key()) {
    case Qt::Key_Left:
        return arrow(-1, {-0.2, 0});
    case Qt::Key_Right:
        return arrow(1, {0.2, 0});
    case Qt::Key_Up:
        return arrow(-1, {0, viewport().downward ? -0.2 : 0.2});
    case Qt::Key_Down:
        return arrow(1, {0, viewport().downward ? 0.2 : -0.2});
    case Qt::Key_PageUp:
        return step(-pageOfItems);
    case Qt::Key_PageDown:
        return step(pageOfItems);
    case Qt::Key_Home:
        return step(-allItems);
    case Qt::Key_End:
        return step(allItems);
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomAbout({0.5, 0.5}, zoomFactor);
    case Qt::Key_Minus:
        return zoomAbout({0.5, 0.5}, 1 / zoomFactor);
    case Qt::Key_0:
        return resetZoom();
    default:
        QWidget::keyPressEvent(event);
    }
}

void ChartFrame::wheelEvent(QWheelEvent* event) {
    if (!isZoomable())
        return event->ignore();
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (std::abs(notches.x()) > std::abs(notches.y()))
        pan({-0.1 * notches.x(), 0});
    else
        zoomAbout(viewport().sharesAt(event->position()), std::pow(zoomFactor, notches.y()));
}

void ChartFrame::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton || !m_message.isEmpty())
        return;
    const bool pans = event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier);
    m_drag = Drag{event->position(), event->position(), pans};
}

void ChartFrame::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    if (!m_drag)
        return showTip(at, tipAt(at));
    m_drag->moved |= isZoomable() && (at - m_drag->from).manhattanLength() >= QApplication::startDragDistance();
    if (m_drag->pans)
        pan(viewport().sharesAt(m_drag->to) - viewport().sharesAt(at));
    m_drag->to = at;
    update();
}

void ChartFrame::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_drag)
        return;
    const QRectF band = rubberBand();
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    update();
    if (!drag.moved && event->button() == Qt::LeftButton && m_message.isEmpty()) {
        clickAt(event->position(), viewport());
    } else if (drag.moved && !drag.pans && band.width() > 2 && band.height() > 2) {
        const QPointF from = viewport().sharesAt(band.topLeft());
        const QPointF to = viewport().sharesAt(band.bottomRight());
        zoomTo({from.x(), to.x()}, {std::min(from.y(), to.y()), std::max(from.y(), to.y())});
    }
}

void ChartFrame::mouseDoubleClickEvent(QMouseEvent*) {
    if (isZoomed())
        resetZoom();
}

void ChartFrame::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    if (isZoomable()) {
        menu->addSeparator();
        menu->addAction(Tr::tr("Zoom In"), Qt::Key_Plus, this, [this] { zoomAbout({0.5, 0.5}, zoomFactor); });
        menu->addAction(Tr::tr("Show All"), Qt::Key_0, this, &ChartFrame::resetZoom)->setEnabled(isZoomed());
    }
    menu->popup(event->globalPos());
}

bool ChartFrame::isZoomable() {
    return labels().x.zoomable || labels().y.zoomable;
}

void ChartFrame::zoomTo(Extent sharesX, Extent sharesY) {
    prepare();
    m_zoomY = zoomed(m_labels.y, m_viewport.y, sharesY);
    setZoomX(zoomed(m_labels.x, m_viewport.x, sharesX));
    emit zoomedX(m_zoomX);
}

void ChartFrame::zoomAbout(QPointF shares, double factor) {
    const auto about = [factor](double centre) {
        return Extent{centre * (1 - factor), centre + (1 - centre) * factor};
    };
    zoomTo(about(shares.x()), about(shares.y()));
}

void ChartFrame::pan(QPointF shares) {
    zoomTo({shares.x(), 1 + shares.x()}, {shares.y(), 1 + shares.y()});
}

QRectF ChartFrame::rubberBand() const {
    QRectF band = QRectF(m_drag->from, m_drag->to).normalized();
    const QRectF& area = m_viewport.area;
    if (!m_labels.x.zoomable)
        band = {area.left(), band.top(), area.width(), band.height()};
    if (!m_labels.y.zoomable)
        band = {band.left(), area.top(), band.width(), area.height()};
    return band & area;
}

void ChartFrame::announce(QPointF pixel, const QString& text) {
    setAccessibleDescription(text);
    if (QRectF(rect()).contains(pixel))
        showTip(pixel, text);
}

void ChartFrame::showTip(QPointF pixel, const QString& text) {
    if (text.isEmpty())
        return QToolTip::hideText();
    QToolTip::showText(mapToGlobal(pixel.toPoint()), plainToolTip(text), this);
}

} // namespace benchlens
