#include "views/widgets/explorer.h"

#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/items/problems_model.h"
#include "views/charts/chart_frame.h"
#include "views/widgets/filter_bar.h"
#include "views/widgets/history/history_page.h"
#include "views/widgets/inputs/inputs_page.h"
#include "views/widgets/judging_bar.h"
#include "views/widgets/look/card.h"
#include "views/widgets/matrix_page.h"
#include "views/widgets/overview/overview_page.h"
#include "views/widgets/plots/case_details.h"
#include "views/widgets/plots/deltas_page.h"
#include "views/widgets/plots/health_page.h"
#include "views/widgets/plots/sweeps_page.h"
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
      m_splitter(new QSplitter(Qt::Vertical)), m_stack(new QStackedWidget),
      m_models(new TreePage(TreeKind::Models, state)), m_tests(new TreePage(TreeKind::Tests, state)) {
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
        hideEmptyViews();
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

void Explorer::startAfresh() {
    state().setCurrentCase({});
    m_models->forgetPlace();
    m_tests->forgetPlace();
    if (m_details)
        m_details->hide();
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
    case View::Matrix:
        return new MatrixPage(state());
    case View::Deltas:
        return new DeltasPage(state());
    case View::Sweeps:
        return new SweepsPage(state());
    case View::Health:
        return new HealthPage(state());
    case View::History:
        return new HistoryPage(state());
    case View::Inputs:
        return new InputsPage(state());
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
    // The history has a metric chooser of its own, and the verdicts are those of one pair of its runs.
    m_judging->setMetricShown(view() != View::History);
    m_filter->setVerdictsShown(view() != View::History);
    // Health and the inputs are those of whole runs.
    m_filter->setHidden(view() == View::Health || view() == View::Inputs);
    showCurrentCase();
    m_stack->setCurrentWidget(page);
}

void Explorer::hideEmptyViews() {
    for (const View each : allViews)
        m_tabs->setTabVisible(tabOf(each), each == view() || holds(state().shown().views, each));
}

std::optional<Table> Explorer::tableOnShow() const {
    const auto* page = qobject_cast<const Page*>(m_stack->currentWidget());
    return page ? page->tableOnShow() : std::nullopt;
}

ChartFrame* Explorer::chartOnShow() const {
    const auto area = [](const ChartFrame* chart) { return chart->isVisible() ? chart->width() * chart->height() : 0; };
    const QList<ChartFrame*> charts = m_stack->currentWidget()->findChildren<ChartFrame*>();
    const auto largest = std::ranges::max_element(charts, {}, area);
    return largest != charts.end() && area(*largest) > 0 ? *largest : nullptr;
}

void Explorer::refresh() {
    hideEmptyViews();
    const auto& problems = state().shown().problems;
    const std::size_t count = problems ? problems->problems : 0;
    const QString title = viewTitle(View::Inputs);
    m_tabs->setTabText(tabOf(View::Inputs),
                       count > 0 ? QStringLiteral("⚠ %1 (%2)").arg(title, countCell(count, QLocale()).text) : title);
    m_tabs->setTabToolTip(tabOf(View::Inputs), Tr::tr("Problems: %1. Notes: %2.")
                                                   .arg(countCell(count, QLocale()).text,
                                                        countCell(problems ? problems->notes : 0, QLocale()).text));
}

void Explorer::showCurrentCase() {
    // Once open, the panel stays while the arrow keys pass over a group, or the table would jump.
    const bool isOpen = m_details && !m_details->isHidden();
    const bool shown = m_detailsWanted && showsCases(view()) && (state().currentCase() || isOpen);
    if (shown && !m_details)
        addDetails();
    if (m_details)
        m_details->setVisible(shown);
}

void Explorer::addDetails() {
    constexpr int detailsHeight = 250;
    auto* details = new CaseDetails(state());
    details->setContentsMargins(pageSpacing / 2, 4, pageSpacing / 2, 0);
    m_details = cardAround(details);
    m_splitter->addWidget(m_details);
    m_splitter->setStretchFactor(0, 1);
    if (!m_splitter->restoreState(m_detailsLayout))
        m_splitter->setSizes({m_splitter->height() - detailsHeight, detailsHeight});
    emit pageAdded(m_details);
}

} // namespace benchlens
