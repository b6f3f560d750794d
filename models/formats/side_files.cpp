#include "models/formats/side_files.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/formats/mapping/file_mapping.h"

#include <algorithm>

namespace benchlens {

SideFiles::Export SideFiles::exportOf(const Source& source) {
    const std::string_view name = source.name();
    return {source.format()->id, name.substr(0, contains(source.fileName(), ".") ? name.rfind('.') : name.size())};
}

SideFiles::SideFiles(std::span<Source> sources) {
    for (Source& source : sources) {
        const Format* format = source.format();
        if (!format || format->isFallback)
            continue;
        std::vector<std::string_view>& globs = source.mapping() ? m_ofDefinitions : m_ofReaders;
        addOnce(globs, std::string_view("*.log"));
        addAllOnce(globs, format->sideFiles);
        if (source.mapping())
            addAllOnce(globs, source.mapping()->written.sideFiles);
        if (source.syntax() != Syntax::Lines)
            m_exported.insert(exportOf(source));
    }
}

bool SideFiles::has(Source& source) const {
    const auto matches = [&](std::string_view glob) { return globMatches(glob, source.fileName()); };
    const Format& format = *source.format();
    if (format.isFallback)
        return std::ranges::any_of(m_ofReaders, matches) || std::ranges::any_of(m_ofDefinitions, matches);
    if (!format.definition)
        return false;
    // A log that a definition recognises holds results of its own, unless its tool has exported them under its name.
    return source.syntax() == Syntax::Lines ? m_exported.contains(exportOf(source))
                                            : std::ranges::any_of(m_ofReaders, matches);
}

} // namespace benchlens
