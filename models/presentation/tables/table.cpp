#include "models/presentation/tables/table.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"

#include <algorithm>
#include <cmath>

namespace benchlens {

Tone toneOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Failed:
    case Verdict::Regressed:
        return Tone::Bad;
    case Verdict::Inconclusive:
    case Verdict::Removed:
    case Verdict::StillFailing:
        return Tone::Warning;
    case Verdict::Fixed:
    case Verdict::Improved:
        return Tone::Good;
    case Verdict::Added:
        return Tone::Plain;
    case Verdict::Unchanged:
    case Verdict::Unjudged:
        break;
    }
    return Tone::Muted;
}

void Table::dropEmptyColumns() {
    for (std::size_t column = columns.size(); column-- > 0;) {
        if (std::any_of(rows.begin(), rows.end(), [&](const auto& row) { return !row[column].text.isEmpty(); }))
            continue;
        const auto offset = static_cast<std::ptrdiff_t>(column);
        columns.erase(columns.begin() + offset);
        for (std::vector<Cell>& row : rows)
            row.erase(row.begin() + offset);
    }
}

Table Table::splitAfter(std::size_t count) {
    Table rest{columns, {}, std::exchange(omitted, 0)};
    const auto kept = static_cast<std::ptrdiff_t>(std::min(count, rows.size()));
    rest.rows.assign(rows.begin() + kept, rows.end());
    rows.erase(rows.begin() + kept, rows.end());
    links.resize(std::min(links.size(), rows.size()));
    return rest;
}

int Table::columnOf(const QString& id) const {
    const auto found = std::ranges::find(columns, id, &Column::id);
    return found == columns.end() ? -1 : static_cast<int>(found - columns.begin());
}

Cell quietCell(QString text) {
    Cell cell(std::move(text));
    cell.quiet = true;
    return cell;
}

Cell valueCell(double value, Symbol unit, const QLocale& locale) {
    Cell cell(formatValue(value, unit, locale), value);
    cell.unit = unit;
    cell.quiet = std::isnan(value);
    return cell;
}

Cell countCell(std::size_t count, const QLocale& locale) {
    return {locale.toString(qulonglong{count}), static_cast<double>(count)};
}

Cell changeCell(double change, Verdict verdict, const QLocale& locale) {
    // One fixed scale, so that a bar means the same in every table.
    constexpr double fullBar = 0.5;
    Cell cell(formatChange(change, locale), change);
    cell.quiet = std::isnan(change) || verdict == Verdict::Unchanged;
    if (!cell.quiet && verdict != Verdict::Unjudged) {
        cell.verdict = verdict;
        cell.bar = std::min(1.0, std::abs(change) / fullBar);
    }
    return cell;
}

Cell verdictCell(Verdict verdict) {
    Cell cell(signedVerdict(verdict), static_cast<double>(verdict),
              isQuiet(verdict) ? std::nullopt : std::optional(verdict));
    cell.quiet = isQuiet(verdict);
    return cell;
}

bool sortsBefore(const Cell& left, const Cell& right, Qt::SortOrder direction) {
    if (std::isnan(left.number) != std::isnan(right.number))
        return std::isnan(right.number);
    if (left.unit != right.unit)
        return left.unit.view() < right.unit.view();
    const Cell& first = direction == Qt::AscendingOrder ? left : right;
    const Cell& second = direction == Qt::AscendingOrder ? right : left;
    return std::isnan(left.number) ? naturalLess(first.text.toStdString(), second.text.toStdString())
                                   : first.number < second.number;
}

QString omittedText(std::size_t rows) {
    return counted(rows, Tr::tr("%1 more row is left out."), Tr::tr("%1 more rows are left out."));
}

} // namespace benchlens
