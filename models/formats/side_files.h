#pragma once

#include "models/formats/format.h"

namespace benchlens {

/// The files of a folder that only repeat or explain the results of a named format beside them.
class SideFiles {
public:
    explicit SideFiles(std::span<Source> sources);
    /// The source must have a format.
    bool has(Source& source) const;

private:
    /// Globs, from the formats that have a reader and from those that are definitions.
    std::vector<std::string_view> m_ofReaders;
    std::vector<std::string_view> m_ofDefinitions;
    /// The ids of the formats that are there as more than a console's text.
    std::vector<std::string_view> m_exported;
};

} // namespace benchlens
