#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

class QString;

namespace benchlens {

/// An interned UTF-8 string: four bytes, compared as an integer, and the same in every run.
///
/// The table is shared by the whole process and only grows, by one entry a distinct string. Ids depend on the order
/// in which threads first meet a string, so nothing that a user sees may be ordered by them.
class Symbol {
public:
    Symbol() = default;
    Symbol(std::string_view text);
    Symbol(const std::string& text) : Symbol(std::string_view(text)) {}
    Symbol(const char* text) : Symbol(std::string_view(text)) {}
    explicit Symbol(const QString& text);

    /// Valid for the life of the process.
    std::string_view view() const;
    std::string str() const { return std::string(view()); }
    QString text() const;

    bool empty() const { return m_id == 0; }
    std::uint32_t id() const { return m_id; }
    bool operator==(const Symbol&) const = default;

private:
    std::uint32_t m_id = 0;
};

} // namespace benchlens

template <>
struct std::hash<benchlens::Symbol> {
    std::size_t operator()(benchlens::Symbol symbol) const noexcept { return symbol.id(); }
};
