#pragma once

#include "app/gui/window_context.h"
#include "views/widgets/dialogs/report_export.h"

namespace benchlens {

class ChartFrame;

/// Writes and copies the report of what is on show, off the GUI thread.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    explicit ExportCommands(WindowContext& context) : m_context(context) {}

    /// Empty for all.
    void setHistoryMetric(Symbol metric) { m_historyMetric = metric; }

    void previewMarkdown();
    void copyMarkdown();
    void saveAs(OutputFormat format, bool chartFiles = false);
    void saveTo(const QString& path, OutputFormat format, bool chartFiles = false);

    void saveChartAs(ChartFrame& chart, const QString& suffix);

private:
    void showSaved(const QString& path);
    ReportExport report() const;
    /// A job of its own each time: a later export must not call off an earlier one.
    LatestJob& newJob();

    WindowContext& m_context;
    Symbol m_historyMetric;
};

} // namespace benchlens
