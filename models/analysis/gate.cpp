#include "models/analysis/gate.h"

#include "models/analysis/stopping.h"
#include "models/base/lists.h"
#include "models/run/units.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

using Cause = Doubt::Cause;

bool wasJudged(const Row& row) {
    return row.verdict == Verdict::Failed ||
           (row.paired && row.verdict != Verdict::Unjudged && row.verdict != Verdict::StillFailing);
}

/// Whether twice the cost would have stood out from the row's noise.
bool couldShowDoubling(const Row& row) {
    const double detectable = row.estimate.detectable;
    if (std::isnan(detectable) || row.verdict == Verdict::Regressed || row.verdict == Verdict::Improved)
        return true;
    // It is measured in the direction of the move, and a factor of two is +100% or -50%.
    return detectable < (row.estimate.candidate > row.estimate.baseline ? 1 : 0.5);
}

/// Gathers, case by case, what was judged and what could not be.
class Survey {
public:
    explicit Survey(const Comparison& comparison) : m_comparison(comparison), m_metrics(comparison.metrics.size()) {}

    void add(CaseIndex index, Gate& gate) {
        bool judged = false;
        bool timed = false;
        bool quiet = false;
        bool moved = false;
        bool unconfirmed = false;
        for (const Row& row : m_comparison.rowsOf(index)) {
            const Metric& metric = m_comparison.metricOf(row);
            Tally& tally = m_metrics[row.metric];
            tally.paired += row.paired ? 1 : 0;
            moved = noteUnknownMove(row) || moved;
            unconfirmed = noteUnconfirmedLoss(row) || unconfirmed;
            if (!wasJudged(row))
                continue;
            judged = true;
            ++tally.judged;
            tally.quiet += couldShowDoubling(row) ? 1 : 0;
            if (row.paired && isSpeed(metric) && metric.partOf.empty() && !metric.countsFailures) {
                timed = true;
                quiet = quiet || couldShowDoubling(row);
            }
        }
        gate.judgedCases += judged ? 1 : 0;
        if (m_comparison[index].verdict == Verdict::Inconclusive && m_comparison.worstRow(index).isUnconfirmed())
            ++gate.unconfirmedCases;
        m_unknown.cases += moved ? 1 : 0;
        m_unconfirmed.cases += unconfirmed ? 1 : 0;
        m_noisy.outOf += timed ? 1 : 0;
        m_noisy.cases += timed && !quiet ? 1 : 0;
    }

    std::vector<Symbol> judgedMetrics() const {
        return metricsWhere([](const Tally& tally, const Metric&) { return tally.judged > 0; });
    }

    /// For a selection in which no case was judged.
    Doubt whyNothingWasJudged(const VerdictCounts& counts) const {
        const std::size_t failing = counts[Verdict::StillFailing] + counts[Verdict::Fixed];
        std::vector<Symbol> undirected = metricsWhere([](const Tally& tally, const Metric& metric) {
            return tally.paired > 0 && metric.better == Direction::None;
        });
        if (undirected.empty() && failing == 0)
            return {Cause::NothingCompared};
        return {Cause::NothingJudged, std::move(undirected), failing};
    }

    void addDoubts(std::vector<Doubt>& doubts) {
        if (m_unknown.cases > 0)
            doubts.push_back(m_unknown);
        if (m_unconfirmed.cases > 0)
            doubts.push_back(m_unconfirmed);
        if (m_noisy.cases * 2 <= m_noisy.outOf)
            return;
        m_noisy.metrics = metricsWhere([](const Tally& tally, const Metric& metric) {
            return tally.quiet * 2 > tally.judged && metric.partOf.empty() && !metric.countsFailures;
        });
        doubts.push_back(m_noisy);
    }

private:
    /// Rows of one metric.
    struct Tally {
        std::size_t paired = 0;
        std::size_t judged = 0;
        std::size_t quiet = 0;
    };

    bool noteUnknownMove(const Row& row) {
        const Metric& metric = m_comparison.metricOf(row);
        if (!metric.meaningUnknown || !row.paired ||
            !row.threshold.exceededBy(row.estimate.baseline, row.estimate.candidate))
            return false;
        addOnce(m_unknown.metrics, metric.name);
        if (!m_unknown.example || std::abs(row.move()) > std::abs(m_unknown.example->move()))
            m_unknown.example = &row;
        return true;
    }

    bool noteUnconfirmedLoss(const Row& row) {
        if (m_comparison[row.caseIndex].verdict != Verdict::Inconclusive || row.verdict != Verdict::Inconclusive)
            return false;
        const Direction better = m_comparison.metricOf(row).better;
        const bool wasLeftOpen =
            m_comparison.options.sampling == Sampling::Finished && leavesLossOpen(m_comparison, row);
        if (!wasLeftOpen && !isLargeLoss(row.estimate, better, row.threshold))
            return false;
        if (!m_unconfirmed.example || severity(m_comparison, row) > severity(m_comparison, *m_unconfirmed.example))
            m_unconfirmed.example = &row;
        return true;
    }

    template <class Test>
    std::vector<Symbol> metricsWhere(Test test) const {
        std::vector<Symbol> names;
        for (std::size_t place = 0; place < m_metrics.size(); ++place)
            if (test(m_metrics[place], m_comparison.metrics[place]))
                addOnce(names, m_comparison.metrics[place].name);
        return names;
    }

