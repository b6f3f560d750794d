#pragma once

#include "models/items/table_model.h"
#include "views/widgets/look/card.h"

class QLabel;

namespace benchlens {

class DataView;
class ViewState;

/// A short table under a title, as tall as its rows. Hidden while it has none.
class TableCard : public Card {
    Q_OBJECT

public:
    explicit TableCard(ViewState& state, QWidget* parent = nullptr);
    void setTable(Table table);
    /// At which nothing would be shortened; 0 while hidden.
    int wantedWidth() const;

private:
    TableModel m_model;
    QLabel* m_title;
    DataView* m_table;
    QLabel* m_footnote;
};

} // namespace benchlens
