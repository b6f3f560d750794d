#include "views/reports/document.h"

#include "models/analysis/plots/case_text.h"
#include "models/base/tr.h"
#include "models/run/units.h"

#include <algorithm>

namespace benchlens {

bool isEmpty(const Block& block) {
    if (const auto* paragraph = std::get_if<Paragraph>(&block))
        return paragraph->text.isEmpty();
    if (const auto* list = std::get_if<List>(&block))
        return list->items.isEmpty();
    if (const auto* table = std::get_if<Table>(&block))
        return table->rows.empty() || table->columns.empty();
    if (const auto* chart = std::get_if<Chart>(&block))
        return chart->svg.empty();
    return false;
}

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

Cell valueCell(double value, Symbol unit) {
    Cell cell(formatValue(value, unit), value);
    cell.unit = unit;
    return cell;
}

Cell changeCell(double change, Tone tone) {
    return {formatChange(change), change, tone};
}

Cell countCell(std::size_t count) {
    return {QString::number(count), static_cast<double>(count)};
}

Cell verdictCell(Verdict verdict) {
    return {signedVerdict(verdict), static_cast<double>(verdict), toneOf(verdict)};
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

void Document::add(Block block) {
    if (!isEmpty(block))
        blocks.push_back(std::move(block));
}

QString omittedText(std::size_t rows) {
    return counted(rows, Tr::tr("%1 more row is left out."), Tr::tr("%1 more rows are left out."));
}

} // namespace benchlens
