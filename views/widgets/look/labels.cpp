#include "views/widgets/look/labels.h"

#include "views/charts/plain_text.h"
#include "views/charts/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace benchlens {

LineLabel::LineLabel(const QString& text, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setText(text);
}

void LineLabel::setTone(std::optional<Verdict> tone) {
    m_tone = tone;
    update();
}

QSize LineLabel::minimumSizeHint() const {
    return {fontMetrics().height(), fontMetrics().height()};
}

bool LineLabel::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || sizeHint().width() <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void LineLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(m_tone ? verdictColor(*m_tone, palette()) : palette().color(foregroundRole()));
    painter.drawText(contentsRect(), alignment().toInt() | Qt::TextSingleLine,
                     fontMetrics().elidedText(text().simplified(), m_elision, contentsRect().width() + 1));
}

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setHidden(text.isEmpty());
}

} // namespace benchlens
