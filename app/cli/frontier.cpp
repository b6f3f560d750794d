#include "app/cli/commands.h"
#include "app/cli/common_flags.h"
#include "app/cli/output.h"
#include "app/cli/reporting.h"
#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/presentation/words/problem_text.h"
#include "models/presentation/words/sweep_text.h"
#include "views/reports/frontier_report.h"
#include <algorithm>

namespace benchlens {
namespace {

Symbol metricOf(const Arguments& arguments, const char* flag, const Comparison& comparison) {
    const Symbol name(arguments.value(flag));
    std::vector<std::string> known;
    for (const Symbol metric : comparison.metricNames())
        known.push_back(metric.str());
    if (!holds(known, name.str()))
        throw UsageError(Tr::tr("There is no metric “%1”; the nearest is “%2”")
                             .arg(name.text(), toQString(nearest(name.view(), known))));
    return name;
}

PointSet pointsIn(const Arguments& arguments, Inputs inputs) {
    const Result result = answerFor(arguments, std::move(inputs), Request::Goal::Describe);
    const Comparison& comparison = *result.comparison();
    return collectPoints(*result.selection, {Variable::Kind::Metric, metricOf(arguments, "--x", comparison)},
                         metricOf(arguments, "--y", comparison));
}

/// Each of several paths is a variant, unless they hold one case each, or the two metrics lie in different files.
PointSet pointsOf(const Arguments& arguments) {
    const QStringList& paths = arguments.paths();
    if (paths.size() == 1 || arguments.has("--variants"))
        return pointsIn(arguments, {.candidates = {{paths}}});
    PointSet parts = pointsIn(arguments, {.collection = {paths}, .arrangement = Arrangement::Parts});
    const auto count = static_cast<std::size_t>(paths.size());
    if (parts.spansFiles || parts.comparison->cases.size() <= count || count > mostVariants)
        return parts;
    return pointsIn(arguments, {.collection = {paths}, .arrangement = Arrangement::Alternatives});
}

Sweep sweepOf(const Arguments& arguments) {
    SweepLayout layout;
    if (arguments.has("--by"))
        layout.panelKeys = symbolsOf(arguments, "--by");
    Sweep sweep = arrangeSweep(pointsOf(arguments), layout);
    if (sweep.points.empty())
        throw Error(arguments.has("--filter") ? Tr::tr("No case matches the filter.") : whyNoPoints(sweep));
    if (!hasFront(sweep))
        throw Error(whyNoFront(sweep));
    for (const Symbol key : symbolsOf(arguments, "--by"))
        if (!holds(sweep.panelKeys, key) && key != names::variant &&
            valueOf(sweep.keysOf(sweep.points.front()), key).empty())
            throw UsageError(
                Tr::tr("No case has the key “%1”. The keys are: %2.").arg(key.text(), joined(sweep.possiblePanelKeys)));
    return sweep;
}

int runFrontier(const Arguments& arguments, Console& console) {
    if (arguments.paths().isEmpty())
        throw UsageError(Tr::tr("Name the file or folder to show."));
    if (arguments.value("--x") == arguments.value("--y"))
        throw UsageError(Tr::tr("--x and --y must name two different metrics."));
    const Outputs outputs = outputsOf(arguments, console);
    const Sweep sweep = sweepOf(arguments);
    Limits limits = limitsInRules(sweep);
    if (arguments.has("--x-limit"))
        limits.x = parseLimit(arguments.value("--x-limit").toStdString(), sweep.x);
    if (arguments.has("--y-limit"))
        limits.y = parseLimit(arguments.value("--y-limit").toStdString(), sweep.y);

    for (const Output& output : outputs) {
        if (output.format == OutputFormat::Json)
            output.write(frontierJson(sweep, limits), console);
        else if (output.format == OutputFormat::Csv)
            output.write(frontierCsv(sweep, limits), console);
        else
            output.write(frontierDocument(sweep, limits), console);
    }
    if (std::ranges::count(outputs, OutputFormat::Csv, &Output::format) > 0)
        for (const QString& remark : sweepRemarks(sweep))
            console.say(remark);
    console.sayProblems(problemsOf(*sweep.comparison));
    sayRulesFile(*sweep.comparison, outputs, console);
    return exitDone;
}

} // namespace

Command frontierCommand() {
    std::vector<Flag> selection = selectionFlags();
    std::erase_if(selection, [](const Flag& flag) { return flag.name == "--metric" || flag.name == "--threshold"; });
    const QString limitHelp =
        Tr::tr("The worst acceptable value on that axis, such as 500ms, in place of the rules' limit.");
    const std::vector<Flag> own{
        {.name = "--x",
         .takes = Takes::Text,
         .valueName = "METRIC",
         .help = Tr::tr("One of the two metrics."),
         .required = true},
        {.name = "--y",
         .takes = Takes::Text,
         .valueName = "METRIC",
         .help = Tr::tr("The other metric."),
         .required = true},
        {"--x-limit", Takes::Text, "AMOUNT", limitHelp},
        {"--y-limit", Takes::Text, "AMOUNT", limitHelp},
        {.name = "--by",
         .takes = Takes::Text,
         .valueName = "KEY[,KEY]",
         .help = Tr::tr("Find a front for each value of these keys."),
         .commaList = true},
        {"--variants", Takes::Text, "KEY",
         Tr::tr("Compare the values of this key with each other. It also takes file and folder.")}};
    return {.name = "frontier",
            .summary = Tr::tr("Find the best trade-offs between two metrics"),
            .forms = {"PATH... --x METRIC --y METRIC"},
            .description = {Tr::tr(
                "Marks the cases that no other beats in both metrics and, under a limit, names the best "
                "of each variant. Metrics from different files are joined on the keys that they share.")},
            .flags = own + selection + outputFlags(),
            .examples = {{"frontier results.json --x output_throughput --y p99_ttft_ms --y-limit 500ms",
                          Tr::tr("The best throughput under a latency limit.")},
                         {"frontier speed.csv accuracy.csv --x tokens_per_sec --y accuracy",
                          Tr::tr("Speed from one file, accuracy from another.")}},
            .run = runFrontier};
}

} // namespace benchlens
