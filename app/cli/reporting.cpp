#include "app/cli/reporting.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"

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
    for (const Side side : {Side::Candidate, Side::Baseline})
        for (const RunPtr& run : comparison.runs(side))
            if (!valueOf(run->attributes, key).empty())
                return true;
    return key.view() == "name";
}

} // namespace

void requireKnownKeys(const Arguments& arguments, const Comparison& comparison) {
    const std::vector<Symbol>& keys = comparison.matching->keyNames;
    const auto describes = [&](Symbol key) { return isNameOrAttribute(comparison, key); };
    requireKeys("--by", symbolsOf(arguments, "--by"), keys);
    requireKeys("--filter", filterOf(arguments).keyNames(), keys, describes);
    std::vector<Symbol> ofEitherSide = keys;
    addAllOnce(ofEitherSide, comparison.matching->keysLeftAside);
    requireKeys("--baseline-where", comparison.options.baselineWhere.keyNames(), ofEitherSide, describes);
    requireKeys("--candidate-where", comparison.options.candidateWhere.keyNames(), ofEitherSide, describes);
}

Selection selectionOf(const Arguments& arguments, ComparisonPtr comparison) {
    requireKnownKeys(arguments, *comparison);
    return select(std::move(comparison), filterOf(arguments));
}

void sayRulesFile(const Comparison& comparison, const Outputs& outputs, Console& console) {
    const QString& file = comparison.options.rules.file;
    const auto cannotName = [](const Output& output) {
        return output.format == OutputFormat::Csv || output.format == OutputFormat::Junit;
    };
    if (!file.isEmpty() && std::any_of(outputs.begin(), outputs.end(), cannotName))
        console.say(Tr::tr("Rules: %1").arg(file));
}

void deliverReport(const Selection& selection, ReportOptions options, const Arguments& arguments,
                   const Outputs& outputs, Console& console) {
    const Comparison& comparison = *selection.comparison;
    if (!comparison.options.metrics.empty())
        options.metric = comparison.options.metrics.front();
    options.by = symbolsOf(arguments, "--by");
    for (const Output& output : outputs) {
        options.chartFiles = output.chartFiles;
        options.terminal = output.terminal;
        if (output.file.isEmpty())
            writeReport(selection, output.format, options, [&](std::string_view piece) { console.write(piece); });
        else
            exportReport(selection, output.format, options, output.file);
    }

    console.sayProblems(comparison.notes);
    console.sayProblems(comparison.problems);
    sayRulesFile(comparison, outputs, console);
    if (selection.cases.empty() && !selection.filter.empty())
        console.say(Tr::tr("No case matches the filter."));
}

} // namespace benchlens
