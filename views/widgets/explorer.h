#pragma once

#include "models/presentation/tables/case_columns.h"
#include "models/session/workspace.h"
#include "views/widgets/page.h"

class QSplitter;
class QStackedWidget;
class QTabBar;

namespace benchlens {

class ChartFrame;
class FilterBar;
class JudgingBar;
class TreePage;

/// The tabs, the controls that serve all of them, the pages, and the current case's details.
class Explorer : public Page {
    Q_OBJECT

public:
    explicit Explorer(ViewState& state, QWidget* parent = nullptr);

    JudgingBar& judgingBar() const { return *m_judging; }
    FilterBar& filterBar() const { return *m_filter; }
    TreePage& treePage(TreeKind kind) const { return kind == TreeKind::Models ? *m_models : *m_tests; }

    View view() const;
    void setView(View view);
    /// Sets the controls, without their signals.
    void mirror(const Workspace& workspace);
    /// For other runs: nothing is selected or opened.
    void startAfresh();
    void focusPage();
    std::optional<Table> tableOnShow() const override;
    /// The largest; null if the page has none.
    ChartFrame* chartOnShow() const;

    void setDetailsWanted(bool wanted);
    QByteArray detailsLayout() const;
    void setDetailsLayout(const QByteArray& layout) { m_detailsLayout = layout; }

signals:
    void viewChanged(benchlens::View view);

    /// Pages are made when they are first shown.
    void pageAdded(QWidget* page);

protected:
    void refresh() override;
    void showCurrentCase() override;

private:
    QWidget* makePage(View view);
    void showPage();
    void hideEmptyViews();
    void addDetails();

    QTabBar* m_tabs;
    JudgingBar* m_judging;
    FilterBar* m_filter;
    QSplitter* m_splitter;
    QStackedWidget* m_stack;
    TreePage* m_models;
    TreePage* m_tests;
    std::array<QWidget*, allViews.size()> m_pages{};
    QWidget* m_details = nullptr;
    QByteArray m_detailsLayout;
    bool m_detailsWanted = true;
};

} // namespace benchlens
