#include "models/formats/folder_names.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/words.h"

#include <QRegularExpression>

namespace benchlens {
namespace {

QRegularExpression anyCase(const char* pattern) {
    return QRegularExpression(QString::fromLatin1(pattern), QRegularExpression::CaseInsensitiveOption);
}

QString variantIn(QString name) {
    static const auto archive = anyCase(R"(\.(?:zip|tgz|tar|tar\.[a-z]+|gz|zst)$)");
    static const auto date = anyCase(R"([-_ ]*\d{4}-\d{2}-\d{2}(?:[T_ -]\d{2}[-:.]?\d{2}(?:[-:.]?\d{2})?Z?)?(?!\d))");
    static const auto namedCounter = anyCase(R"([-_ .](?:run|rep|repeat|try|trial|attempt)[-_ .#]?\d+$)");
    static const auto edges = anyCase(R"(^[-_ .]+|[-_ .]+$)");
    // "v100" is a GPU and "8T" a number of threads, whereas "v2", "v1.4" and "20260105T1200" count runs.
    static const auto counter = anyCase(
        R"(^(?:(?:run|rep|repeat|try|trial|attempt|iter|iteration|round|build|job|nightly|result|bench|benchmark|)"
        R"(sample|pass|commit|r|main|master|base|baseline|old|before|pr|candidate|cand|new|after|head)s?[-_ .#]*)*)"
        R"((?:\d[-\d_.:+ ]*(?:T\d[-\d:.]*Z?)?|v\d\d?|v?\d+(?:\.\d+)+(?:-?(?:a|b|rc|alpha|beta|dev)\.?\d*)?|)"
        R"((?=[a-f]*\d)[\da-f]{7,40})(?:[-_][\da-f]{7,40})?$)");
    name.remove(archive);
    if (counter.match(name).hasMatch())
        return {};
    name.remove(date).remove(namedCounter).remove(edges);
    return counter.match(name).hasMatch() ? QString() : name;
}

} // namespace

FolderMeaning meaningOfFolder(std::string_view folder) {
    FolderMeaning meaning;
    for (const std::string_view name : split(folder, '/')) {
        std::string repeat(name);
        const std::string variant = name.empty() ? std::string() : variantIn(toQString(name)).toStdString();
        if (!variant.empty()) {
            meaning.variant.append(meaning.variant.empty() ? "" : "/").append(variant);
            if (const std::size_t place = repeat.find(variant); place != std::string::npos)
                repeat.erase(place, variant.size());
        }
        if (!repeat.empty())
            meaning.repeat.append(repeat).append("/");
    }
    return meaning;
}

std::string folderOf(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return std::string(path.substr(0, slash == std::string_view::npos ? 0 : slash));
}

std::string_view lastPartOf(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::string commonPath(std::string first, std::string_view second) {
    while (!first.empty() && second != first && !second.starts_with(first + '/'))
        first = folderOf(first);
    return first;
}

bool hasDataExtension(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    return dot != std::string_view::npos &&
           WordList("json jsonl ndjson yaml yml csv tsv").has(lowered(name.substr(dot + 1)));
}

} // namespace benchlens
