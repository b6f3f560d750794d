#include "models/formats/arrangement/input_names.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/arrangement/name_tokens.h"
#include "models/formats/folder_names.h"

#include <QDir>
#include <QFileInfo>
#include <algorithm>
#include <map>
#include <set>

namespace benchlens {
namespace {

using enum NameToken::Kind;

std::string stemPathOf(std::string_view path) {
    return folderOf(path) + '/' + std::string(stemOf(path));
}

/// Of the paths below the folder that they share, without their extensions.
std::vector<NameTokens> tokensOfPaths(const QStringList& paths, bool versionsAreCounters) {
    std::vector<SideName> names;
    for (const QString& path : paths) {
        const std::string whole = QDir::cleanPath(QFileInfo(path).absoluteFilePath()).toStdString();
        names.push_back({0, stemPathOf(whole)});
    }
    std::string shared = names.empty() ? "" : folderOf(names.front().text);
    for (const SideName& name : names)
        shared = commonPath(shared, folderOf(name.text));
    for (SideName& name : names)
        name.text.erase(0, shared.size() + 1);
    return tokenize(names, versionsAreCounters);
}

std::string identityOf(const NameTokens& tokens, NameToken::Kind kind) {
    std::string text;
    for (const NameToken& token : tokens)
        if (token.kind == kind)
            text += token.identity() + ' ';
    return text;
}

/// Which counters a name has, without their values: `rocm` is no repeat of `rocm-build7`, nor `main1` of `pr1`.
std::string countersIn(const NameTokens& tokens) {
    std::string text;
    for (const NameToken& token : tokens)
        if (token.kind == Counter)
            text += (token.label == "counter" ? token.text.substr(0, token.text.size() - token.value.size())
                                              : token.label) +
                    '#';
    return text;
}

std::size_t countVaryingSettings(const std::vector<NameTokens>& names) {
    std::map<std::string, std::set<std::string>> values;
    for (const NameTokens& tokens : names)
        for (const NameToken& token : tokens)
            if (token.kind == Parameter)
                values[token.label].insert(token.value);
    return static_cast<std::size_t>(
        std::ranges::count_if(values, [](const auto& setting) { return setting.second.size() > 1; }));
}

} // namespace

bool showsSequence(const QStringList& paths) {
    std::set<std::string> counters;
    std::set<std::string> rests;
    std::set<std::string> countedRests;
    std::size_t counted = 0;
    std::size_t leading = 0;
    bool showsTime = false;
    for (const NameTokens& tokens : tokensOfPaths(paths, true)) {
        const std::string counter = identityOf(tokens, Counter);
        const std::string rest = identityOf(tokens, Word) + identityOf(tokens, Parameter);
        counters.insert(counter);
        rests.insert(rest);
        if (counter.empty())
            continue;
        ++counted;
        countedRests.insert(rest);
        leading += tokens.front().kind == Counter ? 1 : 0;
        for (const NameToken& token : tokens)
            showsTime = showsTime || token.label == "date" || token.label == "commit" || token.label == "version";
    }
    // One may be `main` or `baseline`.
    const std::size_t uncounted = static_cast<std::size_t>(paths.size()) - counted;
    if (counters.size() < 2 || uncounted > 1)
        return false;
    if (leading == counted && (showsTime || counters.size() >= counted))
        return true;
    // Models with a date after each name are alternatives, and so are `main-1`, `main-2`, `pr-1` and `pr-2`.
    return showsTime ? rests.size() * 2 <= counted + 2 * uncounted : countedRests.size() == 1 && counted > 1;
}

NameGroups groupByName(QStringList paths) {
    // By the stem first, so that `gpu.csv` comes before `gpu-fast.csv`.
    std::ranges::sort(paths, naturalLess,
                      [](const QString& path) { return stemPathOf(path.toStdString()) + ' ' + path.toStdString(); });
    std::vector<NameTokens> names = tokensOfPaths(paths, false);
    std::map<std::string, std::set<std::string>> settingsByWords;
    for (const NameTokens& tokens : names)
        settingsByWords[identityOf(tokens, Word)].insert(identityOf(tokens, Parameter));
    const bool settingsAreKeys =
        settingsByWords.size() > 1 &&
        std::ranges::all_of(settingsByWords, [](const auto& entry) { return entry.second.size() > 1; });

    NameGroups result{.formGrid = settingsByWords.size() == 1 && countVaryingSettings(names) > 1};
    std::map<std::string, std::size_t> places;
    auto path = paths.cbegin();
    for (NameTokens& tokens : names) {
        const std::string counters = countersIn(tokens);
        std::erase_if(tokens, [&](const NameToken& token) {
            return token.kind == Counter || (settingsAreKeys && token.kind == Parameter);
        });
        const auto [place, isNew] = places.try_emplace(
            identityOf(tokens, Word) + identityOf(tokens, Parameter) + counters, result.groups.size());
        NamedPaths& group = isNew ? result.groups.emplace_back() : result.groups[place->second];
        group.paths << *path++;
        if (!isNew)
            group.name = toQString(textOf(tokens));
    }
    return result;
}

} // namespace benchlens
