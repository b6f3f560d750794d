#pragma once

#include "views/widgets/look/card.h"

class QLabel;
class QPushButton;

namespace benchlens {

/// A message in the page, with an optional button. Hidden while it has no text.
class Notice : public Card {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Hint, Warning, Failure };

    explicit Notice(Kind kind, QWidget* parent = nullptr);

    void say(const QString& text, const QString& buttonText = {});
    QString text() const;
    void focusButton();
    void addDismissButton();
    /// For a question with several answers. It is always shown.
    QPushButton* addButton(const QString& text);

signals:
    void buttonClicked();

private:
    QLabel* m_text;
    QPushButton* m_button;
};

} // namespace benchlens
