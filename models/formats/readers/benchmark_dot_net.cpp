#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/readers/key_list.h"
#include "models/formats/readers/measurements.h"
#include "models/formats/readers/readers.h"

#include <QRegularExpression>
#include <vector>

namespace benchlens {
namespace {

bool isBenchmarkDotNet(Source& source) {
    return source.anySample([](Value report) {
        return report["HostEnvironmentInfo"].isObject() && report.has("Benchmarks");
    }) || anySampleItem(source, "Benchmarks", [](Value item) { return item.has("DisplayInfo") && item.has("Method"); });
}

/// From "Type.Method: Job-ABCDEF(Runtime=.NET 8.0) [Size=16]".
std::string jobOf(Value item) {
    std::string_view text = item["DisplayInfo"].text();
    const std::string title = std::string(item["MethodTitle"].text()) + ": ";
    const std::size_t afterTitle = text.find(title);
    const std::size_t colon = afterTitle == std::string_view::npos ? text.find(": ") : afterTitle + title.size() - 2;
    if (colon == std::string_view::npos)
        return {};
    text.remove_prefix(colon + 2);
    std::size_t end = 0;
    for (int depth = 0; end < text.size() && (depth > 0 || !text.substr(end).starts_with(" [")); ++end)
        depth += text[end] == '(' ? 1 : text[end] == ')' ? -1 : 0;
    std::string job(text.substr(0, end));
    // A job without a name gets six letters, which can differ from run to run.
    constexpr std::size_t generatedLength = std::string_view("Job-ABCDEF").size();
    if (job.starts_with("Job-") &&
        std::min(job.size(), job.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 4)) == generatedLength)
        job.replace(0, generatedLength, "Job");
    return job;
}

/// From "Size=16&Label=a&b", whose values are not escaped.
void addParameters(KeyList& keys, std::string_view parameters) {
    static const QRegularExpression separator(R"(&(?=\w+=))");
    if (parameters.empty())
        return;
    // Numbers are written in the machine's culture.
    static const QRegularExpression decimalComma(R"(^(-?\d+),(\d+(?:E[-+]?\d+)?)$)");
    for (const QString& pair : toQString(parameters).split(separator))
        keys.add(Symbol(pair.section('=', 0, 0)), Symbol(pair.section('=', 1).replace(decimalComma, R"(\1.\2)")));
}

std::string fullNameOf(Value item) {
    if (!item["FullName"].text().empty())
        return std::string(item["FullName"].text());
    if (item["Method"].text().empty())
        return {};
    std::string name;
    for (const char* part : {"Namespace", "Type", "Method"})
        if (!item[part].text().empty())
            name.append(name.empty() ? "" : ".").append(item[part].text());
    const std::string_view parameters = item["Parameters"].text();
    return parameters.empty() ? name : name.append("(").append(parameters).append(")");
}

void readHostEnvironment(RunBuilder& run, Value report) {
    const Value host = report["HostEnvironmentInfo"];
    if (host["ProcessorName"].text() != "Unknown processor")
        copyContext(run, host, {{names::machine, "ProcessorName"}});
    copyContext(run, host,
                {{names::cores, "LogicalCoreCount"},
                 {names::os, "OsVersion"},
                 {names::runtime, "RuntimeVersion"},
                 {"architecture", "Architecture"},
                 {"benchmarkdotnet_version", "BenchmarkDotNetVersion"}});
    if (const std::string build = lowered(host["Configuration"].text()); build == "debug" || build == "release")
        run.setContext(names::buildType, build);
    constexpr std::size_t timeLength = std::string_view("20260315-231008").size();
    if (const std::string_view title = report["Title"].text(); title.size() > timeLength)
        run.setTimestamp(title.substr(title.size() - timeLength));
}

class BenchmarkReader {
public:
    explicit BenchmarkReader(RunBuilder& run) : m_run(run) {}

