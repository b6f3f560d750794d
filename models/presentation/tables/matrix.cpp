#include "models/presentation/tables/matrix.h"

#include "models/analysis/ranking.h"
#include "models/base/lists.h"
#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/presentation/tables/group_tables.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"

#include <array>
#include <cmath>
#include <map>
#include <numeric>

namespace benchlens {
namespace {

bool isVariantOrMetric(Symbol key) {
    return key == names::variant || key == names::metric;
}

/// The keys that stay on a margin, since their values cannot be added up.
std::vector<Symbol> marginKeys(std::vector<Symbol> keys) {
    std::erase_if(keys, [](Symbol key) { return !isVariantOrMetric(key); });
    return keys;
}

/// Those that have a direction, unless none has; the subject's own first.
std::vector<Symbol> shownMetrics(const Subject& subject) {
    std::vector<Symbol> metrics{subject.metric};
    const std::vector<Metric>& all = subject.comparison.metrics;
    const bool anyJudged =
        std::ranges::any_of(all, [](const Metric& metric) { return metric.better != Direction::None; });
    for (const Metric& metric : all)
        if (metric.partOf.empty() && (!anyJudged || metric.better != Direction::None))
            addOnce(metrics, metric.name);
    return metrics;
}

/// A cell before it is worded.
struct Entry {
    /// For the baseline, that of the candidate with which it shares most cases.
    const Group* group = nullptr;
    bool isBaseline = false;
    double value = noValue;
    std::uint32_t rank = 0;
    /// Among the entries that it was ranked with.
    std::uint32_t lastRank = 0;
    bool isTied = false;
};

void noteTies(std::span<Entry* const> peers) {
    std::map<std::uint32_t, std::size_t> counts;
    for (const Entry* entry : peers)
        ++counts[entry->rank];
    for (Entry* entry : peers) {
        entry->lastRank = counts.rbegin()->first;
        entry->isTied = counts[entry->rank] > 1;
    }
}

/// The headings of one axis, and their order.
struct Axis {
    std::vector<Symbol> keys;
    KeyTable known;

    std::uint32_t placeOf(KeySpan all, bool isMargin, Symbol variant) {
        Keys own;
        for (const Symbol name : isMargin ? marginKeys(keys) : keys)
            own.push_back({name, name == names::variant && !variant.empty() ? variant : valueOf(all, name)});
        return known.insert(own).index;
    }
    bool isMargin(std::uint32_t place) const { return known[place].size() < keys.size(); }
    bool hasMargin() const { return marginKeys(keys).size() < keys.size(); }

    QString title(std::uint32_t place) const {
        QStringList parts(isMargin(place) || keys.empty() ? 1 : 0, Tr::tr("All"));
        for (const Key& key : known[place])
            parts << (isVariantOrMetric(key.name) ? key.value.text() : groupLabel(key));
        return parts.join(QStringLiteral(" / "));
    }

