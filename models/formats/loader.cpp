#include "models/formats/loader.h"

#include "models/base/parallel.h"
#include "models/base/tr.h"
#include "models/formats/duplicates.h"
#include "models/formats/path_reader.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>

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

Runs share(std::vector<Part> parts, const std::string& source, const LoadOptions& options) {
    const bool anyCase =
        std::any_of(parts.begin(), parts.end(), [](const Part& part) { return !part.run.cases.empty(); });
    if (!anyCase && !options.allowEmpty)
        throw Error({source, 0, Tr::tr("This holds machine readings but no results; open it together with its run")});
    if (!anyCase) {
        RunBuilder builder;
        for (const Part& part : parts)
            builder.absorb(part.run);
        builder.draft().format = parts.front().run.format;
        builder.draft().source = source;
        return {std::make_shared<const Run>(std::move(builder).finish())};
    }
    dropSecondExports(parts);
    Runs runs;
    for (Run& run : assemble(std::move(parts), options.subfoldersAreRuns))
        runs.push_back(std::make_shared<const Run>(std::move(run)));
    return runs;
}

} // namespace

Runs loadRuns(const QStringList& given, const LoadOptions& options) {
    if (given.isEmpty())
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
    std::for_each(given.begin(), given.end(), addPath);
    for (const QString& path : options.findMonitor ? given : QStringList())
        if (const QString monitor = monitorBeside(path); !monitor.isEmpty())
            addPath(monitor);

    std::vector<Gathered> gathered;
    for (const QString& path : paths)
        gathered.push_back(gatherPath(path, options.progress));

    std::vector<std::vector<Part>> results(gathered.size());
    const auto readPath = [&](std::size_t index) {
        const std::string root = paths[static_cast<qsizetype>(index)].toStdString();
        results[index] = readParts(root, std::move(gathered[index]), options);
    };
    // With fewer paths than cores, each is better split across the cores itself.
    if (static_cast<std::size_t>(given.size()) > coreCount())
        parallelFor(results.size(), readPath);
    else
        for (std::size_t index = 0; index < results.size(); ++index)
            readPath(index);

    std::vector<Part> parts;
    for (std::vector<Part>& result : results)
        std::move(result.begin(), result.end(), std::back_inserter(parts));
    return share(std::move(parts), given.front().toStdString(), options);
}

Runs loadSide(const QStringList& paths, const LoadOptions& options) {
    Runs runs = loadRuns(paths, options);
    Runs kept;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const bool superseded = runs[index]->partOfHistory && index + 1 < runs.size() &&
                                runs[index + 1]->partOfHistory && runs[index + 1]->files == runs[index]->files;
        if (!superseded)
            kept.push_back(runs[index]);
    }
    return withoutDuplicateRuns(kept);
}

Runs loadBytes(const std::string& name, std::string bytes, const LoadOptions& options) {
    return share(readParts(name, gatherBytes(name, std::move(bytes), options.progress), options), name, options);
}

bool isMonitorFile(const QString& path) {
    if (!QFileInfo(path).isFile())
        return false;
    try {
        // Its start alone is read as if it were the file.
        const Bytes whole = Bytes::fromFile(path);
        const Runs runs = loadBytes({}, std::string(whole.head()), {.allowEmpty = true});
        return runs.front()->cases.empty() && !runs.front()->timeline.samples.empty();
    } catch (const Error&) {
        return false;
    }
}

} // namespace benchlens
