#include "models/formats/arrangement/settings.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/formats/arrangement/checkout_paths.h"
#include "models/formats/metric_names.h"
#include "models/formats/words.h"
#include "models/run/units.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace benchlens {
namespace {

using Names = std::unordered_set<Symbol>;

constexpr char approximateMark = '~';

double approximateValue(Symbol value) {
    return value.view().starts_with(approximateMark) ? plainDecimal(value.view().substr(1)) : noValue;
}

template <class Visit>
void forEachRun(std::span<SideParts> sides, Visit visit) {
    for (SideParts& side : sides)
        for (Part& part : side.parts)
            visit(part.run);
}

/// Gives approximate values that lie close together, on any side, the middle one of them. Returns their keys' names.
Names roundApproximateValues(std::span<SideParts> sides) {
    constexpr double tolerance = 1.1;
    std::unordered_map<Symbol, std::map<double, Symbol>> values;
    std::vector<Run*> having;
    forEachRun(sides, [&](Run& run) {
        for (std::uint32_t index = 0; index < run.cases.size() && !run.settings.empty(); ++index)
            for (const Key& key : run.keys[index])
                if (const double value = approximateValue(key.value); value >= 0 && holds(run.settings, key.name)) {
                    values[key.name][value];
                    if (having.empty() || having.back() != &run)
                        having.push_back(&run);
                }
    });
    Names approximate;
    for (auto& [name, rounded] : values) {
        approximate.insert(name);
        for (auto first = rounded.begin(); first != rounded.end();) {
            const auto end = rounded.upper_bound(first->first * tolerance);
            const Symbol middle = numberText(std::next(first, (std::distance(first, end) - 1) / 2)->first);
            for (; first != end; ++first)
                first->second = middle;
        }
    }
    for (Run* run : having)
        editCases(*run, [&](CaseId, Keys& keys, Keys&) {
            for (Key& key : keys)
                if (const double value = approximateValue(key.value); value >= 0 && holds(run->settings, key.name))
                    key.value = values[key.name][value];
        });
    return approximate;
}

/// Hardware is kept apart when runs are matched, and versions and commits are what a comparison is about.
bool describesBuild(Symbol name) {
    const std::vector<std::string> words = wordsOf(name.view());
    return (holds(names::standardContext, name) && name != names::runtime && name != names::buildType) ||
           WordList("version versions commit sha revision rev branch dirty").hasAny(words);
}

/// The context entries that may be settings, and that differ between the side's files.
Names varyingContext(const SideParts& side) {
    std::unordered_map<Symbol, Symbol> firsts;
    Names varying;
    Names others;
    for (const Part& part : side.parts)
        for (const Key& entry : part.run.cases.empty() ? KeySpan() : KeySpan(part.run.context)) {
            const Symbol first = firsts.try_emplace(entry.name, entry.value).first->second;
            if (first == entry.value || others.contains(entry.name) ||
                (entry.name != names::model && withoutDirectories(first) == withoutDirectories(entry.value)))
                continue;
            // A history shows changes of the standard context as events, and needs times to see what takes turns.
            const bool isEvent = side.grouping == Grouping::History &&
                                 (holds(names::standardContext, entry.name) || std::isnan(part.run.timestamp));
            const bool isSetting =
                !isEvent && !describesBuild(entry.name) && canBeSetting(entry) && canBeSetting({entry.name, first});
            (isSetting ? varying : others).insert(entry.name);
        }
    std::erase_if(varying, [&](Symbol name) { return others.contains(name); });
    return varying;
}

/// Whether the settings that readers list tell all records apart, so that no case was measured twice in the same way.
bool isSweep(const SideParts& side) {
    KeyTable cases;
    Keys own;
    bool anyRepeat = false;
    if (std::ranges::all_of(side.parts, [](const Part& part) { return part.run.settings.empty(); }))
        return false;
    for (const Part& part : side.parts) {
        forEachBenchmark(part.run, [&](KeySpan keys) {
            if (anyRepeat)
                return;
            own.assign(keys.begin(), keys.end());
            std::erase_if(
                own, [&](const Key& key) { return holds(part.run.settings, key.name) && describesBuild(key.name); });
            anyRepeat = !cases.insert(own).isNew;
        });
    }
    return !anyRepeat;
}

/// Finds the settings in which cases of one side differ that are otherwise equal.
class SettingFinder {
public:
    SettingFinder(const Names& approximate, Names& found) : m_approximate(approximate), m_found(found) {}