    /// At most `most`, then the margin. `inOrder` lists the variants and the metrics.
    std::vector<std::uint32_t> ordered(std::span<const Symbol> inOrder, std::size_t most, std::size_t& omitted) const {
        std::vector<std::uint32_t> places(known.size());
        std::iota(places.begin(), places.end(), 0);
        const auto keyLess = [&](const Key& left, const Key& right) {
            if (left.value == right.value)
                return false;
            if (isVariantOrMetric(left.name))
                return std::ranges::find(inOrder, left.value) < std::ranges::find(inOrder, right.value);
            const std::optional<double> first = parseNumber(left.value.view());
            const std::optional<double> second = parseNumber(right.value.view());
            if (first.has_value() != second.has_value())
                return first.has_value();
            return first && *first != *second ? *first < *second : naturalLess(left.value.view(), right.value.view());
        };
        std::ranges::sort(places, [&](std::uint32_t left, std::uint32_t right) {
            return isMargin(left) != isMargin(right)
                       ? isMargin(right)
                       : std::ranges::lexicographical_compare(known[left], known[right], keyLess);
        });
        const auto margin = std::ranges::find_if(places, [this](std::uint32_t place) { return isMargin(place); });
        omitted = std::max(most, static_cast<std::size_t>(margin - places.begin())) - most;
        places.erase(margin - static_cast<std::ptrdiff_t>(omitted), margin);
        return places;
    }
};

/// What the marks in it mean, and how many columns it leaves out.
QString noteOf(const Matrix& matrix) {
    const std::pair<QChar, QString> marks[] = {
        {u'★', Tr::tr("★ best.")},
        {u'☆', Tr::tr("☆ tied for best, within the threshold or the noise.")},
        {u'≠', Tr::tr("≠ has other cases than the baseline here, and is not ranked.")},
        {u']', Tr::tr("[3/5] rests on 3 of its 5 cases.")}};
    QStringList sentences;
    for (const auto& entry : marks)
        if (std::ranges::any_of(matrix.table.rows, [&](const std::vector<Cell>& row) {
                return std::any_of(row.begin() + 1, row.end(),
                                   [&](const Cell& cell) { return cell.text.contains(entry.first); });
            }))
            sentences << entry.second;
    if (matrix.omittedColumns > 0)
        sentences << Tr::tr("Columns left out: %1.").arg(matrix.omittedColumns);
    return sentences.join(u' ');
}

class MatrixMaker {
public:
    MatrixMaker(const Subject& subject, const MatrixLayout& layout)
        : m_subject(subject), m_comparison(subject.comparison), m_rows{layout.rows}, m_columns{layout.columns},
          m_figure(m_comparison.hasBaseline() || layout.figure == CellFigure::Rank ? layout.figure : CellFigure::Value),
          m_showsVariants(m_comparison.hasBaseline() && places(names::variant)),
          m_metrics(places(names::metric) ? shownMetrics(subject) : std::vector{subject.metric}) {
        parallelFor(m_pivots.size(), [&](std::size_t place) {
            const bool rowMargin = place / 2 == 1;
            const bool columnMargin = place % 2 == 1;
            if ((!rowMargin || m_rows.hasMargin()) && (!columnMargin || m_columns.hasMargin()))
                m_pivots[place] = pivotOf(rowMargin, columnMargin);
        });
        add(false, false);

        // A margin would only repeat a lone row or column.
        const bool hasTotalRow = m_rows.hasMargin() && m_rows.known.size() > 1;
        const bool hasTotalColumn = m_columns.hasMargin() && m_columns.known.size() > 1;
        if (hasTotalRow)
            add(true, false);
        if (hasTotalColumn)
            add(false, true);
        if (hasTotalRow && hasTotalColumn)
            add(true, true);
        if (!m_showsVariants)
            rankWithinColumns();
    }

    Matrix make(std::size_t mostRows, std::size_t mostColumns) const {
        std::vector<Symbol> inOrder = m_metrics;
        for (const Variant& variant : m_comparison.variants)
            inOrder.push_back(variant.name);
        Matrix matrix;
        const std::vector<std::uint32_t> columns = m_columns.ordered(inOrder, mostColumns, matrix.omittedColumns);
        matrix.table.columns.push_back({joined(m_rows.keys), false, "name"});
        for (const std::uint32_t column : columns) {
            matrix.table.columns.push_back({m_columns.title(column), true,
                                            toQString(Filter::expressionFor(m_columns.known[column])) + u'.', false,
                                            m_columns.title(column)});
            matrix.columns.emplace_back(m_columns.known[column].begin(), m_columns.known[column].end());
        }
        for (const std::uint32_t row : m_rows.ordered(inOrder, mostRows, matrix.table.omitted)) {
            std::vector<Cell>& cells = matrix.table.rows.emplace_back(1, m_rows.title(row));
            for (const std::uint32_t column : columns) {
                const auto found = m_entries.find({column, row});
                cells.push_back(found == m_entries.end() ? quietCell(QStringLiteral("–")) : cellOf(found->second));
            }
            matrix.rows.emplace_back(m_rows.known[row].begin(), m_rows.known[row].end());
            matrix.totalRows += m_rows.isMargin(row) ? 1 : 0;
        }
        std::vector<Symbol> keys = m_rows.keys;
        addAllOnce(keys, m_columns.keys);
        std::erase(keys, names::metric);
        if (!places(names::metric))
            matrix.table.title = Tr::tr("Per %1: %2").arg(joined(keys), m_subject.metric.text());
        else if (keys.empty() || keys == std::vector{names::variant})
            matrix.table.title = Tr::tr("Each metric per variant");
        else
            matrix.table.title = Tr::tr("Each metric per %1").arg(joined(keys));
        matrix.table.note = noteOf(matrix);
        if (m_lacksCases && !places(names::metric))
            matrix.table.note =
                (matrix.table.note + u' ' + Tr::tr("Cases without %1 are left out.").arg(m_subject.metric.text()))
                    .trimmed();
        return matrix;
    }

private:
    bool places(Symbol key) const { return holds(m_rows.keys, key) || holds(m_columns.keys, key); }

