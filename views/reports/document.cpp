#include "views/reports/document.h"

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

void Document::add(Block block) {
    if (isEmpty(block))
        return;
    const auto* table = std::get_if<Table>(&block);
    const QString note = table ? table->note : QString();
    blocks.push_back(std::move(block));
    if (!note.isEmpty())
        blocks.emplace_back(Paragraph{.text = note, .tone = Tone::Muted});
}

void Document::introduce(const QString& heading, const QString& summary) {
    if (!heading.trimmed().isEmpty())
        std::get<Heading>(blocks.front()).text = heading.trimmed();
    auto place = blocks.begin();
    for (const QString& line : summary.split(u'\n'))
        if (!line.trimmed().isEmpty())
            place = blocks.insert(place + 1, Paragraph{line.trimmed()});
}

} // namespace benchlens
