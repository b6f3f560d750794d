#include "views/reports/escape.h"
#include "views/reports/render.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

namespace benchlens {
namespace {

constexpr int gap = 2;
/// Beyond this a cell wraps even in a file, or one long name would pad every row.
constexpr int widestColumn = 120;
constexpr int narrowestWrappedColumn = 15;

QString colourCode(Tone tone, bool strong) {
    constexpr const char* codes[] = {"", "31", "33", "36", "2"};
    const QString code = codes[static_cast<std::size_t>(tone)];
    if (!strong)
        return code;
    return tone == Tone::Plain || tone == Tone::Muted ? "1" : "1;" + code;
}

struct Layout {
    std::vector<int> widths;
    /// The first column has lines of its own, above the others.
    bool stacked = false;
};

int totalWidth(std::span<const int> widths) {
    return std::accumulate(widths.begin(), widths.end(), gap * (static_cast<int>(widths.size()) - 1));
}

std::vector<int> narrowed(std::vector<int> widths, int available) {
    for (int total = totalWidth(widths); total > available; --total) {
        int& widest = *std::max_element(widths.rbegin(), widths.rend());
        if (widest <= narrowestWrappedColumn)
            break;
        --widest;
    }
    return widths;
}

Layout layoutOf(const Table& table, int available) {
    std::vector<int> widths;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        int width = displayWidth(printable(table.columns[column].title));
        for (const std::vector<Cell>& row : table.rows)
            width = std::max(width, displayWidth(printable(row[column].text)));
        widths.push_back(std::min(width, widestColumn));
    }
    if (available <= 0)
        return {widths};
    // Names are hard to read once they are broken over several lines.
    std::vector<int> fitted = narrowed(widths, available);
    if (widths.size() == 1 || (fitted.front() == widths.front() && totalWidth(fitted) <= available))
        return {fitted};
    widths.front() = 0;
    return {narrowed(widths, available), true};
}

class TerminalWriter {
public:
    explicit TerminalWriter(TerminalStyle style) : m_style(style) {}

    std::string write(const Document& document) && {
        for (const Block& block : document.blocks)
            std::visit(*this, block);
        m_text.chop(1);
        return m_text.toStdString();
    }

    void operator()(const Heading& heading) {
        writeText(heading.text, Tone::Plain, true);
        if (heading.level == 1)
            m_text += u'\n';
    }

    void operator()(const Paragraph& paragraph) {
        writeText(paragraph.text, paragraph.tone, paragraph.strong);
        m_text += u'\n';
    }

    void operator()(const List& list) {
        for (const QString& item : list.items)
            m_text += "- " + wrapped(item, m_style.width - 2).join("\n  ") + u'\n';
        endRows(list.omitted);
    }

    void operator()(const Table& table) {
        const Layout layout = layoutOf(table, m_style.width);
        std::vector<Cell> titles;
        std::vector<Cell> rules;
        for (std::size_t column = 0; column < layout.widths.size(); ++column) {
            titles.emplace_back(table.columns[column].title);
            rules.push_back(quietCell(QString(layout.widths[column], u'-')));
        }
        QString name;
        const auto write = [&](std::vector<Cell> row) {
            if (layout.stacked) {
                const Cell first = std::exchange(row.front(), {});
                if (std::exchange(name, first.text) != first.text && !first.text.isEmpty())
                    writeText(first.text, first.tone(), false);
            }
            writeRow(table, row, layout.widths);
        };
        write(titles);
        write(rules);
        std::for_each(table.rows.begin(), table.rows.end(), write);
        endRows(table.omitted);
    }

    void operator()(const Chart&) {}
    void operator()(const FoldStart& fold) { writeText(fold.title, Tone::Plain, true); }
    void operator()(const FoldEnd&) {}

private:
    QString painted(const QString& text, Tone tone, bool strong = false) const {
        const QString code = m_style.colour && !text.isEmpty() ? colourCode(tone, strong) : QString();
        return code.isEmpty() ? text : "\x1b[" + code + u'm' + text + "\x1b[0m";
    }

    void writeText(const QString& text, Tone tone, bool strong) {
        for (const QString& line : wrapped(text, m_style.width))
            m_text += painted(line, tone, strong) + u'\n';
    }

    void writeRow(const Table& table, const std::vector<Cell>& row, const std::vector<int>& widths) {
        std::vector<QStringList> cells;
        qsizetype height = 1;
        for (std::size_t column = 0; column < row.size(); ++column) {
            cells.push_back(wrapped(row[column].text, widths[column]));
            height = std::max(height, cells.back().size());
        }
        for (qsizetype line = 0; line < height; ++line) {
            for (std::size_t column = 0; column < row.size(); ++column) {
                const QString text = cells[column].value(line);
                const QString padding(std::max(0, widths[column] - displayWidth(text)), u' ');
                const QString shown = painted(text, row[column].tone());
                m_text += (table.columns[column].numeric ? padding + shown : shown + padding) + QString(gap, u' ');
            }
            while (m_text.endsWith(u' '))
                m_text.chop(1);
            m_text += u'\n';
        }
    }

    void endRows(std::size_t omitted) {
        if (omitted > 0)
            writeText(omittedText(omitted), Tone::Muted, false);
        m_text += u'\n';
    }

    TerminalStyle m_style;
    QString m_text;
};

} // namespace

QStringList wrapped(const QString& text, int width) {
    const QString shown = printable(text);
    if (width <= 0 || displayWidth(shown) <= width)
        return {shown};
    QStringList lines;
    for (QStringView rest = shown; !rest.isEmpty();) {
        qsizetype end = 0;
        for (int used = 0; end < rest.size();) {
            const qsizetype length = rest[end].isHighSurrogate() && end + 1 < rest.size() ? 2 : 1;
            used += displayWidth(rest.mid(end, length));
            if (used > width && end > 0)
                break;
            end += length;
        }
        if (end < rest.size())
            if (const qsizetype space = rest.left(end + 1).lastIndexOf(u' '); space > 0)
                end = space;
        lines += rest.left(end).toString();
        rest = rest.mid(end).trimmed();
    }
    return lines;
}

std::string renderTerminal(const Document& document, TerminalStyle style) {
    return TerminalWriter(style).write(document);
}

} // namespace benchlens
