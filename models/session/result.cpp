#include "models/session/result.h"

#include "models/analysis/baseline_choice.h"
#include "models/analysis/history/run_order.h"
#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/presentation/words/finding_text.h"

#include <QDir>
#include <QHash>

namespace benchlens {
namespace {

CompareOptions optionsOf(const Request& request, const Rules& rules) {
    return {.rules = rules,
            .threshold = request.threshold,
            .metrics = request.metrics,
            .ignoredKeys = request.ignoredKeys,
            .failOn = request.failOn,
            .allowProblems = request.allowProblems};
}

/// In the order of the names; those of runs that are gone are skipped.
Runs runsNamed(const Loaded& loaded, const QStringList& names) {
    const Runs all = loaded.runsOf(loaded.inputs.collection);
    const QStringList known = namesOfRuns(loaded, all);
    Runs runs;
    for (const QString& name : names)
        if (const qsizetype place = known.indexOf(name); place >= 0)
            runs.push_back(all[place]);
    return runs;
}

/// A pattern that matches nothing is a mistake, which would otherwise leave the run in without a word.
Runs runsLike(const Runs& runs, const QStringList& patterns) {
    const QStringList labels = patterns.isEmpty() ? QStringList() : runLabels(runs);
    Runs found;
    for (const QString& pattern : patterns) {
        const std::size_t before = found.size();
        for (qsizetype place = 0; place < labels.size(); ++place)
            if (isRunNamed(*runs[place], labels[place], pattern.toStdString()))
                found.push_back(runs[place]);
        if (found.size() == before)
            throw Error(Tr::tr("--leave-out: no run has a file name, commit or version like %1.").arg(pattern));
    }
    return found;
}

void arrangeHistory(Result& result, const Request& request, Progress& progress) {
    const Loaded& loaded = result.loaded;
    const Inputs& inputs = request.inputs;
    Runs all = loaded.runsOf(inputs.collection);
    result.history = nullptr;
    result.historyRuns = {};
    if (loaded.arrangement != Arrangement::History)
        return;
    if (inputs.order != HistoryOrder::Given)
        all = inputs.order == HistoryOrder::Name ? orderedByName(all) : orderedByTime(all);

    // Runs that have appeared since the user set the order come last.
    Runs runs = runsNamed(loaded, inputs.runOrder);
    addAllOnce(runs, all);
    Runs leftOut = runsLike(runs, inputs.leaveOut);
    addAllOnce(leftOut, runsNamed(loaded, inputs.runsLeftOut));
    std::erase_if(runs, [&](const RunPtr& run) { return holds(leftOut, run); });
    // A new run may lie among the history's files, and must not become its own baseline.
    for (const Input& candidate : inputs.candidates)
        for (const RunPtr& run : loaded.runsOf(candidate))
            runs = withoutArchived(std::move(runs), *run);

    CompareOptions options = optionsOf(request, loaded.rules);
    if (request.comparesByKey())
        options.ignoredKeys.clear();
    result.history = buildHistory(std::move(runs), std::move(options), &progress);
    result.historyRuns = std::move(all);
}

/// The variants that lie within one set of runs.
std::vector<Variant> variantsWithin(const Runs& runs, const Request& request, const CompareOptions& options,
                                    QString& reason) {
    if (!request.variantKey.empty()) {
        reason = Tr::tr("Each value of %1 is a variant.").arg(request.variantKey.text());
        return variantsByKey(runs, request.variantKey, request.reference, options);
    }
    if (request.comparesByKey()) {
        reason = Tr::tr("Two selections of the same results, compared by key.");
        return {{.runs = runs, .where = request.baselineWhere}, {.runs = runs, .where = request.candidateWhere}};
    }
    if (request.goal == Request::Goal::Describe || std::ranges::none_of(runs, &Run::carriesBaseline))
        return {{runs}};
    reason = Tr::tr("This run carries its own baseline.");
    return {carriedBaseline(runs), {runs}};
}

/// Two runs of a history, or the two that a folder holds.
std::vector<Variant> variantsOfCollection(Result& result, const Request& request, CompareOptions& options) {
    const Inputs& inputs = request.inputs;
    const Runs runs = result.history ? result.history->runs : result.loaded.runsOf(inputs.collection);
    if (runs.size() == 1 || request.comparesByKey() || result.loaded.arrangement == Arrangement::Repeats ||
        result.loaded.arrangement == Arrangement::Parts)
        return variantsWithin(result.history ? Runs{runs.back()} : runs, request, options, result.reason);

    std::vector<Variant> variants{{runsNamed(result.loaded, inputs.baselineRuns)},
                                  {runsNamed(result.loaded, inputs.candidateRuns)}};
    const bool wereChosen = !variants[0].runs.empty() && !variants[1].runs.empty();
    if (!wereChosen)
        variants = {{{runs[runs.size() - 2]}}, {{runs.back()}}};
    if (result.history) {
        options.history = noiseHints(*result.history);
        for (Variant& variant : variants)
            if (const auto place = std::ranges::find(runs, variant.runs.back()); place != runs.end())
                variant.name = Symbol(result.history->labels[place - runs.begin()]);
        result.reason = wereChosen ? Tr::tr("Runs of the history, judged against the noise that it shows.")
                                   : Tr::tr("The history's last two runs, judged against the noise that it shows.");
    } else if (!wereChosen) {
        const BaselineChoice choice =
            chooseBaseline(toQString(runs[0]->source), {runs[0]}, toQString(runs[1]->source), {runs[1]});
        if (!choice.firstIsBaseline)
            std::swap(variants[0], variants[1]);
        result.reason = reasonText(choice);
    }
    return variants;
}

/// One for each input.
std::vector<Variant> variantsOfInputs(const Loaded& loaded, const std::vector<Input>& inputs, const Request& request) {
    std::vector<QStringList> paths;
    paths.reserve(inputs.size());
    for (const Input& input : inputs)
        paths.push_back(input.paths.isEmpty() ? QStringList(pastedName(input)) : input.paths);
    const std::vector<Symbol> names = namesOfPaths(paths);
    std::vector<Variant> variants;
    for (const Input& input : inputs) {
        const bool isBaseline = variants.empty();
        if (!isBaseline && !request.comparesByKey())
            requireSeparateSides(inputs.front().paths, input.paths);
        // Selections of one input are named by their filters.
        const Symbol name = inputs.back() == inputs.front() ? Symbol() : names[variants.size()];
        variants.push_back({loaded.runsOf(input), name, isBaseline ? request.baselineWhere : request.candidateWhere});
    }
    return variants;
}

/// In the order of their names.
std::vector<Variant> alternativesOf(const Loaded& loaded) {
    std::vector<QStringList> paths;
    std::vector<Variant> variants;
    for (const LoadedInput& part : loaded.parts)
        if (!part.runs.empty()) {
            paths.push_back(part.input.paths);
            variants.push_back({part.runs, part.name});
        }
    const std::vector<Symbol> names = namesOfPaths(paths);
    for (std::size_t place = 0; place < variants.size(); ++place)
        variants[place].name = variants[place].name.empty() ? names[place] : variants[place].name;
    return variants;
}

/// Puts first the one that the request or the rules name, else the one whose name says that it is the baseline.
void leadWithBaseline(std::vector<Variant>& alternatives, const Request& request, Result& result) {
    std::vector<Symbol> names;
    names.reserve(alternatives.size());
    for (const Variant& variant : alternatives)
        names.push_back(variant.name);
    const auto chosen =
        std::ranges::find(names, holds(names, request.reference) ? request.reference : result.loaded.rules.reference);
    std::ptrdiff_t place = chosen - names.begin();
    if (chosen == names.end() && names.size() == 2) {
        const BaselineChoice choice =
            chooseBaseline(names[0].text(), alternatives[0].runs, names[1].text(), alternatives[1].runs);
        place = choice.firstIsBaseline ? 0 : 1;
        result.reason = result.loaded.sampling == Sampling::Fixed ? reasonText(choice) : QString();
        result.isBaselineGuessed = choice.word.empty();
    } else if (chosen == names.end()) {
        place = likelyBaseline(names);
        result.isBaselineGuessed = std::ranges::count_if(names, namesBaseline) != 1;
    }
    std::rotate(alternatives.begin(), alternatives.begin() + place, alternatives.begin() + place + 1);
}

std::vector<Variant> variantsOfAlternatives(Result& result, const Request& request, CompareOptions& options) {
    std::vector<Variant> variants = alternativesOf(result.loaded);

    if (request.comparesByKey())
        return variantsWithin(variants.back().runs, request, options, result.reason);
    // Two that were merely found together are compared as two that were given one by one.
    options.areAlternatives = variants.size() > 2 || request.inputs.arrangement == Arrangement::Alternatives;
    leadWithBaseline(variants, request, result);
    return variants;
}

ComparisonPtr compareInputs(Result& result, const Request& request, Progress& progress) {
    const Inputs& inputs = request.inputs;
    const Loaded& loaded = result.loaded;
    CompareOptions options = optionsOf(request, loaded.rules);
    result.reason = inputs == loaded.inputs ? loaded.reason : QString();
    result.isBaselineGuessed = false;
    if (result.history && !inputs.candidates.empty())
        return compareWithHistory(result.history, loaded.runsOf(inputs.candidates.front()), &progress);

    std::vector<Variant> variants;
    options.sampling = request.comparesByKey() ? Sampling::Fixed : loaded.sampling;
    if (loaded.arrangement == Arrangement::Alternatives)
        variants = variantsOfAlternatives(result, request, options);
    else if (!inputs.collection.empty())
        variants = variantsOfCollection(result, request, options);
    else if (inputs.all().size() == 1 || !request.variantKey.empty() ||
             (request.comparesByKey() && request.selectsWithinCandidate))
        variants =
            variantsWithin(loaded.runsOf(inputs.candidates.empty() ? inputs.baseline : inputs.candidates.front()),
                           request, options, result.reason);
    else
        variants = variantsOfInputs(loaded, inputs.all(), request);
    result.reason = (result.reason + u' ' + arrangementText(loaded)).simplified();
    nameVariants(variants);
    result.ownNames.clear();
    for (Variant& variant : variants) {
        const Symbol own = result.ownNames.emplace_back(variant.name);
        for (const Keys* renames : {&loaded.rules.aliases.variants, &request.variantNames})
            if (const Symbol chosen = valueOf(*renames, own); !chosen.empty())
                variant.name = chosen;
    }
    return compareVariants(std::move(variants), std::move(options), &progress);
}

} // namespace

/// How the files became runs, where that is more than one file for each.
QString arrangementText(const Loaded& loaded) {
    if (loaded.sampling != Sampling::Fixed)
        return Tr::tr("The runs were measured in pairs, each with the cases that were still undecided.");
    std::vector<Symbol> keys;
    std::size_t files = 0;
    std::size_t runs = 0;
    bool joinsFiles = false;
    for (const LoadedInput& part : loaded.parts) {
        const auto read = static_cast<std::size_t>(
            std::ranges::count_if(part.files, [](const InputFile& file) { return file.run && !file.source.empty(); }));
        joinsFiles = joinsFiles || read > 1;
        files += read;
        runs += part.runs.size();
        for (const InputFile& file : part.files)
            for (const Key& key : file.keys)
                addOnce(keys, key.name);
    }
    const QString phrases[] = {{},
                               {},
                               Tr::tr("The inputs are taken as alternatives."),
                               Tr::tr("The files are taken as parts of one run."),
                               Tr::tr("The inputs are taken as repeats.")};
    QStringList sentences{phrases[indexOf(loaded.arrangement)]};
    if (joinsFiles && loaded.arrangement != Arrangement::Parts)
        sentences << Tr::tr("%1 files make %2.")
                         .arg(QString::number(files), counted(runs, Tr::tr("%1 run"), Tr::tr("%1 runs")));
    if (!keys.empty())
        sentences << Tr::tr("Keys from the names of files and folders: %1.").arg(joined(keys));
    return sentences.join(u' ').trimmed();
}

QStringList namesOfRuns(const Loaded& loaded, const Runs& runs) {
    const QDir folder = QFileInfo(loaded.inputs.collection.paths.value(0)).dir();
    QHash<QString, int> seen;
    QHash<const Run*, QString> names;
    for (const RunPtr& run : loaded.runsOf(loaded.inputs.collection)) {
        const QString name = folder.relativeFilePath(toQString(run->source));
        const int number = ++seen[name];
        names[run.get()] = number == 1 ? name : QStringLiteral("%1#%2").arg(name, QString::number(number));
    }
    QStringList result;
    for (const RunPtr& run : runs)
        result << names.value(run.get());
    return result;
}

Result answer(const Request& request, Progress& progress, Result before, Stage from) {
    Result result = std::move(before);
    Request settled = request;
    std::vector<Symbol> ignored = request.ignoredKeys;
    addAllOnce(ignored, result.loaded.rules.ignoredKeys);
    if (result.loaded.isRegroupedBy(ignored))
        from = Stage::Read;
    if (from == Stage::Read) {
        result.loaded = load(request, result.loaded, progress);
        settled.inputs = result.loaded.inputs;
    }
    // A history's series and steps depend on the keys and the threshold too.
    if (const History* history = result.history.get();
        history && (history->cases->options.threshold != request.threshold ||
                    history->cases->options.ignoredKeys != request.ignoredKeys))
        from = std::min(from, Stage::Arrange);
    if (from <= Stage::Arrange)
        arrangeHistory(result, settled, progress);
    if (request.goal == Request::Goal::Follow)
        return result;

    ComparisonPtr comparison = result.comparison();
    if (from <= Stage::Compare)
        comparison = compareInputs(result, settled, progress);
    else if (from == Stage::Threshold)
        comparison = rejudge(*comparison, request.threshold);
    progress.advance(0);
    result.selection =
        std::make_shared<const Selection>(select(std::move(comparison), request.filter, request.verdicts));
    return result;
}

} // namespace benchlens
