#pragma once

#include <QProcessEnvironment>
#include <QString>

#include "models/base/problem.h"
#include <array>
#include <chrono>

// The shell commands that `run` starts.

namespace benchlens {

/// While it exists, Ctrl+C and other requests to end the program are only noted, so that it can clean up.
class InterruptGuard {
public:
    InterruptGuard();
    ~InterruptGuard();
    Q_DISABLE_COPY_MOVE(InterruptGuard)

    static bool wasInterrupted();

private:
    std::array<void (*)(int), 4> m_previous{};
};

struct ShellCommand {
    /// For messages: "Baseline".
    QString side;
    QString text;
    QString workingFolder;
    QProcessEnvironment environment;
    /// Takes standard error, and standard output too unless `outputFile` is set.
    QString logFile;
    QString outputFile;
    std::chrono::milliseconds timeLimit{};
};

class CommandError : public Error {
public:
    CommandError(const ShellCommand& command, const QString& cause);

    /// The command, and the last lines of its output.
    QStringList transcript;
};

/// Runs the command without input, and waits. Returns false if it was interrupted. Throws `CommandError` if it fails
/// or passes its time limit. A command that is cut short is ended with all its children.
bool runShellCommand(const ShellCommand& command);

/// Replaces {out} and {cases} by one shell word each. Quotes directly around a placeholder go with it.
QString withPlaceholders(const QString& command, const QString& out, const QString& cases);
bool hasPlaceholder(const QString& command, QStringView name);

} // namespace benchlens
