// Paddle's operator benchmarks: one text log a case, whose last JSON object is its result.

#include "models/formats/readers/paddle.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/readers/readers.h"
#include "models/formats/readers/stated_number.h"
#include "models/run/units.h"

#include <QRegularExpression>

#include <algorithm>

namespace benchlens {
namespace {

/// Empty unless the name follows the convention.
Keys keysFromName(std::string_view fileName) {
    static const QRegularExpression convention(QStringLiteral(
        R"(^((.+)_(\d+))-([a-z]+)_([a-z]+)_(speed|accuracy)_(forward|backward)(?:_(fp16|bf16))?(?:$|[. ]))"));
    const QRegularExpressionMatch match = convention.match(toQString(fileName));
    if (!match.hasMatch())
        return {};
    Keys keys;
    for (const Symbol name : {names::test, paddle::api, paddle::index, paddle::framework, paddle::device, paddle::task,
                              paddle::direction, paddle::precision})
        keys.push_back({name, Symbol(match.captured(static_cast<int>(keys.size()) + 1))});
    if (keys.back().value.empty())
        keys.back().value = "fp32";
    return keys;
}

/// For a renamed log. Its parameters stand in for the configuration's number, which only the name held.
Keys keysFromResult(Value result) {
    Keys keys{{names::test, result["name"].symbol()},
              {paddle::framework, result["framework"].symbol()},
              {paddle::device, lowered(result["device"].text())},
              {paddle::task, result.has("consistent") ? "accuracy" : "speed"},
              {paddle::direction, result["backward"].boolean().value_or(false) ? "backward" : "forward"},
              {paddle::parameters, trimmed(result["parameters"].text())}};
    std::erase_if(keys, [](const Key& key) { return key.value.empty(); });
    return keys;
}

bool isResult(Value value) {
    return value.has("name") && value.has("backward") &&
           (value["speed"].has("total") || value.has("consistent") || value.has("disabled"));
}

struct LastObject {
    Tree tree;
    std::uint32_t line = 0;
    /// A later line that starts as a result does but is not whole; 0 if there is none.
    std::uint32_t cutOffLine = 0;

    Value value() const { return tree.root(line); }
};

void findLastObject(std::string_view text, LastObject& found) {
    const std::vector<std::string_view> lines = split(text, '\n');
    for (auto number = static_cast<std::uint32_t>(lines.size()); number > 0 && found.line == 0; --number) {
        const std::string_view line = trimmed(lines[number - 1]);
        if (!line.starts_with('{'))
            continue;
        Source json({}, {}, Bytes::fromMemory(std::string(line)));
        RunBuilder faults;
        found.tree.clear();
        if (json.syntax() == Syntax::Json || json.syntax() == Syntax::JsonLines)
            json.forEachRecord(faults, [&](Value value) {
                if (found.tree.nodes().empty())
                    found.tree.addCopy(value, {}, value.line());
            });
        if (faults.draft().problems.empty() && found.tree.root(number).isObject())
            found.line = number;
        else if (line.starts_with("{\"") && std::ranges::count(line, '{') > std::ranges::count(line, '}') &&
                 found.cutOffLine == 0)
            found.cutOffLine = number;
    }
    if (found.line == 0)
        found.tree.clear();
}

bool isPaddle(Source& source) {
    if (!keysFromName(source.fileName()).empty())
        return true;
    if (!contains(source.head(), "\"backward\"") || !contains(source.head(), "\"parameters\""))
        return false;
    LastObject last;
    findLastObject(source.head(), last);
    return isResult(last.value());
}

class LogReader {
public:
    LogReader(Source& source, RunBuilder& run) : m_source(source), m_run(run) {}

