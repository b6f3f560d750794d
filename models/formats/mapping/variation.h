#pragma once

#include "models/formats/mapping/inference.h"

namespace benchlens {

/// Why a field's name and type do not settle whether it is a key. They are decided in this order.
enum class Ambiguity : std::uint8_t {
    /// Hardware, a version or a command: a key only if it tells otherwise equal records of one file apart.
    Circumstance,
    /// See `Field::mayBeLabel`: a key if it tells records of one side apart, by values that the sides share.
    Label,
    /// A size that stands after the measurements: a key if it tells records of one side apart, and else a result.
    TrailingSize,
    /// A number whose name says nothing: a key only if cases run through the same list of its values on every side.
    Sweep,
    /// A key, unless the sides differ in it and it tells no records of one side apart.
    Setting
};

struct AmbiguousField {
    Ambiguity ambiguity;
    FieldPlace place;
    std::size_t position = 0;
    bool isNumber = false;
    /// See `looksSwept`.
    bool isLeading = false;
    /// It stands after a measurement, where harnesses write what came out.
    bool isTrailing = false;
};

/// Gives the fields their final roles in `mapping`, from their values in all records of the files. Reads nothing if
/// there are no such fields. Returns each file's `FileMapping::runField`.
std::vector<std::string> settleByVariation(std::span<const MappedFile* const> files, std::vector<AmbiguousField> fields,
                                           FileMapping& mapping);

} // namespace benchlens
