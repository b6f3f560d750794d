#include "views/widgets/history/history_page.h"

#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/items/reread_runs.h"
#include "models/presentation/tables/history_tables.h"
#include "models/presentation/words/history_text.h"
#include "views/charts/history_chart.h"
#include "views/charts/history_heat_map.h"
#include "views/charts/plain_text.h"
#include "views/widgets/data_view.h"
#include "views/widgets/history/arrange_runs_dialog.h"
#include "views/widgets/history/run_picker.h"
#include "views/widgets/history/sparkline_delegate.h"
#include "views/widgets/splitter_place.h"
#include "views/widgets/trees/case_menu.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>

#include <algorithm>

namespace benchlens {

HistoryPage::HistoryPage(ViewState& state, QWidget* parent)
    : Page(state, parent), m_events(new TableModel(this)), m_series(new HistorySeriesModel(this)),
      m_body(new QSplitter(Qt::Vertical)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeHeader());
    layout->addWidget(m_body, 1);

    auto* lower = new QSplitter;
    lower->setObjectName(QStringLiteral("historyAcross"));
    m_body->setObjectName(QStringLiteral("historyBody"));
    m_body->addWidget(makeEventView());
    lower->addWidget(makeSeriesView());
    lower->addWidget(makeCharts());
    lower->setSizes({1120, 880});
    m_body->addWidget(lower);
    m_body->setStretchFactor(1, 1);
    for (QSplitter* splitter : {m_body, lower})
        splitter->setChildrenCollapsible(false);
    present(nullptr);
}

QWidget* HistoryPage::makeHeader() {
    m_headline = plainLabel();
    m_headline->setObjectName(QStringLiteral("historyHeadline"));
    QFont bold = m_headline->font();
    bold.setBold(true);
    m_headline->setFont(bold);

    m_allSeries = new QPushButton(Tr::tr("Show All Series"));
    m_allSeries->setObjectName(QStringLiteral("allSeries"));
    connect(m_allSeries, &QPushButton::clicked, this, [this] { m_eventView->clearSelection(); });

    m_metricBox = new QComboBox;
    m_metricBox->setObjectName(QStringLiteral("historyMetric"));
    m_metricBox->setAccessibleName(Tr::tr("Metric of the history"));
    connect(m_metricBox, &QComboBox::activated, this, &HistoryPage::invalidate);

    m_arrange = new QPushButton(Tr::tr("Arrange Runs…"));
    m_arrange->setObjectName(QStringLiteral("arrangeRuns"));
    m_arrange->setToolTip(Tr::tr("Change the order of the runs, or leave some out."));
    connect(m_arrange, &QPushButton::clicked, this, &HistoryPage::arrangeRuns);

    auto* header = new QWidget;
    auto* layout = new QHBoxLayout(header);
    layout->addWidget(m_headline, 1);
    layout->addWidget(m_allSeries);
    layout->addWidget(m_metricBox);
    layout->addWidget(m_arrange);
    return header;
}

QWidget* HistoryPage::makeEventView() {
    m_eventView = new DataView(QStringLiteral("historyEvents"), Tr::tr("Events"));
    m_eventView->setRootIsDecorated(false);

    m_eventView->setModel(m_events);
    const auto compareAt = [this](const QModelIndex& index) {
        const Event& event = m_selection->events[index.row()];
        compareRuns(static_cast<int>(event.previous), static_cast<int>(event.run));
    };
    connect(m_eventView->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HistoryPage::listSeries);
    connect(m_eventView, &DataView::activated, this, compareAt);
    connect(m_eventView, &DataView::menuOpening, this, [this, compareAt](QMenu* menu, const QModelIndex& index) {
        menu->addAction(Tr::tr("Compare the Runs Before and After"), this,
                        [compareAt, row = QPersistentModelIndex(index)] {
                            if (row.isValid())
                                compareAt(row);
                        });
    });
    return m_eventView;
}

