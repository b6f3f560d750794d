#include "views/widgets/matrix_page.h"

#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/presentation/tables/case_tables.h"
#include "views/reports/render.h"
#include "views/widgets/data_view.h"
#include "views/widgets/list_chooser.h"
#include "views/widgets/look/card.h"
#include "views/widgets/look/labels.h"
#include "views/widgets/plots/chart_layout.h"
#include "views/widgets/trees/case_menu.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QToolButton>
#include <algorithm>
#include <array>

namespace benchlens {
namespace {

constexpr std::size_t mostRows = 2000;
constexpr std::size_t mostColumns = 60;
constexpr std::size_t mostMembers = 500;
constexpr QMargins controlMargins{pageSpacing - 4, 4, 4, 0};

/// In the order of `CellFigure`.
const QStringList figureIds{"change", "value", "rank", "value_and_change"};

/// An empty choice would be none at all, so an axis without keys is one empty name.
QStringList storedAxis(const std::vector<Symbol>& keys) {
    QStringList names(keys.empty() ? 1 : 0);
    for (const Symbol key : keys)
        names << key.text();
    return names;
}

/// What the user chose, as far as these files have its keys.
MatrixLayout layoutFor(const Comparison& comparison, const std::vector<Symbol>& available, const QStringList& rows,
                       const QStringList& columns, const QString& figure) {
    const auto known = [&](const QStringList& names) {
        std::vector<Symbol> keys;
        for (const QString& name : names)
            if (holds(available, Symbol(name)))
                keys.emplace_back(name);
        return keys;
    };
    MatrixLayout layout = defaultLayout(comparison);
    if (!known(rows + columns).empty()) {
        layout.rows = known(rows);
        layout.columns = known(columns);
    }
    if (figureIds.contains(figure))
        layout.figure = static_cast<CellFigure>(figureIds.indexOf(figure));
    if (!comparison.hasBaseline() && layout.figure != CellFigure::Rank)
        layout.figure = CellFigure::Value;
    return completed(layout, comparison);
}

QToolButton* addButton(QBoxLayout& row, const QString& text, const char* id) {
    auto* button = new QToolButton;
    button->setObjectName(id);
    button->setText(text);
    button->setAutoRaise(true);
    row.addWidget(button);
    return button;
}

} // namespace

struct MatrixPage::Prepared {
    std::vector<Symbol> available;
    MatrixLayout layout;
    Matrix matrix;
};

MatrixPage::MatrixPage(ViewState& state, QWidget* parent)
    : Page(state, parent), m_view(new DataView({}, viewTitle(View::Matrix))), m_note(quiet(new LineLabel)),
      m_rows(new ListChooser(Tr::tr("Rows"), Tr::tr("(nothing)"))),
      m_columns(new ListChooser(Tr::tr("Columns"), Tr::tr("(nothing)"))), m_membersTitle(strong(new LineLabel)),
      m_members(new DataView({}, Tr::tr("Cases"))) {
    m_view->setModel(&m_model);
    m_view->setRootIsDecorated(false);
    m_view->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_view->setAllColumnsShowFocus(false);
    m_view->setStretchColumn(-1);
    m_view->header()->setSortIndicator(-1, Qt::AscendingOrder);
    m_view->header()->setSortIndicatorClearable(true);
    m_view->setSortingEnabled(true);
    setFocusProxy(m_view);
    m_note->setContentsMargins(pageSpacing - 4, 0, 0, 4);

    Card* card = cardAround(m_view);
    auto* cardLayout = static_cast<QBoxLayout*>(card->layout());
    cardLayout->insertLayout(0, makeControls());
    cardLayout->addWidget(m_note);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(card);
    splitter->addWidget(m_membersCard = makeMembersCard());
    splitter->setStretchFactor(0, 3);
    splitter->setStretchFactor(1, 2);
    m_membersCard->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    connect(m_view, &DataView::clicked, this, &MatrixPage::chooseCell);
    connect(m_view, &DataView::activated, this, &MatrixPage::chooseCell);
    connect(m_view->header(), &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        if (m_updating)
            return;
        this->state().choose("matrix.sort",
                             column < 0 ? QStringList()
                                        : QStringList{m_model.table().columns[column].id,
                                                      order == Qt::AscendingOrder ? "ascending" : "descending"});
        m_view->fitColumns();
    });
}

