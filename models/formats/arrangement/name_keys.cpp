#include "models/formats/arrangement/name_keys.h"

#include "models/base/lists.h"
#include "models/formats/arrangement/part_names.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

namespace benchlens {
namespace {

using enum NameToken::Kind;

std::string identityAt(const PartName& name, std::size_t level) {
    return NameLevel{name.at(level)}.identity();
}

/// Which parts of one side hold the same cases, and under which names. Goes down the names level by level.
class Overlaps {
public:
    /// With `ignoreSettings`, cases that differ only in settings count as the same.
    Overlaps(std::span<PartName> side, bool ignoreSettings) : m_side(side) {
        if (side.size() < 2)
            return;
        KeyTable cases;
        Keys own;
        for (std::size_t index = 0; index < side.size(); ++index) {
            const Run& run = side[index].part->run;
            forEachBenchmark(run, [&](KeySpan keys) {
                own.assign(keys.begin(), keys.end());
                if (ignoreSettings)
                    std::erase_if(own, [&](const Key& key) { return holds(run.settings, key.name); });
                m_entries.push_back({cases.insert(own).index, index});
            });
        }
    }

    struct Found {
        /// A case stands under two names of this level, and under one on the levels above.
        bool collides = false;
        /// How many names hold a case more than once, in different repeats.
        std::size_t recurring = 0;
    };

    Found descend(std::size_t level) {
        std::unordered_map<std::string, std::uint32_t> numbers;
        std::vector<std::uint32_t> names;
        for (const PartName& name : m_side)
            names.push_back(
                numbers.try_emplace(identityAt(name, level), static_cast<std::uint32_t>(numbers.size())).first->second);
        if (numbers.size() < 2)
            return {};

        Found found;
        std::unordered_map<std::uint32_t, std::uint32_t> firstNames;
        std::unordered_map<std::uint64_t, Entry> groups;
        std::set<std::uint32_t> recurring;
        for (Entry& entry : m_entries) {
            const std::uint32_t name = names[entry.part];
            found.collides = firstNames.try_emplace(entry.group, name).first->second != name || found.collides;
            const Entry fresh{static_cast<std::uint32_t>(groups.size()), entry.part};
            const Entry first = groups.try_emplace((std::uint64_t{entry.group} << 32) | name, fresh).first->second;
            const Part& one = *m_side[first.part].part;
            const Part& other = *m_side[entry.part].part;
            if (one.repeat != other.repeat || one.point != other.point)
                recurring.insert(name);
            entry.group = first.group;
        }
        found.recurring = recurring.size();
        return found;
    }

private:
    struct Entry {
        /// Equal for one case under the same names so far.
        std::uint32_t group;
        std::size_t part;
    };

    std::span<PartName> m_side;
    std::vector<Entry> m_entries;
};

/// The levels whose words, and whose settings, are keys.
struct KeyedLevels {
    std::set<std::size_t> words;
    std::set<std::size_t> settings;
};

/// The folders from the outermost, then the file.
std::vector<std::size_t> levelOrder(std::span<const PartName> names) {
    std::vector<std::size_t> levels;
    for (const PartName& name : names)
        while (levels.size() < name.folders.size())
            levels.push_back(levels.size());
    levels.push_back(PartName::fileLevel);
    return levels;
}

void takeLevelAsRepeats(std::span<PartName> side, std::size_t level, Grouping grouping) {
    for (PartName& name : side) {
        if (level == PartName::fileLevel)
            takeAsRepeat(name.file, name.part->repeat);
        else if (level < name.folders.size())
            takeAsRepeat(name.folders[level], grouping == Grouping::History ? name.part->point : name.part->repeat);
    }
}

void findKeyedLevels(std::span<PartName> side, Grouping grouping, KeyedLevels& keyed) {
    const bool hasOneRoot =
        std::ranges::all_of(side, [&](const PartName& name) { return name.part->root == side.front().part->root; });
    bool seeksRepeats = grouping == Grouping::Repeats && hasOneRoot;
    bool anyKeyed = false;
    Overlaps overlaps(side, false);
    for (const std::size_t level : levelOrder(side)) {
        const Overlaps::Found found = overlaps.descend(level);
        if (!found.collides)
            continue;
        // In a history a name is a series if it comes again, and otherwise it names a point. One file name that comes
        // again is not enough: `main-1`, `main-2`, `fix`.
        const bool namesPoints =
            grouping == Grouping::History && found.recurring < (level == PartName::fileLevel ? 2 : 1);
        if (namesPoints || std::exchange(seeksRepeats, false)) {
            takeLevelAsRepeats(side, level, grouping);
            // Those names no longer keep the deeper levels apart.
            return findKeyedLevels(side, grouping == Grouping::History ? grouping : Grouping::Detect, keyed);
        }
        keyed.words.insert(level);
        keyed.settings.insert(level);
        anyKeyed = true;
    }
    // Once names are needed, `ctx8192` is a key even if the records show the same under another name.
    if (anyKeyed && std::ranges::any_of(side, [](const PartName& name) { return !name.part->run.settings.empty(); })) {
        Overlaps withoutSettings(side, true);
        for (const std::size_t level : levelOrder(side))
            if (withoutSettings.descend(level).collides)
                keyed.settings.insert(level);
    }
}

/// Names that are compared with each other: a side's, or those of the files in one of its folders.
struct Siblings {
    std::set<std::string> names;
    /// How many of the names hold each token.
    std::map<std::string, std::size_t> uses;

