#include "views/widgets/data_view.h"
#include "views/reports/escape.h"

#include "models/base/tr.h"
#include "models/items/roles.h"
#include "views/charts/plain_text.h"
#include "views/charts/theme.h"
#include "views/widgets/cell_delegate.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyleOptionHeader>

#include <algorithm>
#include <numeric>
#include <vector>

namespace benchlens {
namespace {

constexpr int rowsMeasured = 50;
/// In characters.
constexpr int narrowestCap = 20;
constexpr int roomForNames = 46;
/// In pixels: what a column may get beyond its contents.
constexpr int mostAir = 18;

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

bool DataView::isWanted(int column) const {
    return m_columnChoice.value(columnId(column),
                                !model()->headerData(column, Qt::Horizontal, HiddenByDefaultRole).toBool());
}

void DataView::applyColumnChoice() {
    const QScopedValueRollback fitting(m_fitting, true);
    for (int column = 0; column < model()->columnCount(); ++column)
        setColumnHidden(column, !isWanted(column));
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
            emit columnsChosen();
        });
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("Default Columns"), this, [this] {
        m_draggedColumns.clear();
        setColumnChoice({});
        emit columnsChosen();
    });
}

void DataView::fitColumns() {
    m_cellWidths.assign(header()->count(), 0);
    m_wantedWidths = m_cellWidths;
    for (int column = 0; column < header()->count(); ++column) {
        if (!isWanted(column))
            continue;
        m_cellWidths[column] = sizeHintForColumn(column);
        m_wantedWidths[column] = std::max(m_cellWidths[column], header()->isHidden() ? 0 : headingWidth(column));
    }
    shareWidth();
}

/// The header's own hint is 0 for a column that is hidden just now.
int DataView::headingWidth(int column) const {
    QStyleOptionHeader option;
    option.initFrom(header());
    option.text = model()->headerData(column, Qt::Horizontal).toString();
    option.sortIndicator = header()->isSortIndicatorShown() && header()->sortIndicatorSection() == column
                               ? QStyleOptionHeader::SortUp
                               : QStyleOptionHeader::None;
    return style()->sizeFromContents(QStyle::CT_HeaderSection, &option, {}, header()).width();
}

int DataView::wantedWidth() const {
    return std::accumulate(m_wantedWidths.begin(), m_wantedWidths.end(), 0);
}

int DataView::widthUnder(int column, int cap) const {
    // A figure is never cut. Names give way last, and a last column of remarks first.
    const int narrowest = narrowestCap * fontMetrics().averageCharWidth();
    const auto alignment = model()->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt();
    if (alignment & Qt::AlignRight)
        cap = std::max(cap, m_cellWidths[column]);
    else if (column == 0)
        cap += 2 * (cap - narrowest);
    else if (column == m_stretchColumn)
        cap = cap * 2 / 3;
    return std::min(m_wantedWidths[column], cap);
}

/// The names count for a fixed width, so that opening a group takes no column away.
void DataView::dropWhatDoesNotFit() {
    const int character = fontMetrics().averageCharWidth();
    const auto widthOf = [&](int column) {
        return m_keepsTextWhole ? m_wantedWidths[column]
               : column == 0    ? roomForNames * character
                                : widthUnder(column, narrowestCap * character);
    };
    int needed = 0;
    for (int column = 0; column < header()->count(); ++column)
        needed += widthOf(column);
    for (int column = header()->count() - 1; column > 0; --column) {
        if (!model()->headerData(column, Qt::Horizontal, DispensableRole).toBool() || !isWanted(column))
            continue;
        const bool dropped = needed > width() && !m_columnChoice.contains(columnId(column));
        setColumnHidden(column, dropped);
        needed -= dropped ? widthOf(column) : 0;
    }
}

