#pragma once

#include "models/analysis/selection.h"

namespace benchlens {

/// From best to worst.
enum class Answer : std::uint8_t { Passed, NoAnswer, Failed };

/// A reason for which a check cannot pass, though it found nothing that fails it.
struct Doubt {
    enum class Cause : std::uint8_t {
        /// No selected case is on both sides with a metric in common.
        NothingCompared,
        /// Some are, but no metric has a direction, or they all fail on both sides.
        NothingJudged,
        /// See `Comparison::lostResults`.
        ResultsLost,
        /// See `Comparison::unappliedRules`.
        RuleNotApplied,
        /// A number of unknown meaning moved past its threshold.
        UnknownMoved,
        /// In most cases, no time or rate could have shown a doubling.
        TooNoisy,
        /// Some cases look worse, by too much to pass, but the runs do not confirm it.
        Unconfirmed,
        /// The measuring was to go on until all cases are decided, and has not got there.
        Unfinished
    };

    Cause cause{};
    /// Those that have no direction, those that moved, or those that are quiet enough.
    std::vector<Symbol> metrics;
    /// The cases that it concerns, and how many it could have.
    std::size_t cases = 0;
    std::size_t outOf = 0;
    /// The row that moved most.
    const Row* example = nullptr;
    /// Absent where it concerns all candidates.
    std::optional<VariantId> candidate;
};

/// What `check` says. Reports and the window show it too, so that none is green where CI is red.
struct Gate {
    Answer answer = Answer::Passed;
    /// Listed also when the check failed.
    std::vector<Doubt> doubts;
    std::size_t cases = 0;
    std::size_t judgedCases = 0;
    /// Those whose worst row is slower, but unconfirmed.
    std::size_t unconfirmedCases = 0;
    std::vector<Symbol> judgedMetrics;
    /// Cases by the verdict for which they fail the check.
    VerdictCounts failing;
    /// Cases that would fail it by default, but not by the user's own list of verdicts.
    VerdictCounts letThrough;

    /// With several candidates, the gate of each. The answer is then the worst of theirs, and the counts are sums.
    std::vector<Gate> parts;
    /// Of a part.
    VariantId candidate{};

    /// Null if it has none of that cause.
    const Doubt* doubt(Doubt::Cause cause) const;
};

inline constexpr VerdictSet defaultFailOn{Verdict::Regressed, Verdict::Failed, Verdict::Removed};
/// The user's own list, from the options or else the rules; nothing for the default.
std::optional<VerdictSet> chosenFailOn(const CompareOptions& options);
/// The row for which the case fails the check; null if it does not.
const Row* failingRow(const Comparison& comparison, CaseIndex index, std::optional<VerdictSet> chosen);

/// Over the cases that pass the selection's filter, whatever their verdicts.
Gate gate(const Selection& selection);

} // namespace benchlens
