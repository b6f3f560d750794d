#pragma once

#include "models/config/rules.h"

namespace benchlens {

/// Throws `Error` with the line and, for a mistyped setting, the nearest valid name.
Rules parseRules(const std::string& yaml, const QString& file);
Rules readRules(const QString& file);

/// Reads `explicitFile` if given, else the first benchlens.yaml upward from `candidatePath`, else upward from the
/// working folder. Empty rules if there is none.
Rules findRules(const QString& explicitFile, const QString& candidatePath);

std::string rulesText(const Rules& rules);
/// Atomic; throws `Error`. Sections that did not change keep their text, comments included.
void writeRules(const Rules& rules, const QString& file);

} // namespace benchlens
