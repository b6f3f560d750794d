#pragma once

#include "models/analysis/comparison.h"

#include <unordered_set>

namespace benchlens {

/// One run's cases as a comparison sees them: selected, and keyed after aliases, patterns and ignored keys.
class RunIdentity {
public:
    explicit RunIdentity(const Run& run);

    const Run& run() const { return *m_run; }
    const std::vector<CaseId>& selected() const { return m_selected; }
    KeySpan keysOf(CaseId id) const { return m_ranges.empty() ? m_run->keysOf(id) : m_ranges[indexOf(id)].in(m_keys); }
    /// Empty where the format's name would mislead, as it still holds a key that is ignored.
    Symbol nameOf(CaseId id) const { return m_unnamed ? Symbol() : (*m_run)[id].name; }
    /// The case's key of that name, else its attribute.
    Symbol valueFor(CaseId id, Symbol name) const {
        // As a key, the name of a file or folder has lost its counters.
        const Symbol value = name == names::file || name == names::folder ? Symbol() : valueOf(keysOf(id), name);
        return value.empty() ? valueOf(m_run->attributesOf(id), name) : value;
    }
    /// Of the selected cases, in order of first appearance.
    std::vector<Symbol> keyNames() const;

    /// Returns how many cases it dropped.
    std::size_t keepIf(const std::function<bool(CaseId)>& keep);
    void editKeys(const std::function<void(CaseId, Keys&)>& edit);
    void ignoreKeys(std::span<const Symbol> names);
    /// Two selected cases that now have the same keys.
    std::optional<std::pair<CaseId, CaseId>> findCollision() const;

private:
    const Run* m_run;
    std::vector<CaseId> m_selected;
    /// Empty while the run's own keys hold.
    Keys m_keys;
    std::vector<Range> m_ranges;
    bool m_unnamed = false;
};

struct Identities {
    /// As in `Comparison::allRuns`.
    std::vector<RunIdentity> runs;
    std::vector<std::vector<Symbol>> metricNames;
    std::vector<Symbol> ignoredKeys;
    /// See `Matching::keysTiedToVariant`.
    std::vector<Symbol> keysTiedToVariant;
    std::size_t ignoredCases = 0;
};

/// Applies the comparison's options to its runs. Throws `Error` as `compare` says.
Identities identify(const Comparison& comparison);

/// Appends those that `names` lacks.
void addKeyNames(std::vector<Symbol>& names, KeySpan keys);

/// The distinct values that the selected cases have for a key.
std::unordered_set<Symbol> valuesOf(std::span<const RunIdentity> runs, Symbol key);

} // namespace benchlens
