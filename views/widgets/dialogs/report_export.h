#pragma once

#include "models/analysis/history/events.h"
#include "models/items/view_state.h"
#include "views/reports/report.h"

namespace benchlens {

/// What the user chose for the Markdown report.
struct ReportChoices {
    QString title;
    QString summary;
    std::vector<Section> leftOut;
    /// The usual charts are saved as files beside it.
    bool chartFiles = false;
    /// The table or chart on screen. It is not kept.
    std::optional<Block> currentView;

    static ReportChoices keptIn(const ViewState& state);
    void keepIn(ViewState& state) const;
    bool writesCharts() const { return chartFiles || (currentView && std::holds_alternative<Chart>(*currentView)); }
};

/// The report of what is displayed: the history's in the History view, else the comparison's. Safe on any thread.
class ReportExport {
public:
    ReportExport(Shown shown, View view, HistoryFocus historyFocus);

    bool isOfHistory() const { return m_ofHistory; }
    /// Charts are left out unless `chartPrefix` is given: see `renderMarkdown`.
    std::string markdown(const ReportChoices& choices, const QString& chartPrefix = {}) const;
    /// Atomic; throws `Error`. `choices` serve Markdown only.
    void write(OutputFormat format, const QString& path, const ReportChoices& choices) const;

private:
    ReportOptions options() const;
    HistorySelection series() const;
    Document document(const ReportChoices& choices) const;

    Shown m_shown;
    bool m_ofHistory;
    HistoryFocus m_historyFocus;
};

} // namespace benchlens
