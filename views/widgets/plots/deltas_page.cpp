#include "views/widgets/plots/deltas_page.h"

#include "models/base/tr.h"
#include "views/charts/delta_profile.h"
#include "views/charts/scatter_chart.h"
#include "views/widgets/look/labels.h"
#include "views/widgets/plots/chart_layout.h"

namespace benchlens {

struct DeltasPage::Prepared {
    DeltaPlotPtr plot = std::make_shared<const DeltaPlot>();
    ScatterPlot scatter;
    ShortNames names;
    /// Why there is no plot.
    QString message;
    QString footnote;
};

DeltasPage::DeltasPage(ViewState& state, QWidget* parent)
    : Page(state, parent), m_bars(new DeltaBars), m_scatter(new ScatterChart), m_profile(new DeltaProfile),
      m_footnote(quiet(new LineLabel)) {
    QSplitter* beside = splitBetween(Qt::Vertical, {m_scatter, 3}, {m_profile, 2});
    QVBoxLayout* layout = chartLayout(this);
    QSplitter* across = splitBetween(Qt::Horizontal, {m_bars, 8}, {beside, 5});
    beside->setObjectName("deltasBeside");
    across->setObjectName("deltasAcross");
    layout->addWidget(across, 1);
    layout->addWidget(m_footnote);
    setFocusProxy(m_bars);

    for (const ItemChart* chart : std::initializer_list<ItemChart*>{m_bars, m_scatter, m_profile})
        connect(chart, &ItemChart::picked, this,
                [this](std::size_t place) { pickCase(*m_plot->comparison, m_plot->entries[place].row->caseIndex); });
}

void DeltasPage::refresh() {
    prepare(
        [selection = state().shown().selection, metric = state().metric()]() -> Prepared {
            const auto plot = std::make_shared<const DeltaPlot>(deltaPlot(*selection, metric));
            if (plot->entries.empty())
                return {.message = nothingToPlotText(*selection, metric)};
            return {.plot = plot,
                    .scatter = scatterPlot(*plot),
                    .names = ShortNames(*selection->comparison, selection->cases),
                    .footnote = deltaFootnote(*selection, *plot)};
        },
        [this](Prepared prepared) { present(std::move(prepared)); });
}

void DeltasPage::showFailure(const QString& cause) {
    present({.message = cause});
}

void DeltasPage::present(Prepared prepared) {
    const auto previous = std::exchange(m_plot, prepared.plot);
    if (previous && previous->scale != m_plot->scale)
        m_bars->resetZoom();

    const bool empty = m_plot->entries.empty();
    m_bars->setMessage(prepared.message);
    m_bars->setPlot(m_plot, std::move(prepared.names));
    m_profile->setPlot(m_plot);
    m_scatter->setPlot(m_plot, std::move(prepared.scatter));
    m_scatter->setHidden(!empty && !m_plot->comparison->hasBaseline());
    m_profile->parentWidget()->setHidden(empty);
    fitProfile();
    showText(m_footnote, prepared.footnote);
}

void DeltasPage::resizeEvent(QResizeEvent*) {
    fitProfile();
}

void DeltasPage::fitProfile() {
    constexpr int linesForTwoCharts = 26;
    m_profile->setHidden(!m_scatter->isHidden() && height() < linesForTwoCharts * fontMetrics().height());
}

void DeltasPage::showCurrentCase() {
    const auto index = state().currentCase();
    const auto place = index ? m_plot->placeOf(*index) : std::nullopt;
    m_bars->setCurrent(place);
    m_scatter->setCurrent(place);
    m_profile->setCurrent(place);
}

} // namespace benchlens
