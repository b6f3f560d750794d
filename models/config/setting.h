#pragma once

#include "models/base/problem.h"

#include <yaml-cpp/yaml.h>

#include <QRegularExpression>
#include <string>
#include <vector>

namespace benchlens {

/// One node of a rules file. Asking for a shape that it does not have throws `Error` with its line.
class Setting {
public:
    /// The whole of `yaml`. Throws `Error` if it is not one YAML document.
    static Setting parse(const std::string& yaml, const std::string& name);

    /// Its name in the mapping that holds it; for an item, that of its list.
    const std::string& name() const { return m_name; }
    std::uint32_t line() const { return m_line; }
    bool isText() const { return m_node.IsScalar(); }

    /// Never empty.
    std::string text() const;
    /// The text, which must be a valid one.
    QRegularExpression regularExpression() const;
    /// A list's items. A lone value or mapping counts as a list of one.
    std::vector<Setting> items() const;
    /// A mapping's members, with those of merge keys (`<<`).
    std::vector<Setting> members() const;
    /// The same, where only these names are valid.
    std::vector<Setting> members(const std::vector<std::string>& validNames) const;
    /// The place of the text among the valid ones.
    std::size_t choice(const std::vector<std::string>& validTexts) const;
    /// The items of a list, or the parts of a text between its commas.
    std::vector<Setting> commaSeparatedItems() const;

    /// Gives the text to `parser`, and puts this line on any `Error` that it throws.
    template <class Parser>
    auto parsed(Parser parser) const {
        const std::string written = text();
        try {
            return parser(written);
        } catch (const Error& error) {
            fail(error.problem().message);
        }
    }

    [[noreturn]] void fail(const QString& message) const;

private:
    Setting(const YAML::Node& node, std::string name, std::uint32_t line, std::shared_ptr<std::size_t> visits);
    Setting child(const YAML::Node& node, const std::string& name, const YAML::Mark& mark) const;
    std::vector<Setting> mergedMembers(int depth) const;

    YAML::Node m_node;
    std::string m_name;
    std::uint32_t m_line;
    /// Shared by the whole file, so that aliases cannot multiply it without bound.
    std::shared_ptr<std::size_t> m_visits;
};

} // namespace benchlens
