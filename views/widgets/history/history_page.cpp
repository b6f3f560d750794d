#include "views/widgets/history/history_page.h"

#include "models/analysis/history/run_order.h"
#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/items/reread_runs.h"
#include "models/items/roles.h"
#include "models/presentation/tables/history_tables.h"
#include "models/presentation/words/history_text.h"
#include "views/charts/history_chart.h"
#include "views/charts/history_heat_map.h"
#include "views/charts/plain_text.h"
#include "views/widgets/choices.h"
#include "views/widgets/data_view.h"
#include "views/widgets/history/arrange_runs_dialog.h"
#include "views/widgets/history/history_choices.h"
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

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QScopedValueRollback>
#include <QUrl>
#include <algorithm>

namespace benchlens {

namespace {

const QString eventOrderId = QStringLiteral("history.events.sort");
const QString seriesOrderId = QStringLiteral("history.series.sort");
const QString heatMapId = QStringLiteral("history.heat_map");

QString columnId(const DataView& view, int column) {
    return view.model()->headerData(column, Qt::Horizontal, ColumnIdRole).toString();
}

} // namespace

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
    connect(m_metricBox, &QComboBox::activated, this, [this] {
        state().choose(historyMetricId, m_metricBox->currentData().toStringList());
        invalidate();
    });

    m_regressions = new QCheckBox(Tr::tr("Regressions only"));
    m_regressions->setObjectName(historyRegressionsId);
    connect(m_regressions, &QCheckBox::clicked, this, [this](bool checked) {
        state().choose(historyRegressionsId, flagChoice(checked));
        invalidate();
    });

    m_commit = plainLabel();
    m_commit->setObjectName(QStringLiteral("historyCommit"));
    m_commit->setTextFormat(Qt::RichText);
    m_commit->setTextInteractionFlags(Qt::TextBrowserInteraction);
    m_commit->setOpenExternalLinks(true);
    // The button beside it comes with a click on an event, which must not move before the second click.
    m_commit->setMinimumHeight(m_allSeries->sizeHint().height());

    m_arrange = new QPushButton(Tr::tr("Arrange Runs…"));
    m_arrange->setObjectName(QStringLiteral("arrangeRuns"));
    m_arrange->setToolTip(Tr::tr("Change the order of the runs, or leave some out."));
    connect(m_arrange, &QPushButton::clicked, this, &HistoryPage::arrangeRuns);

    auto* header = new QWidget;
    auto* layout = new QGridLayout(header);
    layout->setContentsMargins(4, 0, 0, 6);
    layout->setColumnStretch(0, 1);
    layout->addWidget(m_headline, 0, 0);
    layout->addWidget(m_regressions, 0, 1);
    layout->addWidget(m_metricBox, 0, 2);
    layout->addWidget(m_arrange, 0, 3);
    auto* secondRow = new QHBoxLayout;
    secondRow->addWidget(m_commit, 1);
    secondRow->addWidget(m_allSeries, 0, Qt::AlignRight);
    layout->addLayout(secondRow, 1, 0, 1, 4);
    return header;
}

QWidget* HistoryPage::makeEventView() {
    m_eventView = new DataView(QStringLiteral("historyEvents"), Tr::tr("Events"));
    m_eventView->setRootIsDecorated(false);

    m_eventView->setModel(m_events);
    m_eventView->header()->setSortIndicator(-1, Qt::AscendingOrder);
    keepOrder(*m_eventView, eventOrderId);
    const auto compareAt = [this](const QModelIndex& index) {
        const Event& event = eventAt(index);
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
    keepOrder(*m_seriesView, seriesOrderId);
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

    m_tabs = new QTabWidget;
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_chart, Tr::tr("Chart"));
    m_tabs->addTab(m_heatMap, Tr::tr("Heat Map"));
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        if (!m_isRestoring)
            state().choose(heatMapId, flagChoice(m_tabs->currentWidget() == m_heatMap));
    });
    auto* charts = new QWidget;
    auto* layout = new QVBoxLayout(charts);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_picker);
    return charts;
}

void HistoryPage::refresh() {
    const HistoryPtr history = state().history();
    const Filter filter = state().selection().filter;
    const HistoryFocus focus = historyFocusIn(state());
    if (!history)
        return present(nullptr);
    // Opening a comparison changes the state too, and must not cost the user their place here.
    if (m_selection && m_selection->history == history && filter == m_filter && focus == m_selection->focus)
        return;
    prepare([=] { return std::make_shared<const HistorySelection>(selectSeries(history, filter, focus)); },
            [this, filter](HistorySelectionPtr selection) {
                m_filter = filter;
                present(std::move(selection));
            });
}

