// Callgrind's and Cachegrind's profiles. The total is the case, and the functions' own costs are its parts.

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"

#include <map>
#include <unordered_map>
#include <utility>

namespace benchlens {
namespace {

bool isCallgrind(Source& source) {
    const std::string_view head = source.head().substr(0, 16384);
    return contains(head, "\nevents: ") && (head.starts_with("# callgrind format") || contains(head, "\nfn="));
}

std::vector<std::string_view> fieldsOf(std::string_view line) {
    std::vector<std::string_view> fields = split(trimmed(line), ' ');
    std::erase(fields, std::string_view());
    return fields;
}

class Profile {
public:
    explicit Profile(RunBuilder& run) : m_run(run) {}

    void read(std::string_view line) {
        if (!line.empty() && (isDigit(line.front()) || contains("+-*", line.substr(0, 1))))
            return readCosts(line);
        const std::size_t end = std::min(line.find_first_of("=:"), line.size());
        const std::string_view name = line.substr(0, end);
        const std::string_view value = trimmed(line.substr(std::min(end + 1, line.size())));
        if (name == "fn")
            m_cost = &m_functions[functionOf(value)];
        else if (name == "cfn" || name == "jfn")
            functionOf(value);
        else if (name == "calls")
            m_isCall = true;
        else if (name == "positions")
            m_positions = fieldsOf(value).size();
        else if (name == "events")
            m_events = fieldsOf(value);
        else if (name == "cmd" || name == "thread" || name == "part")
            m_run.setContext(name == "cmd" ? "command" : name, name == "part" && value == "1" ? "" : value);
        else if (name == "totals" || name == "summary")
            m_isComplete = m_cost != nullptr;
    }

    void finish(std::uint32_t lastLine) {
        if (!m_isComplete || m_totals.empty())
            return m_run.problem(lastLine, Tr::tr("The profile is cut off: it does not end with its totals."));
        const CaseId id = m_run.addRecord({}, 1);
        m_run[id].name = "total";
        // The other events, such as simulated cache misses, move with where the code happens to lie.
        for (std::size_t event = 0; event < m_totals.size() && event < m_events.size(); ++event)
            m_run.addSample(
                id, m_run.metric({.name = m_events[event], .better = event == 0 ? Direction::Lower : Direction::None}),
                m_totals[event]);
        constexpr double smallestShare = 0.001;
        for (const auto& [function, cost] : m_functions)
            if (cost > 0 && cost >= smallestShare * m_totals.front() && !m_events.empty())
                m_run.addSample(id,
                                m_run.metric({.name = std::string(m_events.front()) + '.' + std::string(function),
                                              .partOf = m_events.front()}),
                                cost);
    }

private:
    /// A name is written once, as `(12) name`, and as `(12)` from then on.
    std::string_view functionOf(std::string_view written) {
        if (const std::size_t close = written.find(')');
            written.size() > 2 && written[0] == '(' && isDigit(written[1]) && close != std::string_view::npos)
            written = m_names.try_emplace(written.substr(0, close), trimmed(written.substr(close + 1))).first->second;
        // Addresses differ between builds, and `f'2` is `f` called by itself.
        if (written.starts_with("0x"))
            return "???";
        const std::size_t mark = written.find_last_not_of("0123456789");
        return mark != std::string_view::npos && written[mark] == '\'' ? written.substr(0, mark) : written;
    }

    void readCosts(std::string_view line) {
        // The line after `calls=` holds what the callee and its callees cost.
        if (std::exchange(m_isCall, false) || !m_cost)
            return;
        m_isComplete = false;
        const std::vector<std::string_view> fields = fieldsOf(line);
        m_totals.resize(std::max(m_totals.size(), m_events.size()));
        for (std::size_t event = 0; event < m_events.size() && m_positions + event < fields.size(); ++event) {
            const std::string_view field = fields[m_positions + event];
            const double cost = field == "." ? 0 : parseNumber(field).value_or(noValue);
            m_totals[event] += cost;
            *m_cost += event == 0 ? cost : 0;
        }
    }

    RunBuilder& m_run;
    std::vector<std::string_view> m_events;
    std::size_t m_positions = 1;
    std::unordered_map<std::string_view, std::string_view> m_names;
    std::map<std::string_view, double> m_functions;
    double* m_cost = nullptr;
    std::vector<double> m_totals;
    bool m_isCall = false;
    bool m_isComplete = false;
};

void readCallgrind(Reading& reading) {
    Profile profile(reading.run());
    std::uint32_t lastLine = 0;
    reading.source().forEachLine(reading.run(), [&](std::string_view line, std::uint32_t number) {
        profile.read(line);
        lastLine = number;
    });
    profile.finish(lastLine);
}

} // namespace

Format callgrindFormat() {
    return {.id = "callgrind", .title = "Callgrind", .recognises = isCallgrind, .read = readCallgrind};
}

} // namespace benchlens
