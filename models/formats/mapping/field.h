#pragma once

#include "models/formats/metric_names.h"
#include "models/formats/syntax/value.h"
#include "models/run/field_use.h"

namespace benchlens {

enum class Level : std::uint8_t {
    Record,
    /// Around records, and one of several such objects.
    Group,
    /// Around all records of the file.
    File
};

/// Tells a field from all others of its file.
using FieldId = std::pair<Level, std::string>;

/// Where a field stands.
struct FieldPlace {
    /// Dotted, from the record; for a field around the records, from the top.
    std::string name;
    std::string leaf;
    /// The objects between its record and itself, outermost first.
    std::vector<std::string> holders;
    /// The name of the list that holds its record.
    std::string list;
    Level level = Level::Record;
    /// The name under which a record stands in its object.
    bool isRecordName = false;

    FieldId id() const { return {level, name}; }
    /// The name without the leaf: empty, or ending in a dot.
    std::string_view scope() const { return std::string_view(name).substr(0, name.size() - leaf.size()); }
};

/// How a field is read.
struct Field {
    FieldUse use;
    /// The name of the key, attribute, context entry or metric.
    Symbol label;
    std::string scope;
    /// What it measures, or what it is the unit or spread of: see `subjectOfName`.
    Symbol subject;
    bool quality = false;
    /// Also set for a flag such as "failed" that is written as 0 and 1, since another file may count with it.
    bool countsFailures = false;
    /// A flag such as "correct", which is read as a count of the records in which it is false.
    bool countsFalse = false;
    /// A metric such as "value", which takes its meaning from the fields beside it.
    bool isNeutral = false;
    /// A mean or a median, which a spread beside it describes.
    bool isCentre = false;
    /// A metric whose direction no unit may change: a spread, or one set by a mapping.
    bool hasFixedDirection = false;
    bool isMapped = false;
    /// Only a mapping gives its unit, so a record that states another of the same kind is believed.
    bool hasMappedUnit = false;
    /// The number of repetitions behind the means beside it.
    bool countsRepetitions = false;
    /// A key whose numbers are kept as written, so that versions 3.1 and 3.10 stay apart.
    bool isVerbatim = false;
    /// A key that says what was measured, as opposed to how.
    bool namesCase = false;
    /// A key such as "proof_size", whose name suits a result as well.
    bool mayBeMeasured = false;
    /// A short list of texts, which may hold options or inputs as well as what came out.
    bool mayBeSetting = false;
    /// Its name suits an id or its type a list of samples, yet it may hold a setting: `run: cold`, `mnk: [8, 4, 4]`.
    bool mayBeLabel = false;
    /// It would be a key, but only tells the sides apart. Filters can still use it.
    bool differsBySide = false;
    /// Its place among the fields of a format's definition, which is the order of its keys and metrics.
    std::size_t rank = unlisted;
    static constexpr std::size_t unlisted = SIZE_MAX;

    bool is(FieldPurpose purpose) const { return use.purpose == purpose; }
};

} // namespace benchlens
