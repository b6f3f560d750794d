#include "models/analysis/sweeps/sweep.h"

#include "models/analysis/sweeps/frontier.h"
#include "models/analysis/sweeps/key_groups.h"
#include "models/analysis/sweeps/variables.h"
#include "models/base/lists.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <unordered_map>

namespace benchlens {
namespace {

/// So many colours can be told apart, and so many together with markers.
constexpr std::size_t plainColors = 8;
constexpr std::size_t mostColors = 40;
/// With more series than this, a key is unlikely to follow another, and finding out is slow.
constexpr std::size_t mostSeriesSearched = 2000;
constexpr std::uint32_t unseen = 0xFFFFFFFF;

std::vector<Symbol> without(std::vector<Symbol> keys, std::span<const Symbol> dropped) {
    std::erase_if(keys, [&](Symbol key) { return holds(dropped, key); });
    return keys;
}

/// Sorts the points into series (cases that differ in one key alone), colours and panels.
class Arranger {
public:
    Arranger(Sweep& sweep, const SweepLayout& layout)
        : m_sweep(sweep), m_layout(layout), m_chosen(layout.panelKeys.value_or(std::vector<Symbol>())) {
        m_chosen.push_back(layout.colorKey);
        listCases();
        findSeries();
        offerKeys();
        chooseKeys();
        sortPoints();
    }

    /// After the points are sorted. For one variant, the reference is the first colour's point with the same other
    /// keys.
    void takeChanges() {
        const KeyGroups alike =
            groupByKeys(m_series.firsts,
                        m_sweep.variants.size() > 1 ? std::vector<Symbol>() : without(m_seriesKeys, m_sweep.colorKeys));
        std::map<std::pair<std::uint32_t, double>, double> references;
        for (const SweepLine& line : m_sweep.lines)
            for (const Point& point :
                 m_sweep.variants.size() == 1 && line.color == 0 ? m_sweep.pointsOf(line) : std::span<const Point>())
                references[{alike.ofCase[line.series], point.x}] = point.y;
        for (const SweepLine& line : m_sweep.lines)
            for (Point& point : std::span(m_sweep.points).subspan(line.points.first, line.points.count)) {
                if (m_sweep.isReference(line)) {
                    point.y = 0;
                } else if (m_sweep.variants.size() > 1) {
                    point.y = point.row->change();
                } else {
                    const auto reference = references.find({alike.ofCase[line.series], point.x});
                    point.y = reference == references.end() ? noValue : relativeChange(reference->second, point.y);
                }
                m_sweep.withoutReference += std::isnan(point.y) ? 1 : 0;
            }
    }

private:
    void listCases() {
        m_caseOf.assign(m_sweep.identityCount(), unseen);
        for (const Point& point : m_sweep.points) {
            addOnce(m_sweep.variants, point.variant);
            if (m_caseOf[point.identity] == unseen) {
                m_caseOf[point.identity] = static_cast<std::uint32_t>(m_cases.size());
                m_cases.push_back(m_sweep.keysOf(point));
            }
        }
        std::ranges::sort(m_sweep.variants);
    }

    Symbol keyToFollow() const {
        if (!m_sweep.isTradeOff())
            return m_sweep.against.kind == Variable::Kind::Key ? m_sweep.against.name : Symbol();
        const std::vector<Symbol> keys = without(numericKeys(m_cases), m_chosen);
        const auto load = std::ranges::find_if(keys, setsLoad);
        return load != keys.end() ? *load : keys.empty() ? Symbol() : keys.front();
    }

    void findSeries() {
        const std::vector<Symbol> varying = varyingKeys(m_cases);
        m_seriesKeys = varying;
        if (const Symbol along = keyToFollow(); !along.empty()) {
            // A number that merely follows the key, as a count of requests may follow the rate, splits no line.
            std::erase_if(m_seriesKeys, [&](Symbol key) {
                return key == along || (!holds(m_chosen, key) && !std::isnan(numberIn(valueOf(m_cases.front(), key))) &&
                                        keyFollows(m_cases, key, along));
            });
            m_series = groupByKeys(m_cases, m_seriesKeys);
            m_sweep.along = m_series.firsts.size() < m_cases.size() ? along : Symbol();
        }
        if (m_sweep.along.empty()) {
            m_seriesKeys = varying;
            m_series = {std::vector<std::uint32_t>(m_cases.size()), m_cases};
            std::iota(m_series.ofCase.begin(), m_series.ofCase.end(), 0);
        }
    }

    void offerKeys() {
        if (m_sweep.variants.size() > 1)
            m_sweep.possibleColorKeys = m_sweep.possiblePanelKeys = {names::variant};
        for (const Symbol key : m_seriesKeys) {
            addOnce(m_sweep.possiblePanelKeys, key);
            m_valueCounts[key] = countValues(m_series.firsts, key, mostColors);
            if (m_valueCounts[key] <= mostColors)
                addOnce(m_sweep.possibleColorKeys, key);
        }
        if (m_series.firsts.size() <= mostSeriesSearched)
            m_seriesKeys = withoutFollowers(m_series.firsts, m_seriesKeys, m_chosen);
    }

