#pragma once

#include "models/config/rules.h"

namespace benchlens {

inline constexpr int rulesVersion = 1;
inline constexpr char rulesFileName[] = "benchlens.yaml";

/// Throws `Error` with the line and, for a mistyped setting, the nearest valid name.
Rules parseRules(const std::string& yaml, const QString& file);
Rules readRules(const QString& file);

/// Reads `explicitFile` if given, else the first benchlens.yaml upward from `candidatePath`, else upward from the
/// working folder. Empty rules if there is none.
Rules findRules(const QString& explicitFile, const QString& candidatePath);

std::string rulesText(const Rules& rules);
/// The same, but sections that say what they say in `oldText` keep their text from there, comments included.
/// Throws `Error` if `oldText` is not valid.
std::string rulesText(const Rules& rules, const std::string& oldText);
/// The file's text as UTF-8 with plain line ends; empty if there is no such file. Throws `Error`.
std::string readRulesText(const QString& file);
/// Atomic; throws `Error`, also if the file holds rules with a mistake, which would be lost. Sections that did not
/// change keep their text, comments included.
void writeRules(const Rules& rules, const QString& file);

} // namespace benchlens
