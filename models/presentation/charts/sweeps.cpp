#include "models/presentation/charts/sweeps.h"

#include "models/base/numbers.h"
#include "models/base/tr.h"
#include "models/presentation/charts/deltas.h"
#include "models/presentation/words/case_text.h"
#include "models/run/units.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

namespace benchlens {
namespace {

/// "512", "4k", "16KiB" or "10ms" as a number; not a number for any other text.
double numberIn(Symbol value) {
    const std::string_view text = value.view();
    if (text.empty())
        return noValue;
    if (const auto number = parseNumber(text))
        return std::isfinite(*number) ? *number : noValue;
    if (const auto power = std::string_view("kKMG").find(text.back()); power != std::string_view::npos)
        return parseNumber(text.substr(0, text.size() - 1)).value_or(noValue) *
               std::pow(1000.0, std::max<std::size_t>(power, 1));
    const auto quantity = parseQuantity(text);
    return quantity && (quantity->unit.held == secondsUnit || quantity->unit.held == bytesUnit) ? quantity->value
                                                                                                : noValue;
}

/// Reads each distinct text once.
class NumberReader {
public:
    double operator()(Symbol value) {
        const auto [entry, isNew] = m_numbers.try_emplace(value);
        return isNew ? entry->second = numberIn(value) : entry->second;
    }

private:
    std::unordered_map<Symbol, double> m_numbers;
};

/// How well each key or attribute would serve as an axis.
class Census {
public:
    void count(KeySpan keys) {
        for (const Key& key : keys) {
            auto tally = std::find_if(m_tallies.begin(), m_tallies.end(),
                                      [&](const Tally& one) { return one.name == key.name; });
            if (tally == m_tallies.end())
                tally = m_tallies.insert(tally, {key.name});
            ++tally->cases;
            if (tally->values.size() < enoughValues && tally->values.insert(key.value).second)
                tally->numbers += std::isfinite(numberIn(key.value)) ? 1 : 0;
        }
    }

    void appendNumeric(Variable::Kind kind, std::vector<Variable>& variables) {
        std::stable_sort(m_tallies.begin(), m_tallies.end(),
                         [](const Tally& left, const Tally& right) { return left.worth() > right.worth(); });
        for (const Tally& tally : m_tallies)
            if (tally.numbers >= 2 && 2 * tally.numbers > tally.values.size())
                variables.push_back({kind, tally.name});
    }

private:
    static constexpr std::size_t enoughValues = 256;

    struct Tally {
        Symbol name;
        std::size_t cases = 0;
        std::size_t numbers = 0;
        std::unordered_set<Symbol> values;

