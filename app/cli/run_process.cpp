#include "app/cli/run_process.h"

#include "models/base/tr.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <csignal>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace benchlens {
namespace {

constexpr int pollMs = 50;

#ifdef Q_OS_UNIX
constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};
#else
constexpr std::array endingSignals{SIGINT, SIGTERM};
#endif

std::atomic<bool> interrupted = false;

void noteInterrupt(int) {
    interrupted = true;
}

/// Asks the process and its children to end, and kills them after two seconds.
void endWithChildren(QProcess& process) {
#ifdef Q_OS_UNIX
    if (const auto group = static_cast<pid_t>(process.processId()); group > 0) {
        kill(-group, SIGTERM);
        for (const QDeadlineTimer grace(2000); !grace.hasExpired() && kill(-group, 0) == 0;)
            if (!process.waitForFinished(0))
                QThread::msleep(pollMs);
        kill(-group, SIGKILL);
    }
#endif
    process.kill();
    process.waitForFinished();
}

QStringList lastLinesOf(const QString& path) {
    constexpr qint64 mostBytes = 2000;
    constexpr qsizetype mostLines = 10;
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly) || !file.seek(std::max<qint64>(0, file.size() - mostBytes)))
        return {};
    const QStringList lines =
        QString::fromUtf8(file.read(mostBytes)).replace(u'\r', u'\n').split(u'\n', Qt::SkipEmptyParts);
    return lines.last(std::min(lines.size(), mostLines));
}

/// `${out}` is the shell's own.
const QRegularExpression& placeholder() {
    static const QRegularExpression expression(R"((['"]?)(?<!\$)\{(out|cases)\}\1)");
    return expression;
}

QString quoted(QString word) {
    return u'\'' + word.replace(u'\'', QStringLiteral("'\\''")) + u'\'';
}

} // namespace

InterruptGuard::InterruptGuard() {
    interrupted = false;
    for (std::size_t place = 0; place < endingSignals.size(); ++place) {
        m_previous[place] = std::signal(endingSignals[place], noteInterrupt);
        // An ignored signal stays ignored, as nohup intends. Shells ignore SIGINT in every background job, so not that.
        if (m_previous[place] == SIG_IGN && endingSignals[place] != SIGINT)
            std::signal(endingSignals[place], SIG_IGN);
    }
}

InterruptGuard::~InterruptGuard() {
    for (std::size_t place = 0; place < endingSignals.size(); ++place)
        std::signal(endingSignals[place], m_previous[place]);
}

bool InterruptGuard::wasInterrupted() {
    return interrupted;
}

bool runShellCommand(const ShellCommand& command) {
    QProcess process;
    process.setWorkingDirectory(command.workingFolder);
    process.setProcessEnvironment(command.environment);
    process.setStandardInputFile(QProcess::nullDevice());
    if (command.outputFile.isEmpty()) {
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setStandardOutputFile(command.logFile);
    } else {
        process.setStandardOutputFile(command.outputFile);
        process.setStandardErrorFile(command.logFile);
    }
#ifdef Q_OS_UNIX
    // A session of its own lets one signal reach all its children.
    process.setChildProcessModifier([] { setsid(); });
#endif
    process.start("sh", {"-c", command.text});
    if (!process.waitForStarted(-1))
        throw CommandError(command, Tr::tr("The command could not be started: %1.").arg(process.errorString()));

    const QDeadlineTimer deadline(command.timeLimit);
    while (!process.waitForFinished(pollMs) && process.state() != QProcess::NotRunning) {
        if (!interrupted && !deadline.hasExpired())
            continue;
        endWithChildren(process);
        if (interrupted)
            return false;
        throw CommandError(command, Tr::tr("The command was ended after %1 s. If it needs longer, raise --budget.")
                                        .arg(static_cast<double>(command.timeLimit.count()) / 1000));
    }
    if (process.exitStatus() != QProcess::NormalExit)
        throw CommandError(command, Tr::tr("The command was ended by a signal."));
    if (process.exitCode() != 0)
        throw CommandError(command, Tr::tr("The command failed with exit code %1.").arg(process.exitCode()));
    return !interrupted;
}

CommandError::CommandError(const ShellCommand& command, const QString& cause)
    : Error(Tr::tr("%1: %2").arg(command.side, cause)) {
    constexpr qsizetype longestCommand = 500;
    const QString shown = command.text.size() > longestCommand ? command.text.left(longestCommand) + "…" : command.text;
    transcript = QStringList{"$ " + shown} + lastLinesOf(command.outputFile) + lastLinesOf(command.logFile);
}

QString withPlaceholders(const QString& command, const QString& out, const QString& cases) {
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(command)) {
        result += command.mid(done, match.capturedStart() - done) + quoted(match.captured(2) == u"out" ? out : cases);
        done = match.capturedEnd();
    }
    return result + command.mid(done);
}

bool hasPlaceholder(const QString& command, QStringView name) {
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(command))
        if (match.captured(2) == name)
            return true;
    return false;
}

} // namespace benchlens
