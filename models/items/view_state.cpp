#include "models/items/view_state.h"

#include <utility>

namespace benchlens {

Shown ViewState::show(Shown shown) {
    const Comparison* before = comparison();
    const Comparison* after = shown.selection->comparison.get();
    if (!before || !after)
        m_currentCase.reset();
    else if (m_currentCase && before->matching != after->matching)
        m_currentCase = after->findCase(*before, *m_currentCase);

    Shown previous = std::exchange(m_shown, std::move(shown));
    emit changed();
    return previous;
}

std::optional<CaseIndex> ViewState::findCase(KeySpan keys, Symbol candidate) const {
    return comparison() && !keys.empty() ? comparison()->findCase(keys, candidate) : std::nullopt;
}

void ViewState::choose(const QString& id, const QStringList& value) {
    if (value.isEmpty())
        m_choices.remove(id);
    else
        m_choices[id] = value;
    emit choicesChanged(m_choices);
}

void ViewState::setCurrentCase(std::optional<CaseIndex> index) {
    if (std::exchange(m_currentCase, index) != index)
        emit currentCaseChanged();
}

} // namespace benchlens
