#include "models/formats/readers/go_lines.h"

#include "models/base/numbers.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/arrangement/settings.h"
#include "models/run/units.h"

#include <QRegularExpression>
#include <utility>

namespace benchlens {
namespace {

using namespace std::string_view_literals;
using Words = std::vector<std::string_view>;

constexpr std::string_view failMark = "--- FAIL: Benchmark";
constexpr std::string_view skipMark = "--- SKIP: Benchmark";
/// Log lines can look like settings, and must not flood the context.
constexpr std::size_t maxContextEntries = 40;

bool isBlank(char c) {
    return c == ' ' || c == '\t';
}

void splitFields(std::string_view line, Words& fields) {
    fields.clear();
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::size_t start = at;
        while (at < line.size() && !isBlank(line[at]))
            ++at;
        if (at > start)
            fields.push_back(line.substr(start, at - start));
    }
}

bool isCount(std::string_view field) {
    return std::all_of(field.begin(), field.end(), isDigit);
}

/// As Go has it: `Benchmarking` is not one.
bool startsWithName(std::string_view line) {
    constexpr std::string_view prefix = "Benchmark";
    return line.starts_with(prefix) && (line.size() == prefix.size() || !isLower(line[prefix.size()]));
}

/// An iteration count, then pairs of value and unit.
bool isMeasurement(std::span<const std::string_view> fields) {
    if (fields.size() < 3 || fields.size() % 2 == 0 || !isCount(fields[0]))
        return false;
    for (std::size_t at = 1; at < fields.size(); at += 2)
        if (!parseNumber(fields[at]))
            return false;
    return true;
}

/// A downloaded CI log has "2026-01-05T10:00:00.0000000Z " before each line.
std::string_view withoutLogTime(std::string_view line) {
    if (line.size() < 21 || line[4] != '-' || line[10] != 'T' || !isCount(line.substr(0, 4)))
        return line;
    const std::size_t space = line.find(' ');
    return space != std::string_view::npos && line[space - 1] == 'Z' ? line.substr(space + 1) : line;
}

/// The length of the key in `key: value`; 0 if the line is no such thing.
std::size_t settingKeyLength(std::string_view line) {
    const std::size_t end = line.find_first_of(": \t");
    const bool isSetting = end != std::string_view::npos && isLower(line[0]) && line[end] == ':' &&
                           (end + 1 == line.size() || isBlank(line[end + 1]));
    return isSetting && lowered(line.substr(0, end)) == line.substr(0, end) ? end : 0;
}

} // namespace

Symbol tidiedUnit(std::string_view unit) {
    static const QRegularExpression nanoseconds(R"((^|[-*])ns(?=[-*/]|$))");
    static const QRegularExpression megabytes(R"((^|[-*])MB(?=[-*/]|$))");
    return Symbol(toQString(unit).replace(nanoseconds, R"(\1sec)").replace(megabytes, R"(\1B)"));
}

bool GoLineReader::isResult(std::string_view line) {
    line = trimmed(withoutLogTime(line));
    if (line.starts_with(failMark) || line.starts_with(skipMark))
        return true;
    if (!startsWithName(line))
        return false;
    Words fields;
    splitFields(line, fields);
    return contains(line, failMark) || isMeasurement(std::span(fields).subspan(1));
}

