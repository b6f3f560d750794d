#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace benchlens {

/// One piece of a file's or folder's name.
struct NameToken {
    enum class Kind : std::uint8_t {
        /// `llama`, `h100`, `3090`
        Word,
        /// `TP8`, `threads-4`, `ctx=8192`
        Parameter,
        /// What only tells repeats apart: `run-3`, a date, a commit.
        Counter
    };

    Kind kind = Kind::Word;
    /// As written, and what stands between it and the token before.
    std::string text;
    std::string separator;
    /// For a setting or a counter: `tp` and `8`, `run` and `3`, `date` and the date.
    std::string label;
    std::string value;

    /// The same for `TP8` and `tp=8`.
    std::string identity() const { return kind == Kind::Word ? text : label + '=' + value; }
};
using NameTokens = std::vector<NameToken>;

struct SideName {
    std::size_t side = 0;
    /// A file's name without its extension, or a path of folders.
    std::string text;
};

/// Splits the names of all sides together, since only the other names show whether `foo-2` is a counter or `C100` a
/// setting. In a history, a version that all names have is a counter too.
std::vector<NameTokens> tokenize(std::span<const SideName> names, bool versionsAreCounters = false);

/// The tokens as they were written.
std::string textOf(std::span<const NameToken> tokens);

} // namespace benchlens
