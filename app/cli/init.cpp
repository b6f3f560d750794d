#include "app/cli/commands.h"
#include "app/cli/common_flags.h"
#include "app/cli/inferred_mappings.h"
#include "models/base/atomic_write.h"
#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "models/config/setting.h"
#include "models/formats/mapping/mappings.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace benchlens {
namespace {

constexpr std::string_view choicesComment =
    "# better: lower, higher, or none to leave a number unjudged. A number that tells cases apart is a key.\n";

/// Looked for as by `check`, whose last path is the candidate.
Rules rulesToExtend(const Arguments& arguments) {
    if (const QString named = arguments.value("--rules"); !named.isEmpty() && !QFileInfo::exists(named))
        return {.file = named};
    QStringList baseline = arguments.paths();
    const QStringList candidate = baseline.size() > 1 ? QStringList{baseline.takeLast()} : QStringList();
    Rules rules = rulesOf(arguments, baseline, candidate);
    if (rules.file.isEmpty())
        rules.file = QDir::current().filePath(rulesFileName);
    return rules;
}

std::string withChoicesComment(std::string text) {
    const std::vector<Setting> sections = Setting::parse(text, rulesFileName).members();
    const auto mappings = std::ranges::find(sections, "mappings", &Setting::name);
    if (mappings == sections.end() || contains(text, choicesComment))
        return text;
    std::size_t lineStart = 0;
    for (std::uint32_t line = 1; line < mappings->line(); ++line)
        lineStart = text.find('\n', lineStart) + 1;
    return text.insert(lineStart, choicesComment);
}

std::size_t fieldCount(const Rules& rules) {
    std::size_t count = 0;
    for (const Mapping& mapping : rules.mappings)
        count += mapping.fields.size();
    return count;
}

void printUnknown(const Runs& runs, const Rules& rules, Console& console) {
    std::vector<std::string> fields;
    std::vector<std::string> metrics;
    for (const RunPtr& run : runs) {
        const std::vector<FieldUse> listed = mappingFor(fileOf(*run), rules.mappings).fields;
        for (const Metric& metric : run->metrics) {
            const auto names = [&](const FieldUse& use) { return namesField(use, metric.name.view()); };
            if (metric.meaningUnknown && !givesDirection(rules, metric.name.view()))
                addOnce(std::ranges::any_of(listed, names) ? fields : metrics, metric.name.str());
        }
    }
    if (!fields.empty())
        console.printLine(
            Tr::tr("Unknown: %1. In the line of each, change “unknown” to lower, higher or none.").arg(joined(fields)));
    if (!metrics.empty())
        console.printLine(Tr::tr("Unknown, with no line of their own: %1. Give each an entry under “rules”, such as "
                                 "{metric: %2, better: lower}.")
                              .arg(joined(metrics), toQString(metrics.front())));
    if (fields.empty() && metrics.empty())
        console.printLine(Tr::tr("No number is unknown."));
}

int runInit(const Arguments& arguments, Console& console) {
    const QStringList& paths = arguments.paths();
    if (paths.isEmpty() || paths.contains("-"))
        throw UsageError(Tr::tr("Name the result files or folders, as for check. Standard input has no name to map."));
    const Rules before = rulesToExtend(arguments);
    const Runs runs = loadEach(paths, before.mappings);
    if (std::ranges::all_of(runs, [](const RunPtr& run) { return run->fieldUses.empty(); })) {
        console.printLine(Tr::tr("These files are in a known format, and need no mapping. Nothing was written."));
        return exitDone;
    }
    const Rules rules = withInferredMappings(before, paths, runs);
    if (rules.mappings == before.mappings) {
        console.printLine(Tr::tr("There is nothing to add to %1.").arg(rules.file));
    } else {
        writeAtomically(rules.file, withChoicesComment(rulesText(rules, readRulesText(rules.file))));
        console.printLine(
            Tr::tr("Wrote %1 to %2.")
                .arg(counted(fieldCount(rules) - fieldCount(before), Tr::tr("%1 field"), Tr::tr("%1 fields")),
                     rules.file));
    }
    printUnknown(runs, rules, console);
    return exitDone;
}

} // namespace

Command initCommand() {
    return {
        .name = "init",
        .summary = Tr::tr("Write what was inferred from files into benchlens.yaml"),
        .forms = {"PATH..."},
        .description = {Tr::tr("For files in no standard format, it writes a line for each key, metric and outcome, "
                               "so that settling a number of unknown meaning is one edited line."),
                        Tr::tr("It adds to the rules that check would use for these paths, or to a new file in the "
                               "working folder. Their settings and comments stay, and no verdict changes.")},
        .flags = {{"--rules", Takes::Path, "FILE", Tr::tr("Write to this rules file.")}},
        .examples = {{"init main.json branch.json", Tr::tr("List the fields of both sides, ready to be settled.")}},
        .run = runInit};
}

} // namespace benchlens
