#pragma once

#include "models/analysis/evidence/evidence.h"
#include "models/analysis/history_hints.h"
#include "models/base/progress.h"
#include "models/config/rules.h"
#include "models/run/run.h"

namespace benchlens {

/// A place in `Comparison::cases`.
enum class CaseIndex : std::uint32_t {};
enum class Side : std::uint8_t { Baseline, Candidate };

struct CompareOptions {
    Rules rules;
    /// Replaces the relative part of every threshold.
    std::optional<double> threshold;
    /// Keep only these metrics; all if empty.
    std::vector<Symbol> metrics;
    /// Select each side's cases. A key that both name is set aside if it is what tells the sides apart.
    Filter baselineWhere;
    Filter candidateWhere;
    std::vector<Symbol> ignoredKeys;
    /// Set where the runs are those of a history, in which a change of machine is an event and not a key.
    std::shared_ptr<const HistoryHints> history;
    /// The verdicts that fail a check, in place of those of the rules and the default ones.
    std::optional<VerdictSet> failOn;
    /// A check may pass though records were lost.
    bool allowProblems = false;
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
    /// Far more of the candidate's runs lack it than of the baseline's.
    bool oftenAbsent : 1 = false;
    /// It looks improved, but more of the case's requests failed.
    bool gainedByFailing : 1 = false;
    /// The last of `Rules::rules` that set anything for it, or the one whose limit it broke; -1 for none.
    std::int16_t rule = -1;
    std::uint16_t moreRuns = 0;
    Threshold threshold;
    /// Before any override.
    double ruledRelative = 0;
    CaseIndex caseIndex{};
    /// A place in `Comparison::metrics`.
    std::uint32_t metric = 0;

    double change() const;
    /// The change, but infinite for a move from zero.
    double move() const;
};

struct ComparedCase {
    Symbol name;
    /// Empty for a case that lacks the chosen metrics, or left a history long ago. No selection holds those.
    Range rows;
    /// That of its worst row.
    Verdict verdict = Verdict::Unjudged;
    CaseRole role = CaseRole::Benchmark;
    /// Over a side's runs; skipped also stands for absent.
    Outcome baselineOutcome = Outcome::Skipped;
    Outcome candidateOutcome = Outcome::Skipped;
    Degradation baselineDegradation;
    Degradation candidateDegradation;
};

/// An amount in the rules that could not be applied.
struct UnappliedRule {
    enum class Cause : std::uint8_t {
        /// The cases that a limit selects have no such metric.
        NoMetric,
        /// Its unit is not that of any metric that it matches.
        OtherUnit,
        /// It has no unit, and the files do not write the metric in its held one.
        BareAmount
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
    /// For each run, baseline runs first: its id for each case, or `absent`.
    std::vector<std::vector<CaseId>> members;
    /// For each run: the name here of each of its metrics, after aliases.
    std::vector<std::vector<Symbol>> metricNames;
    /// In order of first appearance.
    std::vector<Symbol> keyNames;
    /// Keys that only one side has, or that were set aside, and so played no part.
    std::vector<Symbol> keysLeftAside;
    std::size_t ignoredCases = 0;
};

/// Two sides, matched and judged; or one side alone, whose rows have no baseline. Immutable once built.
struct Comparison {
    Runs baseline;
    Runs candidate;
    CompareOptions options;
    /// The baseline is the one that the candidate's files carry.
    bool carriedBaseline = false;

    std::shared_ptr<const Matching> matching;
    /// The candidate's cases in its order, then those that only the baseline has.
    std::vector<ComparedCase> cases;
    std::vector<Row> rows;
    /// With the rules' directions applied. The main metric comes first.
    std::vector<Metric> metrics;
    /// Those of all runs, then those of matching, such as an ambiguous match or units that do not convert.
    std::vector<Problem> problems;
    std::vector<Problem> notes;
    /// Cases that ran on both sides.
    std::size_t casesInCommon = 0;
    /// The problems through which results were lost, or could not be compared.
    std::vector<Problem> losses;
    std::vector<UnappliedRule> unappliedRules;

    bool isSingle() const { return baseline.empty(); }
    const Runs& runs(Side side) const { return side == Side::Baseline ? baseline : candidate; }
    const ComparedCase& operator[](CaseIndex index) const { return cases[indexOf(index)]; }
    KeySpan keysOf(CaseIndex index) const { return matching->keys[indexOf(index)]; }
    std::span<const Row> rowsOf(CaseIndex index) const { return (*this)[index].rows.in(rows); }
    const Metric& metricOf(const Row& row) const { return metrics[row.metric]; }

    std::string nameOf(CaseIndex index) const;
    /// Null if the case has no row of that metric.
    const Row* find(CaseIndex index, Symbol metric) const;
    /// The row that gives the case its verdict: of those, a whole before its parts, then the first.
    const Row& worstRow(CaseIndex index) const;
    /// The row that speaks for a case: that of `metric`, unless the case's verdict comes from another.
    const Row& tellingRow(CaseIndex index, Symbol metric) const;
    /// The case with these keys, as when following a case into another comparison.
    std::optional<CaseIndex> findCase(KeySpan keys) const;

    /// The case in one of a side's runs; false if that run lacks it.
    RunCase inRun(CaseIndex index, Side side, std::size_t run) const;
    /// In the last run of the side that has it.
    RunCase inSide(CaseIndex index, Side side) const;
    /// In the candidate, else in the baseline.
    RunCase origin(CaseIndex index) const;
    KeySpan attributesOf(CaseIndex index) const;
    /// The row's samples in one run; empty if it has none there.
    std::span<const double> samplesOf(const Row& row, Side side, std::size_t run) const;

    /// Distinct names, the main metric first and parts of other metrics last.
    std::vector<Symbol> metricNames() const;
    /// The format's main metric, else the first judged one.
    Symbol mainMetric() const;
};

using ComparisonPtr = std::shared_ptr<const Comparison>;

/// Throws `Error` where cases would collide once keys are set aside, a side's selection is empty, or a metric or key
/// in the options does not exist; and `Cancelled`. Sides with no case in common still compare: see `casesInCommon`.
/// For two selections of one run, give the same runs twice.
ComparisonPtr compare(Runs baseline, Runs candidate, CompareOptions options = {}, Progress* progress = nullptr);
/// Against the baseline that the runs carry. Cases without one are unjudged.
ComparisonPtr compareWithCarried(Runs candidate, CompareOptions options = {});
/// One side alone, skipped and infrastructure cases included. Rows are unjudged or failed.
ComparisonPtr describe(Runs runs, CompareOptions options = {});
/// The same comparison under another `CompareOptions::threshold`; far cheaper than comparing again.
ComparisonPtr rejudge(const Comparison& comparison, std::optional<double> threshold);

} // namespace benchlens
