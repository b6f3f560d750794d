#include "models/base/tr.h"
#include "views/reports/escape.h"
#include "views/reports/render.h"

#include <QUrl>

#include <algorithm>
#include <limits>
#include <utility>

namespace benchlens {
namespace {

/// How much of a document to write.
struct Allowance {
    std::size_t openRows = std::numeric_limits<std::size_t>::max();
    std::size_t foldedRows = std::numeric_limits<std::size_t>::max();
    qsizetype cellLength = std::numeric_limits<int>::max();
    qsizetype sentenceLength = std::numeric_limits<int>::max();
};

QString linked(const QString& text, const QString& url) {
    if (url.isEmpty())
        return text;
    return u'[' + text + "](" + QString(url).replace(u'(', "%28").replace(u')', "%29") + u')';
}

class MarkdownWriter {
public:
    MarkdownWriter(QString chartPrefix, Allowance allowance)
        : m_chartPrefix(std::move(chartPrefix)), m_allowance(allowance) {}

    std::string write(const Document& document) && {
        for (const Block& block : document.blocks)
            std::visit(*this, block);
        if (m_shortened)
            m_text += u'_' + escapeMarkdown(Tr::tr("Long texts are shortened at … to fit a comment.")) + "_\n\n";
        m_text.chop(1);
        return m_text.toStdString();
    }

    void operator()(const Heading& heading) {
        m_text += QString(heading.level, u'#') + u' ' + sentence(heading.text) + "\n\n";
    }

    void operator()(const Paragraph& paragraph) {
        const QString emphasis = paragraph.strong ? "**" : "";
        m_text += emphasis + sentence(paragraph.text) + emphasis + "\n\n";
    }

    void operator()(const List& list) {
        const auto count = static_cast<std::size_t>(list.items.size());
        const std::size_t shown = std::min(count, rowsAllowed());
        for (const QString& item : list.items.first(static_cast<qsizetype>(shown)))
            m_text += "- " + sentence(item) + u'\n';
        endRows(count - shown + list.omitted);
    }

    void operator()(const Table& table) {
        for (const Column& column : table.columns)
            m_text += "| " + cell(column.title) + u' ';
        m_text += "|\n";
        for (const Column& column : table.columns)
            m_text += column.numeric ? "|--:" : "|---";
        m_text += "|\n";
        const std::size_t shown = std::min(table.rows.size(), rowsAllowed());
        for (std::size_t row = 0; row < shown; ++row) {
            for (const Cell& entry : table.rows[row]) {
                const bool strong = entry.tone() == Tone::Bad && !entry.text.isEmpty();
                m_text.append(strong ? u"| **" : u"| ")
                    .append(linked(cell(entry.text), entry.url))
                    .append(strong ? u"** " : u" ");
            }
            m_text += "|\n";
        }
        endRows(table.rows.size() - shown + table.omitted);
    }

    void operator()(const Chart& chart) {
        if (m_chartPrefix.isEmpty())
            return;
        const QString link = QString::fromLatin1(QUrl::toPercentEncoding(chartFileName(m_chartPrefix, chart)));
        m_text += "![" + cell(chart.title) + "](" + link + ")\n\n";
    }

    void operator()(const FoldStart& fold) {
        ++m_foldDepth;
        m_text += "<details>\n<summary>" + escapeMarkdownHtml(shortened(fold.title, m_allowance.cellLength)) +
                  "</summary>\n\n";
    }

    void operator()(const FoldEnd&) {
        --m_foldDepth;
        m_text += "</details>\n\n";
    }

private:
    std::size_t rowsAllowed() const { return m_foldDepth > 0 ? m_allowance.foldedRows : m_allowance.openRows; }
    QString cell(const QString& text) { return escapeMarkdown(shortened(text, m_allowance.cellLength)); }
    QString sentence(const QString& text) { return escapeMarkdown(shortened(text, m_allowance.sentenceLength)); }

    QString shortened(const QString& text, qsizetype most) {
        m_shortened = m_shortened || text.size() > most;
        return elided(text, most);
    }

    void endRows(std::size_t omitted) {
        m_text += u'\n';
        if (omitted > 0)
            m_text += u'_' + escapeMarkdown(omittedText(omitted)) + "_\n\n";
    }

    QString m_chartPrefix;
    Allowance m_allowance;
    QString m_text;
    int m_foldDepth = 0;
    bool m_shortened = false;
};

} // namespace

std::string renderMarkdown(const Document& document, const QString& chartPrefix) {
    return MarkdownWriter(chartPrefix, {}).write(document);
}

std::string renderMarkdownWithin(const Document& document, std::size_t limit, const QString& chartPrefix) {
    // Folded detail goes first, so that what failed the check stays longest.
    constexpr Allowance steps[] = {{},
                                   {250, 50, 300, 2000},
                                   {100, 25, 200, 1000},
                                   {50, 10, 160, 1000},
                                   {20, 5, 120, 600},
                                   {10, 2, 80, 400},
                                   {5, 1, 40, 200},
                                   {1, 0, 20, 100}};
    for (const Allowance& allowance : steps)
        if (std::string text = MarkdownWriter(chartPrefix, allowance).write(document); text.size() < limit)
            return text;

    for (Document start = document;;) {
        const auto isFold = [](const Block& block) { return std::holds_alternative<FoldStart>(block); };
        const auto half = start.blocks.begin() + std::ssize(start.blocks) / 2;
        start.blocks.erase(std::find_if(start.blocks.begin(), half, isFold), start.blocks.end());
        Document cut = start;
        cut.add(Paragraph{Tr::tr("The rest is left out to fit a comment.")});
        std::string text = MarkdownWriter(chartPrefix, *std::rbegin(steps)).write(cut);
        if (text.size() < limit || start.blocks.empty())
            return text;
    }
}

} // namespace benchlens
