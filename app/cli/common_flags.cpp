#include "app/cli/common_flags.h"

#include "models/base/tr.h"
#include "models/config/rules_file.h"

namespace benchlens {
namespace {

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

Flag rulesFlag() {
    return {"--rules", Takes::Path, "FILE",
            Tr::tr("Use these rules, not the benchlens.yaml found upward from the baseline, the working folder "
                   "or the candidate.")};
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

Rules rulesOf(const Arguments& arguments, const QStringList& baseline, const QStringList& candidate) {
    // As from a variable that is not set: going on without the rules would pass what they forbid.
    if (arguments.has("--rules") && arguments.value("--rules").isEmpty())
        throw UsageError(Tr::tr("--rules needs a file."));
    return findRules({arguments.value("--rules"), baseline, candidate});
}

CompareOptions compareOptionsOf(const Arguments& arguments, const QStringList& baseline, const QStringList& candidate) {
    CompareOptions options;
    if (arguments.has("--threshold"))
        options.threshold =
            parseFlag("--threshold", [&] { return parseThreshold(arguments.value("--threshold").toStdString()); });
    options.metrics = symbolsOf(arguments, "--metric");
    for (const QString& id : arguments.values("--fail-on")) {
        options.failOn = options.failOn.value_or(VerdictSet());
        options.failOn->insert(verdictFromId(id.toStdString()).value());
    }
    options.allowProblems = arguments.has("--allow-problems");
    options.baselineWhere = filterOf(arguments, "--baseline-where");
    options.candidateWhere = filterOf(arguments, "--candidate-where");
    options.ignoredKeys = symbolsOf(arguments, "--ignore-key");
    options.rules = rulesOf(arguments, baseline, candidate);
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
