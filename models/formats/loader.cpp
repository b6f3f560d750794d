#include "models/formats/loader.h"

#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/format.h"
#include "models/formats/path_reader.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>
#include <algorithm>

namespace benchlens {
namespace {

/// mlx-knife's monitor writes beside the results, with "memory" in the name where they have "benchmark".
QString monitorBeside(const QString& path) {
    const QFileInfo results(path);
    QString name = results.fileName();
    if (!results.isFile() || !name.contains(u"benchmark"))
        return {};
    const QString monitor = path.chopped(name.size()) + QString(name).replace("benchmark", "memory");
    return isMonitorFile(monitor) ? monitor : QString();
}

void requireCases(const std::vector<Part>& parts, const LoadInput& input) {
    if (std::ranges::all_of(parts, [](const Part& part) { return part.run.cases.empty(); }))
        throw Error({input.paths.front().toStdString(), 0,
                     Tr::tr("This holds machine readings but no results; open it together with its run")});
}

bool keepsEveryRun(const LoadInput& input) {
    return input.isHistory || input.mayBeHistory || input.grouping == Grouping::History;
}

/// The paths to open, each once, with the monitor files that stand beside them.
QStringList pathsOf(const LoadInput& input, const LoadOptions& options) {
    if (input.paths.isEmpty())
        throw Error(Tr::tr("No file was given"));
    // A file named twice, as overlapping wildcards do, is not two runs.
    QStringList paths;
    QSet<QString> seen;
    const auto addPath = [&](const QString& path) {
        const QString whole = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
        if (!seen.contains(whole))
            paths << path;
        seen.insert(whole);
    };
    std::for_each(input.paths.begin(), input.paths.end(), addPath);
    // Only a history has an order of its own.
    if (!keepsEveryRun(input) || input.mayBeHistory)
        std::ranges::sort(
            paths, [](const QString& a, const QString& b) { return naturalLess(a.toStdString(), b.toStdString()); });
    for (const QString& path : options.findMonitor && !input.text ? input.paths : QStringList())
        if (const QString monitor = monitorBeside(path); !monitor.isEmpty())
            addPath(monitor);
    return paths;
}

struct Opened {
    std::string root;
    Gathered gathered;
};

std::vector<Part> readAll(std::vector<Opened> opened, const LoadOptions& options) {
    std::vector<std::vector<Part>> results(opened.size());
    const auto readPath = [&](std::size_t index) {
        results[index] = readParts(opened[index].root, std::move(opened[index].gathered), options);
    };
    // With few paths, each is better split across the cores itself. One of them may be a monitor file.
    if (opened.size() > coreCount() + 1)
        parallelFor(results.size(), readPath);
    else
        for (std::size_t index = 0; index < results.size(); ++index)
            readPath(index);

    std::vector<Part> parts;
    for (std::vector<Part>& result : results)
        std::move(result.begin(), result.end(), std::back_inserter(parts));
    return parts;
}

} // namespace

std::vector<LoadedSide> loadSides(const std::vector<LoadInput>& inputs, const LoadOptions& options) {
    const RelevanceTest isRelevant = [&](const std::string& name, const std::string& start) {
        return isOfAnyFormat(name, start, options.mappings);
    };
    std::vector<std::vector<Opened>> opened(inputs.size());
    std::vector<std::vector<Source*>> sources(inputs.size());
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const LoadInput& input = inputs[index];
        for (const QString& path : pathsOf(input, options))
            opened[index].push_back({path.toStdString(), input.text ? gatherBytes(path.toStdString(), *input.text,
                                                                                  options.progress, isRelevant)
                                                                    : gatherPath(path, options.progress, isRelevant)});
        for (Opened& one : opened[index])
            for (Source& source : one.gathered.sources)
                sources[index].push_back(&source);
    }
    identifyFormats(sources, options.mappings, options.progress);

    std::vector<SideParts> sides(inputs.size());
    parallelFor(inputs.size(), [&](std::size_t index) {
        const LoadInput& input = inputs[index];
        sides[index] = {readAll(std::move(opened[index]), options),
                        input.mayBeHistory ? Grouping::History : input.grouping, keepsEveryRun(input),
                        input.mayBeHistory};
        if (!options.allowEmpty)
            requireCases(sides[index].parts, input);
    });
    return arrange(std::move(sides), options.nameChoices, options.ignoredKeys);
}

Runs loadRuns(const QStringList& paths, const LoadOptions& options) {
    const Grouping grouping = paths.size() > 1 ? Grouping::Repeats : Grouping::Detect;
    return loadSides({{.paths = paths, .isHistory = true, .grouping = grouping}}, options).front().runs;
}

Runs loadSide(const QStringList& paths, const LoadOptions& options) {
    return loadSides({{.paths = paths}}, options).front().runs;
}

Runs loadBytes(const std::string& name, std::string bytes, const LoadOptions& options) {
    return loadSides({{.paths = {toQString(name)}, .text = std::move(bytes), .isHistory = true}}, options).front().runs;
}

bool isMonitorFile(const QString& path) {
    if (!QFileInfo(path).isFile())
        return false;
    try {
        // Its start alone is read as if it were the file.
        const Bytes whole = Bytes::fromFile(path);
        const Runs runs = loadBytes({}, std::string(whole.head()), {.allowEmpty = true});
        return runs.front()->cases.empty() && !runs.front()->timeline.empty();
    } catch (const Error&) {
        return false;
    }
}

} // namespace benchlens
