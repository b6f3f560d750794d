#include "models/analysis/findings/findings.h"

#include "models/base/parallel.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

/// Those that pull the same way as the total, as they are what explains it.
std::vector<Contribution> contributionsTo(const Comparison& comparison, const Group& total) {
    constexpr std::size_t most = 5;
    std::vector<Contribution> found;
    if (!total.metric.addsUp || total.matched < 2)
        return found;
    const double direction = total.candidate - total.baseline;
    for (const CaseIndex index : total.cases)
        if (const Row* row = comparison.find(index, total.metric.name);
            row && row->paired && comparison[index].role != CaseRole::Rollup)
            if (const double difference = row->estimate.candidate - row->estimate.baseline; difference * direction > 0)
                found.push_back({index, difference});
    const auto end = found.begin() + static_cast<std::ptrdiff_t>(std::min(most, found.size()));
    std::partial_sort(found.begin(), end, found.end(), [](const Contribution& a, const Contribution& b) {
        return std::pair(-std::abs(a.difference), a.caseIndex) < std::pair(-std::abs(b.difference), b.caseIndex);
    });
    return {found.begin(), end};
}

} // namespace

Findings findingsOf(const Selection& selection, Symbol metric) {
    const Comparison& comparison = *selection.comparison;
    Findings findings{.context = compareContexts(comparison)};
    const std::array<std::function<void()>, 4> parts{[&] {
                                                         findings.clusters = findClusters(selection);
                                                         findings.scatter = findScatter(selection, findings.clusters);
                                                     },
                                                     [&] {
                                                         findings.totals =
                                                             groupCases(comparison, selection.cases, {}, metric);
                                                         sortWorstFirst(findings.totals);
                                                         if (!findings.totals.empty())
                                                             findings.contributions =
                                                                 contributionsTo(comparison, findings.totals.front());
                                                     },
                                                     [&] {
                                                         if (comparison.hasBaseline())
                                                             findings.gate = gate(selection);
                                                         else if (selection.counts[Verdict::Failed] > 0)
                                                             findings.gate.answer = Answer::Failed;
                                                     },
                                                     [&] {
                                                         findings.renames = findRenames(selection);
                                                         findings.warnings = findWarnings(selection, findings.context);
                                                     }};
    parallelFor(parts.size(), [&](std::size_t part) { parts[part](); });
    findings.mismatch = findMismatch(selection);
    return findings;
}

} // namespace benchlens
