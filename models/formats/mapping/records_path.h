#pragma once

#include "models/formats/syntax/value.h"

#include <span>

namespace benchlens {

/// The way from the top of a file to its records. A step is the name of a member, or one of the three below; lists on
/// the way need no step.
using RecordsPath = std::vector<std::string>;
/// Each member is a record, or leads to some, and its name is a key.
inline constexpr std::string_view everyMember = "*";
/// Any number of steps, before one that is a name.
inline constexpr std::string_view anyDepth = "**";
/// The members are the columns of a table.
inline constexpr std::string_view columnsStep = "[]";

/// Steps joined by dots; "." for the top itself.
std::string recordsPathText(const RecordsPath& path);
/// `sample` settles which dots belong to a member's name.
RecordsPath parseRecordsPath(std::string_view text, std::span<const Value> sample);

RecordsPath inferRecordsPath(std::span<const Value> sample);

/// Whether a dotted path leads somewhere from the value. Names match as in `comparableName`, and a step may be a glob
/// or `anyDepth`. With `=glob` at its end, the value that it leads to must match too.
bool hasPath(Value value, std::string_view path);

/// Whether a member is about the run, such as "config" or "environment", and so never one of its records.
bool describesRun(std::string_view member);
/// The number of rows if the value could be a column: a list, or an object whose members count from "0".
std::size_t columnLength(Value value);

} // namespace benchlens