    void add(const NameTokens& tokens) {
        if (!names.insert(NameLevel{tokens}.identity()).second)
            return;
        std::set<std::string> distinct;
        for (const NameToken& token : tokens)
            distinct.insert(token.identity());
        for (const std::string& token : distinct)
            ++uses[token];
    }
    bool allHave(const std::string& token) const {
        const auto found = uses.find(token);
        return found != uses.end() && found->second == names.size();
    }
};

/// Knows which tokens of one level play a part in matching.
class LevelTokens {
public:
    LevelTokens(std::span<const PartName> all, std::size_t level) : m_level(level) {
        for (const PartName& name : all) {
            m_all.add(name.at(level));
            m_sides[name.side].add(name.at(level));
            m_folders[folderOf(name)].add(name.at(level));
        }
        for (const PartName& name : all)
            for (const NameToken& token : name.at(level))
                if (!siblingsOf(name).allHave(token.identity()))
                    m_varying.insert(slotOf(token));
        // Dropping what a side shares must not make two of its names equal, as it would `1-2` and `2-1`.
        std::map<std::pair<const Siblings*, std::string>, std::string> shortened;
        for (const PartName& name : all) {
            const std::string whole = identityAt(name, level);
            const std::string rest = NameLevel{telling(name, true)}.identity();
            m_keepsAll = shortened.try_emplace({&siblingsOf(name), rest}, whole).first->second != whole || m_keepsAll;
        }
    }

    /// Without what all of the name's siblings share, unless other names differ in it. With `keepCommon`, words that
    /// all sides share stay, so that a key reads `pythia-70m` and not `70m`.
    NameTokens telling(const PartName& name, bool keepCommon) const {
        NameTokens tokens = name.at(m_level);
        std::erase_if(tokens, [&](const NameToken& token) {
            const bool isCommon = keepCommon && token.kind == Word && m_all.allHave(token.text);
            return !m_keepsAll && !isCommon && !m_varying.contains(slotOf(token));
        });
        return tokens;
    }

private:
    using Folder = std::pair<std::size_t, std::string>;

    static std::string slotOf(const NameToken& token) { return token.kind == Word ? token.text : token.label + '='; }

    Folder folderOf(const PartName& name) const {
        Folder folder{name.side, {}};
        for (std::size_t above = 0; above < std::min(m_level, name.folders.size()); ++above)
            folder.second += name.folders[above].identity() + '/';
        return folder;
    }

    const Siblings& siblingsOf(const PartName& name) const {
        const Siblings& inFolder = m_folders.at(folderOf(name));
        return inFolder.names.size() > 1 ? inFolder : m_sides.at(name.side);
    }

    std::size_t m_level;
    Siblings m_all;
    std::map<std::size_t, Siblings> m_sides;
    std::map<Folder, Siblings> m_folders;
    std::set<std::string> m_varying;
    bool m_keepsAll = false;
};

/// A name that is taken gets a number.
void add(Keys& keys, const std::string& name, const std::string& value) {
    std::string free = name;
    for (int number = 2; !valueOf(keys, free).empty(); ++number) {
        if (valueOf(keys, free).view() == value)
            return;
        free = name + '_' + std::to_string(number);
    }
    keys.push_back({free, value});
}

/// Gives the parts the keys and attributes of the folder levels, or of the file level.
void describe(std::span<PartName> all, std::span<const std::size_t> levels, Symbol whole, const KeyedLevels& keyed,
              const NameChoices& choices) {
    const auto isChosen = [&](const std::string& part) { return choices.contains(part) && choices.at(part); };
    std::vector<std::string> words(all.size());
    bool anySetting = false;
    for (const std::size_t level : levels) {
        const LevelTokens tokens(all, level);
        const bool wordsAreKeys = keyed.words.contains(level) || isChosen(whole.str());
        bool hasSettings = false;
        for (const PartName& name : all) {
            Part& part = *name.part;
            for (const NameToken& token : tokens.telling(name, false))
                if (token.kind == Parameter) {
                    hasSettings = true;
                    const bool isKey = keyed.settings.contains(level) || isChosen(token.label);
                    add(isKey ? part.nameKeys : part.nameAttributes, token.label, token.value);
                }
            for (const NameToken& token : name.at(level))
                if (token.kind == Parameter && isChosen(token.label))
                    add(part.nameKeys, token.label, token.value);
        }
        for (std::size_t index = 0; wordsAreKeys && index < all.size(); ++index) {
            NameTokens rest = tokens.telling(all[index], !hasSettings);
            std::erase_if(rest, [](const NameToken& token) { return token.kind == Parameter; });
            if (!rest.empty())
                words[index] += (words[index].empty() ? "" : "/") + textOf(rest);
        }
        anySetting = anySetting || (hasSettings && wordsAreKeys);
    }
    for (std::size_t index = 0; index < all.size(); ++index)
        if (!words[index].empty())
            add(all[index].part->nameKeys, whole.str() + (anySetting ? "_part" : ""), words[index]);
}

} // namespace

void readNames(std::span<SideParts> sides, const NameChoices& choices) {
    std::vector<PartName> all = namesOfParts(sides, choices);
    KeyedLevels keyed;
    for (auto first = all.begin(); first != all.end();) {
        const auto end = std::find_if(first, all.end(), [&](const PartName& name) { return name.side != first->side; });
        findKeyedLevels(std::span(first, end), sides[first->side].grouping, keyed);
        first = end;
    }

    const std::vector<std::size_t> levels = levelOrder(all);
    describe(all, std::span(levels).first(levels.size() - 1), names::folder, keyed, choices);
    describe(all, std::span(levels).last(1), names::file, keyed, choices);
    for (const PartName& name : all) {
        name.part->nameAttributes.push_back({names::file, name.fileText});
        name.part->nameAttributes.push_back({names::folder, name.folderText});
    }
}

} // namespace benchlens
