#include "models/formats/mapping/records_path.h"

#include "models/base/text.h"
#include "models/formats/mapping/field_roles.h"
#include "models/formats/mapping/mappings.h"
#include "models/formats/mapping/vocabulary.h"

#include <map>

namespace benchlens {

namespace {

using namespace vocabulary;

/// How much of a large object or list is looked at, how deep records may lie, and how many values are judged in all.
constexpr std::size_t mostMembers = 64;
constexpr std::size_t mostItems = 4;
constexpr std::size_t mostSteps = 8;
constexpr std::size_t mostInspections = 4000;

bool isNamedFrom(WordList list, std::string_view name) {
    const std::vector<std::string> words = wordsOf(name);
    return !words.empty() && list.has(words.back());
}

bool isListOfObjects(Value value) {
    while (value.isArray() && value.at(0).isArray())
        value = value.at(0);
    return value.isArray() && value.at(0).isObject();
}

bool leadsTo(Value value, std::string_view path, std::string_view wanted) {
    if (path.empty() && (!value.isArray() || wanted == "*"))
        return globMatches(wanted, value.text());
    const bool isAnyDepth = path.starts_with("**.");
    if (isAnyDepth && value.isObject() && leadsTo(value, path.substr(3), wanted))
        return true;
    std::size_t seen = 0;
    for (const Value child : value) {
        if (value.isArray() && ++seen > mostMembers)
            break;
        if (value.isArray() || isAnyDepth) {
            if (leadsTo(child, path, wanted))
                return true;
            continue;
        }
        // A member's own name may hold dots.
        const std::string name = comparableName(child.key());
        const bool isWhole = path.starts_with(name) && (path.size() == name.size() || path[name.size()] == '.');
        const std::string_view step = isWhole ? std::string_view(name) : path.substr(0, path.find('.'));
        if ((isWhole || globMatches(step, name)) &&
            leadsTo(child, path.substr(std::min(path.size(), step.size() + 1)), wanted))
            return true;
    }
    return false;
}

/// What lies under a value.
struct Finding {
    RecordsPath path;
    /// 0 without a metric, 1 with some number, 2 with one that is plainly a measurement.
    int strength = 0;
    /// Holds a measurement that its own name explains, unlike "mean" or "values".
    bool explainsItself = false;
    /// Nothing but numbers whose names are not those of measurements, and so probably of benchmarks.
    bool isNamedNumbers = false;

    bool isBetterThan(const Finding& other) const { return strength > other.strength; }
    Finding under(std::string_view step) const {
        Finding outer = *this;
        outer.path.emplace(outer.path.begin(), step);
        return outer;
    }
};

class Search {
public:
    Finding in(Value value, std::size_t depth, bool isItem) {
        if (depth > mostSteps)
            return {};
        return value.isArray() ? inList(value, depth) : value.isObject() ? inObject(value, depth, isItem) : Finding();
    }

private:
    struct Members {
        Finding own;
        bool hasKey = false;
        std::size_t summaries = 0;
        std::size_t numbers = 0;
        std::vector<std::pair<Value, Finding>> lists;
        std::vector<std::pair<Value, Finding>> holders;
        std::vector<std::pair<Value, Finding>> named;
    };

    Finding inList(Value list, std::size_t depth) {
        Finding best;
        std::size_t seen = 0;
        for (const Value item : list) {
            if (Finding found = in(item, depth + item.isArray(), true); found.isBetterThan(best))
                best = std::move(found);
            if (best.strength == 2 || ++seen == (best.strength > 0 ? mostItems : mostMembers))
                break;
        }
        return best;
    }

    Finding inObject(Value object, std::size_t depth, bool isItem) {
        if (isTable(object))
            return {{std::string(columnsStep)}, 2, true};
        const Members members = sort(object, depth);
        if (members.numbers == mostMembers && !isItem)
            return {{std::string(everyMember)}, 1};

        const auto strongest = [](const auto& found) {
            return *std::max_element(found.begin(), found.end(), [](const auto& left, const auto& right) {
                const auto rank = [](const auto& entry) {
                    return std::pair(entry.second.strength, isNamedFrom(resultHolders, entry.first.key()));
                };
                return rank(left) < rank(right);
            });
        };
        if (!members.lists.empty()) {
            const auto [list, best] = strongest(members.lists);
            const bool isWellKnown = resultHolders.has(list.key()) || metricHolders.has(list.key());
            // A second list of measurements must not go unread.
            const auto measured = std::ranges::count_if(members.lists, [](const auto& entry) {
                return entry.second.explainsItself &&
                       !WordList("warmup warmups history timeline log").hasAny(wordsOf(entry.first.key()));
            });
            if (best.strength >= members.own.strength || isWellKnown)
                return best.under(isWellKnown && measured < 2 ? list.key() : everyMember);
        }
        if (!members.holders.empty()) {
            const auto [holder, best] = strongest(members.holders);
            if (!best.path.empty())
                return best.under(holder.key());
        }
        if (members.named.empty())
            return {{},
                    members.own.strength,
                    members.own.explainsItself || members.summaries > 0,
                    members.own.strength == 1 && members.numbers == object.size()};
        const Finding best = strongest(members.named).second;
        const bool isRecord = members.own.explainsItself || members.summaries >= members.named.size() ||
                              (members.hasKey && best.path.empty());
        if (!isRecord)
            return best.under(everyMember);
        return {{}, std::max(best.strength, members.own.strength), best.explainsItself || members.own.explainsItself};
    }