    void search(const SideParts& side) {
        m_grouping = side.grouping;
        m_context = varyingContext(side);
        std::vector<const Run*> runs;
        for (const Part& part : side.parts) {
            runs.push_back(&part.run);
            m_declared.insert(part.run.settings.begin(), part.run.settings.end());
        }
        if (m_context.empty() && m_declared.empty())
            return;
        if (std::ranges::none_of(runs,
                                 [](const Run* run) { return !run->cases.empty() && std::isnan(run->timestamp); }))
            std::ranges::stable_sort(runs, {}, [](const Run* run) { return run->cases.empty() ? 0 : run->timestamp; });
        for (const Run* run : runs)
            forEachBenchmark(*run, [&](KeySpan keys) { meet(*run, keys); });
    }

private:
    struct Last {
        Keys settings;
        const Run* run = nullptr;
    };

    void meet(const Run& run, KeySpan keys) {
        m_own.clear();
        m_settings.clear();
        for (const Key& key : keys)
            (m_declared.contains(key.name) ? m_settings : m_own).push_back(key);
        for (const Key& entry : run.context)
            if ((m_context.contains(entry.name) || m_declared.contains(entry.name)) &&
                valueOf(keys, entry.name).empty())
                m_settings.push_back(entry);
        const KeyTable::Entry entry = m_cases.insert(m_own);
        if (entry.isNew)
            return m_lasts.push_back({m_settings, &run});

        Last& last = m_lasts[entry.index];
        for (const Key& setting : m_settings)
            if (!m_found.contains(setting.name))
                compare(entry.index, setting, valueOf(last.settings, setting.name), last.run == &run);
        for (const Key& before : last.settings)
            if (!m_found.contains(before.name) && valueOf(m_settings, before.name).empty()) {
                compare(entry.index, {before.name, {}}, before.value, last.run == &run);
                if (isOptional(before.name))
                    m_settings.push_back(before);
            }
        last.settings = m_settings;
        last.run = &run;
    }

    /// Whether a record without it only does not say.
    bool isOptional(Symbol name) const { return !m_declared.contains(name) || m_approximate.contains(name); }

    void compare(std::uint32_t ownCase, const Key& now, Symbol before, bool isSameFile) {
        if (now.value == before || ((now.value.empty() || before.empty()) && isOptional(now.name)) ||
            (!isSameFile && now.name != names::model && withoutDirectories(now.value) == withoutDirectories(before)))
            return;
        if (isSameFile || (m_grouping != Grouping::History && m_grouping != Grouping::Repeats &&
                           (!describesBuild(now.name) || holds(hardware, now.name)))) {
            m_found.insert(now.name);
            return;
        }
        // In a history a setting that changes, or changes back once, is an event. One that takes turns makes series.
        Turns& turns = m_turns[{ownCase, now.name.id()}];
        turns.left.insert(before);
        if (m_grouping == Grouping::History && turns.left.contains(now.value) && ++turns.returns == 2 &&
            !describesBuild(now.name))
            m_found.insert(now.name);
    }

    struct Turns {
        Names left;
        int returns = 0;
    };

