#pragma once

#include "models/items/table_model.h"
#include "models/session/inputs_overview.h"

namespace benchlens {

/// A table with a tick box in each row. It only tells of the user's wishes: the next table shows what came of them.
class ChoiceModel : public TableModel {
    Q_OBJECT

public:
    using TableModel::TableModel;

    void setChoices(ChoiceTable choices);
    /// Lets the first column be edited.
    void allowRenaming() { m_allowsRenaming = true; }

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

signals:
    void ticked(benchlens::Symbol subject, bool isTicked);
    void renamed(benchlens::Symbol subject, const QString& name);

private:
    std::vector<ChoiceTable::Choice> m_choices;
    bool m_allowsRenaming = false;
};

} // namespace benchlens
