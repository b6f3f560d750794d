#include "views/widgets/look/card.h"

#include "views/charts/theme.h"
#include "views/widgets/look/flat_style.h"

#include <QPainter>
#include <QVBoxLayout>

namespace benchlens {

void Card::setTone(std::optional<Verdict> tone) {
    m_tone = tone;
    update();
}

void Card::paintEvent(QPaintEvent*) {
    constexpr double radius = 8;
    const QColor base = palette().color(QPalette::Base);
    QPainter painter(this);
    if (!m_tone)
        return paintPanel(painter, rect(), base, outlineColor(palette()), radius);
    const QColor color = verdictColor(*m_tone, palette());
    paintPanel(painter, rect(), blend(base, color, 0.06), blend(base, color, 0.35), radius);
}

Card* cardAround(QWidget* content) {
    constexpr int inset = 4;
    auto* card = new Card;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(inset, inset, inset, inset);
    layout->addWidget(content);
    return card;
}

} // namespace benchlens
