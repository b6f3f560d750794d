#include "models/session/workspace_file.h"

#include "models/base/atomic_write.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"

#include <QDir>
#include <QFile>
#include <nlohmann/json.hpp>

namespace benchlens {
namespace {

using Json = nlohmann::json;

constexpr int currentVersion = 1;
/// Sorts before every other member, so a file starts with it.
constexpr char versionMember[] = "benchlens_workspace";
constexpr std::array arrangementIds{"", "history", "alternatives", "parts", "repeats"};

/// Absent members are fine, as are unknown ones; a member of the wrong type is not.
const Json& checked(const Json& value, bool (Json::*hasType)() const noexcept, std::string_view name) {
    if (!value.is_null() && !(value.*hasType)())
        throw Error(Tr::tr("The workspace is damaged: “%1” has the wrong type.").arg(toQString(name)));
    return value;
}

const Json& member(const Json& object, std::string_view name, bool (Json::*hasType)() const noexcept) {
    static const Json absent;
    return object.contains(name) ? checked(object[name], hasType, name) : absent;
}

QString textOf(const Json& object, const std::string& name) {
    const Json& value = member(object, name, &Json::is_string);
    return value.is_null() ? QString() : toQString(value.get<std::string>());
}

QStringList textsOf(const Json& object, const std::string& name) {
    QStringList texts;
    for (const Json& value : member(object, name, &Json::is_array))
        if (!checked(value, &Json::is_string, name).is_null())
            texts << toQString(value.get<std::string>());
    return texts;
}

std::vector<Symbol> symbolsOf(const Json& object, const std::string& name) {
    const QStringList texts = textsOf(object, name);
    return {texts.begin(), texts.end()};
}

Keys keysOf(const Json& object, const std::string& name) {
    const Json& members = member(object, name, &Json::is_object);
    Keys keys;
    for (const auto& entry : members.items())
        keys.push_back({entry.key(), Symbol(textOf(members, entry.key()))});
    return keys;
}

Json toJson(const QString& text) {
    return text.toStdString();
}
Json toJson(Symbol text) {
    return text.str();
}

template <class Items>
Json listOf(const Items& items) {
    Json list = Json::array();
    for (const auto& item : items)
        list.push_back(toJson(item));
    return list;
}

Json objectOf(KeySpan keys) {
    Json object = Json::object();
    for (const Key& key : keys)
        object[key.name.str()] = key.value.str();
    return object;
}

Json withoutEmpty(std::initializer_list<std::pair<const char*, Json>> members) {
    Json object = Json::object();
    for (const auto& [name, value] : members)
        if (!value.empty() && value != "")
            object[name] = value;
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

Json inputToJson(const Input& input, const QDir* folder) {
    QStringList paths;
    for (const QString& path : input.paths)
        paths << storedPath(path, folder);
    return withoutEmpty(
        {{"paths", listOf(paths)}, {"text", toJson(input.text)}, {"base64", input.bytes.toBase64().toStdString()}});
}

Input inputFromJson(const Json& json, const QDir* folder) {
    Input input{.text = textOf(json, "text"), .bytes = QByteArray::fromBase64(textOf(json, "base64").toLatin1())};
    for (const QString& path : textsOf(json, "paths"))
        input.paths << fullPath(path, folder);
    return input;
}

Json layoutToJson(const TreeLayout& layout) {
    Json json = withoutEmpty({{"sort", toJson(layout.order.column)},
                              {"descending", layout.order.direction == Qt::DescendingOrder},
                              {"metrics", listOf(layout.metrics)}});
    if (layout.levels)
        json["group_by"] = listOf(*layout.levels);
    return json;
}

TreeLayout layoutFromJson(const Json& json) {
    TreeLayout layout{.metrics = symbolsOf(json, "metrics")};
    if (json.contains("group_by"))
        layout.levels = symbolsOf(json, "group_by");
    if (const QString column = textOf(json, "sort"); !column.isEmpty())
        layout.order = {column, member(json, "descending", &Json::is_boolean) == true ? Qt::DescendingOrder
                                                                                      : Qt::AscendingOrder};
    return layout;
}

Json viewToJson(const Workspace& workspace) {
    Json verdicts;
    for (const Verdict verdict : allVerdicts)
        if (workspace.verdicts.contains(verdict))
            verdicts.push_back(verdictId(verdict));
    Json choices;
    for (auto choice = workspace.choices.begin(); choice != workspace.choices.end(); ++choice)
        choices[choice.key().toStdString()] = listOf(choice.value());
    return withoutEmpty({{"page", toJson(viewId(workspace.view))},
                         {"metric", toJson(workspace.metric)},
                         {"filter", workspace.filter.expression()},
                         {"verdicts", verdicts},
                         {"models", layoutToJson(workspace.models)},
                         {"tests", layoutToJson(workspace.tests)},
                         {"choices", choices}});
}

void readView(Workspace& workspace, const Json& json) {
    workspace.view = viewFromId(textOf(json, "page")).value_or(View::Overview);
    workspace.metric = Symbol(textOf(json, "metric"));
    workspace.filter = Filter(textOf(json, "filter").toStdString());
    for (const QString& id : textsOf(json, "verdicts"))
        if (const auto verdict = verdictFromId(id.toStdString()))
            workspace.verdicts.insert(*verdict);
    workspace.models = layoutFromJson(member(json, "models", &Json::is_object));
    workspace.tests = layoutFromJson(member(json, "tests", &Json::is_object));
    const Json& choices = member(json, "choices", &Json::is_object);
    for (const auto& choice : choices.items())
        workspace.choices[toQString(choice.key())] = textsOf(choices, choice.key());
}

Json judgingToJson(const Workspace& workspace, const Rules& rules, const QDir& folder) {
    Json aliases;
    for (const Aliases::ValueAlias& alias : workspace.addedAliases)
        aliases.push_back(objectOf(Keys{{"key", alias.key}, {"from", alias.from}, {"to", alias.to}}));
    Json names;
    for (const auto& [part, isKey] : workspace.nameChoices)
        names[part] = isKey;
    const bool hasRules = workspace.ownRules || !rules.file.isEmpty();
    return withoutEmpty({{"file", toJson(storedPath(rules.file, &folder))},
                         {"text", hasRules ? rulesText(rules) : std::string()},
                         {"edited", workspace.ownRules ? Json(true) : Json()},
                         {"aliases", aliases},
                         {"names", names},
                         {"threshold", workspace.threshold ? Json(*workspace.threshold) : Json()},
                         {"baseline_where", workspace.baselineWhere.expression()},
                         {"candidate_where", workspace.candidateWhere.expression()},
                         {"ignore_keys", listOf(workspace.ignoredKeys)},
                         {"keep_keys", listOf(workspace.keptKeys)},
                         {"variants", toJson(workspace.variantKey)},
                         {"reference", toJson(workspace.reference)},
                         {"variant_names", objectOf(workspace.variantNames)}});
}

void readJudging(Workspace& workspace, const Json& json, const QDir& folder) {
    workspace.rulesFile = fullPath(textOf(json, "file"), &folder);
    const QString text = textOf(json, "text");
    if (member(json, "edited", &Json::is_boolean) == true ||
        (!text.isEmpty() && !QFileInfo::exists(workspace.rulesFile)))
        workspace.ownRules = std::make_shared<const Rules>(parseRules(text.toStdString(), workspace.rulesFile));
    if (const Json& threshold = member(json, "threshold", &Json::is_number); !threshold.is_null()) {
        if (threshold < 0)
            throw Error(Tr::tr("The workspace is damaged: its threshold is negative."));
        workspace.threshold = threshold.get<double>();
    }
    workspace.baselineWhere = Filter(textOf(json, "baseline_where").toStdString());
    workspace.candidateWhere = Filter(textOf(json, "candidate_where").toStdString());
    workspace.ignoredKeys = symbolsOf(json, "ignore_keys");
    workspace.keptKeys = symbolsOf(json, "keep_keys");
    workspace.variantKey = Symbol(textOf(json, "variants"));
    workspace.reference = Symbol(textOf(json, "reference"));
    workspace.variantNames = keysOf(json, "variant_names");
    for (const auto& part : member(json, "names", &Json::is_object).items())
        workspace.nameChoices[part.key()] = checked(part.value(), &Json::is_boolean, "names") == true;
    for (const Json& alias : member(json, "aliases", &Json::is_array))
        workspace.addedAliases.push_back({Symbol(textOf(checked(alias, &Json::is_object, "aliases"), "key")),
                                          Symbol(textOf(alias, "from")), Symbol(textOf(alias, "to"))});
}

Json parsed(const QByteArray& bytes) {
    try {
        return Json::parse(bytes.begin(), bytes.end());
    } catch (const Json::parse_error& error) {
        throw Error(Problem{
            .line = static_cast<std::uint32_t>(bytes.left(static_cast<qsizetype>(error.byte) - 1).count('\n') + 1),
            .message = Tr::tr("The workspace is not valid JSON.")});
    } catch (const Json::out_of_range&) {
        throw Error(Tr::tr("The workspace is not valid JSON."));
    }
}

Workspace parseWorkspace(const QByteArray& bytes, const QDir& folder) {
    const Json json = parsed(bytes);
    const Json& version = member(json, versionMember, &Json::is_number);
    if (version.is_null() || version < 1)
        throw Error(Tr::tr("This is not a benchlens workspace."));
    if (version > currentVersion)
        throw Error(Tr::tr("This workspace is of version %1, and needs a newer benchlens.").arg(version.get<double>()));

    Workspace workspace{{.inputs = inputsFromJson(member(json, "runs", &Json::is_object), &folder)}};
    if (workspace.inputs.empty())
        throw Error(Tr::tr("The workspace is damaged: it names no runs."));
    readJudging(workspace, member(json, "rules", &Json::is_object), folder);
    readView(workspace, member(json, "view", &Json::is_object));
    for (const Json& note : member(json, "notes", &Json::is_array))
        workspace.notes.push_back({keysOf(checked(note, &Json::is_object, "notes"), "keys"), textOf(note, "text")});
    return workspace;
}

} // namespace

Json inputsToJson(const Inputs& inputs, const QDir* folder) {
    Json candidates;
    for (const Input& candidate : inputs.candidates)
        candidates.push_back(inputToJson(candidate, folder));
    return withoutEmpty({{"baseline", inputToJson(inputs.baseline, folder)},
                         {"candidates", candidates},
                         {"collection", inputToJson(inputs.collection, folder)},
                         {"arrangement", arrangementIds[indexOf(inputs.arrangement)]},
                         {"baseline_runs", listOf(inputs.baselineRuns)},
                         {"candidate_runs", listOf(inputs.candidateRuns)},
                         {"order", listOf(inputs.runOrder)},
                         {"left_out", listOf(inputs.runsLeftOut)}});
}

Inputs inputsFromJson(const Json& json, const QDir* folder) {
    const auto* const arrangement = std::ranges::find(arrangementIds, textOf(json, "arrangement").toStdString());
    Inputs inputs{.baseline = inputFromJson(member(json, "baseline", &Json::is_object), folder),
                  .collection = inputFromJson(member(json, "collection", &Json::is_object), folder),
                  .arrangement = static_cast<Arrangement>(
                      arrangement == arrangementIds.end() ? 0 : arrangement - arrangementIds.begin()),
                  .baselineRuns = textsOf(json, "baseline_runs"),
                  .candidateRuns = textsOf(json, "candidate_runs"),
                  .runOrder = textsOf(json, "order"),
                  .runsLeftOut = textsOf(json, "left_out")};
    for (const Json& candidate : member(json, "candidates", &Json::is_array))
        if (Input input = inputFromJson(checked(candidate, &Json::is_object, "candidates"), folder); !input.empty())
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
    Json notes;
    for (const RowNote& note : workspace.notes)
        notes.push_back({{"keys", objectOf(note.keys)}, {"text", toJson(note.text)}});
    const Json json = withoutEmpty({{versionMember, currentVersion},
                                    {"runs", inputsToJson(workspace.inputs, &folder)},
                                    {"rules", judgingToJson(workspace, rules, folder)},
                                    {"view", viewToJson(workspace)},
                                    {"notes", notes}});
    writeAtomically(path, json.dump(4, ' ', false, Json::error_handler_t::replace) + '\n');
}

} // namespace benchlens
