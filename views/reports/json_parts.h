#pragma once

#include "models/run/run.h"
#include "views/reports/json_writer.h"

// What the JSON of every command has in common.

namespace benchlens {

/// Opens the top object, and writes its "schema".
void beginJsonReport(JsonWriter& json);
/// An object with the run's format, source and context.
void writeRun(JsonWriter& json, const Run& run);
/// A member that lists such objects.
void writeRuns(JsonWriter& json, std::string_view name, const Runs& runs);
/// The member "problems".
void writeProblems(JsonWriter& json, std::span<const Problem> problems);
/// The member "notes": what was skipped on purpose.
void writeNotes(JsonWriter& json, std::span<const Problem> notes);
/// The members "metric", "unit" and "better".
void writeMetricMembers(JsonWriter& json, const Metric& metric);

} // namespace benchlens
