#include "models/analysis/matching/match.h"

#include "models/analysis/matching/identity.h"
#include "models/base/lists.h"
#include "models/base/tr.h"
#include <utility>

namespace benchlens {
namespace {

/// Matches one run after another against the cases known so far: on all keys, and what is left on the key names that
/// both have.
class Matcher {
public:
    Matcher(Comparison& comparison, Matching& matching) : m_comparison(comparison), m_matching(matching) {}

    void add(const RunIdentity& run, std::vector<CaseId>& members) {
        m_matching.keys.reserve(run.selected().size());
        members.assign(m_matching.keys.size(), Matching::absent);
        std::vector<CaseId> leftOver;
        for (const CaseId id : run.selected()) {
            if (const auto known = m_matching.keys.find(run.keysOf(id)))
                members[*known] = id;
            else
                leftOver.push_back(id);
        }
        if (leftOver.empty())
            return;
        const std::vector<Symbol> ownNames = run.keyNames();
        if (!members.empty() && !std::is_permutation(ownNames.begin(), ownNames.end(), m_matching.keyNames.begin(),
                                                     m_matching.keyNames.end()))
            matchOnSharedNames(run, ownNames, leftOver, members);

        m_comparison.cases.reserve(m_comparison.cases.size() + leftOver.size());
        for (const CaseId id : leftOver) {
            m_matching.keys.insert(run.keysOf(id));
            m_comparison.cases.push_back({.name = nameOf(run, id), .role = run.run()[id].role});
            members.push_back(id);
            addKeyNames(m_matching.keyNames, run.keysOf(id));
        }
    }

private:
    struct Bucket {
        std::vector<std::uint32_t> known;
        std::vector<CaseId> own;
    };

    /// The format's name is the same on every machine and in every folder, so those are added to it.
    static Symbol nameOf(const RunIdentity& run, CaseId id) {
        Symbol name = run.nameOf(id);
        for (const Symbol place : {names::machine, names::gpu, names::cores, names::folder})
            if (const Key key{place, name.empty() ? Symbol() : valueOf(run.keysOf(id), place)};
                !key.value.empty() && valueOf(run.run().keysOf(id), place).empty())
                name = name.str() + " / " + labelOf({&key, 1});
        return name;
    }

    void matchOnSharedNames(const RunIdentity& run, const std::vector<Symbol>& ownNames, std::vector<CaseId>& leftOver,
                            std::vector<CaseId>& members) {
        const auto isShared = [&](const Key& key) {
            return holds(ownNames, key.name) && holds(m_matching.keyNames, key.name);
        };
        KeyTable projections;
        std::vector<Bucket> buckets;
        Keys projected;
        const auto bucketOf = [&](KeySpan keys) -> Bucket& {
            projected.clear();
            std::copy_if(keys.begin(), keys.end(), std::back_inserter(projected), isShared);
            const KeyTable::Entry entry = projections.insert(projected);
            return entry.isNew ? buckets.emplace_back() : buckets[entry.index];
        };
        for (std::uint32_t index = 0; index < members.size(); ++index)
            if (members[index] == Matching::absent)
                bucketOf(m_matching.keys[index]).known.push_back(index);
        for (const CaseId id : leftOver)
            bucketOf(run.keysOf(id)).own.push_back(id);

        std::vector<bool> matched(run.run().cases.size());
        for (std::uint32_t index = 0; index < buckets.size(); ++index) {
            const Bucket& bucket = buckets[index];
            if (bucket.known.empty() || bucket.own.empty() || projections[index].empty())
                continue;
            if (bucket.known.size() > 1 || bucket.own.size() > 1) {
                reportAmbiguity(run, bucket, projections[index]);
                continue;
            }
            members[bucket.known.front()] = bucket.own.front();
            matched[indexOf(bucket.own.front())] = true;
            for (const KeySpan keys : {m_matching.keys[bucket.known.front()], run.keysOf(bucket.own.front())})
                for (const Key& key : keys)
                    if (!isShared(key))
                        addOnce(m_matching.unusedKeys, key.name);
        }
        std::erase_if(leftOver, [&](CaseId id) { return matched[indexOf(id)]; });
    }

    void reportAmbiguity(const RunIdentity& identity, const Bucket& bucket, KeySpan shared) {
        const Run& run = identity.run();
        const Record& record = run.records[run[bucket.own.front()].firstRecord];
        m_comparison.obstacles.push_back(
            {Obstacle::Cause::AmbiguousMatch,
             {toQString(labelOf(shared)), QString::number(bucket.own.size()), QString::number(bucket.known.size())},
             run.fileOf(record),
             record.line});
    }

    Comparison& m_comparison;
    Matching& m_matching;
};

} // namespace

void matchCases(Comparison& comparison) {
    Identities identities = identify(comparison);
    Matching matching{.metricNames = std::move(identities.metricNames),
                      .unusedKeys = identities.ignoredKeys,
                      .keysTiedToVariant = identities.keysTiedToVariant,
                      .ignoredCases = identities.ignoredCases};
    std::size_t runs = 0;
    for (const Variant& variant : comparison.variants)
        matching.firstRuns.push_back(std::exchange(runs, runs + variant.runs.size()));
    matching.members.resize(identities.runs.size());
    Matcher matcher(comparison, matching);
    // The newest run first: its order and its names are the ones shown.
    for (std::size_t run = identities.runs.size(); run-- > 0;)
        matcher.add(identities.runs[run], matching.members[run]);
    for (std::vector<CaseId>& members : matching.members)
        members.resize(matching.keys.size(), Matching::absent);
    const std::size_t count = matching.keys.size();
    comparison.cases.resize(count * comparison.candidates().size());
    for (std::size_t place = count; place < comparison.cases.size(); ++place)
        comparison.cases[place] = comparison.cases[place - count];
    comparison.matching = std::make_shared<const Matching>(std::move(matching));
}

std::shared_ptr<const Matching> matchingOf(std::vector<Variant> variants, CompareOptions options) {
    Comparison comparison{std::move(variants), std::move(options)};
    matchCases(comparison);
    return comparison.matching;
}

PresenceByVariant presenceByVariant(const Matching& matching) {
    PresenceByVariant presence;
    for (std::size_t run = 0; run < matching.members.size(); ++run) {
        if (presence.size() < matching.firstRuns.size() && matching.firstRuns[presence.size()] == run)
            presence.emplace_back(matching.keys.size());
        for (std::size_t identity = 0; identity < matching.keys.size(); ++identity)
            if (matching.members[run][identity] != Matching::absent)
                presence.back()[identity] = true;
    }
    return presence;
}

std::size_t countPairs(const PresenceByVariant& presence) {
    std::size_t pairs = 0;
    for (const std::vector<bool>& candidate : std::span(presence).subspan(1))
        for (std::size_t identity = 0; identity < candidate.size(); ++identity)
            pairs += candidate[identity] && presence.front()[identity] ? 1 : 0;
    return pairs;
}

} // namespace benchlens