void HistoryPage::showFailure(const QString& cause) {
    present(nullptr);
    m_headline->setText(cause);
}

void HistoryPage::showChoices() {
    const QScopedValueRollback restoring(m_isRestoring, true);
    m_metricBox->clear();
    m_metricBox->addItem(Tr::tr("All metrics"));
    if (m_selection) {
        const History& history = *m_selection->history;
        for (const Metric& metric : history.cases->metrics) {
            const QString label = metricLabel(history, metric.name, metric.unit);
            QStringList choice{metric.name.text()};
            if (label != choice.front())
                choice << metric.unit.text();
            if (m_metricBox->findText(label) < 0)
                m_metricBox->addItem(label, choice);
        }
    }
    m_metricBox->setCurrentIndex(std::max(0, m_metricBox->findData(state().choice(historyMetricId))));
    m_metricBox->setVisible(m_metricBox->count() > 2);
    m_regressions->setChecked(isSet(state().choice(historyRegressionsId)));
    m_regressions->setVisible(m_selection != nullptr);
    m_tabs->setCurrentIndex(isSet(state().choice(heatMapId)) ? 1 : 0);
    restoreOrder(*m_eventView, eventOrderId, -1);
    restoreOrder(*m_seriesView, seriesOrderId, HistorySeriesModel::Change);
}

void HistoryPage::keepOrder(DataView& view, const QString& id) {
    view.setSortingEnabled(true);
    connect(
        view.header(), &QHeaderView::sortIndicatorChanged, this, [this, &view, id](int column, Qt::SortOrder order) {
            if (!m_isRestoring && column >= 0)
                state().choose(id, {columnId(view, column), order == Qt::AscendingOrder ? "ascending" : "descending"});
        });
}

void HistoryPage::restoreOrder(DataView& view, const QString& id, int usualColumn) {
    const QStringList order = state().choice(id);
    int chosen = usualColumn;
    for (int column = 0; column < view.model()->columnCount(); ++column)
        chosen = columnId(view, column) == order.value(0) ? column : chosen;
    view.sortByColumn(chosen, order.value(1) == u"descending" ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void HistoryPage::showCommit(const Event* selected) {
    const std::optional<StepRef> worst = m_selection ? worstStep(*m_selection) : std::nullopt;
    QString text;
    if (selected || worst) {
        const History& history = *m_selection->history;
        const std::uint32_t run = selected ? selected->run : (*m_selection)[*worst].index;
        text = (selected ? commitText(history, run) : worstStepText(*m_selection, QLocale())).toHtmlEscaped();
        if (const QString url = commitDetails(*history.runs[run]).url; !url.isEmpty())
            text += QStringLiteral(" · <a href=\"%1\">%2</a>")
                        .arg(url.toHtmlEscaped(),
                             Tr::tr("Open on %1").arg(QUrl(url).host(QUrl::FullyEncoded)).toHtmlEscaped());
    }
    m_commit->setText(text);
    m_commit->setHidden(text.isEmpty());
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
        eventRuns.push_back(placeNow(static_cast<int>(eventAt(index).run)));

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

    Table events = m_selection ? eventsTable(*m_selection, m_selection->events.size(), QLocale()) : Table();
    m_eventView->setStretchColumn(std::max(0, events.columnOf("what")));
    m_events->setTable(std::move(events));
    showChoices();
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
        if (holds(runs, static_cast<int>(eventAt(m_events->index(row, 0)).run)))
            rows.select(m_events->index(row, 0), m_events->index(row, 0));
    if (rows.isEmpty())
        return;
    m_eventView->selectionModel()->setCurrentIndex(rows.first().topLeft(), QItemSelectionModel::NoUpdate);
    m_eventView->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void HistoryPage::fitEvents() {
    // A low window needs the room for the chart.
    const int mostEventsInSight = height() < 40 * fontMetrics().height() ? 4 : 6;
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
        events.push_back(&eventAt(index));
    m_allSeries->setVisible(!events.empty());
    showCommit(events.size() == 1 ? events.front() : nullptr);
    if (events.size() == 1)
        m_picker->setPair(static_cast<int>(events.front()->previous), static_cast<int>(events.front()->run));
    m_series->setSeries(history, !events.empty() ? seriesOf(events)
                                 : m_selection   ? listedSeries(*m_selection)
                                                 : std::vector<SeriesIndex>());
    m_heatMap->setSeries(history, m_series->series());

    QModelIndex kept = current ? m_series->indexOfSeries(*current) : QModelIndex();
    if (const auto worst = m_selection && !kept.isValid() ? worstStep(*m_selection) : std::nullopt)
        kept = m_series->indexOfSeries(worst->series);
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
