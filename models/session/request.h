#pragma once

// A session turns a request into a result. The window and the command line each fill in a `Request` and call `answer`
// (result.h), which reads the inputs, arranges their runs into variants or a history, compares them and selects the
// cases. A workspace is a request with the window's own choices, which can be saved.

#include "models/analysis/comparison.h"

#include <QStringList>

namespace benchlens {

/// Where runs come from: files and folders, or pasted text.
struct Input {
    /// Absolute.
    QStringList paths;
    QString text;
    /// In the place of `text`, for piped input that is not text, such as an archive.
    QByteArray bytes;

    /// Throws `Error` if nothing was piped.
    static Input piped(const QByteArray& bytes);
    /// Of pasted or piped input.
    QByteArray content() const { return bytes.isEmpty() ? text.toUtf8() : bytes; }
    bool empty() const { return paths.isEmpty() && text.isEmpty() && bytes.isEmpty(); }
    /// "main.json", "main.json and 2 more", "Pasted text".
    QString label() const;
    bool operator==(const Input&) const = default;
};

/// What the files of a collection are to each other.
enum class Arrangement : std::uint8_t { Automatic, History, Alternatives, Parts, Repeats };
enum class HistoryOrder : std::uint8_t { Time, Name, Given };

/// Variants that are told apart, or a collection of runs that are not. A collection and a candidate together are a
/// history and a new run to judge against it.
struct Inputs {
    Input baseline;
    std::vector<Input> candidates;

    /// One run, a pair, or a history: which, is known only once it is read.
    Input collection;
    Arrangement arrangement = Arrangement::Automatic;
    HistoryOrder order = HistoryOrder::Time;
    /// Names of the collection's runs: the two sides, where the user chose them, and a history's order.
    QStringList baselineRuns;
    QStringList candidateRuns;
    QStringList runOrder;
    QStringList runsLeftOut;
    /// Globs for more runs to leave out. Each must match one.
    QStringList leaveOut;

    /// Those that are not empty.
    std::vector<Input> all() const;
    std::vector<Input*> editable();
    bool empty() const { return all().empty(); }
    /// "main.json → pr.json"
    QString label() const;
    bool operator==(const Inputs&) const = default;
};

/// All that decides the answer.
struct Request {
    enum class Goal : std::uint8_t {
        Compare,
        /// The runs alone, though they may carry a baseline.
        Describe,
        /// A history, without comparing any two of its runs.
        Follow
    };

    Inputs inputs;
    Goal goal = Goal::Compare;
    /// The baseline and the first candidate may be the other way round.
    bool chooseSides = false;
    /// Each joins the input that was measured nearest to it in time.
    QStringList monitors;

    /// Empty to look for a benchlens.yaml.
    QString rulesFile;
    /// Rules that are in no file: they take the place of `rulesFile`'s.
    std::shared_ptr<const Rules> ownRules;
    /// The renames that the user paired. They apply on top of the rules, which may change beneath them.
    std::vector<Aliases::ValueAlias> addedAliases;
    /// On top of the rules' own.
    NameChoices nameChoices;
    /// Keys that count, though the rules ignore them.
    std::vector<Symbol> keptKeys;
    /// See `CompareOptions`.
    std::optional<double> threshold;
    std::vector<Symbol> metrics;
    std::vector<Symbol> ignoredKeys;
    std::optional<VerdictSet> failOn;
    bool allowProblems = false;

    /// Select each side's cases.
    Filter baselineWhere;
    Filter candidateWhere;
    /// They select within the candidate, though there is a baseline.
    bool selectsWithinCandidate = false;
    /// The key whose values are the variants, and the baseline's value, or its name among alternatives.
    Symbol variantKey;
    Symbol reference;
    /// The user's names for variants, by those that they would have.
    Keys variantNames;

    Filter filter;
    VerdictSet verdicts;

    /// Whether the variants are selections of the same runs.
    bool comparesByKey() const { return !variantKey.empty() || (!baselineWhere.empty() && !candidateWhere.empty()); }
    /// Undoes a comparison by key, and takes back the keys that were ignored.
    void pairByAllKeys();
};

} // namespace benchlens
