#include "views/widgets/trees/tree_memory.h"

#include <QScrollBar>
#include <QTreeView>

namespace benchlens {

void TreeMemory::noteExpansion(const QModelIndex& index, bool expanded) {
    const std::uint32_t place = m_touchedGroups.insert(m_model.keysAt(index)).index;
    m_expanded.resize(m_touchedGroups.size());
    m_expanded[place] = expanded;
}

void TreeMemory::setAllExpanded(std::optional<bool> expanded) {
    m_touchedGroups = {};
    m_expanded.clear();
    m_allExpanded = expanded;
}

void TreeMemory::forget() {
    setAllExpanded({});
    m_view.selectionModel()->clear();
    m_view.scrollToTop();
}

void TreeMemory::save() {
    // Each row is looked for anew, so a vast selection shrinks to its current row.
    constexpr std::size_t mostSelected = 200;
    m_current = m_model.keysAt(m_view.currentIndex());
    m_selected.clear();
    for (const QItemSelectionRange& range : m_view.selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom() && m_selected.size() <= mostSelected; ++row)
            m_selected.push_back(m_model.keysAt(m_model.index(row, 0, range.parent())));
    if (m_selected.size() > mostSelected)
        m_selected = {m_current};
    m_scrollPosition = m_view.verticalScrollBar()->value();
    m_topmost = m_model.keysAt(m_view.indexAt({0, 0}));
    m_showedCurrent =
        !m_selected.empty() && m_view.viewport()->rect().intersects(m_view.visualRect(m_view.currentIndex()));
}

void TreeMemory::restore() {
    if (!m_model.tree())
        return;
    // With a layout pending, the view only notes each expansion, and does not lay out its rows every time.
    m_view.reset();
    restoreExpansion({}, 0);

    QItemSelection selection;
    for (const Keys& keys : m_selected)
        if (const QModelIndex index = m_model.indexOfKeys(keys); index.isValid())
            selection.select(index, index);
    m_view.setAutoScroll(false);
    m_view.selectionModel()->setCurrentIndex(m_model.indexOfKeys(m_current), QItemSelectionModel::NoUpdate);
    m_view.selectionModel()->select(selection, QItemSelectionModel::Select | QItemSelectionModel::Rows);
    m_view.setAutoScroll(true);

    m_view.doItemsLayout();
    const QModelIndex topmost = m_scrollPosition > 0 ? m_model.indexOfKeys(m_topmost) : QModelIndex();
    if (topmost.isValid() && m_view.visualRect(topmost).isValid())
        m_view.scrollTo(topmost, QAbstractItemView::PositionAtTop);
    else
        m_view.verticalScrollBar()->setValue(m_scrollPosition);
    // New values may have sorted it away from the rows around it.
    if (m_showedCurrent && m_view.visualRect(m_view.currentIndex()).isValid())
        m_view.scrollTo(m_view.currentIndex());
}

bool TreeMemory::opensByDefault(const QModelIndex& index, int depth) const {
    constexpr std::size_t fewCases = 30;
    constexpr int fewGroups = 40;
    constexpr int fewParts = 4;
    if (m_allExpanded)
        return *m_allExpanded;
    const int siblings = m_model.rowCount(index.parent());
    if (m_model.tree()->subject().selection.cases.size() <= fewCases || (depth == 0 && siblings == 1))
        return true;
    // A model that serves several modalities shows them from the start, but not their tests.
    return depth == 0 && siblings <= fewGroups && m_model.rowCount(index) > 1 && m_model.rowCount(index) <= fewParts &&
           m_model.hasChildren(m_model.index(0, 0, index));
}

void TreeMemory::restoreExpansion(const QModelIndex& parent, int depth) {
    for (int row = 0, rows = m_model.rowCount(parent); row < rows; ++row) {
        const QModelIndex index = m_model.index(row, 0, parent);
        if (!m_model.hasChildren(index))
            continue;
        const auto touched = m_expanded.empty() ? std::nullopt : m_touchedGroups.find(m_model.keysAt(index));
        if (touched ? m_expanded[*touched] : opensByDefault(index, depth)) {
            m_view.expand(index);
            restoreExpansion(index, depth + 1);
        }
    }
}

} // namespace benchlens
