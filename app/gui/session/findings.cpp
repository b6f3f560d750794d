#include "app/gui/session/findings.h"

#include "models/analysis/baseline_choice.h"
#include "models/analysis/explain/row_text.h"
#include "models/analysis/history/history.h"
#include "models/analysis/history/run_order.h"
#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/items/problems_model.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>

namespace benchlens {
namespace {

CompareOptions optionsOf(const Workspace& workspace, const Rules& rules) {
    return {.rules = rules,
            .threshold = workspace.threshold,
            .baselineWhere = workspace.baselineWhere,
            .candidateWhere = workspace.candidateWhere,
            .ignoredKeys = workspace.ignoredKeys};
}

bool comparesByKey(const CompareOptions& options) {
    return !options.baselineWhere.empty() || !options.candidateWhere.empty();
}

/// In the order of the names; those of runs that are gone are passed over.
Runs runsNamed(const Loaded& loaded, const QStringList& names) {
    const Runs all = loaded.runsOf(loaded.inputs.collection);
    const QStringList known = namesOfRuns(loaded, all);
    Runs runs;
    for (const QString& name : names)
        if (const qsizetype place = known.indexOf(name); place >= 0)
            runs.push_back(all[place]);
    return runs;
}

void prepareHistory(Findings& findings, const Workspace& workspace, Progress& progress) {
    const Loaded& loaded = findings.loaded;
    findings.shown.history = nullptr;
    findings.shown.historyRuns = {};
    const Runs all = orderedByTime(loaded.runsOf(workspace.inputs.collection));
    if (all.size() < fewestHistoryRuns)
        return;
    // Runs that have appeared since the user set the order come last.
    Runs runs = runsNamed(loaded, workspace.inputs.runOrder);
    addAllOnce(runs, all);
    const Runs leftOut = runsNamed(loaded, workspace.inputs.runsLeftOut);
    std::erase_if(runs, [&](const RunPtr& run) { return holds(leftOut, run); });
    findings.shown.history = buildHistory(runs, {.rules = loaded.rules, .threshold = workspace.threshold}, &progress);
    findings.shown.historyRuns = all;
}

void showAlone(Findings& findings, const Runs& runs, const CompareOptions& options, Progress& progress) {
    if (comparesByKey(options)) {
        findings.comparisons = {compare(runs, runs, options, &progress)};
        findings.reason = Tr::tr("Two selections of the same results, compared by key.");
    } else if (std::any_of(runs.begin(), runs.end(), [](const RunPtr& run) { return run->carriesBaseline(); })) {
        findings.comparisons = {compareWithCarried(runs, options)};
        findings.reason = Tr::tr("This run carries its own baseline.");
    } else {
        findings.comparisons = {describe(runs, options)};
    }
}

void compareCollection(Findings& findings, const Inputs& inputs, CompareOptions options, Progress& progress) {
    const HistoryPtr& history = findings.shown.history;
    const Runs runs = history ? history->runs : findings.loaded.runsOf(inputs.collection);
    if (runs.size() == 1 || comparesByKey(options))
        return showAlone(findings, {runs.back()}, options, progress);

    Runs baseline = runsNamed(findings.loaded, inputs.baselineRuns);
    Runs candidate = runsNamed(findings.loaded, inputs.candidateRuns);
    const bool wereChosen = !baseline.empty() && !candidate.empty();
    if (!wereChosen) {
        baseline = {runs[runs.size() - 2]};
        candidate = {runs.back()};
    }
    if (history) {
        options.history = noiseHints(*history);
        findings.reason = wereChosen ? Tr::tr("Runs of the history, judged against the noise that it shows.")
                                     : Tr::tr("The history's last two runs, judged against the noise that it shows.");
    } else if (!wereChosen) {
        const BaselineChoice choice =
            chooseBaseline(toQString(runs[0]->source), baseline, toQString(runs[1]->source), candidate);
        if (!choice.firstIsBaseline)
            std::swap(baseline, candidate);
        findings.reason = choice.reason;
    }
    findings.comparisons = {compare(baseline, candidate, options, &progress)};
}

void compareSides(Findings& findings, const Workspace& workspace, Progress& progress) {
    const Inputs& inputs = workspace.inputs;
    const Loaded& loaded = findings.loaded;
    const CompareOptions options = optionsOf(workspace, loaded.rules);
    findings.comparisons.clear();
    findings.reason = inputs == loaded.inputs ? loaded.reason : QString();
    if (!inputs.collection.empty()) {
        compareCollection(findings, inputs, options, progress);
    } else if (inputs.candidates.empty()) {
        showAlone(findings, loaded.runsOf(inputs.baseline), options, progress);
    } else if (inputs.baseline.empty() || comparesByKey(options)) {
        showAlone(findings, loaded.runsOf(inputs.candidates.front()), options, progress);
    } else {
        for (const Input& candidate : inputs.candidates)
            requireSeparateSides(inputs.baseline.paths, candidate.paths);
        for (const Input& candidate : inputs.candidates)
            findings.comparisons.push_back(
                compare(loaded.runsOf(inputs.baseline), loaded.runsOf(candidate), options, &progress));
    }

    const Comparison& main = *findings.comparisons.front();
    findings.shown.candidateLabels =
        findings.comparisons.size() > 1 ? candidateLabels(findings.comparisons) : QStringList();
    findings.shown.otherCandidates.clear();
    for (const ComparisonPtr& comparison : std::span(findings.comparisons).subspan(1)) {
        OtherCandidate other{.comparison = comparison};
        for (std::uint32_t index = 0; index < main.cases.size(); ++index)
            other.sameCases.push_back(comparison->findCase(main.keysOf(CaseIndex{index})));
        findings.shown.otherCandidates.push_back(std::move(other));
    }
}

void applyThreshold(Findings& findings, std::optional<double> threshold) {
    for (std::size_t place = 0; place < findings.comparisons.size(); ++place) {
        findings.comparisons[place] = rejudge(*findings.comparisons[place], threshold);
        if (place > 0)
            findings.shown.otherCandidates[place - 1].comparison = findings.comparisons[place];
    }
}

} // namespace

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

Findings advance(Findings findings, const Workspace& workspace, Stage from, Progress& progress) {
    // A history's steps depend on the threshold too.
    if (findings.shown.history && findings.shown.history->cases->options.threshold != workspace.threshold)
        from = Stage::Prepare;
    if (from == Stage::Prepare)
        prepareHistory(findings, workspace, progress);
    if (from <= Stage::Compare)
        compareSides(findings, workspace, progress);
    else if (from == Stage::Threshold)
        applyThreshold(findings, workspace.threshold);
    progress.advance(0);

    const ComparisonPtr& main = findings.comparisons.front();
    Shown& shown = findings.shown;
    shown.selection = std::make_shared<const Selection>(select(main, workspace.filter, workspace.verdicts));
    shown.metric = holds(main->metricNames(), workspace.metric) ? workspace.metric : main->mainMetric();
    shown.notes = workspace.notes;
    if (from <= Stage::Compare)
        shown.problems = std::make_shared<const ProblemList>(listProblems(shown));
    return findings;
}

} // namespace benchlens
