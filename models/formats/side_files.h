#pragma once

#include "models/formats/format.h"
#include <set>

namespace benchlens {

/// The files of a folder that only repeat or explain the results of a named format beside them.
class SideFiles {
public:
    explicit SideFiles(std::span<Source> sources);
    /// The source must have a format.
    bool has(Source& source) const;

private:
    /// A format's id, and a file's path without its extension.
    using Export = std::pair<std::string_view, std::string_view>;
    static Export exportOf(const Source& source);

    /// Globs, from the formats that have a reader and from those that are definitions.
    std::vector<std::string_view> m_ofReaders;
    std::vector<std::string_view> m_ofDefinitions;
    /// The files that are more than a console's text.
    std::set<Export> m_exported;
};

} // namespace benchlens
