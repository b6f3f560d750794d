#include "views/reports/escape.h"

#include "models/base/numbers.h"
#include "models/base/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <utility>

namespace benchlens {
namespace {

bool isUnprintable(QChar character) {
    const char16_t code = character.unicode();
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    const bool breaksOrReorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return control || breaksOrReorders || code >= 0xFFFE;
}

QString spelt(QChar character) {
    switch (const char16_t code = character.unicode()) {
    case u'\n':
        return "\\n";
    case u'\r':
        return "\\r";
    case u'\t':
        return "\\t";
    default:
        return code < 0x100 ? "\\x" + QString::number(code, 16).rightJustified(2, u'0')
                            : "\\u" + QString::number(code, 16);
    }
}

/// The main stretches of Unicode's East Asian Wide and Fullwidth classes. Qt does not expose that property.
bool isWide(char32_t code) {
    constexpr std::pair<char32_t, char32_t> ranges[] = {
        {0x1100, 0x115F},   {0x231A, 0x231B},   {0x23E9, 0x23EC},   {0x23F0, 0x23F0},   {0x23F3, 0x23F3},
        {0x26A1, 0x26A1},   {0x2705, 0x2705},   {0x2728, 0x2728},   {0x274C, 0x274C},   {0x2B50, 0x2B50},
        {0x2E80, 0x303E},   {0x3041, 0x4DBF},   {0x4E00, 0xA4CF},   {0xA960, 0xA97F},   {0xAC00, 0xD7A3},
        {0xF900, 0xFAFF},   {0xFE30, 0xFE6F},   {0xFF01, 0xFF60},   {0xFFE0, 0xFFE6},   {0x1F300, 0x1F64F},
        {0x1F680, 0x1F6FF}, {0x1F7E0, 0x1F7F0}, {0x1F90C, 0x1F9FF}, {0x1FA70, 0x1FAFF}, {0x20000, 0x3FFFD}};
    return std::any_of(std::begin(ranges), std::end(ranges),
                       [code](const auto& range) { return code >= range.first && code <= range.second; });
}

int widthOf(char32_t code) {
    if (code < 0x300)
        return 1;
    const QChar::Category category = QChar::category(code);
    if (category == QChar::Mark_NonSpacing || category == QChar::Mark_Enclosing || category == QChar::Other_Format)
        return 0;
    return isWide(code) ? 2 : 1;
}

bool digitFollows(QStringView word, QStringView mark) {
    for (qsizetype at = 0; (at = word.indexOf(mark, at, Qt::CaseInsensitive)) >= 0;) {
        at += mark.size();
        if (at < word.size() && word[at].isDigit())
            return true;
    }
    return false;
}

bool hasEmojiCode(QStringView word) {
    qsizetype letters = -1;
    for (const QChar character : word) {
        if (character == u':' && letters > 0)
            return true;
        const bool inCode = character.isLetterOrNumber() || QStringView(u"_+-").contains(character);
        letters = character == u':' ? 0 : (letters >= 0 && inCode ? letters + 1 : -1);
    }
    return false;
}

bool gitHubRewrites(QStringView word) {
    const auto mayMatter = [](QChar c) {
        return c == u'@' || c == u'$' || c == u':' || c == u'.' || c == u'#' || c == u'-';
    };
    if (std::none_of(word.begin(), word.end(), mayMatter))
        return false;
    return word.contains(u'@') || word.contains(u'$') || word.contains(u"://") ||
           word.contains(u"www.", Qt::CaseInsensitive) || digitFollows(word, u"#") || digitFollows(word, u"GH-") ||
           hasEmojiCode(word);
}

/// Pipes and backticks end a word too, so that a code span never has to hold one.
template <class Plain, class Code>
QString rewriteWords(QStringView text, const Plain& appendPlain, const Code& appendCode) {
    const auto endsWord = [](QChar c) { return c == u' ' || c == u'|' || c == u'`'; };
    QString result;
    result.reserve(text.size() + 8);
    for (auto begin = text.begin(); begin != text.end();) {
        const auto end = endsWord(*begin) ? begin + 1 : std::find_if(begin, text.end(), endsWord);
        const QStringView word(begin, end);
        if (gitHubRewrites(word))
            appendCode(result, word);
        else
            appendPlain(result, word);
        begin = end;
    }
    return result;
}

void appendEscapedWord(QString& result, QStringView word) {
    qsizetype copied = 0;
    for (qsizetype at = 0; at < word.size(); ++at) {
        const auto isLetter = [&](qsizetype place) {
            return place >= 0 && place < word.size() && word[place].isLetterOrNumber();
        };
        if (isLetter(at))
            continue;
        if (QStringView(u"\\`*[]<>|~&#").contains(word[at]) ||
            (word[at] == u'_' && !(isLetter(at - 1) && isLetter(at + 1)))) {
            result.append(word.mid(copied, at - copied)).append(u'\\');
            copied = at;
        }
    }
    result += word.mid(copied);
}

/// At the start of a line these would begin a list, a rule or a code block; a space at the end undoes emphasis.
void guardEnds(QString& text) {
    const auto entity = [](QChar character) { return "&#" + QString::number(character.unicode()) + u';'; };
    if (!text.isEmpty() && text.back().isSpace())
        text.replace(text.size() - 1, 1, entity(text.back()));
    if (text.isEmpty())
        return;
    const qsizetype digits =
        std::find_if(text.cbegin(), text.cend(), [](QChar c) { return !c.isDigit(); }) - text.cbegin();
    const QString next = text.mid(digits, 2).leftJustified(2);
    if (text.front().isSpace())
        text.replace(0, 1, entity(text.front()));
    else if (digits > 0 && (next == u". " || next == u") "))
        text.insert(digits, u'\\');
    else if ((text.front() == u'-' || text.front() == u'+') && !(text.size() > 1 && text[1].isDigit()))
        text.prepend(u'\\');
}

/// Quoted if it holds a quote or one of `separators`.
QString spreadsheetCell(const QString& text, QStringView separators) {
    QString cell = printable(text);
    const QString start = cell.trimmed().left(1);
    if (!start.isEmpty() && QStringView(u"=+-@").contains(start)) {
        const std::optional<double> number = parseNumber(text.toStdString());
        if (!number || !std::isfinite(*number))
            cell.prepend(u'\'');
    }
    // A spreadsheet that also splits at commas must not find a formula after one.
    static const QRegularExpression formulaAfterComma(R"(,\s*[=+@-])");
    const auto needsQuotes = [&](QChar character) { return character == u'"' || separators.contains(character); };
    if (std::any_of(cell.cbegin(), cell.cend(), needsQuotes) ||
        (cell.contains(u',') && cell.contains(formulaAfterComma)))
        cell = u'"' + cell.replace(u'"', "\"\"") + u'"';
    return cell;
}

} // namespace

QString printable(const QString& text) {
    if (std::none_of(text.begin(), text.end(), isUnprintable))
        return text;
    QString result;
    for (const QChar character : text)
        result += isUnprintable(character) ? spelt(character) : QString(character);
    return result;
}

QString elided(const QString& text, qsizetype most) {
    if (text.size() <= most)
        return text;
    QString head = text.left(most / 2);
    QString tail = text.right(most - 1 - most / 2);
    if (!head.isEmpty() && head.back().isHighSurrogate())
        head.chop(1);
    if (!tail.isEmpty() && tail.front().isLowSurrogate())
        tail.remove(0, 1);
    return head + u'…' + tail;
}

int displayWidth(QStringView text) {
    int width = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        char32_t code = text[at].unicode();
        if (text[at].isHighSurrogate() && at + 1 < text.size())
            code = QChar::surrogateToUcs4(static_cast<char16_t>(code), text[++at].unicode());
        width += widthOf(code);
    }
    return width;
}

QString escapeMarkdown(const QString& text) {
    QString result = rewriteWords(printable(text), appendEscapedWord,
                                  [](QString& out, QStringView word) { out.append(u'`').append(word).append(u'`'); });
    guardEnds(result);
    return result;
}

QString escapeMarkdownHtml(const QString& text) {
    return rewriteWords(
        printable(text), [](QString& out, QStringView word) { out += word.toString().toHtmlEscaped(); },
        [](QString& out, QStringView word) { out += "<code>" + word.toString().toHtmlEscaped() + "</code>"; });
}

std::string escapeXml(const QString& text) {
    return printable(text).toHtmlEscaped().toStdString();
}

std::string csvText(std::string_view text) {
    // A spreadsheet set to split at semicolons would otherwise start a new cell there.
    return spreadsheetCell(toQString(text), u",;").toStdString();
}

QString copiedCell(const QString& text) {
    // A change such as +5.2% is a number to a spreadsheet.
    static const QRegularExpression percentage(R"(\A[+-]\d[\d.,]* ?%\z)");
    return percentage.match(text).hasMatch() ? text : spreadsheetCell(text, u";");
}

std::string csvNumber(double number) {
    return std::isfinite(number) ? numberText(number) : std::string();
}

} // namespace benchlens
