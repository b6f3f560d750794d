#pragma once

#include <QStringList>

#include <cstddef>

namespace benchlens {

/// The state of some files and folders at one moment.
///
/// Files are watched by taking their stamp again. Unlike the system's notifications, that also works on network
/// drives, for files that are replaced by renaming, and for subfolders that do not exist yet.
class FileStamp {
public:
    FileStamp() = default;
    explicit FileStamp(QStringList paths);

    /// Looks at the disk.
    bool isOutdated() const { return FileStamp(m_paths).m_digest != m_digest; }
    const QStringList& paths() const { return m_paths; }

private:
    QStringList m_paths;
    std::size_t m_digest = 0;
};

} // namespace benchlens
