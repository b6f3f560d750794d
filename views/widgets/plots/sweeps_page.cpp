#include "views/widgets/plots/sweeps_page.h"

#include "models/analysis/sweeps/variables.h"
#include "models/base/tr.h"
#include "models/presentation/words/sweep_text.h"
#include "models/run/units.h"
#include "views/charts/plain_text.h"
#include "views/charts/sweep_chart.h"
#include "views/widgets/choices.h"
#include "views/widgets/look/labels.h"
#include "views/widgets/plots/chart_layout.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

// The workspace's ids for the choices. A logarithmic axis and a limit are kept for each name on an axis.
const QString againstId = QStringLiteral("sweeps.against");
const QString colorId = QStringLiteral("sweeps.color");
/// One empty key stands for a single panel.
const QString panelsId = QStringLiteral("sweeps.panels");
const QString changeId = QStringLiteral("sweeps.change");
const QString logPrefix = QStringLiteral("sweeps.log.");
const QString limitPrefix = QStringLiteral("sweeps.limit.");

constexpr std::size_t mostAnswers = 50;
constexpr int answerLinesInSight = 4;

QStringList choiceOf(const Variable& variable) {
    constexpr const char* kinds[] = {"key", "attribute", "metric"};
    return {QLatin1String(kinds[indexOf(variable.kind)]), variable.name.text()};
}

QString choiceText(const Variable& variable) {
    const QString texts[] = {Tr::tr("%1 (key)"), Tr::tr("%1 (attribute)"), Tr::tr("%1 (metric)")};
    return texts[indexOf(variable.kind)].arg(variable.name.text());
}

struct Offer {
    QString text;
    QStringList choice;
};

/// Selects the offer that is `chosen`, else the first.
void offer(QComboBox& box, const std::vector<Offer>& offers, const QStringList& chosen) {
    QStringList texts;
    std::ranges::transform(offers, std::back_inserter(texts), &Offer::text);
    setChoices(box, texts);
    for (int place = 0; place < box.count(); ++place)
        box.setItemData(place, offers[place].choice);
    box.setCurrentIndex(std::max(box.findData(chosen), 0));
}

} // namespace

/// The points of one metric against the chosen variable, before they are arranged.
struct SweepsPage::Gathered {
    Gathered(std::shared_ptr<const Selection> displayed, Symbol plotted, QStringList choice);

    std::shared_ptr<const Selection> shown;
    Symbol metric;
    QStringList chosen;

    std::vector<Variable> variables;
    PointSet points;
    Limits ruledLimits;
    /// Why there are no points.
    QString message;
};

SweepsPage::Gathered::Gathered(std::shared_ptr<const Selection> displayed, Symbol plotted, QStringList choice)
    : shown(std::move(displayed)), metric(plotted), chosen(std::move(choice)) {
    const std::shared_ptr<const Selection> selection = withComplementsMerged(shown);
    variables = sweepVariables(*selection, metric);
    if (!variables.empty()) {
        // Files with different metrics were opened together to set those against each other.
        const auto firstMetric = std::ranges::find(variables, Variable::Kind::Metric, &Variable::kind);
        const std::span likely(selection != shown && firstMetric != variables.end() ? firstMetric : variables.begin(),
                               variables.end());
        const auto found = std::ranges::find(variables, chosen, choiceOf);
        points = collectPoints(
            *selection, found != variables.end() ? *found : likelyVariable(*selection->comparison, likely, metric),
            metric);
        ruledLimits = limitsInRules(points);
    }
    if (points.points.empty())
        message = selection->cases.empty() ? nothingToPlotText(*selection, metric)
                  : !variables.empty()
                      ? whyNoPoints(points)
                      : Tr::tr("There is nothing to plot %1 against. That takes a numeric key, such as a batch size, a "
                               "numeric attribute or a second metric.")
                            .arg(metric.text());
}

struct SweepsPage::Prepared {
    std::shared_ptr<const Gathered> gathered;
    SweepPlot plot;
};

