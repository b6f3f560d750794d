#include "models/analysis/matching/identity.h"
#include "models/analysis/matching/key_edits.h"
#include "models/analysis/matching/unlike_runs.h"
#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"

namespace benchlens {
namespace {

bool matches(const Filter& filter, const RunIdentity& run, CaseId id) {
    return filter.matches(run.nameOf(id), run.keysOf(id), run.run().attributesOf(id));
}

void selectCases(std::span<RunIdentity> runs, const Variant& variant) {
    const Key selector = variant.selector;
    if (variant.where.empty() && selector.name.empty())
        return;
    bool any = false;
    for (RunIdentity& run : runs) {
        run.keepIf([&](CaseId id) {
            return (selector.name.empty() || run.valueFor(id, selector.name) == selector.value) &&
                   matches(variant.where, run, id);
        });
        any = any || !run.selected().empty();
    }
    if (!any)
        throw CannotCompare(
            {Obstacle::Cause::EmptySelection, {toQString(variant.where.expression())}, runs.front().run().source});
}

using RunsByVariant = std::vector<std::span<RunIdentity>>;

/// A key that all variants' selections name plays no part if it is what tells them apart.
std::vector<Symbol> keysThatSelect(std::span<const Variant> variants, const RunsByVariant& runs) {
    std::vector<Symbol> found = variants.front().where.keyNames();
    if (const Symbol key = variants.front().selector.name; !key.empty())
        found = {key};
    std::erase_if(found, [&](Symbol key) {
        std::unordered_set<Symbol> seen;
        for (std::size_t place = 0; place < variants.size(); ++place) {
            if (variants[place].selector.name != key && !holds(variants[place].where.keyNames(), key))
                return true;
            for (const Symbol value : valuesOf(runs[place], key))
                if (!seen.insert(value).second)
                    return true;
        }
        return seen.empty();
    });
    return found;
}

/// The keys that have one value in each variant, but not the same in all, as a model has in each of its files.
std::vector<Symbol> keysThatFollow(const RunsByVariant& runs) {
    const std::vector<Symbol> all = runs.front().front().keyNames();
    std::vector<Symbol> found = all;
    std::erase_if(found, [&](Symbol key) {
        const auto usualPlace = static_cast<std::size_t>(std::ranges::find(all, key) - all.begin());
        std::vector<Symbol> values;
        for (const std::span<RunIdentity> own : runs) {
            Symbol only;
            for (const RunIdentity& run : own)
                for (const CaseId id : run.selected()) {
                    const KeySpan keys = run.keysOf(id);
                    const bool isInPlace = usualPlace < keys.size() && keys[usualPlace].name == key;
                    const Symbol value = isInPlace ? keys[usualPlace].value : valueOf(keys, key);
                    only = only.empty() ? value : only;
                    if (!value.empty() && value != only)
                        return true;
                }
            if (!only.empty())
                addOnce(values, only);
        }
        return values.size() < 2;
    });
    return found;
}

void requireKeysExist(std::span<const Symbol> wanted, std::span<const RunIdentity> runs) {
    if (wanted.empty())
        return;
    std::vector<std::string> known;
    for (const RunIdentity& run : runs) {
        for (const Symbol name : run.keyNames())
            addOnce(known, name.str());
        // A setting is a key in some inputs and not in others, and one command line must serve for all of them.
        for (const Symbol name : run.run().conditions)
            addOnce(known, name.str());
        for (const Key& entry : run.run().context)
            addOnce(known, entry.name.str());
    }

    for (const Symbol key : wanted)
        if (!holds(known, key.str()))
            throw CannotCompare({Obstacle::Cause::UnknownKey, {key.text(), toQString(nearest(key.view(), known))}});
}

/// The rules may serve other suites too, so a key of theirs stays where it is needed to tell a run's cases apart.
void ignoreKeysOfRules(const Rules& rules, Identities& identities) {
    for (const Symbol key : rules.ignoredKeys) {
        if (valuesOf(identities.runs, key).empty())
            continue;
        std::vector<RunIdentity> without = identities.runs;
        for (RunIdentity& run : without)
            run.ignoreKeys({&key, 1});
        if (std::ranges::any_of(without, [](const RunIdentity& run) { return run.findCollision().has_value(); }))
            continue;
        std::ranges::move(without, identities.runs.begin());
        identities.ignoredKeys.push_back(key);
    }
}

void requireDistinct(const RunIdentity& identity) {
    const auto collision = identity.findCollision();
    if (!collision)
        return;
    const Run& run = identity.run();
    const Record& record = run.records[run[collision->second].firstRecord];
    throw CannotCompare({Obstacle::Cause::CasesCollide,
                         {toQString(run.nameOf(collision->first)), toQString(run.nameOf(collision->second))},
                         run.fileOf(record),
                         record.line});
}

/// A skipped case counts as absent, and a set-up check matters only if it fails somewhere.
void dropIdleCases(std::vector<RunIdentity>& runs) {
    KeyTable failedChecks;
    for (const RunIdentity& run : runs)
        for (const CaseId id : run.selected())
            if (run.run()[id].outcome == Outcome::Failed)
                failedChecks.insert(run.keysOf(id));
    for (RunIdentity& run : runs)
        run.keepIf([&](CaseId id) {
            const Case& own = run.run()[id];
            return own.outcome != Outcome::Skipped &&
                   (own.role != CaseRole::Infrastructure || failedChecks.find(run.keysOf(id)));
        });
}

} // namespace

Identities identify(const Comparison& comparison) {
    const CompareOptions& options = comparison.options;
    Identities result;
    for (const RunPtr& run : comparison.allRuns())
        result.runs.emplace_back(*run);
    RunsByVariant byVariant;
    std::span<RunIdentity> rest = result.runs;
    for (const Variant& variant : comparison.variants) {
        byVariant.push_back(rest.first(variant.runs.size()));
        rest = rest.subspan(variant.runs.size());
    }

    const bool mixedFormats = std::any_of(result.runs.begin(), result.runs.end(), [&](const RunIdentity& run) {
        // Two versions of one format differ in the same way where only one of them lists common names.
        const Run& first = result.runs.front().run();
        return run.run().format != first.format ||
               run.run().commonMetricNames.empty() != first.commonMetricNames.empty();
    });
    for (RunIdentity& run : result.runs) {
        if (mixedFormats)
            applyCommonNames(run);
        applyKeyPatterns(run, options.rules.keyPatterns);
        applyAliases(run, options.rules.aliases);
        std::vector<Symbol>& metricNames = result.metricNames.emplace_back();
        for (const Metric& metric : run.run().metrics) {
            const Symbol common = mixedFormats ? renamed(metric.name, run.run().commonMetricNames) : metric.name;
            metricNames.push_back(renamed(common.empty() ? metric.name : common, options.rules.aliases.metrics));
        }
    }
    keepUnlikeRunsApart(comparison, result.runs);
    requireKeysExist(options.ignoredKeys, result.runs);

    if (const std::vector<Filter>& ignore = options.rules.ignore; !ignore.empty())
        for (RunIdentity& run : result.runs)
            result.ignoredCases = std::max(result.ignoredCases, run.keepIf([&](CaseId id) {
                return std::none_of(ignore.begin(), ignore.end(), [&](const Filter& f) { return matches(f, run, id); });
            }));
    for (std::size_t place = 0; place < byVariant.size(); ++place)
        selectCases(byVariant[place], comparison.variants[place]);
    result.ignoredKeys = keysThatSelect(comparison.variants, byVariant);
    const Variant& first = comparison.variants.front();
    for (const Symbol key : comparison.hasBaseline() ? keysThatFollow(byVariant) : std::vector<Symbol>()) {
        // A setting or a part of a name that is constant within each variant keeps nothing apart.
        const bool isSetting = std::ranges::any_of(first.runs, [&](const RunPtr& run) {
            return holds(run->conditions, key) ||
                   (holds(run->settings, key) && (!first.where.empty() || !comparison.variants.back().where.empty()));
        });
        if (!isSetting && !options.areAlternatives && first.selector.name.empty())
            continue;
        if (!isSetting && !holds(result.ignoredKeys, key) && !options.ignores(key))
            result.keysTiedToVariant.push_back(key);
        addOnce(result.ignoredKeys, key);
    }
    addAllOnce(result.ignoredKeys, options.ignoredKeys);
    for (RunIdentity& run : result.runs)
        run.ignoreKeys(result.ignoredKeys);
    if (comparison.hasBaseline())
        dropIdleCases(result.runs);
    std::ranges::for_each(result.runs, requireDistinct);
    if (comparison.hasBaseline() || options.history)
        ignoreKeysOfRules(options.rules, result);
    return result;
}

} // namespace benchlens