        std::size_t worth() const {
            return name == names::sizeGb ? SIZE_MAX : cases * std::min<std::size_t>(numbers, 8);
        }
    };
    std::vector<Tally> m_tallies;
};

/// Keeps the points whose `unitOf` is the commonest, which it returns.
template <class UnitOf>
Symbol keepCommonestUnit(std::vector<SweepPoint>& points, UnitOf unitOf) {
    std::unordered_map<Symbol, std::size_t> counts;
    Symbol commonest;
    std::size_t most = 0;
    for (const SweepPoint& point : points) {
        if (const Symbol unit = unitOf(point); ++counts[unit] > most) {
            commonest = unit;
            ++most;
        }
    }
    if (counts.size() > 1)
        std::erase_if(points, [&](const SweepPoint& point) { return unitOf(point) != commonest; });
    return commonest;
}

/// What a failed test measured is no point on the curve.
double valueOn(const Comparison& comparison, const Row& row, Side side) {
    const ComparedCase& compared = comparison[row.caseIndex];
    if (side == Side::Baseline)
        return compared.baselineOutcome == Outcome::Failed ? noValue : row.estimate.baseline;
    return compared.candidateOutcome == Outcome::Failed ? noValue : row.estimate.candidate;
}

std::vector<SweepPoint> pointsOf(const Selection& selection, Symbol metric, Variable against) {
    const Comparison& comparison = *selection.comparison;
    NumberReader numberOf;
    const auto xOf = [&](CaseIndex index, Side side) {
        if (against.kind == Variable::Kind::Key)
            return numberOf(valueOf(comparison.keysOf(index), against.name));
        if (against.kind == Variable::Kind::Metric) {
            const Row* other = comparison.find(index, against.name);
            return other ? valueOn(comparison, *other, side) : noValue;
        }
        const RunCase found = comparison.inSide(index, side);
        return numberOf(
            valueOf(found ? found.run->attributesOf(found.id) : comparison.attributesOf(index), against.name));
    };
    const auto isWhole = [](const PlotPoint& point) { return std::isfinite(point.x) && std::isfinite(point.y); };

    std::vector<SweepPoint> points;
    for (const Row* row : rowsOfMetric(selection, metric)) {
        const SweepPoint point{row,
                               {xOf(row->caseIndex, Side::Baseline), valueOn(comparison, *row, Side::Baseline)},
                               {xOf(row->caseIndex, Side::Candidate), valueOn(comparison, *row, Side::Candidate)}};
        if (isWhole(point.baseline) || isWhole(point.candidate))
            points.push_back(point);
    }
    return points;
}

/// The swept key, and the numeric keys that merely follow it, as a count of requests may follow the concurrency.
std::vector<Symbol> keysThatFollow(const Comparison& comparison, std::span<const SweepPoint> points, Symbol swept) {
    std::vector<Symbol> following;
    for (const Symbol name : comparison.matching->keyNames) {
        std::unordered_map<Symbol, Symbol> valueAt;
        const bool follows = std::all_of(points.begin(), points.end(), [&](const SweepPoint& point) {
            const KeySpan keys = comparison.keysOf(point.row->caseIndex);
            const Symbol value = valueOf(keys, name);
            const auto [entry, isNew] = valueAt.try_emplace(valueOf(keys, swept), value);
            return isNew ? std::isfinite(numberIn(value)) : entry->second == value;
        });
        if (follows)
            following.push_back(name);
    }
    return following;
}

using Interest = std::tuple<bool, bool, std::size_t, std::size_t>;

/// A real line before a lone point, then one with regressions, then the most compared, then the longest.
Interest interestOf(const SweepLine& line) {
    bool worse = false;
    std::size_t paired = 0;
    for (const SweepPoint& point : line.points) {
        worse = worse || point.row->verdict <= Verdict::Regressed;
        paired += point.row->paired ? 1 : 0;
    }
    return {line.points.size() > 1, worse, paired, line.points.size()};
}

std::vector<SweepLine> linesAlong(const Comparison& comparison, std::span<const SweepPoint> points, Symbol swept) {
    std::vector<CaseIndex> cases;
    for (const SweepPoint& point : points)
        cases.push_back(point.row->caseIndex);
    const ShortNames names(comparison, cases);
    const std::vector<Symbol> dropped = keysThatFollow(comparison, points, swept);

    KeyTable table;
    std::vector<SweepLine> lines;
    for (const SweepPoint& point : points) {
        Keys keys = names.keysOf(point.row->caseIndex, dropped);
        const KeyTable::Entry entry = table.insert(keys);
        if (entry.isNew)
            lines.push_back({std::move(keys)});
        lines[entry.index].points.push_back(point);
    }
    for (SweepLine& line : lines)
        std::stable_sort(line.points.begin(), line.points.end(), [](const SweepPoint& left, const SweepPoint& right) {
            return left.candidate.x < right.candidate.x;
        });
    // Sorted by places, so that each line is weighed once.
    std::vector<std::pair<Interest, std::size_t>> order;
    for (const SweepLine& line : lines)
        order.emplace_back(interestOf(line), order.size());
    std::stable_sort(order.begin(), order.end(),
                     [](const auto& left, const auto& right) { return left.first > right.first; });
    std::vector<SweepLine> sorted;
    sorted.reserve(lines.size());
    for (const auto& entry : order)
        sorted.push_back(std::move(lines[entry.second]));
    return sorted;
}

} // namespace

std::vector<Variable> sweepVariables(const Selection& selection, Symbol metric) {
    if (!selection.comparison)
        return {};
    const Comparison& comparison = *selection.comparison;
    Census keys;
    Census attributes;
    std::vector<std::size_t> casesOfMetric(comparison.metrics.size());
    for (const Row* row : rowsOfMetric(selection, metric)) {
        keys.count(comparison.keysOf(row->caseIndex));
        attributes.count(ownAttributes(comparison.attributesOf(row->caseIndex)));
        for (const Row& other : comparison.rowsOf(row->caseIndex))
            ++casesOfMetric[other.metric];
    }
    std::vector<Variable> variables;
    keys.appendNumeric(Variable::Kind::Key, variables);
    attributes.appendNumeric(Variable::Kind::Attribute, variables);

    std::unordered_set<Symbol> present;
    for (std::size_t place = 0; place < casesOfMetric.size(); ++place)
        if (casesOfMetric[place] > 0)
            present.insert(comparison.metrics[place].name);
    for (const Symbol name : comparison.metricNames())
        if (name != metric && present.contains(name))
            variables.push_back({Variable::Kind::Metric, name});
    return variables;
}

SweepPlot sweepPlot(const Selection& selection, Symbol metric, Variable against) {
    SweepPlot plot{.comparison = selection.comparison, .against = against, .metric = metric};
    const Comparison& comparison = *plot.comparison;
    std::vector<SweepPoint> points = pointsOf(selection, metric, against);
    const std::size_t found = points.size();
    plot.unitY =
        keepCommonestUnit(points, [&](const SweepPoint& point) { return comparison.metricOf(*point.row).unit; });
    if (against.kind == Variable::Kind::Metric)
        plot.unitX = keepCommonestUnit(points, [&](const SweepPoint& point) {
            return comparison.metricOf(*comparison.find(point.row->caseIndex, against.name)).unit;
        });
    plot.casesInOtherUnits = found - points.size();
    if (points.empty())
        return plot;

    if (against.kind == Variable::Kind::Key) {
        std::map<double, Symbol> steps;
        for (const SweepPoint& point : points)
            steps.try_emplace(point.candidate.x, valueOf(comparison.keysOf(point.row->caseIndex), against.name));
        plot.steps.assign(steps.begin(), steps.end());
        plot.lines = linesAlong(comparison, points, against.name);
        plot.joined = plot.lines.front().points.size() > 1;
    }
    if (!plot.joined)
        plot.lines = {{{}, std::move(points)}};
    return plot;
}

QString lineName(const SweepLine& line) {
    return line.keys.empty() ? Tr::tr("other cases") : toQString(labelOf(line.keys));
}

std::vector<const SweepLine*> SweepPlot::leadingLines(std::size_t most, std::optional<CaseIndex> wanted) const {
    const auto isWanted = [&](const SweepPoint& point) { return point.row->caseIndex == wanted; };
    std::vector<const SweepLine*> leading;
    for (const SweepLine& line : lines) {
        if (leading.size() < most)
            leading.push_back(&line);
        else if (wanted && most > 0 && std::any_of(line.points.begin(), line.points.end(), isWanted))
            leading.back() = &line;
    }
    return leading;
}

SweepRange rangeOf(std::span<const SweepLine* const> lines, double PlotPoint::*coordinate) {
    std::vector<PlotPoint> points;
    for (const SweepLine* line : lines)
        for (const SweepPoint& point : line->points)
            points.insert(points.end(), {point.baseline, point.candidate});
    SweepRange range;
    for (const PlotPoint& point : points) {
        range.all.include(point.*coordinate);
        if (point.*coordinate > 0)
            range.positive.include(point.*coordinate);
    }
    range.prefersLogarithm = suitsLogarithm(range.all) && crowdsNearZero(points, coordinate);
    return range;
}

} // namespace benchlens