    void read() {
        m_run.beginFile(m_source.name());
        LastObject last;
        findLastObject(m_source.text(), last);
        const Value result = last.value();
        m_line = last.line;
        m_keys = keysFromName(m_source.fileName());
        const bool isNamed = !m_keys.empty();
        if (!isNamed)
            m_keys = keysFromResult(result);
        if (last.cutOffLine != 0)
            m_run.problem(last.cutOffLine, Tr::tr("This line is cut off, so the log's result may be missing."));

        if (result["disabled"].boolean().value_or(false))
            addCase(Outcome::Skipped, Tr::tr("The case is disabled."));
        else if (valueOf(m_keys, paddle::task) == "accuracy" && result.has("consistent"))
            readAccuracy(result);
        else if (valueOf(m_keys, paddle::task) == "speed" && result["speed"].isObject())
            readSpeed(result["speed"]);
        else
            addCase(Outcome::Failed, Tr::tr("The log has no result: the process crashed or timed out."));

        if (isNamed) {
            m_run[m_case].name = m_source.fileName().substr(0, m_source.fileName().find('.'));
            m_run.setAttribute(m_case, paddle::parameters, trimmed(result["parameters"].text()));
        }
        m_run.setAttribute(m_case, paddle::backward, result["backward"].symbol());
        m_run.setContext(names::version, result["version"].text());
    }

private:
    void addCase(Outcome outcome, const QString& message = {}) {
        m_case = m_run.addRecord(m_keys, m_line, outcome);
        if (!message.isEmpty())
            m_run[m_case].message = Symbol(message);
    }

    void readAccuracy(Value result) {
        if (result["consistent"].boolean().value_or(false))
            addCase(Outcome::Passed);
        else
            addCase(Outcome::Failed,
                    Tr::tr("The outputs are not consistent (largest error %1).").arg(toQString(result["diff"].text())));
        add({.name = paddle::diff}, result["diff"].numberOr());
    }

    void readSpeed(Value speed) {
        addCase(Outcome::Passed);
        const bool onCpu = valueOf(m_keys, paddle::device) == "cpu";
        const double judged = judgedTime(speed, onCpu ? paddle::total : paddle::gpuTime);
        addTime(onCpu ? paddle::total : paddle::gpuTime, judged, Direction::Lower);
        // On a GPU the elapsed time is mostly the host's, and too unsteady to judge.
        if (!onCpu)
            addTime(paddle::total, statedNumber(speed["total"], m_run), Direction::None);
        for (const char* overhead : {"wall_time", "total_include_wall_time"})
            addTime(overhead, statedNumber(speed[overhead], m_run), Direction::None);
        if (onCpu || !std::isfinite(judged))
            return;
        addRate("gflops", speed, {.held = "GFLOP/s"});
        addRate("gbs", speed, parseUnit("GB/s"));
    }

    /// Not a number where the case's one judged time is missing, so that it cannot pass for a fast one.
    double judgedTime(Value speed, Symbol name) {
        const double time = speed[name.view()].numberOr(0);
        if (time > 0 || std::isnan(time))
            return time;
        m_run.problem(m_line, Tr::tr("%1 was not measured: it is zero or missing.").arg(name.text()));
        return noValue;
    }

    void addTime(Symbol name, std::optional<double> milliseconds, Direction better) {
        if (milliseconds)
            add({.name = name, .unit = secondsUnit, .better = better, .formatSetsThreshold = true},
                *milliseconds / 1000);
    }

    void addRate(Symbol name, Value speed, const Unit& unit) {
        if (const std::optional<double> rate = statedNumber(speed[name.view()], m_run); rate && *rate != 0)
            add({.name = name, .unit = unit.held, .better = Direction::Higher}, unit.toHeld(*rate));
    }

    void add(const Metric& metric, std::optional<double> value) {
        if (value)
            m_run.addSample(m_case, m_run.metric(metric), *value);
    }

    Source& m_source;
    RunBuilder& m_run;
    Keys m_keys;
    CaseId m_case{};
    std::uint32_t m_line = 0;
};

void readPaddle(Reading& reading) {
    for (const Symbol name : {paddle::gpuTime, paddle::total})
        reading.run().metric(
            {.name = name, .unit = secondsUnit, .better = Direction::Lower, .formatSetsThreshold = true});
    for (Source* source : reading.sources) {
        LogReader(*source, reading.run()).read();
        source->release();
    }
}

} // namespace

Format paddleFormat() {
    return {.id = paddle::formatId, .title = "Paddle", .recognises = isPaddle, .read = readPaddle, .wholeFolder = true};
}

} // namespace benchlens
