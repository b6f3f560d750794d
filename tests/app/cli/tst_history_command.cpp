#include "tests/support/cli.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace benchlens;
using namespace benchlens::testing;
using nlohmann::json;

namespace {

QString writeRun(const Scratch& scratch, const QString& file, double milliseconds, const std::string& name = "gemm") {
    return scratch.write(file, json::array({{{"name", name}, {"unit", "ms"}, {"value", milliseconds}},
                                            {{"name", "steady"}, {"unit", "ms"}, {"value", 7}}})
                                   .dump());
}

/// The runs are numbered from 8, so that plain alphabetical order would be wrong.
QString writeRuns(const Scratch& scratch, const std::vector<double>& values, const std::string& name = "gemm") {
    for (std::size_t run = 0; run < values.size(); ++run)
        writeRun(scratch, QStringLiteral("runs/run-%1.json").arg(run + 8), values[run], name);
    return scratch.path("runs");
}

} // namespace

class TestHistoryCommand : public QObject {
    Q_OBJECT
private slots:
    void anEventNamesItsCommit() {
        const Scratch scratch;
        for (const std::string url : {"https://example.org/c/(3)", "javascript:alert(1)"}) {
            json entries;
            for (int run = 0; run < 6; ++run) {
                const json commit{{"id", "c" + std::to_string(run)},
                                  {"message", "Cache <b>masks\n\nA long story."},
                                  {"author", {{"name", "build-bot"}}},
                                  {"url", url}};
                const json benches{{{"name", "peak"}, {"unit", "MB"}, {"value", run < 3 ? 100 : 150}},
                                   {{"name", "load"}, {"unit", "ms"}, {"value", run < 2 ? 9 : 3}}};
                entries.push_back({{"commit", commit},
                                   {"date", 1.7e12 + run * 1e8},
                                   {"tool", "customSmallerIsBetter"},
                                   {"benches", benches}});
            }
            const QString file =
                scratch.write("data.js", "window.BENCHMARK_DATA = " + json{{"entries", {{"Suite", entries}}}}.dump());
            const QString text = cli({"history", file, "--regressions"}).out;
            QVERIFY2(text.contains("peak +50.0% in value (bytes), at c3 “Cache <b>masks” by build-bot"),
                     qPrintable(text));
            QVERIFY(!text.contains("long story") && !text.contains("improved"));
            const bool isWebPage = url.starts_with("https");
            QCOMPARE(cli({"history", file, "--format", "markdown"}).out.contains("[c3](https://example.org/c/%283%29)"),
                     isWebPage);
            QCOMPARE(cli({"history", file, "--format", "html"}).out.contains("<a href"), isWebPage);
        }
    }

    void aTablesColumnsDescribeItsCommits() {
        const Scratch scratch;
        QString table = "commit,date,author,message,url,benchmark,time_ms\n";
        for (int run = 1; run <= 8; ++run)
            for (const QString name : {"parse", "print"})
                table +=
                    QStringLiteral("4f2a9c%1,2025-03-0%1,bot,Change number %1,https://example.org/4f2a9c%1,%2,%3\n")
                        .arg(QString::number(run), name, run > 4 && name == "parse" ? "13.1" : "10.2");
        const QString text =
            cli({"history", scratch.write("runs.csv", table.toStdString()), "--format", "markdown"}).out;
        QVERIFY2(text.contains("“Change number 5” by bot") && text.contains("(https://example.org/4f2a9c5)"),
                 qPrintable(text));
    }

    void allocationsMayFallToZeroButMemoryMayNot() {
        const Scratch scratch;
        for (int run = 0; run < 6; ++run)
            scratch.write(QStringLiteral("runs/run-%1.json").arg(run),
                          json{{{"name", "allocated"}, {"unit", "B"}, {"value", run < 3 ? 48 : 0}},
                               {{"name", "peak"}, {"unit", "MB"}, {"value", run < 3 ? 900 : 0}}}
                              .dump());
        scratch.write("benchlens.yaml", "rules:\n  - {metric: value, better: lower}\n");
        const json series = cli({"history", scratch.path("runs"), "--format", "json"}).json()["series"];
        QVERIFY(series[0]["steps"][0]["verdict"] == "improved");
        QVERIFY(series[1]["steps"] == json::array() && series[1]["zeros"] == json::array({3, 4, 5}));
    }

