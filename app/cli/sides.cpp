#include "app/cli/sides.h"

#include "app/cli/reporting.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/presentation/words/summary.h"
#include "models/session/inputs_overview.h"

#include <algorithm>

namespace benchlens {
namespace {

Inputs inputsOf(const Arguments& arguments) {
    QStringList baseline = arguments.values("--baseline");
    QStringList candidate = arguments.values("--candidate");
    QStringList paths = arguments.paths();
    if (arguments.has("--reference") && !arguments.has("--variants"))
        throw UsageError(Tr::tr("--reference names a value of the key that --variants gives."));
    if (arguments.has("--variants")) {
        for (const char* flag : {"--baseline", "--candidate", "--baseline-where", "--candidate-where"})
            if (arguments.has(flag))
                throw UsageError(Tr::tr("%1 cannot be used with --variants.").arg(toQString(flag)));
        if (paths.isEmpty() || arguments.value("--variants").isEmpty())
            throw UsageError(
                Tr::tr("Name the files, and the key whose values are the variants: PATH... --variants KEY"));
        return {.candidates = {{paths}}};
    }
    if (baseline.isEmpty() && candidate.isEmpty() && paths.size() > 1) {
        Inputs inputs{.baseline = {{paths.takeFirst()}}};
        for (const QString& path : paths)
            inputs.candidates.push_back({{path}});
        return inputs;
    }

    if (candidate.isEmpty() && !paths.isEmpty())
        candidate += paths.takeLast();
    if (baseline.isEmpty() && !paths.isEmpty())
        baseline += paths.takeLast();
    if (!paths.isEmpty())
        throw UsageError(
            Tr::tr("There are too many paths. For several runs a side, write --baseline PATH... --candidate PATH..."));
    if (candidate.isEmpty())
        throw UsageError(baseline.isEmpty() ? Tr::tr("Name the baseline and the candidate.")
                                            : Tr::tr("Name the candidate too, with --candidate PATH..."));
    if (baseline.isEmpty() && candidate.size() > 1 && !arguments.has("--baseline-where"))
        throw UsageError(
            Tr::tr("All paths after --candidate are the candidate's. Name the baseline with --baseline PATH..."));
    if (baseline.isEmpty() && arguments.has("--baseline-where") != arguments.has("--candidate-where"))
        throw UsageError(Tr::tr("To compare within one run, give both --baseline-where and --candidate-where."));
    return {.baseline = {baseline}, .candidates = {{candidate}}};
}

} // namespace

QStringList comparisonForms() {
    return {"BASELINE CANDIDATE...", "--baseline PATH... --candidate PATH...",
            "PATH... --variants KEY [--reference VALUE]", "PATH --baseline-where EXPR --candidate-where EXPR", "PATH"};
}

Flag ignoreKeyFlag() {
    return {.name = "--ignore-key",
            .takes = Takes::Text,
            .valueName = "KEY[,KEY]",
            .help = Tr::tr("Pair cases whatever their values of these keys."),
            .commaList = true};
}

std::vector<Flag> comparisonFlags() {
    const std::vector<Flag> sides{
        {"--baseline", Takes::Paths, "PATH", Tr::tr("The baseline's runs. Several let benchlens learn the noise.")},
        {"--candidate", Takes::Paths, "PATH", Tr::tr("The candidate's runs.")},
        {"--baseline-where", Takes::Text, "EXPR", Tr::tr("A filter that selects the baseline's cases.")},
        {"--candidate-where", Takes::Text, "EXPR",
         Tr::tr("A filter that selects the candidate's cases. Keys that both filters name are ignored.")},
        {"--variants", Takes::Text, "KEY",
         Tr::tr("Compare the values of this key with each other. It also takes file and folder.")},
        {"--reference", Takes::Text, "VALUE",
         Tr::tr("The value of that key that is the baseline. The default is one named like main or base, else the "
                "first in order.")},
        ignoreKeyFlag()};
    return sides + selectionFlags() + reportFlags() + outputFlags(comparisonFormats);
}

Result compareVariantsOf(const Arguments& arguments) {
    const Inputs inputs = inputsOf(arguments);
    Result result = answerFor(arguments, inputs, Request::Goal::Compare);
    if (!result.comparison()->hasBaseline() && arrangementOnOffer(result.loaded)) {
        // As the window opens it, but a check must not rest on a guess at the baseline.
        Result collected = answerFor(arguments, {.collection = inputs.candidates.front()}, Request::Goal::Compare);
        if (collected.loaded.arrangement == Arrangement::Alternatives && !collected.isBaselineGuessed)
            return collected;
    }
    if (!result.comparison()->hasBaseline())
        throw UsageError(Tr::tr("%1 carries no baseline of its own. Name a baseline before it, or choose variants "
                                "within it by --variants.")
                             .arg(inputs.candidates.front().paths.front()));
    return result;
}

void explainNothingInCommon(const ComparisonPtr& comparison, Console& console) {
    const Summary summary = summarize(select(comparison), comparison->mainMetric());
    for (const QString& warning : summary.warnings)
        console.say(warning);
    if (const std::optional<Mismatch>& mismatch = summary.findings.mismatch;
        mismatch && !mismatch->keysToIgnore.empty())
        console.say(
            Tr::tr("To pair the cases, add: --ignore-key %1").arg(joined(mismatch->keysToIgnore).replace(", ", ",")));
}

} // namespace benchlens
