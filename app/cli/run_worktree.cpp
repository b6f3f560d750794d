#include "app/cli/run_worktree.h"

#include "models/base/problem.h"
#include "models/base/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QProcess>

namespace benchlens {

Worktree::Worktree(const QProcessEnvironment& environment) : m_environment(environment) {
    for (const char* variable : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"})
        m_environment.remove(variable);
}

Worktree::~Worktree() {
    // If this fails, the folder goes all the same, and git prunes its record of it in time.
    if (!m_checkout.isEmpty()) {
        QProcess remover;
        remover.setProcessEnvironment(m_environment);
        remover.start("git", {"worktree", "remove", "--force", "--force", m_checkout});
        remover.waitForFinished(-1);
    }
}

QString Worktree::commitOf(const QString& revision) const {
    // Outside a repository, this gives the better message.
    git({"rev-parse", "--git-dir"});
    try {
        return QString::fromUtf8(git({"rev-parse", "--verify", "--end-of-options", revision + "^{commit}"})).trimmed();
    } catch (const Error&) {
        throw Error(Tr::tr("%1 is not a commit in %2.").arg(revision, QDir::currentPath()));
    }
}

QString Worktree::uncommittedChanges() const {
    // Unlike `git diff`, this never rewrites the index.
    const QByteArray patch = git({"diff-index", "--patch", "--binary", "HEAD", "--"});
    return patch.isEmpty() ? QString()
                           : QString::fromLatin1(QCryptographicHash::hash(patch, QCryptographicHash::Sha1).toHex());
}

QString Worktree::checkOut(const QString& commit) {
    if (!m_folder.isValid())
        throw Error(Problem{QDir::tempPath().toStdString(), 0, m_folder.errorString()});
    const QString subfolder = QString::fromUtf8(git({"rev-parse", "--show-prefix"}).chopped(1));
    m_checkout = m_folder.filePath("baseline");
    git({"worktree", "add", "--quiet", "--detach", m_checkout, commit});
    const QString folder = m_checkout + u'/' + subfolder;
    if (!QFileInfo(folder).isDir())
        throw Error(Tr::tr("The commit %1 has no folder %2.").arg(commit, subfolder));
    return folder;
}

bool Worktree::holds(const QString& file) const {
    return !m_checkout.isEmpty() &&
           QFileInfo(file).canonicalFilePath().startsWith(QFileInfo(m_checkout).canonicalFilePath() + u'/');
}

QByteArray Worktree::git(const QStringList& arguments) const {
    QProcess process;
    process.setProcessEnvironment(m_environment);
    process.start("git", arguments, QIODevice::ReadOnly);
    if (!process.waitForFinished(-1))
        throw Error(Tr::tr("git could not be run: %1").arg(process.errorString()));
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error("git: " + QString::fromUtf8(process.readAllStandardError()).simplified());
    return process.readAllStandardOutput();
}

} // namespace benchlens
