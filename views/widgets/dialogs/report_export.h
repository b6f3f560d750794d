#pragma once

#include "models/items/view_state.h"
#include "views/reports/report.h"

namespace benchlens {

struct HistorySelection;

/// The report of what is on show: the history's in the History view, else the comparison's. Safe on any thread.
class ReportExport {
public:
    /// An empty `historyMetric` keeps all.
    ReportExport(Shown shown, View view, Symbol historyMetric);

    std::string text(OutputFormat format) const;
    /// Atomic; throws `Error`. `chartFiles` serves Markdown only.
    void write(OutputFormat format, const QString& path, bool chartFiles) const;

private:
    ReportOptions options() const;
    HistorySelection series() const;

    Shown m_shown;
    bool m_ofHistory;
    Symbol m_historyMetric;
};

} // namespace benchlens
