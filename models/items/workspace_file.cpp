#include "models/items/workspace_file.h"

#include "models/base/atomic_write.h"
#include "models/base/problem.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace benchlens {
namespace {

constexpr int currentVersion = 1;
/// Sorts before every other member, so a file starts with it.
constexpr char versionMember[] = "benchlens_workspace";

/// Absent members are fine, as are unknown ones; a member of the wrong type is not.
QJsonValue checked(const QJsonValue& value, QJsonValue::Type type, const char* name) {
    if (value.type() != type && !value.isUndefined() && !value.isNull())
        throw Error(Tr::tr("The workspace is damaged: “%1” has the wrong type.").arg(QLatin1String(name)));
    return value;
}

QJsonValue member(const QJsonObject& object, const char* name, QJsonValue::Type type) {
    return checked(object.value(QLatin1String(name)), type, name);
}

QString textOf(const QJsonObject& object, const char* name) {
    return member(object, name, QJsonValue::String).toString();
}

QJsonObject objectOf(const QJsonObject& object, const char* name) {
    return member(object, name, QJsonValue::Object).toObject();
}

QStringList textsOf(const QJsonObject& object, const char* name) {
    QStringList texts;
    for (const QJsonValue value : member(object, name, QJsonValue::Array).toArray())
        texts << checked(value, QJsonValue::String, name).toString();
    return texts;
}

std::vector<QJsonObject> objectsOf(const QJsonObject& object, const char* name) {
    std::vector<QJsonObject> objects;
    for (const QJsonValue value : member(object, name, QJsonValue::Array).toArray())
        objects.push_back(checked(value, QJsonValue::Object, name).toObject());
    return objects;
}

std::vector<Symbol> symbolsOf(const QJsonObject& object, const char* name) {
    std::vector<Symbol> symbols;
    for (const QString& text : textsOf(object, name))
        symbols.emplace_back(text);
    return symbols;
}

QJsonArray symbolsToJson(const std::vector<Symbol>& symbols) {
    QJsonArray texts;
    for (const Symbol symbol : symbols)
        texts << symbol.text();
    return texts;
}

QJsonObject withoutEmpty(QJsonObject object) {
    for (const QString& name : object.keys())
        if (const QJsonValue value = object[name];
            value.isNull() || value == QString() || value == QJsonArray() || value == QJsonObject())
            object.remove(name);
    return object;
}

/// A path into the program's own resources, as of the example, is the same everywhere.
bool isPortable(const QString& path) {
    return path.isEmpty() || path.startsWith(QLatin1String(":/"));
}

QString storedPath(const QString& path, const QDir* folder) {
    return !folder || isPortable(path) ? path : folder->relativeFilePath(QFileInfo(path).absoluteFilePath());
}

QString fullPath(const QString& path, const QDir* folder) {
    return !folder || isPortable(path) ? path : QDir::cleanPath(folder->absoluteFilePath(path));
}

QJsonObject inputToJson(const Input& input, const QDir* folder) {
    QJsonArray paths;
    for (const QString& path : input.paths)
        paths << storedPath(path, folder);
    return withoutEmpty(
        {{"paths", paths}, {"text", input.text}, {"base64", QString::fromLatin1(input.bytes.toBase64())}});
}

Input inputFromJson(const QJsonObject& json, const QDir* folder) {
    Input input{.text = textOf(json, "text"), .bytes = QByteArray::fromBase64(textOf(json, "base64").toLatin1())};
    for (const QString& path : textsOf(json, "paths"))
        input.paths << fullPath(path, folder);
    return input;
}

QJsonObject layoutToJson(const TreeLayout& layout) {
    QJsonObject json{{"sort", layout.order.column}, {"descending", layout.order.direction == Qt::DescendingOrder}};
    if (layout.levels)
        json["group_by"] = symbolsToJson(*layout.levels);
    return json;
}

TreeLayout layoutFromJson(const QJsonObject& json) {
    TreeLayout layout;
    if (json.contains(QLatin1String("group_by")))
        layout.levels = symbolsOf(json, "group_by");
    if (const QString column = textOf(json, "sort"); !column.isEmpty())
        layout.order = {column, member(json, "descending", QJsonValue::Bool).toBool() ? Qt::DescendingOrder
                                                                                      : Qt::AscendingOrder};
    return layout;
}

QJsonObject viewToJson(const Workspace& workspace) {
    QJsonArray verdicts;
    for (const Verdict verdict : allVerdicts)
        if (workspace.verdicts.contains(verdict))
            verdicts << toQString(verdictId(verdict));
    return withoutEmpty({{"page", viewId(workspace.view)},
                         {"metric", workspace.metric.text()},
                         {"filter", toQString(workspace.filter.expression())},
                         {"verdicts", verdicts},
                         {"models", layoutToJson(workspace.models)},
                         {"tests", layoutToJson(workspace.tests)}});
}

void readView(Workspace& workspace, const QJsonObject& json) {
    workspace.view = viewFromId(textOf(json, "page")).value_or(View::Overview);
    workspace.metric = Symbol(textOf(json, "metric"));
    workspace.filter = Filter(textOf(json, "filter").toStdString());
    for (const QString& id : textsOf(json, "verdicts"))
        if (const auto verdict = verdictFromId(id.toStdString()))
            workspace.verdicts.insert(*verdict);
    workspace.models = layoutFromJson(objectOf(json, "models"));
    workspace.tests = layoutFromJson(objectOf(json, "tests"));
}

void readJudging(Workspace& workspace, const QJsonObject& json, const QDir& folder) {
    workspace.rulesFile = fullPath(textOf(json, "file"), &folder);
    const QString text = textOf(json, "text");
    if (member(json, "edited", QJsonValue::Bool).toBool() ||
        (!text.isEmpty() && !QFileInfo::exists(workspace.rulesFile)))
        workspace.ownRules = std::make_shared<const Rules>(parseRules(text.toStdString(), workspace.rulesFile));
    if (const QJsonValue threshold = member(json, "threshold", QJsonValue::Double); threshold.isDouble()) {
        if (threshold.toDouble() < 0)
            throw Error(Tr::tr("The workspace is damaged: its threshold is negative."));
        workspace.threshold = threshold.toDouble();
    }
    workspace.baselineWhere = Filter(textOf(json, "baseline_where").toStdString());
    workspace.candidateWhere = Filter(textOf(json, "candidate_where").toStdString());
    workspace.ignoredKeys = symbolsOf(json, "ignore_keys");
    for (const QJsonObject& alias : objectsOf(json, "aliases"))
        workspace.addedAliases.push_back(
            {Symbol(textOf(alias, "key")), Symbol(textOf(alias, "from")), Symbol(textOf(alias, "to"))});
}

QJsonArray aliasesToJson(const std::vector<Aliases::ValueAlias>& aliases) {
    QJsonArray json;
    for (const Aliases::ValueAlias& alias : aliases)
        json << QJsonObject{{"key", alias.key.text()}, {"from", alias.from.text()}, {"to", alias.to.text()}};
    return json;
}

QJsonArray notesToJson(const std::vector<RowNote>& notes) {
    QJsonArray json;
    for (const RowNote& note : notes) {
        QJsonObject keys;
        for (const Key& key : note.keys)
            keys[key.name.text()] = key.value.text();
        json << QJsonObject{{"keys", keys}, {"text", note.text}};
    }
    return json;
}

RowNote noteFromJson(const QJsonObject& json) {
    RowNote note{.text = textOf(json, "text")};
    const QJsonObject keys = objectOf(json, "keys");
    for (auto key = keys.begin(); key != keys.end(); ++key)
        note.keys.push_back({Symbol(key.key()), Symbol(checked(key.value(), QJsonValue::String, "keys").toString())});
    return note;
}

Workspace parseWorkspace(const QByteArray& bytes, const QDir& folder) {
    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        throw Error(Problem{.line = static_cast<std::uint32_t>(bytes.left(error.offset).count('\n') + 1),
                            .message = Tr::tr("The workspace is not valid JSON: %1.").arg(error.errorString())});
    const int version = json[QLatin1String(versionMember)].toInt();
    if (version < 1)
        throw Error(Tr::tr("This is not a benchlens workspace."));
    if (version > currentVersion)
        throw Error(Tr::tr("This workspace is of version %1, and needs a newer benchlens.").arg(version));

    Workspace workspace{.inputs = inputsFromJson(objectOf(json, "runs"), &folder)};
    if (workspace.inputs.empty())
        throw Error(Tr::tr("The workspace is damaged: it names no runs."));
    readJudging(workspace, objectOf(json, "rules"), folder);
    readView(workspace, objectOf(json, "view"));
    for (const QJsonObject& note : objectsOf(json, "notes"))
        workspace.notes.push_back(noteFromJson(note));
    return workspace;
}

} // namespace

