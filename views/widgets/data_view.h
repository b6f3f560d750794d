#pragma once

#include <QMap>
#include <QSet>
#include <QTreeView>

#include "models/presentation/tables/table.h"
#include <vector>

class QMenu;

namespace benchlens {

/// The window's table and tree: uniform rows, copying, column choice, plain-text tooltips, and the roles of roles.h.
/// For a flat table call `setRootIsDecorated(false)`; sorting is the model's own, once `setSortingEnabled` is called.
class DataView : public QTreeView {
    Q_OBJECT

public:
    /// The column choice is remembered under `id`.
    DataView(const QString& id, const QString& accessibleName, QWidget* parent = nullptr);

    void setModel(QAbstractItemModel* model) override;
    /// Shown while there are no rows.
    void setEmptyText(const QString& text);
    /// The column that takes the width left over; the first unless set, and none for -1.
    void setStretchColumn(int column) { m_stretchColumn = column; }
    /// For a table of few rows: a dispensable column gives way before any text is shortened.
    void keepTextWhole() { m_keepsTextWhole = true; }
    /// Sizes the columns to the rows in sight, but for those that the user has dragged.
    void fitColumns();
    /// At which no cell in sight would be shortened.
    int wantedWidth() const;

    /// The header and the selected rows, tab-separated.
    QString selectedText() const;
    void copy() const;
    /// The columns that are shown, for the first `most` rows that are not folded away.
    Table openRows(std::size_t most) const;

    /// Whether a column is shown, by its id, for those that the user has chosen.
    using ColumnChoice = QMap<QString, bool>;
    const ColumnChoice& columnChoice() const { return m_columnChoice; }
    void setColumnChoice(const ColumnChoice& choice);
    void addColumnActions(QMenu& menu);

signals:
    void columnsChosen();
    /// The context menu is about to open on this row: add to it.
    void menuOpening(QMenu* menu, const QModelIndex& index);

protected:
    void initViewItemOption(QStyleOptionViewItem* option) const override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString columnId(int column) const;
    bool isWanted(int column) const;
    void applyColumnChoice();
    int headingWidth(int column) const;
    void dropWhatDoesNotFit();
    /// What a column takes where the widest ones are held to `cap`.
    int widthUnder(int column, int cap) const;
    void shareWidth();

    QString m_emptyText;
    ColumnChoice m_columnChoice;
    QSet<int> m_draggedColumns;
    /// What each column's contents would like; 0 for one that is not wanted.
    std::vector<int> m_wantedWidths;
    /// The same without the headings.
    std::vector<int> m_cellWidths;
    int m_stretchColumn = 0;
    bool m_fitting = false;
    bool m_keepsTextWhole = false;
};

} // namespace benchlens
