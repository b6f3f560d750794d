#pragma once

#include <QProcessEnvironment>
#include <QString>

#include <cstdint>

namespace benchlens {

struct GitCommit {
    QString hash;
    QString shortHash;
    QString authorName;
    QString authorEmail;
    QString subject;
};

/// Asks the `git` program about a checkout. Every function throws `Error` with git's own reason.
class GitRepository {
public:
    GitRepository(QString folder, const QProcessEnvironment& environment)
        : m_folder(std::move(folder)), m_environment(environment) {}

    GitCommit commit(const QString& revision) const;
    /// The commit and its ancestors. Too few in a shallow clone.
    std::int64_t countUpTo(const GitCommit& commit) const;
    bool isShallow() const;

private:
    QString ask(const QStringList& arguments) const;

    QString m_folder;
    QProcessEnvironment m_environment;
};

} // namespace benchlens
