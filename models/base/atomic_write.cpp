#include "models/base/atomic_write.h"

#include "models/base/problem.h"
#include "models/base/tr.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#include <csignal>
#include <optional>

namespace benchlens {
namespace {

/// Qt gives no cause for a write that was cut short, only for the next one, and none at all through its buffer.
bool writeAll(QIODevice& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (written <= 0)
            return false;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

/// The descriptor that the path names, also through links. Opening it again by name would empty a log behind it.
std::optional<int> descriptorOf(const QString& path) {
    static const QStringList standard{"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    static const QRegularExpression numbered(R"(^/(?:dev|proc/self)/fd/(\d+)$)");
    constexpr int maxLinks = 40;
    QString name = QFileInfo(path).absoluteFilePath();
    for (int links = 0; links < maxLinks && !name.isEmpty(); ++links, name = QFileInfo(name).symLinkTarget()) {
        if (standard.contains(name))
            return static_cast<int>(standard.indexOf(name));
        if (const QRegularExpressionMatch match = numbered.match(name); match.hasMatch())
            return match.captured(1).toInt();
    }
    return std::nullopt;
}

} // namespace

void surviveFileSizeLimit() {
#ifdef SIGXFSZ
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
}

bool isStream(const QString& path) {
    const QFileInfo target(path);
    return descriptorOf(path) || (target.exists() && !target.isFile() && !target.isDir());
}

void writeAtomically(const QString& path, std::string_view bytes) {
    const auto failure = [&](const QString& cause) {
        return Error({path.toStdString(), 0, Tr::tr("Cannot write the file: %1").arg(cause)});
    };
    const QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    if (isStream(path)) {
        QFile device(path);
        const std::optional<int> descriptor = descriptorOf(path);
        if (!(descriptor ? device.open(*descriptor, mode) : device.open(mode)) || !writeAll(device, bytes))
            throw failure(device.errorString());
        return;
    }
    QSaveFile file(path);
    // The explicit flush matters: Qt 6.4's commit() does not notice that its own flush failed on a full disk.
    if (!file.open(mode) || !writeAll(file, bytes) || !file.flush() || !file.commit())
        throw failure(file.errorString());
}

} // namespace benchlens
