#include "models/base/problem.h"
#include "tests/support/scratch.h"
#include "views/reports/escape.h"
#include "views/reports/json_writer.h"
#include "views/reports/render.h"
#include "views/reports/svg.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTest>
#include <QXmlStreamReader>

#include <nlohmann/json.hpp>

using namespace benchlens;

namespace {

QStringList awkwardNames() {
    QStringList names{"a|b",        "vector<T>",
                      "*x*",        "`tick`",
                      "@name",      "#123",
                      ":smile:",    "$x^2$",
                      "www.a.test", "a\\|b",
                      "__init__",   "[a](b)",
                      "![a](b)",    "&amp;",
                      "~~gone~~",   "- item",
                      "1. first",   "# title",
                      "    code",   "ends ",
                      "---",        "<!--",
                      "a@b.test",   "line\nbreak",
                      "`@a`|@b\\",  "https://a.test/x_y",
                      "</details>", "[ ] task",
                      "[^1]",       "2)"};
    const QStringList pieces{"|", "\\", "`", "*", "_", "a", " ", "@", "<", ">", "#", "1", ".", "-", "$", ":", "&", "["};
    QRandomGenerator random(7);
    for (int count = 0; count < 500; ++count) {
        QString name;
        for (int length = random.bounded(1, 9); length > 0; --length)
            name += pieces[random.bounded(static_cast<int>(pieces.size()))];
        names += name;
    }
    return names;
}

QString textOf(const Document& document, OutputFormat format, TerminalStyle style = {}) {
    return QString::fromStdString(render(document, format, style));
}

Document smallDocument() {
    Document document{.title = "t"};
    document.add(Heading{1, "Title"});
    document.add(Paragraph{"1 regressed.", true, Tone::Bad});
    document.add(FoldStart{"More"});
    document.add(Table{.columns = {{"Case"}, {"Change", true}},
                       .rows = {{QString("矩阵乘法"), changeCell(0.25, Verdict::Regressed)},
                                {QString("e\u0301\x1b[2J"), changeCell(-0.01, Verdict::Unjudged)}},
                       .omitted = 3});
    document.add(FoldEnd{});
    return document;
}

/// The text of each heading, paragraph, list item and body cell. Any other markup within one shows as "<name>".
QStringList textsOfHtml(const QString& html) {
    const QStringList holders{"h2", "p", "li", "td"};
    const QStringList harmless{"body", "ul", "table", "thead", "tbody", "tr", "th", "code", "strong"};
    QStringList texts;
    bool inside = false;
    for (QXmlStreamReader reader("<body>" + html + "</body>"); !reader.atEnd();) {
        reader.readNext();
        const QString name = reader.name().toString();
        if (reader.hasError())
            return {reader.errorString()};
        if (holders.contains(name)) {
            inside = reader.isStartElement();
            if (inside)
                texts += "";
        } else if (reader.isStartElement() && !harmless.contains(name)) {
            texts += u'<' + name + u'>';
        } else if (reader.isCharacters() && inside) {
            texts.last() += reader.text();
        }
    }
    return texts;
}

} // namespace

class TestRendering : public QObject {
    Q_OBJECT

private slots:
    void markdownIsPinned() {
        QCOMPARE(textOf(smallDocument(), OutputFormat::Markdown), "# Title\n\n"
                                                                  "**1 regressed.**\n\n"
                                                                  "<details>\n<summary>More</summary>\n\n"
                                                                  "| Case | Change |\n"
                                                                  "|---|--:|\n"
                                                                  "| 矩阵乘法 | **+25.0%** |\n"
                                                                  "| e\u0301\\\\x1b\\[2J | -1.0% |\n\n"
                                                                  "_3 more rows are left out._\n\n"
                                                                  "</details>\n");
    }

    void terminalAlignsWideCharactersAndSpellsOutControls() {
        QCOMPARE(textOf(smallDocument(), OutputFormat::Table), "Title\n\n"
                                                               "1 regressed.\n\n"
                                                               "More\n"
                                                               "Case      Change\n"
                                                               "--------  ------\n"
                                                               "矩阵乘法  +25.0%\n"
                                                               "e\u0301\\x1b[2J   -1.0%\n"
                                                               "3 more rows are left out.\n");
    }

