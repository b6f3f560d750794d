#pragma once

#include "models/analysis/verdict.h"
#include "models/config/rules.h"
#include "models/items/case_tree_model.h"
#include "models/items/view.h"
#include "views/reports/report.h"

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

/// Either sides that are told apart, or a collection of runs that are not.
struct Inputs {
    Input baseline;
    /// The first is the one that the pages show in full.
    std::vector<Input> candidates;

    /// One run, a pair, or a history: which, is known only once it is read.
    Input collection;
    /// Names of the collection's runs: the two sides, where the user chose them, and a history's order.
    QStringList baselineRuns;
    QStringList candidateRuns;
    QStringList runOrder;
    QStringList runsLeftOut;

    /// Those that are not empty.
    std::vector<Input> all() const;
    std::vector<Input*> editable();
    bool empty() const { return all().empty(); }
    /// "main.json → pr.json"
    QString label() const;
    bool operator==(const Inputs&) const = default;
};

/// How a tree is laid out.
struct TreeLayout {
    /// Absent for the keys that suit the data.
    std::optional<std::vector<Symbol>> levels;
    SortOrder order;
    bool operator==(const TreeLayout&) const = default;
};

/// All that the user has opened and chosen: what a workspace file holds.
struct Workspace {
    Inputs inputs;

    /// Empty to look for a benchlens.yaml upward from the candidate.
    QString rulesFile;
    /// Rules that are in no file: they take the place of `rulesFile`'s.
    std::shared_ptr<const Rules> ownRules;
    /// The renames that the user paired. They apply on top of the rules, which may change beneath them.
    std::vector<Aliases::ValueAlias> addedAliases;
    std::optional<double> threshold;
    Filter baselineWhere;
    Filter candidateWhere;
    std::vector<Symbol> ignoredKeys;

    View view = View::Overview;
    /// Empty for the main one.
    Symbol metric;
    Filter filter;
    VerdictSet verdicts;
    TreeLayout models;
    TreeLayout tests;
    std::vector<RowNote> notes;

    bool comparesByKey() const { return !baselineWhere.empty() || !candidateWhere.empty(); }
    /// Undoes a comparison by key, and takes back the keys that were set aside.
    void pairByAllKeys();
    QString noteOn(KeySpan keys) const;
    /// An empty text removes the note.
    void setNote(KeySpan keys, const QString& text);
};

/// The paths that lead nowhere.
QStringList missingPaths(const Inputs& inputs);
/// Puts `chosen` in the place of `missing`: or, if that has the missing name, the folder around it or the file within.
/// Other missing paths are looked for after the same move.
void relocate(Inputs& inputs, const QString& missing, const QString& chosen);

} // namespace benchlens
