#include "views/widgets/plots/case_details.h"

#include "models/analysis/plots/case_text.h"
#include "models/items/case_digests.h"
#include "models/run/tr.h"
#include "views/charts/samples_chart.h"
#include "views/charts/stages_chart.h"
#include "views/widgets/data_view.h"
#include "views/widgets/look/labels.h"
#include "views/widgets/plain_text.h"
#include "views/widgets/plots/chart_layout.h"

#include <QTabBar>
#include <QTabWidget>

#include <algorithm>

namespace benchlens {
namespace {

DataView* flatView(const QString& id, const QString& name) {
    auto* view = new DataView(id, name);
    view->setRootIsDecorated(false);
    view->setMinimumHeight(4 * view->fontMetrics().height());
    return view;
}

} // namespace

CaseDetails::CaseDetails(ViewState& state, QWidget* parent)
    : Page(state, parent), m_name(strong(new LineLabel)), m_verdict(strong(new LineLabel)),
      m_placeholder(quiet(plainLabel(Tr::tr("Select a case to see its metrics, samples and stages.")))),
      m_metrics(flatView(QStringLiteral("caseMetrics"), Tr::tr("Metrics of the case"))), m_grounds(plainLabel()),
      m_tabs(new QTabWidget), m_samples(new SamplesChart), m_stages(new StagesChart),
      m_keys(flatView(QStringLiteral("caseKeys"), Tr::tr("Keys and attributes of the case"))) {
    setAccessibleName(Tr::tr("Case details"));
    m_name->setElision(Qt::ElideMiddle);
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_grounds->setObjectName(QStringLiteral("grounds"));
    m_metrics->setModel(&m_metricsModel);
    m_keys->setModel(&m_keysModel);
    m_keys->setStretchColumn(1);
    m_tabs->setAccessibleName(Tr::tr("More about the case"));
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_stages, Tr::tr("Stages"));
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
    m_splitter = splitBetween(Qt::Vertical, {figures, 1}, {m_tabs, 1});
    QVBoxLayout* layout = chartLayout(this);
    layout->addWidget(m_placeholder);
    layout->addWidget(m_splitter);

    connect(m_metrics->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CaseDetails::showRow);
    connect(m_metrics, &DataView::activated, this, [this](const QModelIndex& index) {
        emit this->state().metricRequested(m_comparison->metricOf(*m_rows[index.row()]).name);
    });
    connect(m_tabs, &QTabWidget::tabBarClicked, this, [this](int tab) { m_chosenTab = m_tabs->widget(tab); });
    connect(m_stages, &ItemChart::picked, this, [this](std::size_t stage) {
        const auto row = std::find(m_rows.begin(), m_rows.end(), m_stages->stageAt(stage));
        m_metrics->setCurrentIndex(m_metricsModel.index(static_cast<int>(row - m_rows.begin()), 0));
    });
}

void CaseDetails::showCurrentCase() {
    const auto index = state().currentCase();
    m_comparison = state().selection().comparison;
    m_placeholder->setHidden(index.has_value());
    m_splitter->setVisible(index.has_value());
    m_rows = index ? rowsWithStages(*m_comparison, *index) : std::vector<const Row*>();
    m_metricsModel.setDigest(index ? metricsDigest(*m_comparison, m_rows) : Digest());
    m_keysModel.setDigest(index ? keysDigest(*m_comparison, *index) : Digest());
    m_stages->setStages(m_comparison, index ? stagesOf(*m_comparison, *index, wholeFor(*m_comparison, *index, state().metric()))
                                            : std::vector<const Row*>());
    if (m_rows.empty())
        return showRow({});

    const Verdict verdict = (*m_comparison)[*index].verdict;
    m_name->setText(toQString(m_comparison->nameOf(*index)));
    m_verdict->setTone(verdict);
    showText(m_verdict, verdict == Verdict::Unjudged ? QString() : signedVerdict(verdict));
    const auto row = std::find(m_rows.begin(), m_rows.end(), &leadingRow(*m_comparison, *index, state().metric()));
    m_metrics->setCurrentIndex(m_metricsModel.index(static_cast<int>(row - m_rows.begin()), 0));
    m_metrics->fitColumns();
    m_keys->fitColumns();

    const bool hasStages = m_stages->itemCount() > 0;
    m_tabs->setTabVisible(m_tabs->indexOf(m_stages), hasStages);
    QWidget* usual = hasStages ? static_cast<QWidget*>(m_stages) : m_samples;
    m_tabs->setCurrentWidget(m_chosenTab && m_chosenTab != m_stages ? m_chosenTab : usual);
}

void CaseDetails::showRow(const QModelIndex& index) {
    const Row* row = index.isValid() ? m_rows[index.row()] : nullptr;
    m_samples->setRow(m_comparison, row);
    showText(m_grounds, row ? factLines(groundsOf(*m_comparison, *row, QLocale())) : QString());
}

void CaseDetails::resizeEvent(QResizeEvent*) {
    const Qt::Orientation orientation = width() > 3 * height() / 2 ? Qt::Horizontal : Qt::Vertical;
    if (orientation == m_splitter->orientation())
        return;
    m_splitter->setOrientation(orientation);
    m_splitter->setSizes({4 * (width() + height()), 3 * (width() + height())});
}

} // namespace benchlens