QLayout* MatrixPage::makeControls() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(controlMargins);
    const auto addAxis = [&](ListChooser* chooser, const char* id, std::vector<Symbol> MatrixLayout::*axis,
                             std::vector<Symbol> MatrixLayout::*other) {
        chooser->setObjectName(id);
        row->addWidget(quiet(new QLabel(chooser->accessibleName())));
        row->addWidget(chooser);
        connect(chooser, &ListChooser::chosen, this, [this, axis, other](const std::vector<Symbol>& keys) {
            MatrixLayout layout = m_layout;
            layout.*axis = keys;
            std::erase_if(layout.*other, [&](Symbol key) { return holds(keys, key); });
            chooseLayout(layout);
        });
    };
    addAxis(m_rows, "matrixRows", &MatrixLayout::rows, &MatrixLayout::columns);
    QToolButton* swap = addButton(*row, QStringLiteral("⇄"), "swapAxes");
    swap->setToolTip(Tr::tr("Swap rows and columns"));
    swap->setAccessibleName(swap->toolTip());
    connect(swap, &QToolButton::clicked, this, [this] { chooseLayout({m_layout.columns, m_layout.rows}); });
    addAxis(m_columns, "matrixColumns", &MatrixLayout::columns, &MatrixLayout::rows);

    m_figure = new QComboBox;
    m_figure->setObjectName("matrixFigure");
    m_figure->setAccessibleName(Tr::tr("Show"));
    m_figure->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    row->addWidget(quiet(new QLabel(m_figure->accessibleName())));
    row->addWidget(m_figure);
    connect(m_figure, &QComboBox::activated, this, [this] {
        state().choose("matrix.figure", {m_figure->currentData().toString()});
        invalidate();
    });
    row->addStretch();
    connect(addButton(*row, Tr::tr("Copy as Markdown"), "copyMatrix"), &QToolButton::clicked, this,
            &MatrixPage::copyMarkdown);
    connect(addButton(*row, Tr::tr("Export…"), "exportMatrix"), &QToolButton::clicked, &state(),
            &ViewState::exportRequested);
    return row;
}

QWidget* MatrixPage::makeMembersCard() {
    m_members->setModel(&m_membersModel);
    m_members->setRootIsDecorated(false);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(controlMargins);
    heading->addWidget(m_membersTitle, 1);
    connect(addButton(*heading, Tr::tr("Close"), "closeMembers"), &QToolButton::clicked, this, [this] {
        m_cellKeys.reset();
        showMembers();
    });
    const auto caseAt = [this](const QModelIndex& index) {
        const Link& link = m_membersModel.table().links[m_membersModel.rowAt(index)];
        return state().findCase(link.caseKeys, link.candidate);
    };
    connect(m_members, &DataView::activated, this, [this, caseAt](const QModelIndex& index) {
        if (const auto found = caseAt(index))
            emit state().caseRequested(*found);
    });
    connect(m_members, &DataView::menuOpening, this, [this, caseAt](QMenu* menu, const QModelIndex& index) {
        if (const auto found = caseAt(index))
            addCaseActions(*menu, state(), *found);
    });
    Card* card = cardAround(m_members);
    static_cast<QBoxLayout*>(card->layout())->insertLayout(0, heading);
    return card;
}

void MatrixPage::chooseLayout(const MatrixLayout& layout) {
    state().choose("matrix.rows", storedAxis(layout.rows));
    state().choose("matrix.columns", storedAxis(layout.columns));
    m_cellKeys.reset();
    invalidate();
}

