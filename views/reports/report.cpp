#include "views/reports/report.h"

#include "models/base/atomic_write.h"
#include "models/base/lists.h"
#include "models/base/tr.h"
#include "views/reports/writers.h"

namespace benchlens {
namespace {

std::string markdownOf(const Document& document, const ReportOptions& options) {
    return options.isCheck ? renderMarkdownWithin(document) : renderMarkdown(document);
}

} // namespace

std::vector<Group> requestedGroups(const Subject& subject, const ReportOptions& options) {
    if (options.by.empty() && options.columns.empty())
        return {};
    const Comparison& comparison = subject.comparison;
    std::vector<Symbol> metrics{subject.metric};
    addAllOnce(metrics, comparison.metricNames());
    return pivot(comparison, subject.selection.cases, options.by, options.columns, metrics).groups;
}

void writeReport(const Selection& selection, OutputFormat format, const ReportOptions& options, const TextSink& sink) {
    // Programs that read a total rely on its metric staying the same.
    const bool isForPrograms = format == OutputFormat::Json || format == OutputFormat::Csv;
    const Subject subject(selection,
                          options.metric.empty() && isForPrograms ? selection.comparison->mainMetric() : options.metric,
                          QLocale::c(), options.notes);
    switch (format) {
    case OutputFormat::Json:
        return writeJsonReport(subject, options, sink);
    case OutputFormat::Csv:
        return writeCsvReport(subject, options, sink);
    case OutputFormat::Junit:
        return writeJunitReport(subject, sink);
    case OutputFormat::Markdown:
        return sink(markdownOf(reportDocument(subject, options, format), options));
    case OutputFormat::Table:
    case OutputFormat::Html:
        return sink(render(reportDocument(subject, options, format), format, options.terminal));
    }
}

std::string reportText(const Selection& selection, OutputFormat format, const ReportOptions& options) {
    std::string text;
    writeReport(selection, format, options, [&](std::string_view piece) { text += piece; });
    return text;
}

void exportReport(const Selection& selection, OutputFormat format, const ReportOptions& options, const QString& path) {
    if (format != OutputFormat::Markdown || !options.chartFiles)
        return writeAtomically(path, reportText(selection, format, options));
    writeMarkdownWithCharts(
        reportDocument(Subject(selection, options.metric, QLocale::c(), options.notes), options, format), path,
        options.isCheck ? std::optional(commentLimit) : std::nullopt);
}

} // namespace benchlens
