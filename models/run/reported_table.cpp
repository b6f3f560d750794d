#include "models/run/reported_table.h"

namespace benchlens {
namespace {

bool same(const Reported& a, const Reported& b) {
    const auto sameNumber = [](double x, double y) { return x == y || (std::isnan(x) && std::isnan(y)); };
    return a.threshold == b.threshold && a.thresholdOverrides == b.thresholdOverrides && a.count == b.count &&
           sameNumber(a.standardError, b.standardError) && sameNumber(a.baseline, b.baseline);
}

} // namespace

void ReportedTable::closeDraft() {
    if (!m_draftOwner)
        return;
    constexpr std::size_t lookBack = 8;
    std::size_t place = m_reported.size() - std::min(m_reported.size(), lookBack);
    while (place < m_reported.size() && !same(m_reported[place], m_draft))
        ++place;
    if (place == m_reported.size())
        m_reported.push_back(m_draft);
    m_byCase[indexOf(m_draftOwner->first)][m_draftOwner->second].place = static_cast<std::uint32_t>(place);
    m_draftOwner.reset();
}

Reported& ReportedTable::edit(CaseId id, MetricId metric) {
    const std::uint32_t place = placeOf(id, metric);
    m_draft = m_reported[place];
    m_byCase.resize(std::max<std::size_t>(m_byCase.size(), indexOf(id) + 1));
    std::vector<Entry>& entries = m_byCase[indexOf(id)];
    const auto entry =
        std::find_if(entries.begin(), entries.end(), [&](const Entry& one) { return one.metric == metric; });
    m_draftOwner = {id, static_cast<std::size_t>(entry - entries.begin())};
    if (entry == entries.end())
        entries.push_back({metric, 0});
    return m_draft;
}

std::uint32_t ReportedTable::placeOf(CaseId id, MetricId metric) {
    closeDraft();
    if (indexOf(id) < m_byCase.size())
        for (const Entry& entry : m_byCase[indexOf(id)])
            if (entry.metric == metric)
                return entry.place;
    return 0;
}

void ReportedTable::merge(ReportedTable& other, std::span<const CaseId> cases, std::span<const MetricId> metrics) {
    other.closeDraft();
    for (std::size_t index = 0; index < other.m_byCase.size(); ++index)
        for (const Entry& entry : other.m_byCase[index])
            edit(cases[index], metrics[indexOf(entry.metric)]) = other.m_reported[entry.place];
}

std::vector<Reported> ReportedTable::take() && {
    closeDraft();
    m_byCase = {};
    return std::move(m_reported);
}

} // namespace benchlens
