#pragma once

#include "models/session/workspace.h"

#include <QMap>
#include <QSettings>

namespace benchlens {

enum class Theme : std::uint8_t { System, Light, Dark };
/// "system", "light" or "dark".
QString themeId(Theme theme);
std::optional<Theme> themeFromId(const QString& id);

/// A workspace file, or else runs.
struct Recent {
    QString workspaceFile;
    Inputs inputs;

    QString label() const;
    /// The full paths, a line each.
    QString place() const;
    bool operator==(const Recent&) const = default;
};

/// What the program remembers between starts. docs/window.md describes the file.
class Settings {
public:
    /// With no file, or with one of a later version, nothing is read and nothing is written.
    explicit Settings(const QString& file = {});
    static QString userFile();

    Theme theme() const;
    void setTheme(Theme theme);
    /// "de"; empty for the system's.
    QString language() const;
    void setLanguage(const QString& language);
    bool watchesFiles() const;
    void setWatchesFiles(bool watches);
    bool showsDetails() const;
    void setShowsDetails(bool shows);
    /// Where file dialogs start.
    QString folder() const;
    void setFolder(const QString& folder);

    /// Qt's own record of a geometry or a splitter.
    QByteArray layout(const QString& part) const;
    void setLayout(const QString& part, const QByteArray& layout);
    QMap<QString, bool> columns(const QString& table) const;
    void setColumns(const QString& table, const QMap<QString, bool>& columns);

    /// Newest first.
    std::vector<Recent> recents() const;
    /// Pasted text is not kept.
    void addRecent(Recent recent);
    void clearRecents();

private:
    void set(const QString& key, const QVariant& value);

    QVariantMap m_values;
    std::unique_ptr<QSettings> m_store;
};

} // namespace benchlens
