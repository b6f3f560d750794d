#include "views/widgets/plots/case_details.h"

#include "models/base/tr.h"
#include "models/presentation/tables/case_tables.h"
#include "models/presentation/words/case_text.h"
#include "models/presentation/words/verdict_text.h"
#include "views/charts/plain_text.h"
#include "views/charts/samples_chart.h"
#include "views/charts/waterfall_chart.h"
#include "views/widgets/data_view.h"
#include "views/widgets/look/card.h"
#include "views/widgets/look/labels.h"
#include "views/widgets/plots/chart_layout.h"

#include <QEvent>
#include <QHeaderView>
#include <QTabBar>
#include <QTabWidget>

#include <algorithm>

namespace benchlens {
namespace {

const QString tabId = QStringLiteral("details.tab");
const QStringList tabNames{"parts", "samples", "keys"};

DataView* flatView(const QString& id, const QString& name) {
    auto* view = new DataView(id, name);
    view->setRootIsDecorated(false);

    return view;
}

} // namespace

CaseDetails::CaseDetails(ViewState& state, QWidget* parent)
    : Page(state, parent), m_name(strong(new LineLabel)), m_verdict(strong(new LineLabel)),
      m_placeholder(quiet(plainLabel(Tr::tr("Select a case to see its metrics, samples and stages.")))),
      m_metrics(flatView(QStringLiteral("caseMetrics"), Tr::tr("Metrics of the case"))), m_grounds(plainLabel()),
      m_tabs(new QTabWidget), m_samples(new SamplesChart), m_parts(new WaterfallChart),
      m_keys(flatView(QStringLiteral("caseKeys"), Tr::tr("Keys and attributes of the case"))), m_content(new QWidget) {
    setAccessibleName(Tr::tr("Case details"));
    m_name->setElision(Qt::ElideMiddle);
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_grounds->setObjectName(QStringLiteral("grounds"));
    m_metrics->setModel(&m_metricsModel);
    m_metrics->viewport()->installEventFilter(this);
    m_keys->setModel(&m_keysModel);
    m_keys->setStretchColumn(1);
    m_tabs->setAccessibleName(Tr::tr("More about the case"));
    m_tabs->tabBar()->setAccessibleName(m_tabs->accessibleName());
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_parts, Tr::tr("Parts"));
    m_tabs->addTab(m_samples, Tr::tr("Samples"));
    m_tabs->addTab(m_keys, Tr::tr("Keys"));

    auto* figures = new QWidget;
    QVBoxLayout* figuresLayout = chartLayout(figures);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_name, 1);
    heading->addWidget(m_verdict);
    figuresLayout->addLayout(heading);
    figuresLayout->addWidget(m_metrics, 1);
    figuresLayout->addWidget(m_grounds);

    m_halves = chartLayout(m_content);
    m_halves->setSpacing(pageSpacing);
    m_halves->addWidget(figures, 1);
    m_halves->addWidget(m_tabs, 1);
    QVBoxLayout* layout = chartLayout(this);
    layout->addWidget(m_placeholder);
    layout->addWidget(m_content);

    connect(m_metrics->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CaseDetails::showRow);
    connect(m_metrics, &DataView::activated, this, [this](const QModelIndex& index) {
        emit this->state().metricRequested(m_comparison->metricOf(*m_rows[index.row()]).name);
    });
    connect(m_tabs, &QTabWidget::currentChanged, this,
            [this](int tab) { this->state().choose(tabId, {tabNames.value(tab)}); });
    connect(m_parts, &ItemChart::picked, this, [this](std::size_t bar) {
        if (const auto row = std::ranges::find(m_rows, m_parts->barAt(bar).entry->row); row != m_rows.end())
            m_metrics->setCurrentIndex(m_metricsModel.index(static_cast<int>(row - m_rows.begin()), 0));
    });
}

void CaseDetails::showCurrentCase() {
    const auto index = state().currentCase();
    const Row* kept = index ? rowToKeep(*index) : nullptr;
    m_comparison = state().selection().comparison;
    m_metric = state().metric();
    m_placeholder->setHidden(index.has_value());
    m_content->setVisible(index.has_value());
    m_rows = index ? rowsWithStages(*m_comparison, *index) : std::vector<const Row*>();
    m_metricsModel.setTable(index ? metricsTable(*m_comparison, m_rows, QLocale()) : Table());
    m_keysModel.setTable(index ? keysTable(*m_comparison, *index) : Table());
    m_parts->setCase(m_comparison, index, state().metric());
    if (m_rows.empty())
        return showRow({});

    const Verdict verdict = (*m_comparison)[*index].verdict;
    const QString name = caseTitle(*m_comparison, *index);
    m_name->setText(m_comparison->hasSeveralCandidates()
                        ? Tr::tr("%1: %2").arg((*m_comparison)[m_comparison->variantOf(*index)].name.text(), name)
                        : name);
    m_verdict->setTone(verdict);
    showText(m_verdict, verdict == Verdict::Unjudged ? QString() : signedVerdict(verdict));
    const auto row = std::find(m_rows.begin(), m_rows.end(),
                               kept ? kept : &m_comparison->representativeRow(*index, state().metric()));
    m_metrics->setCurrentIndex(m_metricsModel.index(static_cast<int>(row - m_rows.begin()), 0));
    arrange();
    m_metrics->fitColumns();
    m_keys->fitColumns();

    const QSignalBlocker notChosen(m_tabs);
    const bool hasParts = m_parts->itemCount() > 0;
    m_tabs->setTabVisible(m_tabs->indexOf(m_parts), hasParts);
    m_tabs->setCurrentIndex(
        std::max(static_cast<int>(tabNames.indexOf(state().choice(tabId).value(0))), hasParts ? 0 : 1));
}

const Row* CaseDetails::rowToKeep(CaseIndex index) const {
    const QModelIndex selected = m_metrics->currentIndex();
    if (!selected.isValid() || m_metric != state().metric())
        return nullptr;
    const Row& row = *m_rows[selected.row()];
    const Comparison& next = *state().comparison();
    return next.findCase(*m_comparison, row.caseIndex) == index ? next.find(index, m_comparison->metricOf(row).name)
                                                                : nullptr;
}

void CaseDetails::showRow(const QModelIndex& index) {
    const Row* row = index.isValid() ? m_rows[index.row()] : nullptr;
    m_samples->setRow(m_comparison, row);
    showText(m_grounds, row ? factLines(evidenceOf(*m_comparison, *row, QLocale())) : QString());
}

void CaseDetails::resizeEvent(QResizeEvent*) {
    arrange();
}

bool CaseDetails::eventFilter(QObject* watched, QEvent* event) {
    // The table learns its height only after its row has been chosen.
    if (event->type() == QEvent::Resize) {
        m_metrics->scrollToTop();
        m_metrics->scrollTo(m_metrics->currentIndex());
    }
    return Page::eventFilter(watched, event);
}

void CaseDetails::arrange() {
    const bool wide = width() > 3 * height() / 2;
    m_halves->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    // In a column, a short table leaves its room to the chart.
    const int table = m_metrics->header()->sizeHint().height() +
                      m_metricsModel.rowCount() * m_metrics->sizeHintForRow(0) + 2 * m_metrics->frameWidth();
    const int least = std::min(table, 4 * fontMetrics().height());
    const int fitted = std::max(least, std::min(table, 2 * height() / 5));
    m_metrics->setMinimumHeight(wide ? least : fitted);
    m_metrics->setMaximumHeight(wide ? QWIDGETSIZE_MAX : fitted);
    m_halves->setStretch(0, wide ? 1 : 0);
}

} // namespace benchlens
