#include "views/widgets/inputs/arrangement_bar.h"

#include "models/base/tr.h"
#include "models/session/inputs_overview.h"
#include "views/widgets/look/card.h"
#include "views/widgets/look/labels.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QRadioButton>

namespace benchlens {

ArrangementBar::ArrangementBar(ViewState& state, QWidget* parent)
    : Page(state, parent), m_buttons(new QButtonGroup(this)), m_reason(quiet(new LineLabel)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(pageSpacing);
    layout->addWidget(new QLabel(Tr::tr("Taken as:")));
    const auto offer = [&](Arrangement arrangement, const char* id, const QString& text) {
        auto* button = new QRadioButton(text);
        button->setObjectName(id);
        m_buttons->addButton(button, static_cast<int>(arrangement));
        layout->addWidget(button);
    };
    offer(Arrangement::History, "asHistory", Tr::tr("History"));
    offer(Arrangement::Alternatives, "asAlternatives", Tr::tr("Alternatives"));
    offer(Arrangement::Parts, "asParts", Tr::tr("Parts of one run"));
    offer(Arrangement::Repeats, "asRepeats", Tr::tr("Repeats"));
    m_reason->setObjectName("reason");
    layout->addWidget(m_reason, 1);
    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int id) {
        // The mark moves once the files have been read that way, which may fail.
        refresh();
        emit this->state().arrangementChosen(static_cast<Arrangement>(id));
    });
}

void ArrangementBar::refresh() {
    const Shown& shown = state().shown();
    const int taken =
        shown.result ? static_cast<int>(arrangementOnOffer(shown.result->loaded).value_or(Arrangement::Automatic)) : 0;
    m_buttons->setExclusive(false);
    for (QAbstractButton* button : m_buttons->buttons())
        button->setChecked(m_buttons->id(button) == taken);
    m_buttons->setExclusive(true);
    m_reason->setText(shown.reason);
}

} // namespace benchlens
