#include "models/formats/loader.h"

#include "models/base/parallel.h"
#include "models/base/tr.h"
#include "models/formats/duplicates.h"
#include "models/formats/format.h"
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

Runs share(std::vector<Part> parts, const LoadInput& input, const LoadOptions& options) {
    const std::string source = input.paths.front().toStdString();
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
    for (Run& run : assemble(std::move(parts), options.subfoldersAreRuns || input.subfoldersAreRuns))
        runs.push_back(std::make_shared<const Run>(std::move(run)));
    return runs;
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

/// Of a file that holds a history, only the newest run. A run that is there twice counts once.
Runs asSide(const Runs& runs) {
    Runs kept;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const bool superseded = runs[index]->partOfHistory && index + 1 < runs.size() &&
                                runs[index + 1]->partOfHistory && runs[index + 1]->files == runs[index]->files;
        if (!superseded)
            kept.push_back(runs[index]);
    }
    return withoutDuplicateRuns(kept);
}

} // namespace

std::vector<Runs> loadInputs(const std::vector<LoadInput>& inputs, const LoadOptions& options) {
    std::vector<std::vector<Opened>> opened(inputs.size());
    std::vector<std::vector<Source*>> sources(inputs.size());
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const LoadInput& input = inputs[index];
        for (const QString& path : pathsOf(input, options))
            opened[index].push_back(
                {path.toStdString(), input.text ? gatherBytes(path.toStdString(), *input.text, options.progress)
                                                : gatherPath(path, options.progress)});
        for (Opened& one : opened[index])
            for (Source& source : one.gathered.sources)
                sources[index].push_back(&source);
    }
    identifyFormats(sources, options.mappings, options.progress);

    std::vector<Runs> loaded;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const LoadInput& input = inputs[index];
        const Runs runs = share(readAll(std::move(opened[index]), options), input, options);
        loaded.push_back(input.isHistory ? runs : asSide(runs));
    }
    return loaded;
}

Runs loadRuns(const QStringList& paths, const LoadOptions& options) {
    return loadInputs({{.paths = paths, .isHistory = true}}, options).front();
}

Runs loadSide(const QStringList& paths, const LoadOptions& options) {
    return loadInputs({{.paths = paths}}, options).front();
}

Runs loadBytes(const std::string& name, std::string bytes, const LoadOptions& options) {
    return loadInputs({{.paths = {toQString(name)}, .text = std::move(bytes), .isHistory = true}}, options).front();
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
