#include "models/session/file_stamp.h"

#include <QDateTime>
#include <QDirIterator>
#include <QFileInfo>

namespace benchlens {
namespace {

std::size_t digestOf(const QFileInfo& file) {
    return file.isFile() ? qHashMulti(0, file.filePath(), file.size(), file.lastModified().toMSecsSinceEpoch()) : 0;
}

} // namespace

FileStamp::FileStamp(QStringList paths) : m_paths(std::move(paths)) {
    // A sum, since a folder lists its files in no fixed order.
    for (const QString& path : m_paths) {
        const QFileInfo info(path);
        m_digest += digestOf(info);
        if (!info.isDir())
            continue;
        for (QDirIterator files(path, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
            m_digest += digestOf(files.nextFileInfo());
    }
}

} // namespace benchlens
