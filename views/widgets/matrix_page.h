#pragma once

#include "models/items/table_model.h"
#include "models/presentation/tables/matrix.h"
#include "views/widgets/page.h"

class QComboBox;
class QLabel;

namespace benchlens {

class DataView;
class ListChooser;

/// Any keys as rows against any others as columns, and below it the cases of the cell that was clicked.
class MatrixPage : public Page {
    Q_OBJECT

public:
    explicit MatrixPage(ViewState& state, QWidget* parent = nullptr);

    std::optional<Table> tableOnShow() const override;

protected:
    void refresh() override;
    void showFailure(const QString& cause) override;

private:
    struct Prepared;

    QLayout* makeControls();
    QWidget* makeMembersCard();
    void present(Prepared prepared);
    void chooseLayout(const MatrixLayout& layout);
    void chooseCell(const QModelIndex& cell);
    void showMembers();
    void copyMarkdown() const;

    MatrixLayout m_layout;
    /// Without its table, which the model holds.
    Matrix m_matrix;
    TableModel m_model;
    TableModel m_membersModel;
    LatestJob m_membersJob;
    /// Those of the chosen cell's row and column.
    std::optional<Keys> m_cellKeys;
    bool m_updating = false;

    DataView* m_view;
    QLabel* m_note;
    ListChooser* m_rows;
    ListChooser* m_columns;
    QComboBox* m_figure = nullptr;
    QWidget* m_membersCard = nullptr;
    QLabel* m_membersTitle;
    DataView* m_members;
};

} // namespace benchlens
