#include "app/gui/export_commands.h"

#include "app/gui/file_commands.h"
#include "models/base/tr.h"
#include "views/charts/chart_export.h"
#include "views/charts/chart_frame.h"
#include "views/reports/report_files.h"
#include "views/widgets/dialogs/export_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

namespace benchlens {

ReportExport ExportCommands::report() const {
    return {m_context.state.shown(), m_context.session.workspace().view, m_historyMetric};
}

LatestJob& ExportCommands::newJob() {
    auto* job = new LatestJob(this);
    connect(job, &LatestJob::failed, this, [this](const Problem& problem) {
        m_context.showStatus({});
        m_context.showError(problem.text(), {}, {});
    });
    connect(job, &LatestJob::runningChanged, job, [job](bool running) {
        if (!running)
            job->deleteLater();
    });
    m_context.showStatus(Tr::tr("Writing the report…"));
    return *job;
}

void ExportCommands::previewMarkdown() {
    auto* dialog = new ExportDialog(report(), &m_context.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::copyRequested, this, &ExportCommands::copyMarkdown);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { saveAs(OutputFormat::Markdown, dialog->wantsChartFiles()); });
    dialog->open();
}

void ExportCommands::copyMarkdown() {
    newJob().start(
        [report = report()](Progress&) { return QString::fromStdString(report.text(OutputFormat::Markdown)); },
        [this](const QString& markdown) {
            QApplication::clipboard()->setText(markdown);
            m_context.showStatus(Tr::tr("The report is on the clipboard, as Markdown."));
        });
}

void ExportCommands::saveAs(OutputFormat format, bool chartFiles) {
    const bool isMarkdown = format == OutputFormat::Markdown;
    const QString id = toQString(outputFormatId(format));
    const QString path =
        askWhereToSave(m_context, Tr::tr("Export"), isMarkdown ? QStringLiteral("Markdown") : id.toUpper(),
                       isMarkdown ? QStringLiteral("md") : id, QStringLiteral("report"));
    if (!path.isEmpty())
        saveTo(path, format, chartFiles);
}

void ExportCommands::saveTo(const QString& path, OutputFormat format, bool chartFiles) {
    newJob().start(
        [report = report(), inputs = m_context.session.result().loaded.pathsRead(), path, format,
         chartFiles](Progress&) {
            requireNotAnInput(path, inputs);
            if (chartFiles)
                requireChartsNotInputs(path, inputs);
            report.write(format, path, chartFiles);
            return path;
        },
        [this](const QString& written) { showSaved(written); });
}

void ExportCommands::saveChartAs(ChartFrame& chart, const QString& suffix) {
    const QString path = askWhereToSave(m_context, Tr::tr("Save Chart"), suffix.toUpper(), suffix,
                                        chart.accessibleName().toLower().replace(u' ', u'-'));
    if (path.isEmpty())
        return;
    try {
        requireNotAnInput(path, m_context.session.result().loaded.pathsRead());
        saveChart(chart, path);
        showSaved(path);
    } catch (const Error& error) {
        m_context.showError(error.text(), {}, {});
    }
}

void ExportCommands::showSaved(const QString& path) {
    m_context.showStatus(Tr::tr("Saved %1").arg(QDir::toNativeSeparators(path)));
}

} // namespace benchlens
