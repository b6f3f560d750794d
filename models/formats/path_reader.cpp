#include "models/formats/path_reader.h"

#include "models/base/lists.h"
#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/folder_names.h"
#include "models/formats/format.h"
#include "models/formats/mapping/mappings.h"
#include "models/formats/side_files.h"
#include "models/formats/words.h"

#include <map>
#include <set>

namespace benchlens {
namespace {

/// Files that one reader takes in one go.
struct Batch {
    const Format* format;
    std::vector<Source*> sources;
};

std::size_t sharedLength(std::string_view a, std::string_view b) {
    return static_cast<std::size_t>(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
}

/// Moves each batch of nothing but supplements to the nearest batch of the same format that has more.
void attachSupplements(std::vector<Batch>& batches) {
    const auto onlySupplements = [](const Batch& batch) {
        return batch.format->isSupplement &&
               std::all_of(batch.sources.begin(), batch.sources.end(),
                           [&](Source* source) { return batch.format->isSupplement(*source); });
    };
    for (Batch& batch : batches) {
        if (!onlySupplements(batch))
            continue;
        const std::string& place = batch.sources.front()->place();
        Batch* best = nullptr;
        for (Batch& other : batches)
            if (other.format == batch.format && !onlySupplements(other) &&
                (!best || sharedLength(place, other.sources.front()->place()) >
                              sharedLength(place, best->sources.front()->place())))
                best = &other;
        if (best) {
            best->sources.insert(best->sources.end(), batch.sources.begin(), batch.sources.end());
            batch.sources.clear();
        }
    }
    std::erase_if(batches, [](const Batch& batch) { return batch.sources.empty(); });
}

/// Drops each summary that has other results of its format in or below its folder.
void dropSummaries(std::vector<Batch>& batches) {
    std::set<const Source*> summaries;
    for (const Batch& batch : batches)
        if (batch.format->isSummary && batch.format->isSummary(*batch.sources.front()))
            summaries.insert(batch.sources.front());
    if (summaries.empty())
        return;
    std::set<std::pair<const Format*, std::string>> repeated;
    for (const Batch& batch : batches) {
        std::string folder = folderOf(batch.sources.front()->place());
        if (!summaries.contains(batch.sources.front()))
            repeated.emplace(batch.format, folder);
        while (!folder.empty())
            repeated.emplace(batch.format, folder = folderOf(folder));
    }
    std::erase_if(batches, [&](const Batch& batch) {
        return summaries.contains(batch.sources.front()) &&
               repeated.contains({batch.format, folderOf(batch.sources.front()->place())});
    });
}

/// The first fault in the file's syntax, which says more than "unknown format".
std::optional<Problem> syntaxError(Source& source) {
    if (source.syntax() != Syntax::Json && source.syntax() != Syntax::JsonLines && !source.head().starts_with("<?xml"))
        return std::nullopt;
    RunBuilder scratch;
    source.forEachRecord(scratch, [](Value) {});
    source.release();
    const std::vector<Problem>& problems = scratch.draft().problems;
    return problems.empty() ? std::nullopt : std::optional(problems.front());
}

QString unknownFormatMessage() {
    return Tr::tr("No benchmark results of a known format. To define one, add a mapping with “lines” or “has” to "
                  "benchlens.yaml, as docs/formats.md shows. benchlens reads %1")
        .arg(supportedFormats());
}

Problem explainNoResults(Source& source) {
    if (trimmed(source.head()).empty())
        return {source.name(), 0, Tr::tr("The file is empty. benchlens reads %1").arg(supportedFormats())};
    if (auto fault = syntaxError(source))
        return *fault;
    return {source.name(), 0, unknownFormatMessage()};
}

std::string_view extensionOf(const Source& source) {
    const std::size_t dot = source.fileName().rfind('.');
    return dot == std::string_view::npos ? std::string_view() : source.fileName().substr(dot);
}

/// The name without its digits, which is the same for repeats.
std::string seriesOf(const Source& source) {
    std::string name(source.fileName());
    std::erase_if(name, isDigit);
    return name;
}

bool isNamedAsConfiguration(const Source& source) {
    constexpr WordList names =
        "config configuration tsconfig cfg conf settings options params hparams args package lock "
        "manifest meta metadata env environment machine compose schema";
    const std::vector<std::string> words = wordsOf(source.fileName().substr(0, source.fileName().rfind('.')));
    return !words.empty() && names.has(words.back());
}

/// Whether what was inferred from a file in a folder is no results, and no damaged results either.
bool isUnrelated(const Source& source, const std::vector<Part>& parts) {
    const Run& run = parts.back().run;
    if (isNamedAsConfiguration(source))
        return std::ranges::all_of(run.metrics, [](const Metric& metric) { return metric.better == Direction::None; });
    return std::ranges::all_of(parts, [](const Part& part) { return part.run.cases.empty(); }) &&
           !(run.lostRecords() && hasDataExtension(source.fileName()));
}

/// Reads the files behind one path into parts.
class PathReader {
public:
    PathReader(std::string root, Gathered gathered, const LoadOptions& options)
        : m_root(std::move(root)), m_gathered(std::move(gathered)), m_options(options) {}

    std::vector<Part> read() {
        const std::vector<Batch> batches = plan();
        std::vector<std::vector<Part>> results(batches.size());
        parallelFor(batches.size(), [&](std::size_t index) { results[index] = readBatch(batches[index]); });

        std::vector<Part> parts;
        for (std::size_t index = 0; index < batches.size(); ++index) {
            const Source& source = *batches[index].sources.front();
            const bool isMappedResult = isMapped(source) && !results[index].back().run.cases.empty();
            if (batches[index].format->isFallback && m_gathered.isCollection && !isMappedResult &&
                isUnrelated(source, results[index]))
                m_unread.push_back(batches[index].sources.front());
            else
                keep(batches[index], results[index], parts);
        }
        Part diagnostics{.root = m_root};
        diagnostics.run.problems = m_gathered.problems;
        diagnostics.run.notes = m_gathered.notes;
        for (Source* source : m_unread)
            skip(*source, diagnostics.run);
        parts.push_back(std::move(diagnostics));
        requireResults(parts);
        return parts;
    }

private:
    std::vector<Batch> plan() {
        std::vector<Source>& sources = m_gathered.sources;
        const SideFiles sideFiles(sources);
        std::vector<Batch> batches;
        std::map<std::pair<const Format*, std::string>, std::size_t> folders;
        for (std::size_t index = 0; index < sources.size(); ++index) {
            const Format* format = sources[index].format();
            Source* source = &sources[index];
            if (!format || (sideFiles.has(*source) && !isMapped(*source))) {
                m_unread.push_back(source);
                continue;
            }
            const std::size_t batch =
                format->wholeFolder
                    ? folders.try_emplace({format, folderOf(source->place())}, batches.size()).first->second
                    : batches.size();
            if (batch == batches.size())
                batches.push_back({format, {}});
            batches[batch].sources.push_back(source);
        }
        attachSupplements(batches);
        dropSummaries(batches);
        return batches;
    }

    bool isMapped(const Source& source) const {
        return std::any_of(m_options.mappings.begin(), m_options.mappings.end(), [&](const Mapping& mapping) {
            return mapping.files != "*" && appliesTo(mapping, source.name());
        });
    }

    std::vector<Part> readBatch(const Batch& batch) const {
        const Source& first = *batch.sources.front();
        Reading reading{batch.sources, m_options.mappings, m_options.strict};
        reading.run().beginFile(first.name());
        batch.format->read(reading);
        for (Source* source : batch.sources)
            source->release();

        std::vector<Part> parts;
        for (RunBuilder& builder : reading.runs) {
            Run run = std::move(builder).finish();
            if (run.format.empty())
                run.format = batch.format->id;
            if (run.source.empty())
                run.source =
                    batch.format->wholeFolder && m_gathered.isCollection ? folderOf(first.name()) : first.name();
            if (run.cases.empty() && !run.timeline.empty())
                run.timeline.source = first.name();
            parts.push_back({.run = std::move(run),
                             .root = m_root,
                             .folder = m_gathered.isCollection ? folderOf(first.place()) : std::string(),
                             .isInCollection = m_gathered.isCollection});
        }
        return parts;
    }

    void keep(const Batch& batch, std::vector<Part>& read, std::vector<Part>& parts) {
        m_extensionsRead.insert(extensionOf(*batch.sources.front()));
        if (!batch.format->wholeFolder)
            m_seriesRead.insert(seriesOf(*batch.sources.front()));
        std::ranges::move(read, std::back_inserter(parts));
    }

    /// A file that is named like the results beside it, yet holds none, was most likely left by a crash.
    void skip(Source& source, Run& diagnostics) const {
        const bool sameKind = !extensionOf(source).empty() && m_extensionsRead.contains(extensionOf(source));
        const bool sameSeries = m_seriesRead.contains(seriesOf(source));
        if (!m_gathered.isCollection)
            diagnostics.problems.push_back(explainNoResults(source));
        else if (sameKind && trimmed(source.head()).empty())
            diagnostics.problems.push_back({source.name(), 0, Tr::tr("The file is empty")});
        else if (const auto fault = sameKind && !isNamedAsConfiguration(source) ? syntaxError(source) : std::nullopt)
            diagnostics.problems.push_back(*fault);
        else if (sameSeries)
            diagnostics.problems.push_back({source.name(), 0, Tr::tr("No results, unlike the files named like it")});
        else
            diagnostics.notes.push_back(
                {source.name(), 0, Tr::tr("Skipped: it holds no results of its own"), Impact::NothingLost});
    }

    void requireResults(std::vector<Part>& parts) const {
        for (const Part& part : parts)
            if (!part.run.cases.empty() || !part.run.timeline.empty())
                return;
        const auto faulty =
            std::find_if(parts.begin(), parts.end(), [](const Part& part) { return part.run.lostRecords(); });
        const Problem nothing{m_root, 0,
                              m_gathered.isCollection
                                  ? Tr::tr("No benchmark results found. benchlens reads %1").arg(supportedFormats())
                                  : unknownFormatMessage()};
        if (!m_options.allowEmpty)
            throw Error(faulty == parts.end() ? nothing : faulty->run.problems.front());
        if (faulty == parts.end())
            parts.back().run.problems.push_back(nothing);
    }

    std::string m_root;
    Gathered m_gathered;
    const LoadOptions& m_options;
    std::vector<Source*> m_unread;
    std::set<std::string_view> m_extensionsRead;
    std::set<std::string> m_seriesRead;
};

} // namespace

std::vector<Part> readParts(std::string root, Gathered gathered, const LoadOptions& options) {
    return PathReader(std::move(root), std::move(gathered), options).read();
}

} // namespace benchlens
