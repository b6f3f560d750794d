#include "app/gui/export_commands.h"

#include "app/gui/file_commands.h"
#include "models/base/tr.h"
#include "views/charts/chart_export.h"
#include "views/charts/chart_frame.h"
#include "views/reports/report_files.h"
#include "views/widgets/dialogs/export_dialog.h"
#include "views/widgets/explorer.h"
#include "views/widgets/history/history_choices.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

namespace benchlens {
namespace {

std::optional<Block> exhibitOf(const Explorer& explorer) {
    if (std::optional<Table> table = explorer.tableOnShow())
        return std::move(*table);
    if (ChartFrame* chart = explorer.chartOnShow())
        return Chart{"view", chart->accessibleName(), chartSvg(*chart).toStdString()};
    return {};
}

} // namespace

ReportExport ExportCommands::report() const {
    return {m_context.state.shown(), m_context.session.workspace().view, historyFocusIn(m_context.state)};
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

void ExportCommands::previewMarkdown(const Explorer& explorer, bool withCurrentView) {
    ReportChoices choices = ReportChoices::keptIn(m_context.state);
    std::optional<Block> displayed = report().isOfHistory() ? std::nullopt : exhibitOf(explorer);
    if (withCurrentView)
        choices.currentView = displayed;
    auto* dialog = new ExportDialog(report(), choices, std::move(displayed), &m_context.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::copyRequested, this, [this, dialog] { copyMarkdown(dialog->choices()); });
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        const ReportChoices chosen = dialog->choices();
        chosen.keepIn(m_context.state);
        if (result == QDialog::Accepted)
            saveAs(OutputFormat::Markdown, chosen);
    });
    dialog->open();
}

void ExportCommands::copyMarkdown(const ReportChoices& choices) {
    newJob().start([report = report(), choices](Progress&) { return QString::fromStdString(report.markdown(choices)); },
                   [this](const QString& markdown) {
                       QApplication::clipboard()->setText(markdown);
                       m_context.showStatus(Tr::tr("The report is on the clipboard, as Markdown."));
                   });
}

void ExportCommands::saveAs(OutputFormat format, const ReportChoices& choices) {
    const bool isMarkdown = format == OutputFormat::Markdown;
    const QString id = toQString(outputFormatId(format));
    const QString path =
        askWhereToSave(m_context, Tr::tr("Export"), isMarkdown ? QStringLiteral("Markdown") : id.toUpper(),
                       isMarkdown ? QStringLiteral("md") : id, QStringLiteral("report"));
    if (!path.isEmpty())
        saveTo(path, format, choices);
}

void ExportCommands::saveTo(const QString& path, OutputFormat format, const ReportChoices& choices) {
    newJob().start(
        [report = report(), inputs = m_context.session.result().loaded.pathsRead(), path, format, choices](Progress&) {
            requireNotAnInput(path, inputs);
            if (choices.writesCharts())
                requireChartsNotInputs(path, inputs);
            report.write(format, path, choices);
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
