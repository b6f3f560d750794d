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

void selectSide(std::span<RunIdentity> side, const Filter& where) {
    if (where.empty() || side.empty())
        return;
    bool any = false;
    for (RunIdentity& run : side) {
        run.keepIf([&](CaseId id) { return matches(where, run, id); });
        any = any || !run.selected().empty();
    }
    if (!any)
        throw Error({side.front().run().source, 0, Tr::tr("No case matches “%1”").arg(toQString(where.expression()))});
}

/// A key that both selections name plays no part if it is what tells the sides apart.
std::vector<Symbol> keysThatSelect(const CompareOptions& options, std::span<const RunIdentity> baseline,
                                   std::span<const RunIdentity> candidate) {
    std::vector<Symbol> found;
    for (const Symbol key : options.baselineWhere.keyNames()) {
        if (!holds(options.candidateWhere.keyNames(), key))
            continue;
        const auto before = valuesOf(baseline, key);
        const auto after = valuesOf(candidate, key);
        if (before.size() + after.size() > 0 &&
            std::none_of(before.begin(), before.end(), [&](Symbol value) { return after.contains(value); }))
            found.push_back(key);
    }
    // A setting or a part of a name that is constant within each selection keeps nothing apart.
    std::vector<Symbol> settings;
    for (const RunIdentity& run : baseline) {
        addAllOnce(settings, run.run().conditions);
        if (!options.baselineWhere.empty() || !options.candidateWhere.empty())
            addAllOnce(settings, run.run().settings);
    }
    for (const Symbol key : settings)
        if (const auto before = valuesOf(baseline, key), after = valuesOf(candidate, key);
            before.size() == 1 && after.size() == 1 && before != after)
            addOnce(found, key);
    return found;
}

void requireKeysExist(std::span<const Symbol> wanted, std::span<const RunIdentity> runs) {
    if (wanted.empty())
        return;
    std::vector<std::string> known;
    for (const RunIdentity& run : runs)
        for (const Symbol name : run.keyNames())
            addOnce(known, name.str());
    for (const Symbol key : wanted)
        if (!holds(known, key.str()))
            throw Error(Tr::tr("No case has the key “%1”; the nearest is “%2”")
                            .arg(key.text(), toQString(nearest(key.view(), known))));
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
    for (const Side side : {Side::Baseline, Side::Candidate})
        for (const RunPtr& run : comparison.runs(side))
            result.runs.emplace_back(*run);
    const std::span<RunIdentity> baseline = std::span(result.runs).first(comparison.baseline.size());
    const std::span<RunIdentity> candidate = std::span(result.runs).subspan(baseline.size());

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
    selectSide(baseline, options.baselineWhere);
    selectSide(candidate, options.candidateWhere);

    result.keysSetAside = keysThatSelect(options, baseline, candidate);
    addAllOnce(result.keysSetAside, options.ignoredKeys);
    for (RunIdentity& run : result.runs)
        run.setAside(result.keysSetAside);
    if (!comparison.isSingle())
        dropIdleCases(result.runs);
    for (const RunIdentity& run : result.runs)
        run.requireDistinct();
    return result;
}

} // namespace benchlens