    /// Each of its rows holds the candidates that are ranked together.
    Pivot pivotOf(bool rowMargin, bool columnMargin) const {
        std::vector<Symbol> by = rowMargin ? marginKeys(m_rows.keys) : m_rows.keys;
        addAllOnce(by, columnMargin ? marginKeys(m_columns.keys) : m_columns.keys);
        if (m_showsVariants)
            std::erase(by, names::variant);
        return pivot(m_comparison, m_subject.selection.cases, by, {}, m_metrics);
    }

    void add(bool rowMargin, bool columnMargin) {
        const Pivot& grouped = m_pivots[(rowMargin ? 2 : 0) + (columnMargin ? 1 : 0)];
        std::vector<std::vector<const Group*>> rivals(grouped.rows.size());
        for (std::size_t place = 0; place < grouped.groups.size(); ++place)
            rivals[grouped.places[place].row].push_back(&grouped.groups[place]);
        for (const std::vector<const Group*>& groups : rivals) {
            // Cases that measure other things would give rows and columns of dashes.
            if (std::ranges::none_of(groups,
                                     [this](const Group* group) { return countConcerned(m_comparison, *group) > 0; })) {
                m_lacksCases = true;
                continue;
            }
            const auto entryOf = [&](const Group& group, Symbol variant) -> Entry& {
                return m_entries[{m_columns.placeOf(group.keys, columnMargin, variant),
                                  m_rows.placeOf(group.keys, rowMargin, variant)}] = {&group, false, group.candidate};
            };
            if (!m_showsVariants) {
                entryOf(*groups.front(), {});
                continue;
            }
            const std::vector<Standing> standings = rankVariants(m_comparison, groups);
            std::vector<Entry*> peers{
                &entryOf(*std::ranges::max(groups, {}, &Group::matched), m_comparison.variants.front().name)};
            *peers.front() = {peers.front()->group, true, standings.front().value, standings.front().rank};
            for (const Group* group : groups)
                peers.emplace_back(&entryOf(*group, m_comparison[group->variant].name))->rank =
                    standings[indexOf(group->variant)].rank;
            noteTies(peers);
        }
    }

    /// By value or, with a baseline, by change.
    void rankWithinColumns() {
        std::map<std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>, std::vector<Entry*>> columns;
        const auto cost = [this](const Entry* entry) {
            const double figure = m_comparison.hasBaseline() ? entry->group->change : entry->value;
            return entry->group->metric.better == Direction::Higher ? -figure : figure;
        };
        for (auto& [place, entry] : m_entries)
            if (const Metric& metric = entry.group->metric;
                !m_rows.isMargin(place.second) && metric.better != Direction::None && std::isfinite(cost(&entry)))
                columns[{place.first, metric.name.id(), metric.unit.id()}].push_back(&entry);
        for (auto& [key, peers] : columns) {
            std::ranges::sort(peers, {}, cost);
            for (Entry* entry : peers)
                entry->rank = 1 + static_cast<std::uint32_t>(std::ranges::lower_bound(peers, cost(entry), {}, cost) -
                                                             peers.begin());
            noteTies(peers);
        }
    }

    /// For values that have no geometric mean, as where they start from zero: "0", or "0 to 5".
    Cell rangeOf(const Entry& entry) const {
        const Group& group = *entry.group;
        double low = noValue;
        double high = noValue;
        for (const CaseIndex index : std::isnan(group.lowest) ? std::span<const CaseIndex>() : group.cases)
            if (const Row* row = m_comparison.find(index, group.metric.name)) {
                const double value = entry.isBaseline ? row->estimate.baseline : row->estimate.candidate;
                low = std::fmin(low, value);
                high = std::fmax(high, value);
            }
        Cell cell = valueCell(high, group.metric.unit, m_subject.locale);
        if (low < high)
            cell.text = Tr::tr("%1 to %2").arg(formatValue(low, group.metric.unit, m_subject.locale), cell.text);
        return cell;
    }

