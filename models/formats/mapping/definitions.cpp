#include "models/formats/mapping/definitions.h"

#include "models/config/rules_file.h"
#include "models/formats/mapping/mappings.h"
#include "models/formats/mapping/records_path.h"
#include "models/formats/syntax/line_patterns.h"

#include <QDir>

#include <algorithm>

namespace benchlens {
namespace {

bool has(Source& source, const std::string& path) {
    return source.anySample([&](Value record) { return hasPath(record, path); });
}

} // namespace

Definition::Definition(Mapping written)
    : mapping(std::move(written)),
      patterns(mapping.lines.empty() ? nullptr : std::make_shared<const LinePatterns>(mapping)) {}

std::span<const Definition> builtInDefinitions() {
    static const std::vector<Definition> definitions = [] {
        std::vector<Definition> read;
        for (const QFileInfo& file : QDir(":/formats").entryInfoList(QDir::Files, QDir::Name))
            for (Mapping& mapping : readRules(file.filePath()).mappings)
                read.emplace_back(std::move(mapping));
        return read;
    }();
    return definitions;
}

const Definition* findDefinition(std::span<const Definition> definitions, Source& source) {
    for (const Definition& definition : definitions) {
        const Mapping& mapping = definition.mapping;
        if (!definition.patterns && appliesTo(mapping, source.name()) &&
            std::ranges::all_of(mapping.has, [&](const std::string& path) { return has(source, path); }))
            return &definition;
    }
    std::optional<QString> head;
    for (const Definition& definition : definitions) {
        if (!definition.patterns || !appliesTo(definition.mapping, source.name()))
            continue;
        if (!head)
            head = LinePatterns::plainText(source.head());
        if (definition.patterns->startsRecordIn(*head))
            return &definition;
    }
    return nullptr;
}

bool describes(const Mapping& corrections, Source& source) {
    const bool hasRecords = corrections.records.size() > 1;
    const auto found =
        std::ranges::count_if(corrections.fields, [&](const FieldUse& use) { return has(source, "**." + use.field); });
    if (hasRecords && !has(source, corrections.records))
        return false;
    return corrections.fields.empty() ? hasRecords : found * 2 > std::ssize(corrections.fields);
}

} // namespace benchlens
