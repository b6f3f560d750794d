#include "views/charts/sweep_chart.h"

#include "models/base/tr.h"
#include "models/presentation/words/sweep_text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QSignalBlocker>
#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

constexpr QSizeF smallestPanel(290, 150);
/// In pixels: how near the mouse must be to a limit or a point, and how finely a limit is dragged.
constexpr double gripReach = 6;
constexpr double pointReach = 12;
constexpr double dragPrecision = 8;

bool holdsItem(const SweepPanel& panel, std::size_t item) {
    return item >= panel.points.first && item < panel.points.first + panel.points.count;
}

} // namespace

SweepChart::SweepChart(QWidget* parent) : ItemChart(Tr::tr("Sweep"), parent), m_scrollBar(new QScrollBar(this)) {
    m_scrollBar->setAccessibleName(Tr::tr("Panels"));
    m_scrollBar->hide();
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &SweepChart::redraw);
}

void SweepChart::setPlot(std::shared_ptr<const SweepPlot> plot) {
    const Sweep& next = plot->sweep;
    if (next.against != sweep().against || next.y.name != sweep().y.name || next.showsChange != sweep().showsChange ||
        next.panelKeys != sweep().panelKeys || next.panels.size() > 1)
        resetZoom();
    m_panels.clear();
    m_grip.reset();
    m_plot = std::move(plot);
    itemsChanged();
}

void SweepChart::setLogarithmic(bool x, bool y) {
    m_logX = x;
    m_logY = y;
    redraw();
}

void SweepChart::setLimits(Limits limits) {
    m_limits = limits;
    update();
}

void SweepChart::setCurrentCase(std::optional<CaseIndex> index) {
    const std::vector<Point>& points = sweep().points;
    if (current() && points[*current()].row->caseIndex == index)
        return;
    // The candidate's point follows the baseline's.
    const auto found = std::find_if(points.rbegin(), index ? points.rend() : points.rbegin(),
                                    [&](const Point& point) { return point.row->caseIndex == index; });
    setCurrent(!index || found == points.rend() ? std::nullopt : std::optional<std::size_t>(points.rend() - found - 1));
}

const std::vector<SweepPanelView>& SweepChart::panels() {
    viewport();
    return m_panels;
}

QPointF SweepChart::pixelOf(std::size_t item, const Viewport&) const {
    for (const SweepPanelView& view : m_panels)
        if (holdsItem(view.panel(), item))
            return view.pixelOf(sweep().points[item]);
    return {noValue, noValue};
}

void SweepChart::describe(ChartLabels& labels) {
    if (sweep().panels.empty())
        return;
    labels.title = sweepTitle(sweep());
    if (sweep().isTradeOff() && !sweep().along.empty())
        labels.title = Tr::tr("%1, along %2").arg(labels.title, sweep().along.text());
    labels.legend = sweepLegend(sweep(), palette());
    const SweepPanelView first(*m_plot, 0, m_logX, m_logY);
    labels.x = first.axisX();
    labels.y = first.axisY();
    if (hasMultiples()) {
        labels.x = {.title = labels.x.title, .ticker = nullptr};
        labels.y = {.title = labels.y.title, .ticker = nullptr};
        labels.gutters.left = fontMetrics().height() + 8;
    }
}

void SweepChart::fit(Viewport& viewport) {
    m_panels.clear();
    const int count = message().isEmpty() ? static_cast<int>(sweep().panels.size()) : 0;
    const QRectF& area = viewport.area;
    const int mostColumns = std::max(static_cast<int>(area.width() / smallestPanel.width()), 1);
    const int mostRows = std::max(static_cast<int>(area.height() / smallestPanel.height()), 1);
    const int rows = std::max((count + mostColumns - 1) / mostColumns, 1);
    const int rowsInView = std::min(rows, mostRows);
    m_columns = std::max((count + rows - 1) / rows, 1);

    const QSignalBlocker blocker(m_scrollBar);
    const int barWidth = m_scrollBar->sizeHint().width();
    m_scrollBar->setRange(0, rows - rowsInView);
    m_scrollBar->setPageStep(rowsInView);
    m_scrollBar->setGeometry(width() - barWidth - 2, qRound(area.top()), barWidth, qRound(area.height()));
    m_scrollBar->setVisible(rows > rowsInView);

    const int first = m_scrollBar->value() * m_columns;
    QStringList titles;
    for (int panel = first; panel < std::min(count, first + rowsInView * m_columns); ++panel) {
        m_panels.emplace_back(*m_plot, panel, m_logX, m_logY);
        titles << panelName(sweep(), m_panels.back().panel());
    }
    if (count == 1)
        return m_panels.front().place(viewport);
    const QSizeF cell(area.width() / m_columns, area.height() / rowsInView);
    QFont bold = font();
    bold.setBold(true);
    titles = fittedLabels(titles, bold, cell.width() - 24);
    for (int place = 0; place < titles.size(); ++place) {
        const int row = place / m_columns;
        const QPointF corner(area.left() + cell.width() * (place % m_columns), area.top() + cell.height() * row);
        m_panels[place].place({corner, cell}, titles[place], {.font = font(), .palette = palette()});
    }
}

void SweepChart::paintUnder(QPainter& painter, const Viewport&) {
    for (const SweepPanelView& view : m_panels)
        view.paint(painter, m_limits, palette());
}

