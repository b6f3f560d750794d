#pragma once

// Analysis turns runs into answers. The cases of all variants are matched once, by their keys (matching/). Each case of
// each candidate then gets a row for each metric, with an estimate and a verdict against the baseline (rows/). The
// gate, pivots, rankings and findings are computed from a selection of those cases, and a history follows them through
// many runs. Results are typed data: the words for them are in models/presentation.

#include "models/analysis/evidence/evidence.h"
#include "models/analysis/history_hints.h"
#include "models/analysis/obstacle.h"
#include "models/analysis/variants.h"
#include "models/base/progress.h"
#include "models/config/rules.h"
#include "models/run/run.h"

namespace benchlens {

/// A place in `Comparison::cases`: one case of one candidate.
enum class CaseIndex : std::uint32_t {};
enum class Side : std::uint8_t { Baseline, Candidate };

/// How the runs came about.
enum class Sampling : std::uint8_t {
    /// Their number did not depend on the results.
    Fixed,
    /// In pairs, each with the cases that were still undecided. More are to come, or were cut off by an interrupt.
    Unfinished,
    /// The same, until all were decided or the budget was spent.
    Finished
};

struct CompareOptions {
    Rules rules;
    /// Replaces the relative part of every threshold, but for those of failure counts.
    std::optional<double> threshold;
    /// Keep only these metrics, and failure counts that rose; all if empty.
    std::vector<Symbol> metrics;
    /// Cases are matched whatever their values of these keys.
    std::vector<Symbol> ignoredKeys;
    /// A key that has one value in each variant, such as its model, is what tells them apart, and is ignored.
    /// That always holds for variants that a key selects.
    bool areAlternatives = false;
    /// Set where the runs are those of a history, in which a change of machine is an event and not a key.
    std::shared_ptr<const HistoryHints> history;
    /// The verdicts that fail a check, in place of those of the rules and the default ones.
    std::optional<VerdictSet> failOn;
    /// A check may pass though records were lost.
    bool allowProblems = false;
    Sampling sampling = Sampling::Fixed;

    /// Whether `ignoredKeys` or the rules name the key.
    bool ignores(Symbol key) const;
};

/// A time or a rate.
bool isSpeed(const Metric& metric);

/// Who set a row's threshold, before any `CompareOptions::threshold`.
enum class RuleSource : std::uint8_t { Default, Format, RulesFile };

/// One case and one metric on both sides.
struct Row {
    /// `baseline` and `candidate` are not numbers where a side has no value.
    /// There may be millions of rows, so the small fields that follow move into its padding.
    [[no_unique_address]] Estimate estimate;
    Verdict verdict = Verdict::Unjudged;
    Caveat caveat = Caveat::None;
    RuleSource ruleSource : 2 = RuleSource::Default;
    /// Each side has a run in which it passed with a usable value.
    bool paired : 1 = false;
    bool brokeLimit : 1 = false;
    /// Far more of the candidate's runs or records lack it than of the baseline's.
    bool oftenAbsent : 1 = false;
    /// It looks improved, but more of the case's requests failed.
    bool gainedByFailing : 1 = false;
    /// The last of `Rules::rules` that set anything for it, or the one whose limit it broke; -1 for none.
    std::int16_t rule = -1;
    std::uint16_t moreRuns = 0;
    Threshold threshold;
    /// Before any override.
    double relativeFromRules = 0;
    CaseIndex caseIndex{};
    /// A place in `Comparison::metrics`.
    std::uint32_t metric = 0;

