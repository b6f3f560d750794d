#include "models/config/filter.h"

#include "models/base/lists.h"
#include "models/base/numbers.h"
#include "models/base/problem.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/run/units.h"

#include <algorithm>

namespace benchlens {
namespace {

const Symbol nameKey{"name"};

/// One term, cut at its first operator outside quotes.
struct Token {
    std::string left;
    std::string_view relation;
    std::string right;
};

Token takeToken(std::string_view& rest) {
    Token token;
    char quote = 0;
    for (; !rest.empty() && (quote != 0 || (rest.front() != ' ' && rest.front() != '\t')); rest.remove_prefix(1)) {
        std::string& text = token.relation.empty() ? token.left : token.right;
        const char c = rest.front();
        if (quote != 0 && c == quote) {
            quote = 0;
        } else if (quote == 0 && (c == '"' || (c == '\'' && text.empty()))) {
            quote = c;
        } else if (quote == 0 && token.relation.empty() &&
                   (c == '=' || c == '<' || c == '>' || rest.starts_with("!="))) {
            token.relation = rest.substr(0, rest.substr(1, 1) == "=" ? 2 : 1);
            rest.remove_prefix(token.relation.size() - 1);
        } else {
            text += c;
        }
    }
    if (quote != 0)
        throw Error(Tr::tr("The filter has a quote that is never closed"));
    return token;
}

bool isAscii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; });
}

bool containsWord(std::string_view text, std::string_view loweredWord) {
    if (!isAscii(loweredWord))
        return toQString(text).contains(toQString(loweredWord), Qt::CaseInsensitive);
    const auto same = [](char a, char b) { return (a >= 'A' && a <= 'Z' ? a - 'A' + 'a' : a) == b; };
    return std::search(text.begin(), text.end(), loweredWord.begin(), loweredWord.end(), same) != text.end();
}

std::string quoted(std::string_view text) {
    if (!text.empty() && text.find_first_of(" \t\"'=<>!") == std::string_view::npos)
        return std::string(text);
    // No quoting can hold both kinds of quote, so a wildcard stands in for the double one.
    std::string inner(text);
    std::replace(inner.begin(), inner.end(), '"', '?');
    return '"' + inner + '"';
}

} // namespace

Filter::Filter(std::string_view expression) : m_expression(trimmed(expression)) {
    for (std::string_view rest = m_expression; !rest.empty(); rest = trimmed(rest)) {
        const Token token = takeToken(rest);
        const QString written = toQString(token.left + std::string(token.relation) + token.right);
        if (token.relation.empty()) {
            if (!token.left.empty())
                m_terms.push_back({.test = Test::Word, .text = lowered(token.left)});
        } else if (token.left.empty()) {
            throw Error(Tr::tr("The filter term “%1” needs a key before its %2, with no space between")
                            .arg(written, toQString(token.relation)));
        } else if (token.relation.front() == '=' || token.relation.front() == '!') {
            m_terms.push_back({token.relation.front() == '=' ? Test::Equal : Test::NotEqual, token.left, token.right});
        } else if (const auto amount = parseQuantity(token.right)) {
            m_terms.push_back({Test::Bounded,
                               token.left,
                               {},
                               {token.left, amount->value, amount->unit.held, token.relation.front() == '<',
                                token.relation.size() == 2}});
        } else {
            throw Error(
                Tr::tr("The filter term “%1” needs a number after its %2; put it in quotes to search for the text")
                    .arg(written, toQString(token.relation)));
        }
    }
}

std::string Filter::expressionFor(KeySpan keys) {
    std::string expression;
    for (const Key& key : keys)
        expression += (expression.empty() ? "" : " ") + quoted(key.name.view()) + '=' + quoted(key.value.view());
    return expression;
}

bool Filter::holds(const Term& term, Symbol name, KeySpan keys, KeySpan attributes) {
    if (term.test == Test::Word)
        return containsWord(name.view(), term.text) || std::any_of(keys.begin(), keys.end(), [&](const Key& key) {
                   return containsWord(key.value.view(), term.text);
               });

    std::string_view value = valueOf(keys, term.key).view();
    if (value.empty())
        value = valueOf(attributes, term.key).view();
    std::string label;
    if (value.empty() && term.key == nameKey)
        value = name.empty() ? std::string_view(label = labelOf(keys)) : name.view();

    if (term.test == Test::Equal || term.test == Test::NotEqual) {
        // As a key, a name has lost its counters; the attribute holds it whole.
        const bool isPath = term.key == names::file || term.key == names::folder;
        return (globMatches(term.text, value) ||
                (isPath && globMatches(term.text, valueOf(attributes, term.key).view()))) == (term.test == Test::Equal);
    }
    if (term.bound.unit.empty())
        return term.bound.admits(parseNumber(value).value_or(noValue));
    const std::optional<Quantity> quantity = parseQuantity(value);
    return quantity && quantity->unit.held == term.bound.unit && term.bound.admits(quantity->value);
}

std::vector<Filter::Bound> Filter::bounds() const {
    std::vector<Bound> found;
    for (const Term& term : m_terms)
        if (term.test == Test::Bounded)
            found.push_back(term.bound);
    return found;
}

Filter Filter::withoutBounds(std::span<const Symbol> names) const {
    Filter rest = *this;
    std::erase_if(rest.m_terms,
                  [&](const Term& term) { return term.test == Test::Bounded && benchlens::holds(names, term.key); });
    return rest;
}

Filter Filter::termsOn(std::span<const Symbol> names) const {
    Filter some = *this;
    std::erase_if(some.m_terms, [&](const Term& term) { return !benchlens::holds(names, term.key); });
    return some;
}

bool Filter::matches(Symbol name, KeySpan keys, KeySpan attributes) const {
    return std::all_of(m_terms.begin(), m_terms.end(),
                       [&](const Term& term) { return holds(term, name, keys, attributes); });
}

std::vector<Symbol> Filter::keyNames() const {
    std::vector<Symbol> found;
    for (const Term& term : m_terms)
        if (!term.key.empty())
            addOnce(found, term.key);
    return found;
}

} // namespace benchlens
