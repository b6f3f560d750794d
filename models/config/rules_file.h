#pragma once

#include "models/config/rules.h"

namespace benchlens {

inline constexpr int rulesVersion = 1;
inline constexpr char rulesFileName[] = "benchlens.yaml";
/// What `fail_on` may list: the ids of the verdicts.
inline const std::vector<std::string> failOnChoices{"failed", "regressed", "inconclusive", "removed", "still_failing",
                                                    "fixed",  "improved",  "unchanged",    "added",   "unjudged"};

/// Throws `Error` with the line and, for a mistyped setting, the nearest valid name.
Rules parseRules(const std::string& yaml, const QString& file);
Rules readRules(const QString& file);

/// Whether the path's name is benchlens.yaml or benchlens.yml.
bool hasRulesFileName(const QString& path);

/// Where to look for rules.
struct RulesSearch {
    /// If given, no other file is looked for.
    QString explicitFile;
    /// The paths of the baseline, of a history, or of a run that is compared with nothing.
    QStringList baseline;
    QStringList candidate;
};
/// The nearest rules files upward from the baseline, from the working folder, and from the candidate, in that order.
/// The candidate comes last so that it cannot loosen the rules that it is judged by.
QStringList findRulesFiles(const RulesSearch& search);
/// Reads the first of those, and lists in `unusedFiles` the others that say something else. Empty rules if there is
/// none. Throws `Error`, also if the first shares its folder with one of those others.
Rules findRules(const RulesSearch& search);

std::string rulesText(const Rules& rules);
/// The same as changes to `oldText`, whose comments and layout stay. Throws `Error` if `oldText` is not valid, or if a
/// comment would be lost.
std::string rulesText(const Rules& rules, const std::string& oldText);
/// The file's text as UTF-8 with plain line ends; empty if there is no such file. Throws `Error`.
std::string readRulesText(const QString& file);
/// Changes the file in that way, atomically. Throws `Error`.
void writeRules(const Rules& rules, const QString& file);

} // namespace benchlens
