#include "models/analysis/selection.h"

#include "models/base/parallel.h"

namespace benchlens {

Selection select(ComparisonPtr comparison, Filter filter, VerdictSet verdicts) {
    Selection selection{std::move(comparison), {}, std::move(filter), verdicts};
    const Comparison& all = *selection.comparison;
    std::vector<char> passes(all.cases.size(), 1);
    if (!selection.filter.empty())
        parallelBlocks(passes.size(), [&](std::size_t begin, std::size_t end) {
            for (std::size_t place = begin; place < end; ++place) {
                const auto index = static_cast<CaseIndex>(place);
                passes[place] = selection.filter.matches(all[index].name, all.keysOf(index), all.attributesOf(index));
            }
        });
    for (std::uint32_t place = 0; place < passes.size(); ++place) {
        const ComparedCase& compared = all.cases[place];
        if (!passes[place] || compared.rows.count == 0)
            continue;
        ++selection.counts[compared.verdict];
        if (verdicts.empty() || verdicts.contains(compared.verdict))
            selection.cases.push_back(static_cast<CaseIndex>(place));
    }
    return selection;
}

Selection withAllVerdicts(const Selection& selection) {
    return select(selection.comparison, selection.filter);
}

double severity(const Comparison& comparison, const Row& row) {
    const double move = row.paired ? row.move() : 0;
    return comparison.metricOf(row).better == Direction::Higher ? -move : move;
}

std::vector<CaseIndex> mostChanged(const Selection& selection, Verdict verdict, std::size_t most) {
    const Comparison& comparison = *selection.comparison;
    std::vector<std::pair<double, CaseIndex>> ranked;
    for (const CaseIndex index : selection.cases)
        if (comparison[index].verdict == verdict)
            ranked.emplace_back(-std::abs(severity(comparison, comparison.worstRow(index))), index);
    const auto end = ranked.begin() + static_cast<std::ptrdiff_t>(std::min(most, ranked.size()));
    std::partial_sort(ranked.begin(), end, ranked.end());
    std::vector<CaseIndex> cases;
    std::transform(ranked.begin(), end, std::back_inserter(cases), [](const auto& entry) { return entry.second; });
    return cases;
}

} // namespace benchlens
