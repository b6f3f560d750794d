#include "models/analysis/matching/key_edits.h"
#include "models/base/tr.h"

#include <QRegularExpression>

namespace benchlens {
namespace {

/// "pixtral-12b-4bit" without "4bit" is "pixtral-12b".
QString without(QString text, qsizetype start, qsizetype length) {
    const auto isSeparator = [&](qsizetype place) { return QStringView(u"-_ ./:").contains(text[place]); };
    text.remove(start, length);
    if (start > 0 && isSeparator(start - 1) && (start == text.size() || isSeparator(start)))
        text.remove(start - 1, 1);
    else if (start == 0 && !text.isEmpty() && isSeparator(0))
        text.remove(0, 1);
    return text;
}

/// The groups' texts no longer identify the case through the key that held them.
void cutOut(Keys& keys, Symbol from, const QRegularExpressionMatch& match, std::span<const int> groups) {
    for (auto group = groups.rbegin(); group != groups.rend(); ++group) {
        const QString text = match.captured(*group);
        for (auto key = keys.rbegin(); key != keys.rend() && !text.isEmpty(); ++key) {
            const QString value = key->value.text();
            const qsizetype found = match.capturedStart(*group);
            const qsizetype start = value.mid(found, text.size()) == text ? found : value.lastIndexOf(text);
            if (start >= 0 && (key->name == from || (from.empty() && value != text))) {
                key->value = Symbol(without(value, start, text.size()));
                break;
            }
        }
    }
}

void applyKeyPattern(RunIdentity& identity, const KeyPattern& pattern) {
    const Run& run = identity.run();
    const QRegularExpression expression(toQString(pattern.pattern));
    const QStringList groupNames = expression.namedCaptureGroups();
    std::vector<int> groups;
    for (int group = 0; group < groupNames.size(); ++group)
        if (!groupNames[group].isEmpty())
            groups.push_back(group);
    const bool fromPath = pattern.from == "path";
    const Symbol fromKey = fromPath || pattern.from == "name" ? Symbol() : Symbol(pattern.from);

    identity.editKeys([&](CaseId id, Keys& keys) {
        const std::string subject = fromPath           ? run.fileOf(run.records[run[id].firstRecord])
                                    : !fromKey.empty() ? valueOf(keys, fromKey).str()
                                                       : run.nameOf(id);
        const QRegularExpressionMatch match = expression.match(toQString(subject));
        if (!match.hasMatch())
            return;
        if (!fromPath)
            cutOut(keys, fromKey, match, groups);
        for (const int group : groups) {
            const Key taken{Symbol(groupNames[group]), Symbol(match.captured(group))};
            std::erase_if(keys, [&](const Key& key) { return key.name == taken.name && !taken.value.empty(); });
            keys.push_back(taken);
        }
    });
}

} // namespace

Symbol renamed(Symbol name, KeySpan renames) {
    const auto found = std::find_if(renames.begin(), renames.end(), [&](const Key& key) { return key.name == name; });
    return found == renames.end() ? name : found->value;
}

void applyCommonNames(RunIdentity& identity) {
    const Run& run = identity.run();
    if (run.commonKeyNames.empty())
        return;
    identity.editKeys([&](CaseId id, Keys& keys) {
        for (Key& key : keys)
            key.name = renamed(key.name, run.commonKeyNames);
        for (const Key& attribute : run.attributesOf(id))
            keys.push_back({valueOf(run.commonKeyNames, attribute.name), attribute.value});
    });
}

void applyKeyPatterns(RunIdentity& identity, std::span<const KeyPattern> patterns) {
    for (const KeyPattern& pattern : patterns)
        applyKeyPattern(identity, pattern);
}

void applyAliases(RunIdentity& identity, const Aliases& aliases) {
    if (aliases.keys.empty() && aliases.values.empty())
        return;
    identity.editKeys([&](CaseId, Keys& keys) {
        for (Key& key : keys) {
            const Symbol ownName = key.name;
            key.name = renamed(key.name, aliases.keys);
            for (const Aliases::ValueAlias& alias : aliases.values)
                if ((alias.key == key.name || alias.key == ownName) && alias.from == key.value) {
                    key.value = alias.to;
                    break;
                }
        }
    });
}

} // namespace benchlens
