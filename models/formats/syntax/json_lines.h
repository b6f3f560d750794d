#pragma once

#include "models/formats/input/bytes.h"
#include "models/formats/syntax/record_sink.h"

namespace benchlens {

/// A chunk of a JSON Lines file: the lines that begin from `begin` up to before `end`.
struct Chunk {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
};

enum class JsonPath : std::uint8_t {
    Fast,
    /// Parses every record in full: the reference that the fast path is tested against.
    GeneralOnly
};

/// Reads a chunk a block at a time, numbering its lines from 1, and returns how many it had.
/// Lines before `firstRecord`, the offset of the file's first record, are notes, not problems.
std::uint32_t readJsonLines(const Bytes& bytes, Chunk chunk, std::uint64_t firstRecord, const RecordSink& sink,
                            JsonPath path = JsonPath::Fast);

} // namespace benchlens
