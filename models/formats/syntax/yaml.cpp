#include "models/formats/syntax/yaml.h"

#include "models/base/numbers.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/limits.h"

#include <yaml.h>

#include <map>
#include <set>

// libyaml rather than yaml-cpp: it is several times faster, and yaml-cpp takes a file cut off inside a quote for whole.

namespace benchlens {
namespace {

struct YamlFault {
    std::uint32_t line = 0;
    QString cause;
    bool pastLimit = false;
};

std::string_view viewOf(const yaml_char_t* text) {
    return text ? reinterpret_cast<const char*>(text) : "";
}

/// libyaml's stream of events, one at a time.
class Events {
public:
    Events(std::string_view text, std::uint32_t firstLine) : m_text(text), m_firstLine(firstLine) {
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());
    }
    ~Events() {
        yaml_event_delete(&m_event);
        yaml_parser_delete(&m_parser);
    }
    Q_DISABLE_COPY_MOVE(Events)

    yaml_event_type_t next() {
        yaml_event_delete(&m_event);
        if (yaml_parser_parse(&m_parser, &m_event))
            return m_event.type;
        std::size_t line = m_parser.error == YAML_SCANNER_ERROR && m_parser.context ? m_parser.context_mark.line
                                                                                    : m_parser.problem_mark.line;
        if (m_parser.error == YAML_READER_ERROR) {
            const std::string_view before = m_text.substr(0, m_parser.problem_offset);
            line = static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'));
        }
        throw YamlFault{m_firstLine + static_cast<std::uint32_t>(line),
                        QStringLiteral("%1 %2")
                            .arg(QString::fromUtf8(m_parser.problem), QString::fromUtf8(m_parser.context))
                            .trimmed()};
    }

    const yaml_event_t* operator->() const { return &m_event; }
    std::uint32_t line() const { return m_firstLine + static_cast<std::uint32_t>(m_event.start_mark.line); }
    std::size_t offset() const { return m_event.end_mark.index; }
    std::string_view scalar() const {
        return {reinterpret_cast<const char*>(m_event.data.scalar.value), m_event.data.scalar.length};
    }

private:
    std::string_view m_text;
    std::uint32_t m_firstLine;
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
};

/// What an unquoted scalar is, with the text that `Value` expects of that kind.
std::pair<Kind, std::string_view> resolve(std::string_view text) {
    if (text.empty() || text == "~" || text == "null" || text == "Null" || text == "NULL")
        return {Kind::Null, {}};
    if (text.size() <= 5) {
        const std::string word = lowered(text);
        if (word == "true" || word == "false")
            return {Kind::Boolean, text};
        if (word == ".nan" || word == ".inf" || word == "+.inf" || word == "-.inf")
            return {Kind::Number, word == ".nan" ? "nan" : word == "-.inf" ? "-inf" : "inf"};
    }
    return {text.back() <= '9' && parseNumber(text) ? Kind::Number : Kind::String, text};
}

class YamlReader {
public:
    YamlReader(const RecordSink& sink, std::size_t fileBytes)
        : m_sink(sink), m_limitInFile(std::min(limits::aliasExpansion + limits::aliasExpansionPerByte * fileBytes,
                                               limits::aliasExpansionInFile)) {}

    /// The first line of the record last begun.
    std::uint32_t recordLine() const { return m_recordLine; }

    void read(std::string_view text, std::uint32_t firstLine) {
        Events events(text, firstLine);
        m_reported = 0;
        while (events.next() != YAML_STREAM_END_EVENT) {
            if (events->type == YAML_SEQUENCE_START_EVENT) {
                while (events.next() != YAML_SEQUENCE_END_EVENT)
                    readRecord(events);
            } else if (events->type == YAML_MAPPING_START_EVENT ||
                       (events->type == YAML_SCALAR_EVENT && !events.scalar().empty())) {
                readRecord(events);
            }
        }
    }

private:
    void readRecord(Events& events) {
        m_record.clear();
        m_recordLine = events.line();
        m_expanded = 0;
        add(events, m_record, {}, 0);
        m_sink.record(m_record.root(m_recordLine));
        m_sink.advance(events.offset() - std::min(events.offset(), m_reported));
        m_reported = events.offset();
    }

    /// Counts what a copy adds, before it is made. Long texts weigh more, and the file as a whole has a limit too.
    void charge(Value value, std::size_t depth, std::uint32_t line) {
        const std::size_t weight = 1 + (value.text().size() + value.key().size()) / 32;
        m_expanded += weight;
        m_expandedInFile += weight;
        if (const std::size_t limit = m_expanded > limits::aliasExpansion ? limits::aliasExpansion : m_limitInFile;
            m_expanded > limit || m_expandedInFile > m_limitInFile)
            throw YamlFault{line, Tr::tr("aliases expand past the limit of %1 values").arg(limit), true};
        checkDepth(depth, line);
        for (const Value child : value)
            charge(child, depth + 1, line);
    }

    static void checkDepth(std::size_t depth, std::uint32_t line) {
        if (depth > limits::nesting)
            throw YamlFault{line, Tr::tr("nesting deeper than the limit of %1 levels").arg(limits::nesting), true};
    }

    void copy(Value value, Tree& tree, std::string_view key, std::size_t depth, std::uint32_t line) {
        charge(value, depth, line);
        tree.addCopy(value, key, m_recordLine);
    }

