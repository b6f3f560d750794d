#pragma once

#include "models/base/problem.h"

#include <QStringList>

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace benchlens {

/// The command line itself is wrong.
class UsageError : public Error {
public:
    using Error::Error;
};

enum class Takes : std::uint8_t {
    Nothing,
    /// `--name VALUE` or `--name=VALUE`. It may be given again.
    Text,
    /// The same, completed as a file's name.
    Path,
    /// Every argument up to the next flag.
    Paths
};

struct Flag {
    /// With its dashes: "--format".
    std::string name;
    Takes takes = Takes::Nothing;
    /// What the help calls its value: "FILE".
    std::string valueName;
    /// One or two sentences.
    QString help;
    /// Another name: "-o".
    std::string alias;
    /// If not empty, the only values allowed.
    std::vector<std::string> choices;
    /// A value lists several, with commas between them.
    bool commaList = false;
    bool required = false;
};

/// A parsed command line. Flags are asked for by their `Flag::name`.
class Arguments {
public:
    /// Throws `UsageError`. After `--`, everything is a path.
    Arguments(const QStringList& words, std::span<const Flag> flags, bool abbreviations = false);

    /// The arguments that belong to no flag.
    const QStringList& paths() const { return m_paths; }
    bool has(std::string_view flag) const { return m_values.find(flag) != m_values.end(); }
    /// The last one given.
    QString value(std::string_view flag, const QString& fallback = {}) const;
    /// All of them, in order.
    QStringList values(std::string_view flag) const;

private:
    QStringList m_paths;
    std::map<std::string, QStringList, std::less<>> m_values;
};

/// `message`, then "Did you mean …?" if one of the choices is near what was typed.
QString withHint(const QString& message, const QString& typed, std::span<const std::string> choices);

} // namespace benchlens
