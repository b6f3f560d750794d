#include "models/formats/arrangement/part_names.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/folder_names.h"

#include <QDir>
#include <QFileInfo>

#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace benchlens {
namespace {

using enum NameToken::Kind;

std::string below(std::string_view path, std::string_view folder) {
    path.remove_prefix(std::min(path.size(), folder.size()));
    return std::string(path.starts_with('/') ? path.substr(1) : path);
}

/// Narrows `shared` to what it has in common with `path`.
void share(std::optional<std::string>& shared, const std::string& path) {
    shared = shared ? commonPath(*shared, path) : path;
}

/// `2026/01/05` and `2026/02/01` can only be seen to be dates with the year that they share.
void keepStartOfDate(std::string& shared) {
    static const QRegularExpression start(R"((?:^|/)20\d\d(?:/[01]\d)?$)");
    shared = toQString(shared).remove(start).toStdString();
}

struct Place {
    /// The folder that was opened, or that holds the file that was; and the part's folder below it.
    std::string opened;
    std::string inside;
};

/// What differs among the folders of one side's parts.
std::vector<Place> placesOf(std::span<PartName> side) {
    struct Root {
        std::string folder;
        bool isArchive = false;
        std::optional<std::string> shared;
    };
    std::map<std::string, Root> roots;
    for (const PartName& name : side) {
        const auto [entry, isNew] = roots.try_emplace(name.part->root);
        Root& root = entry->second;
        if (isNew) {
            const QFileInfo info(toQString(name.part->root));
            const std::string path = QDir::cleanPath(info.absoluteFilePath()).toStdString();
            root.isArchive = name.part->isInCollection && !info.isDir();
            root.folder = !name.part->isInCollection ? folderOf(path)
                          : root.isArchive           ? folderOf(path) + '/' + std::string(stemOf(path))
                                                     : path;
        }
        share(root.shared, name.part->folder);
    }

    std::vector<Place> places;
    std::optional<std::string> opened;
    std::optional<std::string> inside;
    for (const PartName& name : side) {
        const Root& root = roots[name.part->root];
        // An archive's top folder is mostly its own name again.
        const std::string top =
            root.isArchive && roots.size() > 1 ? root.shared->substr(0, root.shared->find('/')) : "";
        places.push_back({root.folder, below(name.part->folder, top)});
        share(opened, places.back().opened);
        share(inside, places.back().inside);
    }
    for (std::optional<std::string>* shared : {&opened, &inside})
        if (*shared)
            keepStartOfDate(**shared);
    for (std::size_t index = 0; index < places.size(); ++index) {
        Place& place = places[index];
        const std::string whole = place.opened + (place.inside.empty() ? "" : "/") + place.inside;
        place = {below(place.opened, *opened), below(place.inside, *inside)};
        side[index].folderText =
            place.opened + (place.opened.empty() || place.inside.empty() ? "" : "/") + place.inside;
        if (side[index].folderText.empty())
            side[index].folderText = lastPartOf(whole);
    }
    // The other side may have this folder among others.
    if (std::ranges::all_of(places, [](const Place& place) { return place.opened.empty() && place.inside.empty(); }))
        for (std::size_t index = 0; index < places.size(); ++index)
            places[index].inside = side[index].folderText;
    return places;
}

/// Tokenizes each distinct name once.
class NamePool {
public:
    std::size_t add(std::size_t side, const std::string& text) {
        const auto [entry, isNew] = m_places.try_emplace({side, text}, m_names.size());
        if (isNew && !text.empty())
            m_names.push_back({side, text});
        return text.empty() ? none : entry->second;
    }
    void finish(bool versionsAreCounters) { m_tokens = tokenize(m_names, versionsAreCounters); }
    NameTokens operator[](std::size_t place) const { return place == none ? NameTokens() : m_tokens[place]; }

private:
    static constexpr auto none = static_cast<std::size_t>(-1);
    std::map<std::pair<std::size_t, std::string>, std::size_t> m_places;
    std::vector<SideName> m_names;
    std::vector<NameTokens> m_tokens;
};

/// Applies the user's choices, moves the counters to the part, and returns the rest by folder.
std::vector<NameLevel> levelsOf(NameTokens tokens, Symbol words, Part& part, Grouping grouping,
                                const NameChoices& choices, bool isListed) {
    std::vector<NameLevel> levels{{.isListed = isListed}};
    for (NameToken& token : tokens) {
        if (contains(token.separator, "/") && !levels.back().tokens.empty())
            levels.push_back({.isListed = isListed});
        const auto choice = choices.find(token.kind == Word ? words.str() : token.label);
        const bool isKept =
            choice != choices.end() ? choice->second : token.kind != Counter || grouping == Grouping::Parts;
        if (isKept) {
            token.kind = token.kind == Counter ? Parameter : token.kind;
            levels.back().tokens.push_back(std::move(token));
            continue;
        }
        part.repeat += token.identity() + ' ';
        if (token.kind != Word && valueOf(part.counters, token.label).empty())
            part.counters.push_back({token.label, token.value});
    }
    if (levels.back().tokens.empty())
        levels.pop_back();
    return levels;
}

std::vector<std::string> tokensOf(const PartName& name, bool ofFile, bool listedOnly) {
    std::vector<std::string> found;
    for (const NameLevel& level : ofFile ? std::span(&name.file, 1) : std::span(name.folders))
        if (level.isListed || !listedOnly)
            for (const NameToken& token : level.tokens)
                addOnce(found, token.identity());
    return found;
}

/// Whether another side has a name that tells this side's listed files, or folders, apart.
bool isOnOtherSide(std::span<const PartName> all, std::span<const PartName> side, bool ofFile) {
    std::map<std::string, std::size_t> uses;
    for (const PartName& name : side)
        for (const std::string& token : tokensOf(name, ofFile, true))
            ++uses[token];
    std::erase_if(uses, [&](const auto& use) { return use.second == side.size(); });
    if (uses.empty())
        return false;
    const auto telling = [&](const PartName& name, bool listedOnly) {
        std::vector<std::string> tokens = tokensOf(name, ofFile, listedOnly);
        std::erase_if(tokens, [&](const std::string& token) { return !uses.contains(token); });
        return tokens;
    };
    std::set<std::vector<std::string>> own;
    for (const PartName& name : side)
        own.insert(telling(name, true));
    own.erase(std::vector<std::string>());
    return std::ranges::any_of(all, [&](const PartName& name) {
        return name.side != side.front().side && own.contains(telling(name, false));
    });
}

struct ListedRepeats {
    bool folders = false;
    bool files = false;
};

ListedRepeats listedRepeatsOf(std::span<const PartName> all, std::span<const PartName> side, Grouping grouping,
                              const NameChoices& choices) {
    const bool isCompared = all.size() > side.size();
    const auto areRepeats = [&](bool ofFile) {
        if (grouping != Grouping::Detect)
            return grouping == Grouping::Repeats || (grouping == Grouping::History && !ofFile);
        const bool isChosen = std::ranges::any_of(side, [&](const PartName& name) {
            for (const NameLevel& level : ofFile ? std::span(&name.file, 1) : std::span(name.folders))
                for (const NameToken& token : level.tokens)
                    if (choices.contains(token.kind != Word ? token.label : ofFile ? "file" : "folder"))
                        return true;
            return false;
        });
        const bool differs = std::ranges::any_of(side, [&](const PartName& name) {
            return tokensOf(name, ofFile, true) != tokensOf(side.front(), ofFile, true);
        });
        return isCompared && differs && !isChosen && !isOnOtherSide(all, side, ofFile);
    };
    return {areRepeats(false), areRepeats(true)};
}

void takeListedAsRepeats(PartName& name, ListedRepeats repeats, Grouping grouping) {
    Part& part = *name.part;
    if (grouping == Grouping::History && part.isInCollection)
        part.point = part.root;
    for (NameLevel& level : name.folders)
        if (level.isListed && repeats.folders)
            takeAsRepeat(level, part.repeat);
    std::erase_if(name.folders, [](const NameLevel& level) { return level.tokens.empty(); });
    if (name.file.isListed && repeats.files)
        takeAsRepeat(name.file, part.repeat);
}

} // namespace

