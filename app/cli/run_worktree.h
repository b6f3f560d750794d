#pragma once

#include <QProcessEnvironment>
#include <QString>
#include <QTemporaryDir>

namespace benchlens {

/// A temporary checkout of one commit of the repository that the working folder lies in. Every function but the
/// destructor throws `Error` with git's own reason.
class Worktree {
public:
    explicit Worktree(const QProcessEnvironment& environment);
    ~Worktree();
    Q_DISABLE_COPY_MOVE(Worktree)

    /// The whole hash of the commit that a revision names.
    QString commitOf(const QString& revision) const;
    /// A digest of the user's uncommitted changes to tracked files; empty if there are none.
    QString uncommittedChanges() const;

    /// Returns the folder in the checkout that corresponds to the working folder.
    QString checkOut(const QString& commit);
    /// Whether the file lies in the checkout.
    bool holds(const QString& file) const;
    /// For commands in the checkout: without the variables through which a hook would point git at the user's own.
    const QProcessEnvironment& environment() const { return m_environment; }

private:
    QByteArray git(const QStringList& arguments) const;

    QProcessEnvironment m_environment;
    QTemporaryDir m_folder;
    QString m_checkout;
};

} // namespace benchlens
