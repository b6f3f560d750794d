#pragma once

#include <QString>

#include <string>
#include <string_view>

// Makes text from a file stay text wherever it is written.

namespace benchlens {

/// On one line, with control characters and those that reorder text spelt out: "a\nb\x1b".
QString printable(const QString& text);
/// At most `most` characters, with an ellipsis for the middle.
QString elided(const QString& text, qsizetype most);
/// How many columns of a terminal the printable text takes.
int displayWidth(QStringView text);

/// For a paragraph, heading or table cell of GitHub's Markdown. A word that GitHub would turn into a link, a mention,
/// an emoji or a formula becomes code, since no escape prevents those.
QString escapeMarkdown(const QString& text);
/// The same for text within an HTML element of a Markdown file.
QString escapeMarkdownHtml(const QString& text);
/// For the text or an attribute of HTML, SVG or XML.
std::string escapeXml(const QString& text);
/// A text cell of CSV, quoted where needed. One that a spreadsheet would run as a formula gets a leading apostrophe.
std::string csvText(std::string_view text);
/// A cell of rows copied with tabs between their cells, guarded in the same way.
QString copiedCell(const QString& text);
/// A number cell of CSV; empty if it is not finite.
std::string csvNumber(double number);

} // namespace benchlens
