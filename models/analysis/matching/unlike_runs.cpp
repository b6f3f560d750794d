#include "models/analysis/matching/unlike_runs.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/formats/arrangement/name_tokens.h"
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

std::string folderOfRun(const Run& run) {
    return holds(run.files, run.source) ? folderOf(run.source) : run.source;
}

} // namespace

void keepUnlikeRunsApart(const Comparison& comparison, std::vector<RunIdentity>& runs) {
    const bool isHistory = static_cast<bool>(comparison.options.history);
    bool byMachine = false;
    for (const Symbol entry : {names::machine, names::gpu, names::cores}) {
        if ((entry == names::cores && byMachine) ||
            std::ranges::none_of(comparison.variants,
                                 [&](const Variant& variant) { return mixes(variant.runs, entry, isHistory); }))
            continue;
        byMachine = byMachine || entry == names::machine;
        for (RunIdentity& run : runs)
            run.editKeys([&](CaseId, Keys& keys) { keys.push_back({entry, valueOf(run.run().context, entry)}); });
    }
}

std::vector<Symbol> namedFoldersOf(const Runs& side) {
    std::vector<Symbol> folders;
    if (side.size() < 2)
        return folders;
    std::string shared = folderOfRun(*side.front());
    for (const RunPtr& run : side)
        shared = commonPath(shared, folderOfRun(*run));
    std::vector<SideName> paths;
    for (const RunPtr& run : side)
        paths.push_back({0, folderOfRun(*run).substr(shared.size())});
    for (NameTokens& tokens : tokenize(paths)) {
        std::erase_if(tokens, [](const NameToken& token) { return token.kind == NameToken::Kind::Counter; });
        if (!tokens.empty())
            addOnce(folders, Symbol(textOf(tokens)));
    }
    return folders;
}

} // namespace benchlens
