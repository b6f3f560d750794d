#include "app/cli/run_runner.h"

#include "models/base/atomic_write.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"

#include <QDirIterator>
#include <QRandomGenerator>

#include <algorithm>

namespace benchlens {
namespace {

/// A build is no part of the budget, and may take this long even where the budget is shorter.
constexpr std::chrono::milliseconds buildTimeLimit = std::chrono::hours(1);

[[noreturn]] void refuse(const QString& path, const QString& message) {
    throw Error(Problem{path.toStdString(), 0, message});
}

QString sideTitle(std::size_t side) {
    return side == 0 ? Tr::tr("Baseline") : Tr::tr("Candidate");
}

void makeFolder(const QString& path) {
    if (!QDir().mkpath(path))
        refuse(path, Tr::tr("The folder cannot be written to."));
}

bool holdsAnyBytes(const QString& folder) {
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        if (files.nextFileInfo().size() > 0)
            return true;
    return false;
}

} // namespace

PairRunner::PairRunner(const QString& folder, Manifest manifest, std::chrono::milliseconds timeLimit)
    : m_folder(folder.isEmpty() ? m_scratch.filePath("runs") : folder), m_manifest(std::move(manifest)),
      m_timeLimit(timeLimit), m_lock(QDir(m_folder).absoluteFilePath(".lock")) {
    if (!m_scratch.isValid())
        refuse(QDir::tempPath(), m_scratch.errorString());
    makeFolder(m_folder);
    // A lock is stale only once its process is gone.
    m_lock.setStaleLockTime(0);
    if (!m_lock.tryLock())
        refuse(m_folder, m_lock.error() == QLockFile::LockFailedError ? Tr::tr("Another run is using this folder.")
                                                                      : Tr::tr("The folder cannot be written to."));
    // A folder whose first pair never finished, as after a mistyped command, is as good as new.
    const bool isNew = isRunFolder(m_folder) ? pairsIn(m_folder).empty() : QDir(m_folder).isEmpty();
    if (isNew)
        writeManifest(m_folder, m_manifest);
    else if (!isRunFolder(m_folder) || readManifest(m_folder).sides != m_manifest.sides)
        refuse(m_folder, Tr::tr("This folder holds other files, or runs of other commands or code. Name a new --dir."));
}

PairRunner::~PairRunner() {
    unfinishedPair().removeRecursively();
}

void PairRunner::setFinished(bool isFinished) {
    m_manifest.isFinished = isFinished;
    writeManifest(m_folder, m_manifest);
}

void PairRunner::keepRules(const QString& file) const {
    if (const QString copy = keptRulesIn(m_folder); !QFileInfo::exists(copy))
        writeAtomically(copy, readRulesText(file));
}

bool PairRunner::build(std::size_t side, const Workplace& place) const {
    return runShellCommand({.side = sideTitle(side),
                            .text = m_manifest.sides[side].build,
                            .workingFolder = place.folder,
                            .environment = place.environment,
                            .logFile = m_scratch.filePath("log"),
                            .timeLimit = std::max(m_timeLimit, buildTimeLimit)});
}

bool PairRunner::measure(const std::array<Workplace, 2>& places, const QString& cases,
                         const LoadOptions& options) const {
    unfinishedPair().removeRecursively();
    const std::size_t first = QRandomGenerator::global()->bounded(2U);
    for (const std::size_t side : {first, 1 - first})
        if (!measureSide(side, places[side], cases, options))
            return false;
    const std::vector<unsigned> pairs = pairsIn(m_folder);
    for (std::size_t side = 0; side < sideFolderNames.size(); ++side) {
        const QString path = runPath(m_folder, side, pairs.empty() ? 1 : pairs.back() + 1);
        // A call that was killed may have left a run without its partner.
        QDir(path).removeRecursively();
        makeFolder(QFileInfo(path).path());
        if (!QDir().rename(unfinishedRun(side), path))
            refuse(m_folder, Tr::tr("The folder cannot be written to."));
    }
    return true;
}

bool PairRunner::measureSide(std::size_t side, const Workplace& place, const QString& cases,
                             const LoadOptions& options) const {
    // The whole folder is read, so a tool may add an extension to the path, or make it a folder.
    const QString results = unfinishedRun(side);
    makeFolder(results);
    const QString out = QDir(results).filePath("result");
    const QString& text = m_manifest.sides[side].command;
    const ShellCommand command{.side = sideTitle(side),
                               .text = withPlaceholders(text, out, cases),
                               .workingFolder = place.folder,
                               .environment = place.environment,
                               .logFile = m_scratch.filePath("log"),
                               .outputFile = hasPlaceholder(text, u"out") ? QString() : out,
                               .timeLimit = m_timeLimit};
    if (!runShellCommand(command))
        return false;
    if (!holdsAnyBytes(results))
        throw NoResults(command, Tr::tr("The command wrote nothing to {out}, or without it to standard output."));
    try {
        loadSide({results}, options);
    } catch (const Error& error) {
        throw NoResults(command, Tr::tr("The command's results cannot be read: %1").arg(error.problem().message));
    }
    return true;
}

} // namespace benchlens
