#pragma once

#include "models/run/keys.h"

#include <string>

namespace benchlens {

/// Terms that must all hold: a bare word, `key=glob`, `key!=glob`, or `key>number` and its kin.
/// A key may also be an attribute, or `name` for the case's name.
class Filter {
public:
    /// Matches everything.
    Filter() = default;
    /// Throws `Error`, saying what is wrong with the expression.
    explicit Filter(std::string_view expression);

    /// The expression that matches exactly these keys.
    static std::string expressionFor(KeySpan keys);

    bool matches(Symbol name, KeySpan keys, KeySpan attributes) const;
    bool empty() const { return m_terms.empty(); }
    const std::string& expression() const { return m_expression; }
    /// The keys that its terms name.
    std::vector<Symbol> keyNames() const;
    bool operator==(const Filter& other) const { return m_expression == other.m_expression; }

private:
    enum class Test : std::uint8_t { Word, Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual };
    struct Term {
        Test test = Test::Word;
        Symbol key;
        std::string text;
        double number = 0;
    };
    static bool holds(const Term& term, Symbol name, KeySpan keys, KeySpan attributes);

    std::string m_expression;
    std::vector<Term> m_terms;
};

} // namespace benchlens
