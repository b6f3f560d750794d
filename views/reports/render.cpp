#include "views/reports/render.h"

#include "models/base/atomic_write.h"

#include <QDir>
#include <QFileInfo>

namespace benchlens {

std::string render(const Document& document, OutputFormat format, TerminalStyle style) {
    if (format == OutputFormat::Markdown)
        return renderMarkdown(document);
    return format == OutputFormat::Html ? renderHtml(document) : renderTerminal(document, style);
}

QString chartFileName(const QString& chartPrefix, const Chart& chart) {
    return chartPrefix + u'-' + chart.name + ".svg";
}

void writeMarkdownWithCharts(const Document& document, const QString& path, std::optional<std::size_t> limit) {
    const QFileInfo report(path);
    const QString prefix = report.completeBaseName().isEmpty() ? report.fileName() : report.completeBaseName();
    for (const Block& block : document.blocks)
        if (const auto* chart = std::get_if<Chart>(&block))
            writeAtomically(report.dir().filePath(chartFileName(prefix, *chart)), chart->svg);
    writeAtomically(path, limit ? renderMarkdownWithin(document, *limit, prefix) : renderMarkdown(document, prefix));
}

} // namespace benchlens
