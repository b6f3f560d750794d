#pragma once

#include "models/base/problem.h"
#include "models/base/progress.h"
#include "models/formats/input/bytes.h"

#include <functional>
#include <optional>

namespace benchlens {

enum class Packing : std::uint8_t { None, Zip, Stream };
/// `Stream` is a tar file, or anything under gzip, zstd, xz or bzip2.
Packing packingOf(std::string_view head);

/// What an archive, with all archives inside it, has cost so far.
struct Expansion {
    /// Of the outermost archive.
    std::uint64_t read = 0;
    std::uint64_t unpacked = 0;
    std::uint64_t held = 0;
    std::uint64_t skipped = 0;
    std::size_t depth = 0;
};

/// Ends the reading of the outermost archive, where a damaged inner one would cost only itself.
class PastLimit : public Error {
public:
    using Error::Error;
};

struct ArchiveEntry {
    /// Empty for the one file of a plain compressed stream.
    std::string path;
    /// Nothing for a binary file that is no archive.
    std::optional<std::string> contents;
};

/// Whether a text that begins in this way may hold results.
using RelevanceTest = std::function<bool(const std::string& path, const std::string& start)>;

struct ArchiveVisitor {
    std::function<bool(std::string_view path)> wants;
    std::function<void(ArchiveEntry)> take;
    /// May be empty. Of a long text that fails it, only the start is taken.
    RelevanceTest isRelevant;
};

/// Unpacks in memory. Throws `PastLimit`, `Cancelled`, or `Error` at a damaged place, after visiting what came before.
void unpack(const std::string& name, const Bytes& bytes, Expansion& expansion, Progress* progress,
            const ArchiveVisitor& visitor);

} // namespace benchlens
