#include "models/session/run_folder.h"

#include "models/base/atomic_write.h"
#include "models/base/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace benchlens {
namespace {

constexpr int manifestVersion = 1;
constexpr QStringView runPrefix = u"run-";
constexpr std::array manifestFields{
    std::pair{"command", &MeasuredSide::command}, std::pair{"build", &MeasuredSide::build},
    std::pair{"commit", &MeasuredSide::commit}, std::pair{"uncommitted", &MeasuredSide::uncommitted}};

QString manifestIn(const QString& folder) {
    return QDir(folder).filePath("benchlens-run.json");
}

RunPtr withCommit(const RunPtr& run, const MeasuredSide& side) {
    if (side.commit.isEmpty())
        return run;
    auto copy = std::make_shared<Run>(*run);
    const Symbol dirty{"dirty"};
    std::erase_if(copy->context, [&](const Key& entry) { return entry.name == names::commit || entry.name == dirty; });
    copy->context.push_back({names::commit, Symbol(side.commit)});
    if (!side.uncommitted.isEmpty())
        copy->context.push_back({dirty, "true"});
    return copy;
}

} // namespace

bool isRunFolder(const QString& path) {
    return !path.isEmpty() && QFileInfo(manifestIn(path)).isFile();
}

Manifest readManifest(const QString& folder) {
    QFile file(manifestIn(folder));
    const auto fault = [&](const QString& message) {
        return Error(Problem{file.fileName().toStdString(), 0, message});
    };
    if (!file.open(QIODevice::ReadOnly))
        throw fault(file.errorString());
    try {
        const auto document = nlohmann::json::parse(file.readAll().toStdString());
        if (const int version = document.at("version"); version > manifestVersion)
            throw fault(Tr::tr("This file has schema %1, but this benchlens reads only schema %2. Update benchlens.")
                            .arg(QString::number(version), QString::number(manifestVersion)));
        Manifest manifest{.isFinished = document.value("finished", false)};
        for (std::size_t side = 0; side < manifest.sides.size(); ++side)
            for (const auto& [name, field] : manifestFields)
                manifest.sides[side].*field =
                    QString::fromStdString(document.at(sideFolderNames[side]).value(name, ""));
        return manifest;
    } catch (const nlohmann::json::exception& error) {
        throw fault(QString::fromUtf8(error.what()));
    }
}

void writeManifest(const QString& folder, const Manifest& manifest) {
    nlohmann::ordered_json document{{"version", manifestVersion}, {"finished", manifest.isFinished}};
    for (std::size_t side = 0; side < manifest.sides.size(); ++side)
        for (const auto& [name, field] : manifestFields)
            if (const QString& value = manifest.sides[side].*field; !value.isEmpty())
                document[sideFolderNames[side]][name] = value.toStdString();
    writeAtomically(manifestIn(folder), document.dump(2) + '\n');
}

QString keptRulesIn(const QString& folder) {
    return QDir(folder).filePath("benchlens.yaml");
}

std::vector<unsigned> pairsIn(const QString& folder) {
    std::vector<unsigned> numbers;
    for (const QString& name : QDir(QDir(folder).filePath(sideFolderNames[0])).entryList(QDir::Dirs)) {
        const unsigned number = name.mid(runPrefix.size()).toUInt();
        if (name == QFileInfo(runPath(folder, 0, number)).fileName() && QFileInfo(runPath(folder, 1, number)).isDir())
            numbers.push_back(number);
    }
    std::ranges::sort(numbers);
    return numbers;
}

QString runPath(const QString& folder, std::size_t side, unsigned number) {
    return QDir(folder).filePath(sideFolderNames[side]) + u'/' + runPrefix.toString() +
           QString::number(number).rightJustified(3, u'0');
}

void readRunFolder(const QString& folder, const LoadOptions& options, Loaded& loaded) {
    loaded.parts.clear();
    for (const char* side : sideFolderNames) {
        const QString path = QDir(folder).filePath(side);
        loaded.parts.push_back({.input = {{path}}, .stamp = FileStamp({path, manifestIn(folder)})});
    }
    // It is read before the runs, so that a comparison is never called finished without its last pair.
    const Manifest manifest = readManifest(folder);
    loaded.sampling = manifest.isFinished ? Sampling::Finished : Sampling::Unfinished;

    // Each run is an input of its own, so that none is taken for a copy or a part of another.
    std::vector<LoadInput> inputs;
    for (const unsigned number : pairsIn(folder))
        for (std::size_t side = 0; side < sideFolderNames.size(); ++side)
            inputs.push_back({.paths = {runPath(folder, side, number)}});
    if (inputs.empty())
        throw Error(Problem{folder.toStdString(), 0, Tr::tr("No pair of runs has finished yet.")});

    std::size_t side = 0;
    for (LoadedSide& read : loadSides(inputs, options)) {
        LoadedInput& part = loaded.parts[side];
        for (InputFile& file : read.files) {
            if (file.run)
                *file.run += part.runs.size();
            part.files.push_back(std::move(file));
        }
        for (const RunPtr& run : read.runs)
            part.runs.push_back(withCommit(run, manifest.sides[side]));
        side = 1 - side;
    }
}

} // namespace benchlens
