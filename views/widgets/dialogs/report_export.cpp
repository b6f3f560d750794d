#include "views/widgets/dialogs/report_export.h"

#include "models/base/atomic_write.h"
#include "models/base/lists.h"
#include "models/session/result.h"
#include "views/reports/history_report.h"
#include "views/reports/writers.h"

namespace benchlens {
namespace {

/// In the order of `Section`.
const QStringList sectionIds{"failing_cases", "other_cases", "groups", "context", "problems", "method"};

QString arrangementOf(const Shown& shown) {
    return shown.result ? arrangementText(shown.result->loaded) : QString();
}

} // namespace

ReportChoices ReportChoices::keptIn(const ViewState& state) {
    ReportChoices choices{.title = state.choice("report.title").value(0),
                          .summary = state.choice("report.summary").value(0),
                          .chartFiles = !state.choice("report.chart_files").isEmpty()};
    for (const QString& id : state.choice("report.left_out"))
        if (sectionIds.contains(id))
            choices.leftOut.push_back(static_cast<Section>(sectionIds.indexOf(id)));
    return choices;
}

void ReportChoices::keepIn(ViewState& state) const {
    const auto unlessEmpty = [](const QString& text) { return text.isEmpty() ? QStringList() : QStringList(text); };
    QStringList ids;
    for (const Section section : leftOut)
        ids << sectionIds[static_cast<int>(section)];
    state.choose("report.title", unlessEmpty(title));
    state.choose("report.summary", unlessEmpty(summary));
    state.choose("report.left_out", ids);
    state.choose("report.chart_files", unlessEmpty(chartFiles ? "yes" : ""));
}

ReportExport::ReportExport(Shown shown, View view, HistoryFocus historyFocus)
    : m_shown(std::move(shown)), m_ofHistory(view == View::History && m_shown.history), m_historyFocus(historyFocus) {}

ReportOptions ReportExport::options() const {
    return {.metric = m_shown.metric, .notes = m_shown.notes, .arrangement = m_shown.reason};
}

HistorySelection ReportExport::series() const {
    return selectSeries(m_shown.history, m_shown.selection->filter, m_historyFocus);
}

Document ReportExport::document(const ReportChoices& choices) const {
    ReportOptions chosen = options();
    chosen.leftOut = choices.leftOut;
    chosen.currentView = choices.currentView;
    chosen.chartFiles = choices.chartFiles;
    Document document = m_ofHistory
                            ? historyDocument(series(), arrangementOf(m_shown))
                            : reportDocument(Subject(*m_shown.selection, m_shown.metric, QLocale::c(), m_shown.notes),
                                             chosen, OutputFormat::Markdown);
    document.introduce(choices.title, choices.summary);
    return document;
}

std::string ReportExport::markdown(const ReportChoices& choices, const QString& chartPrefix) const {
    return renderMarkdown(document(choices), chartPrefix);
}

void ReportExport::write(OutputFormat format, const QString& path, const ReportChoices& choices) const {
    if (format != OutputFormat::Markdown)
        writeAtomically(path, m_ofHistory ? historyReportText(series(), arrangementOf(m_shown), format)
                                          : reportText(*m_shown.selection, format, options()));
    else if (choices.writesCharts())
        writeMarkdownWithCharts(document(choices), path);
    else
        writeAtomically(path, markdown(choices));
}

} // namespace benchlens
