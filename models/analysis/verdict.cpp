#include "models/analysis/verdict.h"

namespace benchlens {

std::string_view verdictId(Verdict verdict) {
    constexpr std::array<std::string_view, allVerdicts.size()> ids{
        "failed", "regressed", "inconclusive", "removed", "still_failing",
        "fixed",  "improved",  "unchanged",    "added",   "unjudged"};
    return ids[static_cast<std::size_t>(verdict)];
}

std::optional<Verdict> verdictFromId(std::string_view id) {
    for (const Verdict verdict : allVerdicts)
        if (verdictId(verdict) == id)
            return verdict;
    return std::nullopt;
}

} // namespace benchlens