void SweepChart::paintOver(QPainter& painter, const Viewport& viewport) {
    ringCurrent(painter, viewport);
    if (m_panels.empty() || m_panels.size() == sweep().panels.size())
        return;
    const QLocale locale;
    const qlonglong first = m_scrollBar->value() * qlonglong{m_columns};
    painter.setPen(mutedColor(palette()));
    paintText(painter, QRectF(viewport.area.bottomLeft(), QPointF(viewport.area.right(), height())), Qt::AlignRight,
              Tr::tr("Panels %1 to %2 of %3")
                  .arg(locale.toString(first + 1), locale.toString(first + std::ssize(m_panels)),
                       locale.toString(qulonglong{sweep().panels.size()})));
}

std::optional<std::size_t> SweepChart::itemAt(QPointF pixel, const Viewport&) const {
    std::optional<std::size_t> nearest;
    double least = pointReach * pointReach;
    for (const SweepPanelView& view : m_panels) {
        const Range items = view.viewport().area.contains(pixel) ? view.panel().points : Range();
        for (std::size_t item = items.first; item < items.first + items.count; ++item)
            if (const QPointF offset = view.pixelOf(sweep().points[item]) - pixel;
                QPointF::dotProduct(offset, offset) <= least) {
                least = QPointF::dotProduct(offset, offset);
                nearest = item;
            }
    }
    return nearest;
}

QString SweepChart::textOf(std::size_t item) const {
    return pointDescription(sweep(), sweep().points[item], QLocale());
}

void SweepChart::reveal(std::size_t item) {
    if (!hasMultiples())
        return ItemChart::reveal(item);
    viewport();
    const auto panel =
        std::ranges::find_if(sweep().panels, [item](const SweepPanel& one) { return holdsItem(one, item); });
    const int row = static_cast<int>(panel - sweep().panels.begin()) / m_columns;
    m_scrollBar->setValue(std::clamp(m_scrollBar->value(), row - m_scrollBar->pageStep() + 1, row));
}

QLineF SweepChart::gripLine(Grip grip) const {
    const bool onX = grip.axis == Qt::Horizontal;
    const double limit = onX ? m_limits.x : m_limits.y;
    const double worst = (onX ? sweep().x : sweep().y).better == Direction::Lower ? HUGE_VAL : -HUGE_VAL;
    return m_panels[grip.panel].limitLine(grip.axis, std::isnan(limit) ? worst : limit);
}

std::optional<SweepChart::Grip> SweepChart::gripAt(QPointF pixel) {
    for (std::size_t panel = 0; hasFront(sweep()) && panel < panels().size(); ++panel)
        for (const Qt::Orientation axis : {Qt::Horizontal, Qt::Vertical})
            if (const QLineF line = gripLine({axis, panel});
                QRectF(line.p1(), line.p2()).adjusted(-gripReach, -gripReach, gripReach, gripReach).contains(pixel))
                return Grip{axis, panel};
    return std::nullopt;
}

void SweepChart::paintEvent(QPaintEvent* event) {
    ItemChart::paintEvent(event);
    if (!hasFront(sweep()) || m_panels.empty() || m_limits.any())
        return;
    // The grips are for the screen, and no part of a saved picture.
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(QPalette::Highlight), 5, Qt::SolidLine, Qt::RoundCap));
    for (const Qt::Orientation axis : {Qt::Horizontal, Qt::Vertical}) {
        const QPointF half = axis == Qt::Horizontal ? QPointF(0, 14) : QPointF(14, 0);
        const QPointF centre = gripLine({axis, 0}).center();
        painter.drawLine(centre - half, centre + half);
    }
}

void SweepChart::wheelEvent(QWheelEvent* event) {
    if (m_scrollBar->isHidden())
        return ItemChart::wheelEvent(event);
    m_scrollBar->event(event);
    event->accept();
}

void SweepChart::mousePressEvent(QMouseEvent* event) {
    m_grip = event->button() == Qt::LeftButton ? gripAt(event->position()) : std::nullopt;
    if (!m_grip)
        ItemChart::mousePressEvent(event);
}

void SweepChart::mouseMoveEvent(QMouseEvent* event) {
    if (!m_grip || m_grip->panel >= panels().size()) {
        const std::optional<Grip> grip = gripAt(event->position());
        setCursor(!grip ? Qt::ArrowCursor : grip->axis == Qt::Horizontal ? Qt::SplitHCursor : Qt::SplitVCursor);
        return ItemChart::mouseMoveEvent(event);
    }
    const Viewport& plot = m_panels[m_grip->panel].viewport();
    const bool onX = m_grip->axis == Qt::Horizontal;
    const auto valueAt = [&](QPointF pixel) { return onX ? plot.valueX(pixel) : plot.valueY(pixel); };
    const double value = valueAt(event->position());
    const double precision = std::abs(valueAt(event->position() + QPointF(dragPrecision, dragPrecision)) - value);
    // Dragged off the plot, the limit goes.
    const bool isInside = (onX ? plot.x : plot.y).extent.contains(value);
    emit limitDragged(m_grip->axis,
                      isInside ? limitText(value, precision, (onX ? sweep().x : sweep().y).unit) : QString());
}

void SweepChart::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<Grip> grip = std::exchange(m_grip, std::nullopt))
        emit limitDropped(grip->axis);
    else
        ItemChart::mouseReleaseEvent(event);
}

} // namespace benchlens