void DataView::shareWidth() {
    if (std::ssize(m_wantedWidths) != header()->count() || m_wantedWidths.empty())
        return;
    const QScopedValueRollback fitting(m_fitting, true);
    dropWhatDoesNotFit();
    std::vector<int> flexible;
    int room = viewport()->width();
    for (int column = 0; column < header()->count(); ++column) {
        if (m_draggedColumns.contains(column))
            room -= columnWidth(column);
        else if (!isColumnHidden(column))
            flexible.push_back(column);
    }

    // Where room is short, the widest columns give way together.
    const auto totalUnder = [&](int cap) {
        return std::accumulate(flexible.begin(), flexible.end(), 0,
                               [&](int sum, int column) { return sum + widthUnder(column, cap); });
    };
    int cap = narrowestCap * fontMetrics().averageCharWidth();
    for (int step = viewport()->width(); step > 0; step /= 2)
        while (cap + step <= viewport()->width() && totalUnder(cap + step) <= room)
            cap += step;

    const int stretched = m_stretchColumn < header()->count() && !isColumnHidden(m_stretchColumn) ? m_stretchColumn : 0;
    const int spare = std::max(0, room - totalUnder(cap));
    const int airEach = flexible.empty() ? 0 : std::min(mostAir, spare / static_cast<int>(flexible.size()));
    for (const int column : flexible) {
        const int air = column == stretched ? spare - airEach * static_cast<int>(flexible.size() - 1) : airEach;
        setColumnWidth(column, widthUnder(column, cap) + air);
    }
}

void DataView::initViewItemOption(QStyleOptionViewItem* option) const {
    QTreeView::initViewItemOption(option);
    // Verdict colours stay readable on a tint, as they would not on the full highlight.
    const QColor tint = blend(palette().color(QPalette::Base), palette().color(QPalette::Active, QPalette::Highlight),
                              hasFocus() ? 0.22 : 0.13);
    option->palette.setColor(QPalette::Highlight, tint);
    option->palette.setColor(QPalette::HighlightedText, palette().color(QPalette::Text));
}

void DataView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QTreeView::drawRow(painter, option, index);
    // A hairline leads the eye from a name to its figures.
    if (index.row() > 0 || index.parent().isValid())
        painter->fillRect(0, option.rect.top(), viewport()->width(), 1,
                          withOpacity(palette().color(QPalette::Text), 0.05));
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
                cells << copiedCell(cellText(column).toString().trimmed());
        return cells.join('\t') + '\n';
    };
    QString text = line([this](int column) { return model()->headerData(column, Qt::Horizontal); });
    for (const auto& row : rows)
        text += line([&row](int column) { return row.second.siblingAtColumn(column).data(); });
    return text;
}

Table DataView::openRows(std::size_t most) const {
    Table table;
    std::vector<int> columns;
    for (int place = 0; place < header()->count(); ++place)
        if (const int column = header()->logicalIndex(place); !isColumnHidden(column)) {
            const int alignment = model()->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt();
            columns.push_back(column);
            table.columns.push_back(
                {model()->headerData(column, Qt::Horizontal).toString(), (alignment & Qt::AlignRight) != 0});
        }
    for (QModelIndex row = model()->index(0, 0); row.isValid(); row = indexBelow(row)) {
        if (table.rows.size() == most) {
            ++table.omitted;
            continue;
        }
        std::vector<Cell>& cells = table.rows.emplace_back();
        for (const int column : columns)
            cells.emplace_back(row.siblingAtColumn(column).data().toString());
        cells.front().text.prepend(QStringLiteral("› ").repeated(std::ssize(placeOf(row)) - 1));
    }
    table.dropEmptyColumns();
    return table;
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
    painter.setPen(mutedColor(palette()));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

void DataView::resizeEvent(QResizeEvent* event) {
    const bool showedCurrent = QRect(QPoint(), event->oldSize()).intersects(visualRect(currentIndex()));
    QTreeView::resizeEvent(event);
    shareWidth();
    // As when a panel opens below: the row that was just chosen must not slip under it.
    if (showedCurrent && hasAutoScroll() && selectionModel()->hasSelection() &&
        event->size().height() < event->oldSize().height())
        scrollTo(currentIndex());
}

} // namespace benchlens