    Cell figureOf(const Entry& entry) const {
        const Group& group = *entry.group;
        const QLocale& locale = m_subject.locale;
        Cell value = std::isnan(entry.value) ? rangeOf(entry) : valueCell(entry.value, group.metric.unit, locale);
        if (m_figure == CellFigure::Rank)
            return entry.rank == 0
                       ? quietCell(QStringLiteral("–"))
                       : Cell((entry.isTied ? QStringLiteral("=") : QString()) + locale.toString(entry.rank),
                              entry.rank);
        if (m_figure == CellFigure::Value || entry.isBaseline || std::isnan(group.change))
            return value;
        Cell change = changeCell(group.change, group.verdict, locale);
        change.bar = 0;
        if (m_figure == CellFigure::Change || std::isnan(entry.value))
            return change;
        value.text += QStringLiteral(" (%1)").arg(change.text);
        return value;
    }

    Cell cellOf(const Entry& entry) const {
        constexpr double strongestChange = 0.5;
        const Group& group = *entry.group;
        const QLocale& locale = m_subject.locale;
        if (!entry.isBaseline && group.matched == 0 && group.measured > 0 && group.verdict == Verdict::Removed) {
            Cell unlike = quietCell(QStringLiteral("≠ ") + formatValue(group.candidate, group.metric.unit, locale));
            unlike.tip = notableCounts(group.counts, locale).join(u'\n');
            return unlike;
        }
        const bool isLost = !entry.isBaseline && group.matched == 0 &&
                            (group.verdict == Verdict::Failed || group.verdict == Verdict::StillFailing ||
                             group.verdict == Verdict::Removed);
        Cell cell = isLost ? verdictCell(group.verdict) : figureOf(entry);
        const bool byRank = !m_comparison.hasBaseline() || m_figure == CellFigure::Rank ||
                            (m_showsVariants && m_figure != CellFigure::Change);
        if (isLost) {
            cell.number = noValue;
            cell.shade = group.verdict == Verdict::Removed ? 0 : -1;
            return cell;
        }
        if (byRank && entry.rank > 0 && entry.lastRank > 1)
            cell.shade = 1 - 2.0 * (entry.rank - 1) / (entry.lastRank - 1);
        else if (!byRank && !entry.isBaseline &&
                 (group.verdict == Verdict::Regressed || group.verdict == Verdict::Improved))
            cell.shade =
                (group.verdict == Verdict::Improved ? 1 : -1) *
                (std::isnan(group.change) ? 1 : std::clamp(std::abs(group.change) / strongestChange, 0.2, 1.0));
        if (m_showsVariants && m_figure != CellFigure::Rank && entry.rank == 1 && entry.lastRank > 1)
            cell.text.prepend(entry.isTied ? QStringLiteral("☆ ") : QStringLiteral("★ "));
        if (entry.isBaseline)
            return cell;

        const std::uint32_t restsOn = group.matched > 0 ? group.matched : group.measured;
        if (const std::size_t concerned = countConcerned(m_comparison, group); restsOn > 0 && restsOn < concerned)
            cell.text +=
                QStringLiteral(" [%1/%2]").arg(locale.toString(restsOn), locale.toString(qulonglong{concerned}));
        if (group.counts[Verdict::Failed] > 0)
            cell.text += u' ' + verdictSign(Verdict::Failed);
        QStringList tip{
            Tr::tr("%1: %2").arg(group.metric.name.text(), formatValue(group.candidate, group.metric.unit, locale))};
        if (group.matched > 0)
            tip << Tr::tr("%1: %2").arg(Tr::tr("Baseline"), formatValue(group.baseline, group.metric.unit, locale));
        cell.tip = (tip + notableCounts(group.counts, locale)).join(u'\n');
        return cell;
    }

    const Subject& m_subject;
    const Comparison& m_comparison;
    Axis m_rows;
    Axis m_columns;
    CellFigure m_figure;
    bool m_showsVariants;
    bool m_lacksCases = false;
    std::vector<Symbol> m_metrics;
    /// The cells, the total column, the total row, and the grand total.
    std::array<Pivot, 4> m_pivots;
    /// By column and row.
    std::map<std::pair<std::uint32_t, std::uint32_t>, Entry> m_entries;
};

} // namespace

Matrix makeMatrix(const Subject& subject, MatrixLayout layout, std::size_t mostRows, std::size_t mostColumns) {
    return MatrixMaker(subject, completed(std::move(layout), subject.comparison)).make(mostRows, mostColumns);
}

} // namespace benchlens
