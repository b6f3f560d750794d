#include "models/presentation/charts/waterfall.h"

#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/presentation/words/case_text.h"
#include "models/run/units.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

void addBars(std::vector<WaterfallBar>& bars, WaterfallBar bar, std::span<const BreakdownEntry* const> unfolded) {
    bars.push_back(bar);
    if (!holds(unfolded, bar.entry))
        return;
    double from = bar.from;
    for (const BreakdownEntry& part : bar.entry->parts) {
        addBars(bars, {bar.breakdown, &part, bar.depth + 1, from}, unfolded);
        from += part.amount;
    }
}

/// A C++ function's parameters may fill a line.
QString withoutLongParameters(const QString& name) {
    constexpr qsizetype longestKept = 24;
    const qsizetype close = name.lastIndexOf(u')');
    int depth = 0;
    for (qsizetype place = close; place > 0; --place) {
        depth += name[place] == u')' ? 1 : name[place] == u'(' ? -1 : 0;
        if (depth == 0)
            return close - place > longestKept ? name.first(place + 1) + QStringLiteral("…") + name.sliced(close)
                                               : name;
    }
    return name;
}

bool hasBaseline(const Breakdown& breakdown) {
    return !std::isnan(breakdown.whole.baseline);
}

Table tableOf(const Subject& subject, const Breakdown& breakdown) {
    constexpr std::size_t mostParts = 20;
    const Symbol unit = breakdown.metric.unit;
    const QString candidate = subject.candidateName(subject.comparison.variantOf(breakdown.index));
    const QString name = subject.label(breakdown.index);
    Table table{.columns = {{Tr::tr("Part")},
                            {Tr::tr("Baseline"), true},
                            {Tr::tr("Candidate"), true},
                            {Tr::tr("Difference"), true}},
                .title = Tr::tr("Why %1 moved").arg(candidate.isEmpty() ? name : Tr::tr("%1: %2").arg(candidate, name)),
                .note = breakdownText(breakdown, subject.locale)};
    const std::vector<BreakdownEntry>& parts = breakdown.whole.parts;
    for (const BreakdownEntry& part : parts) {
        // The parts that lost most stand first; those that gained most stand last, with the rest.
        if (table.rows.size() >= mostParts / 2 && static_cast<std::size_t>(&parts.back() - &part) >= mostParts / 2) {
            ++table.omitted;
            continue;
        }
        table.rows.push_back({entryName(part),
                              valueCell(part.baseline, unit, subject.locale),
                              valueCell(part.candidate, unit, subject.locale),
                              {amountText(breakdown, part, subject.locale), part.amount,
                               part.row ? std::optional(part.row->verdict) : std::nullopt}});
    }
    return table;
}

} // namespace

std::vector<WaterfallBar> waterfallBars(std::span<const Breakdown> breakdowns,
                                        std::span<const BreakdownEntry* const> unfolded) {
    std::vector<WaterfallBar> bars;
    for (const Breakdown& breakdown : breakdowns)
        addBars(bars, {&breakdown, &breakdown.whole}, unfolded);
    return bars;
}

AxisScale waterfallScale(std::span<const WaterfallBar> bars) {
    Extent values{0, 0};
    for (const WaterfallBar& bar : bars)
        values.include(bar.to());
    return AxisScale::around(values, false, 0.02);
}

QString entryName(const BreakdownEntry& entry) {
    switch (entry.kind) {
    case BreakdownEntry::Kind::Whole:
        return entry.metric.text();
    case BreakdownEntry::Kind::Part:
        return withoutLongParameters(stageName(entry.metric));
    case BreakdownEntry::Kind::SmallParts:
        return Tr::tr("%1 smaller parts").arg(entry.parts.size());
    case BreakdownEntry::Kind::Rest:
        break;
    }
    return Tr::tr("unexplained rest");
}

QString amountText(const Breakdown& breakdown, const BreakdownEntry& entry, const QLocale& locale) {
    const QString amount = formatValue(entry.amount, breakdown.metric.unit, locale);
    return hasBaseline(breakdown) && entry.amount > 0 ? u'+' + amount : amount;
}

QString breakdownText(const Breakdown& breakdown, const QLocale& locale) {
    const auto textOf = [&](const BreakdownEntry& entry) {
        return entryName(entry) + u' ' + amountText(breakdown, entry, locale);
    };
    if (!hasBaseline(breakdown))
        return Tr::tr("Parts of %1").arg(breakdown.metric.name.text());
    const QString whole =
        QStringLiteral("%1 (%2)").arg(textOf(breakdown.whole), formatChange(breakdown.whole.row->change(), locale));
    const BreakdownEntry* opposite = breakdown.largestOpposite();
    const BreakdownEntry* cause = breakdown.mainCause();
    // A loss that the whole hides is told before anything else.
    if (opposite && (!cause || breakdown.isLoss(*opposite)))
        return Tr::tr("%1, though %2").arg(whole, textOf(*opposite));
    return cause ? Tr::tr("%1, mostly from %2").arg(whole, textOf(*cause)) : whole;
}

std::vector<Table> breakdownTables(const Subject& subject, std::size_t most) {
    const Comparison& comparison = subject.comparison;
    std::vector<Table> tables;
    if (std::ranges::all_of(comparison.metrics, [](const Metric& metric) { return metric.partOf.empty(); }))
        return tables;
    for (const Verdict verdict : {Verdict::Regressed, Verdict::Improved})
        for (const CaseIndex index : mostChanged(subject.selection, verdict, most - tables.size()))
            if (const std::optional<Breakdown> breakdown = breakdownOf(comparison, index, subject.metric))
                tables.push_back(tableOf(subject, *breakdown));
    return tables;
}

} // namespace benchlens