    double change() const;
    /// The change, but infinite for a move from zero.
    double move() const;
    /// Slower past the threshold, with one run a side, but no further than the other cases scatter.
    bool isUnconfirmed() const {
        return verdict == Verdict::Inconclusive && caveat == Caveat::Unconfirmed && !gainedByFailing;
    }
};

struct ComparedCase {
    Symbol name;
    /// Empty for a case that only other candidates have, that lacks the chosen metrics, or that left a history long
    /// ago. No selection holds those.
    Range rows;
    /// That of its worst row.
    Verdict verdict = Verdict::Unjudged;
    CaseRole role = CaseRole::Benchmark;
    /// Over a side's runs; skipped also stands for absent.
    Outcome baselineOutcome = Outcome::Skipped;
    Outcome candidateOutcome = Outcome::Skipped;
    /// The machine was degraded on either side: see `Comparison::healthFlags`.
    bool wasDegraded = false;
};

/// An amount in the rules that could not be applied.
struct UnappliedRule {
    enum class Cause : std::uint8_t {
        /// The cases that a limit selects have no such metric.
        NoMetric,
        /// Its unit is not that of any metric that it matches.
        OtherUnit,
        /// It has no unit, and the files do not write the metric in its held one.
        BareAmount,
        /// Its `where` tests a metric, which only a filter on the results can.
        WhereTestsMetric
    };

    /// A place in `Rules::rules`.
    std::size_t rule = 0;
    Cause cause{};
    /// For a bare amount: the amount, and the metric that it met.
    std::string amount;
    Metric metric;
};

/// A case in one run.
struct RunCase {
    const Run* run = nullptr;
    CaseId id{};
    explicit operator bool() const { return run != nullptr; }
};

/// Which case is which across all runs. Shared by a comparison and its re-judged copies.
struct Matching {
    static constexpr CaseId absent{0xFFFFFFFF};
    /// Each case's keys, after aliases.
    KeyTable keys;
    /// For each variant, the place of its first run among `Comparison::allRuns`.
    std::vector<std::size_t> firstRuns;
    /// For each of those runs: its id for each case, or `absent`.
    std::vector<std::vector<CaseId>> members;
    /// For each run: the name here of each of its metrics, after aliases.
    std::vector<std::vector<Symbol>> metricNames;
    /// In order of first appearance.
    std::vector<Symbol> keyNames;
    /// Keys that played no part: those that only some variants have, and those that were ignored.
    std::vector<Symbol> unusedKeys;
    /// Those of them that were ignored because they have one value in each variant.
    std::vector<Symbol> keysTiedToVariant;
    std::size_t ignoredCases = 0;
};

/// Any number of variants, matched once, with each candidate judged against the baseline. A variant alone is its own
/// candidate, whose rows have no baseline. Immutable once built.
struct Comparison {
    std::vector<Variant> variants;
    CompareOptions options;

    std::shared_ptr<const Matching> matching;
    /// For each candidate in turn, all cases of `Matching::keys`.
    std::vector<ComparedCase> cases;
    std::vector<Row> rows;
    /// With the rules' directions applied. The main metric comes first.
    std::vector<Metric> metrics;
    /// What the runs' readers had to say. `problemsOf` in models/presentation adds the obstacles.
    struct {
        std::vector<Problem> problems;
        /// The problems through which results were lost.
        std::vector<Problem> losses;
        std::vector<Problem> notes;
    } reading;
    /// Such as an ambiguous match, or units that do not convert.
    std::vector<Obstacle> obstacles;
    /// For each variant, the cases that ran both in it and in the baseline.
    std::vector<std::size_t> casesInCommon;
    std::vector<UnappliedRule> unappliedRules;

    bool hasBaseline() const { return variants.size() > 1; }
    bool hasSeveralCandidates() const { return variants.size() > 2; }
    const Variant& operator[](VariantId id) const { return variants[indexOf(id)]; }
    std::vector<VariantId> candidates() const;
    /// In reading or in comparing.
    bool lostResults() const;
    /// The same for one candidate and the baseline.
    bool lostResults(VariantId candidate) const;
    /// The newest run whose fields were inferred or mapped; null if there is none.
    RunPtr inferredRun() const;
    /// Empty for a variant alone.
    const Runs& baselineRuns() const;
    /// Those of each variant in turn.
    Runs allRuns() const;
    /// The first candidate that shares no case with the baseline.
    std::optional<VariantId> unrelatedCandidate() const;

