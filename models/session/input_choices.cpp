#include "models/session/input_choices.h"

#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include <QDir>
#include <QFileInfo>

namespace benchlens {
namespace {

void setName(Keys& renames, Symbol own, Symbol chosen) {
    std::erase_if(renames, [&](const Key& rename) { return rename.name == own; });
    renames.push_back({own, chosen});
}

} // namespace

void chooseKey(Request& request, Symbol key, bool isMatched) {
    std::erase(request.ignoredKeys, key);
    std::erase(request.keptKeys, key);
    (isMatched ? request.keptKeys : request.ignoredKeys).push_back(key);
}

void renameVariant(Request& request, Symbol ownName, const QString& name) {
    setName(request.variantNames, ownName, name.trimmed().isEmpty() ? ownName : Symbol(name.simplified()));
}

QString rulesPathFor(const Result& result) {
    const Loaded& loaded = result.loaded;
    if (QFileInfo::exists(loaded.rules.file))
        return loaded.rules.file;
    const QStringList& collected = loaded.inputs.collection.paths;
    const QFileInfo place(collected.value(0, toQString(result.comparison()->variants.back().runs.back()->source)));
    QDir folder = QDir::current();
    if (place.exists() && place.isNativePath())
        folder = collected.size() == 1 && place.isDir() ? QDir(place.filePath()) : place.absoluteDir();
    return folder.absoluteFilePath(rulesFileName);
}

Rules rulesWithChoices(const Request& request, const Result& result) {
    const Comparison& comparison = *result.comparison();
    Rules rules = rulesFor(request);
    addAllOnce(rules.ignoredKeys, request.ignoredKeys);
    for (const Key& rename : request.variantNames)
        setName(rules.aliases.variants, rename.name, rename.value);
    std::erase_if(rules.aliases.variants, [](const Key& rename) { return rename.name == rename.value; });
    // Paths that are listed on the command line are not taken as alternatives, so it must be told.
    if (comparison.options.areAlternatives)
        addAllOnce(rules.ignoredKeys, comparison.matching->keysTiedToVariant);
    if (!request.variantKey.empty() ||
        (result.loaded.arrangement == Arrangement::Alternatives && !request.comparesByKey()))
        rules.reference = result.ownNames.front();
    return rules;
}

void dropSavedChoices(Request& request) {
    request.nameChoices.clear();
    request.ignoredKeys.clear();
    request.keptKeys.clear();
    request.variantNames.clear();
}

} // namespace benchlens
