#pragma once

#include "models/config/filter.h"
#include "models/config/mapping.h"
#include "models/run/field_use.h"

#include <QStringList>
#include <map>

namespace benchlens {

/// An amount as a rules file writes it ("200 ms"), with its held value and unit. A bare number has no unit, and is
/// taken to be in the metric's held one.
struct Amount {
    std::string written;
    double value = 0;
    Symbol unit;

    /// Throws `Error` if it is not a number with an optional unit.
    static Amount parse(std::string_view written);
    bool operator==(const Amount&) const = default;
};

/// Settings for the rows that it matches. Where several rules set the same thing, the last one wins.
struct Rule {
    /// A glob over the metric's name.
    std::string metric = "*";
    Filter where;
    std::optional<double> threshold;
    std::optional<Amount> absolute;
    std::optional<Direction> better;
    /// Hard limits: a candidate beyond one has failed, whatever the baseline was.
    std::optional<Amount> max;
    std::optional<Amount> min;
    /// In the rules file; 0 if not yet saved.
    std::uint32_t line = 0;
};

/// Other names for the same thing. In each `Key`, `name` is replaced by `value`.
struct Aliases {
    struct ValueAlias {
        Symbol key;
        Symbol from;
        Symbol to;
        bool operator==(const ValueAlias&) const = default;
    };
    Keys keys;
    Keys metrics;
    std::vector<ValueAlias> values;
    Keys variants;

    bool operator==(const Aliases&) const = default;
};

/// Whether a part of the file and folder names is a key, by the part's name: `tp`, `run`, `date`, `file` or `folder`.
using NameChoices = std::map<std::string, bool>;

/// Each named group of a regular expression becomes a key.
struct KeyPattern {
    /// "name", "path", or a key. What a group takes from a key's value is cut out of that value.
    std::string from = "name";
    std::string pattern;
    bool operator==(const KeyPattern&) const = default;
};

/// Makes the level that a history reached at some run the baseline, though the gate would have failed it.
struct Acceptance {
    /// A glob over the run's label, file name, path, commit or version.
    std::string run;
    /// A glob over the metric's name.
    std::string metric = "*";
    Filter where;
    bool operator==(const Acceptance&) const = default;
};

/// The contents of a benchlens.yaml.
struct Rules {
    /// Empty if no file was found.
    QString file;
    /// Other rules files that were found, say something else, and were not used.
    QStringList unusedFiles;
    /// The ids of the verdicts that fail a check; empty for the default.
    std::vector<std::string> failOn;
    std::vector<Acceptance> accepted;
    /// The relative threshold of every row, unless a rule sets another.
    std::optional<double> threshold;
    std::vector<Rule> rules;
    std::vector<Filter> ignore;
    Aliases aliases;
    std::vector<KeyPattern> keyPatterns;
    NameChoices nameChoices;
    /// Cases are matched whatever their values of these, unless a variant's cases need one to be told apart.
    std::vector<Symbol> ignoredKeys;
    /// The baseline among alternatives or the values of a key, where one has this name.
    Symbol reference;
    std::vector<Mapping> mappings;
};

/// "5%", or a fraction below 1 such as "0.05". Throws `Error` for anything else, since "5" could mean either.
double parseThreshold(std::string_view written);

} // namespace benchlens
