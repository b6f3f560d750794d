#pragma once

#include "views/widgets/page.h"

class QComboBox;
class QLabel;

namespace benchlens {

class HealthChart;
struct HealthPlot;

/// The machine's state through any one run of either side.
class HealthPage : public Page {
    Q_OBJECT

public:
    explicit HealthPage(ViewState& state, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void showFailure(const QString& cause) override;
    void showCurrentCase() override;

private:
    void present(const ComparisonPtr& comparison, HealthPlot plot);

    QComboBox* m_run = nullptr;
    QLabel* m_summary;
    QLabel* m_advice;
    HealthChart* m_chart;

    /// The chart shows another run than the chosen one.
    bool m_runChanged = false;
};

} // namespace benchlens
