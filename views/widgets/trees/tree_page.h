#pragma once

#include "models/session/workspace.h"
#include "views/widgets/page.h"
#include "views/widgets/trees/tree_memory.h"

class QComboBox;

namespace benchlens {

class DataView;
class ListChooser;

/// The Models view and the Tests view: cases nested by keys that the user can change.
class TreePage : public Page {
    Q_OBJECT

public:
    TreePage(TreeKind kind, ViewState& state, QWidget* parent = nullptr);

    /// Does not emit.
    void setTreeLayout(const TreeLayout& layout);
    /// For other runs: what was open and selected means nothing there.
    void forgetPlace() { m_memory.forget(); }
    std::optional<Table> tableOnShow() const override;

signals:
    void treeLayoutChosen(const benchlens::TreeLayout& layout);

protected:
    void refresh() override;
    void showFailure(const QString& cause) override;
    void showCurrentCase() override;

private:
    QLayout* makeControls();
    void connectView();
    void present(PreparedTree prepared);
    void showLevels();
    void readLevels();
    void expandAll(bool expand);
    std::optional<CaseIndex> caseAt(const QModelIndex& index) const;

    TreeKind m_kind;
    TreeLayout m_layout;
    CaseTreeModel m_model;
    DataView* m_view;
    TreeMemory m_memory;
    std::array<QComboBox*, 2> m_levelBoxes{};
    ListChooser* m_metrics = nullptr;
    /// The view is being set by the program, not by the user.
    bool m_updating = false;
    /// The current case as it was last seen here.
    Keys m_markedCase;
};

} // namespace benchlens