void MatrixPage::refresh() {
    if (!state().comparison())
        return present({});
    prepare(
        [shown = state().shown(), rows = state().choice("matrix.rows"), columns = state().choice("matrix.columns"),
         figure = state().choice("matrix.figure").value(0)] {
            const Subject subject = shown.subject();
            Prepared prepared{axisChoices(subject.comparison)};
            prepared.layout = layoutFor(subject.comparison, prepared.available, rows, columns, figure);
            prepared.matrix = makeMatrix(subject, prepared.layout, mostRows, mostColumns);
            return prepared;
        },
        [this](Prepared prepared) { present(std::move(prepared)); });
}

void MatrixPage::showFailure(const QString& cause) {
    present({});
    m_view->setEmptyText(cause);
}

void MatrixPage::present(Prepared prepared) {
    const QScopedValueRollback updating(m_updating, true);
    m_layout = prepared.layout;
    m_rows->setChoices(prepared.available, m_layout.rows);
    m_columns->setChoices(prepared.available, m_layout.columns);

    const bool hasBaseline = state().comparison() && state().comparison()->hasBaseline();
    const std::array titles{Tr::tr("Change"), Tr::tr("Value"), Tr::tr("Rank"), Tr::tr("Value and change")};
    m_figure->clear();
    for (const CellFigure figure :
         {CellFigure::Change, CellFigure::Value, CellFigure::ValueAndChange, CellFigure::Rank})
        if (const int place = static_cast<int>(figure);
            hasBaseline || figure == CellFigure::Value || figure == CellFigure::Rank)
            m_figure->addItem(titles[place], figureIds[place]);
    m_figure->setCurrentIndex(m_figure->findData(figureIds[static_cast<int>(m_layout.figure)]));

    m_matrix = std::move(prepared.matrix);
    const Table& table = m_matrix.table;
    showText(m_note, (table.note + u' ' + (table.omitted > 0 ? omittedText(table.omitted) : QString())).trimmed());
    m_model.setTable(std::exchange(m_matrix.table, {}), m_matrix.totalRows);
    const QStringList sort = state().choice("matrix.sort");
    m_view->sortByColumn(sort.isEmpty() ? -1 : m_model.table().columnOf(sort.front()),
                         sort.value(1) == u"descending" ? Qt::DescendingOrder : Qt::AscendingOrder);
    m_view->setEmptyText(nothingToPlotText(state().selection(), state().metric()));
    m_view->fitColumns();
    showMembers();
}

void MatrixPage::chooseCell(const QModelIndex& cell) {
    m_cellKeys = m_matrix.rows[m_model.rowAt(cell)];
    if (cell.column() > 0)
        addAllOnce(*m_cellKeys, m_matrix.columns[cell.column() - 1]);
    showMembers();
}

void MatrixPage::showMembers() {
    if (!m_cellKeys || !state().comparison()) {
        m_membersJob.cancel();
        return m_membersCard->hide();
    }
    m_membersJob.start([shown = state().shown(),
                        keys = *m_cellKeys](Progress&) { return membersTable(shown.subject(), keys, mostMembers); },
                       [this](Table table) {
                           m_membersTitle->setText(table.omitted > 0 ? table.title + ". " + omittedText(table.omitted)
                                                                     : table.title);
                           m_membersCard->setHidden(table.rows.empty());
                           m_membersModel.setTable(std::move(table));
                       });
}

std::optional<Table> MatrixPage::tableOnShow() const {
    return m_model.sortedTable();
}

void MatrixPage::copyMarkdown() const {
    Document document;
    document.add(Paragraph{m_model.table().title, true});
    document.add(m_model.sortedTable());
    QApplication::clipboard()->setText(QString::fromStdString(renderMarkdown(document)));
}

} // namespace benchlens
