#include "models/formats/arrangement/assembly.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/arrangement/checkout_paths.h"
#include "models/formats/arrangement/duplicates.h"
#include "models/formats/arrangement/name_keys.h"
#include "models/formats/arrangement/settings.h"
#include "models/formats/folder_names.h"
#include "models/run/run_builder.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace benchlens {
namespace {

void applyNameKeys(Part& part) {
    Run& run = part.run;
    if (!part.nameKeys.empty())
        editCases(run, [&](CaseId, Keys& keys, Keys&) {
            for (Key key : part.nameKeys) {
                const Symbol own = valueOf(keys, key.name);
                if (own == key.value)
                    continue;
                if (!own.empty())
                    key.name = key.name.str() + "_in_name";
                keys.push_back(key);
                addOnce(run.settings, key.name);
            }
        });
    // The format's own name for a case knows nothing of these keys.
    Keys added;
    for (std::uint32_t index = 0; index < run.cases.size() && !run.settings.empty(); ++index) {
        added.clear();
        std::ranges::copy_if(run.keys[index], std::back_inserter(added),
                             [&](const Key& key) { return holds(run.settings, key.name); });
        if (Symbol& name = run.cases[index].name; !name.empty() && !added.empty())
            name = name.str() + " / " + labelOf(added);
    }
}

/// The parts of one run.
using Bundle = std::vector<Part*>;

/// Puts each bundle into the first run after the last one that has any of its cases; in a history, into the newest run
/// or a new one.
std::vector<Bundle> join(const std::vector<Bundle>& bundles, bool isHistory, std::span<const Symbol> ignoredKeys) {
    if (bundles.size() < 2)
        return bundles;
    std::vector<Bundle> runs;
    KeyTable cases;
    std::vector<std::size_t> firstFree;
    std::vector<std::uint32_t> own;
    Keys identity;
    std::size_t firstOpen = 0;
    for (const Bundle& bundle : bundles) {
        const bool standsAlone = bundle.front()->run.partOfHistory;
        std::size_t place = standsAlone ? runs.size() : firstOpen;
        own.clear();
        for (const Part* part : bundle)
            forEachBenchmark(part->run, [&](KeySpan keys) {
                identity.assign(keys.begin(), keys.end());
                std::erase_if(identity, [&](const Key& key) {
                    return holds(ignoredKeys, key.name) && holds(part->run.settings, key.name);
                });
                own.push_back(cases.insert(identity).index);
                firstFree.resize(cases.size());
                place = std::max(place, firstFree[own.back()]);
            });
        for (const std::uint32_t index : own)
            firstFree[index] = place + 1;
        runs.resize(std::max(runs.size(), place + 1));
        runs[place].insert(runs[place].end(), bundle.begin(), bundle.end());
        firstOpen = standsAlone ? runs.size() : isHistory ? runs.size() - 1 : firstOpen;
    }
    return runs;
}

/// Parts with the same counters join first, so that run-1/a never pairs with run-2/b.
std::vector<Bundle> bundle(SideParts& side, std::span<const Symbol> ignoredKeys) {
    const auto naturally = [](const std::string& a, const std::string& b) { return naturalLess(a, b); };
    using ByRepeat = std::map<std::string, std::vector<Bundle>, decltype(naturally)>;
    std::map<std::string, ByRepeat> byPoint;
    for (Part& part : side.parts)
        if (!part.run.cases.empty())
            byPoint[part.point][part.repeat].push_back({&part});

    std::vector<Bundle> runs;
    for (const auto& point : byPoint) {
        std::vector<Bundle> repeats;
        for (const auto& repeat : point.second)
            std::ranges::move(join(repeat.second, false, ignoredKeys), std::back_inserter(repeats));
        std::ranges::move(join(repeats, side.grouping == Grouping::History, ignoredKeys), std::back_inserter(runs));
    }
    // The parts lie in one list, in the order in which they were given.
    for (Bundle& run : runs)
        std::ranges::sort(run);
    std::ranges::sort(runs, {}, [](const Bundle& run) { return run.front(); });
    return runs;
}

/// The context in which a run's parts differ, and which so describes each part's cases and not the run.
std::unordered_set<Symbol> contextByPart(const Bundle& parts) {
    const std::array ofWholeRun{names::version, names::branch, names::commit, names::date, names::host};
    std::unordered_map<Symbol, Symbol> firsts;
    std::unordered_set<Symbol> differing;
    for (const Part* part : parts)
        for (const Key& entry : part->run.context)
            if (firsts.try_emplace(entry.name, entry.value).first->second != entry.value &&
                !holds(ofWholeRun, entry.name) && (holds(names::standardContext, entry.name) || canBeSetting(entry)))
                differing.insert(entry.name);
    return differing;
}

/// Adds `more` to each case's attributes, and after them the part's whole names.
void addAttributes(Part& part, Keys more) {
    Run& run = part.run;
    const KeySpan fromNames = ownAttributes(part.nameAttributes);
    const KeySpan wholeNames = KeySpan(part.nameAttributes).subspan(fromNames.size());
    more.insert(more.end(), fromNames.begin(), fromNames.end());
    Keys all;
    Range last;
    for (Case& own : run.cases) {
        const KeySpan before = own.attributes.in(run.attributes);
        // Most cases have no attributes of their own, and can share one list.
        if (before.empty() && last.count > 0) {
            own.attributes = last;
            continue;
        }
        const std::size_t first = all.size();
        all.insert(all.end(), before.begin(), before.end());
        std::ranges::copy_if(more, std::back_inserter(all),
                             [&](const Key& key) { return valueOf(before, key.name).empty(); });
        all.insert(all.end(), wholeNames.begin(), wholeNames.end());
        own.attributes = {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(all.size() - first)};
        last = before.empty() ? own.attributes : last;
    }
    run.attributes = std::move(all);
}

Run merge(const Bundle& parts, const std::vector<const Run*>& monitors) {
    const std::unordered_set<Symbol> byPart = contextByPart(parts);
    for (Part* part : parts) {
        Keys moved;
        std::erase_if(part->run.context, [&](const Key& entry) {
            if (byPart.contains(entry.name)) {
                moved.push_back(entry);
                if (holds(names::standardContext, entry.name))
                    addOnce(part->run.conditions, entry.name);
            }
            return byPart.contains(entry.name);
        });
        addAttributes(*part, std::move(moved));
    }
    Run& first = parts.front()->run;
    if (parts.size() == 1 && monitors.empty())
        return std::move(first);

    RunBuilder builder;
    std::string source = first.source;
    for (const Part* part : parts) {
        builder.absorb(part->run);
        source = commonPath(source, part->run.source);
    }
    for (const Run* monitor : monitors)
        builder.absorb(*monitor);
    Run run = std::move(builder).finish();
    run.format = first.format;
    run.source = source.empty() ? first.source : source;
    run.partOfHistory = first.partOfHistory;
    return run;
}

/// The seconds for which the monitor ran while the run's tests did; negative for the gap between them.
double sharedTime(const Bundle& parts, const Timeline& timeline) {
    double start = HUGE_VAL;
    double end = -HUGE_VAL;
    for (const Part* part : parts)
        for (const RecordTime& time : part->run.recordTimes) {
            start = std::fmin(start, time.start);
            end = std::fmax(end, time.end);
        }
    return std::min(end, timeline.times.back()) - std::max(start, timeline.times.front());
}

std::vector<Run> runsOf(SideParts& side, std::span<const Symbol> ignoredKeys) {
    std::vector<Bundle> bundles = bundle(side, ignoredKeys);
    std::vector<std::vector<const Run*>> monitors(bundles.size());
    RunBuilder caseless;
    for (Part& part : side.parts) {
        if (!part.run.cases.empty())
            continue;
        if (bundles.empty() || part.run.timeline.empty()) {
            caseless.absorb(part.run);
            continue;
        }
        // A cut line in a monitor file loses a reading, not a result.
        for (Problem& problem : part.run.problems)
            problem.impact = Impact::NothingLost;
        std::vector<double> shared;
        for (const Bundle& parts : bundles)
            shared.push_back(sharedTime(parts, part.run.timeline));
        monitors[static_cast<std::size_t>(std::ranges::max_element(shared) - shared.begin())].push_back(&part.run);
    }

    std::vector<Run> runs;
    for (std::size_t index = 0; index < bundles.size(); ++index)
        runs.push_back(merge(bundles[index], monitors[index]));
    if (runs.empty()) {
        caseless.draft().format = side.parts.front().run.format;
        caseless.draft().source = side.parts.front().root;
        runs.push_back(std::move(caseless).finish());
        return runs;
    }
    std::ranges::move(caseless.draft().problems, std::back_inserter(runs.back().problems));
    std::ranges::move(caseless.draft().notes, std::back_inserter(runs.back().notes));
    return runs;
}

/// Of a file that holds a history, only the newest run.
void dropEarlierRuns(std::vector<Part>& parts) {
    for (std::size_t index = 0; index + 1 < parts.size(); ++index)
        if (Run& run = parts[index].run; run.partOfHistory && parts[index + 1].run.partOfHistory &&
                                         parts[index + 1].run.files == run.files && !parts[index + 1].run.cases.empty())
            run = {};
}

/// Each file of the parts, and each that was skipped. Their runs are not yet known.
std::vector<InputFile> filesOf(const std::vector<Part>& parts) {
    std::vector<InputFile> files;
    std::unordered_set<std::string> seen;
    for (const Part& part : parts) {
        Keys attributes = part.counters;
        attributes.insert(attributes.end(), part.nameAttributes.begin(), part.nameAttributes.end());
        for (const std::string& path : part.run.files)
            if (seen.insert(path).second)
                files.push_back({.path = path,
                                 .source = part.run.cases.empty() ? "" : part.run.source,
                                 .format = part.run.format,
                                 .keys = part.nameKeys,
                                 .attributes = attributes});
    }
    for (const Part& part : parts)
        for (const auto list : {&Run::problems, &Run::notes})
            for (const Problem& problem : part.run.*list)
                if (problem.file != part.root && seen.insert(problem.file).second)
                    files.push_back({.path = problem.file});
    std::ranges::stable_sort(files, naturalLess, &InputFile::path);
    return files;
}

void findRunsOfFiles(LoadedSide& side) {
    std::unordered_map<std::string_view, std::size_t> runs;
    std::unordered_map<std::string_view, QString> reasons;
    for (std::size_t index = 0; index < side.runs.size(); ++index) {
        const Run& run = *side.runs[index];
        for (const std::string& path : run.files)
            runs[path] = index;
        for (const auto list : {&Run::problems, &Run::notes})
            for (const Problem& problem : run.*list)
                reasons.try_emplace(problem.file, problem.message);
    }
    for (InputFile& file : side.files) {
        if (const auto found = runs.find(file.path); found != runs.end())
            file.run = found->second;
        // A copied run is noted under its folder.
        for (std::string path = file.path; !file.run && file.skipped.isEmpty() && !path.empty(); path = folderOf(path))
            if (const auto found = reasons.find(path); found != reasons.end())
                file.skipped = found->second;
        if (!file.run && file.skipped.isEmpty())
            file.skipped = Tr::tr("Skipped: it holds no results of its own");
    }
}

} // namespace

std::vector<LoadedSide> arrange(std::vector<SideParts> sides, const NameChoices& choices,
                                std::span<const Symbol> ignoredKeys) {
    for (SideParts& side : sides) {
        if (!side.keepsEveryRun)
            dropEarlierRuns(side.parts);
        dropSecondExports(side.parts);
    }
    keyBySettings(sides);
    ignoreCheckoutPaths(sides);
    readNames(sides, choices);

    std::vector<LoadedSide> loaded;
    for (SideParts& side : sides) {
        LoadedSide& result = loaded.emplace_back();
        result.files = filesOf(side.parts);
        std::ranges::for_each(side.parts, applyNameKeys);
        std::vector<Run> runs = runsOf(side, ignoredKeys);
        side.parts.clear();
        if (!side.keepsEveryRun)
            dropDuplicateRuns(runs);
        for (Run& run : runs)
            result.runs.push_back(std::make_shared<const Run>(std::move(run)));
        findRunsOfFiles(result);
    }
    return loaded;
}

} // namespace benchlens
