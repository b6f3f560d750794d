#include "models/base/numbers.h"
#include "views/reports/escape.h"
#include "views/reports/render.h"

#include <cmath>

namespace benchlens {
namespace {

constexpr const char* head = R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --page: #fff; --text: #1f2328; --muted: #636c76; --line: #d8dee4; --band: #f6f8fa;
        --bad: #b84200; --warning: #8a6100; --good: #0067a5; }
@media (prefers-color-scheme: dark) {
  :root { --page: #16191d; --text: #e6e9ed; --muted: #9aa4af; --line: #363c44; --band: #1f242a;
          --bad: #ff8f52; --warning: #e6bd4a; --good: #5fb8f0; }
}
body { margin: 2rem auto; padding: 0 1.25rem; max-width: 78rem; background: var(--page); color: var(--text);
       font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 1.6rem; margin-bottom: .5rem; }
h2, summary { font-size: 1.2rem; font-weight: 600; margin: 1.75rem 0 .5rem; }
summary { cursor: pointer; }
p.strong { font-size: 1.15rem; font-weight: 600; }
.scroll { overflow-x: auto; margin-bottom: 1rem; }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .7rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
td { max-width: 38rem; }
td.long { overflow-wrap: anywhere; min-width: 14rem; }
th { background: var(--band); white-space: nowrap; }
th button { all: unset; cursor: pointer; }
th button:focus-visible { outline: 2px solid var(--good); }
th[aria-sort=ascending] button::after { content: " \2191"; }
th[aria-sort=descending] button::after { content: " \2193"; }
tbody tr:hover { background: var(--band); }
td[data-number] { white-space: nowrap; }
.numeric { text-align: right; white-space: nowrap; }
.bad { color: var(--bad); font-weight: 600; }
.warning { color: var(--warning); }
.good { color: var(--good); }
.muted { color: var(--muted); }
figure { display: inline-block; margin: .5rem 1rem .5rem 0; max-width: 100%; vertical-align: top; }
figure svg { max-width: 100%; height: auto; }
</style>
)";

/// A longer text may break anywhere, so that it does not push other columns out of sight.
constexpr qsizetype longCell = 32;

// Cells without a number come last in either direction.
constexpr const char* script = R"(<script>
const collator = new Intl.Collator(undefined, {numeric: true});
for (const header of document.querySelectorAll("th")) {
  header.addEventListener("click", () => {
    const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of header.parentNode.cells) other.removeAttribute("aria-sort");
    header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const body = header.closest("table").tBodies[0];
    const cells = Array.from(body.rows, row => row.cells[header.cellIndex]);
    cells.sort((a, b) => {
      const [x, y] = [a.dataset.number, b.dataset.number];
      if (x === undefined && y === undefined) return sign * collator.compare(a.textContent, b.textContent);
      if (x === undefined || y === undefined) return x === undefined ? 1 : -1;
      return collator.compare(a.dataset.unit ?? "", b.dataset.unit ?? "") || sign * (x - y);
    });
    body.append(...cells.map(cell => cell.parentNode));
  });
}
</script>
)";

std::string classAttribute(Tone tone, std::string classes) {
    constexpr const char* toneClasses[] = {"", "bad", "warning", "good", "muted"};
    if (tone != Tone::Plain)
        classes.append(classes.empty() ? "" : " ").append(toneClasses[static_cast<std::size_t>(tone)]);
    return classes.empty() ? classes : " class=\"" + classes + '"';
}

struct HtmlWriter {
    std::string text;

    void operator()(const Heading& heading) {
        const std::string tag = 'h' + std::to_string(heading.level);
        text += '<' + tag + '>' + escapeXml(heading.text) + "</" + tag + ">\n";
    }

    void operator()(const Paragraph& paragraph) {
        text += "<p" + classAttribute(paragraph.tone, paragraph.strong ? "strong" : "") + '>' +
                escapeXml(paragraph.text) + "</p>\n";
    }

    void operator()(const List& list) {
        text += "<ul>\n";
        for (const QString& item : list.items)
            text += "<li>" + escapeXml(item) + "</li>\n";
        text += "</ul>\n";
        sayOmitted(list.omitted);
    }

    void operator()(const Table& table) {
        text += "<div class=\"scroll\"><table>\n<thead><tr>";
        for (const Column& column : table.columns)
            text += "<th scope=\"col\"" + classAttribute(Tone::Plain, column.numeric ? "numeric" : "") + "><button>" +
                    escapeXml(column.title) + "</button></th>";
        text += "</tr></thead>\n<tbody>\n";
        for (const std::vector<Cell>& row : table.rows) {
            text += "<tr>";
            for (std::size_t column = 0; column < row.size(); ++column) {
                const Cell& cell = row[column];
                text += "<td" + classAttribute(cell.tone(), table.columns[column].numeric ? "numeric"
                                                            : cell.text.size() > longCell ? "long"
                                                                                          : "");
                if (std::isfinite(cell.number))
                    text += " data-number=\"" + numberText(cell.number) + '"';
                if (!cell.unit.empty())
                    text += " data-unit=\"" + escapeXml(cell.unit.text()) + '"';
                const std::string shown = escapeXml(cell.text);
                text += '>' +
                        (cell.url.isEmpty() ? shown : "<a href=\"" + escapeXml(cell.url) + "\">" + shown + "</a>") +
                        "</td>";
            }
            text += "</tr>\n";
        }
        text += "</tbody>\n</table></div>\n";
        sayOmitted(table.omitted);
    }

    void operator()(const Chart& chart) { text += "<figure>" + chart.svg + "</figure>\n"; }
    void operator()(const FoldStart& fold) { text += "<details>\n<summary>" + escapeXml(fold.title) + "</summary>\n"; }
    void operator()(const FoldEnd&) { text += "</details>\n"; }

    void sayOmitted(std::size_t rows) {
        if (rows > 0)
            (*this)(Paragraph{.text = omittedText(rows), .tone = Tone::Muted});
    }
};

} // namespace

std::string renderHtml(const Document& document) {
    HtmlWriter writer{head + ("<title>" + escapeXml(document.title)) + "</title>\n</head>\n<body>\n"};
    for (const Block& block : document.blocks)
        std::visit(writer, block);
    return writer.text + script + "</body>\n</html>\n";
}

} // namespace benchlens