    void terminalWrapsCellsToItsWidthAndLosesNothing() {
        Document document;
        document.add(Table{.columns = {{"Case"}, {"Value", true}}, .rows = {{QString(200, u'语'), countCell(7)}}});
        const QString text = textOf(document, OutputFormat::Table, {.width = 40});
        for (const QString& line : text.split(u'\n'))
            QVERIFY(displayWidth(line) <= 40);
        QCOMPARE(text.count(u'语'), 200);
    }

    void aNarrowTerminalPutsNamesOnTheirOwnLines() {
        const QString name = "a name that needs its room";
        const Document document{
            .blocks = {Table{.columns = {{"Case"}, {"Metric"}, {"Value", true}},
                             .rows = {{name, QString("time"), countCell(7)}, {name, QString("size"), countCell(80)}}}}};
        QCOMPARE(textOf(document, OutputFormat::Table, {.width = 30}), "Case\n"
                                                                       "  Metric  Value\n"
                                                                       "  ------  -----\n"
                                                                       "a name that needs its room\n"
                                                                       "  time        7\n"
                                                                       "  size       80\n");
    }

    void wordsThatGitHubWouldRewriteBecomeCode() {
        QCOMPARE(escapeMarkdown("by @name in #12, GH-3 :tada: $x$ https://a.test www.a.test"),
                 "by `@name` in `#12,` `GH-3` `:tada:` `$x$` `https://a.test` `www.a.test`");
        QCOMPARE(escapeMarkdown("test_run_command std::sort +5.0% 1.5 s"), "test_run_command std::sort +5.0% 1.5 s");
        QCOMPARE(escapeMarkdownHtml("<b> @name"), "&lt;b&gt; <code>@name</code>");
    }

    void markdownNamesSurviveGitHubsParser() {
        const QString parser = QStandardPaths::findExecutable("cmark-gfm");
        if (parser.isEmpty())
            QSKIP("cmark-gfm is not installed");
        Document document;
        QStringList expected;
        for (const QString& name : awkwardNames()) {
            document.add(Heading{2, name});
            document.add(Paragraph{name});
            document.add(Paragraph{name, true});
            document.add(List{{name}});
            document.add(Table{.columns = {{name}, {name}}, .rows = {{name, Cell(name, noValue, Verdict::Failed)}}});
            expected += QStringList(6, printable(name));
        }
        QProcess process;
        process.start(parser, {"--unsafe", "-e", "table", "-e", "strikethrough", "-e", "autolink", "-e", "tasklist",
                               "-e", "footnotes"});
        process.write(QByteArray::fromStdString(renderMarkdown(document)));
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
        const QStringList found = textsOfHtml(QString::fromUtf8(process.readAllStandardOutput()));
        for (qsizetype index = 0; index < expected.size(); ++index)
            QCOMPARE(found.value(index).trimmed(), expected[index].trimmed());
    }

    void commentsFitAtAnySize_data() {
        QTest::addColumn<int>("tables");
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("nameLength");
        QTest::newRow("many rows") << 2 << 2000 << 30;
        QTest::newRow("one huge name") << 1 << 1 << 100'000;
        QTest::newRow("many tables") << 1500 << 1 << 10;
    }

    void commentsFitAtAnySize() {
        QFETCH(int, tables);
        QFETCH(int, rows);
        QFETCH(int, nameLength);
        Document document;
        document.add(Heading{1, "Failed"});
        Table table{.columns = {{"Case"}}};
        table.rows.resize(static_cast<std::size_t>(rows), {QString(nameLength, u'|')});
        for (int count = 0; count < tables; ++count)
            document.blocks.insert(document.blocks.end(), {FoldStart{"Detail"}, table, FoldEnd{}});
        const QString text = QString::fromStdString(renderMarkdownWithin(document));
        QVERIFY(text.toUtf8().size() < 65536);
        QVERIFY(text.startsWith("# Failed\n"));
        QCOMPARE(text.count("<details>"), text.count("</details>"));
        QVERIFY(text.contains("left out") || text.contains("shortened"));
    }

    void aCommentThatFitsIsNotCut() {
        QCOMPARE(renderMarkdownWithin(smallDocument()), renderMarkdown(smallDocument()));
    }

