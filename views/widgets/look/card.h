#pragma once

#include "models/analysis/verdict.h"

#include <QWidget>

namespace benchlens {

/// The space around and between cards.
inline constexpr int pageSpacing = 12;
inline constexpr QMargins cardMargins{14, 12, 14, 12};

/// A rounded panel, tinted if it has a tone.
class Card : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;
    void setTone(std::optional<Verdict> tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Verdict> m_tone;
};

/// A card that `content` fills.
Card* cardAround(QWidget* content);

} // namespace benchlens