QJsonObject inputsToJson(const Inputs& inputs, const QDir* folder) {
    QJsonArray candidates;
    for (const Input& candidate : inputs.candidates)
        candidates << inputToJson(candidate, folder);
    return withoutEmpty({{"baseline", inputToJson(inputs.baseline, folder)},
                         {"candidates", candidates},
                         {"collection", inputToJson(inputs.collection, folder)},
                         {"baseline_runs", QJsonArray::fromStringList(inputs.baselineRuns)},
                         {"candidate_runs", QJsonArray::fromStringList(inputs.candidateRuns)},
                         {"order", QJsonArray::fromStringList(inputs.runOrder)},
                         {"left_out", QJsonArray::fromStringList(inputs.runsLeftOut)}});
}

Inputs inputsFromJson(const QJsonObject& json, const QDir* folder) {
    Inputs inputs{.baseline = inputFromJson(objectOf(json, "baseline"), folder),
                  .collection = inputFromJson(objectOf(json, "collection"), folder),
                  .baselineRuns = textsOf(json, "baseline_runs"),
                  .candidateRuns = textsOf(json, "candidate_runs"),
                  .runOrder = textsOf(json, "order"),
                  .runsLeftOut = textsOf(json, "left_out")};
    for (const QJsonObject& candidate : objectsOf(json, "candidates"))
        if (Input input = inputFromJson(candidate, folder); !input.empty())
            inputs.candidates.push_back(std::move(input));
    return inputs;
}

