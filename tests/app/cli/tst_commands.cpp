#include "app/cli/help.h"
#include "models/base/tr.h"
#include "tests/support/cli.h"
#include "tests/support/scratch.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>
#include <QXmlStreamReader>

using namespace benchlens;
using testing::cli;
using testing::CliResult;

namespace {

const QString exampleBaseline = "resources/examples/baseline-benchmark.jsonl";
const QString exampleCandidate = "resources/examples/candidate-benchmark.jsonl";

/// Times in github-action-benchmark's custom JSON.
std::string timings(const std::vector<std::pair<std::string, double>>& milliseconds) {
    nlohmann::json list = nlohmann::json::array();
    for (const auto& [name, value] : milliseconds)
        list.push_back({{"name", name}, {"unit", "ms"}, {"value", value}});
    return list.dump();
}

QString shellOutput(const QString& shell, const QString& script) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(shell, {"-c", script});
    process.waitForFinished();
    return QString::fromUtf8(process.readAll());
}

} // namespace

class TestCommands : public QObject {
    Q_OBJECT

    std::unique_ptr<testing::Scratch> m_scratch;
    QString m_base;
    QString m_slower;
    QString m_shorter;

private slots:
    void refusesSlipsThatWouldCostDataOrRules() {
        const testing::Scratch scratch;
        const QString input = scratch.write("run.json", timings({{"a", 1}}));
        QCOMPARE(cli({"check", input, input, "-o", input}).exitCode, 2);
        QCOMPARE(scratch.read("run.json"), timings({{"a", 1}}));
        QCOMPARE(cli({"check", input, input, "--rules", ""}).exitCode, 2);
        QVERIFY(cli({"check", "--candidate", input, input}).err.contains("Name the baseline"));
    }

    void init() {
        m_scratch = std::make_unique<testing::Scratch>();
        m_base = m_scratch->write("base.json", timings({{"parse", 100}, {"sort", 40}, {"zip", 10}}));
        m_slower = m_scratch->write("slower.json", timings({{"parse", 125}, {"sort", 20}, {"zip", 10}}));
        m_shorter = m_scratch->write("shorter.json", timings({{"parse", 100}, {"sort", 40}}));
    }

    void everyCommandHasHelpWithExamplesThatParse() {
        const QString overview = cli({"--help"}).out;
        const QString manual = cli({"manual"}).out.remove(u'\\');
        for (const Command& command : allCommands()) {
            const QString name = toQString(command.name);
            const CliResult help = cli({name, "--help"});
            QCOMPARE(help.exitCode, 0);
            QCOMPARE(cli({"help", name}).out, help.out);
            QVERIFY(overview.contains(name));
            for (const Flag& flag : command.flags)
                QVERIFY(help.out.contains(flagSynopsis(flag)) && manual.contains(flagSynopsis(flag)));
            QVERIFY(!command.examples.empty());
            for (const UsageExample& example : command.examples) {
                const QStringList words = QProcess::splitCommand(QString(example.arguments).replace(u'\'', u'"'));
                QCOMPARE(words.front(), name);
                QVERIFY_THROWS_NO_EXCEPTION(Arguments(words.mid(1), command.flags));
            }
        }
        QCOMPARE(cli({"--version"}).out, "benchlens-cli " + programVersion() + "\n");
    }

