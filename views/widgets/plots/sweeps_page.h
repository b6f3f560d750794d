#pragma once

#include "models/analysis/sweeps/frontier.h"
#include "views/widgets/page.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QScrollArea;

namespace benchlens {

class SweepChart;

/// The chosen metric against a numeric key, a numeric attribute or another metric.
class SweepsPage : public Page {
    Q_OBJECT

public:
    explicit SweepsPage(ViewState& state, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void showFailure(const QString& cause) override;
    void showCurrentCase() override;

private:
    struct Gathered;
    struct Prepared;

    QLayout* makeControls();
    QWidget* makeLimits();
    void present(Prepared prepared);
    void offerKeys(const Sweep& sweep);
    QLineEdit* limitBox(Qt::Orientation axis) const { return axis == Qt::Horizontal ? m_limitX : m_limitY; }
    const Metric& metricOn(Qt::Orientation axis) const;
    void keepLimit(Qt::Orientation axis);
    /// Draws the limits of the boxes, else those of the rules, and says what is best within them.
    void showAnswers();

    QComboBox* m_against = nullptr;
    QComboBox* m_color = nullptr;
    QComboBox* m_panels = nullptr;
    QCheckBox* m_change;
    QCheckBox* m_logX;
    QCheckBox* m_logY;
    QWidget* m_limits = nullptr;
    QLineEdit* m_limitX;
    QLineEdit* m_limitY;
    QScrollArea* m_answerArea;
    QLabel* m_answers;
    SweepChart* m_chart;
    QLabel* m_footnote;
    /// Kept while only colours, panels or the like change.
    std::shared_ptr<const Gathered> m_gathered;
};

} // namespace benchlens
