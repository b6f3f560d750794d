#include "models/formats/syntax/line_patterns.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/limits.h"

#include <algorithm>
#include <tuple>

namespace benchlens {

LinePatterns::LinePatterns(const Mapping& mapping)
    : m_thousands(toQString(mapping.thousands)),
      m_groupedNumber(R"(^[1-9]\d{0,2}(?:)" + QRegularExpression::escape(m_thousands) + R"(\d{3})+(?!\d))") {
    const auto add = [this](Use use, const std::vector<std::string>& patterns) {
        for (const std::string& pattern : patterns) {
            const QRegularExpression expression(toQString(pattern), QRegularExpression::MultilineOption);
            m_patterns.push_back({use, expression, expression.namedCaptureGroups()});
        }
    };
    add(Use::Heading, mapping.headings);
    add(Use::Record, mapping.lines);
    add(Use::Detail, mapping.details);
    // What a shell writes last when the program dies, whichever tool it was.
    m_cutOff.emplace_back(
        R"(^.*(?:Segmentation fault|core dumped|Bus error|Illegal instruction|\bKilled\b|\bTerminated$|\bAborted$).*\n*\z)",
        QRegularExpression::MultilineOption);
    for (const std::string& pattern : mapping.cutOff)
        m_cutOff.emplace_back(toQString(pattern), QRegularExpression::MultilineOption);
}

void LinePatterns::reportCut(const QString& plain, const RecordSink& sink) const {
    for (const QRegularExpression& pattern : m_cutOff)
        if (const QRegularExpressionMatch match = pattern.match(plain); match.hasMatch())
            return sink.problem(
                static_cast<std::uint32_t>(QStringView(plain).first(match.capturedStart()).count(u'\n') + 1),
                Tr::tr("The log is cut off: the tool's output does not reach its end."), Impact::RecordsLost);
}

QString LinePatterns::plainText(std::string_view text) {
    // Colours and cursor moves, and the time that GitHub Actions puts before each line of a log.
    static const QRegularExpression decoration(R"(\x1b\[[\d;?]*[A-Za-z]|^\d{4}-\d\d-\d\dT[\d:]{8}\.\d{7}Z )");
    QString plain;
    plain.reserve(static_cast<qsizetype>(text.size()) + 1);
    for (std::string_view line : split(text, '\n')) {
        line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
        // What stands before a carriage return was a progress line, which a terminal overwrites.
        line.remove_prefix(line.rfind('\r') + 1);
        if (line.size() <= limits::patternLineBytes) {
            const bool mayBeDecorated = contains(line, "\x1b") || contains(line, "Z ");
            plain += mayBeDecorated ? toQString(line).remove(decoration) : toQString(line);
            while (plain.endsWith(u' '))
                plain.chop(1);
        }
        plain += u'\n';
    }
    return plain;
}

bool LinePatterns::startsRecordIn(const QString& plain) const {
    return std::ranges::any_of(m_patterns, [&](const Pattern& pattern) {
        return pattern.use == Use::Record && pattern.expression.match(plain).hasMatch();
    });
}

void LinePatterns::addCaptures(const Pattern& pattern, const QRegularExpressionMatch& match, std::uint32_t line,
                               Captures& captures) const {
    const bool namesField = pattern.groups.contains(u"field") && pattern.groups.contains(u"value");
    for (int group = 1; group < pattern.groups.size(); ++group) {
        QString name = pattern.groups[group];
        if (name.isEmpty() || (namesField && name == u"field"))
            continue;
        if (namesField && name == u"value")
            name = match.captured(u"field").simplified();
        QString text = match.captured(group).simplified();
        if (!m_thousands.isEmpty() && m_groupedNumber.match(text).hasMatch())
            text.remove(m_thousands);
        Capture capture{name.toStdString(), text.toStdString(), line};
        if (pattern.use == Use::Heading)
            std::erase_if(captures, [&](const Capture& earlier) { return earlier.name == capture.name; });
        if (!text.isEmpty())
            captures.push_back(std::move(capture));
    }
}

void LinePatterns::read(std::string_view text, const RecordSink& sink) const {
    const QString plain = plainText(text);
    reportCut(plain, sink);
    struct Search {
        const Pattern* pattern;
        QRegularExpressionMatch match;

        auto order() const { return std::tuple(!match.hasMatch(), match.capturedStart(), pattern); }
    };
    const auto searchFrom = [&](const Pattern& pattern, qsizetype offset) {
        // The text came from Qt's decoder, and checking it again at each match would take quadratic time.
        offset += offset < plain.size() && plain[offset].isLowSurrogate() ? 1 : 0;
        Search search{&pattern, pattern.expression.match(plain, offset, QRegularExpression::NormalMatch,
                                                         QRegularExpression::DontCheckSubjectStringMatchOption)};
        if (!search.match.isValid() && offset < plain.size())
            sink.problem(0,
                         Tr::tr("The pattern “%1” takes too long on this file; reading stopped here")
                             .arg(pattern.expression.pattern()),
                         Impact::RecordsLost);
        return search;
    };
    std::vector<Search> searches;
    for (const Pattern& pattern : m_patterns)
        searches.push_back(searchFrom(pattern, 0));

    Captures headings;
    Captures record;
    std::uint32_t recordLine = 0;
    Tree tree;
    const auto sendRecord = [&] {
        tree.clear();
        tree.open(Kind::Object, {}, 0);
        for (const Capture& capture : record)
            tree.add(parseNumber(capture.text) ? Kind::Number : Kind::String, capture.name, capture.text,
                     std::max(capture.line, recordLine) - recordLine);
        tree.close();
        if (recordLine > 0)
            sink.record(tree.root(recordLine));
    };

    std::uint32_t line = 1;
    qsizetype counted = 0;
    qsizetype recordEnd = 0;
    for (;;) {
        const auto next = std::ranges::min_element(searches, {}, &Search::order);
        if (next == searches.end() || !next->match.hasMatch())
            break;
        const Pattern& pattern = *next->pattern;
        const qsizetype start = std::max(next->match.capturedStart(), counted);
        const qsizetype end = std::max(next->match.capturedEnd(), start + 1);
        line += static_cast<std::uint32_t>(QStringView(plain).sliced(counted, start - counted).count(u'\n'));
        sink.advance(static_cast<std::size_t>(start - counted));
        counted = start;
        if (pattern.use == Use::Record && start < recordEnd) {
            *next = searchFrom(pattern, recordEnd);
            continue;
        }
        if (pattern.use == Use::Record) {
            sendRecord();
            record = headings;
            recordLine = line;
            recordEnd = end;
        }
        addCaptures(pattern, next->match, line, pattern.use == Use::Heading ? headings : record);
        *next = searchFrom(pattern, end);
    }
    sendRecord();
}

} // namespace benchlens
