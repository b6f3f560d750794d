#include "views/widgets/history/sparkline_delegate.h"

#include "models/items/history_models.h"
#include "models/presentation/charts/chart_axis.h"
#include "models/presentation/charts/history_plot.h"
#include "views/charts/theme.h"

#include <QPainter>

#include <cmath>

namespace benchlens {

void SparklineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    CellDelegate::paint(painter, option, index);
    const History& history = *m_model.history();
    const SeriesIndex which = m_model.seriesAt(index.row());
    const Viewport viewport{QRectF(option.rect).adjusted(6, 3, -6, -3), AxisScale{runExtent(history)},
                            AxisScale::around(valueExtent(history, which))};
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const QColor ink = option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text);

    painter->save();
    for (const Step& step : history[which].levels.steps) {
        const double x = viewport.pixelX(placeOf(step));
        painter->setPen(selected ? ink : verdictColor(history[which].verdictOf(step), option.palette));
        painter->drawLine(QLineF(x, viewport.area.top(), x, viewport.area.bottom()));
    }
    QPolygonF line;
    for (const PlotPoint& point : thinLine(lineOf(history, which), viewport.x, option.rect.width() / 2))
        if (std::isfinite(point.y))
            line.append(viewport.pixelAt(point.x, point.y));
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(withOpacity(ink, 0.8), line.size() == 1 ? 3 : 1));
    if (line.size() == 1)
        painter->drawPoints(line);
    else
        painter->drawPolyline(line);
    painter->restore();
}

QSize SparklineDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    constexpr int characters = 16;
    return {characters * option.fontMetrics.averageCharWidth(), CellDelegate::sizeHint(option, index).height()};
}

} // namespace benchlens
