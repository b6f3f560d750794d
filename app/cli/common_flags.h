#pragma once

#include "app/cli/command.h"
#include "app/cli/output.h"
#include "models/formats/loader.h"
#include "models/session/request.h"

// The flags that several commands share: each declared, and read back.

namespace benchlens {

/// --metric, --filter, --threshold and --rules.
std::vector<Flag> selectionFlags();
Flag rulesFlag();
/// --by, --charts, --columns and --full.
std::vector<Flag> reportFlags();

inline std::vector<Flag> operator+(std::vector<Flag> flags, const std::vector<Flag>& more) {
    flags.insert(flags.end(), more.begin(), more.end());
    return flags;
}

/// The rules of --rules, else those found from these paths. Throws `Error`.
Rules rulesOf(const Arguments& arguments, const QStringList& baseline, const QStringList& candidate = {});
/// All that the flags say, but for the inputs. Throws `UsageError`.
Request requestOf(const Arguments& arguments);

Filter filterOf(const Arguments& arguments, std::string_view flag = "--filter");
std::vector<Symbol> symbolsOf(const Arguments& arguments, std::string_view flag);

} // namespace benchlens
