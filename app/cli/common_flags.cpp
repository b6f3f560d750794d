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

QString rulesFileOf(const Arguments& arguments) {
    // As from a variable that is not set: going on without the rules would pass what they forbid.
    if (arguments.has("--rules") && arguments.value("--rules").isEmpty())
        throw UsageError(Tr::tr("--rules needs a file."));
    return arguments.value("--rules");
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
             Tr::tr("Keep the cases for which every term holds: a word, key=glob, key!=glob, key>number or "
                    "metric<amount, such as ttft<500ms.")},
            {"--threshold", Takes::Text, "PERCENT",
             Tr::tr("The smallest change that matters, such as 10%, in place of every relative threshold.")},
            rulesFlag()};
}

std::vector<Flag> reportFlags() {
    return {{.name = "--by",
             .takes = Takes::Text,
             .valueName = "KEY[,KEY]",
             .help = Tr::tr("Group by these keys, in place of the tables per modality, model and test. It also takes "
                            "variant and metric."),
             .commaList = true},
            {.name = "--charts", .help = Tr::tr("Write the charts of a Markdown file as SVG files beside it.")},
            {.name = "--columns",
             .takes = Takes::Text,
             .valueName = "KEY[,KEY]",
             .help = Tr::tr("Make the groups a matrix, with the values of these keys as its columns."),
             .commaList = true},
            {.name = "--full",
             .help = Tr::tr("List every metric of every case, the groups and the method, in a table or Markdown.")}};
}

Rules rulesOf(const Arguments& arguments, const QStringList& baseline, const QStringList& candidate) {
    return findRules({rulesFileOf(arguments), baseline, candidate});
}

Request requestOf(const Arguments& arguments) {
    Request request{.rulesFile = rulesFileOf(arguments)};
    if (arguments.has("--threshold"))
        request.threshold =
            parseFlag("--threshold", [&] { return parseThreshold(arguments.value("--threshold").toStdString()); });
    request.metrics = symbolsOf(arguments, "--metric");
    for (const QString& id : arguments.values("--fail-on")) {
        request.failOn = request.failOn.value_or(VerdictSet());
        request.failOn->insert(verdictFromId(id.toStdString()).value());
    }
    request.allowProblems = arguments.has("--allow-problems");
    request.baselineWhere = filterOf(arguments, "--baseline-where");
    request.candidateWhere = filterOf(arguments, "--candidate-where");
    request.ignoredKeys = symbolsOf(arguments, "--ignore-key");
    request.variantKey = Symbol(arguments.value("--variants"));
    request.reference = Symbol(arguments.value("--reference"));
    request.filter = filterOf(arguments);
    return request;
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
