#include "models/config/mapping.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/config/rules.h"
#include "models/config/setting.h"
#include "models/run/units.h"

#include <QRegularExpression>

#include <algorithm>

namespace benchlens {
namespace {

struct RoleWord {
    std::string_view word;
    FieldRole role;
    FieldPurpose purpose = FieldPurpose::None;
};

constexpr RoleWord roleWords[] = {{"key", FieldRole::Key},
                                  {"metric", FieldRole::Metric},
                                  {"attribute", FieldRole::Attribute},
                                  {"context", FieldRole::Context},
                                  {"outcome", FieldRole::Outcome},
                                  {"ignore", FieldRole::Ignore},
                                  {"inferred", FieldRole::Ignore, FieldPurpose::Inferred},
                                  {"setting", FieldRole::Context, FieldPurpose::Setting},
                                  {"timestamp", FieldRole::Context, FieldPurpose::Timestamp},
                                  {"score", FieldRole::Metric, FieldPurpose::Score},
                                  {"failure_count", FieldRole::Metric, FieldPurpose::FailureCount},
                                  {"failure", FieldRole::Outcome, FieldPurpose::Failure},
                                  {"success", FieldRole::Outcome, FieldPurpose::Success},
                                  {"skip", FieldRole::Outcome, FieldPurpose::Skip},
                                  {"unit", FieldRole::Ignore, FieldPurpose::Unit},
                                  {"metric_name", FieldRole::Ignore, FieldPurpose::MetricName},
                                  {"direction", FieldRole::Ignore, FieldPurpose::Direction},
                                  {"count", FieldRole::Attribute, FieldPurpose::Count},
                                  {"deviation", FieldRole::Ignore, FieldPurpose::Deviation},
                                  {"standard_error", FieldRole::Ignore, FieldPurpose::StandardError},
                                  {"margin", FieldRole::Ignore, FieldPurpose::Margin},
                                  {"upper_bound", FieldRole::Ignore, FieldPurpose::UpperBound}};

void readRole(const Setting& setting, FieldUse& use) {
    std::vector<std::string> words;
    for (const RoleWord& entry : roleWords)
        words.emplace_back(entry.word);
    const RoleWord& chosen = roleWords[setting.choice(words)];
    use.role = chosen.role;
    use.purpose = chosen.purpose;
}

double readNumber(const Setting& setting, double least, double most) {
    std::string text = setting.text();
    std::erase(text, '%');
    const double number = parseNumber(trimmed(text)).value_or(noValue);
    if (!(number >= least && number <= most))
        setting.fail(Tr::tr("“%1” must be a number from %2 to %3.")
                         .arg(toQString(setting.name()), toQString(numberText(least)), toQString(numberText(most))));
    return number;
}

/// The direction of a metric for which none is written.
Direction impliedDirection(const FieldUse& use) {
    if (use.purpose == FieldPurpose::None)
        return use.role == FieldRole::Metric ? parseUnit(use.unit).better : Direction::None;
    if (use.purpose == FieldPurpose::Score)
        return Direction::Higher;
    return use.purpose == FieldPurpose::FailureCount ? Direction::Lower : Direction::None;
}

FieldUse readFieldUse(const Setting& field) {
    FieldUse use{.field = field.name(), .role = FieldRole::Metric};
    std::vector<Setting> settings;
    if (field.isText())
        readRole(field, use);
    else
        settings =
            field.members({"role", "unit", "better", "as", "of", "except", "dash", "absolute", "confidence", "count"});
    if (!field.isText() && settings.empty())
        field.fail(Tr::tr("The field “%1” has no role.").arg(toQString(field.name())));

    const std::vector<std::string> directions{"lower", "higher", "none", "unknown"};
    std::string better;
    for (const Setting& setting : settings) {
        const std::string& name = setting.name();
        if (name == "role")
            readRole(setting, use);
        else if (name == "better")
            better = directions[setting.choice(directions)];
        else if (name == "absolute")
            use.absolute = setting.parsed(Amount::parse).written;
        else if (name == "confidence")
            use.confidence = readNumber(setting, 50, 99.999);
        else if (name == "count")
            use.count = readNumber(setting, 2, 1e9);
        else
            (name == "unit"   ? use.unit
             : name == "as"   ? use.as
             : name == "of"   ? use.of
             : name == "dash" ? use.dash
                              : use.except) = setting.text();
    }
    use.better = better.empty() ? impliedDirection(use) : directionFromId(better).value_or(Direction::None);
    use.meaningUnknown = use.role == FieldRole::Metric && use.better == Direction::None && better != "none";
    const bool isSpread = use.purpose >= FieldPurpose::Deviation;
    if (use.role != FieldRole::Metric && ((!use.unit.empty() && !isSpread) || use.better != Direction::None))
        field.fail(Tr::tr("“%1” is not a metric, so it has no unit or direction.").arg(toQString(field.name())));
    return use;
}

std::vector<std::string> readPatterns(const Setting& list) {
    std::vector<std::string> patterns;
    for (const Setting& item : list.items())
        patterns.push_back(item.regularExpression().pattern().toStdString());
    return patterns;
}

} // namespace

Mapping readMapping(const Setting& item) {
    Mapping mapping;
    for (const Setting& setting :
         item.members({"files", "records", "fields", "format", "title", "has", "lines", "details", "headings",
                       "cut_off", "thousands", "repeats", "side_files"})) {
        const std::string& name = setting.name();
        if (name == "fields") {
            for (const Setting& field : setting.members())
                mapping.fields.push_back(readFieldUse(field));
        } else if (name == "has" || name == "side_files") {
            for (const Setting& entry : setting.items())
                (name == "has" ? mapping.has : mapping.sideFiles).push_back(entry.text());
        } else if (name == "lines" || name == "details" || name == "headings") {
            (name == "lines"     ? mapping.lines
             : name == "details" ? mapping.details
                                 : mapping.headings) = readPatterns(setting);
        } else if (name == "cut_off") {
            mapping.cutOff = readPatterns(setting);
        } else if (name == "repeats") {
            mapping.repeats = setting.choice({"false", "true"}) == 1;
        } else if (name == "files" || name == "records") {
            (name == "files" ? mapping.files : mapping.records) = setting.text();
        } else {
            (name == "format" ? mapping.format : name == "title" ? mapping.title : mapping.thousands) = setting.text();
        }
    }
    if (mapping.lines.empty() &&
        !(mapping.details.empty() && mapping.headings.empty() && mapping.cutOff.empty() && mapping.thousands.empty()))
        item.fail(Tr::tr("This mapping needs “lines”, the pattern that starts each record."));
    return mapping;
}

std::string_view roleWordOf(const FieldUse& use) {
    const auto* found = std::ranges::find_if(
        roleWords, [&](const RoleWord& entry) { return entry.role == use.role && entry.purpose == use.purpose; });
    return found == std::end(roleWords) ? fieldRoleId(use.role) : found->word;
}

} // namespace benchlens
