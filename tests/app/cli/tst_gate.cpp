#include "tests/support/cli.h"
#include "tests/support/scratch.h"

#include <QRegularExpression>
#include <QTest>
#include <cmath>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

constexpr const char* twoCases = "name,latency_ms\na,10.5\nb,20.5\n";

/// Runs of a suite as files, and `check` on them.
class Suite : public Scratch {
public:
    CliResult check(const std::string& baseline, const std::string& candidate, const QStringList& flags = {}) const {
        return checkRuns({baseline}, {candidate}, flags);
    }

    CliResult checkRuns(const std::vector<std::string>& baseline, const std::vector<std::string>& candidate,
                        const QStringList& flags = {}) const {
        return cli(QStringList{"check", "--baseline"} + writeAll("base", baseline) + QStringList{"--candidate"} +
                   writeAll("new", candidate) + flags);
    }

    /// The last run is the candidate.
    CliResult checkHistory(const std::vector<std::string>& runs) const {
        return cli(QStringList{"check", "--history"} + writeAll("run", runs));
    }

private:
    QStringList writeAll(const QString& stem, const std::vector<std::string>& runs) const {
        QStringList paths;
        for (const std::string& text : runs)
            paths << write(QStringLiteral("%1-%2.csv").arg(stem).arg(paths.size() + 1), text);
        return paths;
    }
};

/// `count` runs of these cases, each a hair slower than the one before.
std::vector<std::string> runsOf(int count, const std::vector<std::pair<std::string, double>>& cases) {
    static int made = 0;
    std::vector<std::string> runs;
    for (int run = 0; run < count; ++run) {
        runs.emplace_back("name,latency_ms\n");
        const double factor = 1 + 1e-5 * ++made;
        for (const auto& [name, value] : cases)
            runs.back() += name + ',' + std::to_string(value * factor) + '\n';
    }
    return runs;
}

std::vector<std::string> operator+(std::vector<std::string> runs, const std::vector<std::string>& more) {
    runs.insert(runs.end(), more.begin(), more.end());
    return runs;
}

std::string firstDoubt(const CliResult& result) {
    return result.json()["doubts"].at(0)["cause"];
}

/// One run of twelve cases. They scatter both ways by up to `scatter`, and the first takes `factor` times as long.
std::string scatteredRun(double scatter, double factor) {
    std::string text = "name,latency_ms\nfirst," + std::to_string(100.5 * factor) + '\n';
    for (int index = -5; index <= 5; ++index)
        text += "case" + std::string(1, static_cast<char>('f' + index)) + ',' +
                std::to_string(100.5 * (1 + scatter * index / 5)) + '\n';
    return text;
}

/// One case in benchlens's own format.
std::string ownRun(const std::string& measurement) {
    return R"({"schema": 1, "cases": [{"name": "a", "metrics": {"value": {)" + measurement + "}}}]}";
}

const QStringList asJson{"--format", "json"};

} // namespace

