#include "models/formats/readers/serving_console.h"

#include "models/base/text.h"
#include "models/base/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace benchlens {
namespace {

constexpr std::string_view title = "= Serving Benchmark Result =";

/// The saved result's name for a line of the summary; empty if it is not read.
std::string fieldOf(const QString& label, bool isSglang) {
    static const std::map<QString, std::string> fields{{"backend", "backend"},
                                                       {"traffic request rate", "request_rate"},
                                                       {"request rate configured (rps)", "request_rate"},
                                                       {"max request concurrency", "max_concurrency"},
                                                       {"maximum request concurrency", "max_concurrency"},
                                                       {"successful requests", "completed"},
                                                       {"failed requests", "failed"},
                                                       {"benchmark duration (s)", "duration"},
                                                       {"total input tokens", "total_input_tokens"},
                                                       {"total generated tokens", "total_output_tokens"},
                                                       {"request throughput (req/s)", "request_throughput"},
                                                       {"request goodput (req/s)", "request_goodput"},
                                                       {"input token throughput (tok/s)", "input_throughput"},
                                                       {"output token throughput (tok/s)", "output_throughput"},
                                                       {"user throughput (tok/s)", "user_throughput"}};
    if (const auto found = fields.find(label); found != fields.end())
        return found->second;
    if (label == u"total token throughput (tok/s)")
        return isSglang ? "total_throughput" : "total_token_throughput";
    return label.endsWith(u" (ms)") && !label.startsWith(u"max ")
               ? QString(label).chopped(5).replace(' ', '_').toStdString() + "_ms"
               : "";
}

class SummaryReader {
public:
    SummaryReader(RunBuilder& run, const RecordVisitor& visit) : m_run(run), m_visit(visit) {}

    void read(std::string_view line, std::uint32_t number) {
        if (contains(line, title)) {
            finish();
            m_start = number;
        } else if (m_start != 0 && contains(line, "====================")) {
            send();
        } else if (contains(line, "Namespace(")) {
            static const QRegularExpression model(R"([ (]model='([^']+)')");
            m_model = model.match(toQString(line)).captured(1).toStdString();
        } else if (m_start != 0 || contains(line, "request rate:") || contains(line, "request concurrency:")) {
            // A log may have a time or a comment sign before each line.
            static const QRegularExpression entry(
                R"((?:^|[ \]])([A-Z][\w /().-]*):\s+(not set|[\w.-]+)(?: RPS\.)?\s*$)");
            const QRegularExpressionMatch match =
                entry.match(toQString(line.substr(line.size() - std::min<std::size_t>(line.size(), 120))));
            const std::string field = fieldOf(match.captured(1).toLower(), m_fields.contains("backend"));
            const std::string value = match.captured(2).toStdString();
            if (!field.empty())
                m_fields[field] = value == "None" || value == "not set" ? "" : value;
        }
    }

    void finish() {
        if (m_start != 0) {
            m_run.problem(m_start, Tr::tr("The result of %1 is cut off.").arg(u"Serving Benchmark"));
            m_fields.clear();
        }
    }

private:
    void send() {
        // Only a limit is printed.
        m_fields.try_emplace("request_rate", "inf");
        m_fields.try_emplace("max_concurrency");
        Tree tree;
        tree.open(Kind::Object, {}, 0);
        tree.add(Kind::String, "model_id", m_model, 0);
        for (const auto& [field, value] : m_fields)
            tree.add(parseNumber(value) ? Kind::Number : Kind::String, field, value, 0);
        tree.close();
        m_visit(tree.root(m_start));
        m_fields.clear();
        m_start = 0;
    }

    RunBuilder& m_run;
    const RecordVisitor& m_visit;
    /// The line of the title of the summary being read, or 0.
    std::uint32_t m_start = 0;
    std::string m_model;
    std::map<std::string, std::string, std::less<>> m_fields;
};

} // namespace

bool holdsServingSummary(Source& source) {
    return contains(source.head(), title) && source.syntax() != Syntax::Json && source.syntax() != Syntax::JsonLines;
}

void forEachServingSummary(Source& source, RunBuilder& run, const RecordVisitor& visit) {
    SummaryReader reader(run, visit);
    source.forEachLine(run, [&](std::string_view line, std::uint32_t number) { reader.read(line, number); });
    reader.finish();
}

} // namespace benchlens
