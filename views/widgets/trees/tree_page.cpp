#include "views/widgets/trees/tree_page.h"

#include "models/base/tr.h"
#include "views/widgets/choices.h"
#include "views/widgets/data_view.h"
#include "views/widgets/list_chooser.h"
#include "views/widgets/look/card.h"
#include "views/widgets/look/labels.h"
#include "views/widgets/trees/case_menu.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace benchlens {

TreePage::TreePage(TreeKind kind, ViewState& state, QWidget* parent)
    : Page(state, parent), m_kind(kind),
      m_view(kind == TreeKind::Models ? new DataView("models", viewTitle(View::Models))
                                      : new DataView("tests", viewTitle(View::Tests))),
      m_memory(*m_view, m_model) {
    m_view->setModel(&m_model);
    m_view->setSortingEnabled(true);
    setFocusProxy(m_view);

    Card* card = cardAround(m_view);
    static_cast<QBoxLayout*>(card->layout())->insertLayout(0, makeControls());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card);
    connectView();
}

QLayout* TreePage::makeControls() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(pageSpacing - 4, 4, 4, 0);
    const QString titles[] = {Tr::tr("Group by"), Tr::tr("then by")};
    for (std::size_t level = 0; level < m_levelBoxes.size(); ++level) {
        QComboBox* box = m_levelBoxes[level] = new QComboBox;
        box->setObjectName(QStringLiteral("level%1").arg(level + 1));
        box->setAccessibleName(titles[level]);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(10);
        connect(box, &QComboBox::activated, this, &TreePage::readLevels);
        row->addWidget(quiet(new QLabel(titles[level])));
        row->addWidget(box);
    }
    m_metrics = new ListChooser(Tr::tr("More metrics"), Tr::tr("More Metrics"));
    m_metrics->setObjectName("moreMetrics");
    connect(m_metrics, &ListChooser::chosen, this, [this](const std::vector<Symbol>& metrics) {
        m_layout.metrics = metrics;
        emit treeLayoutChosen(m_layout);
        invalidate();
    });
    row->addWidget(m_metrics);
    row->addStretch();

    const auto addButton = [row](const QString& text) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setAutoRaise(true);
        row->addWidget(button);
        return button;
    };
    connect(addButton(Tr::tr("Expand")), &QToolButton::clicked, this, [this] { expandAll(true); });
    connect(addButton(Tr::tr("Collapse")), &QToolButton::clicked, this, [this] { expandAll(false); });
    QToolButton* columns = addButton(Tr::tr("Columns…"));
    connect(columns, &QToolButton::clicked, this, [this, columns] {
        QMenu menu;
        m_view->addColumnActions(menu);
        menu.exec(columns->mapToGlobal(columns->rect().bottomLeft()));
    });
    return row;
}

void TreePage::connectView() {
    const auto noteExpansion = [this](bool expanded) {
        return [this, expanded](const QModelIndex& index) {
            if (m_updating)
                return;
            m_memory.noteExpansion(index, expanded);
            m_view->fitColumns();
        };
    };
    connect(m_view, &QTreeView::expanded, this, noteExpansion(true));
    connect(m_view, &QTreeView::collapsed, this, noteExpansion(false));
    connect(m_view->header(), &QHeaderView::sortIndicatorChanged, this, [this] {
        if (m_updating || !m_model.tree())
            return;
        m_layout.order = m_model.sortOrder();
        m_view->fitColumns();
        emit treeLayoutChosen(m_layout);
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QModelIndex index = m_view->currentIndex();
        if (m_updating || !m_view->selectionModel()->isSelected(index))
            return;
        const auto chosen = caseAt(index);
        m_markedCase = chosen ? m_model.keysAt(index) : Keys();
        state().setCurrentCase(chosen);
    });
    connect(m_view, &DataView::activated, this, [this](const QModelIndex& index) {
        if (const auto chosen = caseAt(index))
            requestSource(state(), state().comparison()->origin(*chosen));
    });
    connect(m_view, &DataView::menuOpening, this, [this](QMenu* menu, const QModelIndex& index) {
        if (const auto chosen = caseAt(index))
            addCaseActions(*menu, state(), *chosen);
        else
            addFilterActions(*menu, state(), m_model.keysAt(index));
    });
}

void TreePage::showFailure(const QString& cause) {
    m_model.setTree({});
    m_view->setEmptyText(cause);
}

