#include "models/run/atomic_write.h"

#include "models/run/problem.h"
#include "models/run/tr.h"

#include <QFileInfo>
#include <QSaveFile>

namespace benchlens {

void writeAtomically(const QString& path, std::string_view bytes) {
    const auto size = static_cast<qint64>(bytes.size());
    const auto failure = [&](const QString& cause) {
        return Error({path.toStdString(), 0, Tr::tr("Cannot write the file: %1").arg(cause)});
    };
    // A device or a pipe, such as /dev/stdout, has no old contents to keep and must not be replaced by a file.
    if (const QFileInfo target(path); target.exists() && !target.isFile() && !target.isDir()) {
        QFile device(path);
        if (!device.open(QIODevice::WriteOnly) || device.write(bytes.data(), size) != size || !device.flush())
            throw failure(device.errorString());
        return;
    }
    QSaveFile file(path);
    // The explicit flush matters: Qt 6.4's commit() does not notice that its own flush failed on a full disk.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), size) != size || !file.flush() || !file.commit())
        throw failure(file.errorString());
}

} // namespace benchlens
