#include "models/items/case_digests.h"

#include "models/analysis/explain/row_text.h"
#include "models/analysis/plots/case_plots.h"
#include "models/analysis/plots/case_text.h"
#include "models/base/tr.h"

namespace benchlens {

Digest metricsDigest(const Comparison& comparison, std::span<const Row* const> rows) {
    const bool single = comparison.isSingle();
    Digest digest;
    digest.headings = {{Tr::tr("Metric"), false, QStringLiteral("metric")}};
    if (single)
        digest.headings.push_back({Tr::tr("Value"), true, QStringLiteral("value")});
    else
        digest.headings.insert(digest.headings.end(), {{Tr::tr("Baseline"), true, QStringLiteral("baseline")},
                                                       {Tr::tr("Candidate"), true, QStringLiteral("candidate")},
                                                       {Tr::tr("Change"), true, QStringLiteral("change")},
                                                       {Tr::tr("Verdict"), false, QStringLiteral("verdict"), true},
                                                       {Tr::tr("Interval"), true, QStringLiteral("interval"), true}});
    for (const Row* row : rows) {
        const Metric& metric = comparison.metricOf(*row);
        std::vector<CellContent> cells{
            {metric.partOf.empty() ? metric.name.text() : QStringLiteral("› ") + stageName(metric.name)}};
        if (single)
            cells.push_back(valueContent(row->estimate.candidate, metric.unit));
        else
            cells.insert(cells.end(), {valueContent(row->estimate.baseline, metric.unit),
                                       valueContent(row->estimate.candidate, metric.unit),
                                       {changeFigure(*row, QLocale()), row->verdict},
                                       verdictContent(row->verdict),
                                       {intervalText(*row, QLocale())}});
        digest.lines.push_back({std::move(cells)});
    }
    return digest;
}

Digest keysDigest(const Comparison& comparison, CaseIndex index) {
    Digest digest;
    digest.headings = {{Tr::tr("Name"), false, QStringLiteral("name")},
                       {Tr::tr("Value"), false, QStringLiteral("value")},
                       {Tr::tr("Kind"), false, QStringLiteral("kind")}};
    const auto add = [&](Symbol name, const QString& value, const QString& kind) {
        digest.lines.push_back({.cells = {{.text = name.text()}, {.text = value}, {.text = kind, .quiet = true}}});
    };
    for (const Key& key : comparison.keysOf(index))
        add(key.name, key.value.text(), Tr::tr("key"));
    for (const AttributePair& pair : attributePairs(comparison, index)) {
        const bool differs = !pair.baseline.empty() && !pair.candidate.empty() && pair.baseline != pair.candidate;
        add(pair.name,
            differs ? pair.baseline.text() + QStringLiteral(" → ") + pair.candidate.text()
                    : (pair.candidate.empty() ? pair.baseline : pair.candidate).text(),
            Tr::tr("attribute"));
    }
    return digest;
}

} // namespace benchlens
