#include "models/formats/mapping/mappings.h"

#include "models/base/text.h"
#include "models/formats/folder_names.h"
#include <algorithm>

namespace benchlens {

bool appliesTo(const Mapping& mapping, std::string_view file) {
    if (contains(mapping.files, "/"))
        return globMatches("*/" + mapping.files, '/' + std::string(file));
    return globMatches(mapping.files, lastPartOf(file));
}

std::string comparableName(std::string_view name) {
    std::string plain = lowered(name);
    std::ranges::replace(plain, ' ', '_');
    return plain;
}

bool namesField(const FieldUse& mapped, std::string_view field) {
    return mapped.field.size() == field.size() && comparableName(mapped.field) == comparableName(field);
}

Mapping mappingFor(std::string_view file, std::span<const Mapping> mappings) {
    Mapping joined;
    for (const Mapping& mapping : mappings) {
        if (!appliesTo(mapping, file) || mapping.definesFormat())
            continue;
        joined.repeats &= mapping.repeats;
        joined.records = mapping.records.empty() ? joined.records : mapping.records;
        joined.fields.insert(joined.fields.end(), mapping.fields.begin(), mapping.fields.end());
    }
    return joined;
}

} // namespace benchlens
