#include "views/reports/json_parts.h"

#include "models/run/units.h"

#include <cmath>

namespace benchlens {
namespace {

constexpr int schemaVersion = 1;

void writeInferred(JsonWriter& json, const Run& run) {
    json.key("inferred").beginObject();
    json.member("records", run.recordsPath);
    json.list("fields", run.fieldUses, [&](const FieldUse& use) {
        json.beginObject();
        json.member("field", use.field);
        json.member("role", fieldRoleId(use.role));
        if (use.role == FieldRole::Metric) {
            json.member("unit", use.unit);
            json.member("better", directionId(use.better));
        }
        json.endObject();
    });
    json.endObject();
}

void writePlaceMembers(JsonWriter& json, const Problem& problem) {
    json.member("file", problem.file);
    json.member("line", problem.line);
    json.member("message", problem.message);
}

} // namespace

void beginJsonReport(JsonWriter& json) {
    json.beginObject();
    json.member("schema", schemaVersion);
}

void writeRun(JsonWriter& json, const Run& run) {
    json.beginObject();
    json.member("format", run.format);
    json.member("source", run.source);
    json.member("context", KeySpan(run.context));
    if (std::isfinite(run.timestamp))
        json.member("timestamp", run.timestamp);
    if (!run.conditions.empty())
        json.list("conditions", run.conditions);
    if (!run.fieldUses.empty())
        writeInferred(json, run);
    json.endObject();
}

void writeRuns(JsonWriter& json, std::string_view name, const Runs& runs) {
    json.list(name, runs, [&](const RunPtr& run) { writeRun(json, *run); });
}

void writeProblems(JsonWriter& json, std::span<const Problem> problems) {
    json.list("problems", problems, [&](const Problem& problem) {
        json.beginObject();
        writePlaceMembers(json, problem);
        json.member("records_lost", problem.impact == Impact::RecordsLost);
        json.endObject();
    });
}

void writeNotes(JsonWriter& json, std::span<const Problem> notes) {
    json.list("notes", notes, [&](const Problem& note) {
        json.beginObject();
        writePlaceMembers(json, note);
        json.endObject();
    });
}

void writeMetricMembers(JsonWriter& json, const Metric& metric) {
    json.member("metric", metric.name);
    json.member("unit", metric.unit);
    json.member("better", directionId(metric.better));
}

} // namespace benchlens