    void jsonFollowsTheContract() {
        const Scratch scratch;
        const CliResult result =
            cli({"history", writeRuns(scratch, {1000, 1000, 1000, 1250, 1250}), "--format", "json"});
        QCOMPARE(result.exitCode, 0);
        const json out = result.json();
        QVERIFY(out["schema"] == 1);
        QCOMPARE(out["runs"].size(), 5U);
        QVERIFY(out["problems"] == json::array());
        const json& series = out["series"][0];
        QVERIFY(series["name"] == "gemm" && series["unit"] == "s" && series["better"] == "lower");
        QVERIFY(series["values"] == json::parse("[1, 1, 1, 1.25, 1.25]"));
        QVERIFY(series["steps"] == json::parse(R"([{"index": 3, "change": 0.25, "verdict": "regressed",
                                                    "before": 1, "after": 1.25, "confirmed": true}])"));
        QVERIFY(out["series"][1]["steps"] == json::array());
        QVERIFY(out["events"][0]["changes"][0]["series"] == json::array({0}));
    }

    void everyFormatShowsTheStepAndKeepsTextAsText() {
        const Scratch scratch;
        const QString folder = writeRuns(scratch, {4, 4, 4, 5, 5}, "=<b>a|b");
        for (const char* format : {"table", "markdown", "html"}) {
            const CliResult result = cli({"history", folder, "--format", format});
            QCOMPARE(result.exitCode, 0);
            QVERIFY2(result.out.contains("25.0%") && result.out.contains("run-11.json"), qPrintable(result.out));
            QCOMPARE(result.out.contains("=<b>a|b"), format == std::string("table"));
        }
        QVERIFY(cli({"history", folder, "--format", "html"}).out.contains("<svg"));
        const QStringList lines = cli({"history", folder, "--format", "csv"}).out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 11);
        QVERIFY2(lines[4].contains("'=<b>a|b") && lines[4].endsWith(",0.005,0.005,0.25,regressed"),
                 qPrintable(lines[4]));
    }

    void runsCanBeReorderedAndLeftOut() {
        const Scratch scratch;
        const QString folder = writeRuns(scratch, {1000, 2000, 3000, 4000});
        const auto values = [](QStringList arguments) {
            return cli(QStringList{"history", "--format", "json"} + arguments).json()["series"][0]["values"];
        };
        QVERIFY(values({folder, "--leave-out", "run-9*"}) == json::parse("[1, 3, 4]"));
        const QStringList files{folder + "/run-11.json", folder + "/run-8.json", folder + "/run-9.json"};
        QVERIFY(values(files) == json::parse("[1, 2, 4]"));
        QVERIFY(values(files + QStringList{"--order", "given"}) == json::parse("[4, 1, 2]"));
    }

    void byListsEventsForEachGroup() {
        const Scratch scratch;
        const QString folder = writeRuns(scratch, {4, 4, 4, 5, 5});
        const QString out = cli({"history", folder, "--by", "test"}).out;
        QVERIFY2(out.contains("Events of gemm") && !out.contains("Events of steady"), qPrintable(out));
        QCOMPARE(cli({"history", folder, "--by", "nothing"}).exitCode, 2);
    }

    void mistakesAreErrors() {
        const Scratch scratch;
        const QString folder = writeRuns(scratch, {1, 1, 1});
        for (const QStringList& arguments : {QStringList{"history"},
                                             {"history", folder, "--leave-out", "nothing"},
                                             {"history", folder, "--leave-out", "*"},
                                             {"history", folder, "--filter", "nothing"},
                                             {"history", folder, "--filter", "nmae!=gemm"},
                                             {"history", folder, "--metric", "nothing"},
                                             {"check", "--history", folder}}) {
            const CliResult result = cli(arguments);
            QCOMPARE(result.exitCode, 2);
            QVERIFY(result.out.isEmpty() && !result.err.isEmpty());
        }
    }

    void checkCatchesACreepThatAPairMisses() {
        const Scratch scratch;
        const QString folder = writeRuns(scratch, {100, 102, 104, 106, 108, 110, 112, 114});
        const QString candidate = writeRun(scratch, "new.json", 116);
        QCOMPARE(cli({"check", folder + "/run-15.json", candidate}).exitCode, 0);
        QCOMPARE(cli({"check", "--history", folder, candidate}).exitCode, 1);
        QCOMPARE(cli({"check", candidate, "--history", folder}).exitCode, 1);
    }

    void runsThatDidNotFinishAreFailuresAndNoBaseline() {
        const Scratch scratch;
        const QString folder = writeRuns(scratch, {100, 100, 100, 100, 100, 100, -1, -1});
        QCOMPARE(cli({"check", "--history", folder, writeRun(scratch, "new.json", 500)}).exitCode, 1);
        const json series = cli({"history", folder, "--format", "json"}).json()["series"][0];
        QVERIFY(series["steps"] == json::array() && series["failed"] == json::array({6, 7}));
    }

    void aCaseThatNeverHadAValueIsListedWhileItFails() {
        const Scratch scratch;
        const QString folder = writeRuns(scratch, {-1, -1, -1});
        for (const char* format : {"table", "html"})
            QVERIFY(cli({"history", folder, "--format", format}).out.contains("Failing in the newest run"));
        const json rows =
            cli({"check", "--history", folder, writeRun(scratch, "new.json", 5), "--format", "json"}).json()["rows"];
        QVERIFY(rows[0]["verdict"] == "fixed");
    }

    void everyFormatNamesTheRulesFile() {
        const Scratch scratch;
        const QString folder = writeRuns(scratch, {100, 100, 130, 130});
        const QString rules = scratch.write("benchlens.yaml", "threshold: 50%");
        for (const char* format : {"table", "html", "json"})
            QVERIFY2(cli({"history", folder, "--format", format}).out.contains(rules), format);
        QVERIFY(cli({"history", folder, "--format", "csv"}).err.contains(rules));
    }

    void checkAcceptsTheLevelSinceTheLastStep() {
        const Scratch scratch;
        const QString folder = writeRuns(scratch, {100, 101, 99, 100, 100, 150, 151, 149, 150, 151});
        QCOMPARE(cli({"check", "--history", folder, writeRun(scratch, "new.json", 152)}).exitCode, 0);
    }

    void aCandidateInTheFolderIsNotItsOwnBaseline() {
        const Scratch scratch;
        const QString folder = writeRuns(scratch, {100, 101, 99, 100, 150});
        QCOMPARE(cli({"check", "--history", folder, folder + "/run-12.json"}).exitCode, 1);
    }
};

QTEST_GUILESS_MAIN(TestHistoryCommand)
#include "tst_history_command.moc"