    /// A front across unlike work would only show which work is the lightest.
    std::vector<Symbol> workloadKeys() const {
        const std::array<Symbol, 9> workloads{names::test,    names::modality, "task",      "dataset",   "dataset_name",
                                              "input_tokens", "output_tokens", "input_len", "output_len"};
        std::vector<Symbol> keys = m_seriesKeys;
        std::erase_if(keys, [&](Symbol key) {
            const std::string_view name = key.view();
            // Where variants are compared under load, the model is part of the work.
            const bool isModel =
                m_sweep.variants.size() > 1 && !m_sweep.along.empty() && name.starts_with(names::model.view());
            return !isModel && !holds(workloads, Symbol(name.substr(name.rfind('.') + 1)));
        });
        return 2 * groupByKeys(m_series.firsts, keys).firsts.size() <= m_sweep.points.size() ? keys
                                                                                             : std::vector<Symbol>();
    }

    /// All of `keys` if that gives few colours, else the one key with most values that does.
    std::vector<Symbol> likelyColorKeys(const std::vector<Symbol>& keys) {
        Symbol best;
        for (const Symbol key : keys)
            if (m_valueCounts[key] <= plainColors && m_valueCounts[key] > m_valueCounts[best])
                best = key;
        if (best.empty())
            return {};
        return groupByKeys(m_series.firsts, keys).firsts.size() <= plainColors ? keys : std::vector{best};
    }

    void chooseKeys() {
        Sweep& sweep = m_sweep;
        const auto isOffered = [&](Symbol key) { return holds(sweep.possiblePanelKeys, key); };
        // A choice that was made for other files, and fits none of these keys, counts as not made.
        const bool hasPanelKeys =
            m_layout.panelKeys && (m_layout.panelKeys->empty() || std::ranges::any_of(*m_layout.panelKeys, isOffered));
        if (hasPanelKeys)
            std::ranges::copy_if(*m_layout.panelKeys, std::back_inserter(sweep.panelKeys), isOffered);
        else if (sweep.isTradeOff())
            sweep.panelKeys = without(workloadKeys(), m_chosen);

        if (holds(sweep.possibleColorKeys, m_layout.colorKey) && holds(m_seriesKeys, m_layout.colorKey))
            sweep.colorKeys = {m_layout.colorKey};
        else if (sweep.variants.size() == 1)
            sweep.colorKeys = likelyColorKeys(without(m_seriesKeys, sweep.panelKeys));

        if (!hasPanelKeys && !sweep.isTradeOff() && !sweep.along.empty())
            sweep.panelKeys = without(m_seriesKeys, sweep.colorKeys);
        sweep.otherKeys = without(without(m_seriesKeys, sweep.colorKeys), sweep.panelKeys);
    }

    /// Makes a line of each series in each variant, with its number of points. Returns each point's line.
    std::vector<std::uint32_t> makeLines() {
        const KeyGroups colors = groupByKeys(m_series.firsts, m_sweep.colorKeys);
        const std::size_t variants = m_sweep.comparison->variants.size();
        std::vector<std::uint32_t> lineAt(m_series.firsts.size() * variants, unseen);
        std::vector<std::uint32_t> lineOf;
        lineOf.reserve(m_sweep.points.size());
        for (const Point& point : m_sweep.points) {
            const std::uint32_t series = m_series.ofCase[m_caseOf[point.identity]];
            std::uint32_t& line = lineAt[series * variants + indexOf(point.variant)];
            if (line == unseen) {
                line = static_cast<std::uint32_t>(m_sweep.lines.size());
                m_sweep.lines.push_back({{}, point.variant, series, colors.ofCase[series]});
            }
            if (!m_sweep.colorKeys.empty() && colors.ofCase[series] == m_sweep.colors.size())
                m_sweep.colors.push_back(m_sweep.keysNamed(point, m_sweep.colorKeys));
            ++m_sweep.lines[line].points.count;
            lineOf.push_back(line);
        }
        return lineOf;
    }

    /// For each line, a number by which its panel sorts.
    std::vector<std::uint64_t> panelRanks(std::span<const std::uint32_t> lineOfPoint) const {
        const KeyGroups groups = groupByKeys(m_series.firsts, m_sweep.panelKeys);
        // Lower for a group that has a real line, and lower still if that regressed.
        std::vector<std::uint8_t> dullness(groups.firsts.size(), 2);
        for (std::size_t place = 0; place < lineOfPoint.size() && dullness.size() > fewPanels; ++place)
            if (const SweepLine& line = m_sweep.lines[lineOfPoint[place]]; line.points.count > 1) {
                std::uint8_t& own = dullness[groups.ofCase[line.series]];
                own = std::min<std::uint8_t>(own, isAlarming(m_sweep.points[place].row->verdict) ? 0 : 1);
            }
        const bool byVariant = holds(m_sweep.panelKeys, names::variant);
        std::vector<std::uint64_t> ranks;
        ranks.reserve(m_sweep.lines.size());
        for (const SweepLine& line : m_sweep.lines) {
            const std::uint64_t group = groups.ofCase[line.series];
            ranks.push_back(std::uint64_t{dullness[group]} << 56U | group << 16U |
                            (byVariant ? indexOf(line.variant) : 0));
        }
        return ranks;
    }

