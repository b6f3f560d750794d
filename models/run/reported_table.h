#pragma once

#include "models/run/run.h"

namespace benchlens {

/// The reported figures of a run being built. Most are one threshold stated again and again, so equal ones are kept
/// once.
class ReportedTable {
public:
    /// Valid until the next call of any function.
    Reported& edit(CaseId id, MetricId metric);
    /// A place in what `take` returns; 0 if nothing was stated.
    std::uint32_t placeOf(CaseId id, MetricId metric);
    /// Copies another table's figures, under the ids that their cases and metrics have here.
    void merge(ReportedTable& other, std::span<const CaseId> cases, std::span<const MetricId> metrics);
    std::vector<Reported> take() &&;

private:
    struct Entry {
        MetricId metric;
        std::uint32_t place;
    };
    void closeDraft();

    std::vector<std::vector<Entry>> m_byCase;
    std::vector<Reported> m_reported = std::vector<Reported>(1);
    /// The case, and the index among its entries, that `m_draft` belongs to.
    std::optional<std::pair<CaseId, std::size_t>> m_draftOwner;
    Reported m_draft;
};

} // namespace benchlens
