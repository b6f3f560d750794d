#include "app/gui/session/loading.h"

#include "models/analysis/baseline_choice.h"
#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "models/formats/loader.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

Rules storedRules(const Workspace& workspace) {
    if (workspace.ownRules)
        return *workspace.ownRules;
    const Inputs& inputs = workspace.inputs;
    RulesSearch search{.explicitFile = QFileInfo::exists(workspace.rulesFile) ? workspace.rulesFile : QString(),
                       .baseline = inputs.baseline.paths + inputs.collection.paths};
    for (const Input& candidate : inputs.candidates)
        search.candidate += candidate.paths;
    return findRules(search);
}

LoadedInput read(const Input& input, bool isCollection, const Rules& rules, Progress& progress) {
    LoadedInput loaded{.input = input, .isCollection = isCollection, .stamp = FileStamp(input.paths)};
    const LoadOptions options{.mappings = rules.mappings, .subfoldersAreRuns = isCollection, .progress = &progress};
    if (input.paths.isEmpty())
        loaded.runs = loadBytes(pastedName(input).toStdString(), input.content().toStdString(), options);
    else
        loaded.runs = isCollection ? loadRuns(input.paths, options) : loadSide(input.paths, options);
    return loaded;
}

Loaded readAll(const Workspace& workspace, const Loaded& before, Progress& progress) {
    Loaded loaded{.inputs = workspace.inputs, .rules = rulesFor(workspace)};
    loaded.rulesStamp = FileStamp({loaded.rules.file});
    const bool canReuse = loaded.rules.mappings == before.rules.mappings && !before.monitors.isOutdated();

    QStringList monitors;
    for (const Input& input : workspace.inputs.all()) {
        const bool isCollection = input == workspace.inputs.collection;
        const auto known = std::find_if(before.parts.begin(), before.parts.end(), [&](const LoadedInput& part) {
            return canReuse && part.input == input &&
                   (part.isCollection == isCollection || (part.isCollection && part.runs.size() == 1)) &&
                   !part.stamp.isOutdated();
        });
        loaded.parts.push_back(known != before.parts.end() ? *known
                                                           : read(input, isCollection, loaded.rules, progress));
        for (const RunPtr& run : loaded.parts.back().runs)
            if (!run->timeline.source.empty())
                addOnce(monitors, toQString(run->timeline.source));
    }
    loaded.monitors = FileStamp(monitors);
    return loaded;
}

void placeMonitor(const QString& monitor, Inputs& inputs, const Loaded& loaded) {
    const Runs readings = loadRuns({monitor}, {.allowEmpty = true});
    const std::vector<TimelineSample>& samples = readings.front()->timeline.samples;
    Input* nearest = nullptr;
    double nearestGap = HUGE_VAL;
    for (Input* input : inputs.editable()) {
        for (const RunPtr& run : input->paths.isEmpty() ? Runs() : loaded.runsOf(*input)) {
            const double gap = samples.empty() || std::isnan(run->timestamp)
                                   ? HUGE_VAL
                                   : std::abs(run->timestamp - samples.front().time);
            if (gap <= nearestGap) {
                nearest = input;
                nearestGap = gap;
            }
        }
    }
    if (!nearest)
        throw Error(Tr::tr("A monitor file can only be added to a run that was read from a file."));
    addOnce(nearest->paths, monitor);
}

} // namespace

Rules rulesFor(const Workspace& workspace) {
    Rules rules = storedRules(workspace);
    std::vector<Aliases::ValueAlias>& aliases = rules.aliases.values;
    for (const Aliases::ValueAlias& added : workspace.addedAliases) {
        // Where the file has come to rename the same value, it has the last word, as on the command line.
        if (std::none_of(aliases.begin(), aliases.end(), [&](const Aliases::ValueAlias& alias) {
                return alias.key == added.key && alias.from == added.from;
            }))
            aliases.push_back(added);
    }
    return rules;
}

QString pastedName(const Input& input) {
    // Two pasted texts must not pass for one file.
    return Tr::tr("pasted-%1").arg(qChecksum(input.content()), 4, 16, QLatin1Char('0'));
}

Runs Loaded::runsOf(const Input& input) const {
    const auto found =
        std::find_if(parts.begin(), parts.end(), [&](const LoadedInput& part) { return part.input == input; });
    return found == parts.end() ? Runs() : found->runs;
}

std::vector<FileStamp> Loaded::stamps() const {
    std::vector<FileStamp> stamps{rulesStamp, monitors};
    for (const LoadedInput& part : parts)
        stamps.push_back(part.stamp);
    return stamps;
}

QStringList Loaded::pathsRead() const {
    QStringList paths = QStringList{rules.file} + rules.unusedFiles;
    for (const LoadedInput& part : parts) {
        paths += part.input.paths;
        for (const RunPtr& run : part.runs)
            for (const std::string& file : run->files)
                paths += toQString(file);
    }
    paths.removeDuplicates();
    return paths;
}

Loaded load(LoadRequest request, const Loaded& before, Progress& progress) {
    Inputs& inputs = request.workspace.inputs;
    Loaded loaded = readAll(request.workspace, request.afresh ? Loaded() : before, progress);
    QString reason = inputs == before.inputs ? before.reason : QString();
    if (request.chooseSides) {
        Input& candidate = inputs.candidates.front();
        const BaselineChoice choice = chooseBaseline(inputs.baseline.paths.value(0), loaded.runsOf(inputs.baseline),
                                                     candidate.paths.value(0), loaded.runsOf(candidate));
        if (!choice.firstIsBaseline)
            std::swap(inputs.baseline, candidate);
        reason = choice.reason;
    }
    for (const QString& monitor : request.monitors) {
        placeMonitor(monitor, inputs, loaded);
        loaded = readAll(request.workspace, loaded, progress);
    }
    // The rules are those of the baseline, which is only now known.
    if (inputs != loaded.inputs)
        loaded = readAll(request.workspace, loaded, progress);
    loaded.reason = reason;
    return loaded;
}

} // namespace benchlens
