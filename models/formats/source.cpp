#include "models/formats/source.h"

#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/folder_names.h"
#include "models/formats/input/decoding.h"
#include "models/formats/limits.h"
#include "models/formats/syntax/csv.h"
#include "models/formats/syntax/json_document.h"
#include "models/formats/syntax/json_scan.h"
#include "models/formats/syntax/line_patterns.h"
#include "models/formats/syntax/xml.h"
#include "models/formats/syntax/yaml.h"

#include <utility>

namespace benchlens {
namespace {

constexpr std::size_t sampleSize = 32;
/// Below this a second thread costs more than it saves.
constexpr std::uint64_t smallestChunk = std::uint64_t{1} << 20;

struct SampleComplete {};

/// Whether the file runs on for longer than the limit without any of these characters. Reads little of a valid file.
bool hasOverlongLine(const Bytes& bytes, std::string_view breaks) {
    constexpr std::size_t step = 64 << 10;
    std::string block;
    for (std::uint64_t start = 0; start + limits::lineBytes < bytes.size();) {
        block.resize(step);
        std::uint64_t end = start + limits::lineBytes;
        std::size_t found = std::string::npos;
        for (; found == std::string::npos && end > start; end -= step) {
            const std::string_view read(block.data(), bytes.read(end - step, block.data(), step));
            for (std::size_t index = 0; index < breaks.size() && found == std::string::npos; ++index)
                found = read.find(breaks[index]);
        }
        if (found == std::string::npos)
            return true;
        start = end + found + 1;
    }
    return false;
}

/// Has the builder make room once the first block has shown how many records to expect.
void expectRecords(RecordSink& sink, RunBuilder& builder, std::uint64_t size) {
    sink.advance = [&builder, size, advance = sink.advance, first = true](std::size_t bytes) mutable {
        if (std::exchange(first, false) && bytes >= Bytes::headSize)
            builder.expectGrowth(1.1 * static_cast<double>(size) / static_cast<double>(bytes));
        advance(bytes);
    };
}

Syntax syntaxOf(std::string_view head) {
    if (looksLikeXml(head))
        return Syntax::Xml;
    if (const std::size_t start = findJsonStart(head); start != std::string_view::npos)
        return startsJsonLines(head.substr(start)) ? Syntax::JsonLines : Syntax::Json;
    const std::string_view opening = trimmed(head);
    if (opening.starts_with("---") || opening.starts_with("- "))
        return Syntax::Yaml;
    if (looksLikeCsv(head))
        return Syntax::Csv;
    if (looksLikeYaml(head) || opening.starts_with('{') || opening.starts_with('['))
        return Syntax::Yaml;
    return Syntax::Text;
}

} // namespace

Source::Source(std::string name, std::string place, Bytes bytes, Progress* progress)
    : m_name(std::move(name)), m_place(std::move(place)), m_bytes(std::move(bytes)), m_progress(progress) {}

std::string_view Source::fileName() const {
    return lastPartOf(m_name);
}

Syntax Source::syntax() {
    if (!m_syntax)
        m_syntax = syntaxOf(head());
    return *m_syntax;
}

void Source::usePatterns(std::shared_ptr<const LinePatterns> patterns) {
    release();
    m_patterns = std::move(patterns);
    m_syntax = Syntax::Lines;
}

RecordSink Source::sinkFor(RunBuilder& run, RecordVisitor visit) const {
    run.beginFile(m_name);
    return {std::move(visit),
            [&run](std::uint32_t line, const QString& cause, Impact impact) { run.problem(line, cause, impact); },
            [&run](std::uint32_t line, const QString& remark) { run.note(line, remark); },
            [progress = m_progress](std::size_t bytes) {
                if (progress)
                    progress->advance(bytes);
            }};
}

bool Source::isWithinLimits(const RecordSink& sink) {
    // Minified JSON or XML is one line, so there the limit is on a single value.
    const bool isNested = syntax() == Syntax::Json || syntax() == Syntax::Xml;
    if (!hasOverlongLine(m_bytes, isNested ? "\n,\"" : "\n"))
        return true;
    const QString message = isNested ? Tr::tr("A value is longer than the limit of %1 MiB for a line")
                                     : Tr::tr("A line is longer than the limit of %1 MiB");
    sink.problem(0, message.arg(limits::lineBytes >> 20), Impact::RecordsLost);
    return false;
}

bool Source::checkUtf8(const RecordSink& sink, Impact impact) {
    const std::optional<std::uint32_t> line = firstLineNotUtf8(text());
    if (line)
        sink.problem(*line + 1, notUtf8Message(), impact);
    return !line;
}

void Source::readRecords(std::string_view text, const RecordSink& sink) {
    switch (syntax()) {
    case Syntax::Json:
        return readJsonDocuments(text, sink);
    case Syntax::JsonLines:
        readJsonLines(Bytes::fromMemory(std::string(text)), {0, text.size()}, 0, sink);
        return;
    case Syntax::Yaml:
        return readYaml(text, sink);
    case Syntax::Csv:
        return readCsv(text, sink);
    case Syntax::Xml:
        return readXml(text, sink);
    case Syntax::Lines:
        return m_patterns->read(text, sink);
    case Syntax::Text:
        return;
    }
}

std::span<const Value> Source::sample() {
    if (m_sampleTree)
        return m_sample;
    m_sampleTree = std::make_unique<Tree>();
    Tree& tree = *m_sampleTree;
    std::size_t count = 0;
    const RecordSink sink{[&](Value record) {
                              tree.addCopy(record, {}, 0);
                              if (++count == sampleSize)
                                  throw SampleComplete();
                          },
                          [](std::uint32_t, const QString&, Impact) {}, [](std::uint32_t, const QString&) {},
                          [](std::size_t) {}};
    const bool cut = head().size() < m_bytes.size();
    const std::size_t jsonStart = syntax() == Syntax::Json ? findJsonStart(head()) : std::string_view::npos;
    const bool unfinishedObject = jsonStart != std::string_view::npos && head()[jsonStart] == '{' &&
                                  !scanJsonValue(head().substr(jsonStart)).complete;
    try {
        if (!unfinishedObject)
            readRecords(cut && syntax() != Syntax::Json && syntax() != Syntax::Xml
                            ? head().substr(0, head().rfind('\n') + 1)
                            : head(),
                        sink);
        if (count == 0 && jsonStart != std::string_view::npos) {
            // Cut off by the head or damaged: what comes before that still tells the format.
            std::uint32_t faultLine = 0;
            RecordSink watching = sink;
            watching.problem = [&](std::uint32_t line, const QString&, Impact) {
                faultLine = faultLine ? faultLine : line;
            };
            std::string_view sound = head();
            if (!unfinishedObject)
                readRecords(sound, watching);
            std::size_t end = 0;
            for (std::uint32_t line = 1; line < faultLine && end != std::string_view::npos; ++line)
                end = sound.find('\n', end + 1);
            sound = sound.substr(0, faultLine > 1 ? end : std::string_view::npos);
            Bytes closed = Bytes::fromMemory(
                closeOffJson(sound.substr(std::min(sound.size(), jsonStart)), limits::nesting, false));
            readJsonDocuments(closed.all(), sink);
        }
    } catch (const SampleComplete&) {
    }
    for (std::size_t node = 0; node < tree.nodes().size(); node += tree.nodes()[node].extent)
        m_sample.emplace_back(&tree.nodes()[node], 0);
    return m_sample;
}

bool Source::anySample(const std::function<bool(Value)>& test) {
    const std::span<const Value> records = sample();
    return std::any_of(records.begin(), records.end(), test);
}

void Source::forEachLine(RunBuilder& run, const std::function<void(std::string_view, std::uint32_t)>& visit) {
    const RecordSink sink = sinkFor(run, {});
    if (!isWithinLimits(sink))
        return;
    // A log may hold any bytes that a benchmark printed, and its results are read all the same.
    checkUtf8(sink, Impact::NothingLost);
    std::uint32_t number = 0;
    for (std::string_view rest = text(); !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        visit(line.ends_with('\r') ? line.substr(0, line.size() - 1) : line, ++number);
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        sink.advance(line.size() + 1);
    }
}

void Source::forEachRecord(RunBuilder& run, const RecordVisitor& visit) {
    RecordSink sink = sinkFor(run, visit);
    if (syntax() == Syntax::JsonLines) {
        expectRecords(sink, run, m_bytes.size());
        readJsonLines(m_bytes, {0, m_bytes.size()}, findJsonStart(head()), sink);
    } else if (!isWithinLimits(sink)) {
        return;
    } else if (syntax() == Syntax::Csv) {
        expectRecords(sink, run, m_bytes.size());
        readCsv(m_bytes, sink);
    } else if (syntax() == Syntax::Lines) {
        checkUtf8(sink, Impact::NothingLost);
        readRecords(text(), sink);
    } else if (checkUtf8(sink, Impact::RecordsLost)) {
        readRecords(text(), sink);
    }
}

void Source::forEachItem(RunBuilder& run, std::string_view member, const RecordVisitor& visitItem,
                         const RecordVisitor& visitEnvelope) {
    const auto visitWhole = [&](Value envelope) {
        if (const Value list = envelope[member]; list.isArray())
            for (const Value item : list)
                visitItem(item);
        visitEnvelope(envelope);
    };
    if (syntax() != Syntax::Json) {
        forEachRecord(run, visitWhole);
        return;
    }
    const StreamedList list{member, visitItem};
    if (const RecordSink sink = sinkFor(run, visitWhole); isWithinLimits(sink) && checkUtf8(sink, Impact::RecordsLost))
        readJsonDocuments(text(), sink, &list);
}

std::vector<std::uint32_t> Source::forEachRecordInParts(RunBuilder& run, const PartVisitorMaker& makeVisitor) {
    const std::uint64_t size = m_bytes.size();
    const auto count = static_cast<std::size_t>(std::min<std::uint64_t>(coreCount(), size / smallestChunk));
    if (count <= 1 || syntax() != Syntax::JsonLines) {
        run.beginFile(m_name);
        forEachRecord(run, makeVisitor(0, run));
        return {0};
    }
    // The first chunk goes straight into the run, which spares copying it.
    std::vector<RunBuilder> laterParts(count - 1);
    std::vector<RecordSink> sinks;
    for (std::size_t part = 0; part < count; ++part) {
        RunBuilder& builder = part == 0 ? run : laterParts[part - 1];
        builder.beginFile(m_name);
        RecordSink& sink = sinks.emplace_back(sinkFor(builder, makeVisitor(part, builder)));
        // The first builder takes in the others too.
        expectRecords(sink, builder, part == 0 ? size : size / count);
    }
    const std::size_t firstRecord = findJsonStart(head());
    std::vector<std::uint32_t> lines(count);
    parallelFor(count, [&](std::size_t part) {
        lines[part] =
            readJsonLines(m_bytes, {size * part / count, size * (part + 1) / count}, firstRecord, sinks[part]);
    });
    std::vector<std::uint32_t> linesBefore{0};
    for (std::size_t part = 1; part < count; ++part) {
        linesBefore.push_back(linesBefore.back() + lines[part - 1]);
        run.append(std::move(laterParts[part - 1]), linesBefore.back());
    }
    return linesBefore;
}

void Source::release() {
    m_bytes.release();
    m_sample.clear();
    m_sampleTree.reset();
}

} // namespace benchlens
