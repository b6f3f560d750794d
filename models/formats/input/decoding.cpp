#include "models/formats/input/decoding.h"

#include "models/run/text.h"

#include <QStringDecoder>
#include <simdjson.h>

#include <algorithm>
#include <array>

namespace benchlens {

namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
constexpr std::size_t sniffedBytes = 4096;
/// Up to this size the encoding is checked all through.
constexpr std::uint64_t smallFileBytes = 4 << 20;

std::optional<QStringConverter::Encoding> wideEncodingOf(std::string_view head) {
    if (head.starts_with("\xFF\xFE\0\0"sv))
        return QStringConverter::Utf32LE;
    if (head.starts_with("\0\0\xFE\xFF"sv))
        return QStringConverter::Utf32BE;
    if (head.starts_with("\xFF\xFE"))
        return QStringConverter::Utf16LE;
    if (head.starts_with("\xFE\xFF"))
        return QStringConverter::Utf16BE;

    // Without a mark, UTF-16 shows in the zero byte beside each ASCII character.
    const std::size_t pairs = std::min(head.size(), sniffedBytes) / 2;
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < pairs * 2; ++at)
        zeros[at % 2] += head[at] == '\0';
    if (zeros[1] * 2 > pairs && zeros[0] * 10 < pairs)
        return QStringConverter::Utf16LE;
    if (zeros[0] * 2 > pairs && zeros[1] * 10 < pairs)
        return QStringConverter::Utf16BE;
    return {};
}

std::string fromWide(std::string_view text, QStringConverter::Encoding encoding) {
    constexpr std::size_t block = 1 << 20;
    QStringDecoder decoder(encoding);
    QStringEncoder encoder(QStringConverter::Utf8);
    std::string result;
    for (std::size_t at = 0; at < text.size(); at += block) {
        const std::string_view part = text.substr(at, block);
        const QString wide = decoder(QByteArrayView(part.data(), static_cast<qsizetype>(part.size())));
        const QByteArray narrow = encoder(wide);
        result.append(narrow.constData(), static_cast<std::size_t>(narrow.size()));
    }
    return result;
}

bool isUtf8(std::string_view text) {
    return simdjson::validate_utf8(text.data(), text.size());
}

/// Without a character that the end may have cut in two.
std::string_view wholeCharacters(std::string_view text) {
    while (!text.empty() && static_cast<unsigned char>(text.back()) >= 0x80)
        text.remove_suffix(1);
    return text;
}

/// Valid UTF-8 sequences stay, since a file that two programs appended to may hold both encodings.
std::string fromWindows1252(std::string_view text) {
    static constexpr std::u16string_view from0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = 0; at < text.size();) {
        const auto byte = static_cast<unsigned char>(text[at]);
        const std::size_t length = byte < 0xC0 ? 1 : byte < 0xE0 ? 2 : byte < 0xF0 ? 3 : 4;
        if (byte < 0x80 || isUtf8(text.substr(at, length))) {
            result += text.substr(at, length);
            at += length;
        } else {
            result += QString(QChar(byte < 0xA0 ? from0x80[byte - 0x80] : char16_t{byte})).toStdString();
            ++at;
        }
    }
    return result;
}

bool endsLinesWithReturn(std::string_view head) {
    return !contains(head.substr(0, head.size() - 1), "\n") && contains(head.substr(0, head.size() - 2), "\r");
}

/// Text copied from a chat or a README. The fences' lines stay, empty, so that the others keep their numbers.
std::string withoutCodeFence(std::string_view text) {
    text.remove_prefix(std::min(text.find('\n'), text.size()));
    const std::size_t close = text.rfind("\n```");
    const bool isClosed = close != std::string_view::npos && trimmed(text.substr(close)) == "```";
    return std::string(isClosed ? text.substr(0, close + 1) : text);
}

} // namespace

bool looksBinary(std::string_view head) {
    std::string narrow;
    if (const auto encoding = wideEncodingOf(head))
        head = narrow = fromWide(head.substr(0, sniffedBytes), *encoding);
    head = head.substr(0, sniffedBytes);
    if (head.starts_with('\0'))
        return true;
    // A crash can leave zeros after the last line written.
    if (contains(head, "\n"))
        head = head.substr(0, head.find_last_not_of('\0') + 1);
    const auto controls = static_cast<std::size_t>(std::count_if(head.begin(), head.end(), [](char c) {
        return static_cast<unsigned char>(c) < ' ' && "\t\n\r\f\b\x1B"sv.find(c) == std::string_view::npos;
    }));
    return controls > 2 && controls * 40 > head.size();
}

std::optional<Bytes> decoded(Bytes bytes) {
    if (looksBinary(bytes.head()))
        return {};
    if (const auto encoding = wideEncodingOf(bytes.head()))
        bytes = Bytes::fromMemory(fromWide(bytes.all(), *encoding));
    while (bytes.head().starts_with(utf8Mark))
        bytes.skip(utf8Mark.size());

    if (!isUtf8(bytes.size() <= smallFileBytes ? bytes.all() : wholeCharacters(bytes.head())))
        bytes = Bytes::fromMemory(fromWindows1252(bytes.all()));
    if (bytes.size() > 2 && endsLinesWithReturn(bytes.head())) {
        std::string text(bytes.all());
        for (std::size_t at = 0; at < text.size(); ++at)
            if (text[at] == '\r' && text[at + 1] != '\n')
                text[at] = '\n';
        bytes = Bytes::fromMemory(std::move(text));
    }
    if (bytes.head().starts_with("```"))
        bytes = Bytes::fromMemory(withoutCodeFence(bytes.all()));
    bytes.release();
    return bytes;
}

} // namespace benchlens
