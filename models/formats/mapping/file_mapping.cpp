#include "models/formats/mapping/file_mapping.h"

#include "models/base/text.h"
#include "models/formats/mapping/mappings.h"
#include <utility>

namespace benchlens {
namespace {

/// The last entry with the field's very name, else the longest glob that matches it. Null if there is none.
const FieldUse* entryFor(const FileMapping& mapping, const std::string& field) {
    const std::string name = comparableName(field);
    const FieldUse* named = nullptr;
    const FieldUse* matching = nullptr;
    for (const FieldUse& use : mapping.written.fields) {
        if (use.field == field || (namesField(use, field) && !mapping.recordFields.contains(use.field)))
            named = &use;
        else if (contains(use.field, "*") && (!matching || use.field.size() >= matching->field.size()) &&
                 globMatches(comparableName(use.field), name))
            matching = &use;
    }
    return named ? named : matching;
}

/// `as`, with its star replaced by the shortest text that the entry's first star can stand for.
std::string shownName(const FieldUse& entry, std::string_view field) {
    std::string name = entry.as;
    const std::size_t place = name.find('*');
    const std::size_t star = entry.field.find('*');
    if (place == std::string::npos || star == std::string::npos)
        return name;
    const std::string after = comparableName(entry.field.substr(star + 1));
    const std::string_view rest = field.substr(std::min(star, field.size()));
    std::size_t length = 0;
    while (length < rest.size() && !globMatches(after, comparableName(rest.substr(length))))
        ++length;
    name.replace(place, 1, trimmed(rest.substr(0, length)));
    return name;
}

void describeMetric(Field& field, const FieldUse& entry) {
    field.hasMappedUnit = field.use.unit.empty() && !entry.unit.empty();
    field.use.unit = entry.unit.empty() ? field.use.unit : entry.unit;
    field.use.meaningUnknown = entry.meaningUnknown && entry.better == Direction::None;
    // Where the name says nothing, "unknown" still lets each record's own unit give the direction.
    field.hasFixedDirection |= !field.use.meaningUnknown || field.use.better != Direction::None;
    field.use.better = entry.better;
    field.quality |= entry.purpose == FieldPurpose::Score;
    field.countsFailures |= entry.purpose == FieldPurpose::FailureCount;
}

} // namespace

Field FileMapping::corrected(const FieldPlace& place, Field inferred) const {
    const FieldUse* entry = entryFor(*this, place.name);
    if (!entry || (isShadowed(place) && !contains(entry->field, "*")))
        return inferred;
    const std::string name = shownName(*entry, place.name);
    Field field = std::move(inferred);
    if (entry->purpose != FieldPurpose::Inferred) {
        // What a definition lists has no purpose but the listed one.
        if (written.definesFormat() && entry->role != FieldRole::Metric && entry->role != FieldRole::Outcome)
            field = {.isVerbatim = field.isVerbatim};
        field = withRole(name.empty() ? place : FieldPlace{.name = name, .leaf = name}, field, entry->role);
        field.isMapped = true;
        if (entry->purpose != FieldPurpose::None)
            field.use.purpose = entry->purpose;
        field.countsRepetitions |= entry->purpose == FieldPurpose::Count;
        if (entry->role == FieldRole::Metric)
            describeMetric(field, *entry);
        else
            field.use.unit = entry->unit;
    }
    field.label = !name.empty() ? Symbol(name) : field.label.empty() ? Symbol(place.name) : field.label;
    field.rank = written.definesFormat() ? static_cast<std::size_t>(entry - written.fields.data()) : Field::unlisted;
    const FieldUse resolved = std::exchange(field.use, *entry);
    field.use.field = place.name;
    field.use.role = resolved.role;
    field.use.purpose = resolved.purpose;
    field.use.unit = resolved.unit;
    field.use.better = resolved.better;
    field.use.meaningUnknown = resolved.meaningUnknown;
    return field;
}

} // namespace benchlens
