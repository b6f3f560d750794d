#include "views/widgets/dialogs/report_export.h"

#include "models/base/atomic_write.h"
#include "views/reports/history_report.h"

namespace benchlens {

ReportExport::ReportExport(Shown shown, View view, Symbol historyMetric)
    : m_shown(std::move(shown)), m_ofHistory(view == View::History && m_shown.history), m_historyMetric(historyMetric) {
}

ReportOptions ReportExport::options() const {
    return {.metric = m_shown.metric, .notes = m_shown.notes, .arrangement = m_shown.reason};
}

HistorySelection ReportExport::series() const {
    return selectSeries(m_shown.history, m_shown.selection->filter, m_historyMetric);
}

std::string ReportExport::text(OutputFormat format) const {
    if (m_ofHistory)
        return historyReportText(series(), format);
    return reportText(*m_shown.selection, format, options());
}

void ReportExport::write(OutputFormat format, const QString& path, bool chartFiles) const {
    if (!m_ofHistory) {
        ReportOptions chosen = options();
        chosen.chartFiles = chartFiles;
        exportReport(*m_shown.selection, format, chosen, path);
    } else if (chartFiles && format == OutputFormat::Markdown) {
        writeMarkdownWithCharts(historyDocument(series()), path);
    } else {
        writeAtomically(path, text(format));
    }
}

} // namespace benchlens
