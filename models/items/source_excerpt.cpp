#include "models/items/source_excerpt.h"

#include "models/base/tr.h"
#include "models/formats/input/gather.h"
#include "models/formats/limits.h"

#include <QFileInfo>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace benchlens {
namespace {

constexpr std::uint32_t linesBefore = 3;
constexpr std::uint32_t linesAfter = 120;
constexpr std::size_t longestShown = 2000;
constexpr std::size_t longestUnfolded = 200'000;

QString unfold(std::string_view line) {
    if (line.size() > longestUnfolded)
        return {};
    // Writing a deeply nested value would overflow the stack.
    const auto isShallow = [](int depth, auto, auto&) { return depth <= static_cast<int>(limits::nesting); };
    const auto json = nlohmann::ordered_json::parse(line, isShallow, false);
    return json.is_object() ? toQString(json.dump(4)) : QString();
}

} // namespace

SourceExcerpt excerptOfText(std::string_view text, std::uint32_t line) {
    SourceExcerpt excerpt{.firstLine = line > linesBefore ? line - linesBefore : 1};
    std::uint32_t number = 0;
    while (!text.empty() && number < line + linesAfter) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        std::string_view current = text.substr(0, end);
        text.remove_prefix(std::min(end + 1, text.size()));
        if (++number < excerpt.firstLine)
            continue;
        if (current.ends_with('\r'))
            current.remove_suffix(1);
        excerpt.lines << toQString(current.substr(0, longestShown)) +
                             (current.size() > longestShown ? QStringLiteral("…") : QString());
        if (number == line)
            excerpt.unfolded = unfold(current);
    }
    if (number < line)
        throw Error(Tr::tr("The file no longer has a line %1.").arg(line));
    return excerpt;
}

SourceExcerpt excerptOfFile(const QString& file, std::uint32_t line, Progress& progress) {
    QString container = file;
    while (!QFileInfo::exists(container) && container.contains('/'))
        container.truncate(container.lastIndexOf('/'));
    if (QFileInfo(container).isFile())
        for (Source& source : gatherPath(container, &progress).sources)
            if (toQString(source.name()) == file)
                return excerptOfText(source.text(), line);
    throw Error(
        Problem{file.toStdString(), 0, Tr::tr("This cannot be shown as text: it is a folder, or is no longer there.")});
}

} // namespace benchlens
