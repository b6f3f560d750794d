#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace benchlens {

/// Ordered from worst to best, so that a case's verdict is the least of its rows'.
enum class Verdict : std::uint8_t {
    Failed,
    Regressed,
    Inconclusive,
    Removed,
    StillFailing,
    Fixed,
    Improved,
    Unchanged,
    Added,
    Unjudged
};

inline constexpr std::array allVerdicts{
    Verdict::Regressed, Verdict::Failed, Verdict::Removed, Verdict::Inconclusive, Verdict::StillFailing,
    Verdict::Improved,  Verdict::Fixed,  Verdict::Added,   Verdict::Unchanged,    Verdict::Unjudged};

/// The word that JSON, CSV and flags use: "still_failing".
std::string_view verdictId(Verdict verdict);
std::optional<Verdict> verdictFromId(std::string_view id);
/// A failure or a regression.
inline bool isAlarming(Verdict verdict) {
    return verdict <= Verdict::Regressed;
}
/// Unchanged or unjudged: nothing to tell.
inline bool isQuiet(Verdict verdict) {
    return verdict == Verdict::Unchanged || verdict == Verdict::Unjudged;
}

class VerdictSet {
public:
    constexpr VerdictSet() = default;
    constexpr VerdictSet(std::initializer_list<Verdict> verdicts) {
        for (const Verdict verdict : verdicts)
            insert(verdict);
    }
    constexpr void insert(Verdict verdict) { m_bits |= 1U << static_cast<unsigned>(verdict); }
    constexpr bool contains(Verdict verdict) const { return (m_bits >> static_cast<unsigned>(verdict)) & 1U; }
    constexpr bool empty() const { return m_bits == 0; }
    bool operator==(const VerdictSet&) const = default;

private:
    unsigned m_bits = 0;
};

class VerdictCounts {
public:
    std::uint32_t& operator[](Verdict verdict) { return m_counts[static_cast<std::size_t>(verdict)]; }
    std::uint32_t operator[](Verdict verdict) const { return m_counts[static_cast<std::size_t>(verdict)]; }

    VerdictCounts& operator+=(const VerdictCounts& more) {
        for (const Verdict verdict : allVerdicts)
            (*this)[verdict] += more[verdict];
        return *this;
    }

private:
    std::array<std::uint32_t, allVerdicts.size()> m_counts{};
};

} // namespace benchlens
