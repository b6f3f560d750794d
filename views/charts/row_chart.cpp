#include "views/charts/row_chart.h"

#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

constexpr double padding = 10;
/// The gutters are sized by a sample of the rows, so that they hold still while the chart scrolls.
constexpr std::size_t rowsMeasured = 40;

} // namespace

RowChart::RowChart(const QString& name, QWidget* parent) : ItemChart(name, parent), m_scrollBar(new QScrollBar(this)) {
    m_scrollBar->setAccessibleName(name);
    m_scrollBar->hide();
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &RowChart::redraw);
}

QPointF RowChart::pixelOf(std::size_t row, const Viewport& viewport) const {
    return {viewport.area.center().x(), viewport.pixelY(static_cast<double>(row))};
}

RowChart::Rows RowChart::rowsIn(const Viewport& viewport) const {
    const auto rowAt = [this](double edge) {
        return std::min(static_cast<std::size_t>(std::max(edge + 0.501, 0.0)), itemCount());
    };
    return {rowAt(viewport.y.extent.low), rowAt(viewport.y.extent.high)};
}

void RowChart::rowsChanged() {
    itemsChanged();
    viewport();
}

void RowChart::markIfCutOff(QPainter& painter, const Viewport& viewport, std::size_t row, double length) const {
    if (!(length > std::max(viewport.x.extent.high, 0.0) || length < std::min(viewport.x.extent.low, 0.0)))
        return;
    constexpr double reach = 0.45;
    const double x = length > 0 ? viewport.area.right() - 14 : viewport.area.left() + 9;
    const auto y = static_cast<double>(row);
    painter.setPen(QPen(palette().color(QPalette::Base), 2));
    for (const double offset : {0, 5})
        painter.drawLine(QPointF(x + offset + 3, viewport.pixelY(y - reach)),
                         QPointF(x + offset - 3, viewport.pixelY(y + reach)));
}

void RowChart::describe(ChartLabels& labels) {
    describeRows(labels);
    labels.y = {.ticker = nullptr, .downward = true};

    const QFontMetricsF metrics(font());
    double label = 0;
    double figure = 0;
    const auto measure = [&](std::size_t row) {
        label = std::max(label, metrics.horizontalAdvance(labelOf(row)));
        figure = std::max(figure, metrics.horizontalAdvance(figureOf(row).text));
    };
    const std::size_t count = itemCount();
    for (std::size_t taken = 0; taken < std::min(count, rowsMeasured); ++taken) {
        measure(taken);
        measure(count - 1 - taken);
        measure(taken * count / rowsMeasured);
    }
    const double right = std::min(figure, 0.3 * width()) + 2 * padding + m_scrollBar->sizeHint().width();
    labels.gutters = {std::min(label + 2 * padding + 2, 0.62 * (width() - right)), right};
}

void RowChart::fit(Viewport& viewport) {
    const double line = QFontMetricsF(font()).height();
    const double height = viewport.area.height();
    const int count = message().isEmpty() ? static_cast<int>(itemCount()) : 0;
    const int fitting = std::max(static_cast<int>(height / (line + 5)), 1);
    const int shown = std::clamp(count, 1, fitting);
    if (count > 0)
        viewport.area.setHeight(std::min(height, std::round(shown * tallestRow() * line)));

    const QSignalBlocker blocker(m_scrollBar);
    const int barWidth = m_scrollBar->sizeHint().width();
    m_scrollBar->setRange(0, std::max(count - fitting, 0));
    m_scrollBar->setPageStep(fitting);
    m_scrollBar->setGeometry(width() - barWidth - 2, qRound(viewport.area.top()), barWidth, qRound(height));
    m_scrollBar->setVisible(count > fitting);
    viewport.y.extent = {m_scrollBar->value() - 0.5, m_scrollBar->value() - 0.5 + shown};
}

void RowChart::paintOver(QPainter& painter, const Viewport& viewport) {
    const Rows rows = rowsIn(viewport);
    const double right = width() - m_scrollBar->sizeHint().width() - padding / 2;
    QStringList names;
    for (std::size_t row = rows.first; row < rows.end; ++row)
        names << labelOf(row);
    names = fittedLabels(names, font(), viewport.area.left() - 2 * padding);
    for (std::size_t row = rows.first; row < rows.end; ++row) {
        const auto y = static_cast<double>(row);
        const QRectF band = viewport.band(y - 0.5, y + 0.5);
        if (row == current()) {
            const QColor highlight = palette().color(QPalette::Highlight);
            painter.setPen(QPen(highlight, 1));
            painter.setBrush(withOpacity(highlight, 0.14));
            painter.drawRoundedRect(QRectF(QPointF(padding / 2, band.top()), QPointF(right + 3, band.bottom())), 3, 3);
        }
        painter.setPen(palette().color(QPalette::Text));
        paintText(painter, QRectF(QPointF(padding, band.top()), QPointF(band.left() - padding, band.bottom())),
                  Qt::AlignLeft, names[static_cast<qsizetype>(row - rows.first)], Qt::ElideNone);
        const Figure figure = figureOf(row);
        painter.setPen(figure.color);
        paintText(painter, QRectF(band.topRight() + QPointF(2, 0), QPointF(right, band.bottom())), Qt::AlignRight,
                  figure.text);
    }
}

std::optional<std::size_t> RowChart::itemAt(QPointF pixel, const Viewport& viewport) const {
    const Rows rows = rowsIn(viewport);
    const double row = std::round(viewport.valueY(pixel));
    if (row < static_cast<double>(rows.first) || row >= static_cast<double>(rows.end))
        return std::nullopt;
    return static_cast<std::size_t>(row);
}

void RowChart::reveal(std::size_t row) {
    const Rows rows = rowsIn(viewport());
    const int place = static_cast<int>(row);
    const int page = m_scrollBar->pageStep();
    if (row + 1 == rows.first)
        m_scrollBar->setValue(place);
    else if (row == rows.end)
        m_scrollBar->setValue(place - page + 1);
    else if (row < rows.first || row > rows.end)
        m_scrollBar->setValue(place - page / 2);
}

void RowChart::resizeEvent(QResizeEvent*) {
    viewport();
    if (current())
        reveal(*current());
}

void RowChart::wheelEvent(QWheelEvent* event) {
    if (m_scrollBar->isHidden() || event->modifiers().testFlag(Qt::ControlModifier))
        return ItemChart::wheelEvent(event);
    m_scrollBar->event(event);
    event->accept();
}

} // namespace benchlens
