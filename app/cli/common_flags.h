#pragma once

#include "app/cli/command.h"
#include "app/cli/output.h"
#include "models/analysis/comparison.h"
#include "models/formats/loader.h"

// The flags that several commands share: each declared, and read back.

namespace benchlens {

/// --metric, --filter, --threshold and --rules.
std::vector<Flag> selectionFlags();
Flag rulesFlag();
/// --by and --charts.
std::vector<Flag> reportFlags();

inline std::vector<Flag> operator+(std::vector<Flag> flags, const std::vector<Flag>& more) {
    flags.insert(flags.end(), more.begin(), more.end());
    return flags;
}

/// The rules of --rules, else those found from these paths. Throws `Error`.
Rules rulesOf(const Arguments& arguments, const QStringList& baseline, const QStringList& candidate = {});
/// Those rules, --threshold, --metric and, where the command has them, --baseline-where, --candidate-where and
/// --ignore-key. Throws `Error`.
CompareOptions compareOptionsOf(const Arguments& arguments, const QStringList& baseline,
                                const QStringList& candidate = {});
Filter filterOf(const Arguments& arguments, std::string_view flag = "--filter");
std::vector<Symbol> symbolsOf(const Arguments& arguments, std::string_view flag);

} // namespace benchlens
