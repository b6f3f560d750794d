#include "models/base/lists.h"
#include "models/base/numbers.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "models/config/setting.h"
#include "models/run/units.h"

#include <QRegularExpression>

namespace benchlens {
namespace {

/// `Row::rule` must be able to name each.
constexpr std::size_t maxRules = 30'000;

void checkVersion(const Setting& setting) {
    const std::optional<double> version = parseNumber(setting.text());
    if (version && *version > rulesVersion)
        setting.fail(
            Tr::tr("These rules are of version %1, but this benchlens reads only version %2. Update benchlens.")
                .arg(toQString(setting.text()), QString::number(rulesVersion)));
    if (version != rulesVersion)
        setting.fail(Tr::tr("“version” must be %1.").arg(rulesVersion));
}

Direction readDirection(const Setting& setting) {
    const std::vector<std::string> ids{"lower", "higher", "none"};
    return *directionFromId(ids[setting.choice(ids)]);
}

Filter readFilter(const Setting& setting) {
    return setting.parsed([](const std::string& expression) { return Filter(expression); });
}

Rule readRule(const Setting& item) {
    Rule rule{.line = item.line()};
    for (const Setting& setting : item.members({"metric", "where", "threshold", "absolute", "better", "max", "min"})) {
        const std::string& name = setting.name();
        if (name == "metric")
            rule.metric = setting.text();
        else if (name == "where")
            rule.where = readFilter(setting);
        else if (name == "threshold")
            rule.threshold = setting.parsed(parseThreshold);
        else if (name == "better")
            rule.better = readDirection(setting);
        else
            (name == "absolute" ? rule.absolute : name == "max" ? rule.max : rule.min) = setting.parsed(Amount::parse);
        if (name == "absolute" && rule.absolute->value < 0)
            setting.fail(Tr::tr("“absolute” cannot be negative."));
    }
    if (!rule.threshold && !rule.absolute && !rule.better && !rule.max && !rule.min)
        item.fail(Tr::tr("This rule sets nothing. Give it a threshold, absolute, better, max or min."));
    if (rule.max && rule.min && rule.max->unit == rule.min->unit && rule.min->value > rule.max->value)
        item.fail(Tr::tr("No value can meet this rule: its min is above its max."));
    return rule;
}

std::vector<std::string> readFailOn(const Setting& section) {
    std::vector<std::string> verdicts;
    for (const Setting& item : section.commaSeparatedItems())
        addOnce(verdicts, failOnChoices[item.choice(failOnChoices)]);
    if (verdicts.empty())
        section.fail(Tr::tr("“fail_on” names no verdict. List some, or leave it out for the default."));
    return verdicts;
}

Acceptance readAcceptance(const Setting& item) {
    if (item.isText())
        return {.run = item.text()};
    Acceptance acceptance;
    for (const Setting& setting : item.members({"run", "metric", "where"})) {
        if (setting.name() == "where")
            acceptance.where = readFilter(setting);
        else
            (setting.name() == "run" ? acceptance.run : acceptance.metric) = setting.text();
    }
    if (acceptance.run.empty())
        item.fail(Tr::tr("This entry of “accept” names no run."));
    return acceptance;
}

Keys readRenames(const Setting& section) {
    Keys renames;
    for (const Setting& setting : section.members())
        renames.push_back({setting.name(), setting.text()});
    return renames;
}

Aliases readAliases(const Setting& section) {
    Aliases aliases;
    for (const Setting& setting : section.members({"keys", "values", "metrics", "variants"})) {
        if (setting.name() != "values") {
            (setting.name() == "keys"      ? aliases.keys
             : setting.name() == "metrics" ? aliases.metrics
                                           : aliases.variants) = readRenames(setting);
            continue;
        }
        for (const Setting& key : setting.members())
            for (const Key& rename : readRenames(key))
                aliases.values.push_back({key.name(), rename.name, rename.value});
    }
    return aliases;
}

std::string readPattern(const Setting& setting) {
    if (setting.regularExpression().namedCaptureGroups().join(QString()).isEmpty())
        setting.fail(Tr::tr("The pattern needs a named group, whose name becomes the key: (?<batch>\\d+)."));
    return setting.text();
}

KeyPattern readKeyPattern(const Setting& item) {
    KeyPattern pattern;
    for (const Setting& setting : item.members({"from", "pattern"})) {
        if (setting.name() == "from")
            pattern.from = setting.text();
        else
            pattern.pattern = readPattern(setting);
    }
    if (pattern.pattern.empty())
        item.fail(Tr::tr("This entry of “keys” has no pattern."));
    return pattern;
}

NameChoices readNameChoices(const Setting& section) {
    const std::vector<std::string> uses{"key", "ignore"};
    NameChoices choices;
    for (const Setting& part : section.members())
        choices[lowered(part.name())] = part.choice(uses) == 0;
    return choices;
}

std::vector<Symbol> readKeyNames(const Setting& section) {
    std::vector<Symbol> keys;
    for (const Setting& item : section.isText() ? section.commaSeparatedItems() : section.items())
        addOnce(keys, Symbol(item.text()));
    return keys;
}

template <class Item>
std::vector<Item> readList(const Setting& list, Item (*readItem)(const Setting&)) {
    std::vector<Item> items;
    for (const Setting& item : list.items())
        items.push_back(readItem(item));
    return items;
}

Rules readSections(const Setting& root) {
    // The version comes first, or a newer file's new settings would be called mistakes.
    for (const Setting& section : root.members())
        if (section.name() == "version")
            checkVersion(section);

    Rules rules;
    for (const Setting& section : root.members({"version", "threshold", "fail_on", "rules", "ignore", "accept",
                                                "aliases", "keys", "names", "ignore_keys", "reference", "mappings"})) {
        const std::string& name = section.name();
        if (name == "threshold")
            rules.threshold = section.parsed(parseThreshold);
        else if (name == "fail_on")
            rules.failOn = readFailOn(section);
        else if (name == "accept")
            rules.accepted = readList(section, readAcceptance);
        else if (name == "rules")
            rules.rules = readList(section, readRule);
        else if (name == "ignore")
            rules.ignore = readList(section, readFilter);
        else if (name == "aliases")
            rules.aliases = readAliases(section);
        else if (name == "keys")
            rules.keyPatterns = readList(section, readKeyPattern);
        else if (name == "names")
            rules.nameChoices = readNameChoices(section);
        else if (name == "ignore_keys")
            rules.ignoredKeys = readKeyNames(section);
        else if (name == "reference")
            rules.reference = section.text();
        else if (name == "mappings")
            rules.mappings = readList(section, readMapping);
        if (rules.rules.size() > maxRules)
            section.fail(Tr::tr("There are more rules than the limit of %1.").arg(maxRules));
    }
    return rules;
}

} // namespace

Rules parseRules(const std::string& yaml, const QString& file) {
    try {
        Rules rules = readSections(Setting::parse(yaml, rulesFileName));
        rules.file = file;
        return rules;
    } catch (const Error& error) {
        Problem problem = error.problem();
        problem.file = file.toStdString();
        throw Error(problem);
    }
}

} // namespace benchlens