SweepsPage::SweepsPage(ViewState& state, QWidget* parent)
    : Page(state, parent), m_change(new QCheckBox(Tr::tr("Change in %"))), m_logX(new QCheckBox(Tr::tr("Log x"))),
      m_logY(new QCheckBox(Tr::tr("Log y"))), m_limitX(new QLineEdit), m_limitY(new QLineEdit),
      m_answerArea(new QScrollArea), m_answers(plainLabel()), m_chart(new SweepChart), m_footnote(quiet(plainLabel())) {
    m_answers->setObjectName(QStringLiteral("sweepAnswers"));

    m_answerArea->setAccessibleName(Tr::tr("Answer"));
    m_answerArea->setWidget(m_answers);
    m_answerArea->setWidgetResizable(true);
    m_answerArea->setFrameShape(QFrame::NoFrame);
    m_answerArea->setFocusPolicy(Qt::NoFocus);
    m_footnote->setObjectName(QStringLiteral("sweepRemarks"));

    auto* answer = new QHBoxLayout;
    answer->addWidget(m_answerArea, 1);
    answer->addWidget(makeLimits());
    QVBoxLayout* layout = chartLayout(this);
    layout->addLayout(makeControls());
    layout->addWidget(m_chart, 1);
    layout->addLayout(answer);
    layout->addWidget(m_footnote);
    setFocusProxy(m_chart);

    connect(m_chart, &ItemChart::picked, this, [this](std::size_t item) {
        pickCase(*m_chart->sweep().comparison, m_chart->sweep().points[item].row->caseIndex);
    });
    connect(m_chart, &SweepChart::limitDragged, this, [this](Qt::Orientation axis, const QString& amount) {
        limitBox(axis)->setText(amount);
        showAnswers();
    });
    connect(m_chart, &SweepChart::limitDropped, this, &SweepsPage::keepLimit);
}

QLayout* SweepsPage::makeControls() {
    auto* controls = new QHBoxLayout;
    const auto addBox = [&](const QString& id, const QString& label, int characters) {
        QComboBox* box = addChooser(*controls, label, characters);
        box->setObjectName(id);
        box->setMaxVisibleItems(25);
        connect(box, &QComboBox::activated, this, [this, box, id] {
            state().choose(id, box->currentData().toStringList());
            invalidate();
        });
        return box;
    };
    m_against = addBox(againstId, Tr::tr("Against"), 20);
    m_color = addBox(colorId, Tr::tr("Colour"), 14);
    m_panels = addBox(panelsId, Tr::tr("Panels"), 14);
    controls->addStretch();

    m_change->setObjectName(changeId);
    connect(m_change, &QCheckBox::clicked, this, [this](bool checked) {
        state().choose(changeId, flagChoice(checked));
        invalidate();
    });
    controls->addWidget(m_change);
    m_logX->setAccessibleName(Tr::tr("Logarithmic horizontal axis"));
    m_logY->setAccessibleName(Tr::tr("Logarithmic vertical axis"));
    for (const Qt::Orientation axis : {Qt::Horizontal, Qt::Vertical}) {
        QCheckBox* box = axis == Qt::Horizontal ? m_logX : m_logY;
        box->setObjectName(axis == Qt::Horizontal ? "logX" : "logY");
        connect(box, &QCheckBox::clicked, this, [this, axis](bool checked) {
            state().choose(logPrefix + metricOn(axis).name.text(), flagChoice(checked));
            m_chart->setLogarithmic(m_logX->isChecked(), m_logY->isChecked());
        });
        controls->addWidget(box);
    }
    return controls;
}

QWidget* SweepsPage::makeLimits() {
    m_limits = new QWidget;
    auto* layout = new QFormLayout(m_limits);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    for (const Qt::Orientation axis : {Qt::Horizontal, Qt::Vertical}) {
        QLineEdit* box = limitBox(axis);
        box->setObjectName(axis == Qt::Horizontal ? "limitX" : "limitY");
        box->setAccessibleName(axis == Qt::Horizontal ? Tr::tr("Limit on x") : Tr::tr("Limit on y"));
        box->setToolTip(Tr::tr("Type an amount such as 500 ms, or drag the blue grip from the edge of the chart."));
        box->setFixedWidth(14 * fontMetrics().averageCharWidth());
        connect(box, &QLineEdit::textEdited, this, [this, axis] {
            keepLimit(axis);
            showAnswers();
        });
        layout->addRow(box->accessibleName(), box);
    }
    return m_limits;
}

void SweepsPage::refresh() {
    SweepLayout layout{.colorKey = Symbol(state().choice(colorId).value(0)),
                       .asChange = isSet(state().choice(changeId))};
    if (QStringList keys = state().choice(panelsId); !keys.isEmpty()) {
        keys.removeAll(QString());
        layout.panelKeys.emplace(keys.begin(), keys.end());
    }
    prepare(
        [last = m_gathered, shown = state().shown().selection, metric = state().metric(),
         chosen = state().choice(againstId), layout] {
            const bool isCurrent = last && last->shown == shown && last->metric == metric && last->chosen == chosen;
            const auto gathered = isCurrent ? last : std::make_shared<const Gathered>(shown, metric, chosen);
            return Prepared{gathered, sweepPlot(arrangeSweep(gathered->points, layout))};
        },
        [this](Prepared prepared) { present(std::move(prepared)); });
}

void SweepsPage::showFailure(const QString& cause) {
    // The list stays, since another choice in it may succeed.
    m_chart->setPlot(std::make_shared<const SweepPlot>());
    m_chart->setMessage(cause);
    showAnswers();
}

