#include "models/formats/assembly.h"

#include "models/base/lists.h"
#include "models/formats/folder_names.h"
#include "models/run/run_builder.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace benchlens {
namespace {

struct Placed {
    Part* part;
    /// The folder's counters and dates, and its other names.
    std::string repeat;
    std::string variant;
    bool keyedByFolder = false;
};

/// What all parts of one opened path share, such as an archive's top folder, says nothing about any of them.
std::vector<Placed> place(const std::vector<Part*>& parts) {
    std::map<std::string, std::string> shared;
    for (const Part* part : parts) {
        std::string& folder = shared.try_emplace(part->root, part->folder).first->second;
        folder = commonPath(folder, part->folder);
    }
    std::vector<Placed> placed;
    for (Part* part : parts) {
        FolderMeaning meaning = meaningOfFolder(std::string_view(part->folder).substr(shared[part->root].size()));
        placed.push_back({part, std::move(meaning.repeat), std::move(meaning.variant)});
    }
    return placed;
}

template <class Visit>
void forEachBenchmark(const Run& run, Visit visit) {
    for (std::uint32_t index = 0; index < run.cases.size(); ++index)
        if (run.cases[index].role != CaseRole::Infrastructure)
            visit(run.keys[index]);
}

/// Where any case stands in two named subfolders, all parts in such folders get the key.
void markVariants(std::vector<Placed>& parts) {
    if (std::all_of(parts.begin(), parts.end(), [&](const Placed& p) { return p.variant == parts.front().variant; }))
        return;
    KeyTable cases;
    std::vector<const std::string*> firstVariant;
    bool repeated = false;
    for (const Placed& placed : parts)
        forEachBenchmark(placed.part->run, [&](KeySpan keys) {
            const KeyTable::Entry entry = cases.insert(keys);
            if (entry.isNew)
                firstVariant.push_back(&placed.variant);
            repeated = repeated || *firstVariant[entry.index] != placed.variant;
        });
    for (Placed& placed : parts)
        placed.keyedByFolder = repeated && !placed.variant.empty();
}

bool overlaps(const Placed& left, const Placed& right) {
    if ((left.keyedByFolder || right.keyedByFolder) && left.variant != right.variant)
        return false;
    const Run& a = left.part->run;
    const Run& b = right.part->run;
    if (a.partOfHistory || b.partOfHistory)
        return true;
    for (std::uint32_t index = 0; index < a.cases.size(); ++index)
        if (a.cases[index].role != CaseRole::Infrastructure && b.keys.find(a.keys[index]))
            return true;
    return false;
}

using Bundle = std::vector<const Placed*>;

bool overlaps(const Bundle& left, const Bundle& right) {
    return std::any_of(left.begin(), left.end(), [&](const Placed* a) {
        return std::any_of(right.begin(), right.end(), [&](const Placed* b) { return overlaps(*a, *b); });
    });
}

void joinFirstFree(std::vector<Bundle>& runs, const Bundle& more) {
    const auto free = std::find_if(runs.begin(), runs.end(), [&](const Bundle& run) { return !overlaps(run, more); });
    Bundle& run = free == runs.end() ? runs.emplace_back() : *free;
    run.insert(run.end(), more.begin(), more.end());
}

/// Parts join within their own repeat folder first, so that run-1/a never pairs with run-2/b.
std::vector<Bundle> bundle(const std::vector<Placed>& parts) {
    std::map<std::pair<std::string, std::string>, std::size_t> indexes;
    std::vector<std::vector<Bundle>> byFolder;
    for (const Placed& placed : parts) {
        const auto [entry, isNew] = indexes.try_emplace({placed.part->root, placed.repeat}, byFolder.size());
        joinFirstFree(isNew ? byFolder.emplace_back() : byFolder[entry->second], {&placed});
    }
    std::vector<Bundle> runs;
    for (const std::vector<Bundle>& folder : byFolder)
        for (const Bundle& run : folder)
            joinFirstFree(runs, run);
    return runs;
}

/// Settings in which named subfolders differ. They describe each folder's cases, and no longer the run.
std::vector<Symbol> settingsOfFolders(const Bundle& parts) {
    std::unordered_map<Symbol, std::pair<Symbol, const Placed*>> firsts;
    std::vector<Symbol> settings;
    for (const Placed* placed : parts)
        for (const Key& entry : placed->keyedByFolder ? KeySpan(placed->part->run.context) : KeySpan()) {
            const auto [value, owner] = firsts.try_emplace(entry.name, entry.value, placed).first->second;
            if (value != entry.value && owner->variant != placed->variant && !holds(names::standardContext, entry.name))
                addOnce(settings, entry.name);
        }
    return settings;
}

Run merge(const Bundle& parts, const std::vector<const Run*>& additions) {
    Run& first = parts.front()->part->run;
    if (parts.size() == 1 && !parts.front()->keyedByFolder && additions.empty())
        return std::move(first);
    RunBuilder builder;
    std::string source = first.source;
    const std::vector<Symbol> settings = settingsOfFolders(parts);
    const auto isSetting = [&](const Key& entry) { return holds(settings, entry.name); };
    for (const Placed* placed : parts) {
        const Key folder{names::folder, placed->variant};
        Keys attributes;
        std::ranges::copy_if(placed->part->run.context, std::back_inserter(attributes), isSetting);
        builder.absorb(placed->part->run, KeySpan(&folder, placed->keyedByFolder ? 1 : 0), attributes);
        source = commonPath(source, placed->part->run.source);
    }
    for (const Run* addition : additions)
        builder.absorb(*addition);
    Run run = std::move(builder).finish();
    std::erase_if(run.context, isSetting);
    run.format = first.format;
    run.source = source.empty() ? first.source : source;
    run.partOfHistory = first.partOfHistory;
    return run;
}

/// The seconds for which the monitor ran while the run's tests did; negative for the gap between them.
double sharedTime(const Bundle& parts, const Timeline& timeline) {
    double start = HUGE_VAL;
    double end = -HUGE_VAL;
    for (const Placed* placed : parts)
        for (const Record& record : placed->part->run.records) {
            start = std::fmin(start, record.start);
            end = std::fmax(end, record.end);
        }
    return std::min(end, timeline.samples.back().time) - std::max(start, timeline.samples.front().time);
}

} // namespace