QWidget* HistoryPage::makeSeriesView() {
    m_seriesView = new DataView(QStringLiteral("historySeries"), Tr::tr("Series"));
    m_seriesView->setRootIsDecorated(false);
    m_seriesView->setEmptyText(Tr::tr("No case passes the filter."));
    m_seriesView->setItemDelegateForColumn(HistorySeriesModel::Trend, new SparklineDelegate(*m_series, m_seriesView));
    m_seriesView->setModel(m_series);
    m_seriesView->header()->setSortIndicator(HistorySeriesModel::Change, Qt::AscendingOrder);
    m_seriesView->setSortingEnabled(true);
    connect(m_seriesView->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &HistoryPage::showCurrentSeries);
    connect(m_series, &QAbstractItemModel::layoutChanged, this, [this] {
        m_heatMap->setSeries(m_series->history(), m_series->series());
        showCurrentSeries();
    });
    connect(m_seriesView, &DataView::activated, this, [this](const QModelIndex& index) {
        if (const Step* change = (*m_series->history())[m_series->seriesAt(index.row())].levels.latestChange())
            compareRuns(static_cast<int>(change->previous), static_cast<int>(change->index));
    });
    connect(m_seriesView, &DataView::menuOpening, this, [this](QMenu* menu, const QModelIndex& index) {
        if (!index.isValid())
            return;
        const History& history = *m_series->history();
        addSourceAction(*menu, state(),
                        history.cases->inSide(history[m_series->seriesAt(index.row())].caseIndex, Side::Candidate),
                        Tr::tr("Source Record (%1)"));
    });
    return m_seriesView;
}

QWidget* HistoryPage::makeCharts() {
    m_chart = new HistoryChart;
    m_heatMap = new HistoryHeatMap;
    m_picker = new RunPicker;
    connect(m_chart, &HistoryChart::stepActivated, this, &HistoryPage::compareRuns);
    connect(m_chart, &HistoryChart::runPicked, m_picker, &RunPicker::pick);
    connect(m_heatMap, &HistoryHeatMap::runPicked, m_picker, &RunPicker::pick);
    connect(m_heatMap, &HistoryHeatMap::rowChosen, this,
            [this](int row) { m_seriesView->setCurrentIndex(m_series->index(row, 0)); });
    connect(m_picker, &RunPicker::pairChanged, m_chart, &HistoryChart::setPickedRuns);
    connect(m_picker, &RunPicker::compareRequested, this, &HistoryPage::compareRuns);

    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(m_chart, Tr::tr("Chart"));
    tabs->addTab(m_heatMap, Tr::tr("Heat Map"));
    auto* charts = new QWidget;
    auto* layout = new QVBoxLayout(charts);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tabs, 1);
    layout->addWidget(m_picker);
    return charts;
}

void HistoryPage::refresh() {
    const HistoryPtr history = state().history();
    const bool sameHistory = m_selection && m_selection->history == history;
    if (!sameHistory)
        listMetrics(history.get());
    const Filter filter = state().selection().filter;
    const Symbol metric(m_metricBox->currentData().toString());
    emit metricChanged(metric);
    if (!history)
        return present(nullptr);
    // Opening a comparison changes the state too, and must not cost the user their place here.
    if (sameHistory && filter == m_filter && metric == m_metric)
        return;
    prepare([=] { return std::make_shared<const HistorySelection>(selectSeries(history, filter, metric)); },
            [this, filter, metric](HistorySelectionPtr selection) {
                m_filter = filter;
                m_metric = metric;
                present(std::move(selection));
            });
}

void HistoryPage::showFailure(const QString& cause) {
    present(nullptr);
    m_headline->setText(cause);
}

void HistoryPage::listMetrics(const History* history) {
    const QVariant chosen = m_metricBox->currentData();
    m_metricBox->clear();
    m_metricBox->addItem(Tr::tr("All metrics"));
    for (const Symbol name : history ? history->cases->metricNames() : std::vector<Symbol>())
        m_metricBox->addItem(name.text(), name.text());
    m_metricBox->setCurrentIndex(std::max(0, m_metricBox->findData(chosen)));
    m_metricBox->setVisible(m_metricBox->count() > 2);
}

