#pragma once

#include <cstddef>
#include <cstdint>

/// Input past these is refused with the limit named. docs/other-files.md lists them.
namespace benchlens::limits {

inline constexpr std::size_t nesting = 200;
/// One line of JSON Lines.
inline constexpr std::size_t lineBytes = std::size_t{64} << 20;
/// A longer line of a log is not searched for patterns.
inline constexpr std::size_t patternLineBytes = 4096;
/// Values that YAML aliases may add to one record.
inline constexpr std::size_t aliasExpansion = 500'000;
/// To a whole file they may add that, and more for each byte of it, so that a small file cannot take much memory.
inline constexpr std::size_t aliasExpansionPerByte = 10;
inline constexpr std::size_t aliasExpansionInFile = 10'000'000;

/// Any archive may unpack to this much. Beyond it, the bytes unpacked may be `expansionRatio` times those read, which
/// stops a bomb early and lets large results through.
inline constexpr std::uint64_t freeExpansionBytes = 100'000'000;
inline constexpr std::uint64_t expansionRatio = 300;
/// Unrelated text, such as a log, is not kept, and this much of it does not count as unpacked.
inline constexpr std::uint64_t freeSkippedBytes = 1'000'000'000;
/// Text held in memory from one archive or pipe.
inline constexpr std::uint64_t unpackedBytes = 8'000'000'000;
/// Archives inside archives.
inline constexpr std::size_t archiveNesting = 4;
/// Different fields of a file in no standard format, and columns of a table.
inline constexpr std::size_t fields = 20'000;
inline constexpr std::size_t fieldNameBytes = 2'000'000;

} // namespace benchlens::limits
