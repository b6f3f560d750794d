#pragma once

#include "models/formats/syntax/value.h"
#include "models/run/keys.h"

namespace benchlens {

/// Gathers one record's keys in the form that `RunBuilder` takes. Clearing it keeps its memory.
class KeyList {
public:
    void clear() { m_keys.clear(); }
    /// An empty value is left out. A name that is taken gets a number: `test_2`.
    void add(Symbol name, Symbol value);
    /// Each member of an object, such as a benchmark's parameters.
    void addMembers(Value object);
    /// Splits `BM_Copy/1024/batch:8` into the keys `test`, `arg1` and `batch`, where `assigner` is the colon.
    /// `keyFor` may name the key of a bare part.
    void addNameParts(std::string_view name, char assigner, Symbol (*keyFor)(std::string_view part) = nullptr);

    operator KeySpan() const { return m_keys; }

private:
    Keys m_keys;
};

/// Whether a field that a user added is a time or the name of a run, which differ between repeats and so are no keys.
bool namesARun(const Key& field);

} // namespace benchlens