    /// Adds the node that starts with the current event.
    void add(Events& events, Tree& tree, std::string_view key, std::size_t depth) {
        const std::uint32_t line = events.line();
        checkDepth(depth, line);
        if (events->type == YAML_ALIAS_EVENT) {
            const auto anchored = m_anchors.find(std::string(viewOf(events->data.alias.anchor)));
            if (anchored == m_anchors.end())
                throw YamlFault{line, Tr::tr("an alias whose anchor is not defined before it")};
            copy(anchored->second.root(0), tree, key, depth, line);
            return;
        }

        const std::size_t start = tree.nodes().size();
        std::string anchor;
        if (events->type == YAML_SCALAR_EVENT) {
            anchor = viewOf(events->data.scalar.anchor);
            const bool plain = events->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
                               !viewOf(events->data.scalar.tag).ends_with(":str");
            const auto [kind, text] = plain ? resolve(events.scalar()) : std::pair(Kind::String, events.scalar());
            tree.add(kind, key, tree.keep(text), line - m_recordLine);
        } else if (events->type == YAML_SEQUENCE_START_EVENT) {
            anchor = viewOf(events->data.sequence_start.anchor);
            tree.open(Kind::Array, key, line - m_recordLine);
            while (events.next() != YAML_SEQUENCE_END_EVENT)
                add(events, tree, {}, depth + 1);
            tree.close();
        } else {
            anchor = viewOf(events->data.mapping_start.anchor);
            tree.open(Kind::Object, key, line - m_recordLine);
            addMembers(events, tree, depth + 1);
            tree.close();
        }
        if (!anchor.empty()) {
            Tree& kept = m_anchors[anchor];
            kept.clear();
            copy({&tree.nodes()[start], m_recordLine}, kept, {}, 0, line);
        }
    }

    std::string_view readKey(Events& events, Tree& tree, std::size_t depth) {
        if (events->type == YAML_SCALAR_EVENT && !events->data.scalar.anchor)
            return tree.keep(events.scalar());
        Tree key;
        add(events, key, {}, depth);
        return tree.keep(key.root(0).symbol().view());
    }

    void addMembers(Events& events, Tree& tree, std::size_t depth) {
        const std::size_t first = tree.nodes().size();
        std::vector<std::unique_ptr<Tree>> merges;
        while (events.next() != YAML_MAPPING_END_EVENT) {
            const std::string_view key = readKey(events, tree, depth);
            events.next();
            add(events, key == "<<" ? *merges.emplace_back(std::make_unique<Tree>()) : tree, key, depth);
        }
        if (merges.empty())
            return;
        // The mapping's own members win over merged ones, and an earlier merge over a later.
        std::set<std::string_view> present;
        for (std::size_t node = first; node < tree.nodes().size(); node += tree.nodes()[node].extent)
            present.insert(tree.nodes()[node].key);
        const auto mergeFrom = [&](Value mapping) {
            for (const Value member : mapping)
                if (mapping.isObject() && present.insert(member.key()).second)
                    tree.addCopy(member, member.key(), m_recordLine);
        };
        for (const auto& merge : merges) {
            const Value merged = merge->root(m_recordLine);
            mergeFrom(merged);
            for (const Value item : merged.isArray() ? merged : Value())
                mergeFrom(item);
        }
    }

    const RecordSink& m_sink;
    std::size_t m_limitInFile;
    Tree m_record;
    std::map<std::string, Tree> m_anchors;
    std::uint32_t m_recordLine = 0;
    std::size_t m_expanded = 0;
    std::size_t m_expandedInFile = 0;
    std::size_t m_reported = 0;
};

bool startsItem(std::string_view line) {
    return line.starts_with("---") || line.starts_with("- ") || line.starts_with("-\n") || line.starts_with("-\r");
}

} // namespace

bool looksLikeYaml(std::string_view head) {
    constexpr std::size_t opening = 8192;
    for (const std::string_view raw : split(head.substr(0, opening), '\n')) {
        const std::string_view line = trimmed(raw);
        if (line.empty() || line.starts_with('#'))
            continue;
        return startsItem(line) || line == "-" || line.starts_with("%YAML") || line.ends_with(':') ||
               contains(line, ": ");
    }
    return false;
}

void readYaml(std::string_view text, const RecordSink& sink) {
    // Each new start may scan far ahead, so their number is bounded.
    constexpr int mostRestarts = 100;
    YamlReader reader(sink, text.size());
    std::uint32_t line = 1;
    for (int restarts = 0; !text.empty(); ++restarts) {
        try {
            reader.read(text, line);
            return;
        } catch (const YamlFault& fault) {
            const bool giveUp = fault.pastLimit || restarts == mostRestarts;
            const QString message =
                giveUp ? Tr::tr("Not valid YAML: %1; reading stopped here") : Tr::tr("Not valid YAML: %1");
            sink.problem(fault.line, message.arg(fault.cause), Impact::RecordsLost);
            if (giveUp)
                return;
        }
        const std::uint32_t after = std::max(line, reader.recordLine());
        do {
            text.remove_prefix(std::min(text.size() - 1, text.find('\n')) + 1);
            ++line;
        } while (!text.empty() && (line <= after || !startsItem(text)));
    }
}

} // namespace benchlens
