#pragma once

#include "views/widgets/page.h"

class QComboBox;
class QLabel;

namespace benchlens {

class HealthChart;

/// The machine's state through any one run of either side.
class HealthPage : public Page {
    Q_OBJECT

public:
    explicit HealthPage(ViewState& state, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void showCurrentCase() override;

private:
    QComboBox* m_run = nullptr;
    QLabel* m_summary;
    QLabel* m_advice;
    HealthChart* m_chart;
    /// Empty until the user has chosen.
    QString m_chosenRun;
    /// What the chart shows. Weak, so that it keeps no runs alive.
    std::weak_ptr<const Comparison> m_drawn;
};

} // namespace benchlens
