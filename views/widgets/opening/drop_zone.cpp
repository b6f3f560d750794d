#include "views/widgets/opening/drop_zone.h"

#include "models/base/tr.h"
#include "models/presentation/words/case_text.h"
#include "views/charts/theme.h"
#include "views/widgets/look/flat_style.h"

#include <QDir>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QPainter>
#include <QPainterPath>
#include <QUrl>

namespace benchlens {
namespace {

constexpr int padding = 12;

QFont scaled(QFont font, double scale, QFont::Weight weight) {
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

/// An arrow into a tray, 32 pixels wide, around the painter's origin.
QPainterPath dropSign() {
    QPainterPath path;
    path.addPolygon(QList<QPointF>{{0, -16}, {0, 5}});
    path.addPolygon(QList<QPointF>{{-8, -3}, {0, 5}, {8, -3}});
    path.addPolygon(QList<QPointF>{{-16, 5}, {-16, 15}, {16, 15}, {16, 5}});
    return path;
}

} // namespace

Input inputFrom(const QMimeData* data) {
    Input input;
    if (!data)
        return input;
    for (const QUrl& url : data->urls())
        if (url.isLocalFile())
            input.paths << QDir::cleanPath(url.toLocalFile());
    if (data->hasUrls())
        return input;
    const QString text = data->text().trimmed();
    if (!text.contains('\n') && QDir::isAbsolutePath(text) && QFileInfo::exists(text))
        input.paths << QDir::cleanPath(text);
    else if (!text.isEmpty())
        input.text = data->text();
    return input;
}

bool acceptRuns(QDropEvent& event) {
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(!inputFrom(event.mimeData()).empty());
    return event.isAccepted();
}

DropZone::DropZone(Side side, Form form, QWidget* parent) : QAbstractButton(parent), m_side(side), m_form(form) {
    setText(form == Form::Further ? Tr::tr("More candidates") : sideName(side));
    setAccessibleName(text());
    setAcceptDrops(true);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(form == Form::Further ? QSizePolicy::Fixed : QSizePolicy::Expanding, QSizePolicy::Fixed);
    setContents({});
}

void DropZone::setContents(const QString& name, const QString& detail) {
    m_name = name.simplified();
    m_detail = detail.simplified();
    setAccessibleDescription(name.isEmpty() ? Tr::tr("Drop a run here, or click to choose") : name);
    update();
}

QSize DropZone::sizeHint() const {
    const int line = fontMetrics().height();
    if (m_form == Form::Further)
        return {2 * line + padding + 4, 2 * line + padding + 4};
    return m_form == Form::Large ? QSize(20 * line, 11 * line) : QSize(22 * line, 2 * line + padding + 4);
}

QSize DropZone::minimumSizeHint() const {
    return {sizeHint().width() / 2, sizeHint().height()};
}

void DropZone::setTargeted(bool targeted) {
    m_targeted = targeted;
    update();
}

void DropZone::dragEnterEvent(QDragEnterEvent* event) {
    setTargeted(acceptRuns(*event));
}

void DropZone::dragLeaveEvent(QDragLeaveEvent*) {
    setTargeted(false);
}

void DropZone::dropEvent(QDropEvent* event) {
    setTargeted(false);
    if (acceptRuns(*event))
        emit dropped(inputFrom(event->mimeData()));
}

void DropZone::paintEvent(QPaintEvent*) {
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const QColor base = palette().color(QPalette::Base);
    const bool lit = m_targeted || underMouse() || hasFocus();
    QPen outline(lit ? accent : outlineColor(palette()));
    if (m_name.isEmpty())
        outline = QPen(lit ? accent : blend(base, palette().color(QPalette::Text), 0.3), 1.3, Qt::DashLine);

    QPainter painter(this);
    paintPanel(painter, rect(), blend(base, accent, m_targeted ? 0.12 : 0), outline, 8);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_form == Form::Large)
        paintLarge(painter);
    else if (m_form == Form::Compact)
        paintCompact(painter);
    else
        paintPlus(painter);
}

void DropZone::paintPlus(QPainter& painter) const {
    painter.setFont(scaled(font(), 1.6, QFont::Normal));
    painter.setPen(sideColor(m_side, palette()));
    painter.drawText(rect(), Qt::AlignCenter, QStringLiteral("+"));
}

void DropZone::paintLarge(QPainter& painter) const {
    const int line = fontMetrics().height();
    painter.strokePath(dropSign().translated(width() / 2.0, 3 * line),
                       QPen(sideColor(m_side, palette()), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setFont(scaled(font(), 1.35, QFont::DemiBold));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QRect(0, 5 * line, width(), 2 * line), Qt::AlignHCenter, text());
    painter.setFont(font());
    painter.setPen(mutedColor(palette()));
    const QString role =
        m_side == Side::Baseline ? Tr::tr("The run from before the change") : Tr::tr("The run to judge");
    painter.drawText(QRect(padding, 7 * line, width() - 2 * padding, 4 * line), Qt::AlignHCenter | Qt::TextWordWrap,
                     role + '\n' + accessibleDescription());
}

void DropZone::paintCompact(QPainter& painter) const {
    const int line = fontMetrics().height();
    const QColor color = sideColor(m_side, palette());
    paintPanel(painter, QRectF(padding - 3, padding - 2, 3, height() - 2 * padding + 4), color, color, 1.5);

    const QRect upper(padding + 8, height() / 2 - line, width() - 2 * padding - 8, line);
    painter.setPen(mutedColor(palette()));
    const QString caption = m_detail.isEmpty() ? text() : QStringLiteral("%1 · %2").arg(text(), m_detail);
    painter.drawText(upper, Qt::AlignVCenter, fontMetrics().elidedText(caption, Qt::ElideRight, upper.width()));
    if (!m_name.isEmpty()) {
        painter.setPen(palette().color(QPalette::Text));
        painter.setFont(scaled(font(), 1, QFont::DemiBold));
    }
    painter.drawText(
        upper.translated(0, line + 1), Qt::AlignVCenter,
        painter.fontMetrics().elidedText(accessibleDescription().simplified(), Qt::ElideMiddle, upper.width()));
}

} // namespace benchlens
