#pragma once

#include "models/items/case_tree_model.h"

class QTreeView;

namespace benchlens {

/// Carries what is open, selected and in sight from one tree to the next, by the rows' keys.
class TreeMemory {
public:
    TreeMemory(QTreeView& view, const CaseTreeModel& model) : m_view(view), m_model(model) {}

    /// The user opened or closed a group. This is kept even while a filter hides the group.
    void noteExpansion(const QModelIndex& index, bool expanded);
    void setAllExpanded(std::optional<bool> expanded);
    void forget();

    /// Call these before and after the model's tree is replaced.
    void save();
    void restore();

private:
    void restoreExpansion(const QModelIndex& parent, int depth);
    bool opensByDefault(const QModelIndex& index, int depth) const;

    QTreeView& m_view;
    const CaseTreeModel& m_model;
    KeyTable m_touchedGroups;
    std::vector<bool> m_expanded;
    /// For the groups that were not touched since; absent to go by the size of the tree.
    std::optional<bool> m_allExpanded;
    std::vector<Keys> m_selected;
    Keys m_current;
    Keys m_topmost;
    int m_scrollPosition = 0;
    bool m_showedCurrent = false;
};

} // namespace benchlens
