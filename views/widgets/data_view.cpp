#include "views/widgets/data_view.h"

#include "models/items/roles.h"
#include "models/run/tr.h"
#include "views/widgets/cell_delegate.h"
#include "views/widgets/plain_text.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>

#include <algorithm>
#include <vector>

namespace benchlens {
namespace {

constexpr int rowsMeasured = 50;
constexpr int narrowestStretch = 26;
constexpr int widestColumn = 44;

std::vector<int> placeOf(QModelIndex index) {
    std::vector<int> rows;
    for (; index.isValid(); index = index.parent())
        rows.insert(rows.begin(), index.row());
    return rows;
}

} // namespace

DataView::DataView(const QString& id, const QString& accessibleName, QWidget* parent) : QTreeView(parent) {
    setObjectName(id);
    setAccessibleName(accessibleName);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setFrameShape(NoFrame);
    setTextElideMode(Qt::ElideMiddle);
    setItemDelegate(new CellDelegate(this));

    header()->setStretchLastSection(false);
    header()->setResizeContentsPrecision(rowsMeasured);
    header()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header(), &QWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        QMenu menu;
        addColumnActions(menu);
        menu.exec(header()->mapToGlobal(position));
    });
    connect(header(), &QHeaderView::sectionResized, this, [this](int column) {
        if (!m_fitting && header()->underMouse() && QApplication::mouseButtons() == Qt::LeftButton)
            m_draggedColumns.insert(column);
    });
}

void DataView::setModel(QAbstractItemModel* model) {
    QTreeView::setModel(model);
    if (!model)
        return;
    connect(model, &QAbstractItemModel::modelReset, this, &DataView::applyColumnChoice);
    applyColumnChoice();
}

void DataView::setEmptyText(const QString& text) {
    m_emptyText = text;
    viewport()->update();
}

QString DataView::columnId(int column) const {
    const QString id = model()->headerData(column, Qt::Horizontal, ColumnIdRole).toString();
    return id.isEmpty() ? QString::number(column) : id;
}

void DataView::setColumnChoice(const ColumnChoice& choice) {
    m_columnChoice = choice;
    if (model())
        applyColumnChoice();
}

void DataView::applyColumnChoice() {
    const QScopedValueRollback fitting(m_fitting, true);
    for (int column = 0; column < model()->columnCount(); ++column) {
        const bool byDefault = !model()->headerData(column, Qt::Horizontal, HiddenByDefaultRole).toBool();
        setColumnHidden(column, !m_columnChoice.value(columnId(column), byDefault));
    }
    fitColumns();
}

void DataView::addColumnActions(QMenu& menu) {
    for (int column = 1; column < model()->columnCount(); ++column) {
        QAction* action = menu.addAction(plainCaption(model()->headerData(column, Qt::Horizontal).toString()));
        action->setCheckable(true);
        action->setChecked(!isColumnHidden(column));
        connect(action, &QAction::toggled, this, [this, id = columnId(column)](bool shown) {
            m_columnChoice[id] = shown;
            applyColumnChoice();
        });
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("Default Columns"), this, [this] {
        m_draggedColumns.clear();
        setColumnChoice({});
    });
}

void DataView::fitColumns() {
    const QScopedValueRollback fitting(m_fitting, true);
    const int widest = widestColumn * fontMetrics().averageCharWidth();
    for (int column = 0; column < header()->count(); ++column)
        if (column != m_stretchColumn && !isColumnHidden(column) && !m_draggedColumns.contains(column))
            setColumnWidth(column,
                           std::min(widest, std::max(sizeHintForColumn(column), header()->sectionSizeHint(column))));
    stretch();
}

void DataView::stretch() {
    if (m_draggedColumns.contains(m_stretchColumn) || m_stretchColumn >= header()->count())
        return;
    const QScopedValueRollback fitting(m_fitting, true);
    const int others = header()->length() - columnWidth(m_stretchColumn);
    setColumnWidth(m_stretchColumn,
                   std::max(narrowestStretch * fontMetrics().averageCharWidth(), viewport()->width() - others));
}

QString DataView::selectedText() const {
    std::vector<std::pair<std::vector<int>, QModelIndex>> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            const QModelIndex index = model()->index(row, 0, range.parent());
            rows.emplace_back(placeOf(index), index);
        }
    }
    if (rows.empty())
        return {};
    std::sort(rows.begin(), rows.end());
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());

    const auto line = [this](const auto& cellText) {
        QStringList cells;
        for (int place = 0; place < header()->count(); ++place)
            if (const int column = header()->logicalIndex(place); !isColumnHidden(column))
                cells << cellText(column).toString().simplified();
        return cells.join('\t') + '\n';
    };
    QString text = line([this](int column) { return model()->headerData(column, Qt::Horizontal); });
    for (const auto& row : rows)
        text += line([&row](int column) { return row.second.siblingAtColumn(column).data(); });
    return text;
}

void DataView::copy() const {
    if (const QString text = selectedText(); !text.isEmpty())
        QApplication::clipboard()->setText(text);
}

void DataView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        copy();
    else
        QTreeView::keyPressEvent(event);
}

void DataView::contextMenuEvent(QContextMenuEvent* event) {
    if (!model())
        return;
    QMenu menu;
    const QModelIndex index = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (index.isValid()) {
        emit menuOpening(&menu, index);
        menu.addSeparator();
        menu.addAction(Tr::tr("Copy Rows"), QKeySequence::Copy, this, &DataView::copy);
    }
    addColumnActions(*menu.addMenu(Tr::tr("Columns")));
    menu.exec(event->globalPos());
}

void DataView::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (model() && model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

void DataView::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    stretch();
}

} // namespace benchlens
