#include "models/formats/syntax/json_document.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/syntax/json_parser.h"
#include "models/formats/syntax/json_scan.h"
#include "models/formats/syntax/json_shape.h"

namespace benchlens {
namespace {

class DocumentReader {
public:
    DocumentReader(std::string_view text, const RecordSink& sink, const StreamedList* list, JsonPath path)
        : m_rest(text), m_reported(text.data()), m_sink(sink), m_list(list), m_path(path) {}

    void read() {
        while (skipToValue()) {
            if (m_rest.front() == '[')
                readItems(m_sink.record);
            else if (!m_list || !readAroundList())
                readObject();
        }
        reportProgress(0);
    }

private:
    void consume(std::size_t length, std::uint32_t lines) {
        m_rest.remove_prefix(length);
        m_line += lines;
    }

    void consume(std::size_t length) {
        consume(length, static_cast<std::uint32_t>(std::count(m_rest.data(), m_rest.data() + length, '\n')));
    }

    /// Commas go with the white space: whether one is missing or extra between whole records changes nothing.
    void skipSeparators() {
        for (; !m_rest.empty(); m_rest.remove_prefix(1)) {
            const char c = m_rest.front();
            if (c == '\n')
                ++m_line;
            else if (c != ' ' && c != ',' && c != '\r' && c != '\t')
                break;
        }
    }

    void reportProgress(std::size_t atLeast) {
        if (const auto done = static_cast<std::size_t>(m_rest.data() - m_reported); done >= atLeast) {
            m_reported = m_rest.data();
            m_sink.advance(done);
        }
    }

    void report(std::uint32_t line, const QString& cause) {
        m_sink.problem(line, Tr::tr("Not valid JSON: %1").arg(cause), Impact::RecordsLost);
    }

    bool skipToValue() {
        skipSeparators();
        const std::size_t start = std::min(findJsonStart(m_rest), m_rest.size());
        const std::string_view skipped = trimmed(m_rest.substr(0, start));
        const QString shown = toQString(skipped.substr(0, std::min<std::size_t>(60, skipped.find_first_of("\r\n"))));
        if (m_anyValue && (contains(skipped, "\":") || skipped.starts_with('{')))
            report(m_line, Tr::tr("more text after the end of the value"));
        else if (!skipped.empty())
            m_sink.note(m_line, Tr::tr("Skipped text around the records: “%1”").arg(shown));
        consume(start);
        m_anyValue = true;
        return !m_rest.empty();
    }

    /// Returns false if the value never ends, and leaves the text where it was.
    bool readValue(const RecordVisitor& visit) {
        if (const JsonShapes::Match match = m_shapes.match(m_rest); match.root) {
            visit({match.root, m_line});
            consume(match.length, match.lines);
            return true;
        }
        const JsonExtent extent = scanJsonValue(m_rest);
        if (!extent.complete) {
            report(m_line + extent.firstBrokenLine.value_or(extent.lines), whyUnfinished(extent));
            return false;
        }
        const std::string_view text = trimmed(m_rest.substr(0, extent.length));
        if (const auto fault = m_parser.parse(text)) {
            report(m_line + fault->line, fault->cause);
        } else {
            if (m_path == JsonPath::Fast)
                m_shapes.learn(text, m_parser.tree());
            visit(m_parser.tree().root(m_line));
        }
        consume(extent.length, extent.lines);
        return true;
    }

    /// Returns false if the list never ends; the rest of the text is then used up.
    bool readItems(const RecordVisitor& visit) {
        constexpr std::size_t progressStep = std::size_t{1} << 20;
        consume(1, 0);
        for (skipSeparators(); !m_rest.starts_with(']'); skipSeparators()) {
            if (m_rest.empty())
                report(m_line, whyUnfinished({}));
            if (m_rest.empty() || !readValue(visit)) {
                consume(m_rest.size(), 0);
                return false;
            }
            reportProgress(progressStep);
        }
        consume(1, 0);
        return true;
    }

    void visitPatched(std::string text, std::uint32_t line, bool reportFault) {
        const std::size_t length = text.size();
        text.append(Bytes::padding, ' ');
        const auto fault = m_parser.parse({text.data(), length});
        if (!fault)
            m_sink.record(m_parser.tree().root(line));
        else if (reportFault)
            report(line + fault->line, fault->cause);
    }

    void readObject() {
        if (readValue(m_sink.record))
            return;
        // What a cut-off object still holds in full: its members, and the items of those.
        visitPatched(closeOffJson(m_rest, 2, true), m_line, false);
        consume(m_rest.size(), 0);
    }

    /// The offset of the streamed list within the object that starts here, or npos.
    std::size_t findList() const {
        const auto skip = [this](std::size_t from, const char* characters) {
            return std::min(m_rest.size(), m_rest.find_first_not_of(characters, from));
        };
        for (std::size_t place = 1;;) {
            place = skip(place, ", \t\r\n");
            if (m_rest.substr(place, 1) != "\"")
                return std::string_view::npos;
            const std::string_view key = m_rest.substr(place, scanJsonValue(m_rest.substr(place)).length);
            place = skip(place + key.size(), ": \t\r\n");
            if (m_rest.substr(place, 1) == "[" && key.substr(1, key.size() - 2) == m_list->member)
                return place;
            const JsonExtent value = scanJsonValue(m_rest.substr(place));
            if (!value.complete)
                return std::string_view::npos;
            place += value.length;
        }
    }

    bool readAroundList() {
        const std::size_t listStart = findList();
        if (listStart == std::string_view::npos)
            return false;
        const std::uint32_t firstLine = m_line;
        std::string envelope = std::string(m_rest.substr(0, listStart)) + "[]";
        consume(listStart);
        const std::uint32_t listLine = m_line;
        if (!readItems(m_list->visitItem)) {
            visitPatched(envelope + '}', firstLine, true);
            return true;
        }
        const JsonExtent after = scanJsonValue(m_rest, 1);
        if (!after.complete) {
            report(m_line + after.lines, whyUnfinished(after));
            envelope += '}';
        } else {
            // The list's line breaks stay if anything follows it, so that later members keep their lines.
            const std::string_view remainder = m_rest.substr(0, after.length);
            envelope.append(trimmed(remainder).size() > 1 ? m_line - listLine : 0, '\n').append(remainder);
        }
        consume(after.complete ? after.length : m_rest.size(), after.lines);
        visitPatched(std::move(envelope), firstLine, true);
        return true;
    }

    std::string_view m_rest;
    const char* m_reported;
    std::uint32_t m_line = 1;
    bool m_anyValue = false;
    const RecordSink& m_sink;
    const StreamedList* m_list;
    JsonPath m_path;
    JsonParser m_parser;
    JsonShapes m_shapes;
};

} // namespace

void readJsonDocuments(std::string_view text, const RecordSink& sink, const StreamedList* list, JsonPath path) {
    DocumentReader(text, sink, list, path).read();
}

} // namespace benchlens