    void badUsageSaysWhatToDo_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* line, const char* message) { QTest::newRow(line) << line << message; };
        row("comapre A B", "Did you mean compare?");
        row("compare A B --treshold 5%", "Did you mean --threshold?");
        row("compare A B --format md", "it takes table, markdown, json, csv, html, junit.");
        row("compare A B --format", "--format needs a value");
        row("compare A B --threshold 5", "--threshold: ");
        row("compare A B --by nmae", "no case has the key \"nmae\"");
        row("compare A B --filter colour!=red", "no case has the key \"colour\"");
        row("compare A B --charts", "-o report.md");
        row("compare A B -o report.pdf", "Add --format");
        row("compare A B --candidate B", "--baseline PATH... --candidate PATH...");
        row("compare A B --reference x", "--variants");
        row("compare --baseline A B", "Name the candidate too");
        row("compare - -", "only once");
        row("compare A", "carries no baseline");
        row("compare A --baseline-where sort", "give both");
        row("check A B --fail-on regresed", "Did you mean regressed?");
        row("check A B --allow-problems=no", "takes no value");
        row("show A --format junit", "cannot be \"junit\"");
        row("show", "Name the file");
        row("validate", "Name the files");
    }

    void badUsageSaysWhatToDo() {
        QFETCH(QString, line);
        QFETCH(QString, message);
        QStringList words = line.split(u' ');
        for (QString& word : words)
            word = word == u"A" ? m_base : word == u"B" ? m_slower : word;
        const CliResult result = cli(words);
        QCOMPARE(result.exitCode, 2);
        QCOMPARE(result.out, "");
        QVERIFY2(result.err.contains(message), qPrintable(result.err));
    }

    void flagsTakeTheirValuesInEveryForm() {
        const std::vector<Flag> flags{{.name = "--files", .takes = Takes::Paths},
                                      {.name = "--first", .takes = Takes::Text, .alias = "-f"},
                                      {.name = "--by", .takes = Takes::Text, .commaList = true}};
        const Arguments arguments({"p", "--files", "a", "-", "--by=x, y", "-f", "-1", "--by", "z", "--", "--first"},
                                  flags);
        QCOMPARE(arguments.paths(), QStringList({"p", "--first"}));
        QCOMPARE(arguments.values("--files"), QStringList({"a", "-"}));
        QCOMPARE(arguments.values("--by"), QStringList({"x", "y", "z"}));
        QCOMPARE(arguments.value("--first"), "-1");
        QCOMPARE(Arguments({"--fir", "v"}, flags, true).value("--first"), "v");
        QVERIFY_THROWS_EXCEPTION(UsageError, Arguments({"--fi", "v"}, flags, true));
        QVERIFY_THROWS_EXCEPTION(UsageError, Arguments({"--fir", "v"}, flags));
    }

    void exitCodesTellTheVerdict() {
        QCOMPARE(cli({"compare", m_base, m_slower}).exitCode, 0);
        QCOMPARE(cli({"check", m_base, m_slower}).exitCode, 1);
        QCOMPARE(cli({"check", m_base, m_base}).exitCode, 0);
        QCOMPARE(cli({"check", m_base, m_slower, "--threshold", "30%"}).exitCode, 0);
        QCOMPARE(cli({"check", m_base, m_slower, "--filter", "sort"}).exitCode, 0);
        QCOMPARE(cli({"check", m_base, m_slower, "--filter", "nothing"}).exitCode, 2);
        QCOMPARE(cli({"check", m_base, m_slower, "--fail-on", "failed"}).exitCode, 0);
        QCOMPARE(cli({"check", m_base, m_shorter}).exitCode, 1);
        QCOMPARE(cli({"check", m_base, m_shorter, "--fail-on", "regressed,failed"}).exitCode, 0);
        QCOMPARE(cli({"check", m_base, m_scratch->path("missing.json")}).exitCode, 2);
    }

    void lostRecordsNeverPassQuietly() {
        QFile example(exampleBaseline);
        QVERIFY(example.open(QIODevice::ReadOnly));
        const QString cut = m_scratch->write("cut.jsonl", example.readAll().chopped(40).toStdString());
        const CliResult result = cli({"check", exampleBaseline, cut, "--format", "junit", "--fail-on", "regressed"});
        QCOMPARE(result.exitCode, 2);
        QVERIFY(result.err.contains("cut.jsonl:") && result.err.contains("--allow-problems"));
        QVERIFY(result.out.contains("errors=\"1\""));
        QCOMPARE(cli({"check", exampleBaseline, cut, "--allow-problems"}).exitCode, 1);
        QCOMPARE(cli({"check", exampleBaseline, cut, "--allow-problems", "--fail-on", "regressed"}).exitCode, 0);
        QCOMPARE(cli({"check", cut, exampleBaseline}).exitCode, 2);

        QCOMPARE(cli({"validate", exampleBaseline}).exitCode, 0);
        QCOMPARE(cli({"validate", exampleBaseline, cut}).exitCode, 1);
        const CliResult both = cli({"validate", m_scratch->path("missing.json"), cut, "--format", "json"});
        QCOMPARE(both.exitCode, 2);
        QCOMPARE(both.json()["problems"].size(), 2U);
        QVERIFY(both.json()["problems"][1]["line"] > 1);
    }

    void placeholdersAreNoImprovement() {
        const auto exitCodeFor = [&](const std::string& row) {
            const std::string start = "op,latency,memory_mb,cycles,allocations\nconv,3,9,9,9\ngemm,";
            return cli({"check", m_scratch->write("a.csv", start + "5,30,70,2\n"),
                        m_scratch->write("b.csv", start + row)})
                .exitCode;
        };
        QCOMPARE(exitCodeFor("0,30,70,2\n"), 1);
        QCOMPARE(exitCodeFor("5,-1,70,2\n"), 1);
        QCOMPARE(exitCodeFor("5,30,-1,2\n"), 1);
        QCOMPARE(exitCodeFor("5,30,70,0\n"), 0);
    }

    void sidesWithNothingInCommonAreToldHowToPair() {
        const QString wide = m_scratch->write("a.csv", "op,model,latency_ms\ngemm,8bit,10\nconv,8bit,20\n");
        const QString narrow = m_scratch->write("b.csv", "op,model,latency_ms\ngemm,4bit,5\nconv,4bit,20\n");
        for (const char* command : {"compare", "check"}) {
            const CliResult result = cli({command, wide, narrow});
            QCOMPARE(result.exitCode, 2);
            QVERIFY2(result.err.contains("--ignore-key model"), qPrintable(result.err));
        }
        QVERIFY(
            cli({"compare", wide, narrow, "--ignore-key", "model", "--format", "json"}).json()["summary"]["improved"] ==
            1);
    }

    void twoSidesComeFromOneFile() {
        const QString run = m_scratch->write("run.csv", "op,quant,latency_ms\ngemm,8bit,10\ngemm,4bit,15\n");
        const nlohmann::json rows = cli({"compare", run, "--baseline-where", "quant=8bit", "--candidate-where",
                                         "quant=4bit", "--format", "json"})
                                        .json()["rows"];
        QCOMPARE(rows.size(), 1U);
        QCOMPARE(rows[0]["change"].get<double>(), 0.5);
        QVERIFY(cli({"compare", run, "--baseline-where", "quant=8bit po!=gemv", "--candidate-where", "quant=4bit"})
                    .err.contains("no case has the key \"po\""));
    }

    void aMappingThatNamesAFolderKeepsItsFileAmongOthers() {
        for (const auto& [side, time] : {std::pair("old", "10"), std::pair("new", "20")}) {
            m_scratch->write(side + QStringLiteral("/bench.txt"), "BenchmarkChat 1 100 ns/op\n");
            m_scratch->write(side + QStringLiteral("/sub/x.csv"), std::string("op,time_ms\ngemm,") + time + "\n");
        }
        const QString rules = m_scratch->write("mapped.yaml", "mappings:\n- {files: sub/*.csv, fields: {op: key}}\n");
        QCOMPARE(cli({"check", m_scratch->path("old"), m_scratch->path("new"), "--rules", rules}).exitCode, 1);
    }

    void aSideTakesSeveralRuns() {
        const QString again = m_scratch->write("again.json", timings({{"parse", 101}, {"sort", 41}, {"zip", 10}}));
        const nlohmann::json report =
            cli({"compare", "--baseline", m_base, again, "--candidate", m_slower, "--format", "json"}).json();
        QCOMPARE(report["baseline"].size(), 2U);
        QCOMPARE(report["rows"][0]["n"].dump(), "[2,1]");
        QCOMPARE(report["rows"][0]["evidence"].dump(), "\"runs\"");
    }

    void rulesAreFoundAndNamed() {
        const QString rules = m_scratch->write("benchlens.yaml", "threshold: 30%\n");
        for (const char* format : {"table", "markdown", "json", "csv", "html", "junit"}) {
            const CliResult result = cli({"check", m_base, m_slower, "--format", format});
            QCOMPARE(result.exitCode, 0);
            QVERIFY2((result.out + result.err).contains(rules), format);
        }
        QCOMPARE(
            cli({"check", m_base, m_slower, "--rules", m_scratch->write("strict.yaml", "threshold: 1%\n")}).exitCode,
            1);
    }

    void junitCountsWhatItLists() {
        const QString other =
            m_scratch->write("other.json", timings({{"parse", 200}, {"sort", 40}, {"<new>&\x1b", 1}}));
        QXmlStreamReader reader(cli({"check", m_base, other, "--format", "junit"}).out);
        QMap<QString, int> elements;
        QXmlStreamAttributes suite;
        while (!reader.atEnd())
            if (reader.readNext() == QXmlStreamReader::StartElement) {
                ++elements[reader.name().toString()];
                suite = reader.name() == u"testsuite" ? reader.attributes() : suite;
            }
        QVERIFY(!reader.hasError());
        QCOMPARE(QList({elements["testcase"], elements["failure"], elements["skipped"]}), QList({4, 2, 1}));
        QCOMPARE(QList({suite.value("tests").toInt(), suite.value("failures").toInt(), suite.value("skipped").toInt()}),
                 QList({4, 2, 1}));
    }

    void junitFailsWhereTheGateDoes() {
        const CliResult result = cli({"check", m_scratch->write("j1.csv", "test,time_ms,mem_mb\na,10,5\nb,10,5\n"),
                                      m_scratch->write("j2.csv", "test,time_ms,mem_mb\na,20,NaN\nb,10,5\n"),
                                      "--fail-on", "regressed", "--format", "junit"});
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(result.out.count("<failure type=\"regressed\""), 1);
    }

    void aValueThatWasNotMeasuredIsNoGain() {
        const auto request = [&](const QString& file, int milliseconds) {
            return m_scratch->write(file,
                                    nlohmann::json::array({{{"test_name", "a"}, {"e2e_ms", milliseconds}}}).dump());
        };
        QCOMPARE(cli({"check", request("d1.json", 1000), request("d2.json", 0)}).exitCode, 1);
        const std::string test = "\n  d_baseline_token_throughput: 100\n  s_test_case_name: ";
        const QString job = m_scratch->write("job/perf_data.yaml",
                                             "- d_token_throughput: 100" + test +
                                                 "a\n- d_token_throughput: null\n  d_mean_ttft: 3" + test + "b\n");
        QCOMPARE(cli({"check", job}).exitCode, 1);
    }

    void pytestIdsWithEqualParametersPairInAnyOrder() {
        const auto test = [](const std::string& id, int seconds) {
            return nlohmann::json{
                {"fullname", "t.py::f[" + id + "]"}, {"params", {{"n", 1}}}, {"stats", {{"median", seconds}}}};
        };
        const auto write = [&](const QString& file, const nlohmann::json& tests) {
            return m_scratch->write(file, nlohmann::json{{"benchmarks", tests}}.dump());
        };
        const CliResult result = cli({"check", write("p1.json", {test("a", 1), test("b", 10)}),
                                      write("p2.json", {test("b", 10), test("a", 1)}), "--format", "json"});
        QCOMPARE(result.json()["summary"]["unchanged"].get<int>(), 2);
    }

    void anExtensionPicksTheFormat() {
        const CliResult result = cli({"compare", m_base, m_slower, "-o", m_scratch->path("r.md")}, {}, 80);
        QCOMPARE(result.out, "");
        QCOMPARE(toQString(m_scratch->read("r.md")), cli({"compare", m_base, m_slower, "--format", "markdown"}).out);
        cli({"compare", m_base, m_slower, "-o", m_scratch->path("r.md"), "--format", "table"}, {}, 80);
        QCOMPARE(toQString(m_scratch->read("r.md")), cli({"compare", m_base, m_slower}).out);
    }

    void aFailedWriteIsAnError() {
        const CliResult result = cli({"check", m_base, m_base, "-o", m_scratch->path("missing/r.md")});
        QCOMPARE(result.exitCode, 2);
        QVERIFY(result.err.contains("missing/r.md"));

        std::ostream broken(nullptr);
        std::ostringstream err;
        Console console{broken, err, {}};
        QCOMPARE(runCli({"check", m_base, m_base}, console), 2);
        QVERIFY(toQString(err.str()).contains("standard output"));
    }

    void colourIsForTerminalsOnly() {
        const QStringList words{"compare", m_base, m_slower};
        QProcessEnvironment noColour;
        noColour.insert("NO_COLOR", "1");
        QVERIFY(cli(words, {}, 100).out.contains("\x1b[31m+25.0%"));
        QVERIFY(!cli(words).out.contains(u'\x1b'));
        QVERIFY(!cli(words, noColour, 100).out.contains(u'\x1b'));
    }

    void controlCharactersNeverReachTheTerminal() {
        const QString odd = m_scratch->write("odd.json", timings({{"a\x1b]0;x\x07\xC2\x9B", 1}}));
        QList<CliResult> results{cli({"show", m_scratch->path("no\x1b[2Jfile")}), cli({"validate", "no\x1b[2Jfile"}),
                                 cli({"show", odd, "--by", "\x1b"}), cli({"\x1b"})};
        for (const char* format : {"table", "markdown", "json", "csv", "html", "junit"})
            results += cli({"compare", m_base, odd, "--format", format});
        for (const CliResult& result : results)
            for (const char16_t control : {u'\x1b', u'\x07', u'\x9b'})
                QVERIFY2(!(result.out + result.err).contains(control), qPrintable(result.out + result.err));
    }

    void aChartGivesItsFiguresWhole() {
        const QString run = m_scratch->write("rates.csv", "model,samples_per_sec\nsmall,188344\nlarge,950\n");
        QVERIFY(cli({"show", run, "--format", "html"}).out.contains(">188344 samples/s</text>"));
    }

    void bashCompletes() {
        if (QStandardPaths::findExecutable("bash").isEmpty())
            QSKIP("bash is not installed");
        const auto offered = [script = cli({"completion", "bash"}).out](const QString& line) {
            return shellOutput("bash",
                               script + "COMP_WORDS=(benchlens-cli " + line +
                                   "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _benchlens_cli; echo ${COMPREPLY[*]}")
                .trimmed();
        };
        QCOMPARE(offered("val"), "validate");
        QCOMPARE(offered("check --fa"), "--fail-on");
        QCOMPARE(offered("check --format j"), "json junit");
        QCOMPARE(offered("check --fail-on failed,rem"), "failed,removed");
        QCOMPARE(offered("check --format = j"), "json junit");
        QCOMPARE(offered("completion z"), "zsh");
        QCOMPARE(offered("check --rules ben"), "");
    }
};

QTEST_GUILESS_MAIN(TestCommands)
#include "tst_commands.moc"
