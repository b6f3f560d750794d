#include "models/formats/input/decoding.h"

#include "models/base/text.h"
#include "models/base/tr.h"

#include <QStringDecoder>
#include <simdjson.h>

#include <algorithm>

namespace benchlens {

namespace {

QByteArrayView viewOf(std::string_view bytes) {
    return {bytes.data(), static_cast<qsizetype>(bytes.size())};
}

QStringConverter::Encoding encodingOf(std::string_view head) {
    return QStringConverter::encodingForData(viewOf(head)).value_or(QStringConverter::Utf8);
}

bool isUtf8(std::string_view text) {
    return simdjson::validate_utf8(text.data(), text.size());
}

bool endsLinesWithReturn(std::string_view head) {
    return !contains(head.substr(0, head.size() - 1), "\n") && contains(head.substr(0, head.size() - 2), "\r");
}

} // namespace

bool looksBinary(std::string_view head) {
    if (encodingOf(head) != QStringConverter::Utf8)
        return false;
    constexpr std::size_t checkedBytes = 4096;
    head = head.substr(0, checkedBytes);
    // A crash can leave zeros after the last line written.
    if (contains(head, "\n"))
        head = head.substr(0, head.find_last_not_of('\0') + 1);
    const auto controls = std::ranges::count_if(head, [](char c) {
        return static_cast<unsigned char>(c) < ' ' &&
               std::string_view("\t\n\r\f\b\x1B").find(c) == std::string_view::npos;
    });
    return head.starts_with('\0') || (controls > 2 && controls * 40 > std::ssize(head));
}

std::optional<Bytes> decoded(Bytes bytes) {
    if (looksBinary(bytes.head()))
        return {};
    if (const QStringConverter::Encoding encoding = encodingOf(bytes.head()); encoding != QStringConverter::Utf8)
        bytes = Bytes::fromMemory(QString(QStringDecoder(encoding)(viewOf(bytes.all()))).toStdString());
    constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
    while (bytes.head().starts_with(utf8Mark))
        bytes.skip(utf8Mark.size());
    if (bytes.size() > 2 && endsLinesWithReturn(bytes.head())) {
        std::string text(bytes.all());
        for (std::size_t at = 0; at < text.size(); ++at)
            if (text[at] == '\r' && text[at + 1] != '\n')
                text[at] = '\n';
        bytes = Bytes::fromMemory(std::move(text));
    }
    return bytes;
}

std::optional<std::uint32_t> firstLineNotUtf8(std::string_view text) {
    if (isUtf8(text))
        return {};
    std::uint32_t line = 0;
    for (std::size_t end = text.find('\n'); isUtf8(text.substr(0, end)); end = text.find('\n'), ++line)
        text.remove_prefix(end + 1);
    return line;
}

QString notUtf8Message() {
    return Tr::tr("This line is not UTF-8 text. Save the file as UTF-8 (in Excel, as “CSV UTF-8”).");
}

} // namespace benchlens
