#include "app/cli/commands.h"
#include "app/cli/common_flags.h"
#include "models/config/rules_file.h"
#include "models/run/tr.h"
#include "views/reports/problems_report.h"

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

int runValidate(const Arguments& arguments, Console& console) {
    if (arguments.paths().isEmpty())
        throw UsageError(Tr::tr("Name the files or folders to validate."));
    const Output output = outputOf(arguments, console);
    Validation validation;
    bool unreadable = false;
    for (const QString& path : arguments.paths()) {
        const Rules rules = findRules(arguments.value("--rules"), path);
        try {
            validatePath(path, rules, validation);
        } catch (const Error& error) {
            validation.problems.push_back(error.problem());
            unreadable = true;
        }
    }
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
        .summary = Tr::tr("List every problem in result files, by file and line"),
        .forms = {"PATH..."},
        .description = {Tr::tr("Beyond what cannot be read, it reports what is against mlx-knife's schema. The exit "
                               "code is 1 if there is a problem, and 2 if a path cannot be read at all.")},
        .flags = std::vector{rulesFlag()} + outputFlags(),
        .examples = {{"validate results/*.jsonl", Tr::tr("One line a problem, as a compiler writes them.")}},
        .run = runValidate};
}

} // namespace benchlens
