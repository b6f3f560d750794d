#pragma once

#include "app/gui/window_context.h"
#include "views/widgets/dialogs/report_export.h"

namespace benchlens {

class ChartFrame;
class Explorer;

/// Writes and copies the report of what is displayed, off the GUI thread.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    explicit ExportCommands(WindowContext& context) : m_context(context) {}

    /// `withCurrentView` ticks the table or chart that is displayed.
    void previewMarkdown(const Explorer& explorer, bool withCurrentView = false);
    void copyMarkdown(const ReportChoices& choices);
    void saveAs(OutputFormat format, const ReportChoices& choices = {});
    void saveTo(const QString& path, OutputFormat format, const ReportChoices& choices = {});

    void saveChartAs(ChartFrame& chart, const QString& suffix);

private:
    void showSaved(const QString& path);
    ReportExport report() const;
    /// A job of its own each time: a later export must not call off an earlier one.
    LatestJob& newJob();

    WindowContext& m_context;
};

} // namespace benchlens
