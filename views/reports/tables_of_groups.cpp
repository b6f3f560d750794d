#include "models/base/tr.h"
#include "views/reports/tables.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

/// What the group's own verdict could hide: "2 regressed, 1 failed".
QString notableMembers(const Group& group) {
    QStringList parts;
    for (const Verdict verdict : allVerdicts)
        if (group.counts[verdict] > 0 && verdict != Verdict::Unchanged && verdict != Verdict::Unjudged)
            parts += QString::number(group.counts[verdict]) + u' ' + verdictLabel(verdict);
    return parts.join(", ");
}

std::vector<Column> columnsFor(const Group& first, bool single, bool spread) {
    std::vector<Column> columns;
    for (const Key& key : first.keys)
        columns.push_back({key.name.text()});
    columns.insert(columns.end(), {{Tr::tr("Size"), true}, {Tr::tr("Cases"), true}});
    if (single)
        columns.push_back({aggregateTitle(first.metric), true});
    else
        columns.insert(columns.end(), {{Tr::tr("Matched"), true},
                                       {Tr::tr("Baseline"), true},
                                       {Tr::tr("Candidate"), true},
                                       {Tr::tr("Change"), true},
                                       {Tr::tr("Verdict")}});
    if (spread)
        columns.insert(columns.end(), {{Tr::tr("Lowest"), true}, {Tr::tr("Median"), true}, {Tr::tr("Highest"), true}});
    columns.push_back({Tr::tr("Among its cases")});
    return columns;
}

std::vector<Cell> cellsFor(const Group& group, bool single, bool spread) {
    const Symbol unit = group.metric.unit;
    std::vector<Cell> cells;
    for (const Key& key : group.keys)
        cells.emplace_back(key.value.empty() ? Tr::tr("(none)") : key.value.text());
    // Only a model has one size; other groups may have one by chance.
    const bool sized = std::isfinite(group.sizeGb) && !valueOf(group.keys, names::model).empty();
    cells.push_back(sized ? Cell(Tr::tr("%1 GB").arg(group.sizeGb, 0, 'f', 1), group.sizeGb) : Cell());
    cells.push_back(countCell(group.cases.size()));
    if (single)
        cells.push_back(valueCell(group.candidate, unit));
    else
        cells.insert(cells.end(),
                     {countCell(group.matched), valueCell(group.baseline, unit), valueCell(group.candidate, unit),
                      changeCell(group.change, toneOf(group.verdict)), verdictCell(group.verdict)});
    if (spread)
        cells.insert(cells.end(),
                     {valueCell(group.lowest, unit), valueCell(group.median, unit), valueCell(group.highest, unit)});
    cells.emplace_back(notableMembers(group));
    return cells;
}

} // namespace

QString aggregateTitle(const Metric& metric) {
    return metric.addsUp ? Tr::tr("Total") : Tr::tr("Geometric mean");
}

Table groupsTable(const ReportSubject& subject, std::vector<Group> groups, std::size_t most, bool spread) {
    if (groups.empty())
        return {};
    const bool single = subject.comparison.isSingle();
    sortWorstFirst(groups);
    const std::size_t shown = std::min(most, groups.size());
    Table table{.columns = columnsFor(groups.front(), single, spread), .omitted = groups.size() - shown};
    for (const Group& group : std::span(groups).first(shown))
        table.rows.push_back(cellsFor(group, single, spread));
    table.dropEmptyColumns();
    return table;
}

} // namespace benchlens
