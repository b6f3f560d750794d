#include "models/formats/assembly.h"

#include "models/run/run_builder.h"
#include "models/run/text.h"

#include <QRegularExpression>

#include <map>

namespace benchlens {
namespace {

const Symbol folderKey{"folder"};

/// Counters, dates, versions and commits tell repeats apart; any other name says what differs.
bool isRepeatName(std::string_view name) {
    static const QRegularExpression pattern(
        QStringLiteral("^(?:(?:run|rep|repeat|try|trial|attempt|iter|iteration|round|build|job|nightly|result|bench|"
                       "benchmark|sample|pass|commit|r|v)s?[-_ .#]*)*"
                       "(?:[0-9][-0-9_.:+ TZ]*|(?=[a-f]*[0-9])[0-9a-f]{7,40})(?:[-_][0-9a-f]{7,40})?$"
                       "|[0-9]{4}-[0-9]{2}-[0-9]{2}"),
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(QString::fromUtf8(name.data(), static_cast<qsizetype>(name.size()))).hasMatch();
}

struct Placed {
    Part* part;
    /// The folder's counters and dates, and its other names.
    std::string repeat;
    std::string variant;
    bool keyedByFolder = false;
};

Placed place(Part& part, bool subfoldersAreRuns) {
    Placed placed{&part};
    for (const std::string_view name : split(part.folder, '/')) {
        if (name.empty())
            continue;
        std::string& list = subfoldersAreRuns || isRepeatName(name) ? placed.repeat : placed.variant;
        list.append(list.empty() ? "" : "/").append(name);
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

std::string commonFolder(std::string a, std::string_view b) {
    while (!a.empty() && b != a && !b.starts_with(a + '/'))
        a.resize(a.rfind('/') == std::string::npos ? 0 : a.rfind('/'));
    return a;
}

Run merge(const Bundle& parts, const std::vector<const Run*>& additions) {
    Run& first = parts.front()->part->run;
    if (parts.size() == 1 && !parts.front()->keyedByFolder && additions.empty())
        return std::move(first);
    RunBuilder builder;
    std::string source = first.source;
    for (const Placed* placed : parts) {
        const Key folder{folderKey, placed->variant};
        builder.absorb(placed->part->run, KeySpan(&folder, placed->keyedByFolder ? 1 : 0));
        source = commonFolder(source, placed->part->run.source);
    }
    for (const Run* addition : additions)
        builder.absorb(*addition);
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
    for (const Placed* placed : parts)
        for (const Record& record : placed->part->run.records) {
            start = std::fmin(start, record.start);
            end = std::fmax(end, record.end);
        }
    return std::min(end, timeline.samples.back().time) - std::max(start, timeline.samples.front().time);
}

} // namespace

std::vector<Run> assemble(std::vector<Part> parts, bool subfoldersAreRuns) {
    std::vector<Placed> placed;
    std::vector<Run*> caseless;
    for (Part& part : parts) {
        if (part.run.cases.empty())
            caseless.push_back(&part.run);
        else
            placed.push_back(place(part, subfoldersAreRuns));
    }
    markVariants(placed);
    const std::vector<Bundle> bundles = bundle(placed);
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
