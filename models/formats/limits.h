#pragma once

#include <cstddef>

/// Input past these is refused with the limit named. docs/formats.md lists them.
namespace benchlens::limits {

inline constexpr std::size_t nesting = 200;
/// One line of JSON Lines.
inline constexpr std::size_t lineBytes = std::size_t{64} << 20;
/// Values that YAML aliases may add to one record.
inline constexpr std::size_t aliasExpansion = 500'000;

} // namespace benchlens::limits
