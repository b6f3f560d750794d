#include "models/formats/syntax/value.h"

#include "models/base/numbers.h"
#include "models/base/text.h"

namespace benchlens {
namespace {

bool isInteger(std::string_view text) {
    if (text.starts_with('-'))
        text.remove_prefix(1);
    return !text.empty() && std::all_of(text.begin(), text.end(), isDigit);
}

/// "8.0" gives "8"; any other text stays.
std::string_view withoutZeroFraction(std::string_view text) {
    if (!text.ends_with('0'))
        return text;
    const std::size_t point = text.find_last_not_of('0');
    const bool cut = point != std::string_view::npos && text[point] == '.' && isInteger(text.substr(0, point));
    return cut ? text.substr(0, point) : text;
}

std::string spelledOut(Value value) {
    if (value.isNumber()) {
        // Digits alone may be an id too long for a double, and "12e3456" a commit.
        const double number = value.numberOr();
        const bool overflowed = std::isinf(number) && value.text().back() <= '9';
        return isInteger(value.text()) || overflowed ? std::string(value.text()) : numberText(number);
    }
    if (value.kind() == Kind::Boolean)
        return lowered(value.text());
    if (!value.isArray() && !value.isObject())
        return std::string(withoutZeroFraction(value.text()));
    std::string text;
    for (const Value child : value) {
        text += text.empty() ? "" : ", ";
        if (value.isObject())
            text.append(child.key()).append("=");
        text += child.isSet() ? spelledOut(child) : "null";
    }
    return value.isArray() ? '[' + text + ']' : '{' + text + '}';
}

} // namespace

std::size_t Value::size() const {
    std::size_t count = 0;
    for (Iterator child = begin(); child != end(); ++child)
        ++count;
    return count;
}

Value Value::at(std::size_t index) const {
    for (const Value child : *this)
        if (index-- == 0)
            return child;
    return {};
}

std::optional<double> Value::unusualNumber() const {
    if (isNumber())
        return parseNumber(text());
    return isString() ? parseNumber(trimmed(text())) : std::nullopt;
}

std::optional<bool> Value::boolean() const {
    constexpr std::size_t longest = 5;
    if (text().size() > longest)
        return std::nullopt;
    const std::string word = lowered(withoutZeroFraction(text()));
    if (word == "true" || word == "yes" || word == "on" || word == "1")
        return true;
    if (word == "false" || word == "no" || word == "off" || word == "0")
        return false;
    return std::nullopt;
}

Symbol Value::symbol() const {
    if (isString() || (isNumber() && isInteger(text())))
        return withoutZeroFraction(text());
    return isSet() ? Symbol(spelledOut(*this)) : Symbol();
}

void Tree::clear() {
    m_nodes.clear();
    m_open.clear();
    m_texts.clear();
}

void Tree::open(Kind kind, std::string_view key, std::uint32_t line) {
    m_open.push_back(m_nodes.size());
    add(kind, key, {}, line);
}

void Tree::close() {
    m_nodes[m_open.back()].extent = static_cast<std::uint32_t>(m_nodes.size() - m_open.back());
    m_open.pop_back();
}

void Tree::addCopy(Value value, std::string_view key, std::uint32_t firstLine) {
    const std::uint32_t line = value.line() - std::min(value.line(), firstLine);
    const auto kept = [this](std::string_view text) { return text.empty() ? std::string_view() : keep(text); };
    if (!value.isArray() && !value.isObject()) {
        add(value.kind(), kept(key), kept(value.text()), line);
        return;
    }
    open(value.kind(), kept(key), line);
    for (const Value child : value)
        addCopy(child, child.key(), firstLine);
    close();
}

} // namespace benchlens