std::optional<CaseIndex> TreePage::caseAt(const QModelIndex& index) const {
    const std::optional<CaseIndex> own = m_model.caseAt(index);
    return own && state().comparison() ? state().comparison()->findCase(m_model.tree()->comparison(), *own)
                                       : std::nullopt;
}

void TreePage::setTreeLayout(const TreeLayout& layout) {
    if (std::exchange(m_layout, layout) != layout)
        invalidate();
}

void TreePage::refresh() {
    if (!state().comparison())
        return m_model.setTree({});
    prepare([shown = state().shown(), kind = m_kind,
             layout = m_layout] { return prepareTree(shown.subject(), kind, layout); },
            [this](PreparedTree prepared) { present(std::move(prepared)); });
}

void TreePage::present(PreparedTree prepared) {
    {
        const QScopedValueRollback updating(m_updating, true);
        m_memory.save();
        m_model.setTree(std::move(prepared));
        // The user may have sorted again while this tree was being made.
        const SortOrder order = m_model.columnOf(m_layout.order.column) < 0 ? m_model.sortOrder() : m_layout.order;
        m_view->sortByColumn(m_model.columnOf(order.column), order.direction);
        m_view->setRootIsDecorated(m_model.tree()->hasGroups());
        m_view->setStretchColumn(m_model.columnCount() - 1);
        m_view->setEmptyText(Tr::tr("No case passes the filters."));
        m_memory.restore();
    }
    showLevels();
    m_view->fitColumns();
}

void TreePage::showCurrentCase() {
    if (!m_model.tree() || !state().currentCase())
        return;
    const KeySpan keys = state().comparison()->keysOf(*state().currentCase());
    const QModelIndex index = m_model.indexOfKeys(keys);
    // A mere reload must not scroll back to a case that the user has scrolled away from.
    const bool isMarked = std::is_permutation(keys.begin(), keys.end(), m_markedCase.begin(), m_markedCase.end());
    if (!index.isValid() || (isMarked && m_view->currentIndex().siblingAtColumn(0) == index))
        return;
    m_markedCase.assign(keys.begin(), keys.end());
    for (QModelIndex above = index.parent(); above.isValid(); above = above.parent())
        m_view->expand(above);
    const QScopedValueRollback updating(m_updating, true);
    m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_view->scrollTo(index, QAbstractItemView::PositionAtCenter);
    m_view->fitColumns();
}

std::optional<Table> TreePage::tableOnShow() const {
    constexpr std::size_t mostRows = 250;
    if (!m_model.tree())
        return {};
    Table table = m_view->openRows(mostRows);
    table.title = Tr::tr("%1: %2").arg(m_view->accessibleName(), m_model.tree()->subject().metric.text());
    return table;
}

void TreePage::showLevels() {
    const CaseTree& tree = *m_model.tree();
    std::vector<Symbol> others = tree.comparison().metricNames();
    std::erase(others, tree.subject().metric);
    m_metrics->setHidden(others.empty());
    m_metrics->setChoices(std::move(others), {tree.metrics().begin() + 1, tree.metrics().end()});

    QStringList choices{Tr::tr("(nothing)")};
    for (const Symbol key : tree.comparison().matching->keyNames)
        choices << key.text();
    for (std::size_t level = 0; level < m_levelBoxes.size(); ++level) {
        QComboBox* box = m_levelBoxes[level];
        setChoices(*box, choices);
        box->setCurrentIndex(
            level < tree.levels().size() ? static_cast<int>(choices.lastIndexOf(tree.levels()[level].text())) : 0);
        box->setEnabled(level <= tree.levels().size());
    }
}

void TreePage::readLevels() {
    std::vector<Symbol> levels;
    for (const QComboBox* box : m_levelBoxes) {
        if (box->currentIndex() <= 0)
            break;
        if (const Symbol key(box->currentText()); levels.empty() || levels.back() != key)
            levels.push_back(key);
    }
    m_layout.levels = levels;
    emit treeLayoutChosen(m_layout);
    invalidate();
}

void TreePage::expandAll(bool expand) {
    if (!m_model.tree())
        return;
    const QScopedValueRollback updating(m_updating, true);
    m_memory.setAllExpanded(expand);
    if (expand)
        m_view->expandAll();
    else
        m_view->collapseAll();
    m_view->fitColumns();
}

} // namespace benchlens
