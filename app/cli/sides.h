#pragma once

#include "app/cli/common_flags.h"
#include "models/session/result.h"

// How compare and check find their variants.

namespace benchlens {

inline constexpr std::array comparisonFormats{OutputFormat::Table, OutputFormat::Markdown, OutputFormat::Json,
                                              OutputFormat::Csv,   OutputFormat::Html,     OutputFormat::Junit};

QStringList comparisonForms();
Flag ignoreKeyFlag();
/// All the flags that the two commands share.
std::vector<Flag> comparisonFlags();

/// Reads the variants that the arguments name, and compares them. Throws `UsageError` or `Error`.
Result compareVariantsOf(const Arguments& arguments);

/// Says on standard error how the sides differ, and which flag would pair their cases.
void explainNothingInCommon(const ComparisonPtr& comparison, Console& console);

} // namespace benchlens
