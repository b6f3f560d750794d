#include "app/cli/reporting.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/presentation/words/problem_text.h"

#include <algorithm>

namespace benchlens {
namespace {

void requireKeys(const QString& flag, std::span<const Symbol> named, std::span<const Symbol> known,
                 const std::function<bool(Symbol)>& alsoServes = {}) {
    for (const Symbol key : named) {
        if (std::count(known.begin(), known.end(), key) || (alsoServes && alsoServes(key)))
            continue;
        std::vector<std::string> names;
        for (const Symbol name : known)
            names.push_back(name.str());
        const QString message =
            Tr::tr("%1: no case has the key \"%2\". The keys are: %3.").arg(flag, key.text(), joined(names));
        throw UsageError(withHint(message, key.text(), names));
    }
}

bool isNameOrAttribute(const Comparison& comparison, Symbol key) {
    for (const RunPtr& run : comparison.allRuns())
        if (!valueOf(run->attributes, key).empty())
            return true;
    return key.view() == "name";
}

void requireKnownKeys(const Arguments& arguments, const Comparison& comparison) {
    std::vector<Symbol> keys = comparison.matching->keyNames;
    const auto describes = [&](Symbol key) {
        return key == names::variant || key == comparison.variants.front().selector.name ||
               isNameOrAttribute(comparison, key);
    };
    for (const char* flag : {"--by", "--columns"})
        requireKeys(flag, symbolsOf(arguments, flag), keys, [&](Symbol key) {
            return key == names::metric || (key != "name" && describes(key)) ||
                   holds(comparison.matching->unusedKeys, key);
        });
    const Filter filter = filterOf(arguments);
    requireKeys("--filter", filter.withoutBounds(comparison.metricNames()).keyNames(), keys, describes);
    addAllOnce(keys, comparison.matching->unusedKeys);
    for (const char* flag : {"--baseline-where", "--candidate-where"})
        requireKeys(flag, filterOf(arguments, flag).keyNames(), keys, describes);
}

} // namespace

Result answerFor(const Arguments& arguments, Inputs inputs, Request::Goal goal) {
    Request request = requestOf(arguments);
    request.inputs = std::move(inputs);
    request.goal = goal;
    Progress progress;
    Result result = answer(request, progress);
    requireKnownKeys(arguments, result.comparison() ? *result.comparison() : *result.history->cases);
    return result;
}

void sayRulesFile(const Comparison& comparison, const Outputs& outputs, Console& console) {
    const QString& file = comparison.options.rules.file;
    const auto cannotName = [](const Output& output) {
        return output.format == OutputFormat::Csv || output.format == OutputFormat::Junit;
    };
    if (!file.isEmpty() && std::any_of(outputs.begin(), outputs.end(), cannotName))
        console.say(Tr::tr("Rules: %1").arg(file));
}

void deliverReport(const Result& result, ReportOptions options, const Arguments& arguments, const Outputs& outputs,
                   Console& console) {
    const Selection& selection = *result.selection;
    const Comparison& comparison = *selection.comparison;
    if (!comparison.options.metrics.empty())
        options.metric = comparison.options.metrics.front();
    options.by = symbolsOf(arguments, "--by");
    options.columns = symbolsOf(arguments, "--columns");
    options.full = arguments.has("--full");
    options.arrangement = result.reason;
    for (const Output& output : outputs) {
        options.chartFiles = output.chartFiles;
        options.terminal = output.terminal;
        if (output.file.isEmpty())
            writeReport(selection, output.format, options, [&](std::string_view piece) { console.write(piece); });
        else
            exportReport(selection, output.format, options, output.file);
    }

    console.sayProblems(notesOf(comparison));
    console.sayProblems(problemsOf(comparison));
    sayRulesFile(comparison, outputs, console);
    if (selection.cases.empty() && !selection.filter.empty())
        console.say(Tr::tr("No case matches the filter."));
}

} // namespace benchlens
