#include "views/widgets/cell_delegate.h"

#include "models/items/roles.h"
#include "views/charts/plain_text.h"
#include "views/charts/theme.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <utility>

namespace benchlens {
namespace {

constexpr int sidePadding = 7;
constexpr int rowPadding = 5;
constexpr double strongestShade = 0.3;

QColor textColor(const QModelIndex& index, const QPalette& palette) {
    if (const QVariant verdict = index.data(VerdictRole); verdict.isValid())
        return verdictColor(static_cast<Verdict>(verdict.toInt()), palette);
    if (const QVariant brush = index.data(Qt::ForegroundRole); brush.isValid())
        return brush.value<QBrush>().color();
    return index.data(QuietRole).toBool() ? mutedColor(palette) : palette.color(QPalette::Text);
}

void paintBar(QPainter& painter, const QRect& cell, double share, const QColor& color) {
    constexpr double opacity = 0.5;
    constexpr double radius = 1.25;
    QRectF bar = cell.adjusted(sidePadding, 0, -sidePadding, -2);
    bar.setTop(bar.bottom() - 2 * radius);
    bar.setLeft(bar.right() - std::max(2 * radius, bar.width() * share));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withOpacity(color, opacity));
    painter.drawRoundedRect(bar, radius, radius);
}

} // namespace

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    QStyle* style = cell.widget->style();
    const QRect textRect = style->subElementRect(QStyle::SE_ItemViewItemText, &cell, cell.widget)
                               .adjusted(sidePadding, 0, -sidePadding, 0);
    const QString text = std::exchange(cell.text, {}).simplified();
    if (const double shade = index.data(ShadeRole).toDouble(); shade != 0)
        painter->fillRect(cell.rect.adjusted(1, 1, 0, 0),
                          withOpacity(verdictFill(shade > 0 ? Verdict::Improved : Verdict::Regressed, cell.palette),
                                      strongestShade * std::abs(shade)));
    style->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);

    painter->save();
    const QColor color = textColor(index, cell.palette);
    if (const double share = index.data(BarRole).toDouble(); share > 0)
        paintBar(*painter, cell.rect, share, color);
    painter->setFont(cell.font);
    painter->setPen(color);
    // Names tend to differ at both ends; sentences say most at their start.
    const Qt::TextElideMode elision = index.column() == 0 ? Qt::ElideMiddle : Qt::ElideRight;
    painter->drawText(textRect, cell.displayAlignment.toInt() | Qt::AlignVCenter | Qt::TextSingleLine,
                      cell.fontMetrics.elidedText(text, elision, textRect.width()));
    painter->restore();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const bool hasMark = index.data(Qt::CheckStateRole).isValid() || index.data(Qt::DecorationRole).isValid();
    const int height = option.fontMetrics.height() + 2 * rowPadding;
    return {option.fontMetrics.horizontalAdvance(index.data().toString()) + 2 * sidePadding + 2 +
                (hasMark ? height : 0),
            height};
}

bool CellDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                             const QModelIndex& index) {
    if (event->type() != QEvent::ToolTip)
        return QStyledItemDelegate::helpEvent(event, view, option, index);
    QString text = index.data(Qt::ToolTipRole).toString();
    if (text.isEmpty() && sizeHint(option, index).width() > option.rect.width())
        text = index.data().toString();
    QToolTip::showText(event->globalPos(), plainToolTip(text), view);
    return true;
}

} // namespace benchlens