    void read(Value item) {
        const std::string fullName = fullNameOf(item);
        if (fullName.empty() || !item.has("Statistics"))
            return m_run.problem(item.line(), Tr::tr("This benchmark has no name or no Statistics."));
        const std::string job = jobOf(item);
        const Symbol name = job.empty() || job == "DefaultJob" ? fullName : fullName + ": " + job;
        gatherKeys(item, fullName, job, name);
        // Arguments without a `ToString` of their own all get one name.
        const std::size_t keyCount = KeySpan(m_keys).size();
        m_occurrences.number(m_keys);

        const Value statistics = item["Statistics"];
        const CaseId id = m_run.addRecord(m_keys, item.line(), statistics.isSet() ? Outcome::Passed : Outcome::Failed);
        const KeySpan occurrence = KeySpan(m_keys).subspan(keyCount);
        m_run[id].name = occurrence.empty() ? name : Symbol(name.str() + " / " + labelOf(occurrence));
        if (!statistics.isSet())
            return;
        if (!addSamples(id, statistics["OriginalValues"], item["Measurements"])) {
            addNumber(m_run, id, m_time, statistics["Median"]);
            stateSpreadOfMedian(m_run, id, m_time, statistics["StandardDeviation"].numberOr(),
                                statistics["N"].numberOr());
        }
        // Without the memory diagnoser, some versions write zeros over no operations.
        const Value memory = item["Memory"];
        if (memory["BytesAllocatedPerOperation"].isSet() && memory["TotalOperations"].numberOr() != 0)
            addNumber(m_run, id, m_allocated, memory["BytesAllocatedPerOperation"]);
    }

    void endReport() { m_occurrences.endReport(); }

private:
    /// The values are those of the stage "Result", in its order. Only there does it say which launch measured each.
    bool addSamples(CaseId id, Value values, Value measurements) {
        std::vector<double> launches;
        for (const Value measurement : measurements)
            if (measurement["IterationStage"].text() == "Result")
                launches.push_back(measurement["LaunchIndex"].numberOr(0));
        if (launches.size() != values.size() || launches.empty() || launches.front() == launches.back())
            return addNumbers(m_run, id, m_time, values);
        std::size_t place = 0;
        for (const Value value : values) {
            if (place == 0 || launches[place] != launches[place - 1])
                m_run.beginProcess();
            addNumber(m_run, id, m_time, value);
            ++place;
        }
        return true;
    }

    void gatherKeys(Value item, std::string_view fullName, const std::string& job, Symbol name) {
        const std::size_t arguments = std::min(fullName.find('('), fullName.size());
        const std::string_view parameters = item["Parameters"].text();
        m_keys.clear();
        m_keys.add(names::test, fullName.substr(0, arguments));
        m_keys.add("job", job);
        addParameters(m_keys, parameters);
        // `Parameters` shortens long values and arrays, which only the full name then tells apart.
        const std::optional<std::uint32_t> same = m_run.draft().keys.find(m_keys);
        if (contains(parameters, "(...)") || (same && m_run.draft().cases[*same].name != name))
            m_keys.add("arguments", fullName.substr(arguments));
    }

    RunBuilder& m_run;
    const WrittenMetric m_time = registerMetric(m_run, "time", "ns", Direction::Lower);
    const WrittenMetric m_allocated = registerMetric(m_run, "BytesAllocatedPerOperation", "B", Direction::Lower);
    KeyList m_keys;
    Occurrences m_occurrences;
};

void readBenchmarkDotNet(Reading& reading) {
    BenchmarkReader benchmarks(reading.run());
    reading.source().forEachItem(
        reading.run(), "Benchmarks", [&](Value item) { benchmarks.read(item); },
        [&](Value report) {
            benchmarks.endReport();
            readHostEnvironment(reading.run(), report);
        });
}

} // namespace

Format benchmarkDotNetFormat() {
    return {.id = "benchmarkdotnet",
            .title = "BenchmarkDotNet",
            .recognises = isBenchmarkDotNet,
            .read = readBenchmarkDotNet,
            .sideFiles = {"*-report.csv", "*-report*.md", "*-measurements.csv"}};
}

} // namespace benchlens
