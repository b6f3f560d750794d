#include "app/cli/sides.h"

#include "models/analysis/baseline_choice.h"
#include "models/analysis/explain/summary.h"
#include "models/base/tr.h"

#include <algorithm>

namespace benchlens {
namespace {

struct SidePaths {
    /// Empty where the candidate's files hold both sides.
    QStringList baseline;
    QStringList candidate;
};

SidePaths sidePathsOf(const Arguments& arguments) {
    SidePaths sides{arguments.values("--baseline"), arguments.values("--candidate")};
    QStringList paths = arguments.paths();
    if (sides.candidate.isEmpty() && !paths.isEmpty())
        sides.candidate += paths.takeLast();
    if (sides.baseline.isEmpty() && !paths.isEmpty())
        sides.baseline += paths.takeLast();
    if (!paths.isEmpty())
        throw UsageError(Tr::tr("There are too many paths. For several runs a side, write --baseline PATH... "
                                "--candidate PATH..."));
    if (sides.candidate.isEmpty())
        throw UsageError(sides.baseline.isEmpty() ? Tr::tr("Name the baseline and the candidate.")
                                                  : Tr::tr("Name the candidate too, with --candidate PATH..."));
    if (sides.baseline.isEmpty() && sides.candidate.size() > 1 && !arguments.has("--baseline-where"))
        throw UsageError(
            Tr::tr("All paths after --candidate are the candidate's. Name the baseline with --baseline PATH..."));
    requireOneStandardInput(sides.baseline + sides.candidate);
    return sides;
}

ComparisonPtr compareWithin(Runs runs, CompareOptions options, const QString& path) {
    if (options.baselineWhere.empty() != options.candidateWhere.empty())
        throw UsageError(Tr::tr("To compare within one run, give both --baseline-where and --candidate-where."));
    if (!options.baselineWhere.empty())
        return compare(runs, runs, std::move(options));
    if (std::none_of(runs.begin(), runs.end(), [](const RunPtr& run) { return run->carriesBaseline(); }))
        throw UsageError(Tr::tr("%1 carries no baseline of its own. Name a baseline before it, or select two sides "
                                "within it by --baseline-where and --candidate-where.")
                             .arg(path));
    return compareWithCarried(std::move(runs), std::move(options));
}

} // namespace

void requireOneStandardInput(const QStringList& paths) {
    if (paths.count("-") > 1)
        throw UsageError(Tr::tr("Standard input can be read only once."));
}

QStringList comparisonForms() {
    return {"BASELINE CANDIDATE", "--baseline PATH... --candidate PATH...",
            "PATH --baseline-where EXPR --candidate-where EXPR", "PATH"};
}

std::vector<Flag> comparisonFlags() {
    const std::vector<Flag> sides{
        {"--baseline", Takes::Paths, "PATH", Tr::tr("The baseline's runs. Several let benchlens learn the noise.")},
        {"--candidate", Takes::Paths, "PATH", Tr::tr("The candidate's runs.")},
        {"--baseline-where", Takes::Text, "EXPR", Tr::tr("A filter that selects the baseline's cases.")},
        {"--candidate-where", Takes::Text, "EXPR",
         Tr::tr("A filter that selects the candidate's cases. Keys that both filters name are set aside.")},
        {.name = "--ignore-key",
         .takes = Takes::Text,
         .valueName = "KEY[,KEY]",
         .help = Tr::tr("Pair cases whatever their values of these keys."),
         .commaList = true}};
    return sides + selectionFlags() + reportFlags() + outputFlags(comparisonFormats);
}

ComparisonPtr compareSides(const Arguments& arguments) {
    const SidePaths paths = sidePathsOf(arguments);
    CompareOptions options = compareOptionsOf(arguments, paths.baseline, paths.candidate);
    const LoadOptions loading{.mappings = options.rules.mappings, .nameChoices = options.rules.nameChoices};
    if (paths.baseline.isEmpty())
        return compareWithin(loadSide(paths.candidate, loading), std::move(options), paths.candidate.front());
    if (options.baselineWhere.empty() || options.candidateWhere.empty())
        requireSeparateSides(paths.baseline, paths.candidate);
    const std::vector<Runs> sides = loadInputs({{.paths = paths.baseline}, {.paths = paths.candidate}}, loading);
    return compare(sides[0], sides[1], std::move(options));
}

void explainNothingInCommon(const ComparisonPtr& comparison, Console& console) {
    const Summary summary = summarize(select(comparison), comparison->mainMetric());
    for (const QString& warning : summary.warnings)
        console.say(warning);
    QStringList keys;
    for (const Symbol key : summary.keysToSetAside)
        keys += key.text();
    if (!keys.isEmpty())
        console.say(Tr::tr("To pair the cases, add: --ignore-key %1").arg(keys.join(u',')));
}

} // namespace benchlens
