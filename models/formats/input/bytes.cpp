#include "models/formats/input/bytes.h"

#include "models/base/problem.h"
#include "models/base/tr.h"

#include <QFile>

#include <cstring>

namespace benchlens {
namespace {

Error unreadable(const QFile& file) {
    return Error({file.fileName().toStdString(), 0, Tr::tr("Cannot read the file: %1").arg(file.errorString())});
}

} // namespace

Bytes Bytes::fromFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw unreadable(file);
    const qint64 size = file.size();
    const qint64 wanted = std::min(size, static_cast<qint64>(headSize));
    std::string head;
    head.reserve(static_cast<std::size_t>(wanted) + padding);
    head.resize(static_cast<std::size_t>(wanted));
    const qint64 got = file.read(head.data(), wanted);
    if (got < 0)
        throw unreadable(file);
    head.resize(static_cast<std::size_t>(got));
    Bytes bytes = fromMemory(std::move(head));
    if (got == wanted && size > wanted) {
        bytes.m_path = path;
        bytes.m_size = static_cast<std::uint64_t>(size);
    }
    return bytes;
}

Bytes Bytes::fromMemory(std::string contents) {
    Bytes bytes;
    bytes.m_size = contents.size();
    bytes.m_headLength = std::min(contents.size(), headSize);
    bytes.m_head = std::move(contents);
    bytes.m_head.append(padding, '\0');
    return bytes;
}

std::string_view Bytes::all() {
    if (inHead())
        return {m_head.data(), static_cast<std::size_t>(m_size)};
    const auto size = static_cast<std::size_t>(m_size);
    if (!m_whole) {
        std::unique_ptr<char[]> whole(new char[size + padding]);
        if (read(0, whole.get(), size) != size)
            throw Error({m_path.toStdString(), 0, Tr::tr("The file became shorter while it was being read")});
        std::memset(whole.get() + size, 0, padding);
        m_whole = std::move(whole);
    }
    return {m_whole.get(), size};
}

std::size_t Bytes::read(std::uint64_t offset, char* target, std::size_t length) const {
    if (offset >= m_size)
        return 0;
    length = static_cast<std::size_t>(std::min<std::uint64_t>(length, m_size - offset));
    if (inHead()) {
        std::memcpy(target, m_head.data() + offset, length);
        return length;
    }
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !file.seek(static_cast<qint64>(m_skipped + offset)))
        throw unreadable(file);
    const qint64 got = file.read(target, static_cast<qint64>(length));
    if (got < 0)
        throw unreadable(file);
    return static_cast<std::size_t>(got);
}

void Bytes::skip(std::size_t count) {
    count = std::min(count, m_headLength);
    m_head.erase(0, count);
    m_headLength -= count;
    m_size -= count;
    m_skipped += count;
    m_whole.reset();
}

} // namespace benchlens
