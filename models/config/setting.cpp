#include "models/config/setting.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"

#include <QStringList>

#include <yaml-cpp/eventhandler.h>

#include <algorithm>
#include <set>
#include <sstream>

namespace benchlens {
namespace {

constexpr std::size_t maxSettings = 100'000;
constexpr int maxMergeDepth = 16;
constexpr int maxNesting = 200;

std::uint32_t lineOf(const YAML::Mark& mark) {
    return mark.is_null() ? 0 : static_cast<std::uint32_t>(mark.line) + 1;
}

struct DocumentStarts : YAML::EventHandler {
    std::vector<YAML::Mark> marks;
    int depth = 0;

    void OnDocumentStart(const YAML::Mark& mark) override { marks.push_back(mark); }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark&, YAML::anchor_t) override {}
    void OnAlias(const YAML::Mark&, YAML::anchor_t) override {}
    void OnScalar(const YAML::Mark&, const std::string&, YAML::anchor_t, const std::string&) override {}
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                         YAML::EmitterStyle::value) override {
        descend(mark);
    }
    void OnSequenceEnd() override { --depth; }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t, YAML::EmitterStyle::value) override {
        descend(mark);
    }
    void OnMapEnd() override { --depth; }

    /// yaml-cpp has a limit of its own, which it reports as a "bad file".
    void descend(const YAML::Mark& mark) {
        if (++depth > maxNesting)
            throw Error(
                Problem{.line = lineOf(mark),
                        .message = Tr::tr("The rules are nested deeper than the limit of %1 levels.").arg(maxNesting)});
    }
};

} // namespace

Setting::Setting(const YAML::Node& node, std::string name, std::uint32_t line, std::shared_ptr<std::size_t> visits)
    : m_node(node), m_name(std::move(name)), m_line(line), m_visits(std::move(visits)) {}

Setting Setting::parse(const std::string& yaml, const std::string& name) {
    try {
        // LoadAll never ends on some malformed text, as it finds empty documents for ever; so they are counted first.
        std::istringstream stream(yaml);
        YAML::Parser parser(stream);
        DocumentStarts starts;
        while (starts.marks.size() < 2 && parser.HandleNextDocument(starts)) {
        }
        if (starts.marks.size() > 1)
            throw Error(Problem{.line = lineOf(starts.marks.back()),
                                .message = Tr::tr("A rules file holds one YAML document, but more follows here.")});
        return {YAML::Load(yaml), name, 1, std::make_shared<std::size_t>()};
    } catch (const YAML::Exception& error) {
        const bool isStar = contains(error.msg, "anchor") || contains(error.msg, "alias");
        const QString message = isStar
                                    ? Tr::tr("This is not valid YAML: %1. A pattern that starts with * needs quotes.")
                                    : Tr::tr("This is not valid YAML: %1.");
        throw Error(Problem{.line = lineOf(error.mark), .message = message.arg(toQString(error.msg))});
    }
}

void Setting::fail(const QString& message) const {
    throw Error(Problem{.line = m_line, .message = message});
}

Setting Setting::child(const YAML::Node& node, const std::string& name, const YAML::Mark& mark) const {
    if (++*m_visits > maxSettings)
        fail(Tr::tr("The rules hold more than the limit of %1 settings.").arg(maxSettings));
    return {node, name, mark.is_null() ? m_line : lineOf(mark), m_visits};
}

std::string Setting::text() const {
    if (m_node.IsMap() || m_node.IsSequence())
        fail(Tr::tr(
                 "“%1” takes a single value here. Put quotes around text that holds a colon or starts with a bracket.")
                 .arg(toQString(m_name)));
    if (!m_node.IsScalar() || trimmed(m_node.Scalar()).empty())
        fail(Tr::tr("“%1” has no value.").arg(toQString(m_name)));
    return m_node.Scalar();
}

QRegularExpression Setting::regularExpression() const {
    QRegularExpression expression(toQString(text()));
    if (!expression.isValid())
        fail(Tr::tr("The pattern is not a valid regular expression: %1, at character %2.")
                 .arg(expression.errorString(), QString::number(expression.patternErrorOffset())));
    return expression;
}

std::vector<Setting> Setting::items() const {
    if (m_node.IsNull())
        return {};
    if (!m_node.IsSequence())
        return {*this};
    std::vector<Setting> items;
    for (const YAML::Node& item : m_node)
        items.push_back(child(item, m_name, item.Mark()));
    return items;
}

std::vector<Setting> Setting::commaSeparatedItems() const {
    std::vector<Setting> parts;
    for (const Setting& item : items()) {
        const std::string written = item.text();
        for (const std::string_view part : split(written, ','))
            if (!trimmed(part).empty())
                parts.push_back(item.child(YAML::Node(std::string(trimmed(part))), m_name, YAML::Mark::null_mark()));
    }
    return parts;
}

std::vector<Setting> Setting::members() const {
    return mergedMembers(0);
}

std::vector<Setting> Setting::mergedMembers(int depth) const {
    if (m_node.IsNull())
        return {};
    if (!m_node.IsMap())
        fail(Tr::tr("“%1” takes settings written as “name: value”.").arg(toQString(m_name)));
    if (depth > maxMergeDepth)
        fail(Tr::tr("Merge keys are nested past the limit of %1.").arg(maxMergeDepth));

    std::vector<Setting> members;
    std::vector<Setting> merges;
    std::set<std::string> seen;
    for (const auto& pair : m_node) {
        const Setting member = child(pair.second, pair.first.Scalar(), pair.first.Mark());
        if (member.name().empty())
            member.fail(Tr::tr("A setting in “%1” has no name.").arg(toQString(m_name)));
        if (!seen.insert(member.name()).second)
            member.fail(Tr::tr("“%1” is set twice.").arg(toQString(member.name())));
        (member.name() == "<<" ? merges : members).push_back(member);
    }
    for (const Setting& merge : merges)
        for (const Setting& source : merge.items())
            for (const Setting& inherited : source.mergedMembers(depth + 1))
                if (seen.insert(inherited.name()).second)
                    members.push_back(inherited);
    return members;
}

std::vector<Setting> Setting::members(const std::vector<std::string>& validNames) const {
    std::vector<Setting> all = members();
    for (const Setting& member : all)
        if (!holds(validNames, member.name()))
            member.fail(
                Tr::tr("There is no setting “%1” here. Did you mean “%2”? The settings are: %3.")
                    .arg(toQString(member.name()), toQString(nearest(member.name(), validNames)), joined(validNames)));
    return all;
}

std::size_t Setting::choice(const std::vector<std::string>& validTexts) const {
    const std::string written = text();
    const auto found = std::find(validTexts.begin(), validTexts.end(), lowered(written));
    if (found == validTexts.end())
        fail(Tr::tr("“%1” cannot be “%2”. Did you mean “%3”? The choices are: %4.")
                 .arg(toQString(m_name), toQString(written), toQString(nearest(written, validTexts)),
                      joined(validTexts)));
    return static_cast<std::size_t>(found - validTexts.begin());
}

} // namespace benchlens
