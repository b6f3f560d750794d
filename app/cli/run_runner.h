#pragma once

#include "app/cli/run_process.h"
#include "models/session/run_folder.h"

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

namespace benchlens {

/// Where one side's commands run.
struct Workplace {
    QString folder;
    QProcessEnvironment environment;
};

/// A command ended well, but left no results that can be read.
class NoResults : public CommandError {
public:
    using CommandError::CommandError;
};

/// Builds and measures the two sides, and keeps the results in a run folder. Functions that return false were
/// interrupted. All throw `Error`.
class PairRunner {
public:
    /// Starts a run folder, or continues one with the same sides. Without a `folder`, a temporary one serves.
    PairRunner(const QString& folder, Manifest manifest, std::chrono::milliseconds timeLimit);
    ~PairRunner();
    Q_DISABLE_COPY_MOVE(PairRunner)

    const QString& folder() const { return m_folder; }
    void setFinished(bool isFinished);
    /// Copies the baseline's rules into the folder, where they go on applying once its checkout is gone.
    void keepRules(const QString& file) const;

    bool build(std::size_t side, const Workplace& place) const;
    /// Runs both sides once, in random order. The pair is kept only if both wrote results that `options` can read.
    bool measure(const std::array<Workplace, 2>& places, const QString& cases, const LoadOptions& options) const;

private:
    bool measureSide(std::size_t side, const Workplace& place, const QString& cases, const LoadOptions& options) const;
    /// Where a pair is written until it is whole.
    QDir unfinishedPair() const { return QDir(m_folder).absoluteFilePath(".unfinished"); }
    /// The two paths are equally long, since the size of its arguments shifts a program's memory, and so its speed.
    QString unfinishedRun(std::size_t side) const { return unfinishedPair().filePath(QString::number(side)); }

    QTemporaryDir m_scratch;
    QString m_folder;
    Manifest m_manifest;
    std::chrono::milliseconds m_timeLimit;
    QLockFile m_lock;
};

} // namespace benchlens
