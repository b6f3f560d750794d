#pragma once

#include "app/cli/command.h"
#include "views/reports/output_format.h"

// --format and -o: where a command's reports go, and what they may replace.

namespace benchlens {

/// --format and -o, for a command that writes these formats. The first is the default.
std::vector<Flag> outputFlags(std::span<const OutputFormat> formats = commonOutputFormats);

/// Where one report goes, and in what format.
struct Output {
    OutputFormat format = OutputFormat::Table;
    /// Empty for standard output.
    QString file;
    /// Plain for a file.
    TerminalStyle terminal;
    /// Charts go beside the Markdown file.
    bool chartFiles = false;

    /// Atomic for a file. Throws `Error`.
    void write(std::string_view text, Console& console) const;
    /// For a table, Markdown or HTML.
    void write(const Document& document, Console& console) const;
};
using Outputs = std::vector<Output>;

/// One for each -o, else standard output. Throws `Error` if one would replace an input.
/// Call it before reading: it removes an earlier report that lies in an input folder, where it would be read as
/// results.
Outputs outputsOf(const Arguments& arguments, const Console& console,
                  std::span<const OutputFormat> formats = commonOutputFormats);

/// After an error, removes the reports at the paths of -o, so that none is taken for this command's answer.
/// `words` need not be a valid command line. A file that another of them names is left alone.
void discardReports(const QStringList& words, Console& console);

} // namespace benchlens
