#include "app/cli/output.h"

#include "models/base/atomic_write.h"
#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "views/reports/report_files.h"

#include <QFile>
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
    const std::optional<OutputFormat> ofName = outputFormatOfFile(file);
    const bool nameTells = ofName && holds(formats, *ofName);
    if (nameTells && (!arguments.has("--format") || arguments.values("--output").size() > 1))
        return *ofName;
    const std::string named = arguments.value("--format").toStdString();
    for (const OutputFormat format : formats)
        if (outputFormatId(format) == named)
            return format;
    if (file.isEmpty() || isStream(file))
        return formats.front();
    throw UsageError(Tr::tr("The name %1 gives no format that this command writes. Add --format with one of: %2.")
                         .arg(file, joined(idsOf(formats))));
}

QStringList pathsRead(const Arguments& arguments) {
    const QStringList paths = arguments.paths() + arguments.values("--baseline") + arguments.values("--candidate") +
                              arguments.values("--history");
    return paths + arguments.values("--rules") + findRulesFiles({.baseline = paths});
}

/// Through a link, it is the file behind it that goes. In a folder that may not be changed, the file is emptied.
bool discard(const QString& report) {
    QFile file(QFileInfo(report).canonicalFilePath());
    return file.remove() || file.resize(0);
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
             .help = Tr::tr("Write to this file. Without --format, its extension picks the format. Repeat the flag for "
                            "several reports; --format then serves the names that pick none."),
             .alias = "-o"}};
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

Outputs outputsOf(const Arguments& arguments, const Console& console, std::span<const OutputFormat> formats) {
    QStringList files = arguments.has("--output") ? arguments.values("--output") : QStringList{"-"};
    files.removeDuplicates();
    const QStringList inputs = pathsRead(arguments);
    Outputs outputs;
    for (const QString& file : files) {
        Output& output = outputs.emplace_back(Output{.file = file == u"-" ? QString() : file});
        requireNotAnInput(output.file, inputs);
        output.format = chosenFormat(arguments, output.file, formats);
        if (output.file.isEmpty())
            output.terminal = console.terminalStyle();
        output.chartFiles = arguments.has("--charts") && output.format == OutputFormat::Markdown &&
                            !output.file.isEmpty() && !isStream(output.file);
        if (output.chartFiles)
            requireChartsNotInputs(output.file, inputs);
    }
    if (arguments.has("--charts") && std::ranges::none_of(outputs, &Output::chartFiles))
        throw UsageError(Tr::tr("--charts needs a Markdown file to stand beside, such as -o report.md."));
    for (const Output& output : outputs)
        if (isReport(output.file) && liesInFolders(output.file, inputs) && !discard(output.file))
            throw Error(Problem{output.file.toStdString(), 0, Tr::tr("The earlier report cannot be removed.")});
    return outputs;
}

void discardReports(const QStringList& words, Console& console) {
    QStringList reports;
    QStringList others;
    bool flagsEnded = false;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString& word = words[index];
        flagsEnded = flagsEnded || word == u"--";
        const QString flag = word.section(u'=', 0, 0);
        const QString value = word.section(u'=', 1);
        if (flagsEnded || (flag != u"-o" && flag != u"--output"))
            others << word << value;
        else
            reports << (flag == word ? words.value(++index) : value);
    }
    for (const QString& report : reports)
        if (isReport(report) && !isAmongFiles(report, others) && !discard(report))
            console.say(Problem{report.toStdString(), 0, Tr::tr("The earlier report cannot be removed.")}.text());
}

} // namespace benchlens