void HistoryPage::present(HistorySelectionPtr selection) {
    const Runs before = m_selection ? m_selection->history->runs : Runs();
    const Runs now = selection ? selection->history->runs : Runs();
    const auto placeNow = [&](int place) { return placeAfterReading(place, before, now); };
    const std::pair<int, int> picked = m_picker->pair();
    const bool isReread = placeNow(picked.second) >= 0;
    const bool hadEvents = m_events->rowCount() > 0;
    std::vector<int> eventRuns;
    for (const QModelIndex& index : m_eventView->selectionModel()->selectedRows())
        eventRuns.push_back(placeNow(static_cast<int>(m_selection->events[index.row()].run)));

    const bool newHistory = !selection || !m_selection || selection->history != m_selection->history;
    m_selection = std::move(selection);
    m_headline->setText(m_selection
                            ? historyHeadline(*m_selection)
                            : Tr::tr("Open three or more runs, or a folder of them, to see what changed when."));
    m_headline->setAlignment(m_selection ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
    m_body->setVisible(m_selection != nullptr);
    m_arrange->setVisible(m_selection != nullptr);
    if (newHistory) {
        m_picker->setRuns(m_selection ? m_selection->history->labels : QStringList());
        m_chart->setPickedRuns(-1, -1);
    }
    if (!m_selection)
        listMetrics(nullptr);

    Table events = m_selection ? eventsTable(*m_selection, m_selection->events.size(), QLocale()) : Table();
    m_eventView->setStretchColumn(std::max(0, events.columnOf("what")));
    m_events->setTable(std::move(events));
    m_eventView->setVisible(m_events->rowCount() > 0);
    if (newHistory && (!isReread || !hadEvents))
        fitEvents();
    selectEvents(eventRuns);
    listSeries();
    // The two newest runs are where the picker starts, and it moves on with them.
    const bool wasPicked = !eventRuns.empty() || picked != std::pair<int, int>(before.size() - 2, before.size() - 1);
    if (wasPicked && placeNow(picked.first) >= 0 && placeNow(picked.second) >= 0)
        m_picker->setPair(placeNow(picked.first), placeNow(picked.second));
}

void HistoryPage::selectEvents(const std::vector<int>& runs) {
    QItemSelection rows;
    for (int row = 0; row < m_events->rowCount(); ++row)
        if (holds(runs, static_cast<int>(m_selection->events[row].run)))
            rows.select(m_events->index(row, 0), m_events->index(row, 0));
    if (rows.isEmpty())
        return;
    m_eventView->selectionModel()->setCurrentIndex(rows.first().topLeft(), QItemSelectionModel::NoUpdate);
    m_eventView->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void HistoryPage::fitEvents() {
    constexpr int mostEventsInSight = 6;
    if (m_events->rowCount() == 0)
        return;
    const int eventsHeight = m_eventView->header()->sizeHint().height() + 6 +
                             m_eventView->sizeHintForRow(0) * std::min(m_events->rowCount(), mostEventsInSight);
    m_eventView->setMinimumHeight(std::min(eventsHeight, 3 * m_eventView->sizeHintForRow(0)));
    if (!isPlacedByUser(*m_body))
        m_body->setSizes({eventsHeight, std::max(height() - eventsHeight, eventsHeight)});
}

void HistoryPage::listSeries() {
    const HistoryPtr history = m_selection ? m_selection->history : nullptr;
    std::optional<SeriesIndex> current;
    if (const QModelIndex index = m_seriesView->currentIndex(); index.isValid() && history) {
        const SeriesIndex old = m_series->seriesAt(index.row());
        current = history->find(m_series->history()->keysOf(old), (*m_series->history())[old].metric.name);
    }

    std::vector<const Event*> events;
    for (const QModelIndex& index : m_eventView->selectionModel()->selectedRows())
        events.push_back(&m_selection->events[index.row()]);
    m_allSeries->setVisible(!events.empty());
    if (events.size() == 1)
        m_picker->setPair(static_cast<int>(events.front()->previous), static_cast<int>(events.front()->run));
    m_series->setSeries(history, !events.empty() ? seriesOf(events)
                                 : m_selection   ? m_selection->series
                                                 : std::vector<SeriesIndex>());
    m_heatMap->setSeries(history, m_series->series());

    const QModelIndex kept = current ? m_series->indexOfSeries(*current) : QModelIndex();
    m_seriesView->setCurrentIndex(kept.isValid() ? kept : m_series->firstChanged());
    showCurrentSeries();
}

void HistoryPage::showCurrentSeries() {
    const QModelIndex index = m_seriesView->currentIndex();
    m_heatMap->setCurrentRow(index.row());
    if (index.isValid())
        m_chart->setSeries(m_series->history(), m_series->seriesAt(index.row()));
    else
        m_chart->clear();
}

void HistoryPage::compareRuns(int baseline, int candidate) {
    const HistoryPtr history = m_selection->history;
    m_picker->setPair(baseline, candidate);
    emit state().historyComparisonRequested({history->runs.at(static_cast<std::size_t>(baseline))},
                                            {history->runs.at(static_cast<std::size_t>(candidate))});
}

void HistoryPage::arrangeRuns() {
    const Runs all = state().shown().historyRuns;
    auto* dialog = new ArrangeRunsDialog(all, state().history()->runs, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, all] {
        // A watched file may have been read again while the dialog was open.
        if (const Runs runs = choiceAfterReading(dialog->runs(), all, state().shown().historyRuns); runs.size() >= 2)
            emit state().historyRunsRequested(runs);
    });
    dialog->open();
}

} // namespace benchlens
