#pragma once

#include <QComboBox>

namespace benchlens {

/// Leaves the box alone if it has these already, so that a reload does not disturb its open list.
inline void setChoices(QComboBox& box, const QStringList& choices) {
    QStringList present;
    for (int place = 0; place < box.count(); ++place)
        present << box.itemText(place);
    if (present == choices)
        return;
    box.clear();
    box.addItems(choices);
}

/// A tick, as `ViewState::choose` keeps it.
inline QStringList flagChoice(bool isOn) {
    return {isOn ? QStringLiteral("true") : QStringLiteral("false")};
}

inline bool isSet(const QStringList& choice, bool unlessChosen = false) {
    return choice.isEmpty() ? unlessChosen : choice == flagChoice(true);
}

} // namespace benchlens
