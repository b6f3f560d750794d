#include "app/gui/settings.h"

#include "models/base/lists.h"
#include "models/base/problem.h"
#include "models/session/workspace_file.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

namespace benchlens {
namespace {

constexpr int currentVersion = 1;
constexpr std::size_t mostRecents = 10;

} // namespace

QString themeId(Theme theme) {
    return QString::fromLatin1(theme == Theme::Light ? "light" : theme == Theme::Dark ? "dark" : "system");
}

std::optional<Theme> themeFromId(const QString& id) {
    for (const Theme theme : {Theme::System, Theme::Light, Theme::Dark})
        if (themeId(theme) == id)
            return theme;
    return {};
}

QString Recent::label() const {
    if (!workspaceFile.isEmpty())
        return QFileInfo(workspaceFile).fileName();
    const QString folder = QFileInfo(inputs.all().back().paths.value(0)).dir().dirName();
    return QStringLiteral("%1 — %2").arg(inputs.label(), folder);
}

QString Recent::place() const {
    QStringList paths{workspaceFile};
    for (const Input& input : inputs.all())
        paths << input.paths.value(0);
    paths.removeAll(QString());
    return QDir::toNativeSeparators(paths.join('\n'));
}

Settings::Settings(const QString& file) {
    if (file.isEmpty())
        return;
    auto store = std::make_unique<QSettings>(file, QSettings::IniFormat);
    if (store->value("version").toInt() > currentVersion)
        return;
    for (const QString& key : store->allKeys())
        m_values[key] = store->value(key);
    m_store = std::move(store);
}

QString Settings::userFile() {
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "benchlens", "benchlens").fileName();
}

void Settings::set(const QString& key, const QVariant& value) {
    if (std::exchange(m_values[key], value) == value || !m_store)
        return;
    m_store->setValue("version", currentVersion);
    m_store->setValue(key, value);
}

Theme Settings::theme() const {
    return themeFromId(m_values.value("theme").toString()).value_or(Theme::System);
}

void Settings::setTheme(Theme theme) {
    set("theme", themeId(theme));
}

QString Settings::language() const {
    return m_values.value("language").toString();
}

void Settings::setLanguage(const QString& language) {
    set("language", language);
}

bool Settings::watchesFiles() const {
    return m_values.value("watch", true).toBool();
}

void Settings::setWatchesFiles(bool watches) {
    set("watch", watches);
}

bool Settings::showsDetails() const {
    return m_values.value("details", true).toBool();
}

void Settings::setShowsDetails(bool shows) {
    set("details", shows);
}

QString Settings::folder() const {
    return m_values.value("folder").toString();
}

void Settings::setFolder(const QString& folder) {
    set("folder", folder);
}

QByteArray Settings::layout(const QString& part) const {
    return QByteArray::fromHex(m_values.value("layout/" + part).toString().toLatin1());
}

void Settings::setLayout(const QString& part, const QByteArray& layout) {
    set("layout/" + part, QString::fromLatin1(layout.toHex()));
}

QMap<QString, bool> Settings::columns(const QString& table) const {
    QMap<QString, bool> columns;
    for (const QString& word : m_values.value("columns/" + table).toString().split(' ', Qt::SkipEmptyParts))
        columns[word.mid(1)] = word.startsWith('+');
    return columns;
}

void Settings::setColumns(const QString& table, const QMap<QString, bool>& columns) {
    QStringList words;
    for (auto column = columns.begin(); column != columns.end(); ++column)
        words << QLatin1Char(column.value() ? '+' : '-') + column.key();
    set("columns/" + table, words.join(' '));
}

std::vector<Recent> Settings::recents() const {
    std::vector<Recent> recents;
    for (const nlohmann::json& entry :
         nlohmann::json::parse(m_values.value("recent").toString().toStdString(), nullptr, false)) {
        try {
            Recent recent{QString::fromStdString(entry.value("workspace", "")),
                          entry.contains("runs") ? inputsFromJson(entry["runs"]) : Inputs()};
            if (!recent.workspaceFile.isEmpty() || !recent.inputs.empty())
                recents.push_back(std::move(recent));
        } catch (const std::exception&) {
            // A damaged entry costs only itself.
        }
    }
    return recents;
}

void Settings::addRecent(Recent recent) {
    for (const Input& input : recent.inputs.all())
        if (input.paths.isEmpty())
            return;
    std::vector<Recent> all = recents();
    // A run that was opened on the way to a comparison is not worth an entry of its own.
    const std::vector<Input> inputs = recent.inputs.all();
    std::erase_if(all, [&](const Recent& old) {
        const std::vector<Input> oldInputs = old.inputs.all();
        const bool isPart =
            std::all_of(oldInputs.begin(), oldInputs.end(), [&](const Input& input) { return holds(inputs, input); });
        return old == recent || (old.workspaceFile.isEmpty() && isPart);
    });
    all.insert(all.begin(), std::move(recent));
    all.resize(std::min(all.size(), mostRecents));

    nlohmann::json json;
    for (const Recent& each : all)
        json.push_back(each.workspaceFile.isEmpty() ? nlohmann::json{{"runs", inputsToJson(each.inputs)}}
                                                    : nlohmann::json{{"workspace", each.workspaceFile.toStdString()}});
    set("recent", QString::fromStdString(json.dump()));
}

void Settings::clearRecents() {
    set("recent", QString());
}

} // namespace benchlens
