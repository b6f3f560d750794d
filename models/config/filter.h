#pragma once

#include "models/run/keys.h"

#include <string>

namespace benchlens {

/// Terms that must all hold: a bare word, `key=glob`, `key!=glob`, or `key>number` and its kin.
/// A key may also be an attribute, or `name` for the case's name. A comparison such as `ttft<500ms` may test a metric.
class Filter {
public:
    /// Matches everything.
    Filter() = default;
    /// Throws `Error`, saying what is wrong with the expression.
    explicit Filter(std::string_view expression);

    /// The expression that matches exactly these keys.
    static std::string expressionFor(KeySpan keys);

    /// A term that compares something with an amount.
    struct Bound {
        Symbol name;
        /// In the held unit.
        double amount = 0;
        /// Empty for a bare number.
        Symbol unit;
        bool isUpper = false;
        bool isInclusive = false;

        bool admits(double value) const {
            return value == amount ? isInclusive : isUpper ? value < amount : value > amount;
        }
    };
    std::vector<Bound> bounds() const;
    /// Without the bounds on these names.
    Filter withoutBounds(std::span<const Symbol> names) const;

    /// Only the terms that name one of these.
    Filter termsOn(std::span<const Symbol> names) const;
    bool matches(Symbol name, KeySpan keys, KeySpan attributes) const;
    bool empty() const { return m_terms.empty(); }
    const std::string& expression() const { return m_expression; }
    /// The keys that its terms name.
    std::vector<Symbol> keyNames() const;
    bool operator==(const Filter& other) const { return m_expression == other.m_expression; }

private:
    enum class Test : std::uint8_t { Word, Equal, NotEqual, Bounded };
    struct Term {
        Test test = Test::Word;
        Symbol key;
        std::string text;
        Bound bound;
    };
    static bool holds(const Term& term, Symbol name, KeySpan keys, KeySpan attributes);

    std::string m_expression;
    std::vector<Term> m_terms;
};

} // namespace benchlens
