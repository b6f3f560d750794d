#include "models/formats/mapping/mappings.h"

#include "models/base/text.h"
#include "models/formats/folder_names.h"

namespace benchlens {

bool appliesTo(const Mapping& mapping, std::string_view file) {
    if (contains(mapping.files, "/"))
        return globMatches("*/" + mapping.files, '/' + std::string(file));
    return globMatches(mapping.files, lastPartOf(file));
}

bool namesField(const FieldUse& mapped, std::string_view field) {
    return mapped.field.size() == field.size() && lowered(mapped.field) == lowered(field);
}

Mapping mappingFor(std::string_view file, std::span<const Mapping> mappings) {
    Mapping joined;
    for (const Mapping& mapping : mappings) {
        if (!appliesTo(mapping, file))
            continue;
        joined.records = mapping.records.empty() ? joined.records : mapping.records;
        joined.fields.insert(joined.fields.end(), mapping.fields.begin(), mapping.fields.end());
    }
    return joined;
}

} // namespace benchlens
