#pragma once

#include "views/widgets/page.h"

class QComboBox;
class QDoubleSpinBox;

namespace benchlens {

/// The metric chooser and the threshold control.
class JudgingBar : public Page {
    Q_OBJECT

public:
    explicit JudgingBar(ViewState& state, QWidget* parent = nullptr);

    /// Absent for each row's own.
    void setThreshold(std::optional<double> threshold);
    void setMetricShown(bool shown);

signals:
    void thresholdChosen(std::optional<double> threshold);

protected:
    void refresh() override;

private:
    QComboBox* m_metric;
    QDoubleSpinBox* m_threshold;
    QWidget* m_metricLabel;
    QWidget* m_thresholdLabel;
};

} // namespace benchlens
