#pragma once

#include "views/reports/document.h"
#include "views/reports/output_format.h"

#include <optional>
#include <string>

// A document as UTF-8 text.

namespace benchlens {

/// GitHub's Markdown. Charts are left out unless `chartPrefix` is given: then each is a link to `chartFileName`.
std::string renderMarkdown(const Document& document, const QString& chartPrefix = {});

/// GitHub takes 65,536 characters in a comment. The rest is room for a line by which a job finds its own.
inline constexpr std::size_t commentLimit = 65'400;
/// Markdown of fewer than `limit` bytes: shortens long texts, then tables and lists, and says what it left out.
std::string renderMarkdownWithin(const Document& document, std::size_t limit = commentLimit,
                                 const QString& chartPrefix = {});

/// One page that needs no network, with the charts and sortable tables.
std::string renderHtml(const Document& document);

struct TerminalStyle {
    bool colour = false;
    /// The columns to wrap text at; 0 for no wrapping.
    int width = 0;
};
/// Printable lines of at most `width` columns, broken at spaces where possible. One line if `width` is not positive.
QStringList wrapped(const QString& text, int width);
/// Aligned text without charts.
std::string renderTerminal(const Document& document, TerminalStyle style = {});

/// For a table, Markdown or HTML.
std::string render(const Document& document, OutputFormat format, TerminalStyle style = {});

/// "report-changes.svg" for the prefix "report".
QString chartFileName(const QString& chartPrefix, const Chart& chart);
/// Writes Markdown of fewer than `limit` bytes, if one is given, and its charts as SVG files beside it.
/// Atomic for each file; throws `Error`.
void writeMarkdownWithCharts(const Document& document, const QString& path, std::optional<std::size_t> limit = {});

} // namespace benchlens
