#pragma once

#include "models/config/rules.h"
#include "models/run/run.h"

// Turns what was inferred from files in no standard format into mappings.

namespace benchlens {

/// Reads each path as one side. Throws `Error`.
Runs loadEach(const QStringList& paths, const std::vector<Mapping>& mappings);
/// The file by whose name mappings apply to the run.
const std::string& fileOf(const Run& run);
/// Whether a rule sets `better` for this metric in all cases.
bool givesDirection(const Rules& rules, std::string_view metric);

/// Adds the keys, metrics and outcomes that the rules do not yet name. `runs` were read from `paths` under `rules`, and
/// are read in the same way under the result: a field stays inferred if listing it would change that.
Rules withInferredMappings(Rules rules, const QStringList& paths, const Runs& runs);

} // namespace benchlens
