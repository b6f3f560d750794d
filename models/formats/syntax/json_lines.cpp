#include "models/formats/syntax/json_lines.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/input/decoding.h"
#include "models/formats/limits.h"
#include "models/formats/syntax/json_parser.h"
#include "models/formats/syntax/json_scan.h"
#include "models/formats/syntax/json_shape.h"

#include <cstring>

namespace benchlens {
namespace {

/// Small enough to stay in the processor's cache between being read and being parsed.
constexpr std::size_t blockSize = std::size_t{256} << 10;

/// The offset after which the file holds nothing but plain text, judged by its last block.
std::uint64_t endOfRecords(const Bytes& bytes) {
    const std::uint64_t start = bytes.size() - std::min<std::uint64_t>(bytes.size(), blockSize);
    std::string tail(static_cast<std::size_t>(bytes.size() - start), '\0');
    tail.resize(bytes.read(start, tail.data(), tail.size()));
    const std::size_t last = tail.rfind("\":");
    return last == std::string::npos ? start : start + last;
}

class LineReader {
public:
    LineReader(const Bytes& bytes, std::uint64_t firstRecord, const RecordSink& sink, JsonPath path)
        : m_bytes(bytes), m_firstRecord(firstRecord), m_sink(sink), m_path(path) {}

    std::uint32_t lineCount() const { return m_line; }

    /// Reads the lines of `text` that begin within its first `limit` bytes. `offset` is the text's place in the file.
    void read(std::string_view text, std::uint64_t offset, std::size_t limit) {
        for (std::size_t place = 0; place < std::min(limit, text.size());) {
            const std::string_view rest = text.substr(place);
            ++m_line;
            if (const JsonShapes::Match match = m_shapes.match(rest); match.root) {
                const std::size_t end = match.length + (rest.substr(match.length, 1) == "\r" ? 1 : 0);
                if (end == rest.size() || rest[end] == '\n') {
                    m_sink.record({match.root, m_line});
                    place += end + 1;
                    continue;
                }
            }
            const std::string_view line = rest.substr(0, rest.find('\n'));
            readInFull(trimmed(line), offset + place);
            place += line.size() + 1;
        }
    }

private:
    void readInFull(std::string_view line, std::uint64_t offset) {
        // A byte-order mark in the middle is what joining two files leaves behind.
        if (line.starts_with("\xEF\xBB\xBF"))
            line.remove_prefix(3);
        if (line.empty() || line.starts_with('#') || line.starts_with("//"))
            return;
        if (!line.starts_with('{') && findJsonStart(line) != 0) {
            reportText(line, offset);
        } else if (const auto fault = m_parser.parse(line)) {
            m_sink.problem(m_line,
                           firstLineNotUtf8(line) ? notUtf8Message() : Tr::tr("Not valid JSON: %1").arg(fault->cause),
                           Impact::RecordsLost);
        } else if (const Value root = m_parser.tree().root(m_line); root.isArray()) {
            for (const Value item : root)
                m_sink.record(item);
        } else {
            if (m_path == JsonPath::Fast)
                m_shapes.learn(line, m_parser.tree());
            m_sink.record(root);
        }
    }

    void reportText(std::string_view line, std::uint64_t offset) {
        const QString start = toQString(line.substr(0, 60));
        if (contains(line, "\":") || line.front() == '\0') {
            m_sink.problem(m_line, Tr::tr("Not valid JSON: the line starts with “%1”").arg(start), Impact::RecordsLost);
            return;
        }
        if (!m_endOfRecords)
            m_endOfRecords = endOfRecords(m_bytes);
        if (offset < m_firstRecord || offset > *m_endOfRecords)
            m_sink.note(m_line, Tr::tr("Skipped text around the records: “%1”").arg(start));
        else
            m_sink.problem(m_line, Tr::tr("Not a JSON record: “%1”").arg(start), Impact::NothingLost);
    }

    const Bytes& m_bytes;
    std::uint64_t m_firstRecord;
    std::optional<std::uint64_t> m_endOfRecords;
    const RecordSink& m_sink;
    JsonPath m_path;
    JsonParser m_parser;
    JsonShapes m_shapes;
    std::uint32_t m_line = 0;
};

} // namespace

std::uint32_t readJsonLines(const Bytes& bytes, Chunk chunk, std::uint64_t firstRecord, const RecordSink& sink,
                            JsonPath path) {
    LineReader reader(bytes, firstRecord, sink, path);
    // Starting one byte early shows whether `begin` is the start of a line or in one that belongs to the chunk
    // before.
    bool inForeignLine = chunk.begin > 0;
    std::uint64_t offset = chunk.begin - (inForeignLine ? 1 : 0);
    std::size_t capacity = static_cast<std::size_t>(std::min<std::uint64_t>(blockSize, bytes.size()));
    std::vector<char> buffer(capacity + Bytes::padding);
    std::size_t held = 0;
    while (offset < chunk.end) {
        const auto wanted = static_cast<std::size_t>(std::min<std::uint64_t>(capacity, bytes.size() - offset)) - held;
        const std::size_t got = bytes.read(offset + held, buffer.data() + held, wanted);
        held += got;
        const bool atEnd = got < wanted || offset + held == bytes.size();
        const std::string_view block(buffer.data(), held);

        std::size_t used = 0;
        if (inForeignLine) {
            const std::size_t lineEnd = block.find('\n');
            inForeignLine = lineEnd == std::string_view::npos;
            used = inForeignLine ? held : lineEnd + 1;
        }
        const std::size_t whole = atEnd ? held : std::max(used, block.rfind('\n') + 1);
        if (offset + used < chunk.end)
            reader.read(block.substr(used, whole - used), offset + used,
                        static_cast<std::size_t>(std::min<std::uint64_t>(whole, chunk.end - offset)) - used);
        sink.advance(got);
        if (got < wanted)
            sink.problem(reader.lineCount() + 1, Tr::tr("The file became shorter while it was being read"),
                         Impact::RecordsLost);
        if (atEnd)
            break;

        std::memmove(buffer.data(), buffer.data() + whole, held - whole);
        held -= whole;
        offset += whole;
        if (held == capacity) {
            if (capacity >= limits::lineBytes) {
                sink.problem(reader.lineCount() + 1,
                             Tr::tr("The line is longer than the limit of %1 MiB; reading stopped here")
                                 .arg(limits::lineBytes >> 20),
                             Impact::RecordsLost);
                return reader.lineCount() + 1;
            }
            capacity *= 4;
            buffer.resize(capacity + Bytes::padding);
        }
    }
    return reader.lineCount();
}

} // namespace benchlens
