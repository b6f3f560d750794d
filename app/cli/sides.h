#pragma once

#include "app/cli/common_flags.h"

// How compare and check find their two sides.

namespace benchlens {

inline constexpr std::array comparisonFormats{OutputFormat::Table, OutputFormat::Markdown, OutputFormat::Json,
                                              OutputFormat::Csv,   OutputFormat::Html,     OutputFormat::Junit};

QStringList comparisonForms();
/// All the flags that the two commands share.
std::vector<Flag> comparisonFlags();

/// Throws `UsageError` if `-` is among the paths twice.
void requireOneStandardInput(const QStringList& paths);
/// Reads the sides that the arguments name, and compares them. Throws `UsageError` or `Error`.
ComparisonPtr compareSides(const Arguments& arguments);

/// Says on standard error how the sides differ, and which flag would pair their cases.
void explainNothingInCommon(const ComparisonPtr& comparison, Console& console);

} // namespace benchlens
