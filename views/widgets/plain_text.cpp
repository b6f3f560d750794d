#include "views/widgets/plain_text.h"

#include <QLabel>

namespace benchlens {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setText(text);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QString plainCaption(QString text) {
    return text.replace('&', "&&").simplified();
}

} // namespace benchlens
