#include "models/session/reading.h"

#include "models/analysis/baseline_choice.h"
#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "models/formats/loader.h"
#include "models/presentation/words/finding_text.h"
#include "models/session/collection.h"
#include "models/session/run_folder.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

Rules storedRules(const Request& request) {
    if (request.ownRules)
        return *request.ownRules;
    const Inputs& inputs = request.inputs;
    RulesSearch search{.explicitFile = request.rulesFile, .baseline = inputs.baseline.paths + inputs.collection.paths};
    for (const Input& candidate : inputs.candidates)
        search.candidate += candidate.paths;
    if (const QString folder = search.candidate.value(0); isRunFolder(folder) && QFileInfo::exists(keptRulesIn(folder)))
        search.baseline += keptRulesIn(folder);
    return findRules(search);
}

void readInputs(Loaded& loaded, Progress& progress) {
    const LoadOptions options{.mappings = loaded.rules.mappings,
                              .nameChoices = loaded.rules.nameChoices,
                              .ignoredKeys = loaded.ignoredKeys,
                              .progress = &progress};
    if (const std::vector<Input> all = loaded.inputs.all();
        all.size() == 1 && all.front().paths.size() == 1 && isRunFolder(all.front().paths.front())) {
        loaded.arrangement = Arrangement::Alternatives;
        return readRunFolder(all.front().paths.front(), options, loaded);
    }
    readAndArrange(loaded, options);
}

/// Inputs are read together, since each one's fields and names bear on the others'. So all can be kept, or none.
bool isUpToDate(const Loaded& before, const Inputs& inputs, const Rules& rules) {
    return rules.mappings == before.rules.mappings && rules.nameChoices == before.rules.nameChoices &&
           inputs.collection == before.inputs.collection && inputs.arrangement == before.inputs.arrangement &&
           std::ranges::is_permutation(inputs.all(), before.inputs.all()) && !before.monitors.isOutdated() &&
           std::ranges::none_of(before.parts, [](const LoadedInput& part) { return part.stamp.isOutdated(); });
}

Loaded readAll(const Request& request, const Loaded& before, Progress& progress) {
    if (std::ranges::count_if(request.inputs.all(), [](const Input& input) { return input.paths.contains("-"); }) > 1)
        throw Error(Tr::tr("Standard input can be read only once."));
    Loaded loaded{.inputs = request.inputs, .rules = rulesFor(request), .ignoredKeys = request.ignoredKeys};
    addAllOnce(loaded.ignoredKeys, loaded.rules.ignoredKeys);
    loaded.rulesStamp = FileStamp({loaded.rules.file});
    if (isUpToDate(before, request.inputs, loaded.rules) && !before.isRegroupedBy(loaded.ignoredKeys)) {
        loaded.parts = before.parts;
        loaded.arrangement = before.arrangement;
        loaded.sampling = before.sampling;
    } else {
        readInputs(loaded, progress);
    }
    QStringList monitors;
    for (const LoadedInput& part : loaded.parts)
        for (const RunPtr& run : part.runs)
            if (!run->timeline.source.empty())
                addOnce(monitors, toQString(run->timeline.source));
    loaded.monitors = FileStamp(monitors);
    return loaded;
}

void placeMonitor(const QString& monitor, Inputs& inputs, const Loaded& loaded) {
    const Runs readings = loadRuns({monitor}, {.allowEmpty = true});
    const std::vector<double>& times = readings.front()->timeline.times;
    Input* nearest = loaded.arrangement == Arrangement::Alternatives ? &inputs.collection : nullptr;
    double nearestGap = HUGE_VAL;
    for (Input* input : inputs.editable()) {
        for (const RunPtr& run : input->paths.isEmpty() ? Runs() : loaded.runsOf(*input)) {
            const double gap =
                times.empty() || std::isnan(run->timestamp) ? HUGE_VAL : std::abs(run->timestamp - times.front());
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

Rules rulesFor(const Request& request) {
    Rules rules = storedRules(request);
    for (const auto& [part, isKey] : request.nameChoices)
        rules.nameChoices[part] = isKey;
    std::erase_if(rules.ignoredKeys, [&](Symbol key) { return holds(request.keptKeys, key); });
    std::vector<Aliases::ValueAlias>& aliases = rules.aliases.values;
    for (const Aliases::ValueAlias& added : request.addedAliases) {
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
    return found == parts.end() || input.empty() ? Runs() : found->runs;
}

bool Loaded::isRegroupedBy(std::span<const Symbol> ignored) const {
    const auto changes = [&](Symbol key) { return holds(ignored, key) != holds(ignoredKeys, key); };
    return std::ranges::any_of(parts, [&](const LoadedInput& part) {
        return part.files.size() > 1 && std::ranges::any_of(part.runs, [&](const RunPtr& run) {
                   return std::ranges::any_of(run->settings, changes);
               });
    });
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

Loaded load(Request request, const Loaded& before, Progress& progress) {
    Inputs& inputs = request.inputs;
    Loaded loaded = readAll(request, before, progress);
    QString reason = inputs == before.inputs ? before.reason : QString();
    if (request.chooseSides) {
        Input& candidate = inputs.candidates.front();
        const BaselineChoice choice = chooseBaseline(inputs.baseline.paths.value(0), loaded.runsOf(inputs.baseline),
                                                     candidate.paths.value(0), loaded.runsOf(candidate));
        if (!choice.firstIsBaseline)
            std::swap(inputs.baseline, candidate);
        reason = reasonText(choice);
    }
    for (const QString& monitor : request.monitors) {
        placeMonitor(monitor, inputs, loaded);
        loaded = readAll(request, loaded, progress);
    }
    // The rules are those of the baseline, which is only now known.
    if (inputs != loaded.inputs)
        loaded = readAll(request, loaded, progress);
    loaded.reason = reason;
    return loaded;
}

} // namespace benchlens
