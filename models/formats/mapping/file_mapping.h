#pragma once

#include "models/config/mapping.h"
#include "models/formats/mapping/field_roles.h"
#include "models/formats/mapping/records_path.h"

#include <map>
#include <set>

// A mapping says where a file's records are and what each field is. It is built in for a known tool, written by the
// user, or empty. Whatever it leaves open is inferred, once, from all files of a request that have the same fields:
// `inference` goes by names and types, and `variation` by which fields tell records apart. The result is a
// `FileMapping`, which never changes. `mapped_reader` then applies it: a `RowWalker` flattens each record into a row,
// and a `RowReader` adds the rows to a run.
namespace benchlens {

struct FileMapping {
    /// What a definition or the user's corrections say.
    Mapping written;
    RecordsPath path;
    /// Each of the files has a single value at its top.
    bool isOneDocument = false;
    /// The fields that the files' first rows show.
    std::map<FieldId, Field> fields;
    /// The names of the records' own fields among them.
    std::set<std::string> recordFields;
    /// One of those is an outcome.
    bool recordsStateOutcome = false;
    /// The field whose values divide the file into the runs of a history; empty if it is one run.
    std::string runField;

    /// The field as `written` has it, or as inferred if that does not list it.
    Field corrected(const FieldPlace& place, Field inferred) const;
    /// Whether this field around the records has the name of one in them, which is the one that a mapping means.
    bool isShadowed(const FieldPlace& place) const {
        return place.level != Level::Record && recordFields.contains(place.name);
    }
};

} // namespace benchlens
