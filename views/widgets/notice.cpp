#include "views/widgets/notice.h"

#include "models/base/tr.h"
#include "views/charts/plain_text.h"
#include "views/widgets/look/labels.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace benchlens {

Notice::Notice(Kind kind, QWidget* parent) : Card(parent), m_text(plainLabel()), m_button(new QPushButton) {
    auto* sign = new LineLabel(kind == Kind::Hint      ? QStringLiteral("ⓘ")
                               : kind == Kind::Warning ? QStringLiteral("⚠")
                                                       : QStringLiteral("✖"));
    if (kind != Kind::Hint) {
        const Verdict tone = kind == Kind::Warning ? Verdict::Inconclusive : Verdict::Failed;
        setTone(tone);
        sign->setTone(tone);
    }
    sign->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    // A long path has nowhere to break, and must not widen the window.
    m_text->setMinimumWidth(1);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(cardMargins - QMargins(0, 4, 4, 4));
    layout->setSpacing(pageSpacing);
    layout->addWidget(sign);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_button);
    connect(m_button, &QPushButton::clicked, this, &Notice::buttonClicked);
    m_button->setAutoDefault(true);
    hide();
}

void Notice::say(const QString& text, const QString& buttonText) {
    m_text->setText(text);
    m_button->setText(buttonText);
    m_button->setHidden(buttonText.isEmpty());
    setAccessibleName(text);
    setHidden(text.isEmpty());
}

void Notice::focusButton() {
    m_button->setFocus();
}

QString Notice::text() const {
    return m_text->text();
}

QPushButton* Notice::addButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(true);
    layout()->addWidget(button);
    return button;
}

void Notice::addDismissButton() {
    auto* button = new QToolButton;
    button->setText(QStringLiteral("✕"));
    button->setAccessibleName(Tr::tr("Dismiss"));
    button->setAutoRaise(true);
    layout()->addWidget(button);
    connect(button, &QToolButton::clicked, this, [this] { say({}); });
}

} // namespace benchlens
