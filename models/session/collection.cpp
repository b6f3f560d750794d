#include "models/session/collection.h"

#include "models/analysis/baseline_choice.h"
#include "models/analysis/findings/mismatch.h"
#include "models/analysis/history/history.h"
#include "models/analysis/matching/match.h"
#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/formats/arrangement/input_names.h"
#include "models/formats/folder_names.h"

#include <QDir>
#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>

namespace benchlens {
namespace {

LoadInput loadInputOf(const Input& input, Grouping grouping) {
    if (input.paths.isEmpty())
        return {.paths = {pastedName(input)}, .text = input.content().toStdString(), .grouping = grouping};
    return {.paths = input.paths, .grouping = grouping};
}

void readInto(std::vector<LoadedInput>& parts, const std::vector<LoadInput>& wanted, const LoadOptions& options) {
    for (LoadedInput& part : parts)
        part.stamp = FileStamp(part.input.paths);
    std::vector<LoadedSide> sides = loadSides(wanted, options);
    for (std::size_t place = 0; place < parts.size(); ++place) {
        parts[place].runs = std::move(sides[place].runs);
        parts[place].files = std::move(sides[place].files);
    }
}

/// One part for each input. `grouping` is the collection's; without one, it is tried as a history.
std::vector<LoadedInput> readWhole(const Inputs& inputs, std::optional<Grouping> grouping, const LoadOptions& options) {
    std::vector<LoadedInput> parts;
    std::vector<LoadInput> wanted;
    for (const Input& input : inputs.all()) {
        const bool isCollection = input == inputs.collection;
        parts.push_back({.input = input});
        wanted.push_back(loadInputOf(input, isCollection && grouping ? *grouping : Grouping::Detect));
        wanted.back().mayBeHistory = isCollection && !grouping;
    }
    readInto(parts, wanted, options);
    return parts;
}

/// The files and folders with results that a collection consists of.
struct Members {
    QStringList paths;
    /// Those of all results within them.
    QStringList sources;
    bool areFiles = true;
};

/// The entry of `folder` that is, or holds, `path`.
std::string entryOf(const std::string& folder, const std::string& path) {
    return path.substr(0, path.find('/', folder.size() + 1));
}

/// The paths that were given together or, of one folder or archive, the entries below what all results share.
Members membersOf(const LoadedInput& whole) {
    std::map<std::string, const InputFile*> sources;
    for (const InputFile& file : whole.files)
        if (!file.source.empty())
            sources.try_emplace(file.source, &file);
    Members members;
    if (sources.size() < 2)
        return members;

    std::set<std::string> given;
    for (const QString& path : whole.input.paths)
        given.insert(QDir::cleanPath(path).toStdString());
    const std::string shared = commonPath(folderOf(sources.begin()->first), folderOf(sources.rbegin()->first));
    const auto memberOf = [&](const std::string& source) {
        std::string path =
            given.size() > 1 ? QDir::cleanPath(toQString(source)).toStdString() : entryOf(shared, source);
        while (given.size() > 1 && !given.contains(path) && !path.empty())
            path = folderOf(path);
        return path.empty() ? source : path;
    };

    std::set<std::string> folders;
    std::set<std::string> formatsInFolders;
    for (const auto& [source, file] : sources)
        if (const std::string member = memberOf(source); member != file->path) {
            folders.insert(member);
            formatsInFolders.insert(file->format);
        }
    std::set<std::string> paths;
    for (const auto& [source, file] : sources) {
        const std::string member = memberOf(source);
        // A file of another format beside the folders sums them up, or describes them.
        if (given.size() == 1 && folders.size() > 1 && !formatsInFolders.contains(file->format))
            continue;
        members.sources << toQString(source);
        if (paths.insert(member).second)
            members.paths << toQString(member);
    }
    members.areFiles = folders.empty();
    return members;
}

bool holdsOneModel(const Run& run) {
    std::unordered_set<Symbol> models;
    for (std::uint32_t index = 0; index < run.cases.size() && models.size() < 2; ++index)
        models.insert(valueOf(run.keys[index], names::model));
    return models.size() < 2;
}

bool namesTellSides(const std::vector<NamedPaths>& groups) {
    return groups.size() == 2 && chooseBaseline(groups[0].paths.front(), {}, groups[1].paths.front(), {}).reason !=
                                     BaselineChoice::Reason::Order;
}

/// Whether the newest runs measure each case twice on average. Dated files of ever other things are no history.
bool casesRecur(const Runs& runs) {
    constexpr std::size_t enoughRuns = 10;
    KeyTable distinct;
    std::size_t measured = 0;
    for (const RunPtr& run : std::span(runs).last(std::min(runs.size(), enoughRuns)))
        for (std::uint32_t index = 0; index < run->keys.size(); ++index, ++measured)
            distinct.insert(run->keys[index]);
    return measured >= 2 * std::size_t{distinct.size()};
}

/// Whether the first reading, as a history or as one run, is what the user expects.
bool readsWellAsWhole(const Runs& runs, const Members& members, const std::vector<NamedPaths>& groups) {
    constexpr qsizetype fewestPointsInSeries = 3;
    // `main` beside a row of dates is the last point of a history.
    if (namesTellSides(groups) && (groups[0].paths.size() > 1) == (groups[1].paths.size() > 1))
        return false;
    if (groups.size() < 2 || groups.size() > mostVariants || showsSequence(members.paths))
        return true;
    // Such as a folder for each machine, with a file a night.
    if (members.sources.size() >= fewestPointsInSeries * std::ssize(groups) && showsSequence(members.sources) &&
        casesRecur(runs))
        return true;
    return runs.size() == 1 && members.areFiles && holdsOneModel(*runs.front());
}

/// Alternatives that share no case, and would not with any key ignored, are different suites.
bool areDifferentSuites(const std::vector<LoadedInput>& alternatives, const Rules& rules) {
    std::vector<Variant> variants;
    for (const LoadedInput& part : alternatives)
        if (!part.runs.empty())
            variants.push_back({part.runs});
    const auto matching = matchingOf(std::move(variants), {.rules = rules, .areAlternatives = true});
    const PresenceByVariant presence = presenceByVariant(*matching);
    return countPairs(presence) == 0 && findKeysToIgnore(*matching, presence).empty();
}

/// Gives each monitor file to the alternative whose results it joined in the whole.
void addMonitors(std::vector<NamedPaths>& groups, const LoadedInput& whole) {
    for (const RunPtr& run : whole.runs) {
        const std::string& monitor = run->timeline.source;
        const auto holdsFile = [](const NamedPaths& group, const std::string& file) {
            return std::ranges::any_of(group.paths, [&](const QString& path) {
                return commonPath(path.toStdString(), file) == path.toStdString();
            });
        };
        for (NamedPaths& group : groups)
            if (!monitor.empty() && holdsFile(group, run->files.front()) && !holdsFile(group, monitor))
                group.paths << toQString(monitor);
    }
}

/// A last part, without runs, for the files that went into no alternative. Their problems go to the first one.
void addRest(std::vector<LoadedInput>& alternatives, const LoadedInput& whole) {
    std::unordered_set<std::string> taken;
    for (const LoadedInput& part : alternatives)
        for (const InputFile& file : part.files)
            taken.insert(file.path);
    LoadedInput rest{.stamp = whole.stamp};
    for (const InputFile& file : whole.files)
        if (!taken.contains(file.path))
            rest.files.push_back(
                {.path = file.path,
                 .format = file.format,
                 .skipped = file.run ? Tr::tr("It lies beside the folders that are compared") : file.skipped});

    std::vector<Problem> problems;
    std::unordered_set<std::string_view> unread;
    for (const InputFile& file : whole.files)
        if (file.source.empty() && !taken.contains(file.path))
            unread.insert(file.path);
    for (const RunPtr& run : whole.runs)
        std::ranges::copy_if(run->problems, std::back_inserter(problems),
                             [&](const Problem& problem) { return unread.contains(problem.file); });
    if (!problems.empty()) {
        Run run = *alternatives.front().runs.back();
        run.problems.insert(run.problems.end(), problems.begin(), problems.end());
        alternatives.front().runs.back() = std::make_shared<const Run>(std::move(run));
    }
    alternatives.push_back(std::move(rest));
}

std::vector<LoadedInput> readAlternatives(std::vector<NamedPaths> groups, const LoadedInput& whole,
                                          const LoadOptions& options) {
    addMonitors(groups, whole);
    std::vector<LoadedInput> parts;
    std::vector<LoadInput> wanted;
    for (const NamedPaths& group : groups) {
        parts.push_back({.input = {group.paths}, .name = Symbol(group.name)});
        wanted.push_back(loadInputOf(parts.back().input, Grouping::AsFolder));
    }
    readInto(parts, wanted, options);
    addRest(parts, whole);
    return parts;
}

std::vector<NamedPaths> eachAlone(const QStringList& paths) {
    std::vector<NamedPaths> groups;
    for (const QString& path : paths)
        groups.push_back({{path}});
    return groups;
}

std::vector<LoadedInput> readChosenAlternatives(const LoadedInput& whole, const LoadOptions& options) {
    const Members members = membersOf(whole);
    std::vector<NamedPaths> groups = groupByName(members.paths).groups;
    if (groups.size() == 1)
        groups = eachAlone(groups.front().paths);
    if (groups.size() > mostVariants)
        throw CannotCompare(
            {Obstacle::Cause::TooManyVariants, {QString::number(groups.size()), QString::number(mostVariants)}});
    if (groups.size() < 2)
        throw Error(Tr::tr("Alternatives are two or more files or folders, each of which holds results."));
    return readAlternatives(std::move(groups), whole, options);
}

/// `loaded.parts` has the collection as a whole.
void guessArrangement(Loaded& loaded, const LoadOptions& options) {
    const Inputs& inputs = loaded.inputs;
    const LoadedInput& whole = loaded.parts.back();
    const Members members = membersOf(whole);
    NameGroups named = groupByName(members.paths);
    // Two runs are too few for a history, whatever their names.
    const bool isPair = members.paths.size() == 2 && whole.runs.size() == 2;
    if (isPair && named.groups.size() == 1)
        named.groups = eachAlone(named.groups.front().paths);
    const bool runsWereChosen = !(inputs.baselineRuns + inputs.runOrder + inputs.runsLeftOut).isEmpty();
    if (runsWereChosen || loaded.parts.size() > 1 || (!isPair && readsWellAsWhole(whole.runs, members, named.groups))) {
        if (whole.runs.size() >= fewestHistoryRuns)
            loaded.arrangement = Arrangement::History;
        else if (whole.runs.size() == 1 && members.paths.size() > 1)
            loaded.arrangement = Arrangement::Parts;
        return;
    }
    if (isPair || !named.formGrid || !members.areFiles) {
        std::vector<LoadedInput> alternatives = readAlternatives(named.groups, whole, options);
        if (namesTellSides(named.groups) || !areDifferentSuites(alternatives, loaded.rules)) {
            loaded.parts = std::move(alternatives);
            loaded.arrangement = Arrangement::Alternatives;
            return;
        }
    }
    loaded.parts = readWhole(inputs, Grouping::AsFolder, options);
    loaded.arrangement = loaded.parts.back().runs.size() > 1 ? Arrangement::Repeats : Arrangement::Parts;
}

} // namespace

void readAndArrange(Loaded& loaded, const LoadOptions& options) {
    constexpr std::array<std::optional<Grouping>, 5> groupings{std::nullopt, Grouping::History, Grouping::AsFolder,
                                                               Grouping::Parts, Grouping::Repeats};
    const Inputs& inputs = loaded.inputs;
    loaded.arrangement = inputs.arrangement;
    loaded.parts = readWhole(inputs, groupings[indexOf(inputs.arrangement)], options);
    if (inputs.arrangement == Arrangement::Alternatives)
        loaded.parts = readChosenAlternatives(loaded.parts.back(), options);
    else if (inputs.arrangement == Arrangement::Automatic && !inputs.collection.empty())
        guessArrangement(loaded, options);
}

} // namespace benchlens