class TestGate : public QObject {
    Q_OBJECT

private slots:
    void everyAnswerSaysHowMuchWasJudged() {
        const CliResult result = Suite().check(twoCases, std::string(twoCases) + "c,1.5\n");
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.out.contains("Judged 2 of 3 cases, on 1 metric."));
    }

    void nothingJudgedIsNoAnswer() {
        const CliResult result = Suite().check("name,frobs\na,1.5\n", "name,frobs\na,1.5\n", asJson);
        QCOMPARE(result.exitCode, 2);
        QVERIFY(result.json()["answer"] == "no_answer");
        QVERIFY(result.json()["gate"] == "incomplete");
        QCOMPARE(firstDoubt(result), "nothing_judged");
        QVERIFY(result.err.contains("benchlens-cli init"));
    }

    void casesThatFailOnBothSidesAreNotJudged() {
        const char* broken = "name,status,latency_ms\na,failed,1.5\n";
        QCOMPARE(Suite().check(broken, broken).exitCode, 2);
    }

    void anUnknownNumberThatMovedIsNoAnswerUntilItIsSettled() {
        const Suite suite;
        const char* before = "name,latency_ms,frobs\na,10.5,1.5\n";
        const char* after = "name,latency_ms,frobs\na,10.5,15.5\n";
        QCOMPARE(suite.check(before, before).exitCode, 0);
        QCOMPARE(firstDoubt(suite.check(before, after, asJson)), "unknown_moved");
        for (const auto& [better, exitCode] : {std::pair{"unknown", 2}, {"lower", 1}, {"higher", 0}, {"none", 0}}) {
            suite.write("benchlens.yaml", std::string("mappings:\n- fields:\n    frobs: {better: ") + better + "}\n");
            QCOMPARE(suite.check(before, after).exitCode, exitCode);
        }
    }

    void aCaseThatIsGoneFailsAndNamesTheWaysThrough() {
        const Suite suite;
        const char* onlyA = "name,latency_ms\na,10.5\n";
        const CliResult gone = suite.check(twoCases, onlyA);
        QCOMPARE(gone.exitCode, 1);
        QVERIFY(gone.out.contains("--fail-on regressed,failed"));
        QCOMPARE(suite.check(twoCases, onlyA, {"--filter", "name=a"}).exitCode, 0);

        const CliResult allowed = suite.check(twoCases, onlyA, {"--fail-on", "regressed,failed"});
        QCOMPARE(allowed.exitCode, 0);
        QVERIFY(allowed.out.contains("Let through by --fail-on: 1 removed."));
        suite.write("benchlens.yaml", "fail_on: [regressed, failed]\n");
        QVERIFY(suite.check(twoCases, onlyA, asJson).json()["let_through"]["removed"] == 1);
        QCOMPARE(suite.check(twoCases, onlyA, {"--fail-on", "removed"}).exitCode, 1);
    }

    void aBrokenCaseMayBeRemoved() {
        QCOMPARE(Suite()
                     .check("name,status,latency_ms\na,ok,1.5\nb,failed,2.5\n", "name,status,latency_ms\na,ok,1.5\n")
                     .exitCode,
                 0);
    }

    void aCaseThatMostRunsLackFails() {
        const auto both = [](int count) { return runsOf(count, {{"a", 10}, {"b", 20}}); };
        const auto onlyA = [](int count) { return runsOf(count, {{"a", 10}}); };
        const CliResult result = Suite().checkRuns(both(5), both(2) + onlyA(3));
        QCOMPARE(result.exitCode, 1);
        QVERIFY(result.out.contains("missing from 3 of the candidate's 5 runs"));
        QCOMPARE(Suite().checkRuns(both(5), both(4) + onlyA(1)).exitCode, 0);
        QCOMPARE(Suite().checkRuns(both(2) + onlyA(3), both(2) + onlyA(3)).exitCode, 0);
    }

    void aBaselineThatWasCutOffIsNoAnswer() {
        const Suite suite;
        const std::string whole = "{\"name\": \"a\", \"time_s\": 1.5}\n{\"name\": \"b\", \"time_s\": 2.5}\n";
        const QStringList check{"check", suite.write("base.jsonl", whole + "{\"name\": \"c\", \"ti"),
                                suite.write("new.jsonl", whole + "{\"name\": \"c\", \"time_s\": 9.5}\n")};
        QCOMPARE(firstDoubt(cli(check + asJson)), "results_lost");
        const CliResult allowed = cli(check + QStringList{"--allow-problems"});
        QCOMPARE(allowed.exitCode, 0);
        QVERIFY(allowed.out.contains("Let through by --allow-problems"));
    }

    void aValueThatWentBlankFails() {
        QCOMPARE(Suite().check(twoCases, "name,latency_ms\na,10.5\nb,\n").exitCode, 1);
        QCOMPARE(Suite()
                     .check("name,time_s,frobs\na,1.5,2.5\nb,1.5,3.5\n", "name,time_s,frobs\na,1.5,2.5\nb,1.5,\n")
                     .exitCode,
                 1);
    }

    void aTimeThatFellToZeroFails() {
        const Suite suite;
        const char* zero = "name,latency_ms\na,10.5\nb,0\n";
        const CliResult result = suite.check(twoCases, zero);
        QCOMPARE(result.exitCode, 1);
        QVERIFY(result.out.contains("the time fell to exactly zero"));
        // A clock too coarse for the case reads zero now and then.
        QCOMPARE(suite.check("name,latency_ms\na,10.5\nb,0\nb,1\nb,1\n", zero).exitCode, 0);
        suite.write("benchlens.yaml", "rules:\n- absolute: 50 ms\n");
        QCOMPARE(suite.check(twoCases, zero).exitCode, 0);
    }

    void errorsThatRoseFailAndSpoilAGain() {
        const auto with = [](double latency, int errors) {
            return "name,latency_ms,errors\na," + std::to_string(latency) + ',' + std::to_string(errors) + '\n';
        };
        const CliResult result = Suite().check(with(10.5, 100), with(2.5, 101), asJson);
        QCOMPARE(result.exitCode, 1);
        QVERIFY(result.json()["rows"][0]["verdict"] == "inconclusive");
        QCOMPARE(Suite().check(with(10.5, 3), with(10.6, 3)).exitCode, 0);
        QCOMPARE(Suite()
                     .checkRuns({with(10.1, 0), with(10.2, 0), with(10.3, 0)},
                                {with(10.11, 0), with(10.21, 900), with(10.31, 0)})
                     .exitCode,
                 1);
    }

    void aStatusThatChangedToAnUnknownOneFails() {
        const auto with = [](const std::string& status) {
            return "name,status,latency_ms\na,ok,1.5\nb," + status + ",2.5\n";
        };
        const CliResult result = Suite().check(with("ok"), with("wobbly"));
        QCOMPARE(result.exitCode, 1);
        QVERIFY(result.out.contains("the status changed to “wobbly”"));
        QCOMPARE(Suite().check(with("wobbly"), with("wobbly")).exitCode, 0);
        QCOMPARE(Suite().check(with("wobbly"), with("ok")).exitCode, 0);
    }

    void runsTooNoisyToShowADoublingAreNoAnswer() {
        const auto runs = [](std::initializer_list<double> times) {
            std::vector<std::string> texts;
            for (const double time : times)
                texts.push_back("name,latency_ms,memory_mb\na," + std::to_string(time) + ",64.5\n");
            return texts;
        };
        const auto before = runs({10.5, 31.5, 95.5});
        const auto after = runs({88.5, 12.5, 40.5});
        const CliResult result = Suite().checkRuns(before, after, asJson);
        QCOMPARE(result.exitCode, 2);
        QCOMPARE(firstDoubt(result), "too_noisy");
        QVERIFY(result.err.contains("--metric: memory_mb"));
        QCOMPARE(Suite().checkRuns(before, after, {"--metric", "memory_mb"}).exitCode, 0);
    }

    void aLossWithinTheScatterPassesOnlyIfItIsSmall() {
        const std::string baseline = scatteredRun(0, 1);
        const CliResult small = Suite().check(baseline, scatteredRun(0.15, 1.2), {"--format", "markdown"});
        QCOMPARE(small.exitCode, 0);
        QVERIFY2(small.out.section("<details", 0, 0).contains(QRegularExpression("first.*slower, unconfirmed")),
                 qPrintable(small.out));

        const CliResult large = Suite().check(baseline, scatteredRun(0.15, 1.5), asJson);
        QCOMPARE(large.exitCode, 2);
        QCOMPARE(firstDoubt(large), "unconfirmed");
        QVERIFY(large.err.contains("first (latency_ms +50.0%)"));

        QCOMPARE(Suite().check(baseline, scatteredRun(0.15, 2.1)).exitCode, 1);
        QCOMPARE(Suite().check(baseline, scatteredRun(0.002, 1.2)).exitCode, 1);
        QCOMPARE(Suite().check(baseline, scatteredRun(0.15, 1.2), {"--threshold", "18%"}).exitCode, 1);
    }

    void aSlowTailIsReportedByItsMean() {
        const auto runs = [](int slow) {
            std::vector<std::string> texts;
            for (int run = 0; run < 5; ++run)
                texts.push_back(
                    ownRun(R"("unit": "ms", "samples": [1000, 1000, )" + std::to_string(slow + run) + ", 1000]"));
            return texts;
        };
        const CliResult result = Suite().checkRuns(runs(998), runs(8998), asJson);
        QCOMPARE(result.exitCode, 1);
        const nlohmann::json row = result.json()["rows"][0];
        QVERIFY(row["statistic"] == "mean" && std::abs(row["change"].get<double>() - 2) < 0.001);
        QCOMPARE(row["remark"].get<std::string>(), "only some samples got worse, which moved the mean by +200.0%");
    }

    void moreRunsAreNotAdvisedForAScoresOwnError() {
        const auto score = [](const std::string& value) {
            return ownRun(R"("quality": true, "better": "higher", "standard_error": 0.02, "value": )" + value);
        };
        const nlohmann::json row = Suite().check(score("0.70"), score("0.68"), asJson).json()["rows"][0];
        QVERIFY(row["verdict"] == "inconclusive" && !row["more_runs"].is_number());
        QVERIFY(
            row["remark"].get<std::string>().ends_with("a larger evaluation set would settle it; more runs would not"));
    }

    void processesSurviveBenchlensOwnFormat() {
        const Suite suite;
        const auto shown = [&](const std::string& samples, const std::string& sizes) {
            const QString file = suite.write(
                "given.json", ownRun(R"("unit": "ms", "samples": )" + samples + R"(, "processes": )" + sizes));
            return cli({"show", file, "--format", "json"}).out.toStdString();
        };
        const std::string before = shown("[10, 10.1, 12, 12.1, 14, 14.1]", "[2, 2, 2]");
        const nlohmann::json row =
            suite.check(before, shown("[11, 11.1, 13, 13.1, 15, 15.1]", "[2, 2, 2]"), asJson).json()["rows"][0];
        QVERIFY(row["evidence"] == "runs" && row["verdict"] == "inconclusive");
        const CliResult miscounted =
            suite.check(before, ownRun(R"("unit": "ms", "samples": [10, 11], "processes": [1, 2])"));
        QVERIFY(miscounted.exitCode != 0 && miscounted.err.contains("add up to the number of samples"));
    }

    void anAmountThatWasNotAppliedIsNoAnswer_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<int>("exitCode");
        QTest::newRow("applied") << "{metric: latency_ms, max: 200 ms}" << 0;
        QTest::newRow("broken") << "{metric: latency_ms, max: 15 ms}" << 1;
        QTest::newRow("mistyped") << "{metric: latnecy_ms, max: 200 ms}" << 2;
        QTest::newRow("mistyped, with cases") << "{metric: latnecy_ms, where: name=a, max: 200 ms}" << 2;
        QTest::newRow("of another suite") << "{metric: ttft, where: suite=serving, max: 200 ms}" << 0;
        QTest::newRow("another unit") << "{metric: latency_ms, max: 200 MB}" << 2;
        QTest::newRow("one of two") << "{metric: latency_ms, max: 200 ms, min: 1 MB}" << 2;
        QTest::newRow("bare limit") << "{metric: latency_ms, max: 200}" << 2;
        QTest::newRow("bare floor") << "{metric: latency_ms, absolute: 2}" << 2;
        QTest::newRow("bare zero") << "{metric: latency_ms, min: 0}" << 0;
        QTest::newRow("bare seconds") << "{metric: wall_s, max: 2}" << 0;
        QTest::newRow("bare score") << "{metric: accuracy, min: 0.95}" << 1;
    }
    void anAmountThatWasNotAppliedIsNoAnswer() {
        QFETCH(QString, rule);
        QFETCH(int, exitCode);
        const Suite suite;
        const char* run = "name,latency_ms,wall_s,accuracy\na,10.5,1.5,0.9\nb,20.5,1.5,0.9\n";
        suite.write("benchlens.yaml", "rules:\n- " + rule.toStdString() + '\n');
        const CliResult result = suite.check(run, run, {"--allow-problems"});
        QCOMPARE(result.exitCode, exitCode);
        QCOMPARE(result.out.contains("benchlens.yaml:2: "), exitCode == 2);
    }

    void aSideInsideTheOtherIsRefused() {
        const Suite suite;
        const QString inside = suite.write("results/main.csv", twoCases);
        for (const QStringList& sides : {QStringList{inside, suite.path("results")}, {suite.path("results"), inside}}) {
            const CliResult result = cli(QStringList{"check"} + sides);
            QCOMPARE(result.exitCode, 2);
            QVERIFY(result.err.contains("compared with itself"));
        }
        QCOMPARE(cli({"check", inside, inside}).exitCode, 0);
    }

    void theCandidatesOwnRulesAreNamedAndNotUsed() {
        const Suite suite;
        suite.write("base/benchlens.yaml", "threshold: 5%\n");
        suite.write("pr/benchlens.yaml", "threshold: 500%\n");
        const CliResult result = cli({"check", suite.write("base/r.csv", twoCases),
                                      suite.write("pr/r.csv", "name,latency_ms\na,30.5\nb,20.5\n")});
        QCOMPARE(result.exitCode, 1);
        QVERIFY(result.out.contains("pr/benchlens.yaml was not used"));
    }

    void aSlowLevelFailsUntilTheRulesAcceptIt() {
        const Suite suite;
        const auto runs = runsOf(6, {{"a", 10}, {"b", 20}}) + runsOf(3, {{"a", 15}, {"b", 20}});
        QCOMPARE(suite.checkHistory(runs).exitCode, 1);
        suite.write("benchlens.yaml", "accept:\n- {run: run-7.csv, where: name=b}\n");
        QCOMPARE(suite.checkHistory(runs).exitCode, 1);
        suite.write("benchlens.yaml", "accept: [run-7]\n");
        QCOMPARE(suite.checkHistory(runs).exitCode, 0);
        QCOMPARE(suite.checkHistory(runs + runsOf(2, {{"a", 25}, {"b", 20}})).exitCode, 1);
    }

    void aRunThatWasArchivedFirstIsNotItsOwnBaseline() {
        auto runs = runsOf(4, {{"a", 10}}) + runsOf(5, {{"a", 15}});
        runs.push_back(runs.back());
        QCOMPARE(Suite().checkHistory(runs).exitCode, 1);
    }

    void aCaseThatLeftAHistoryIsMissedForFiveRuns() {
        const auto both = runsOf(4, {{"a", 10}, {"b", 20}});
        QCOMPARE(Suite().checkHistory(both + runsOf(5, {{"a", 10}})).exitCode, 1);
        QCOMPARE(Suite().checkHistory(both + runsOf(6, {{"a", 10}})).exitCode, 0);
        const auto week = [] { return runsOf(1, {{"a", 10}, {"weekly", 20}}) + runsOf(3, {{"a", 10}}); };
        QCOMPARE(Suite().checkHistory(week() + week() + week()).exitCode, 0);
    }
};

QTEST_GUILESS_MAIN(TestGate)
#include "tst_gate.moc"