    const Comparison& m_comparison;
    std::vector<Tally> m_metrics;
    Doubt m_unknown{Cause::UnknownMoved};
    Doubt m_noisy{Cause::TooNoisy};
    Doubt m_unconfirmed{Cause::Unconfirmed};
};

/// The selection holds the cases of that candidate alone.
Gate gateOf(const Selection& selection, VariantId candidate) {

    const Comparison& comparison = *selection.comparison;
    const std::optional<VerdictSet> chosen = chosenFailOn(comparison.options);

    Gate result{.cases = selection.cases.size(), .candidate = candidate};
    Survey survey(comparison);
    bool anyFails = false;
    for (const CaseIndex index : selection.cases) {
        survey.add(index, result);
        if (const Row* row = failingRow(comparison, index, chosen)) {
            ++result.failing[row->verdict];
            anyFails = true;
        } else if (const Row* usual = chosen ? failingRow(comparison, index, std::nullopt) : nullptr) {
            ++result.letThrough[usual->verdict];
        }
    }
    result.judgedMetrics = survey.judgedMetrics();

    if (result.judgedCases == 0)
        result.doubts.push_back(survey.whyNothingWasJudged(selection.counts));
    if (comparison.lostResults(candidate) && !comparison.options.allowProblems)
        result.doubts.push_back({Cause::ResultsLost});
    if (!comparison.unappliedRules.empty())
        result.doubts.push_back({Cause::RuleNotApplied});
    survey.addDoubts(result.doubts);
    // What might be a regression cannot block a check that lets certain ones through.
    if (chosen && !chosen->contains(Verdict::Regressed))
        std::erase_if(result.doubts, [](const Doubt& doubt) { return doubt.cause == Cause::Unconfirmed; });
    if (comparison.options.sampling == Sampling::Unfinished)
        if (const std::size_t undecided = undecidedCases(selection).size(); undecided > 0)
            result.doubts.push_back({.cause = Cause::Unfinished, .cases = undecided, .outOf = result.cases});

    // Sides that share nothing are the wrong files, not a suite that lost every case.
    const bool areUnrelated = comparison.casesInCommon[indexOf(candidate)] == 0;
    if (anyFails && !areUnrelated)
        result.answer = Answer::Failed;
    else if (areUnrelated || !result.doubts.empty())
        result.answer = Answer::NoAnswer;
    if (areUnrelated && !result.doubt(Cause::NothingCompared))
        result.doubts.insert(result.doubts.begin(), {Cause::NothingCompared});
    return result;
}

} // namespace

const Doubt* Gate::doubt(Doubt::Cause cause) const {
    const auto found = std::ranges::find(doubts, cause, &Doubt::cause);
    return found == doubts.end() ? nullptr : &*found;
}

std::optional<VerdictSet> chosenFailOn(const CompareOptions& options) {
    if (options.failOn || options.rules.failOn.empty())
        return options.failOn;
    VerdictSet verdicts;
    for (const std::string& id : options.rules.failOn)
        verdicts.insert(verdictFromId(id).value());
    return verdicts;
}

const Row* failingRow(const Comparison& comparison, CaseIndex index, std::optional<VerdictSet> chosen) {
    const ComparedCase& compared = comparison[index];
    const VerdictSet failOn = chosen.value_or(defaultFailOn);
    // By default, removing a case that already failed does not fail the check.
    if (!chosen && compared.verdict == Verdict::Removed && compared.baselineOutcome == Outcome::Failed)
        return nullptr;
    if (failOn.contains(compared.verdict))
        return &comparison.worstRow(index);
    // A worse row must not hide one that was asked for. An added metric is no added case.
    if (compared.verdict < Verdict::Unchanged)
        for (const Row& row : comparison.rowsOf(index))
            if (row.verdict < Verdict::Unchanged && failOn.contains(row.verdict))
                return &row;
    return nullptr;
}

Gate gate(const Selection& selection) {
    if (!selection.verdicts.empty())
        return gate(withAllVerdicts(selection));
    const Comparison& comparison = *selection.comparison;
    if (!comparison.hasSeveralCandidates())
        return gateOf(selection, comparison.candidates().front());

    Gate whole;
    for (const VariantId candidate : selectedCandidates(selection)) {
        const Gate& part = whole.parts.emplace_back(gateOf(ofCandidate(selection, candidate), candidate));
        whole.answer = std::max(whole.answer, part.answer);
        whole.cases += part.cases;
        whole.judgedCases += part.judgedCases;
        whole.unconfirmedCases += part.unconfirmedCases;
        addAllOnce(whole.judgedMetrics, part.judgedMetrics);
        whole.failing += part.failing;
        whole.letThrough += part.letThrough;
        for (Doubt doubt : part.doubts) {
            if (doubt.cause != Cause::ResultsLost && doubt.cause != Cause::RuleNotApplied)
                doubt.candidate = candidate;
            if (doubt.candidate || !whole.doubt(doubt.cause))
                whole.doubts.push_back(std::move(doubt));
        }
    }
    return whole;
}

} // namespace benchlens
