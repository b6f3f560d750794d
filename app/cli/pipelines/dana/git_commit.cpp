#include "app/cli/pipelines/dana/git_commit.h"

#include "models/base/problem.h"
#include "models/base/tr.h"

#include <QProcess>

namespace benchlens {

GitCommit GitRepository::commit(const QString& revision) const {
    // A revision may come from a file, and must not be taken for an option. No field can hold a NUL.
    const QStringList fields =
        ask({"log", "-1", "--no-show-signature", "--encoding=UTF-8", "--format=%H%x00%h%x00%an%x00%ae%x00%s",
             "--end-of-options", revision + "^{commit}", "--"})
            .split(QChar(0));
    if (fields.size() != 5)
        throw Error(Tr::tr("%1 is not a commit in %2.").arg(revision, m_folder));
    return {fields[0], fields[1], fields[2], fields[3], fields[4]};
}

std::int64_t GitRepository::countUpTo(const GitCommit& commit) const {
    return ask({"rev-list", "--count", commit.hash, "--"}).toLongLong();
}

bool GitRepository::isShallow() const {
    return ask({"rev-parse", "--is-shallow-repository"}) == u"true";
}

QString GitRepository::ask(const QStringList& arguments) const {
    constexpr int timeoutMs = 120'000;
    QProcess git;
    if (!m_environment.isEmpty())
        git.setProcessEnvironment(m_environment);
    git.start("git", QStringList{"-C", m_folder} + arguments, QIODevice::ReadOnly);
    if (!git.waitForFinished(timeoutMs))
        throw Error(Tr::tr("git could not be run: %1").arg(git.errorString()));
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0)
        throw Error(Tr::tr("git failed in \"%1\" (--repo names another checkout): %2")
                        .arg(m_folder, QString::fromUtf8(git.readAllStandardError()).simplified()));
    const QByteArray output = git.readAllStandardOutput();
    return toQString({output.constData(), static_cast<std::size_t>(output.size())}).trimmed();
}

} // namespace benchlens
