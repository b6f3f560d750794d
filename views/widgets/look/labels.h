#pragma once

#include "models/analysis/verdict.h"

#include <QLabel>

namespace benchlens {

/// One line of plain text that is shortened to fit, in a verdict's colour if it has one.
class LineLabel : public QLabel {
    Q_OBJECT

public:
    explicit LineLabel(const QString& text = {}, QWidget* parent = nullptr);

    void setTone(std::optional<Verdict> tone);
    void setElision(Qt::TextElideMode mode) { m_elision = mode; }
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Verdict> m_tone;
    Qt::TextElideMode m_elision = Qt::ElideRight;
};

/// These return the label that they are given.
template <class Label>
Label* quiet(Label* label) {
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

template <class Label>
Label* strong(Label* label, double scale = 1) {
    QFont font = label->font();
    font.setWeight(QFont::DemiBold);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

/// Hides the label if there is no text.
void showText(QLabel* label, const QString& text);

} // namespace benchlens