    void htmlKeepsMarkupAsText() {
        const QString name = "</td><script>alert(\"x\")</script>";
        SvgCanvas canvas(500, 100, name);
        canvas.text({1, 1}, name);
        canvas.marker({1, 1}, Tone::Bad, name);
        Document document{name,
                          {Heading{1, name}, Paragraph{name}, List{{name}}, FoldStart{name},
                           Table{.columns = {{name}}, .rows = {{name}}}, FoldEnd{}, Chart{"c", name, canvas.finish()}}};
        const QString html = textOf(document, OutputFormat::Html);
        QCOMPARE(html.count("<script>"), 1);
        QCOMPARE(html.count(name.toHtmlEscaped()), 11);
    }

    void htmlValuesCarryTheirUnitForSorting() {
        const Document document{"", {Table{.columns = {{"Value"}}, .rows = {{valueCell(2, "\"><b>")}}}}};
        QVERIFY(textOf(document, OutputFormat::Html).contains(R"(data-number="2" data-unit="&quot;&gt;&lt;b&gt;">)"));
    }

    void chartTextIsCutToItsRoom() {
        QCOMPARE(fittedText("llllllllll", 60), "llllllllll");
        QCOMPARE(fittedText("WWWWWWWWWW", 60), "WW…WW");
        QCOMPARE(fittedText("中文名字中文名字", 60), "中文…名字");
        const QString svg = QString::fromStdString(SvgCanvas(300, 100, QString(200, u'a') + ": time").finish());
        QVERIFY(svg.contains("a…a") && svg.contains("a: time</text>"));
    }

    void chartsGoBesideTheReport() {
        const testing::Scratch scratch;
        const Document document{.blocks = {Chart{"changes", "Changes", "<svg/>"}}};
        writeMarkdownWithCharts(document, scratch.path("my report (1).md"));
        QCOMPARE(scratch.read("my report (1)-changes.svg"), "<svg/>");
        QCOMPARE(scratch.read("my report (1).md"), "![Changes](my%20report%20%281%29-changes.svg)\n");
        QCOMPARE(renderMarkdown(document), "");
        QVERIFY_THROWS_EXCEPTION(Error, writeMarkdownWithCharts(document, scratch.path("missing/report.md")));
    }

    void csvNeverHoldsAFormula() {
        QCOMPARE(csvText("=1+1"), "'=1+1");
        QCOMPARE(csvText(" @SUM(A1)"), "' @SUM(A1)");
        QCOMPARE(csvText("-O2"), "'-O2");
        QCOMPARE(csvText("+inf"), "'+inf");
        QCOMPARE(csvText("\t=1"), "\\t=1");
        QCOMPARE(csvText("a;=1"), "\"a;=1\"");
        QCOMPARE(csvText("say \"a\", b"), "\"say \"\"a\"\", b\"");
        QCOMPARE(csvText("-1.5"), "-1.5");
    }

    void jsonTakesAnyBytesAndNumbers() {
        std::string text;
        JsonWriter json([&](std::string_view piece) { text += piece; });
        json.beginObject();
        json.member("bad\xFF", "cut \xE4\xB8");
        json.member("controls", "\"\\\n\x1b\x7f\xC2\x9B");
        json.list("numbers", std::vector{noValue, 1e-9, std::numeric_limits<double>::infinity()});
        json.member("float", 0.1F);
        json.endObject();
        QCOMPARE(text, "{\n"
                       "  \"bad\uFFFD\": \"cut \uFFFD\",\n"
                       "  \"controls\": \"\\\"\\\\\\n\\u001b\\u007f\\u009b\",\n"
                       "  \"numbers\": [\n    null,\n    1e-09,\n    null\n  ],\n"
                       "  \"float\": 0.1\n"
                       "}\n");
    }

    void largeJsonArrivesInPieces() {
        std::string text;
        std::size_t largest = 0;
        JsonWriter json([&](std::string_view piece) {
            text += piece;
            largest = std::max(largest, piece.size());
        });
        json.beginObject();
        json.list("rows", std::vector<Keys>(20'000, {{"model", "m"}}),
                  [&](const Keys& keys) { json.value(KeySpan(keys)); });
        json.endObject();
        QVERIFY(largest < text.size() / 4);
        QCOMPARE(nlohmann::json::parse(text)["rows"].size(), 20'000U);
    }
};

QTEST_GUILESS_MAIN(TestRendering)
#include "tst_rendering.moc"
