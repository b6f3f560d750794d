#include "models/analysis/selection.h"

#include "models/base/lists.h"
#include "models/base/parallel.h"
#include "models/run/units.h"
#include <unordered_map>

namespace benchlens {

namespace {

/// The names by which the filter chooses among the variants.
std::vector<Symbol> variantTerms(const Comparison& comparison, const Filter& filter) {
    std::vector<Symbol> terms = filter.keyNames();
    std::erase_if(terms, [&](Symbol name) {
        return (name != names::variant && name != comparison.variants.front().selector.name) ||
               holds(comparison.matching->keyNames, name);
    });
    return terms;
}

/// A filter, with its bounds on metrics told from those on keys.
class CaseTest {
public:
    CaseTest(const Comparison& comparison, const Filter& filter)
        : m_comparison(comparison), m_variantTerms(variantTerms(comparison, filter)) {
        std::vector<Symbol> metrics;
        for (const Filter::Bound& bound : filter.bounds()) {
            const auto metric = std::ranges::find(comparison.metrics, bound.name, &Metric::name);
            if (metric == comparison.metrics.end() || holds(comparison.matching->keyNames, bound.name))
                continue;
            if (std::ranges::none_of(comparison.metrics,
                                     [&](const Metric& one) { return one.name == bound.name && fits(bound, one); }))
                throw CannotCompare({Obstacle::Cause::FilterLacksUnit,
                                     {bound.name.text(), formatValue(metric->unit == secondsUnit ? 0.5
                                                                     : metric->unit == bytesUnit ? 1 << 30
                                                                                                 : 100,
                                                                     metric->unit)
                                                             .remove(u' ')}});
            m_bounds.push_back(bound);
            metrics.push_back(bound.name);
        }
        m_rest = filter.withoutBounds(metrics);
    }

    bool passes(CaseIndex index) const {
        KeySpan attributes = m_comparison.attributesOf(index);
        Keys withVariant;
        if (!m_variantTerms.empty()) {
            for (const Symbol name : m_variantTerms)
                withVariant.push_back({name, m_comparison.valueFor(index, name)});
            withVariant.insert(withVariant.end(), attributes.begin(), attributes.end());
            attributes = withVariant;
        }
        return m_rest.matches(m_comparison[index].name, m_comparison.keysOf(index), attributes) &&
               std::ranges::all_of(m_bounds, [&](const Filter::Bound& bound) {
                   const Row* row = m_comparison.find(index, bound.name);
                   return row && fits(bound, m_comparison.metricOf(*row)) &&
                          (bound.admits(row->estimate.candidate) || bound.admits(row->estimate.baseline));
               });
    }

private:
    /// A bare number could be in any unit of time or size.
    static bool fits(const Filter::Bound& bound, const Metric& metric) {
        if (!bound.unit.empty())
            return bound.unit == metric.unit;
        return bound.amount == 0 || !needsWrittenUnit(metric.unit);
    }

    const Comparison& m_comparison;
    std::vector<Symbol> m_variantTerms;
    Filter m_rest;
    std::vector<Filter::Bound> m_bounds;
};

} // namespace

Selection select(ComparisonPtr comparison, Filter filter, VerdictSet verdicts) {
    Selection selection{std::move(comparison), {}, std::move(filter), verdicts};
    const Comparison& all = *selection.comparison;
    std::vector<char> passes(all.cases.size(), 1);
    if (!selection.filter.empty()) {
        const CaseTest test(all, selection.filter);
        parallelBlocks(passes.size(), [&](std::size_t begin, std::size_t end) {
            for (std::size_t place = begin; place < end; ++place)
                passes[place] = test.passes(static_cast<CaseIndex>(place)) ? 1 : 0;
        });
    }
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

void requireUsableFilter(const Comparison& comparison, const Filter& filter) {
    const CaseTest test(comparison, filter);
}

std::vector<VariantId> selectedCandidates(const Selection& selection) {
    const Comparison& comparison = *selection.comparison;
    std::vector<VariantId> candidates = comparison.candidates();
    const std::vector<Symbol> terms = variantTerms(comparison, selection.filter);
    const Filter byName = selection.filter.termsOn(terms);
    std::erase_if(candidates, [&](VariantId candidate) {
        const Variant& variant = comparison[candidate];
        return !byName.matches({}, Keys{{names::variant, variant.name}, variant.selector}, {});
    });
    // A filter that leaves out every one must not leave nothing to object to.
    return candidates.empty() ? comparison.candidates() : candidates;
}

bool hasUnrelatedCandidate(const Selection& selection) {
    const Comparison& comparison = *selection.comparison;
    return comparison.hasBaseline() && std::ranges::any_of(selectedCandidates(selection), [&](VariantId candidate) {
               return comparison.casesInCommon[indexOf(candidate)] == 0;
           });
}

Selection withAllVerdicts(const Selection& selection) {
    return select(selection.comparison, selection.filter);
}

Selection ofCandidate(const Selection& selection, VariantId candidate) {
    const Comparison& comparison = *selection.comparison;
    const auto variantOf = [&](CaseIndex index) { return comparison.variantOf(index); };
    Selection part{selection.comparison,
                   {std::ranges::lower_bound(selection.cases, candidate, {}, variantOf),
                    std::ranges::upper_bound(selection.cases, candidate, {}, variantOf)},
                   selection.filter,
                   selection.verdicts};
    for (const CaseIndex index : part.cases)
        ++part.counts[comparison[index].verdict];
    return part;
}

Symbol decidingMetric(const Selection& selection) {
    const Comparison& comparison = *selection.comparison;
    std::unordered_map<Symbol, std::size_t> regressions;
    for (const CaseIndex index : selection.cases)
        if (isAlarming(comparison[index].verdict))
            for (const Row& row : comparison.rowsOf(index))
                if ((row.verdict == Verdict::Regressed || row.brokeLimit) && comparison.metricOf(row).partOf.empty())
                    ++regressions[comparison.metricOf(row).name];
    if (regressions.empty() || regressions.contains(comparison.mainMetric()))
        return comparison.mainMetric();
    return std::ranges::max(comparison.metricNames(), {}, [&](Symbol name) { return regressions[name]; });
}

double severity(const Comparison& comparison, const Row& row) {
    const double move = row.paired ? row.move() : 0;
    return comparison.metricOf(row).better == Direction::Higher ? -move : move;
}

double prominence(const Comparison& comparison, const Row& row) {
    return row.verdict == Verdict::Inconclusive ? severity(comparison, row) : std::abs(severity(comparison, row));
}

std::vector<CaseIndex> mostChanged(const Selection& selection, Verdict verdict, std::size_t most) {
    const Comparison& comparison = *selection.comparison;
    std::vector<std::pair<double, CaseIndex>> ranked;
    for (const CaseIndex index : selection.cases)
        if (comparison[index].verdict == verdict)
            ranked.emplace_back(-prominence(comparison, comparison.worstRow(index)), index);
    const auto end = ranked.begin() + static_cast<std::ptrdiff_t>(std::min(most, ranked.size()));
    std::partial_sort(ranked.begin(), end, ranked.end());
    std::vector<CaseIndex> cases;
    std::transform(ranked.begin(), end, std::back_inserter(cases), [](const auto& entry) { return entry.second; });
    return cases;
}

} // namespace benchlens