    static inline const std::array<Symbol, 3> hardware{"machine", "gpu", "cores"};
    Grouping m_grouping{};
    Names m_context;
    const Names& m_approximate;
    Names& m_found;
    Names m_declared;
    KeyTable m_cases;
    std::vector<Last> m_lasts;
    std::map<std::pair<std::uint32_t, std::uint32_t>, Turns> m_turns;
    Keys m_own;
    Keys m_settings;
};

/// Of the settings that are no keys, those that all of the run's cases have with one value.
Keys constantSettings(const Run& run, const Names& dropped) {
    Keys constant;
    for (const Key& key : run.keys[0])
        if (dropped.contains(key.name) && !holds(run.conditions, key.name))
            constant.push_back(key);
    for (std::uint32_t index = 1; index < run.cases.size() && !constant.empty(); ++index)
        std::erase_if(constant, [&](const Key& key) { return valueOf(run.keys[index], key.name) != key.value; });
    return constant;
}

void applySettings(Run& run, const Names& keyNames) {
    Names dropped;
    for (const Symbol name : run.settings)
        if (!keyNames.contains(name))
            dropped.insert(name);
    Keys promoted;
    for (const Key& entry : run.context)
        if (keyNames.contains(entry.name))
            promoted.push_back(entry);
    if (run.cases.empty() || (dropped.empty() && promoted.empty()))
        return;

    const Keys constant = constantSettings(run, dropped);
    Names byCase;
    editCases(run, [&](CaseId, Keys& keys, Keys& attributes) {
        std::erase_if(keys, [&](const Key& key) {
            if (dropped.contains(key.name) && !holds(constant, key)) {
                attributes.push_back(key);
                byCase.insert(key.name);
            }
            return dropped.contains(key.name);
        });
        for (const Key& key : promoted)
            if (valueOf(keys, key.name).empty())
                keys.push_back(key);
    });
    for (const Key& entry : constant)
        if (valueOf(run.context, entry.name).empty())
            run.context.push_back(entry);
    for (const Symbol name : run.settings)
        if (byCase.contains(name))
            addOnce(run.conditions, name);
    std::erase_if(run.settings, [&](Symbol name) { return dropped.contains(name); });
    std::erase_if(run.context, [&](const Key& entry) { return keyNames.contains(entry.name); });
    for (const Key& key : promoted)
        addOnce(run.settings, key.name);
}

} // namespace

void keyBySettings(std::span<SideParts> sides) {
    const Names approximate = roundApproximateValues(sides);
    Names keyNames;
    for (SideParts& side : sides) {
        if (side.mayBeSweep && side.parts.size() > 1 && isSweep(side))
            side.grouping = Grouping::Detect;
        SettingFinder(approximate, keyNames).search(side);
    }
    forEachRun(sides, [&](Run& run) { applySettings(run, keyNames); });
}

bool namesARun(const Key& field) {
    constexpr WordList executions =
        "time timestamp date datetime run job uuid guid pid repeat repetition trial attempt "
        "seed host hostname node runner worker user username cwd dir directory executable "
        "port url locale culture timezone loadavg mhz uptime elapsed";
    static const QRegularExpression id(
        R"(^(?:(?=.*\d)(?=.*[a-f])[\da-f]{8}-?[\da-f-]{24,28}|gw\d+|\d{9,}(?:\.\d+)?(?<!0000))$)");
    // Google Benchmark writes the clock as it was just then.
    if (parseTimestamp(field.value.view()) || field.name.view() == "mhz_per_cpu")
        return true;
    const std::vector<std::string> words = wordsOf(field.name.view());
    if (words.empty() || WordList("max min num n limit target per size count commit sha revision").hasAny(words))
        return false;
    const bool isId = words.back() == "id" && !WordList("model tokenizer dataset task config device gpu").hasAny(words);
    return isId || executions.hasAny(words) || id.match(field.value.text()).hasMatch();
}

bool canBeSetting(const Key& field) {
    if (namesARun(field))
        return false;
    const std::optional<Quantity> quantity = parseQuantity(field.value.view());
    if (!quantity)
        return true;
    // People choose numbers such as 0.85, and measure numbers such as 0.8471.
    const double number = quantity->unit.fromHeld(quantity->value);
    const bool isShort = number == std::trunc(number) || QString::number(number, 'g', 3).toDouble() == number;
    constexpr WordList results =
        "total avg mean median used free actual load temp rtfx preemptions retries evictions hits";
    const std::vector<std::string> words = wordsOf(field.name.view());
    return isShort && (WordList("max min num n limit target").hasAny(words) ||
                       (!meaningOfName(field.name.view()).isMeasurement() && !results.hasAny(words)));
}

Symbol approximately(double value) {
    return std::isfinite(value) && value >= 0 ? Symbol(approximateMark + numberText(std::round(value))) : Symbol();
}

} // namespace benchlens