    Members sort(Value object, std::size_t depth) {
        Members members;
        std::size_t seen = 0;
        for (const Value member : object) {
            if (++seen > mostMembers && !isNamedFrom(resultHolders, member.key()))
                continue;
            if (++m_inspections > mostInspections)
                break;
            if (!member.isObject() && !isListOfObjects(member))
                addScalar(members, member);
            else if (!describesRun(member.key()))
                addContainer(members, member, in(member, depth + 1, false));
        }
        return members;
    }

    static Field fieldOf(Value member, Value value) {
        const std::string name(member.key());
        return inferField({.name = name, .leaf = name}, ValueKinds(value));
    }

    static void addScalar(Members& members, Value member) {
        const Field field = fieldOf(member, member);
        members.hasKey |= field.use.role == FieldRole::Key;
        members.numbers += member.isNumber();
        if (field.use.role != FieldRole::Metric || !isTelling(member))
            return;
        const bool isDirected = field.use.better != Direction::None;
        members.own.strength = std::max(members.own.strength, isDirected || field.isNeutral ? 2 : 1);
        members.own.explainsItself |= isDirected;
    }

    static void addContainer(Members& members, Value member, const Finding& found) {
        if (found.strength == 0)
            return;
        const std::string name = lowered(member.key());
        const bool isMeasurement = meaningOfName(member.key()).isMeasurement();
        const bool isHolder =
            resultHolders.has(name) || isNamedFrom(metricHolders, name) || isNamedFrom("results", name);
        if (member.isArray()) {
            members.lists.emplace_back(member, found);
        } else if (isHolder || (isMeasurement && (!found.explainsItself || wordsOf(name).size() == 1))) {
            if (isHolder)
                members.holders.emplace_back(
                    member, found.isNamedNumbers && resultHolders.has(name) ? found.under(everyMember) : found);
            members.summaries += !isNamedFrom("summary total totals overall", name);
            members.own.strength = isMeasurement ? 2 : std::max(members.own.strength, found.strength);
        } else {
            members.named.emplace_back(member, found);
        }
    }

    /// Columns of one length, of which one identifies the rows and one is measured.
    bool isTable(Value object) {
        std::map<std::size_t, std::pair<bool, bool>> keyAndMetric;
        std::size_t seen = 0;
        for (const Value member : object) {
            if (++seen > mostMembers)
                break;
            const Value first = member.at(0);
            if (!first.exists() || first.isObject() || first.isArray() || isNamedFrom("shape dims tags", member.key()))
                continue;
            if (const std::size_t length = columnLength(member); length > 1 && ++m_inspections <= mostInspections) {
                const FieldRole role = fieldOf(member, first).use.role;
                keyAndMetric[length].first |= role == FieldRole::Key;
                keyAndMetric[length].second |= role == FieldRole::Metric;
            }
        }
        return keyAndMetric.size() == 1 && keyAndMetric.begin()->second == std::pair(true, true);
    }

    std::size_t m_inspections = 0;
};

} // namespace

std::string recordsPathText(const RecordsPath& path) {
    std::string text;
    for (const std::string& step : path)
        text += (text.empty() ? "" : ".") + step;
    return text.empty() ? "." : text;
}

RecordsPath parseRecordsPath(std::string_view text, std::span<const Value> sample) {
    RecordsPath path;
    Value object = sample.empty() ? Value() : sample.front();
    while (!text.empty() && text != ".") {
        object = object.innermost();
        std::string_view step = text.substr(0, text.find('.'));
        for (const Value member : object)
            if (member.key().size() > step.size() &&
                (std::string(text) + '.').starts_with(std::string(member.key()) + '.'))
                step = member.key();
        if (!step.empty()) {
            path.emplace_back(step);
            object = step == everyMember ? object.at(0) : object[step];
        }
        text.remove_prefix(std::min(text.size(), step.size() + 1));
    }
    return path;
}

RecordsPath inferRecordsPath(std::span<const Value> sample) {
    Finding best;
    Search search;
    std::size_t plainOnes = 0;
    for (const Value record : sample) {
        Finding found = search.in(record, 0, sample.size() > 1);
        plainOnes += found.strength == 2;
        // A record that lacks the list is still read, so the deeper path loses nothing.
        if (found.isBetterThan(best) || (found.strength == best.strength && best.path.empty() && !found.path.empty() &&
                                         found.path.front() != everyMember))
            best = std::move(found);
        if (plainOnes == mostItems)
            break;
    }
    return best.path;
}

bool hasPath(Value value, std::string_view path) {
    const std::size_t equals = std::min(path.find('='), path.size());
    return leadsTo(value, comparableName(path.substr(0, equals)), equals < path.size() ? path.substr(equals + 1) : "*");
}

bool describesRun(std::string_view member) {
    const std::vector<std::string> words = wordsOf(member);
    if (words.empty() || words.size() > 2)
        return false;
    const std::string& last = words.back();
    return settingHolders.has(last) || remarkHolders.has(last) || (words.size() == 1 && machineHolders.has(last));
}

std::size_t columnLength(Value value) {
    return value.isArray() || (value.isObject() && value.at(0).key() == "0") ? value.size() : 0;
}

} // namespace benchlens
