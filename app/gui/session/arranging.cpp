#include "app/gui/session/arranging.h"

#include "models/analysis/baseline_choice.h"
#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/formats/loader.h"

#include <QFileInfo>

#include <algorithm>

namespace benchlens {
namespace {

/// Takes the monitor files out of `input`.
QStringList takeMonitors(Input& input) {
    // Each look costs a read. Among this many files the loader sorts them out itself, off the GUI thread.
    constexpr qsizetype mostLooks = 4;
    QStringList monitors;
    if (input.paths.size() <= mostLooks)
        std::copy_if(input.paths.begin(), input.paths.end(), std::back_inserter(monitors), isMonitorFile);
    input.paths.removeIf([&](const QString& path) { return monitors.contains(path); });
    return monitors;
}

/// Whether the names alone say which is the baseline: the answer is then the same in either order.
bool namesTellSides(const QStringList& paths) {
    return paths.size() == 2 && chooseBaseline(paths[0], {}, paths[1], {}).firstIsBaseline !=
                                    chooseBaseline(paths[1], {}, paths[0], {}).firstIsBaseline;
}

bool isLoneRun(const Session& session) {
    return session.findings().loaded.parts.size() == 1 &&
           (session.workspace().inputs.collection.empty() || session.findings().loaded.parts.front().runs.size() == 1);
}

/// What is on show, as sides. A run of a collection is found again by its path; one without a path of its own is lost.
Inputs asSides(const Session& session, Side sideOfLoneRun) {
    const Inputs& inputs = session.workspace().inputs;
    if (inputs.collection.empty() && !isLoneRun(session))
        return inputs;
    const auto inputOf = [&](Side side) {
        if (isLoneRun(session))
            return side == sideOfLoneRun ? inputs.all().front() : Input();
        Input input;
        for (const RunPtr& run : session.findings().comparisons.front()->runs(side))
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
    } else if (pending->chooseSides &&
               !chooseBaseline(inputs.baseline.paths.value(0), {}, inputs.candidates.front().paths.value(0), {})
                    .firstIsBaseline) {
        std::swap(inputs.baseline, inputs.candidates.front());
    }
    return inputs;
}

bool joinPendingRuns(Session& session, const Input& results, const QStringList& monitors) {
    Inputs inputs = session.pendingRequest()->workspace.inputs;
    bool chooseSides = session.pendingRequest()->chooseSides;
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

LoadRequest requestFor(const Input& input) {
    Input results = input;
    LoadRequest request{.monitors = takeMonitors(results)};
    if (results.empty())
        return {.workspace = {.inputs = {.collection = input}}};
    request.chooseSides = results.paths.size() == 2;
    if (request.chooseSides)
        request.workspace.inputs = {.baseline = {{results.paths[0]}}, .candidates = {{{results.paths[1]}}}};
    else
        request.workspace.inputs.collection = results;
    return request;
}

bool joinOpenRuns(Session& session, const Input& input) {
    Input results = input;
    const QStringList monitors = takeMonitors(results);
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
    } else if (session.findings().shown.history && !inputs.collection.paths.isEmpty() &&
               QFileInfo(results.paths.value(0)).isFile()) {
        addAllOnce(inputs.collection.paths, results.paths);
        session.setInputs(inputs, false, monitors);
    } else {
        return false;
    }
    return true;
}

void setSide(Session& session, Side side, const Input& input) {
    Input results = input;
    const QStringList monitors = takeMonitors(results);
    // The start page is mostly drop zones, so a pair that is meant for the window may well land on one.
    if (!session.isOpen() && namesTellSides(results.paths))
        return session.open(requestFor(input));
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

void addCandidate(Session& session, const Input& input) {
    if (std::optional<Inputs> pending = pendingSides(session, Side::Baseline)) {
        addOnce(pending->candidates, input);
        return session.amendPending(*pending, false, {});
    }
    Inputs inputs = asSides(session, Side::Baseline);
    addOnce(inputs.candidates, input);
    session.setInputs(inputs);
}

void promoteCandidate(Session& session, std::size_t place) {
    Inputs inputs = session.workspace().inputs;
    std::swap(inputs.candidates.front(), inputs.candidates.at(place));
    session.setInputs(inputs);
}

void removeCandidate(Session& session, std::size_t place) {
    Inputs inputs = session.workspace().inputs;
    inputs.candidates.erase(inputs.candidates.begin() + static_cast<std::ptrdiff_t>(place));
    session.setInputs(inputs);
}

bool canSwap(const Session& session) {
    return session.isOpen() && !session.findings().comparisons.front()->isSingle() &&
           !session.findings().comparisons.front()->carriedBaseline;
}

void swapSides(Session& session) {
    if (!canSwap(session))
        return;
    const Findings& findings = session.findings();
    session.change(Stage::Compare, [&](Workspace& workspace) {
        Inputs& inputs = workspace.inputs;
        std::swap(workspace.baselineWhere, workspace.candidateWhere);
        if (workspace.comparesByKey())
            return;
        if (!inputs.collection.empty()) {
            inputs.baselineRuns = namesOfRuns(findings.loaded, findings.comparisons.front()->candidate);
            inputs.candidateRuns = namesOfRuns(findings.loaded, findings.comparisons.front()->baseline);
        } else {
            std::swap(inputs.baseline, inputs.candidates.front());
        }
    });
}

} // namespace benchlens