std::vector<Run> assemble(std::vector<Part> parts, bool subfoldersAreRuns) {
    std::vector<Part*> withCases;
    std::vector<Run*> caseless;
    for (Part& part : parts) {
        if (part.run.cases.empty())
            caseless.push_back(&part.run);
        else
            withCases.push_back(&part);
    }
    std::vector<Placed> placed = place(withCases);
    std::vector<Placed> unkeyed = placed;
    markVariants(placed);
    std::vector<Bundle> bundles = bundle(placed);
    if (subfoldersAreRuns && bundles.size() == 1) {
        constexpr std::size_t shortestHistory = 3;
        for (Placed& part : unkeyed)
            part.repeat += part.variant;
        if (std::vector<Bundle> separate = bundle(unkeyed); separate.size() >= shortestHistory)
            bundles = std::move(separate);
    }
    if (bundles.empty())
        return {};

    std::vector<std::vector<const Run*>> monitors(bundles.size());
    std::vector<Problem> problems;
    std::vector<Problem> notes;
    for (Run* run : caseless) {
        if (run->timeline.samples.empty()) {
            problems.insert(problems.end(), run->problems.begin(), run->problems.end());
            notes.insert(notes.end(), run->notes.begin(), run->notes.end());
            continue;
        }
        // A cut line in a monitor file loses a reading, not a result.
        for (Problem& problem : run->problems)
            problem.harm = Harm::NothingLost;
        std::vector<double> shared;
        for (const Bundle& parts : bundles)
            shared.push_back(sharedTime(parts, run->timeline));
        monitors[static_cast<std::size_t>(std::max_element(shared.begin(), shared.end()) - shared.begin())].push_back(
            run);
    }

    std::vector<Run> runs;
    for (std::size_t index = 0; index < bundles.size(); ++index)
        runs.push_back(merge(bundles[index], monitors[index]));
    runs.back().problems.insert(runs.back().problems.end(), problems.begin(), problems.end());
    runs.back().notes.insert(runs.back().notes.end(), notes.begin(), notes.end());
    return runs;
}

} // namespace benchlens
