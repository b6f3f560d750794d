#include "views/reports/history_data.h"

#include "models/presentation/words/problem_text.h"
#include "models/run/units.h"
#include "views/reports/csv_writer.h"
#include "views/reports/json_parts.h"
#include "views/reports/json_writer.h"

#include <algorithm>

namespace benchlens {
namespace {

void writeSeries(JsonWriter& json, const History& history, SeriesIndex index) {
    const Series& series = history[index];
    json.beginObject();
    json.member("name", history.nameOf(index));
    json.member("keys", history.keysOf(index));
    writeMetricMembers(json, series.metric);
    json.list("values", history.valuesOf(index));
    json.list("steps", series.levels.steps, [&](const Step& step) {
        json.beginObject();
        json.member("index", step.index);
        json.member("change", step.change());
        json.member("verdict", verdictId(series.verdictOf(step)));
        json.member("before", step.before);
        json.member("after", step.after);
        json.member("confirmed", step.confirmed);
        json.endObject();
    });
    json.member("drift", series.levels.drift ? series.levels.drift->change() : noValue);
    json.member("noise", series.levels.noise);
    json.list("failed", series.failures);
    json.list("zeros", series.zeros);
    json.endObject();
}

void writeShift(JsonWriter& json, const HistorySelection& selection, const Shift& shift) {
    json.beginObject();
    json.member("metric", shift.metric);
    json.member("unit", shift.unit);
    json.member("verdict", verdictId(shift.verdict));
    json.member("change", shift.change);
    json.list("series", shift.steps, [&](StepRef ref) {
        json.value(std::lower_bound(selection.series.begin(), selection.series.end(), ref.series) -
                   selection.series.begin());
    });
    json.endObject();
}

void writeEvent(JsonWriter& json, const HistorySelection& selection, const Event& event) {
    const Runs& runs = selection.history->runs;
    json.beginObject();
    json.member("index", event.run);
    json.member("previous", event.previous);
    json.member("cases", event.cases);
    json.member("confirmed", event.confirmed);
    json.memberOrNull("from_commit", valueOf(runs[event.previous]->context, names::commit).text());
    json.memberOrNull("to_commit", valueOf(runs[event.run]->context, names::commit).text());
    json.list("context_changes", event.contextChanges, [&](const ContextChange& change) {
        json.beginObject();
        json.member("name", change.name);
        json.member("from", change.from);
        json.member("to", change.to);
        json.endObject();
    });
    json.list("changes", event.shifts, [&](const Shift& shift) { writeShift(json, selection, shift); });
    json.endObject();
}

} // namespace

std::string historyJson(const HistorySelection& selection) {
    const History& history = *selection.history;
    std::string text;
    JsonWriter json([&](std::string_view piece) { text += piece; });
    beginJsonReport(json);
    writeRuns(json, "runs", history.runs);
    json.memberOrNull("rules_file", history.cases->options.rules.file);
    json.list("series", selection.series, [&](SeriesIndex index) { writeSeries(json, history, index); });
    json.list("events", std::vector(selection.events.rbegin(), selection.events.rend()),
              [&](const Event& event) { writeEvent(json, selection, event); });
    writeProblems(json, problemsOf(*history.cases));
    writeNotes(json, notesOf(*history.cases));
    json.endObject();
    return text;
}

std::string historyCsv(const HistorySelection& selection) {
    const History& history = *selection.history;
    std::string text;
    CsvWriter csv([&](std::string_view piece) { text += piece; });
    csv.texts(
        {"name", "metric", "unit", "better", "run", "commit", "date", "index", "value", "level", "change", "verdict"});
    csv.endRow();
    for (const SeriesIndex index : selection.series) {
        const Series& series = history[index];
        const std::string name = history.nameOf(index);
        for (std::uint32_t run = 0; run < history.runs.size(); ++run) {
            const KeySpan context = history.runs[run]->context;
            const Step* step = series.stepAt(run);
            csv.texts({name, series.metric.name.view(), series.metric.unit.view(), directionId(series.metric.better),
                       history.labels[run].toStdString(), valueOf(context, names::commit).view(),
                       valueOf(context, names::date).view()});
            csv.numbers({static_cast<double>(run), history.valuesOf(index)[run], series.levelAt(run),
                         step ? step->change() : noValue});
            csv.text(step                   ? verdictId(series.verdictOf(*step))
                     : series.failedAt(run) ? verdictId(Verdict::Failed)
                                            : "");
            csv.endRow();
        }
    }
    csv.finish();
    return text;
}

} // namespace benchlens