    const ComparedCase& operator[](CaseIndex index) const { return cases[indexOf(index)]; }
    /// The case's place in `Matching::keys`, which is the same for all candidates.
    std::uint32_t identityOf(CaseIndex index) const { return indexOf(index) % matching->keys.size(); }
    VariantId variantOf(CaseIndex index) const {
        return VariantId{indexOf(index) / matching->keys.size() + (hasBaseline() ? 1 : 0)};
    }
    /// The same case of another candidate.
    CaseIndex inCandidate(CaseIndex index, VariantId candidate) const;
    /// Also those without rows.
    std::vector<CaseIndex> casesOf(VariantId candidate) const;
    KeySpan keysOf(CaseIndex index) const { return matching->keys[identityOf(index)]; }
    /// The case's key of that name; else its variant's name, its attribute, or a key that matching ignored.
    Symbol valueFor(CaseIndex index, Symbol key) const;
    std::span<const Row> rowsOf(CaseIndex index) const { return (*this)[index].rows.in(rows); }
    const Metric& metricOf(const Row& row) const { return metrics[row.metric]; }

    std::string nameOf(CaseIndex index) const;
    /// Whether a run of the sides was not asked to measure the case, since it was decided by then.
    bool wasLeftOut(CaseIndex index, std::size_t run) const;
    /// Null if the case has no row of that metric.
    const Row* find(CaseIndex index, Symbol metric) const;
    /// The row that gives the case its verdict: of those, a whole before its parts, then the one that moved most.
    const Row& worstRow(CaseIndex index) const;
    /// The row that speaks for a case: that of `metric`, unless the case's verdict comes from another.
    const Row& representativeRow(CaseIndex index, Symbol metric) const;
    /// By their verdicts, then by how far their worst rows moved.
    bool didWorse(CaseIndex left, CaseIndex right) const;
    /// The case with these keys in the candidate of that name, else in the candidate that did worst in it.
    std::optional<CaseIndex> findCase(KeySpan keys, Symbol candidate = {}) const;
    /// The counterpart of another comparison's case.
    std::optional<CaseIndex> findCase(const Comparison& other, CaseIndex index) const;

    /// Those of the baseline, or of the case's candidate.
    const Runs& runs(CaseIndex index, Side side) const;
    /// The case in one of a side's runs; false if that run lacks it.
    RunCase inRun(CaseIndex index, Side side, std::size_t run) const;
    /// In the last run of the side that has it.
    RunCase inSide(CaseIndex index, Side side) const;
    /// In the candidate, else in the baseline.
    RunCase origin(CaseIndex index) const;
    KeySpan attributesOf(CaseIndex index) const;
    /// What was wrong with the machine while the case ran on that side.
    std::vector<Symbol> healthFlags(CaseIndex index, Side side) const;
    /// The row's measurement in one run; null if it has none there.
    const Measurement* measurementOf(const Row& row, Side side, std::size_t run) const;
    /// Its samples; empty if it has none.
    std::span<const double> samplesOf(const Row& row, Side side, std::size_t run) const;

    /// Distinct names, the main metric first and parts of other metrics last.
    std::vector<Symbol> metricNames() const;
    /// The format's main metric, else the first judged one.
    Symbol mainMetric() const;
};

using ComparisonPtr = std::shared_ptr<const Comparison>;

/// The first variant is the baseline. Throws `CannotCompare` where cases would collide once keys are ignored, a
/// variant's selection is empty, or a metric or key in the options does not exist; and `Cancelled`. Variants with no
/// case in common still compare: see `casesInCommon`.
ComparisonPtr compareVariants(std::vector<Variant> variants, CompareOptions options = {}, Progress* progress = nullptr);
ComparisonPtr compare(Runs baseline, Runs candidate, CompareOptions options = {}, Progress* progress = nullptr);
/// A variant for each value of a key or attribute, in natural order, with `reference` first. Throws `CannotCompare` if
/// there are fewer than two, or `reference` is not among them.
std::vector<Variant> variantsByKey(const Runs& runs, Symbol key, Symbol reference, const CompareOptions& options);
/// One variant alone, skipped and infrastructure cases included. Rows are unjudged or failed.
ComparisonPtr describe(Runs runs, CompareOptions options = {});
/// The same comparison under another `CompareOptions::threshold`; far cheaper than comparing again.
ComparisonPtr rejudge(const Comparison& comparison, std::optional<double> threshold);

} // namespace benchlens
