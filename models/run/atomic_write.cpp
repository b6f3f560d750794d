#include "models/run/atomic_write.h"

#include "models/run/problem.h"
#include "models/run/tr.h"

#include <QFileInfo>
#include <QSaveFile>

namespace benchlens {
namespace {

/// Qt gives no cause for a write that was cut short, only for the next one, and none at all through its buffer.
bool writeAll(QIODevice& file, std::string_view bytes) {
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return false;
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (written <= 0)
            return false;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

} // namespace

void writeAtomically(const QString& path, std::string_view bytes) {
    const auto failure = [&](const QString& cause) {
        return Error({path.toStdString(), 0, Tr::tr("Cannot write the file: %1").arg(cause)});
    };
    // A device or a pipe, such as /dev/stdout, has no old contents to keep and must not be replaced by a file.
    if (const QFileInfo target(path); target.exists() && !target.isFile() && !target.isDir()) {
        QFile device(path);
        if (!writeAll(device, bytes))
            throw failure(device.errorString());
        return;
    }
    QSaveFile file(path);
    // The explicit flush matters: Qt 6.4's commit() does not notice that its own flush failed on a full disk.
    if (!writeAll(file, bytes) || !file.flush() || !file.commit())
        throw failure(file.errorString());
}

} // namespace benchlens
