#include "models/run/keys.h"

#include "models/base/numbers.h"

#include <algorithm>
#include <bit>

namespace benchlens {
namespace {

/// A sum, so that the order of the keys does not matter.
std::uint32_t hashOf(KeySpan keys) {
    std::uint64_t sum = 0;
    for (const Key& key : keys) {
        std::uint64_t mixed = ((std::uint64_t{key.name.id()} << 32) | key.value.id()) * 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 29)) * 0xBF58476D1CE4E5B9U;
        sum += mixed ^ (mixed >> 32);
    }
    return static_cast<std::uint32_t>(sum);
}

bool sameSet(KeySpan left, KeySpan right) {
    return std::equal(left.begin(), left.end(), right.begin(), right.end()) ||
           std::is_permutation(left.begin(), left.end(), right.begin(), right.end());
}

bool saysNothingAlone(std::string_view value) {
    return value == "true" || value == "false" || value == "True" || value == "False" || value == "none" ||
           value == "unknown" || value == "auto" || parseNumber(value).has_value();
}

} // namespace

std::string labelOf(KeySpan keys) {
    std::string label;
    label.reserve(keys.size() * 32);
    for (const Key& key : keys) {
        if (key.value.empty())
            continue;
        if (!label.empty())
            label += " / ";
        if (saysNothingAlone(key.value.view()))
            label.append(key.name.view()).append("=");
        label += key.value.view();
    }
    return label;
}

KeySpan ownAttributes(KeySpan attributes) {
    const std::size_t count = attributes.size();
    const bool endsInPath =
        count >= 2 && attributes[count - 2].name == names::file && attributes[count - 1].name == names::folder;
    return endsInPath ? attributes.first(count - 2) : attributes;
}

std::size_t KeyTable::slotFor(KeySpan keys, std::uint32_t hash) const {
    const std::size_t mask = m_slots.size() - 1;
    std::size_t place = hash & mask;
    while (m_slots[place].entry != 0 &&
           (m_slots[place].hash != hash || !sameSet((*this)[m_slots[place].entry - 1], keys)))
        place = (place + 1) & mask;
    return place;
}

void KeyTable::rehash(std::size_t slotCount) {
    std::vector<Slot> grown(slotCount);
    for (const Slot& slot : m_slots) {
        if (slot.entry == 0)
            continue;
        std::size_t place = slot.hash & (slotCount - 1);
        while (grown[place].entry != 0)
            place = (place + 1) & (slotCount - 1);
        grown[place] = slot;
    }
    m_slots = std::move(grown);
}

void KeyTable::reserve(std::size_t sets) {
    if (sets * 2 > m_slots.size())
        rehash(std::bit_ceil(std::max<std::size_t>(16, sets * 2)));
}

KeyTable::Entry KeyTable::insert(KeySpan keys) {
    reserve(m_ranges.size() + 1);
    const std::uint32_t hash = hashOf(keys);
    Slot& slot = m_slots[slotFor(keys, hash)];
    if (slot.entry != 0)
        return {slot.entry - 1, false};
    m_ranges.push_back({static_cast<std::uint32_t>(m_keys.size()), static_cast<std::uint32_t>(keys.size())});
    m_keys.insert(m_keys.end(), keys.begin(), keys.end());
    slot = {hash, size()};
    return {size() - 1, true};
}

std::optional<std::uint32_t> KeyTable::find(KeySpan keys) const {
    if (m_slots.empty())
        return std::nullopt;
    const std::uint32_t entry = m_slots[slotFor(keys, hashOf(keys))].entry;
    return entry == 0 ? std::nullopt : std::optional(entry - 1);
}

} // namespace benchlens
