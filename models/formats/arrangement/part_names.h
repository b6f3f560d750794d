#pragma once

#include "models/config/rules.h"
#include "models/formats/arrangement/name_tokens.h"
#include "models/formats/arrangement/part.h"

namespace benchlens {

/// The name of one folder or file on a part's path, without its counters.
struct NameLevel {
    NameTokens tokens;
    /// It lies on a path that the user listed among others, and not below one.
    bool isListed = false;

    std::string identity() const;
};

/// A part's path below what its side's parts share.
struct PartName {
    Part* part = nullptr;
    std::size_t side = 0;
    /// Outermost first. Where all of a side's parts lie in one folder, that folder.
    std::vector<NameLevel> folders;
    NameLevel file;
    /// The whole names.
    std::string folderText;
    std::string fileText;

    /// The folder at that depth, or the file for `fileLevel`. Empty if there is none.
    const NameTokens& at(std::size_t level) const;
    static constexpr auto fileLevel = static_cast<std::size_t>(-1);
};

/// The names of the parts that have cases. Their counters go into `Part::repeat` and `Part::counters`, and so do
/// the names of listed paths that are taken as repeats.
std::vector<PartName> namesOfParts(std::span<SideParts> sides, const NameChoices& choices);

/// Makes a level one that only tells repeats apart.
void takeAsRepeat(NameLevel& level, std::string& repeat);

} // namespace benchlens
