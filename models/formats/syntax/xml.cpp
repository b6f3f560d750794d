#include "models/formats/syntax/xml.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/limits.h"

#include <QXmlStreamReader>
#include <algorithm>
#include <optional>
#include <utility>

namespace benchlens {
namespace {

/// Where the first tag starts that has more attributes than a file may have fields. Qt takes quadratic time for those.
std::optional<std::size_t> findOversizedTag(std::string_view text) {
    for (std::size_t start = text.find('<'); start != std::string_view::npos;) {
        const std::size_t next = text.find('<', start + 1);
        const std::string_view tag = text.substr(start, next - start);
        if (tag.size() > limits::fields && tag[1] != '!' && tag[1] != '?') {
            std::size_t attributes = 0;
            for (std::size_t at = tag.find_first_of("\"'>"); at != std::string_view::npos && tag[at] != '>';) {
                if (++attributes > limits::fields)
                    return start;
                const std::size_t end = tag.find(tag[at], at + 1);
                at = end == std::string_view::npos ? end : tag.find_first_of("\"'>", end + 1);
            }
        }
        start = next;
    }
    return {};
}

class XmlReader {
public:
    XmlReader(std::string_view text, const RecordSink& sink) : m_xml(toQString(text)), m_sink(sink) {
        m_xml.setNamespaceProcessing(false);
    }

    void read() {
        m_tree.open(Kind::Object, {}, 0);
        while (!m_xml.atEnd()) {
            // Entities are how a small file is made to fill the memory, and no benchmark tool declares any.
            if (m_xml.readNext() == QXmlStreamReader::DTD && !m_xml.entityDeclarations().isEmpty())
                m_xml.raiseError(Tr::tr("it declares entities of its own"));
            else if (m_xml.isStartElement())
                addElement();
        }
        m_tree.close();
        if (m_xml.hasError())
            m_sink.problem(line() + 1, Tr::tr("Not valid XML: %1").arg(m_xml.errorString()), Impact::RecordsLost);
        m_sink.record(m_tree.root(1));
    }

private:
    std::uint32_t line() const { return static_cast<std::uint32_t>(m_xml.lineNumber() - 1); }
    std::string_view keep(QStringView text) { return m_tree.keep(text.toUtf8().toStdString()); }

    void addText(std::string_view key, QStringView text, std::uint32_t at) {
        const std::string_view kept = keep(text.trimmed());
        m_tree.add(parseNumber(kept) ? Kind::Number : Kind::String, key, kept, at);
    }

    void addElement() {
        if (m_tree.depth() > limits::nesting)
            return m_xml.raiseError(Tr::tr("nesting deeper than the limit of %1 levels").arg(limits::nesting));
        m_sink.advance(static_cast<std::size_t>(m_xml.characterOffset() - m_reported));
        m_reported = m_xml.characterOffset();

        const std::string_view name = keep(m_xml.qualifiedName());
        const std::uint32_t first = line();
        bool isObject = false;
        const auto open = [&] {
            if (!std::exchange(isObject, true))
                m_tree.open(Kind::Object, name, first);
        };
        for (const QXmlStreamAttribute& attribute : m_xml.attributes())
            if (!attribute.value().trimmed().isEmpty()) {
                open();
                addText(keep(attribute.qualifiedName()), attribute.value(), first);
            }
        QString text;
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isStartElement()) {
                open();
                addElement();
            } else if (m_xml.isCharacters() && !m_xml.isWhitespace()) {
                text += m_xml.text();
            }
        }
        if (!text.trimmed().isEmpty())
            addText(isObject ? "text" : name, text, first);
        else if (!isObject)
            m_tree.add(Kind::Boolean, name, "true", first);
        if (isObject)
            m_tree.close();
    }

    QXmlStreamReader m_xml;
    const RecordSink& m_sink;
    Tree m_tree;
    qint64 m_reported = 0;
};

} // namespace

bool looksLikeXml(std::string_view head) {
    head = trimmed(head);
    if (head.starts_with("<?xml") || head.starts_with("<!"))
        return true;
    // A table may start with a cell such as "<name>", but does not close it.
    return head.size() > 1 && head[0] == '<' && (isLower(head[1]) || isUpper(head[1])) &&
           (contains(head, "</") || contains(head, "/>"));
}

void readXml(std::string_view text, const RecordSink& sink) {
    if (const std::optional<std::size_t> start = findOversizedTag(text)) {
        const auto line = static_cast<std::uint32_t>(std::ranges::count(text.substr(0, *start), '\n') + 1);
        sink.problem(line,
                     Tr::tr("The file passes the limit of %1 different fields, or of %2 MB for their names.")
                         .arg(QString::number(limits::fields), QString::number(limits::fieldNameBytes / 1'000'000)),
                     Impact::RecordsLost);
        return;
    }
    XmlReader(text, sink).read();
}

} // namespace benchlens