std::string NameLevel::identity() const {
    std::string text;
    for (const NameToken& token : tokens)
        text += token.identity() + ' ';
    return text;
}

const NameTokens& PartName::at(std::size_t level) const {
    static const NameTokens none;
    return level == fileLevel ? file.tokens : level < folders.size() ? folders[level].tokens : none;
}

void takeAsRepeat(NameLevel& level, std::string& repeat) {
    repeat += level.identity();
    level.tokens.clear();
}

std::vector<PartName> namesOfParts(std::span<SideParts> sides, const NameChoices& choices) {
    std::vector<PartName> all;
    std::vector<std::size_t> starts{0};
    for (std::size_t side = 0; side < sides.size(); ++side) {
        for (Part& part : sides[side].parts)
            if (!part.run.cases.empty())
                all.push_back({.part = &part, .side = side});
        starts.push_back(all.size());
    }
    const auto namesOn = [&](std::size_t side) {
        return std::span(all).subspan(starts[side], starts[side + 1] - starts[side]);
    };

    NamePool folders;
    NamePool files;
    std::vector<std::array<std::size_t, 3>> pooled;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const std::vector<Place> places = placesOf(namesOn(side));
        for (std::size_t index = 0; index < places.size(); ++index) {
            PartName& name = namesOn(side)[index];
            const Run& run = name.part->run;
            const bool isFile = holds(run.files, run.source);
            name.fileText = stemOf(isFile || run.files.empty() ? run.source : run.files.front());
            pooled.push_back({folders.add(side, places[index].opened), folders.add(side, places[index].inside),
                              files.add(side, isFile ? name.fileText : "")});
        }
    }
    const bool anyHistory =
        std::ranges::any_of(sides, [](const SideParts& side) { return side.grouping == Grouping::History; });
    folders.finish(anyHistory);
    files.finish(anyHistory);

    for (std::size_t index = 0; index < all.size(); ++index) {
        PartName& name = all[index];
        Part& part = *name.part;
        const Grouping grouping = sides[name.side].grouping;
        name.folders = levelsOf(folders[pooled[index][0]], names::folder, part, grouping, choices, true);
        for (NameLevel& level : levelsOf(folders[pooled[index][1]], names::folder, part, grouping, choices, false))
            name.folders.push_back(std::move(level));
        for (NameLevel& level :
             levelsOf(files[pooled[index][2]], names::file, part, grouping, choices, !part.isInCollection))
            name.file = std::move(level);
    }

    // Every side is decided before any changes, so that their order does not matter.
    std::vector<ListedRepeats> repeats;
    for (std::size_t side = 0; side < sides.size(); ++side)
        repeats.push_back(listedRepeatsOf(all, namesOn(side), sides[side].grouping, choices));
    for (PartName& name : all)
        takeListedAsRepeats(name, repeats[name.side], sides[name.side].grouping);
    return all;
}

} // namespace benchlens
