#include "models/base/tr.h"
#include "models/formats/mapping/mappings.h"
#include "models/formats/mapping/row_reader.h"
#include "models/formats/readers/readers.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace benchlens {

namespace {

/// Each costs a pass over the file; a real file needs a few at most.
constexpr int mostPromotions = 24;

class FileReader {
public:
    FileReader(Reading& reading, const Mapping& mapping)
        : m_reading(reading), m_source(reading.source()), m_isPathMapped(!mapping.records.empty()),
          m_path(m_isPathMapped ? parseRecordsPath(mapping.records, m_source.sample())
                                : inferRecordsPath(m_source.sample())),
          m_isOneDocument(m_source.sample().size() == 1), m_catalog(m_source.sample(), m_path, mapping.fields) {}

    void read() {
        const Field* commit = readUntilRolesHold();
        const bool holdsHistory = commit && isHistory();
        if (holdsHistory)
            readHistory(*commit);
        if (std::none_of(m_readers.begin(), m_readers.end(),
                         [](const RowReader& reader) { return reader.foundResults(); }))
            dropCases();
        std::vector<FieldUse> uses = m_catalog.uses();
        // The commit divides the file into runs, which no role in a mapping would do.
        if (holdsHistory)
            std::erase(uses, commit->use);
        if (!m_readers.empty())
            m_readers.front().describeMetrics(uses);
        for (RunBuilder& run : m_reading.runs) {
            run.draft().recordsPath = recordsPathText(m_path);
            run.draft().fieldUses = uses;
        }
    }

private:
    RunBuilder& freshRun() {
        m_readers.clear();
        m_reading.runs.assign(1, {});
        m_reading.run().beginFile(m_source.name());
        return m_reading.run();
    }

    /// Returns the commit's field if that had to become a key.
    const Field* readUntilRolesHold() {
        const Field* commit = nullptr;
        for (int promotions = 0;; ++promotions) {
            try {
                // Whether a circumstance varies within a case can only be seen by a reader that meets every record.
                readOnce(promotions == 0);
                return commit;
            } catch (const CircumstanceVaries& varies) {
                if (promotions == mostPromotions)
                    throw Error(
                        Tr::tr("Too many versions and machine details vary within the file, %1 among them. Give "
                               "them roles in a mapping.")
                            .arg(toQString(varies.field->use.field)));
                m_catalog.promote(*varies.field);
                if (varies.field->label == names::commit && varies.field->use.role == FieldRole::Key)
                    commit = varies.field;
            }
        }
    }

    void readOnce(bool inParts) {
        RunBuilder& run = freshRun();
        std::deque<RowWalker> walkers;
        const auto makeVisitor = [&](std::size_t, RunBuilder& part) -> RecordVisitor {
            RowReader& reader = m_readers.emplace_back(m_catalog, part);
            RowWalker& walker =
                walkers.emplace_back(m_path, m_isOneDocument, [&reader](const FlatRow& row) { reader.read(row); });
            return [&walker](Value top) { walker.walk(top); };
        };
        if (inParts)
            m_source.forEachRecordInParts(run, makeVisitor);
        else
            m_source.forEachRecord(run, makeVisitor(0, run));
    }

    /// Whether commits mostly repeat the same cases, as in a file that every run appends to.
    bool isHistory() {
        const KeyTable& cases = m_reading.run().draft().keys;
        std::unordered_set<Symbol> commits;
        KeyTable benchmarks;
        for (std::uint32_t index = 0; index < cases.size(); ++index) {
            Keys keys(cases[index].begin(), cases[index].end());
            commits.insert(valueOf(keys, names::commit));
            std::erase_if(keys, [](const Key& key) { return key.name == names::commit; });
            benchmarks.insert(keys);
        }
        return std::size_t{cases.size()} * 2 > commits.size() * benchmarks.size();
    }

    void readHistory(const Field& commit) {
        m_catalog.demote(commit);
        m_readers.clear();
        m_reading.runs.clear();
        std::unordered_map<Symbol, RowReader*> readers;
        Symbol current;
        RowWalker walker(m_path, m_isOneDocument, [&](const FlatRow& row) {
            for (const FlatCell& cell : row.cells)
                if (cell.place->name == commit.use.field && cell.value.isSet())
                    current = cell.value.text();
            RowReader*& reader = readers[current];
            if (!reader) {
                RunBuilder& run = m_reading.runs.emplace_back();
                run.beginFile(m_source.name());
                run.draft().partOfHistory = true;
                reader = &m_readers.emplace_back(m_catalog, run);
            }
            reader->read(row);
        });
        RunBuilder faults;
        m_source.forEachRecord(faults, [&walker](Value top) { walker.walk(top); });

        std::deque<RunBuilder>& runs = m_reading.runs;
        if (runs.empty())
            freshRun();
        if (std::all_of(runs.begin(), runs.end(), [](RunBuilder& run) { return std::isfinite(run.draft().timestamp); }))
            sortByTime(runs);
        // A cut-off line belongs to the newest run, which is also the one that a gate looks at.
        for (const Problem& problem : faults.draft().problems)
            runs.back().problem(problem.line, problem.message, problem.harm);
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
        RunBuilder& run = freshRun();
        run.draft().problems = problems;
        if (m_isPathMapped)
            run.problem(0, Tr::tr("No measurement was found under “%1”, where a mapping expects the records.")
                               .arg(toQString(recordsPathText(m_path))));
    }

    Reading& m_reading;
    Source& m_source;
    bool m_isPathMapped;
    RecordsPath m_path;
    bool m_isOneDocument;
    FieldCatalog m_catalog;
    std::deque<RowReader> m_readers;
};

void read(Reading& reading) {
    try {
        FileReader(reading, mappingFor(reading.source().name(), reading.mappings)).read();
    } catch (const Error& error) {
        if (!error.problem().file.empty())
            throw;
        reading.runs.assign(1, {});
        reading.run().beginFile(reading.source().name());
        reading.run().problem(0, error.problem().message);
    }
}

} // namespace

Format genericFormat() {
    return {.id = "generic",
            .title = "Other JSON, YAML or CSV",
            .recognises = [](Source& source) { return source.syntax() != Syntax::Text; },
            .read = read,
            .isFallback = true};
}

} // namespace benchlens
