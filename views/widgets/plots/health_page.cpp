#include "views/widgets/plots/health_page.h"

#include "models/base/tr.h"
#include "views/charts/health_chart.h"
#include "views/charts/plain_text.h"
#include "views/widgets/choices.h"
#include "views/widgets/look/labels.h"
#include "views/widgets/plots/chart_layout.h"

#include <QFileInfo>

namespace benchlens {
namespace {

const QString runId = QStringLiteral("health.run");

QString runChoiceText(const Comparison& comparison, RunPlace place) {
    const QString file = QFileInfo(toQString(comparison[place.variant].runs[place.run]->source)).fileName();
    return Tr::tr("%1: %2").arg(runName(comparison, place.variant, place.run), file);
}

QString howToGetMonitor() {
    return Tr::tr("To follow memory, CPU and GPU through a run, drop a monitor file on it. The manual's page on "
                  "formats says how to record one.");
}

QString summaryOf(const HealthPlot& plot) {
    const QLocale locale;
    if (plot.tracks.empty() || plot.spans.empty())
        return {};
    if (plot.degradedSpans == 0)
        return Tr::tr("No test ran on a degraded machine.");
    return Tr::tr("Tests that ran on a degraded machine: %1 of %2.")
        .arg(locale.toString(static_cast<qulonglong>(plot.degradedSpans)),
             locale.toString(static_cast<qulonglong>(plot.spans.size())));
}

} // namespace

HealthPage::HealthPage(ViewState& state, QWidget* parent)
    : Page(state, parent), m_summary(new LineLabel), m_advice(quiet(plainLabel())), m_chart(new HealthChart) {
    QVBoxLayout* layout = chartLayout(this);
    auto* controls = new QHBoxLayout;
    layout->addLayout(controls);
    m_run = addChooser(*controls, Tr::tr("Run"), 36);
    controls->addWidget(m_summary, 1);
    controls->addStretch();
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_advice);
    setFocusProxy(m_chart);

    connect(m_run, &QComboBox::textActivated, this, [this](const QString& choice) {
        this->state().choose(runId, {choice});
        m_runChanged = true;
        invalidate();
    });
    connect(m_chart, &ItemChart::picked, this,
            [this](std::size_t span) { pickCase(*m_chart->comparison(), m_chart->plot().spans[span].caseIndex); });
}

void HealthPage::refresh() {
    const ComparisonPtr& comparison = state().selection().comparison;
    // Filters, notes and the metric leave the comparison as it is, and change nothing here.
    if (comparison && comparison == m_chart->comparison() && !m_runChanged)
        return;
    const std::vector<RunPlace> places = comparison ? runsByHealth(*comparison) : std::vector<RunPlace>();
    QStringList choices;
    for (const RunPlace place : places)
        choices << runChoiceText(*comparison, place);
    setChoices(*m_run, choices);
    m_run->setCurrentIndex(std::max(m_run->findText(state().choice(runId).value(0)), 0));
    m_run->setEnabled(places.size() > 1);

    if (places.empty())
        return present(comparison, {});
    prepare([comparison, place = places[m_run->currentIndex()]] { return healthPlot(*comparison, place); },
            [this, comparison](HealthPlot plot) { present(comparison, std::move(plot)); });
}

void HealthPage::showFailure(const QString& cause) {
    present(nullptr, {});
    m_chart->setMessage(cause);
}

void HealthPage::present(const ComparisonPtr& comparison, HealthPlot plot) {
    m_runChanged = false;
    showText(m_summary, summaryOf(plot));
    showText(m_advice, plot.fromMonitor || plot.tracks.empty()
                           ? QString()
                           : Tr::tr("These are the figures that each test recorded.") + u' ' + howToGetMonitor());
    m_chart->setMessage(!comparison ? nothingToPlotText(state().selection(), {})
                        : plot.tracks.empty()
                            ? Tr::tr("This run holds no readings of the machine.") + u'\n' + howToGetMonitor()
                            : QString());
    m_chart->setPlot(comparison, std::move(plot));
}

void HealthPage::showCurrentCase() {
    m_chart->setCurrentCase(state().currentCase());
}

} // namespace benchlens
