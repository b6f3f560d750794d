#pragma once

#include "models/base/symbol.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace benchlens {

/// A name and its value. Keys identify a case; attributes and context have the same form.
struct Key {
    Symbol name;
    Symbol value;
    bool operator==(const Key&) const = default;
};
using KeySpan = std::span<const Key>;
using Keys = std::vector<Key>;

/// A stretch of one of the flat arrays.
struct Range {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    template <class Item>
    std::span<const Item> in(const std::vector<Item>& items) const {
        return {items.data() + first, count};
    }
};

/// Empty if there is no such key.
inline Symbol valueOf(KeySpan keys, Symbol name) {
    for (const Key& key : keys)
        if (key.name == name)
            return key.value;
    return {};
}

/// The values joined by " / ", with the key's name before those that say nothing alone: "gemm / batch=8".
std::string labelOf(KeySpan keys);

/// A case's attributes without `file` and `folder`, which the loader adds last so that filters can use them.
KeySpan ownAttributes(KeySpan attributes);

/// Numbers distinct sets of keys from 0, whatever the order within a set.
class KeyTable {
public:
    struct Entry {
        std::uint32_t index = 0;
        bool isNew = false;
    };
    Entry insert(KeySpan keys);
    std::optional<std::uint32_t> find(KeySpan keys) const;
    void reserve(std::size_t sets);

    KeySpan operator[](std::uint32_t index) const { return m_ranges[index].in(m_keys); }
    std::uint32_t size() const { return static_cast<std::uint32_t>(m_ranges.size()); }

private:
    struct Slot {
        std::uint32_t hash = 0;
        /// The set's index plus one; 0 for a free slot.
        std::uint32_t entry = 0;
    };
    std::size_t slotFor(KeySpan keys, std::uint32_t hash) const;
    void rehash(std::size_t slotCount);

    Keys m_keys;
    std::vector<Range> m_ranges;
    std::vector<Slot> m_slots;
};

/// Names of keys, attributes and context entries that mean the same in every format.
namespace names {
inline const Symbol model{"model"};
inline const Symbol test{"test"};
inline const Symbol modality{"modality"};
/// The names of a case's file and folder: always attributes, and keys where nothing else tells cases apart.
inline const Symbol file{"file"};
inline const Symbol folder{"folder"};
/// The attribute that holds a model's size.
inline const Symbol sizeGb{"size_gb"};

/// The hardware: a processor or a machine model. Runs that differ in it, `gpu` or `cores` are never pooled.
inline const Symbol machine{"machine"};
inline const Symbol gpu{"gpu"};
inline const Symbol cores{"cores"};
inline const Symbol host{"host"};
inline const Symbol os{"os"};
/// The compiler, interpreter or virtual machine, with its version.
inline const Symbol runtime{"runtime"};
/// "debug" or "release".
inline const Symbol buildType{"build_type"};
/// The version of what was measured.
inline const Symbol version{"version"};
inline const Symbol commit{"commit"};
inline const Symbol branch{"branch"};
inline const Symbol date{"date"};
/// The context that warnings, histories and the matching of hardware rest on, in the order in which a
/// history's events list it.
inline const std::array standardContext{version, branch,  machine,   gpu,    cores, host,
                                        os,      runtime, buildType, commit, date};
} // namespace names

} // namespace benchlens
