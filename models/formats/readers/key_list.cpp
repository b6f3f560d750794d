#include "models/formats/readers/key_list.h"

#include <algorithm>
#include <array>

namespace benchlens {
namespace {

Symbol argumentName(std::size_t position) {
    static const std::array<Symbol, 6> first{"arg1", "arg2", "arg3", "arg4", "arg5", "arg6"};
    return position <= first.size() ? first[position - 1] : Symbol("arg" + std::to_string(position));
}

/// Where the name in `batch:8` ends; 0 if the part is no such pair, as `std::string` is not.
std::size_t nameLength(std::string_view part, char assigner) {
    const std::size_t at = part.find(assigner);
    if (at == std::string_view::npos || at + 1 == part.size() || part[at + 1] == assigner)
        return 0;
    return at;
}

} // namespace

void KeyList::add(Symbol name, Symbol value) {
    if (name.empty() || value.empty())
        return;
    // Records mostly have the names of the one before, which are known to be distinct.
    if (m_keys.size() < m_distinctNames.size() && m_distinctNames[m_keys.size()] == name)
        return m_keys.push_back({name, value});
    Symbol free = name;
    if (!valueOf(m_keys, free).empty())
        free = name.str() + "_2";
    // Counting on from the list's length ends at once, however often a name repeats.
    for (std::size_t number = m_keys.size() + 1; !valueOf(m_keys, free).empty(); ++number)
        free = name.str() + '_' + std::to_string(number);
    m_distinctNames.resize(m_keys.size());
    m_distinctNames.push_back(free);
    m_keys.push_back({free, value});
}

void KeyList::addMembers(Value object) {
    if (object.isObject())
        for (const Value member : object)
            add(member.key(), member.symbol());
}

void KeyList::addNameParts(std::string_view name, char assigner, Symbol (*keyFor)(std::string_view part)) {
    constexpr std::size_t mostParts = 32;
    std::size_t end = name.find('/', 1);
    add(names::test, name.substr(0, end));
    for (std::size_t position = 1; end != std::string_view::npos; ++position) {
        name.remove_prefix(end + 1);
        end = position < mostParts ? name.find('/') : std::string_view::npos;
        const std::string_view part = name.substr(0, end);
        if (const std::size_t length = nameLength(part, assigner))
            add(part.substr(0, length), part.substr(length + 1));
        else if (const Symbol key = keyFor ? keyFor(part) : Symbol(); !key.empty())
            add(key, part);
        else
            add(argumentName(position), part);
    }
}

void Occurrences::number(KeyList& keys) {
    const KeyTable::Entry entry = m_cases.insert(keys);
    m_counts.resize(m_cases.size());
    if (const int count = ++m_counts[entry.index]; count > 1)
        keys.add("occurrence", std::to_string(count));
}

} // namespace benchlens
