#include "models/formats/mapping/mapped_reader.h"

#include "models/base/tr.h"
#include "models/formats/mapping/definitions.h"
#include "models/formats/mapping/inference.h"
#include "models/formats/mapping/row_reader.h"
#include "models/formats/syntax/line_patterns.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

class MappedReader {
public:
    explicit MappedReader(Reading& reading)
        : m_reading(reading), m_source(reading.source()), m_mapping(*m_source.mapping()) {}

    void read() {
        if (m_mapping.runField.empty())
            readRun();
        else
            readHistory();
        readOtherTools();
        // The fields of a built-in format are not the user's to correct.
        std::vector<FieldUse> uses = m_source.format()->definition ? std::vector<FieldUse>() : fieldUsesOf(m_readers);
        // The commit divides the file into runs, which no role in a mapping would do.
        std::erase_if(uses, [this](const FieldUse& use) { return use.field == m_mapping.runField; });
        if (std::ranges::none_of(m_readers, &RowReader::foundResults))
            dropCases();
        for (RunBuilder& run : m_reading.runs) {
            run.draft().format = m_mapping.written.format;
            run.draft().recordsPath = recordsPathText(m_mapping.path);
            run.draft().fieldUses = uses;
        }
    }

    /// Leaves one run without cases.
    RunBuilder& clear() {
        m_readers.clear();
        m_reading.runs.assign(1, {});
        m_reading.run().beginFile(m_source.name());
        return m_reading.run();
    }

private:
    void readRun() {
        std::deque<RowWalker> walkers;
        const auto makeVisitor = [&](std::size_t, RunBuilder& part) -> RecordVisitor {
            RowReader& reader = m_readers.emplace_back(m_mapping, part);
            RowWalker& walker = walkers.emplace_back(m_mapping.path, m_mapping.isOneDocument,
                                                     [&reader](const FlatRow& row) { reader.read(row); });
            return [&walker](Value top) { walker.walk(top); };
        };
        // Records with equal keys can only be numbered by a reader that meets them all.
        if (m_mapping.written.repeats)
            m_source.forEachRecordInParts(m_reading.run(), makeVisitor);
        else
            m_source.forEachRecord(m_reading.run(), makeVisitor(0, m_reading.run()));
    }

    /// One log may hold the output of several tools: `cargo bench` runs any harness, and GNU time wraps one.
    void readOtherTools() {
        RunBuilder& run = m_reading.run();
        if (!m_source.format()->definition || m_source.syntax() != Syntax::Lines || run.draft().lostRecords())
            return;
        const QString plain = LinePatterns::plainText(m_source.text());
        for (const Definition& other : builtInDefinitions()) {
            if (!other.patterns || other.mapping.format == m_mapping.written.format ||
                !other.patterns->startsRecordIn(plain))
                continue;
            Source copy(m_source.name(), m_source.place(), Bytes::fromMemory(std::string(m_source.text())));
            copy.usePatterns(other.patterns);
            const MappedFile file{&copy, 0, other.mapping};
            inferMappings({&file, 1});
            RowReader reader(*copy.mapping(), run);
            RowWalker walker({}, false, [&reader](const FlatRow& row) { reader.read(row); });
            copy.forEachRecord(run, [&walker](Value top) { walker.walk(top); });
        }
    }

    void readHistory() {
        std::deque<RunBuilder>& runs = m_reading.runs;
        runs.clear();
        std::unordered_map<Symbol, RowReader*> readers;
        Symbol current;
        RowWalker walker(m_mapping.path, m_mapping.isOneDocument, [&](const FlatRow& row) {
            for (const FlatCell& cell : row.cells)
                if (cell.place->name == m_mapping.runField && cell.value.isSet())
                    current = cell.value.text();
            RowReader*& reader = readers[current];
            if (!reader) {
                RunBuilder& run = runs.emplace_back();
                run.beginFile(m_source.name());
                run.draft().partOfHistory = true;
                reader = &m_readers.emplace_back(m_mapping, run);
            }
            reader->read(row);
        });
        RunBuilder faults;
        m_source.forEachRecord(faults, [&walker](Value top) { walker.walk(top); });
        if (runs.empty())
            clear();
        if (std::ranges::all_of(runs, [](RunBuilder& run) { return std::isfinite(run.draft().timestamp); }))
            sortByTime(runs);
        // A cut-off line belongs to the newest run, which is also the one that a gate looks at.
        for (const Problem& problem : faults.draft().problems)
            runs.back().problem(problem.line, problem.message, problem.impact);
    }

    static void sortByTime(std::deque<RunBuilder>& runs) {
        std::multimap<double, RunBuilder> byTime;
        for (RunBuilder& run : runs) {
            const double time = run.draft().timestamp;
            byTime.emplace(time, std::move(run));
        }
        runs.clear();
        for (auto& entry : byTime)
            runs.push_back(std::move(entry.second));
    }

    void dropCases() {
        const std::vector<Problem> problems = std::move(m_reading.run().draft().problems);
        RunBuilder& run = clear();
        run.draft().problems = problems;
        if (!m_mapping.written.records.empty() || m_mapping.written.definesFormat())
            run.problem(0, Tr::tr("No measurement was found under “%1”, where a mapping expects the records.")
                               .arg(toQString(recordsPathText(m_mapping.path))));
    }

    Reading& m_reading;
    Source& m_source;
    const FileMapping& m_mapping;
    std::deque<RowReader> m_readers;
};

} // namespace

void readMapped(Reading& reading) {
    MappedReader reader(reading);
    try {
        reader.read();
    } catch (const Error& error) {
        if (!error.problem().file.empty())
            throw;
        reader.clear().problem(0, error.problem().message);
    }
}

} // namespace benchlens
