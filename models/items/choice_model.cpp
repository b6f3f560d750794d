#include "models/items/choice_model.h"

namespace benchlens {

void ChoiceModel::setChoices(ChoiceTable choices) {
    m_choices = std::move(choices.choices);
    setTable(std::move(choices.table));
}

Qt::ItemFlags ChoiceModel::flags(const QModelIndex& index) const {
    const bool isFirst = index.isValid() && index.column() == 0;
    return TableModel::flags(index)
        .setFlag(Qt::ItemIsUserCheckable, isFirst && m_choices[rowAt(index)].canChange)
        .setFlag(Qt::ItemIsEditable, isFirst && m_allowsRenaming);
}

QVariant ChoiceModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::CheckStateRole && index.isValid() && index.column() == 0)
        return m_choices[rowAt(index)].isTicked ? Qt::Checked : Qt::Unchecked;
    return TableModel::data(index, role == Qt::EditRole ? Qt::DisplayRole : role);
}

bool ChoiceModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!flags(index).testFlag(role == Qt::CheckStateRole ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable))
        return false;
    const Symbol subject = m_choices[rowAt(index)].subject;
    if (role == Qt::CheckStateRole)
        emit ticked(subject, value.toInt() == Qt::Checked);
    else if (value != data(index))
        emit renamed(subject, value.toString());
    return true;
}

} // namespace benchlens
