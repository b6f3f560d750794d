#pragma once

#include <QString>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace benchlens {

/// The contents of a file on disk, read on demand, or of one in memory. Files are read, never mapped, so that one
/// cut short meanwhile cannot crash the program.
class Bytes {
public:
    /// Parsers read in wide strides, so this many bytes can be read past the end of every view handed out.
    static constexpr std::size_t padding = 64;
    static constexpr std::size_t headSize = std::size_t{256} << 10;

    /// Throws `Error` if the file cannot be read.
    static Bytes fromFile(const QString& path);
    static Bytes fromMemory(std::string contents);

    /// As it was when the file was opened.
    std::uint64_t size() const { return m_size; }
    std::string_view head() const { return {m_head.data(), m_headLength}; }
    std::string_view all();
    /// Copies up to `length` bytes from `offset`, and returns how many there were. Safe on several threads at once.
    std::size_t read(std::uint64_t offset, char* target, std::size_t length) const;
    /// Drops the first bytes, such as a byte-order mark.
    void skip(std::size_t count);
    /// Frees what can be read again.
    void release() { m_whole.reset(); }

private:
    bool inHead() const { return m_path.isEmpty(); }

    /// Empty if `m_head` holds everything.
    QString m_path;
    std::uint64_t m_skipped = 0;
    std::uint64_t m_size = 0;
    std::string m_head;
    std::size_t m_headLength = 0;
    std::unique_ptr<char[]> m_whole;
};

} // namespace benchlens
