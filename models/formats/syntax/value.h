#pragma once

#include "models/base/numbers.h"
#include "models/formats/same_text.h"
#include "models/run/metric.h"

#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace benchlens {

enum class Kind : std::uint8_t { Absent, Null, Boolean, Number, String, Array, Object };

/// One value of a flat tree: its children follow it directly. Texts point into the input.
struct Node {
    std::string_view key;
    /// A string's contents, or a number's or boolean's token.
    std::string_view text;
    /// Nodes in its subtree, itself included.
    std::uint32_t extent = 1;
    /// Lines after the record's first.
    std::uint32_t line = 0;
    Kind kind = Kind::Absent;
};

/// A view of a parsed record, the same for JSON, YAML and CSV. Asking for what is not there gives an absent value, so
/// `record["model"]["id"].text()` is always safe. Valid only while its record is being visited.
class Value {
public:
    class Iterator {
    public:
        Iterator(const Node* node, std::uint32_t firstLine) : m_node(node), m_firstLine(firstLine) {}
        Value operator*() const { return {m_node, m_firstLine}; }
        Iterator& operator++() {
            m_node += m_node->extent;
            return *this;
        }
        bool operator==(const Iterator& other) const { return m_node == other.m_node; }

    private:
        const Node* m_node;
        std::uint32_t m_firstLine;
    };

    Value() = default;
    Value(const Node* node, std::uint32_t firstLine) : m_node(node), m_firstLine(firstLine) {}

    Kind kind() const { return m_node->kind; }
    bool exists() const { return kind() != Kind::Absent; }
    /// Neither absent nor null.
    bool isSet() const { return kind() > Kind::Null; }
    bool isObject() const { return kind() == Kind::Object; }
    bool isArray() const { return kind() == Kind::Array; }
    bool isString() const { return kind() == Kind::String; }
    bool isNumber() const { return kind() == Kind::Number; }

    /// The members of an object or the items of an array.
    Iterator begin() const { return {m_node + 1, m_firstLine}; }
    Iterator end() const { return {m_node + m_node->extent, m_firstLine}; }
    /// `size` and `at` walk the children.
    std::size_t size() const;
    Value at(std::size_t index) const;
    /// The first element of nested arrays; itself if it is no array.
    Value innermost() const { return isArray() ? at(0).innermost() : *this; }
    Value operator[](std::string_view key) const {
        if (isObject())
            for (const Value member : *this)
                if (sameText(member.key(), key))
                    return member;
        return {};
    }
    bool has(std::string_view key) const { return (*this)[key].exists(); }
    /// This value if it is set, else the other.
    Value orElse(Value other) const { return isSet() ? *this : other; }

    /// Its name in the object that holds it.
    std::string_view key() const { return m_node->key; }
    std::uint32_t line() const { return m_firstLine + m_node->line; }

    /// A string, or a number or boolean as written. Empty for anything else.
    std::string_view text() const { return m_node->text; }
    /// A number, also in quotes, and possibly NaN or infinite.
    std::optional<double> number() const {
        const double plain = plainDecimal(text());
        return std::isnan(plain) ? unusualNumber() : plain;
    }
    double numberOr(double fallback = noValue) const {
        const double plain = plainDecimal(text());
        return std::isnan(plain) ? unusualNumber().value_or(fallback) : plain;
    }
    /// Also from "true", "False", 1 and the like.
    std::optional<bool> boolean() const;
    /// As the value of a key: 8, 8.0 and "8" agree, a list or object is spelt out, and null is empty.
    Symbol symbol() const;

private:
    std::optional<double> unusualNumber() const;

    static constexpr Node absent{};
    const Node* m_node = &absent;
    std::uint32_t m_firstLine = 0;
};

/// Builds and owns the nodes of one record.
class Tree {
public:
    void clear();
    void add(Kind kind, std::string_view key, std::string_view text, std::uint32_t line) {
        m_nodes.push_back({key, text, 1, line, kind});
    }
    void open(Kind kind, std::string_view key, std::uint32_t line);
    void close();
    /// A copy that lives until `clear`, for text that is not in the input as it stands.
    std::string_view keep(std::string_view text) { return m_texts.emplace_back(text); }
    /// Adds a copy of `value`, texts included, with its lines counted from `firstLine`.
    void addCopy(Value value, std::string_view key, std::uint32_t firstLine);

    std::size_t depth() const { return m_open.size(); }
    const std::vector<Node>& nodes() const { return m_nodes; }
    Value root(std::uint32_t firstLine) const { return m_nodes.empty() ? Value() : Value(m_nodes.data(), firstLine); }

private:
    std::vector<Node> m_nodes;
    std::vector<std::size_t> m_open;
    std::deque<std::string> m_texts;
};

} // namespace benchlens
