#pragma once

#include "models/run/field_use.h"

#include <string>
#include <vector>

namespace benchlens {

class Setting;

/// Where a file's records are and what each field is. With `has` or `lines` it defines a format, and recognises its
/// files by their content. Without them it corrects what is inferred.
struct Mapping {
    /// A glob over the file's name.
    std::string files = "*";
    /// The dotted path of the records; empty to infer it.
    std::string records;
    /// Fields not listed stay inferred.
    std::vector<FieldUse> fields;

    /// The format's id, and its name for people.
    std::string format;
    std::string title;
    /// Dotted paths from the top of a file, which must all exist. `path=glob` also tests the value.
    std::vector<std::string> has;
    /// Regular expressions, whose named groups are fields. Each match of one of `lines` is a record. A match of one of
    /// `details` adds to the record before it, and a match of one of `headings` to all records after it.
    std::vector<std::string> lines;
    std::vector<std::string> details;
    std::vector<std::string> headings;
    /// A match of one of these shows that the log is cut off.
    std::vector<std::string> cutOff;
    /// The separator of thousands in those matches, if the tool writes one.
    std::string thousands;
    /// Globs for other files that the tool writes, which are skipped in a folder that holds its results.
    std::vector<std::string> sideFiles;
    /// Whether records of one file with equal keys are samples of one case. If not, they are numbered.
    bool repeats = true;

    bool definesFormat() const { return !has.empty() || !lines.empty(); }
    bool operator==(const Mapping&) const = default;
};

/// One entry of `mappings`. Throws `Error`.
Mapping readMapping(const Setting& item);
/// The word for the field's role in a mapping: "key", "deviation".
std::string_view roleWordOf(const FieldUse& use);

} // namespace benchlens
