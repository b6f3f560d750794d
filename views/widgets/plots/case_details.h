#pragma once

#include "models/items/table_model.h"
#include "views/widgets/page.h"

class QBoxLayout;
class QLabel;
class QTabWidget;

namespace benchlens {

class DataView;
class LineLabel;
class SamplesChart;
class WaterfallChart;

/// All that is known of the current case. It suits a tall panel as well as a wide one.
class CaseDetails : public Page {
    Q_OBJECT

public:
    explicit CaseDetails(ViewState& state, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {460, 280}; }
    QSize minimumSizeHint() const override { return {320, 190}; }

protected:
    void refresh() override {}
    void showCurrentCase() override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The selected row's counterpart, if the same case is shown again, as after a reload.
    const Row* rowToKeep(CaseIndex index) const;
    void showRow(const QModelIndex& index);
    void arrange();

    LineLabel* m_name;
    LineLabel* m_verdict;
    QLabel* m_placeholder;
    DataView* m_metrics;
    QLabel* m_grounds;
    QTabWidget* m_tabs;
    SamplesChart* m_samples;
    WaterfallChart* m_parts;
    DataView* m_keys;
    QWidget* m_content;
    QBoxLayout* m_halves = nullptr;
    TableModel m_metricsModel;
    TableModel m_keysModel;

    /// Keeps alive the rows, which are those of the table.
    ComparisonPtr m_comparison;
    std::vector<const Row*> m_rows;
    Symbol m_metric;
};

} // namespace benchlens
