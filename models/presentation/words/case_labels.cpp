#include "models/presentation/words/case_labels.h"

#include "models/base/tr.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace benchlens {
namespace {

std::vector<Symbol> keysThatVary(const Comparison& comparison) {
    std::vector<Symbol> constant = comparison.matching->keyNames;
    for (std::uint32_t index = 1; index < comparison.matching->keys.size() && !constant.empty(); ++index) {
        const KeySpan first = comparison.keysOf(CaseIndex{0});
        const KeySpan own = comparison.keysOf(CaseIndex{index});
        // Most cases list their keys in one order, and then only those that differ need a search.
        const auto differs = [&](Symbol name) { return valueOf(own, name) != valueOf(first, name); };
        if (!std::ranges::equal(first, own, [&](const Key& a, const Key& b) {
                return a.name == b.name && (a.value == b.value || !holds(constant, a.name));
            }))
            std::erase_if(constant, differs);
    }
    std::vector<Symbol> varying = comparison.matching->keyNames;
    std::erase_if(varying, [&](Symbol name) { return holds(constant, name); });
    return varying;
}

/// Whether each value of `leader` comes with one value of `key`. A leader that names few cases a value shows nothing.
bool isImplied(const Comparison& comparison, Symbol key, Symbol leader) {
    const std::uint32_t count = static_cast<std::uint32_t>(comparison.matching->keys.size());
    const std::size_t mostValues = std::min<std::size_t>(count / 2, 1000);
    std::unordered_map<Symbol, Symbol> valueWith;
    for (std::uint32_t index = 0; index < count; ++index) {
        const KeySpan keys = comparison.keysOf(CaseIndex{index});
        const Symbol value = valueOf(keys, key);
        if (valueWith.try_emplace(valueOf(keys, leader), value).first->second != value || valueWith.size() > mostValues)
            return false;
    }
    return true;
}

/// As a whole word, since "8" within "128" would tell nothing.
bool mentions(std::string_view name, std::string_view value) {
    const auto inWord = [&](std::size_t at) {
        return at < name.size() && QChar::isLetterOrNumber(static_cast<unsigned char>(name[at]));
    };
    for (std::size_t at = name.find(value); at != std::string_view::npos; at = name.find(value, at + 1))
        if ((at == 0 || !inWord(at - 1)) && !inWord(at + value.size()))
            return true;
    return false;
}

} // namespace

CaseLabels::CaseLabels(const Comparison& comparison) : m_comparison(&comparison), m_keys(keysThatVary(comparison)) {
    const std::array alwaysShown{names::model, names::test, names::modality};
    for (const Symbol leader : {names::model, names::test})
        if (needs(leader))
            std::erase_if(m_keys,
                          [&](Symbol key) { return !holds(alwaysShown, key) && isImplied(comparison, key, leader); });
}

QString CaseLabels::label(CaseIndex index) const {
    Keys needed;
    std::ranges::copy_if(m_comparison->keysOf(index), std::back_inserter(needed),
                         [&](const Key& key) { return needs(key.name); });
    return needed.empty() ? fullLabel(index) : shorterOfNameAnd(index, needed);
}

QString CaseLabels::fullLabel(CaseIndex index) const {
    return shorterOfNameAnd(index, m_comparison->keysOf(index));
}

QString CaseLabels::shorterOfNameAnd(CaseIndex index, KeySpan keys) const {
    const std::string byKeys = labelOf(keys);
    std::string byName = (*m_comparison)[index].name.str();
    if (byName.empty())
        return toQString(byKeys.empty() ? m_comparison->nameOf(index) : byKeys);
    Keys unnamed;
    for (const Key& key : m_comparison->keysOf(index))
        if (needs(key.name) && !mentions(byName, key.value.view()))
            unnamed.push_back(key);
    if (!unnamed.empty())
        byName += " / " + labelOf(unnamed);
    return toQString(byKeys.empty() || byName.size() <= byKeys.size() ? byName : byKeys);
}

QString caseTitle(const Comparison& comparison, CaseIndex index) {
    constexpr std::size_t longestName = 80;
    const std::string name = comparison.nameOf(index);
    return name.size() <= longestName ? toQString(name) : CaseLabels(comparison).label(index);
}

} // namespace benchlens