void SweepsPage::present(Prepared prepared) {
    const auto plot = std::make_shared<const SweepPlot>(std::move(prepared.plot));
    const Sweep& sweep = plot->sweep;
    m_chart->setPlot(plot);
    m_gathered = std::move(prepared.gathered);
    m_chart->setMessage(m_gathered->message);

    std::vector<Offer> variables;
    variables.reserve(m_gathered->variables.size());
    for (const Variable& variable : m_gathered->variables)
        variables.push_back({choiceText(variable), choiceOf(variable)});
    offer(*m_against, variables, choiceOf(sweep.against));
    m_against->setEnabled(!variables.empty());
    offerKeys(sweep);

    m_change->setEnabled(sweep.canShowChange);
    m_change->setChecked(sweep.showsChange);
    m_logX->setEnabled(!sweep.points.empty());
    m_logY->setEnabled(!sweep.points.empty() && !sweep.showsChange);
    m_logX->setChecked(isSet(state().choice(logPrefix + sweep.x.name.text()), plot->prefersLogX));
    m_logY->setChecked(!sweep.showsChange && isSet(state().choice(logPrefix + sweep.y.name.text()), plot->prefersLogY));
    m_chart->setLogarithmic(m_logX->isChecked(), m_logY->isChecked());

    for (const Qt::Orientation axis : {Qt::Horizontal, Qt::Vertical}) {
        const double ruled = axis == Qt::Horizontal ? m_gathered->ruledLimits.x : m_gathered->ruledLimits.y;
        QLineEdit* box = limitBox(axis);
        box->setPlaceholderText(std::isnan(ruled) ? Tr::tr("none")
                                                  : formatValue(ruled, metricOn(axis).unit, QLocale()));
        if (const QString amount = state().choice(limitPrefix + metricOn(axis).name.text()).value(0);
            amount != box->text())
            box->setText(amount);
    }
    showText(m_footnote, sweepRemarks(sweep).join(u' '));
    showAnswers();
}

void SweepsPage::offerKeys(const Sweep& sweep) {
    const auto offersOf = [](std::vector<Offer> offers, std::span<const Symbol> keys) {
        for (const Symbol key : keys)
            offers.push_back({key.text(), {key.text()}});
        return offers;
    };
    offer(*m_color, offersOf({{Tr::tr("Auto"), {}}}, sweep.possibleColorKeys), state().choice(colorId));
    offer(*m_panels, offersOf({{Tr::tr("Auto"), {}}, {Tr::tr("(nothing)"), {QString()}}}, sweep.possiblePanelKeys),
          state().choice(panelsId));
    m_color->setEnabled(!sweep.possibleColorKeys.empty());
    m_panels->setEnabled(!sweep.possiblePanelKeys.empty());
}

const Metric& SweepsPage::metricOn(Qt::Orientation axis) const {
    return axis == Qt::Horizontal ? m_chart->sweep().x : m_chart->sweep().y;
}

void SweepsPage::keepLimit(Qt::Orientation axis) {
    const QString amount = limitBox(axis)->text();
    state().choose(limitPrefix + metricOn(axis).name.text(), amount.isEmpty() ? QStringList() : QStringList{amount});
}

void SweepsPage::showAnswers() {
    const Sweep& sweep = m_chart->sweep();
    const auto limitOn = [&](Qt::Orientation axis, double ruled) {
        const QString amount = limitBox(axis)->text().trimmed().replace(QLocale().decimalPoint(), QStringLiteral("."));
        return amount.isEmpty() ? ruled : parseLimit(amount.toStdString(), metricOn(axis));
    };
    Limits limits;
    QStringList lines;
    try {
        if (hasFront(sweep))
            limits = {limitOn(Qt::Horizontal, m_gathered->ruledLimits.x),
                      limitOn(Qt::Vertical, m_gathered->ruledLimits.y)};
        lines = sweepAnswers(sweep, limits, mostAnswers, QLocale()) << whyNoFront(sweep);
    } catch (const Error& error) {
        lines << error.text();
    }
    lines.removeAll(QString());
    m_chart->setLimits(limits);
    m_limits->setVisible(hasFront(sweep));
    m_answers->setText(lines.join(u'\n'));
    m_answerArea->setVisible(!lines.isEmpty());
    // With limits the height is fixed, or the chart would move under a limit that is being dragged.
    const int inSight =
        hasFront(sweep) ? answerLinesInSight : std::min(static_cast<int>(lines.size()), answerLinesInSight);
    // Measured on translated words, since Chinese ones come from a taller font.
    const int lineHeight = std::max(fontMetrics().lineSpacing(), fontMetrics().size(0, Tr::tr("Answer")).height());
    m_answerArea->setFixedHeight(inSight * lineHeight + 6);
}

void SweepsPage::showCurrentCase() {
    const ComparisonPtr& drawn = m_chart->sweep().comparison;
    std::optional<CaseIndex> index = state().currentCase();
    if (index && drawn && drawn.get() != state().comparison())
        index = drawn->findCase(*state().comparison(), *index);
    m_chart->setCurrentCase(index);
}

} // namespace benchlens