void GoLineReader::read(std::string_view line, std::uint32_t number) {
    m_line = number;
    line = withoutLogTime(line);
    const std::string_view text = trimmed(line);
    if (text == "PASS" || text == "FAIL")
        m_awaitsEnd = false;
    if (text.empty() || readOutcome(text))
        return;
    if (startsWithName(text))
        return readNamed(line.substr(line.find('B')));
    if (text.starts_with("Benchmark") && !text.starts_with("Benchmarks ") && !text.starts_with("Benchmarking ")) {
        // Other tools that write this format do not keep to Go's rule for names.
        splitFields(text, m_fields);
        if (readResult(m_fields[0]))
            return;
    }

    if (!m_output.results.empty() && isBlank(line[0])) {
        GoOutput::Result& last = m_output.results.back();
        if (last.outcome != Outcome::Passed && last.line + 1 == number)
            last.message = text;
    }
    if (!m_running.name.empty() && contains(text, " ns/op")) {
        // What a benchmark prints comes between its name and its result.
        splitFields(text, m_fields);
        m_fields.insert(m_fields.begin(), m_running.name.view());
        if (readResult(m_running.name))
            return;
    }
    if (text.starts_with("Unit "))
        readUnit(text);
    else if (line.starts_with("panic: ") || line.starts_with("fatal error: ") || text.starts_with("FAIL\t") ||
             text.starts_with("FAIL ") || text.starts_with("ok  ") || text.starts_with("ok\t"))
        endPackage(text);
    else if (const std::size_t length = settingKeyLength(text);
             length > 0 && (!isBlank(line[0]) || text.starts_with("pkg:")))
        readSetting(text.substr(0, length), trimmed(text.substr(length + 1)));
}

void GoLineReader::readNamed(std::string_view line) {
    splitFields(line, m_fields);
    const Symbol name = m_fields[0];
    abandonRunning();
    if (readResult(name))
        return;
    if (const std::size_t panic = line.find("\tpanic: "); panic != std::string_view::npos)
        return addOutcome(name, Outcome::Failed, line.substr(panic + 1));
    const bool resultDue = m_fields.size() > 1 ? isCount(m_fields[1]) || contains(line, "\t") : contains(line, "\t");
    if (resultDue || m_fields.size() == 1)
        m_running = {name, m_line, resultDue};
}

bool GoLineReader::readResult(Symbol name) {
    if (!isMeasurement(std::span(m_fields).subspan(1)))
        return false;
    const auto first = static_cast<std::uint32_t>(m_output.readings.size());
    for (std::size_t at = 2; at < m_fields.size(); at += 2)
        m_output.readings.push_back({m_fields[at + 1], *parseNumber(m_fields[at])});
    const auto count = static_cast<std::uint32_t>(m_output.readings.size()) - first;
    m_output.results.push_back({.package = m_package,
                                .name = name,
                                .readings = {first, count},
                                .configuration = m_output.configurations.size() - 1,
                                .line = m_line});
    m_running = {};
    return true;
}

bool GoLineReader::readOutcome(std::string_view line) {
    const std::size_t at = line.find("--- ");
    if (at == std::string_view::npos)
        return false;
    line.remove_prefix(at);
    if (!line.starts_with(failMark) && !line.starts_with(skipMark))
        return false;
    splitFields(line, m_fields);
    if (!m_running.name.view().starts_with(m_fields[2]))
        abandonRunning();
    addOutcome(m_fields[2], line.starts_with(failMark) ? Outcome::Failed : Outcome::Skipped);
    return true;
}

void GoLineReader::addOutcome(Symbol name, Outcome outcome, std::string_view message) {
    m_running = {};
    m_failureExplained |= outcome == Outcome::Failed;
    m_output.results.push_back({.package = m_package,
                                .name = name,
                                .message = message,
                                .configuration = m_output.configurations.size() - 1,
                                .line = m_line,
                                .outcome = outcome});
}

void GoLineReader::readUnit(std::string_view line) {
    splitFields(line, m_fields);
    for (std::size_t at = 2; at < m_fields.size(); ++at)
        if (m_fields[at].starts_with("better="))
            if (const std::optional<Direction> better = directionFromId(m_fields[at].substr("better="sv.size())))
                m_output.directions[tidiedUnit(m_fields[1])] = *better;
}

