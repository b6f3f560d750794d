#include "models/formats/input/archives.h"

#include "models/base/tr.h"
#include "models/formats/input/decoding.h"
#include "models/formats/limits.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <utility>
#include <vector>

namespace benchlens {

namespace {

using namespace std::string_view_literals;

constexpr std::size_t inputBlock = 16 << 10;
constexpr std::size_t outputBlock = 64 << 10;

class Unpacker {
public:
    Unpacker(const std::string& name, const Bytes& bytes, Expansion& expansion, Progress* progress)
        : m_name(name), m_bytes(bytes), m_expansion(expansion), m_progress(progress) {
        if (++m_expansion.depth > limits::archiveNesting)
            refuse(Tr::tr("Archives are nested deeper than the limit of %1.").arg(limits::archiveNesting));
    }
    ~Unpacker() { --m_expansion.depth; }
    Q_DISABLE_COPY_MOVE(Unpacker)

    void visitAll(const ArchiveVisitor& visitor) {
        open();
        for (;;) {
            archive_entry* entry = nullptr;
            const int status = archive_read_next_header(handle(), &entry);
            if (status == ARCHIVE_EOF)
                return;
            if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
                failAsDamaged();
            // Headers count too, or millions of empty entries would escape the limit.
            charge(512);
            visit(entry, visitor);
        }
    }

private:
    archive* handle() const { return m_archive.get(); }
    bool isFormat(int format) const { return (archive_format(handle()) & ARCHIVE_FORMAT_BASE_MASK) == format; }

    void open() {
        archive_read_support_filter_gzip(handle());
        archive_read_support_filter_zstd(handle());
        archive_read_support_filter_xz(handle());
        archive_read_support_filter_bzip2(handle());
        archive_read_support_format_zip(handle());
        archive_read_support_format_tar(handle());
        archive_read_support_format_empty(handle());
        archive_read_support_format_raw(handle());
        archive_read_set_callback_data(handle(), this);
        archive_read_set_read_callback(handle(), &Unpacker::readInput);
        archive_read_set_seek_callback(handle(), &Unpacker::seekInput);
        if (archive_read_open1(handle()) != ARCHIVE_OK)
            failAsDamaged();
    }

    static la_ssize_t readInput(archive*, void* data, const void** block) {
        auto& self = *static_cast<Unpacker*>(data);
        const std::size_t length = self.m_bytes.read(self.m_offset, self.m_input.data(), self.m_input.size());
        self.m_offset += length;
        if (self.m_expansion.depth == 1)
            self.m_expansion.read = std::min(self.m_expansion.read + length, self.m_bytes.size());
        *block = self.m_input.data();
        return static_cast<la_ssize_t>(length);
    }

    static la_int64_t seekInput(archive*, void* data, la_int64_t offset, int whence) {
        auto& self = *static_cast<Unpacker*>(data);
        const auto size = static_cast<la_int64_t>(self.m_bytes.size());
        const la_int64_t base = whence == SEEK_SET ? 0 : whence == SEEK_END ? size : la_int64_t(self.m_offset);
        const la_int64_t target = base + std::clamp(offset, -base, size - base);
        self.m_offset = static_cast<std::uint64_t>(target);
        return target;
    }

    void visit(archive_entry* entry, const ArchiveVisitor& visitor) {
        const bool isRaw = isFormat(ARCHIVE_FORMAT_RAW);
        const std::string path = isRaw ? std::string() : pathOf(entry);
        const bool isFile = archive_entry_filetype(entry) == AE_IFREG && !archive_entry_hardlink(entry);
        if (!isRaw && !(isFile && visitor.wants(path)))
            return skip();
        if (archive_entry_is_encrypted(entry))
            throw Error(Problem{m_name, 0, Tr::tr("The archive is protected by a password. Unpack it first.")});

        std::string contents;
        while (contents.size() < outputBlock && readOutput(&contents)) {
        }
        if (packingOf(contents) == Packing::None && looksBinary(contents)) {
            if (!isRaw)
                skip();
            return visitor.take({path, std::nullopt});
        }
        bool goesOn = true;
        while (contents.size() <= Bytes::headSize && (goesOn = readOutput(&contents))) {
        }
        if (goesOn && !isRaw && visitor.isRelevant && packingOf(contents) == Packing::None &&
            !visitor.isRelevant(path, contents)) {
            skipUnrelatedText();
        } else {
            if (archive_entry_size_is_set(entry))
                requireRoomFor(static_cast<std::uint64_t>(std::max<la_int64_t>(archive_entry_size(entry), 0)));
            while (goesOn && readOutput(&contents))
                requireRoomFor(contents.size());
        }
        m_expansion.held += contents.size();
        visitor.take({path, std::move(contents)});
    }

