#pragma once

#include "models/items/history_models.h"
#include "models/items/table_model.h"
#include "views/widgets/page.h"

class QComboBox;
class QLabel;
class QPushButton;
class QSplitter;

namespace benchlens {

class DataView;
class HistoryChart;
class HistoryHeatMap;
class RunPicker;

/// The events of a history, then its series, with a chart of the current one and a heat map of all.
class HistoryPage : public Page {
    Q_OBJECT

public:
    explicit HistoryPage(ViewState& state, QWidget* parent = nullptr);

signals:
    /// Empty for all.
    void metricChanged(benchlens::Symbol metric);

protected:
    void refresh() override;
    void showFailure(const QString& cause) override;

private:
    QWidget* makeHeader();
    QWidget* makeEventView();
    QWidget* makeSeriesView();
    QWidget* makeCharts();

    void present(HistorySelectionPtr selection);
    /// Selects the events at these runs.
    void selectEvents(const std::vector<int>& runs);
    void fitEvents();
    void listMetrics(const History* history);
    /// Lists the series of the selected event, or all.
    void listSeries();
    void showCurrentSeries();
    void compareRuns(int baseline, int candidate);
    void arrangeRuns();

    HistorySelectionPtr m_selection;
    Filter m_filter;
    Symbol m_metric;
    TableModel* m_events;
    HistorySeriesModel* m_series;

    QLabel* m_headline = nullptr;
    QComboBox* m_metricBox = nullptr;
    QPushButton* m_allSeries = nullptr;
    QPushButton* m_arrange = nullptr;
    QSplitter* m_body = nullptr;
    DataView* m_eventView = nullptr;
    DataView* m_seriesView = nullptr;
    HistoryChart* m_chart = nullptr;
    HistoryHeatMap* m_heatMap = nullptr;
    RunPicker* m_picker = nullptr;
};

} // namespace benchlens
