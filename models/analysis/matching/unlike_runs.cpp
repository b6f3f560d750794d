#include "models/analysis/matching/unlike_runs.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/formats/folder_names.h"

namespace benchlens {
namespace {

/// In a history one change of machine is an event; only machines that take turns are different series.
bool mixes(const Runs& side, Symbol entry, bool isHistory) {
    std::vector<Symbol> met;
    for (const RunPtr& run : side) {
        const Symbol value = valueOf(run->context, entry);
        if (value.empty() || (!met.empty() && met.back() == value))
            continue;
        if (isHistory ? holds(met, value) : !met.empty())
            return true;
        met.push_back(value);
    }
    return false;
}

void keyByHardware(const Comparison& comparison, std::vector<RunIdentity>& runs) {
    const bool isHistory = static_cast<bool>(comparison.options.history);
    bool byMachine = false;
    for (const Symbol entry : {names::machine, names::gpu, names::cores}) {
        if ((entry == names::cores && byMachine) ||
            !(mixes(comparison.baseline, entry, isHistory) || mixes(comparison.candidate, entry, isHistory)))
            continue;
        byMachine = byMachine || entry == names::machine;
        for (RunIdentity& run : runs)
            run.editKeys([&](CaseId, Keys& keys) { keys.push_back({entry, valueOf(run.run().context, entry)}); });
    }
}

std::string folderOfRun(const Run& run) {
    return holds(run.files, run.source) ? folderOf(run.source) : run.source;
}

/// The longest of `folders` that the run lies in; empty for none.
Symbol folderAmong(const Run& run, std::span<const Symbol> folders) {
    const std::string path =
        '/' + meaningOfFolder(run.files.empty() ? run.source : folderOf(run.files.front())).variant + '/';
    Symbol found;
    for (const Symbol folder : folders)
        if (folder.view().size() > found.view().size() && contains(path, '/' + folder.str() + '/'))
            found = folder;
    return found;
}

/// The loader keys the subfolders of one opened folder. Left to do are folders that were opened one by one, and a side
/// that has only one of the other's. Folders whose names the other side does not share are taken for repeats.
void keyByFolder(const Comparison& comparison, std::vector<RunIdentity>& runs) {
    const auto isKeyed = [](const RunIdentity& run) {
        return !run.selected().empty() && !valueOf(run.keysOf(run.selected().front()), names::folder).empty();
    };
    std::vector<Symbol> folders;
    if (std::any_of(runs.begin(), runs.end(), isKeyed)) {
        const auto values = valuesOf(runs, names::folder);
        folders.assign(values.begin(), values.end());
        std::sort(folders.begin(), folders.end(), [](Symbol a, Symbol b) { return a.view() < b.view(); });
    }
    for (const Side side : {Side::Baseline, Side::Candidate}) {
        const std::vector<Symbol> own =
            comparison.options.history ? std::vector<Symbol>() : namedFoldersOf(comparison.runs(side));
        const Runs& other = comparison.runs(side == Side::Baseline ? Side::Candidate : Side::Baseline);
        const auto inOne = [&](const RunPtr& run) { return !folderAmong(*run, own).empty(); };
        if (own.size() > 1 && (other.empty() || std::any_of(other.begin(), other.end(), inOne)))
            addAllOnce(folders, own);
    }
    for (RunIdentity& run : runs)
        if (const Symbol folder = folders.empty() || isKeyed(run) ? Symbol() : folderAmong(run.run(), folders);
            !folder.empty())
            run.editKeys([&](CaseId, Keys& keys) { keys.push_back({names::folder, folder}); });
}

} // namespace

std::vector<Symbol> namedFoldersOf(const Runs& side) {
    std::vector<Symbol> folders;
    if (side.size() < 2)
        return folders;
    std::string shared = folderOfRun(*side.front());
    for (const RunPtr& run : side)
        shared = commonPath(shared, folderOfRun(*run));
    for (const RunPtr& run : side)
        if (const Symbol variant = meaningOfFolder(folderOfRun(*run).substr(shared.size())).variant; !variant.empty())
            addOnce(folders, variant);
    return folders;
}

void keepUnlikeRunsApart(const Comparison& comparison, std::vector<RunIdentity>& runs) {
    keyByHardware(comparison, runs);
    keyByFolder(comparison, runs);
}

} // namespace benchlens
