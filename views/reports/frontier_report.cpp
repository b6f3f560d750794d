#include "views/reports/frontier_report.h"

#include "models/base/tr.h"
#include "models/presentation/words/problem_text.h"
#include "models/presentation/words/sweep_text.h"
#include "views/reports/csv_writer.h"
#include "views/reports/json_parts.h"

#include <algorithm>
#include <unordered_set>

namespace benchlens {
namespace {

constexpr std::size_t mostListedPoints = 200;
constexpr std::size_t mostAnswers = 50;

struct Listed {
    const Point* point = nullptr;
    const SweepPanel* panel = nullptr;
    /// It is the answer for its colour and variant.
    bool isBest = false;
};

/// Those on a front first; then by panel, and by x.
std::vector<Listed> listedPoints(const Sweep& sweep, const Limits& limits) {
    std::vector<Listed> listed;
    for (const SweepPanel& panel : sweep.panels) {
        std::unordered_set<const Point*> best;
        for (const BestPoint& answer : limits.any() ? bestWithin(sweep, panel, limits) : std::vector<BestPoint>())
            best.insert(answer.point);
        for (const Point& point : panel.points.in(sweep.points))
            listed.push_back({&point, &panel, best.contains(&point)});
    }
    std::ranges::stable_sort(
        listed, {}, [](const Listed& one) { return std::tuple(!one.point->onFront, one.panel, one.point->x); });
    return listed;
}

std::string nameOf(const Sweep& sweep, const Point& point) {
    return sweep.spansFiles ? labelOf(sweep.keysOf(point)) : sweep.comparison->nameOf(point.row->caseIndex);
}

Table pointsTable(const Sweep& sweep, const Limits& limits) {
    Table table{{{Tr::tr("Group")},
                 {Tr::tr("Case")},
                 {Tr::tr("Variant")},
                 {sweep.x.name.text(), true},
                 {sweep.y.name.text(), true},
                 {Tr::tr("Remark")}}};
    const std::vector<Listed> listed = listedPoints(sweep, limits);
    table.omitted = listed.size() - std::min(listed.size(), mostListedPoints);
    for (const Listed& one : std::span(listed).first(listed.size() - table.omitted)) {
        const Point& point = *one.point;
        QStringList remarks;
        for (const auto& [applies, remark] : {std::pair(point.onFront, Tr::tr("Pareto front")),
                                              {one.isBest, Tr::tr("best within the limit")},
                                              {!limits.admit(sweep, point), Tr::tr("beyond the limit")},
                                              {point.isSuspect, Tr::tr("lost requests, or took no time")}})
            if (applies)
                remarks << remark;
        table.rows.push_back({panelName(sweep, *one.panel), pointName(sweep, point),
                              sweep.variants.size() > 1 ? (*sweep.comparison)[point.variant].name.text() : QString(),
                              valueCell(point.x, sweep.x.unit), valueCell(point.y, sweep.y.unit),
                              remarks.join(Tr::tr("; "))});
    }
    table.dropEmptyColumns();
    return table;
}

void writeAxis(JsonWriter& json, std::string_view name, const Metric& metric, double limit) {
    json.key(name).beginObject();
    writeMetricMembers(json, metric);
    json.member("limit", limit);
    json.endObject();
}

std::string_view truthOf(bool truth) {
    return truth ? "true" : "false";
}

} // namespace

Document frontierDocument(const Sweep& sweep, const Limits& limits) {
    Document document{.title = sweepTitle(sweep)};
    document.add(Heading{1, document.title});
    document.add(List{sweepAnswers(sweep, limits, mostAnswers, QLocale::c())});
    document.add(pointsTable(sweep, limits));
    QStringList remarks = sweepRemarks(sweep);
    if (const QString& file = sweep.comparison->options.rules.file; !file.isEmpty())
        remarks << Tr::tr("Rules from %1.").arg(file);
    document.add(Paragraph{.text = remarks.join(u' '), .tone = Tone::Muted});
    return document;
}

std::string frontierJson(const Sweep& sweep, const Limits& limits) {
    const Comparison& comparison = *sweep.comparison;
    std::string text;
    JsonWriter json([&](std::string_view piece) { text += piece; });
    beginJsonReport(json);
    writeAxis(json, "x_axis", sweep.x, limits.x);
    writeAxis(json, "y_axis", sweep.y, limits.y);
    json.list("answers", sweepAnswers(sweep, limits, mostAnswers, QLocale::c()));
    json.list("remarks", sweepRemarks(sweep));
    json.list("by", sweep.panelKeys);
    json.list("joined_on", sweep.joinedOn);
    json.list("rows", listedPoints(sweep, limits), [&](const Listed& one) {
        const Point& point = *one.point;
        json.beginObject();
        json.member("name", nameOf(sweep, point));
        json.member("keys", sweep.keysOf(point));
        json.member("variant", comparison[point.variant].name);
        json.member("x", point.x);
        json.member("y", point.y);
        json.member("frontier", point.onFront);
        json.member("within_limits", limits.admit(sweep, point));
        json.member("best", one.isBest);
        json.member("suspect", point.isSuspect);
        json.endObject();
    });
    json.memberOrNull("rules_file", comparison.options.rules.file);
    writeProblems(json, problemsOf(comparison));
    writeNotes(json, notesOf(comparison));
    json.endObject();
    return text;
}

std::string frontierCsv(const Sweep& sweep, const Limits& limits) {
    std::string text;
    CsvWriter csv([&](std::string_view piece) { text += piece; });
    csv.texts({"name", "variant", "x", "y", "frontier", "within_limits", "best", "suspect"});
    csv.endRow();
    for (const Listed& one : listedPoints(sweep, limits)) {
        const Point& point = *one.point;
        csv.texts({nameOf(sweep, point), (*sweep.comparison)[point.variant].name.view()});
        csv.numbers({point.x, point.y});
        csv.texts({truthOf(point.onFront), truthOf(limits.admit(sweep, point)), truthOf(one.isBest),
                   truthOf(point.isSuspect)});
        csv.endRow();
    }
    csv.finish();
    return text;
}

} // namespace benchlens
