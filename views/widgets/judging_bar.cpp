#include "views/widgets/judging_bar.h"

#include "models/base/tr.h"
#include "views/widgets/choices.h"
#include "views/widgets/look/card.h"
#include "views/widgets/look/labels.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLineEdit>

#include <algorithm>
#include <utility>

namespace benchlens {
namespace {

constexpr double percent = 100;
/// The value below zero stands for "each row's own threshold".
constexpr double automatic = -1;

/// Shows "5%" and "2.5%", and takes an emptied box to mean automatic.
class ThresholdBox : public QDoubleSpinBox {
public:
    ThresholdBox() {
        setRange(automatic, 1000);
        setDecimals(3);
        setSuffix(QLocale().percent());
        setSpecialValueText(Tr::tr("Auto"));
        setValue(automatic);
        setButtonSymbols(NoButtons);
        setAlignment(Qt::AlignCenter);
        setFixedWidth(fontMetrics().horizontalAdvance(specialValueText()) + 4 * pageSpacing);
        connect(lineEdit(), &QLineEdit::textEdited, this, [this] { m_emptied = cleanText().isEmpty(); });
        connect(this, &QDoubleSpinBox::editingFinished, this, [this] {
            if (std::exchange(m_emptied, false) || value() < 0)
                setValue(automatic);
        });
    }

    QString textFromValue(double value) const override { return locale().toString(value, 'g', 6); }

    void stepBy(int steps) override {
        if (value() < 0 && steps > 0)
            setValue(Threshold().relative * percent);
        else
            QDoubleSpinBox::stepBy(steps);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        QDoubleSpinBox::mousePressEvent(event);
        selectAll();
    }

    void focusInEvent(QFocusEvent* event) override {
        QDoubleSpinBox::focusInEvent(event);
        // So that typing replaces "Auto"; queued, since a click would clear the selection again.
        QMetaObject::invokeMethod(this, &QDoubleSpinBox::selectAll, Qt::QueuedConnection);
    }

private:
    bool m_emptied = false;
};

QLabel* labelFor(QWidget* control, const QString& text) {
    auto* label = quiet(new QLabel(text));
    label->setBuddy(control);
    control->setAccessibleName(QString(text).remove('&'));
    return label;
}

} // namespace

JudgingBar::JudgingBar(ViewState& state, QWidget* parent)
    : Page(state, parent), m_metric(new QComboBox), m_threshold(new ThresholdBox),
      m_metricLabel(labelFor(m_metric, Tr::tr("&Metric"))),
      m_thresholdLabel(labelFor(m_threshold, Tr::tr("&Threshold"))) {
    constexpr int metricCharacters = 13;
    m_metric->setObjectName("metric");
    m_metric->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_metric->setMinimumContentsLength(metricCharacters);
    m_metric->setToolTip(Tr::tr("The metric that tables and charts show. Verdicts always cover all metrics."));
    m_threshold->setObjectName("threshold");
    m_threshold->setToolTip(Tr::tr("How far a value must move to count. Type a percentage, or clear the box to use "
                                   "the thresholds of the format and the rules."));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_metricLabel);
    layout->addWidget(m_metric);
    layout->addSpacing(pageSpacing / 2);
    layout->addWidget(m_thresholdLabel);
    layout->addWidget(m_threshold);

    connect(m_metric, &QComboBox::activated, this,
            [this] { emit this->state().metricRequested(Symbol(m_metric->currentText())); });
    connect(m_threshold, &QDoubleSpinBox::valueChanged, this,
            [this](double value) { emit thresholdChosen(value < 0 ? std::nullopt : std::optional(value / percent)); });
}

void JudgingBar::setThreshold(std::optional<double> threshold) {
    const double value = threshold ? *threshold * percent : automatic;
    // Setting the same value again would rewrite what is being typed.
    if (!qFuzzyCompare(value + 2, m_threshold->value() + 2)) {
        const QSignalBlocker blocker(m_threshold);
        m_threshold->setValue(value);
    }
}

void JudgingBar::setMetricShown(bool shown) {
    m_metric->setVisible(shown);
    m_metricLabel->setVisible(shown);
}

void JudgingBar::refresh() {
    const Comparison* comparison = state().comparison();
    if (!comparison)
        return;
    QStringList names;
    for (const Symbol name : comparison->metricNames())
        names << name.text();
    setChoices(*m_metric, names);
    m_metric->setCurrentIndex(static_cast<int>(names.indexOf(state().metric().text())));
    constexpr int widestMetric = 260;
    m_metric->setMinimumWidth(
        std::min(widestMetric, fontMetrics().horizontalAdvance(m_metric->currentText()) + 3 * pageSpacing));
    m_threshold->setHidden(!comparison->hasBaseline());
    m_thresholdLabel->setHidden(!comparison->hasBaseline());
}

} // namespace benchlens
