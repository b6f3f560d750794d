#pragma once

#include "models/presentation/charts/sweeps.h"
#include "views/widgets/page.h"

class QCheckBox;
class QComboBox;
class QLabel;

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
    struct Prepared;

    void present(Prepared prepared);
    void offerLines();
    void showLines();

    QComboBox* m_against = nullptr;
    QComboBox* m_line = nullptr;
    QCheckBox* m_logX;
    QCheckBox* m_logY;
    SweepChart* m_chart;
    QLabel* m_footnote;

    std::shared_ptr<const SweepPlot> m_plot;
    std::vector<const SweepLine*> m_shownLines;
    /// What the user chose. Until then, the page chooses.
    QString m_chosenVariable;
    QString m_chosenLine;
    std::optional<bool> m_chosenLogX;
    std::optional<bool> m_chosenLogY;
};

} // namespace benchlens
