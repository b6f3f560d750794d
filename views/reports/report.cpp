#include "views/reports/report.h"

#include "models/base/atomic_write.h"
#include "models/base/tr.h"
#include "views/reports/writers.h"

namespace benchlens {
namespace {

std::string markdownOf(const Document& document, const ReportOptions& options) {
    return options.isCheck ? renderMarkdownWithin(document) : renderMarkdown(document);
}

} // namespace

std::unordered_map<CaseIndex, QString> notesByCase(const Comparison& comparison, std::span<const RowNote> notes) {
    std::unordered_map<CaseIndex, QString> texts;
    for (const RowNote& note : notes)
        if (const std::optional<CaseIndex> index = comparison.findCase(note.keys))
            texts[*index] = note.text;
    return texts;
}

void writeReport(const Selection& selection, OutputFormat format, const ReportOptions& options, const TextSink& sink) {
    const ReportSubject subject(selection, options);
    switch (format) {
    case OutputFormat::Json:
        return writeJsonReport(subject, sink);
    case OutputFormat::Csv:
        return writeCsvReport(subject, sink);
    case OutputFormat::Junit:
        return writeJunitReport(subject, sink);
    case OutputFormat::Markdown:
        return sink(markdownOf(reportDocument(subject, format), options));
    case OutputFormat::Table:
    case OutputFormat::Html:
        return sink(render(reportDocument(subject, format), format, options.terminal));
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
    writeMarkdownWithCharts(reportDocument(ReportSubject(selection, options), format), path,
                            options.isCheck ? std::optional(commentLimit) : std::nullopt);
}

} // namespace benchlens
