#pragma once

#include "models/base/progress.h"
#include "models/formats/input/bytes.h"
#include "models/formats/syntax/record_sink.h"
#include "models/run/run_builder.h"

namespace benchlens {

enum class Syntax : std::uint8_t { Text, Json, JsonLines, Yaml, Csv, Xml, Lines };

struct Format;
struct FileMapping;
class LinePatterns;

/// One file, already decoded to UTF-8, as readers see it: text or records, whatever the syntax.
class Source {
public:
    /// `name` is what problems call the file; `place` is its path below the folder or archive that was opened.
    Source(std::string name, std::string place, Bytes bytes, Progress* progress = nullptr);

    const std::string& name() const { return m_name; }
    const std::string& place() const { return m_place; }
    /// The last part of the name.
    std::string_view fileName() const;

    /// Null if none recognises it, and until `identifyFormats` has seen it.
    const Format* format() const { return m_format; }
    void setFormat(const Format* format) { m_format = format; }
    /// Null unless its format is read by a mapping.
    const FileMapping* mapping() const { return m_mapping.get(); }
    void setMapping(std::shared_ptr<const FileMapping> mapping) { m_mapping = std::move(mapping); }

    /// The first 256 KB or so, for detection.
    std::string_view head() const { return m_bytes.head(); }
    /// Reads the whole file. Throws `Error` if that fails.
    std::string_view text() { return m_bytes.all(); }
    /// Visits each line without its line end.
    void forEachLine(RunBuilder& run, const std::function<void(std::string_view, std::uint32_t number)>& visit);

    Syntax syntax();
    /// From now on its records are what these patterns find, and its syntax is `Lines`.
    void usePatterns(std::shared_ptr<const LinePatterns> patterns);
    /// The first few records, for detection. A record that runs past the head is closed off there.
    std::span<const Value> sample();
    bool anySample(const std::function<bool(Value)>& test);

    /// Visits each record (see `RecordSink`), which need not be an object. Bad text becomes a problem of `run`.
    void forEachRecord(RunBuilder& run, const RecordVisitor& visit);
    /// For an object that holds its results in the list `member`: visits each item, then the object, in which that
    /// list may be empty. A large list is never held whole, and a bad or cut-off item costs only itself.
    void forEachItem(RunBuilder& run, std::string_view member, const RecordVisitor& visitItem,
                     const RecordVisitor& visitEnvelope);

    /// Makes the visitor for chunk number `part`, which adds to that chunk's own builder.
    using PartVisitorMaker = std::function<RecordVisitor(std::size_t part, RunBuilder&)>;
    /// `forEachRecord` on all cores where the file is large JSON Lines. `makeVisitor` is called on this thread, in
    /// order. Returns, for each chunk, what must be added to the line numbers that its visitor saw.
    std::vector<std::uint32_t> forEachRecordInParts(RunBuilder& run, const PartVisitorMaker& makeVisitor);

    /// Frees the text and the sample.
    void release();

private:
    RecordSink sinkFor(RunBuilder& run, RecordVisitor visit) const;
    /// Reports a line that is too long, before the file is read into memory.
    bool isWithinLimits(const RecordSink& sink);
    /// Reports the first line that is not UTF-8, and returns whether there is none.
    bool checkUtf8(const RecordSink& sink, Impact impact);
    void readRecords(std::string_view text, const RecordSink& sink);

    std::string m_name;
    std::string m_place;
    Bytes m_bytes;
    Progress* m_progress;
    const Format* m_format = nullptr;
    std::shared_ptr<const FileMapping> m_mapping;
    std::optional<Syntax> m_syntax;
    std::shared_ptr<const LinePatterns> m_patterns;
    std::unique_ptr<Tree> m_sampleTree;
    std::vector<Value> m_sample;
};

} // namespace benchlens
