#include "models/base/lists.h"
#include "models/base/numbers.h"
#include "models/base/problem.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "models/config/yaml_edit.h"
#include "models/run/units.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>

namespace benchlens {
namespace {

/// The text as a YAML value or name, in quotes only where it needs them.
std::string scalar(std::string_view text, bool alwaysQuoted = false) {
    const bool isPrintable =
        std::none_of(text.begin(), text.end(), [](char c) { return static_cast<unsigned char>(c) < ' '; });
    const std::string lower = lowered(text);
    YAML::Emitter emitter;
    // Left to itself, the emitter writes a carriage return bare, and it would not read back.
    if (!isPrintable)
        emitter << YAML::DoubleQuoted;
    else if (alwaysQuoted || contains(text, "\\") || contains(text, "\"") || lower == "null")
        emitter << YAML::SingleQuoted;
    emitter << std::string(text);
    return emitter.c_str();
}

std::string thresholdText(double threshold) {
    // 0.07 * 100 is 7.000000000000001.
    const std::string rounded = QString::number(threshold * 100, 'g', 12).toStdString() + '%';
    if (parseThreshold(rounded) == threshold || threshold >= 1)
        return rounded;
    return numberText(threshold);
}

std::string entry(std::size_t indent, std::string_view name, std::string_view value) {
    return std::string(indent, ' ') + scalar(name) + ": " + scalar(value) + '\n';
}

/// Nothing if there is nothing under the heading.
std::string headed(std::size_t indent, std::string_view heading, const std::string& body) {
    return body.empty() ? body : std::string(indent, ' ') + scalar(heading) + ":\n" + body;
}

/// Each item's settings are indented by four spaces, and the first gets the dash.
template <class Item>
std::string listText(const std::vector<Item>& items, std::string (*itemText)(const Item&)) {
    std::string text;
    for (const Item& item : items)
        text += itemText(item).replace(0, 4, "  - ");
    return text;
}

std::string ruleText(const Rule& rule) {
    std::string text = entry(4, "metric", rule.metric);
    if (!rule.where.empty())
        text += entry(4, "where", rule.where.expression());
    if (rule.threshold)
        text += entry(4, "threshold", thresholdText(*rule.threshold));
    if (rule.absolute)
        text += entry(4, "absolute", rule.absolute->written);
    if (rule.better)
        text += entry(4, "better", directionId(*rule.better));
    if (rule.max)
        text += entry(4, "max", rule.max->written);
    if (rule.min)
        text += entry(4, "min", rule.min->written);
    return text;
}

std::string filterText(const Filter& filter) {
    return "    " + scalar(filter.expression()) + '\n';
}

std::string failOnText(const std::vector<std::string>& verdicts) {
    return verdicts.empty() ? "" : "fail_on: [" + joined(verdicts).toStdString() + "]\n";
}

std::string acceptanceText(const Acceptance& acceptance) {
    return entry(4, "run", acceptance.run) + (acceptance.metric == "*" ? "" : entry(4, "metric", acceptance.metric)) +
           (acceptance.where.empty() ? "" : entry(4, "where", acceptance.where.expression()));
}

/// A name can stand only once in a YAML mapping, so the last alias given for it counts.
std::string renamesText(std::size_t indent, const Keys& renames) {
    std::string text;
    for (auto rename = renames.begin(); rename != renames.end(); ++rename)
        if (std::none_of(rename + 1, renames.end(), [&](const Key& later) { return later.name == rename->name; }))
            text += entry(indent, rename->name.view(), rename->value.view());
    return text;
}

std::string aliasesText(const Aliases& aliases) {
    std::vector<Symbol> keys;
    for (const Aliases::ValueAlias& alias : aliases.values)
        addOnce(keys, alias.key);
    std::string values;
    for (const Symbol key : keys) {
        Keys renames;
        for (const Aliases::ValueAlias& alias : aliases.values)
            if (alias.key == key)
                renames.push_back({alias.from, alias.to});
        values += headed(4, key.view(), renamesText(6, renames));
    }
    return headed(2, "keys", renamesText(4, aliases.keys)) + headed(2, "values", values) +
           headed(2, "metrics", renamesText(4, aliases.metrics)) +
           headed(2, "variants", renamesText(4, aliases.variants));
}

std::string keyPatternText(const KeyPattern& pattern) {
    return entry(4, "from", pattern.from) + entry(4, "pattern", pattern.pattern);
}

std::string keyNameText(const Symbol& key) {
    return "    " + scalar(key.view()) + '\n';
}

std::string nameChoicesText(const NameChoices& choices) {
    std::string text;
    for (const auto& [part, isKey] : choices)
        text += entry(2, part, isKey ? "key" : "ignore");
    return text;
}

std::string fieldUseText(const FieldUse& use) {
    std::string settings;
    const auto add = [&](std::string_view name, std::string_view value) {
        // A comma or a bracket would end a bare value between braces.
        const bool isBare = value.find_first_of(",[]{}?:") == std::string::npos;
        if (!value.empty())
            settings.append(settings.empty() ? "" : ", ").append(name).append(": ").append(scalar(value, !isBare));
    };
    const std::string_view role = roleWordOf(use);
    add("as", use.as);
    add("of", use.of);
    add("except", use.except);
    add("dash", use.dash);
    add("unit", use.unit);
    add("absolute", use.absolute);
    add("confidence", use.confidence == FieldUse().confidence ? "" : numberText(use.confidence) + '%');
    add("count", use.count == 0 ? "" : numberText(use.count));
    if (use.role == FieldRole::Metric)
        add("better", use.meaningUnknown ? "unknown" : directionId(use.better));
    if (settings.empty())
        return entry(6, use.field, role);
    return "      " + scalar(use.field) + ": {" + (role == "metric" ? "" : "role: " + std::string(role) + ", ") +
           settings + "}\n";
}

std::string mappingText(const Mapping& mapping) {
    const auto optional = [](std::string_view name, std::string_view value) {
        return value.empty() ? std::string() : entry(4, name, value);
    };
    const auto list = [](std::string_view name, const std::vector<std::string>& items) {
        std::string text;
        for (const std::string& item : items)
            text += "      - " + scalar(item) + '\n';
        return items.size() == 1 ? entry(4, name, items.front()) : headed(4, name, text);
    };
    std::string fields;
    for (const FieldUse& use : mapping.fields)
        fields += fieldUseText(use);
    return entry(4, "files", mapping.files) + optional("format", mapping.format) + optional("title", mapping.title) +
           list("has", mapping.has) + optional("records", mapping.records) + list("headings", mapping.headings) +
           list("lines", mapping.lines) + list("details", mapping.details) + list("cut_off", mapping.cutOff) +
           optional("thousands", mapping.thousands) + optional("repeats", mapping.repeats ? "" : "false") +
           list("side_files", mapping.sideFiles) + headed(4, "fields", fields);
}

bool readsAs(const std::string& text, const std::string& wanted) {
    try {
        return isSameYaml(rulesText(parseRules(text, {})), wanted);
    } catch (const Error&) {
        return false;
    }
}

} // namespace

std::string rulesText(const Rules& rules) {
    std::string text = entry(0, "version", std::to_string(rulesVersion));
    for (const std::string& section :
         {rules.threshold ? entry(0, "threshold", thresholdText(*rules.threshold)) : "", failOnText(rules.failOn),
          headed(0, "rules", listText(rules.rules, ruleText)), headed(0, "ignore", listText(rules.ignore, filterText)),
          headed(0, "accept", listText(rules.accepted, acceptanceText)),
          headed(0, "aliases", aliasesText(rules.aliases)),
          headed(0, "keys", listText(rules.keyPatterns, keyPatternText)),
          headed(0, "names", nameChoicesText(rules.nameChoices)),
          headed(0, "ignore_keys", listText(rules.ignoredKeys, keyNameText)),
          rules.reference.empty() ? "" : entry(0, "reference", rules.reference.view()),
          headed(0, "mappings", listText(rules.mappings, mappingText))})
        if (!section.empty())
            text += '\n' + section;
    return text;
}

std::string rulesText(const Rules& rules, const std::string& oldText) {
    std::string fresh = rulesText(rules);
    if (trimmed(oldText).empty())
        return fresh;
    std::string edited = withYamlChanges(oldText, rulesText(parseRules(oldText, rules.file)), fresh);
    if (readsAs(edited, fresh) && keepsComments(oldText, edited))
        return edited;
    if (keepsComments(oldText, fresh))
        return fresh;
    throw Error(Problem{.file = rules.file.toStdString(),
                        .message = Tr::tr("This change cannot be made without losing the file's comments. Make it by "
                                          "hand, or write the file without anchors and outer braces.")});
}

} // namespace benchlens
