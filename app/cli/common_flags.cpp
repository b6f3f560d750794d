#include "app/cli/common_flags.h"

#include "models/config/rules_file.h"
#include "models/run/atomic_write.h"
#include "models/run/lists.h"
#include "models/run/text.h"
#include "models/run/tr.h"

#include <QFileInfo>

#include <algorithm>

namespace benchlens {
namespace {

std::vector<std::string> idsOf(std::span<const OutputFormat> formats) {
    std::vector<std::string> ids;
    for (const OutputFormat format : formats)
        ids.emplace_back(outputFormatId(format));
    return ids;
}

OutputFormat chosenFormat(const Arguments& arguments, const QString& file, std::span<const OutputFormat> formats) {
    const std::string named = arguments.value("--format").toStdString();
    for (const OutputFormat format : formats)
        if (outputFormatId(format) == named)
            return format;
    if (file.isEmpty())
        return formats.front();
    const std::optional<OutputFormat> format = outputFormatOfFile(file);
    if (format && holds(formats, *format))
        return *format;
    throw UsageError(Tr::tr("The name %1 gives no format that this command writes. Add --format with one of: %2.")
                         .arg(file, joined(idsOf(formats))));
}

/// Puts the flag's name before whatever is wrong with its value.
template <class Parse>
auto parseFlag(std::string_view flag, const Parse& parse) {
    try {
        return parse();
    } catch (const Error& error) {
        throw UsageError(toQString(flag) + ": " + error.text());
    }
}

} // namespace

std::vector<Flag> outputFlags(std::span<const OutputFormat> formats) {
    return {{.name = "--format",
             .takes = Takes::Text,
             .valueName = "FORMAT",
             .help = Tr::tr("How to write the result. The default is the first."),
             .choices = idsOf(formats)},
            {.name = "--output",
             .takes = Takes::Path,
             .valueName = "FILE",
             .help = Tr::tr("Write to this file. Without --format, its extension picks the format."),
             .alias = "-o"}};
}

Flag rulesFlag() {
    return {"--rules", Takes::Path, "FILE",
            Tr::tr("Use these rules, not the benchlens.yaml found upward from the candidate or the working folder.")};
}

std::vector<Flag> selectionFlags() {
    return {{"--metric", Takes::Text, "NAME", Tr::tr("Keep only this metric. Repeat the flag for several.")},
            {"--filter", Takes::Text, "EXPR",
             Tr::tr("Keep the cases for which every term holds: a word, key=glob, key!=glob or key>number.")},
            {"--threshold", Takes::Text, "PERCENT",
             Tr::tr("The smallest change that matters, such as 10%, in place of every relative threshold.")},
            rulesFlag()};
}

std::vector<Flag> reportFlags() {
    return {{.name = "--by",
             .takes = Takes::Text,
             .valueName = "KEY[,KEY]",
             .help = Tr::tr("Group by these keys, in place of the tables per modality, model and test."),
             .commaList = true},
            {.name = "--charts", .help = Tr::tr("Write the charts of a Markdown file as SVG files beside it.")}};
}

void Output::write(std::string_view text, Console& console) const {
    if (file.isEmpty())
        console.write(text);
    else
        writeAtomically(file, text);
}

void Output::write(const Document& document, Console& console) const {
    if (chartFiles)
        writeMarkdownWithCharts(document, file);
    else
        write(render(document, format, terminal), console);
}

Output outputOf(const Arguments& arguments, const Console& console, std::span<const OutputFormat> formats) {
    Output output;
    if (const QString file = arguments.value("--output"); file != u"-")
        output.file = file;
    if (const QFileInfo target(output.file); !output.file.isEmpty() && target.isFile())
        for (const QString& input : arguments.paths() + arguments.values("--baseline") +
                                        arguments.values("--candidate") + arguments.values("--history"))
            if (QFileInfo(input) == target)
                throw UsageError(Tr::tr("%1 is an input, and would be overwritten.").arg(output.file));
    output.format = chosenFormat(arguments, output.file, formats);
    if (output.file.isEmpty())
        output.terminal = console.terminalStyle();
    output.chartFiles = arguments.has("--charts");
    if (output.chartFiles && (output.file.isEmpty() || output.format != OutputFormat::Markdown))
        throw UsageError(Tr::tr("--charts needs a Markdown file to stand beside, such as -o report.md."));
    return output;
}

CompareOptions compareOptionsOf(const Arguments& arguments, const QString& candidatePath) {
    CompareOptions options;
    if (arguments.has("--threshold"))
        options.threshold =
            parseFlag("--threshold", [&] { return parseThreshold(arguments.value("--threshold").toStdString()); });
    options.metrics = symbolsOf(arguments, "--metric");
    options.baselineWhere = filterOf(arguments, "--baseline-where");
    options.candidateWhere = filterOf(arguments, "--candidate-where");
    options.ignoredKeys = symbolsOf(arguments, "--ignore-key");
    // As from a variable that is not set: going on without the rules would pass what they forbid.
    if (arguments.has("--rules") && arguments.value("--rules").isEmpty())
        throw UsageError(Tr::tr("--rules needs a file."));
    options.rules = findRules(arguments.value("--rules"), candidatePath);
    return options;
}

Filter filterOf(const Arguments& arguments, std::string_view flag) {
    return parseFlag(flag, [&] { return Filter(arguments.values(flag).join(u' ').toStdString()); });
}

std::vector<Symbol> symbolsOf(const Arguments& arguments, std::string_view flag) {
    QStringList values = arguments.values(flag);
    values.removeDuplicates();
    return {values.begin(), values.end()};
}

} // namespace benchlens
