#include "views/widgets/explorer.h"

#include "models/items/problems_model.h"
#include "models/run/tr.h"
#include "views/widgets/filter_bar.h"
#include "views/widgets/history/history_page.h"
#include "views/widgets/judging_bar.h"
#include "views/widgets/look/card.h"
#include "views/widgets/overview/overview_page.h"
#include "views/widgets/problems_page.h"
#include "views/widgets/trees/tree_page.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace benchlens {
namespace {

int tabOf(View view) {
    return static_cast<int>(view);
}

bool showsCases(View view) {
    return view == View::Models || view == View::Tests || view == View::Deltas;
}

} // namespace

Explorer::Explorer(ViewState& state, QWidget* parent)
    : Page(state, parent), m_tabs(new QTabBar), m_judging(new JudgingBar(state)), m_filter(new FilterBar(state)),
      m_splitter(new QSplitter), m_stack(new QStackedWidget), m_models(new TreePage(TreeKind::Models, state)),
      m_tests(new TreePage(TreeKind::Tests, state)) {
    m_tabs->setAccessibleName(Tr::tr("Views"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    for (const View view : allViews)
        m_tabs->addTab(viewTitle(view));
    m_pages[tabOf(View::Models)] = m_models;
    m_pages[tabOf(View::Tests)] = m_tests;
    m_stack->addWidget(m_models);
    m_stack->addWidget(m_tests);
    // No page that is out of sight may keep the window from shrinking.
    m_stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_stack->setMinimumSize(420, 200);
    m_splitter->addWidget(m_stack);
    m_splitter->setChildrenCollapsible(false);

    auto* top = new QHBoxLayout;
    top->addWidget(m_tabs, 1);
    top->addWidget(m_judging);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(pageSpacing - 2);
    layout->addLayout(top);
    layout->addWidget(m_filter);
    layout->addWidget(m_splitter, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        showPage();
        emit viewChanged(view());
    });
    connect(&state, &ViewState::viewRequested, this, &Explorer::setView);
    connect(&state, &ViewState::filterRequested, m_filter, &FilterBar::addTerm);
    connect(&state, &ViewState::caseRequested, this, [this](CaseIndex index) {
        this->state().setCurrentCase(index);
        if (view() != View::Tests)
            setView(View::Models);
        focusPage();
    });
    showPage();
}

View Explorer::view() const {
    return allViews[m_tabs->currentIndex()];
}

void Explorer::setView(View view) {
    m_tabs->setTabVisible(tabOf(view), true);
    m_tabs->setCurrentIndex(tabOf(view));
}

void Explorer::mirror(const Workspace& workspace) {
    m_judging->setThreshold(workspace.threshold);
    m_filter->setFilters(workspace.filter, workspace.verdicts);
    m_models->setTreeLayout(workspace.models);
    m_tests->setTreeLayout(workspace.tests);
}

void Explorer::focusPage() {
    m_stack->currentWidget()->setFocus();
}

QByteArray Explorer::detailsLayout() const {
    return m_details ? m_splitter->saveState() : m_detailsLayout;
}

void Explorer::setDetailsWanted(bool wanted) {
    m_detailsWanted = wanted;
    showCurrentCase();
}

QWidget* Explorer::makePage(View view) {
    switch (view) {
    case View::History:
        return new HistoryPage(state());
    case View::Problems:
        return new ProblemsPage(state());
    default:
        return new OverviewPage(state());
    }
}

void Explorer::showPage() {
    QWidget*& page = m_pages[tabOf(view())];
    if (!page) {
        page = makePage(view());
        m_stack->addWidget(page);
        emit pageAdded(page);
    }
    // The history has a metric chooser of its own.
    m_judging->setMetricShown(view() != View::History);
    showCurrentCase();
    m_stack->setCurrentWidget(page);
}

void Explorer::refresh() {
    const auto& problems = state().shown().problems;
    const std::size_t count = problems ? problems->problems : 0;
    const QString title = viewTitle(View::Problems);
    m_tabs->setTabText(tabOf(View::Problems), count > 0
                                                  ? QStringLiteral("⚠ %1 (%2)").arg(title, countContent(count).text)
                                                  : QStringLiteral("%1 (0)").arg(title));
    m_tabs->setTabToolTip(tabOf(View::Problems),
                          Tr::tr("Problems: %1. Notes: %2.")
                              .arg(countContent(count).text, countContent(problems ? problems->notes : 0).text));
    m_tabs->setTabVisible(tabOf(View::History), state().history() || view() == View::History);
}

void Explorer::showCurrentCase() {
    const bool shown = m_detailsWanted && state().currentCase() && showsCases(view());
    if (m_details)
        m_details->setVisible(shown);
}

} // namespace benchlens
