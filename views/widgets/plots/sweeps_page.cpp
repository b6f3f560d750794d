#include "views/widgets/plots/sweeps_page.h"

#include "models/base/tr.h"
#include "views/charts/sweep_chart.h"
#include "views/widgets/choices.h"
#include "views/widgets/look/labels.h"
#include "views/widgets/plots/chart_layout.h"

#include <QCheckBox>

namespace benchlens {
namespace {

/// The rest are reached by the filter box, or by selecting one of their cases.
constexpr std::size_t mostLinesListed = 500;

QString choiceText(const Variable& variable) {
    switch (variable.kind) {
    case Variable::Kind::Key:
        return Tr::tr("%1 (key)").arg(variable.name.text());
    case Variable::Kind::Attribute:
        return Tr::tr("%1 (attribute)").arg(variable.name.text());
    case Variable::Kind::Metric:
        break;
    }
    return Tr::tr("%1 (metric)").arg(variable.name.text());
}

} // namespace

struct SweepsPage::Prepared {
    /// What the metric can be plotted against, and which of those it is.
    QStringList choices;
    int choice = 0;
    SweepPlot plot;
    /// Why there is no plot.
    QString message;
};

SweepsPage::SweepsPage(ViewState& state, QWidget* parent)
    : Page(state, parent), m_logX(new QCheckBox(Tr::tr("Log x"))), m_logY(new QCheckBox(Tr::tr("Log y"))),
      m_chart(new SweepChart), m_footnote(quiet(new LineLabel)) {
    QVBoxLayout* layout = chartLayout(this);
    auto* controls = new QHBoxLayout;
    layout->addLayout(controls);
    m_against = addChooser(*controls, Tr::tr("Against"), 22);
    m_line = addChooser(*controls, Tr::tr("Series"), 30);
    m_logX->setAccessibleName(Tr::tr("Logarithmic horizontal axis"));
    m_logY->setAccessibleName(Tr::tr("Logarithmic vertical axis"));
    controls->addStretch();
    controls->addWidget(m_logX);
    controls->addWidget(m_logY);
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_footnote);
    setFocusProxy(m_chart);

    connect(m_against, &QComboBox::textActivated, this, [this](const QString& choice) {
        m_chosenVariable = choice;
        m_chosenLogX.reset();
        invalidate();
    });
    connect(m_line, &QComboBox::textActivated, this, [this](const QString& choice) {
        m_chosenLine = choice;
        m_chart->resetZoom();
        markCurrentCase();
    });
    const auto follow = [this](QCheckBox* box, std::optional<bool>* chosen) {
        connect(box, &QCheckBox::clicked, this, [this, chosen](bool checked) {
            *chosen = checked;
            m_chart->setLogarithmic(m_logX->isChecked(), m_logY->isChecked());
        });
    };
    follow(m_logX, &m_chosenLogX);
    follow(m_logY, &m_chosenLogY);
    connect(m_chart, &ItemChart::picked, this,
            [this](std::size_t item) { pickCase(*m_plot->comparison, m_chart->caseOf(item)); });
}

void SweepsPage::refresh() {
    prepare(
        [selection = state().shown().selection, metric = state().metric(), chosen = m_chosenVariable] {
            const std::vector<Variable> variables = sweepVariables(*selection, metric);
            Prepared prepared;
            for (const Variable& variable : variables)
                prepared.choices << choiceText(variable);
            prepared.choice = std::max(static_cast<int>(prepared.choices.indexOf(chosen)), 0);
            if (!variables.empty())
                prepared.plot = sweepPlot(*selection, metric, variables[prepared.choice]);
            if (variables.empty() && !selection->cases.empty())
                prepared.message =
                    Tr::tr("There is nothing to plot %1 against. That takes a numeric key, such as a batch size, a "
                           "numeric attribute or a second metric.")
                        .arg(metric.text());
            else if (prepared.plot.lines.empty())
                prepared.message = nothingToPlotText(*selection, metric);
            return prepared;
        },
        [this](Prepared prepared) { present(std::move(prepared)); });
}

void SweepsPage::showFailure(const QString& cause) {
    present({.message = cause});
    showLines();
}

void SweepsPage::present(Prepared prepared) {
    setChoices(*m_against, prepared.choices);
    m_against->setCurrentIndex(prepared.choice);
    m_against->setEnabled(!prepared.choices.isEmpty());

    m_plot = std::make_shared<const SweepPlot>(std::move(prepared.plot));
    const bool empty = m_plot->lines.empty();
    m_chart->setMessage(prepared.message);
    m_logX->setEnabled(!empty);
    m_logY->setEnabled(!empty);
    showText(m_footnote, m_plot->casesInOtherUnits == 0
                             ? QString()
                             : Tr::tr("Cases left out because their unit differs: %1. Filter for them to see them.")
                                   .arg(QLocale().toString(static_cast<qulonglong>(m_plot->casesInOtherUnits))));
    offerLines();
    m_shownLines.clear();
}

void SweepsPage::offerLines() {
    const std::size_t count = m_plot->lines.size();
    QStringList choices{count <= seriesColorCount ? Tr::tr("All")
                                                  : Tr::tr("%1 of %2, regressions first")
                                                        .arg(QString::number(seriesColorCount),
                                                             QLocale().toString(static_cast<qulonglong>(count)))};
    for (std::size_t line = 0; count > 1 && line < std::min(count, mostLinesListed); ++line)
        choices << lineName(m_plot->lines[line]);
    setChoices(*m_line, choices);
    m_line->setCurrentIndex(std::max(m_line->findText(m_chosenLine), 0));
    m_line->setEnabled(count > 1);
}

void SweepsPage::showLines() {
    const std::vector<const SweepLine*> lines = m_line->currentIndex() > 0
                                                    ? std::vector{&m_plot->lines[m_line->currentIndex() - 1]}
                                                    : m_plot->leadingLines(seriesColorCount, state().currentCase());
    if (lines == m_shownLines && !lines.empty())
        return;
    m_shownLines = lines;
    m_chart->setPlot(m_plot, lines);
    m_logX->setChecked(m_chosenLogX.value_or(m_chart->rangeX().prefersLogarithm));
    m_logY->setChecked(m_chosenLogY.value_or(m_chart->rangeY().prefersLogarithm));
    m_chart->setLogarithmic(m_logX->isChecked(), m_logY->isChecked());
}

void SweepsPage::showCurrentCase() {
    showLines();
    m_chart->setCurrentCase(state().currentCase());
}

} // namespace benchlens
