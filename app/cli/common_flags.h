#pragma once

#include "app/cli/command.h"
#include "models/analysis/comparison.h"
#include "models/formats/loader.h"
#include "views/reports/output_format.h"

// The flags that several commands share: each declared, and read back.

namespace benchlens {

/// --format and -o, for a command that writes these formats. The first is the default.
std::vector<Flag> outputFlags(std::span<const OutputFormat> formats = commonOutputFormats);
/// --metric, --filter, --threshold and --rules.
std::vector<Flag> selectionFlags();
Flag rulesFlag();
/// --by and --charts.
std::vector<Flag> reportFlags();

inline std::vector<Flag> operator+(std::vector<Flag> flags, const std::vector<Flag>& more) {
    flags.insert(flags.end(), more.begin(), more.end());
    return flags;
}

/// Where a command's result goes, and in what format.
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
/// Throws `UsageError`.
Output outputOf(const Arguments& arguments, const Console& console,
                std::span<const OutputFormat> formats = commonOutputFormats);

/// The rules (looked for from `candidatePath`), --threshold, --metric and, where the command has them,
/// --baseline-where, --candidate-where and --ignore-key. Throws `Error`.
CompareOptions compareOptionsOf(const Arguments& arguments, const QString& candidatePath);
Filter filterOf(const Arguments& arguments, std::string_view flag = "--filter");
std::vector<Symbol> symbolsOf(const Arguments& arguments, std::string_view flag);

} // namespace benchlens
