#include "views/widgets/mapping/field_table.h"

#include "models/base/tr.h"
#include "models/items/mapping_model.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace benchlens {

namespace {

/// Further down, an editor opens when its cell is chosen: thousands of widgets would make the dialog slow to open.
constexpr int rowsWithEditors = 100;

/// Leaves the wheel to the table, so that scrolling changes no role.
class ChoiceBox : public QComboBox {
public:
    using QComboBox::QComboBox;

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class FieldDelegate : public QStyledItemDelegate {
public:
    explicit FieldDelegate(MappingModel& fields, QObject* parent) : QStyledItemDelegate(parent), m_fields(fields) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override {
        const auto change = [&fields = m_fields, cell = QPersistentModelIndex(index)](const QVariant& value) {
            fields.setData(cell, value);
        };
        QWidget* editor = nullptr;
        if (const QStringList choices = MappingModel::choices(index.column()); choices.isEmpty()) {
            auto* line = new QLineEdit(parent);
            connect(line, &QLineEdit::editingFinished, line, [line, change] { change(line->text()); });
            editor = line;
        } else {
            auto* box = new ChoiceBox(parent);
            box->addItems(choices);
            box->setFocusPolicy(Qt::StrongFocus);
            connect(box, &QComboBox::activated, box, change);
            editor = box;
        }
        editor->setAccessibleName(
            Tr::tr("%1: %2").arg(index.siblingAtColumn(0).data().toString(),
                                 m_fields.headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString()));
        return editor;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        editor->setToolTip(index.data(Qt::ToolTipRole).toString());
        if (auto* box = qobject_cast<QComboBox*>(editor))
            box->setCurrentIndex(index.data(Qt::EditRole).toInt());
        else if (auto* line = qobject_cast<QLineEdit*>(editor); !line->hasFocus() || !line->isModified())
            line->setText(index.data(Qt::EditRole).toString());
    }

    /// The editors commit by themselves.
    void setModelData(QWidget*, QAbstractItemModel*, const QModelIndex&) const override {}

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option, const QModelIndex&) const override {
        editor->setGeometry(option.rect.adjusted(2, 2, -2, -2));
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->font.setBold(index.data(MappingModel::correctedRole).toBool());
    }

private:
    MappingModel& m_fields;
};

} // namespace

FieldTable::FieldTable(MappingModel& fields, QWidget* parent) : QTableView(parent) {
    setAccessibleName(Tr::tr("Fields"));
    setModel(&fields);
    setItemDelegate(new FieldDelegate(fields, this));
    setEditTriggers(AllEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(QComboBox().sizeHint().height() + 4);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 17);
    horizontalHeader()->setSectionResizeMode(MappingModel::FieldColumn, QHeaderView::Stretch);

    showEditors(0, fields.rowCount() - 1);
    connect(&fields, &QAbstractItemModel::modelReset, this, [this] { showEditors(0, model()->rowCount() - 1); });
    connect(&fields, &QAbstractItemModel::dataChanged, this,
            [this](const QModelIndex& first, const QModelIndex& last) { showEditors(first.row(), last.row()); });
}

void FieldTable::showEditors(int firstRow, int lastRow) {
    for (int row = firstRow; row <= lastRow && row < rowsWithEditors; ++row)
        for (int column = 0; column < MappingModel::ColumnCount; ++column) {
            const QModelIndex cell = model()->index(row, column);
            if (cell.flags().testFlag(Qt::ItemIsEditable))
                openPersistentEditor(cell);
            else
                closePersistentEditor(cell);
        }
}

} // namespace benchlens
