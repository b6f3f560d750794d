#include "views/charts/plain_text.h"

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
    if (text.isEmpty())
        return text;
    constexpr qsizetype longestUnwrappedLine = 100;
    bool wraps = false;
    for (const QStringView line : QStringView(text).split(u'\n'))
        wraps |= line.size() > longestUnwrappedLine;
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(QLatin1String(wraps ? "pre-wrap" : "pre"), text.toHtmlEscaped());
}

QString plainCaption(QString text) {
    return text.replace('&', "&&").simplified();
}

} // namespace benchlens