void GoLineReader::readSetting(std::string_view key, std::string_view value) {
    if (key == "goos") {
        requireEnd();
        m_awaitsEnd = true;
    }
    if (key == "pkg") {
        m_package = value;
        claimFailures(m_package);
        return;
    }
    const Symbol name = key == "cpu" ? names::machine : key == "goos" ? names::os : Symbol(key);
    const bool isHardware = key == "cpu" || key == "goos" || key == "goarch";
    if (const Keys& context = m_run.draft().context;
        !isHardware && context.size() >= maxContextEntries && valueOf(context, name).empty())
        return;
    if (const Key setting{name, value};
        canBeSetting(setting) && valueOf(m_output.configurations.back(), name) != setting.value) {
        if (!m_output.results.empty() && m_output.results.back().configuration + 1 == m_output.configurations.size())
            m_output.configurations.push_back(Keys(m_output.configurations.back()));
        Keys& configuration = m_output.configurations.back();
        std::erase_if(configuration, [&](const Key& old) { return old.name == name; });
        if (!value.empty())
            configuration.push_back(setting);
    }
    if (name == names::date && parseTimestamp(value))
        m_run.setTimestamp(value);
    else
        m_run.setContext(name, value);
}

/// Go prints the header only after a first trial has passed, so failures before that stand above their package's name.
void GoLineReader::claimFailures(Symbol package) {
    const auto unclaimed = std::span(m_output.results).subspan(m_firstUnclaimed.value_or(m_output.results.size()));
    if (std::ranges::none_of(unclaimed,
                             [](const GoOutput::Result& result) { return result.outcome == Outcome::Passed; }))
        for (GoOutput::Result& result : unclaimed)
            result.package = package;
    m_firstUnclaimed.reset();
}

/// A crash ends the package, and the benchmarks after it leave no trace.
void GoLineReader::endPackage(std::string_view line) {
    m_awaitsEnd = false;
    const bool passed = line.starts_with("ok");
    const bool isLastLine = passed || line.starts_with("FAIL");
    if (passed)
        abandonRunning();
    else if (!m_running.name.empty())
        addOutcome(m_running.name, Outcome::Failed, line);
    else if (!m_failureExplained)
        m_run.problem(m_line, Tr::tr("A package failed, so some of its benchmarks may not have run: %1")
                                  .arg(toQString(line).simplified()));
    m_failureExplained = !isLastLine;
    if (splitFields(line, m_fields); isLastLine && m_fields.size() > 1) {
        claimFailures(m_fields[1]);
        m_firstUnclaimed = m_output.results.size();
    }
}

void GoLineReader::abandonRunning() {
    if (m_running.resultDue)
        m_run.problem(m_running.line,
                      Tr::tr("%1 has no whole result: an iteration count, then pairs of number and unit.")
                          .arg(m_running.name.text()));
    m_running = {};
}

void GoLineReader::requireEnd() {
    if (m_awaitsEnd && !m_run.draft().lostRecords())
        m_run.problem(m_line, Tr::tr("The log is cut off: it has the header of go test, but no PASS, FAIL or ok line "
                                     "after the results. If you trim the log, keep that line."));
}

GoOutput GoLineReader::finish(bool endsMidLine) && {
    m_running.resultDue |= endsMidLine && m_running.line == m_line && m_line != 0;
    abandonRunning();
    if (endsMidLine)
        dropCutResult();
    requireEnd();
    return std::move(m_output);
}

void GoLineReader::dropCutResult() {
    if (m_output.results.empty())
        return;
    GoOutput::Result& last = m_output.results.back();
    if (last.line != m_line || last.readings.count == 0)
        return;
    const std::string_view unit = m_output.readings.back().unit.view();
    for (const std::string_view whole : {"ns/op"sv, "MB/s"sv, "B/op"sv, "allocs/op"sv})
        if (whole != unit && whole.starts_with(unit)) {
            m_run.problem(m_line, Tr::tr("The result of %1 is cut off.").arg(last.name.text()));
            m_output.results.pop_back();
            break;
        }
}

} // namespace benchlens
