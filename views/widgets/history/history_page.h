#pragma once

#include "models/items/history_models.h"
#include "models/items/table_model.h"
#include "views/widgets/page.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSplitter;
class QTabWidget;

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
    /// Sets the controls to what the workspace holds.
    void showChoices();
    /// The workspace keeps the view's order under `id`.
    void keepOrder(DataView& view, const QString& id);
    void restoreOrder(DataView& view, const QString& id, int usualColumn);
    const Event& eventAt(const QModelIndex& index) const { return m_selection->events[m_events->rowAt(index)]; }
    /// That of the selected event, else that of the largest regression.
    void showCommit(const Event* selected);
    /// Lists the series of the selected event, or all.
    void listSeries();
    void showCurrentSeries();
    void compareRuns(int baseline, int candidate);
    void arrangeRuns();

    HistorySelectionPtr m_selection;
    Filter m_filter;

    TableModel* m_events;
    HistorySeriesModel* m_series;

    QLabel* m_headline = nullptr;
    QLabel* m_commit = nullptr;
    QCheckBox* m_regressions = nullptr;
    QComboBox* m_metricBox = nullptr;
    QTabWidget* m_tabs = nullptr;
    QPushButton* m_allSeries = nullptr;
    QPushButton* m_arrange = nullptr;
    QSplitter* m_body = nullptr;
    DataView* m_eventView = nullptr;
    DataView* m_seriesView = nullptr;
    HistoryChart* m_chart = nullptr;
    HistoryHeatMap* m_heatMap = nullptr;
    RunPicker* m_picker = nullptr;
    bool m_isRestoring = false;
};

} // namespace benchlens
