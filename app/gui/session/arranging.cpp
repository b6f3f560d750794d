#include "app/gui/session/arranging.h"

#include "models/analysis/baseline_choice.h"
#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/formats/loader.h"
#include "models/session/workspace_file.h"

#include <QFileInfo>

#include <algorithm>

namespace benchlens {
namespace {

/// Whether the names alone say which is the baseline: the answer is then the same in either order.
bool namesTellSides(const QStringList& paths) {
    return paths.size() == 2 && chooseBaseline(paths[0], {}, paths[1], {}).firstIsBaseline !=
                                    chooseBaseline(paths[1], {}, paths[0], {}).firstIsBaseline;
}

bool isLoneRun(const Session& session) {
    return session.result().loaded.parts.size() == 1 &&
           (session.workspace().inputs.collection.empty() || session.result().loaded.parts.front().runs.size() == 1 ||
            session.result().loaded.arrangement == Arrangement::Repeats ||
            session.result().loaded.arrangement == Arrangement::Parts);
}

/// What is displayed, as sides. A run of a collection is found again by its path; one without a path of its own is
/// lost.
Inputs asSides(const Session& session, Side sideOfLoneRun) {
    const Inputs& inputs = session.workspace().inputs;
    if (inputs.collection.empty() && !isLoneRun(session) &&
        session.result().loaded.arrangement != Arrangement::Alternatives)
        return inputs;
    if (session.result().loaded.arrangement == Arrangement::Alternatives) {
        Inputs sides;
        for (const LoadedInput& part : session.result().loaded.parts)
            if (!part.runs.empty())
                (part.runs == session.result().comparison()->variants.front().runs ? sides.baseline
                                                                                   : sides.candidates.emplace_back()) =
                    part.input;
        return sides;
    }
    const auto inputOf = [&](Side side) {
        if (isLoneRun(session))
            return side == sideOfLoneRun ? inputs.all().front() : Input();
        Input input;
        for (const RunPtr& run : session.result().comparison()->variants[side == Side::Baseline ? 0 : 1].runs)
            if (!run->partOfHistory && QFileInfo::exists(toQString(run->source)))
                addOnce(input.paths, toQString(run->source));
        return input;
    };
    Inputs sides{.baseline = inputOf(Side::Baseline)};
    if (Input candidate = inputOf(Side::Candidate); !candidate.empty())
        sides.candidates = {std::move(candidate)};
    return sides;
}

Side otherSide(Side side) {
    return side == Side::Baseline ? Side::Candidate : Side::Baseline;
}

Input& inputOn(Inputs& inputs, Side side) {
    if (side == Side::Baseline)
        return inputs.baseline;
    return inputs.candidates.empty() ? inputs.candidates.emplace_back() : inputs.candidates.front();
}

/// Runs that are still being read, as sides. Nothing for a collection of several paths, whose sides only reading tells.
std::optional<Inputs> pendingSides(const Session& session, Side sideOfLoneRun) {
    const LoadRequest* pending = session.pendingRequest();
    if (!pending || pending->workspace.inputs.collection.paths.size() > 1)
        return {};
    Inputs inputs = pending->workspace.inputs;
    if (const Input lone = inputs.collection; !lone.empty()) {
        inputs = {};
        inputOn(inputs, sideOfLoneRun) = lone;
    } else if (pending->workspace.chooseSides &&
               !chooseBaseline(inputs.baseline.paths.value(0), {}, inputs.candidates.front().paths.value(0), {})
                    .firstIsBaseline) {
        std::swap(inputs.baseline, inputs.candidates.front());
    }
    return inputs;
}

bool joinPendingRuns(Session& session, const Input& results, const QStringList& monitors) {
    Inputs inputs = session.pendingRequest()->workspace.inputs;
    bool chooseSides = session.pendingRequest()->workspace.chooseSides;
    if (results.paths.size() > 1 || holds(inputs.all(), results))
        return false;
    if (!results.empty()) {
        const QStringList& collected = inputs.collection.paths;
        const bool mayBeHistory = collected.size() > 1 || QFileInfo(collected.value(0)).isDir();
        if (mayBeHistory && QFileInfo(results.paths.value(0)).isFile()) {
            addAllOnce(inputs.collection.paths, results.paths);
        } else if (inputs.all().size() == 1 && collected.size() <= 1) {
            chooseSides = !inputs.collection.empty();
            inputs = *pendingSides(session, Side::Baseline);
            inputOn(inputs, inputs.baseline.empty() ? Side::Baseline : Side::Candidate) = results;
        } else {
            return false;
        }
    }
    session.amendPending(inputs, chooseSides, monitors);
    return true;
}

} // namespace

Dropped inspect(Input input) {
    // Each look costs a read. Among this many files the loader sorts them out itself.
    constexpr qsizetype mostLooks = 4;
    Dropped dropped{.whole = input};
    if (input.paths.size() == 1 && isWorkspaceFile(input.paths.front()))
        dropped.workspace = readWorkspace(input.paths.front());
    else if (input.paths.size() <= mostLooks)
        std::ranges::copy_if(input.paths, std::back_inserter(dropped.monitors), isMonitorFile);
    input.paths.removeIf([&](const QString& path) { return dropped.monitors.contains(path); });
    dropped.results = std::move(input);
    return dropped;
}

LoadRequest requestFor(const Dropped& dropped) {
    const Input& results = dropped.results;
    if (results.empty())
        return {{{.inputs = {.collection = dropped.whole}}}};
    if (results.paths.size() == 2)
        return {{{.inputs = {.baseline = {{results.paths[0]}}, .candidates = {{{results.paths[1]}}}},
                  .chooseSides = true,
                  .monitors = dropped.monitors}}};
    return {{{.inputs = {.collection = results}, .monitors = dropped.monitors}}};
}

bool joinOpenRuns(Session& session, const Dropped& dropped) {
    const Input& results = dropped.results;
    const QStringList& monitors = dropped.monitors;
    if (session.pendingRequest())
        return joinPendingRuns(session, results, monitors);
    if (!session.isOpen())
        return false;
    Inputs inputs = session.workspace().inputs;
    if (results.empty()) {
        session.setInputs(inputs, false, monitors);
    } else if (results.paths.size() > 1) {
        return false;
    } else if (isLoneRun(session) && !holds(inputs.all(), results)) {
        const bool isUndecided = !inputs.collection.empty();
        const Side taken = inputs.candidates.empty() ? Side::Baseline : Side::Candidate;
        inputs = asSides(session, taken);
        inputOn(inputs, otherSide(taken)) = results;
        session.setInputs(inputs, isUndecided, monitors);
    } else if (session.result().history && !inputs.collection.paths.isEmpty() &&
               QFileInfo(results.paths.value(0)).isFile()) {
        addAllOnce(inputs.collection.paths, results.paths);
        session.setInputs(inputs, false, monitors);
    } else {
        return false;
    }
    return true;
}

void setSide(Session& session, Side side, const Dropped& dropped) {
    const Input& input = dropped.whole;
    const Input& results = dropped.results;
    const QStringList& monitors = dropped.monitors;
    // The start page is mostly drop zones, so a pair that is meant for the window may well land on one.
    if (!session.isOpen() && namesTellSides(results.paths))
        return session.open(requestFor(dropped));
    if (results.empty() && session.pendingRequest() && joinPendingRuns(session, results, monitors))
        return;
    if (std::optional<Inputs> pending = pendingSides(session, otherSide(side))) {
        inputOn(*pending, side) = input;
        return session.amendPending(*pending, false, {});
    }
    if (results.empty() && session.isOpen() && (isLoneRun(session) || !session.workspace().inputs.collection.empty()))
        return session.setInputs(session.workspace().inputs, false, monitors);

    Inputs inputs;
    if (session.isOpen()) {
        const Inputs& open = session.workspace().inputs;
        inputs = asSides(session, !open.collection.empty() ? otherSide(side)
                                  : open.baseline.empty()  ? Side::Candidate
                                                           : Side::Baseline);
    }
    Input& target = inputOn(inputs, side);
    if (results.empty())
        addAllOnce(target.paths, monitors);
    else
        target = input;
    session.setInputs(inputs);
}

void arrangeAs(Session& session, Arrangement arrangement) {
    Inputs inputs{.arrangement = arrangement};
    for (const Input& input : session.workspace().inputs.all())
        addAllOnce(inputs.collection.paths, input.paths);
    session.setInputs(inputs);
}

void addCandidate(Session& session, const Input& input) {
    if (std::optional<Inputs> pending = pendingSides(session, Side::Baseline)) {
        addOnce(pending->candidates, input);
        return session.amendPending(*pending, false, {});
    }
    // Keys that only tell the alternatives apart must stay ignored when these become sides.
    if (const Comparison& shown = *session.result().comparison(); shown.options.areAlternatives)
        session.change(Stage::Done, [&](Workspace& workspace) {
            addAllOnce(workspace.ignoredKeys, shown.matching->keysTiedToVariant);
        });
    Inputs inputs = asSides(session, Side::Baseline);
    addOnce(inputs.candidates, input);
    session.setInputs(inputs);
}

void chooseBaselineVariant(Session& session, VariantId variant) {
    const Variant chosen = (*session.result().comparison())[variant];
    const Result& result = session.result();
    session.change(Stage::Compare, [&](Workspace& workspace) {
        Inputs& inputs = workspace.inputs;
        std::swap(workspace.baselineWhere, workspace.candidateWhere);
        if (workspace.comparesByKey() || result.loaded.arrangement == Arrangement::Alternatives) {
            workspace.reference = result.ownNames[indexOf(variant)];
        } else if (!inputs.collection.empty()) {
            inputs.baselineRuns = namesOfRuns(result.loaded, chosen.runs);
            inputs.candidateRuns = namesOfRuns(result.loaded, result.comparison()->baselineRuns());
        } else {
            std::swap(inputs.baseline, inputs.candidates.at(indexOf(variant) - 1));
        }
    });
}

void removeCandidate(Session& session, std::size_t place) {
    Inputs inputs = session.workspace().inputs;
    inputs.candidates.erase(inputs.candidates.begin() + static_cast<std::ptrdiff_t>(place));
    session.setInputs(inputs);
}

bool canSwap(const Session& session) {
    return session.isOpen() && session.result().comparison()->hasBaseline() &&
           !session.result().comparison()->variants.front().isCarried;
}

void swapSides(Session& session) {
    if (canSwap(session))
        chooseBaselineVariant(session, VariantId{1});
}

} // namespace benchlens