bool isWorkspaceFile(const QString& path) {
    constexpr qint64 opening = 64;
    const QFileInfo info(path);
    if (!info.isFile())
        return false;
    QFile file(path);
    return info.suffix() == QLatin1String(workspaceSuffix) ||
           (file.open(QIODevice::ReadOnly) && file.read(opening).contains(versionMember));
}

Workspace readWorkspace(const QString& path) {
    try {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw Error(Tr::tr("The workspace cannot be read: %1.").arg(file.errorString()));
        QByteArray bytes = file.readAll();
        return parseWorkspace(bytes, QFileInfo(path).absoluteDir());
    } catch (const Error& error) {
        throw Error(Problem{path.toStdString(), error.problem().file.empty() ? error.problem().line : 0,
                            error.problem().message});
    }
}

void writeWorkspace(const Workspace& workspace, const Rules& rules, const QString& path) {
    const QDir folder = QFileInfo(path).absoluteDir();
    const bool hasRules = workspace.ownRules || !rules.file.isEmpty();
    const QJsonObject judging =
        withoutEmpty({{"file", storedPath(rules.file, &folder)},
                      {"text", hasRules ? toQString(rulesText(rules)) : QString()},
                      {"edited", workspace.ownRules ? QJsonValue(true) : QJsonValue()},
                      {"aliases", aliasesToJson(workspace.addedAliases)},
                      {"threshold", workspace.threshold ? QJsonValue(*workspace.threshold) : QJsonValue()},
                      {"baseline_where", toQString(workspace.baselineWhere.expression())},
                      {"candidate_where", toQString(workspace.candidateWhere.expression())},
                      {"ignore_keys", symbolsToJson(workspace.ignoredKeys)}});
    const QJsonObject json = withoutEmpty({{versionMember, currentVersion},
                                           {"runs", inputsToJson(workspace.inputs, &folder)},
                                           {"rules", judging},
                                           {"view", viewToJson(workspace)},
                                           {"notes", notesToJson(workspace.notes)}});
    writeAtomically(path, QJsonDocument(json).toJson().toStdString());
}

} // namespace benchlens
