#include "models/formats/folder_names.h"

#include "models/base/text.h"
#include "models/formats/words.h"
#include <algorithm>

namespace benchlens {

std::string folderOf(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return std::string(path.substr(0, slash == std::string_view::npos ? 0 : slash));
}

std::string_view lastPartOf(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::string_view stemOf(std::string_view path) {
    std::string_view name = lastPartOf(path);
    for (bool isPacked = true; isPacked;) {
        const std::size_t dot = name.rfind('.');
        if (dot == std::string_view::npos || dot == 0)
            break;
        // The "4b" of "pythia-1.4b" is no extension.
        const std::string extension = lowered(name.substr(dot + 1));
        if (extension.empty() || !std::ranges::all_of(extension, [](char c) { return isLower(c) || c == '2'; }) ||
            isDigit(extension.front()))
            break;
        isPacked = WordList("gz zst xz bz2").has(extension);
        name = name.substr(0, dot);
    }
    return name;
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
