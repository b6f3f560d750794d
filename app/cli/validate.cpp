#include "app/cli/commands.h"
#include "app/cli/common_flags.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "models/presentation/words/problem_text.h"
#include "views/reports/problems_report.h"

#include <QFileInfo>

#include <set>

namespace benchlens {
namespace {

void validatePath(const QString& path, const Rules& rules, Validation& validation) {
    std::set<std::string> files;
    std::size_t found = 0;
    for (const RunPtr& run : loadRuns({path}, {.mappings = rules.mappings, .strict = true, .allowEmpty = true})) {
        validation.problems.insert(validation.problems.end(), run->problems.begin(), run->problems.end());
        validation.notes.insert(validation.notes.end(), run->notes.begin(), run->notes.end());
        validation.cases += run->cases.size();
        found += run->cases.size() + run->problems.size();
        files.insert(run->files.begin(), run->files.end());
    }
    validation.files += files.size();
    if (found == 0)
        validation.problems.push_back({.file = path.toStdString(), .message = Tr::tr("It holds no results.")});
}

/// Results are written in YAML too, so a file of another name counts only if --rules names it.
bool isRulesFile(const QString& path, const Arguments& arguments) {
    return QFileInfo(path).isFile() &&
           (hasRulesFileName(path) || QFileInfo(path) == QFileInfo(arguments.value("--rules")));
}

void validateRules(const QString& path, Validation& validation) {
    const std::string text = readRulesText(path);
    ++validation.files;
    try {
        parseRules(text, path);
    } catch (const Error& error) {
        validation.problems.push_back(problemOf(error));
    }
}

int runValidate(const Arguments& arguments, Console& console) {
    const QStringList paths = arguments.paths().isEmpty() ? arguments.values("--rules") : arguments.paths();
    if (paths.isEmpty())
        throw UsageError(Tr::tr("Name the files or folders to validate."));
    const Outputs outputs = outputsOf(arguments, console);
    Validation validation;
    bool unreadable = false;
    for (const QString& path : paths) {
        const bool holdsRules = isRulesFile(path, arguments);
        const Rules rules = holdsRules ? Rules() : rulesOf(arguments, {path});
        try {
            if (holdsRules)
                validateRules(path, validation);
            else
                validatePath(path, rules, validation);
        } catch (const Error& error) {
            validation.problems.push_back(problemOf(error));
            unreadable = true;
        }
    }
    for (const Output& output : outputs)
        output.write(validationText(validation, output.format), console);
    console.sayProblems(validation.notes);
    if (unreadable)
        return exitCannot;
    return validation.problems.empty() ? exitDone : exitFound;
}

} // namespace

Command validateCommand() {
    return {
        .name = "validate",
        .summary = Tr::tr("List every problem in result files or rules, by file and line"),
        .forms = {"PATH..."},
        .description = {Tr::tr("Beyond what cannot be read, it reports what is against mlx-knife's schema. The exit "
                               "code is 1 if there is a problem, and 2 if a path cannot be read at all.")},
        .flags = std::vector{rulesFlag()} + outputFlags(),
        .examples = {{"validate results/*.jsonl", Tr::tr("One line a problem, as a compiler writes them.")},
                     {"validate benchlens.yaml", Tr::tr("Check the rules. Give a file of another name with --rules.")}},
        .run = runValidate};
}

} // namespace benchlens