    void sortPoints() {
        const std::vector<std::uint32_t> lineOf = makeLines();
        const std::vector<std::uint64_t> ranks = panelRanks(lineOf);
        std::vector<SweepLine> unsorted = std::exchange(m_sweep.lines, {});
        std::vector<std::uint32_t> order(unsorted.size());
        std::iota(order.begin(), order.end(), 0);
        const auto placeOf = [&](std::uint32_t line) {
            return std::tie(ranks[line], unsorted[line].color, unsorted[line].series, unsorted[line].variant);
        };
        if (!std::ranges::is_sorted(order, {}, placeOf))
            std::ranges::stable_sort(order, {}, placeOf);

        std::uint32_t next = 0;
        m_sweep.lines.reserve(order.size());
        for (std::uint32_t place = 0; place < order.size(); ++place) {
            SweepLine& line = unsorted[order[place]];
            if (place == 0 || ranks[order[place]] != ranks[order[place - 1]])
                m_sweep.panels.push_back({{place, 0}, {next, 0}});
            ++m_sweep.panels.back().lines.count;
            m_sweep.panels.back().points.count += line.points.count;
            line.points.first = std::exchange(next, next + line.points.count);
            m_sweep.lines.push_back(line);
        }
        std::vector<Point> sorted(m_sweep.points.size());
        for (std::size_t place = 0; place < sorted.size(); ++place)
            sorted[unsorted[lineOf[place]].points.first++] = m_sweep.points[place];
        m_sweep.points = std::move(sorted);
        sortWithinLines();
    }

    void sortWithinLines() {
        std::unordered_map<Symbol, double> loads;
        const auto loadOf = [&](const Point& point) {
            if (!m_sweep.isTradeOff())
                return point.x;
            const auto [entry, isNew] = loads.try_emplace(valueOf(m_sweep.keysOf(point), m_sweep.along));
            return isNew ? entry->second = std::fmax(numberIn(entry->first), -HUGE_VAL) : entry->second;
        };
        std::vector<std::pair<double, Point>> loaded;
        for (const SweepLine& line : m_sweep.lines) {
            if (line.points.count < 2)
                continue;
            loaded.clear();
            for (const Point& point : m_sweep.pointsOf(line))
                loaded.emplace_back(loadOf(point), point);
            std::ranges::sort(loaded, [](const auto& left, const auto& right) { return left.first < right.first; });
            std::ranges::transform(loaded, m_sweep.points.begin() + line.points.first,
                                   [](const auto& one) { return one.second; });
        }
    }

    Sweep& m_sweep;
    const SweepLayout& m_layout;
    /// The keys that the layout names.
    std::vector<Symbol> m_chosen;
    /// The points' distinct keys, and for each identity its place among them.
    std::vector<KeySpan> m_cases;
    std::vector<std::uint32_t> m_caseOf;
    std::vector<Symbol> m_seriesKeys;
    KeyGroups m_series;
    std::unordered_map<Symbol, std::size_t> m_valueCounts;
};

} // namespace

Keys Sweep::keysNamed(const Point& point, std::span<const Symbol> keyNames) const {
    Keys keys;
    for (const Symbol name : keyNames)
        if (const Symbol value = valueOf(keysOf(point), name); !value.empty() || name == names::variant)
            keys.push_back({name, value.empty() ? (*comparison)[point.variant].name : value});
    return keys;
}

Sweep arrangeSweep(PointSet points, const SweepLayout& layout) {
    Sweep sweep{std::move(points)};
    if (sweep.points.empty())
        return sweep;
    Arranger arranger(sweep, layout);
    const bool comparesVariants = sweep.variants.size() > 1;
    sweep.canShowChange = !sweep.isTradeOff() && (comparesVariants ? sweep.variants.front() == VariantId{}
                                                                   : sweep.colors.size() > 1 && !sweep.along.empty());
    sweep.showsChange = sweep.canShowChange && layout.asChange;
    if (sweep.showsChange)
        arranger.takeChanges();
    if (hasFront(sweep))
        for (const SweepPanel& panel : sweep.panels)
            markFront(std::span(sweep.points).subspan(panel.points.first, panel.points.count), sweep.x.better,
                      sweep.y.better);
    return sweep;
}

} // namespace benchlens
