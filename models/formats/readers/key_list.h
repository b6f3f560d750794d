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
    /// Those of `m_keys`, and then what remains of an earlier list that began in the same way.
    std::vector<Symbol> m_distinctNames;
};

/// For a tool that never repeats a case within one report, so that cases which look alike are different ones.
class Occurrences {
public:
    /// Adds the key `occurrence` from the second time that it meets these keys.
    void number(KeyList& keys);
    /// The cases of another report are repeats.
    void endReport() { *this = {}; }

private:
    KeyTable m_cases;
    std::vector<int> m_counts;
};

} // namespace benchlens