    static std::string pathOf(archive_entry* entry) {
        const char* written = archive_entry_pathname_utf8(entry);
        if (!written)
            written = archive_entry_pathname(entry);
        std::string path = written ? written : "";
        std::replace(path.begin(), path.end(), '\\', '/');
        while (path.starts_with("./") || path.starts_with('/'))
            path.erase(0, path.find('/') + 1);
        return path.empty() ? "unnamed" : path;
    }

    /// A zip file can jump to its next entry; a stream has to be unpacked on the way there, which the limits must see.
    void skip() {
        if (!isFormat(ARCHIVE_FORMAT_ZIP))
            while (readOutput(nullptr)) {
            }
    }

    void skipUnrelatedText() {
        const std::uint64_t before = m_expansion.unpacked;
        while (!isFormat(ARCHIVE_FORMAT_ZIP) && readOutput(nullptr))
            if (m_expansion.skipped < limits::freeSkippedBytes)
                m_expansion.skipped += std::exchange(m_expansion.unpacked, before) - before;
    }

    bool readOutput(std::string* contents) {
        const la_ssize_t count = archive_read_data(handle(), m_output.data(), m_output.size());
        if (count < 0)
            failAsDamaged();
        const auto length = static_cast<std::size_t>(count);
        charge(length);
        if (contents) {
            makeRoom(*contents, contents->size() + length + Bytes::padding);
            contents->append(m_output.data(), length);
        }
        return length > 0;
    }

    /// Growing holds the text twice for a moment, so a large text grows in few steps. Unused room costs no memory.
    static void makeRoom(std::string& contents, std::size_t needed) {
        if (needed > contents.capacity() && needed > (std::size_t{16} << 20))
            contents.reserve(needed * 8 > limits::unpackedBytes / 4 ? needed * 2 : needed * 8);
    }

    void charge(std::size_t length) {
        if (m_progress)
            m_progress->advance(0);
        m_expansion.unpacked += length;
        if (m_expansion.unpacked > std::max(limits::freeExpansionBytes, m_expansion.read * limits::expansionRatio))
            refuse(Tr::tr("The archive passes the limit on decompressed size: beyond %1 MB, it may unpack to at most "
                          "%2 times its own size. If you trust it, unpack it first.")
                       .arg(QString::number(limits::freeExpansionBytes / 1'000'000),
                            QString::number(limits::expansionRatio)));
    }

    void requireRoomFor(std::uint64_t length) const {
        if (m_expansion.held + length > limits::unpackedBytes)
            refuse(Tr::tr("The archive passes the limit of %1 GB on decompressed size. Unpack it first.")
                       .arg(limits::unpackedBytes / 1'000'000'000));
    }

    [[noreturn]] void refuse(const QString& message) const { throw PastLimit(Problem{m_name, 0, message}); }

    [[noreturn]] void failAsDamaged() const {
        const QString cause = QString::fromUtf8(archive_error_string(handle())).trimmed();
        throw Error(Problem{m_name, 0,
                            cause.isEmpty() ? Tr::tr("The archive is damaged or cut off.")
                                            : Tr::tr("The archive is damaged or cut off: %1.").arg(cause)});
    }

    const std::string& m_name;
    const Bytes& m_bytes;
    Expansion& m_expansion;
    Progress* m_progress;
    std::uint64_t m_offset = 0;
    std::vector<char> m_input = std::vector<char>(inputBlock);
    std::vector<char> m_output = std::vector<char>(outputBlock);
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(), &archive_read_free};
};

} // namespace

Packing packingOf(std::string_view head) {
    if (head.starts_with("PK\x03\x04") || head.starts_with("PK\x05\x06"))
        return Packing::Zip;
    const bool isGzip = head.starts_with("\x1F\x8B");
    // Parallel zstd starts with a frame that is to be skipped.
    const bool isZstd = head.starts_with("\x28\xB5\x2F\xFD") || head.starts_with("\x50\x2A\x4D\x18");
    const bool isXz = head.starts_with("\xFD\x37zXZ\0"sv);
    const bool isBzip2 = head.starts_with("BZh") && head.size() > 10 && head.substr(4, 6) == "1AY&SY";
    const bool isTar = head.size() >= 512 && head.substr(257, 5) == "ustar" && head[256] == '\0';
    return isGzip || isZstd || isXz || isBzip2 || isTar ? Packing::Stream : Packing::None;
}

void unpack(const std::string& name, const Bytes& bytes, Expansion& expansion, Progress* progress,
            const ArchiveVisitor& visitor) {
    Unpacker(name, bytes, expansion, progress).visitAll(visitor);
}

} // namespace benchlens
