#include "app/cli/run_process.h"
#include "models/session/result.h"
#include "tests/support/scripted_bench.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTest>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

QString git(const QStringList& arguments) {
    QProcess process;
    process.start("git", QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.com"} + arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("git: %s", process.readAllStandardError().constData());
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

/// A process that has ended may wait a moment for its new parent to collect it.
bool isRunning(const std::string& id) {
    QProcess ps;
    ps.start("ps", {"-o", "stat=", "-p", QString::fromStdString(id).trimmed()});
    return ps.waitForFinished() && ps.exitCode() == 0 && !ps.readAllStandardOutput().trimmed().startsWith('Z');
}

} // namespace

class TestRunCommand : public QObject {
    Q_OBJECT

private slots:
    void anUnchangedProgramPassesAfterThreePairs() {
        const Bench bench;
        QCOMPARE(bench.run({bench.command("100"), bench.command("100")}).exitCode, 0);
        QCOMPARE(bench.calls(), QStringList(6, "."));
    }

    void onlyTheUndecidedCaseIsMeasuredAgain() {
        const Bench bench;
        const QString folder = bench.files.path("it's here");
        const CliResult result = bench.run({"--dir", folder, bench.command("100"), bench.command("110")});
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(bench.calls(), QStringList(6, ".") + QStringList(14, "^(sort/64)$"));
        const nlohmann::json report = result.json();
        for (const auto& row : report["rows"]) {
            QVERIFY(row["verdict"] == (row["name"] == "sort/64" ? "regressed" : "unchanged"));
            QVERIFY(row["remark"].is_null());
        }
        QVERIFY2(report["warnings"].empty(), report["warnings"].dump().c_str());
        QVERIFY(cli({"check", folder, "--format", "json"}).json() == report);
    }

    void namesAreEscapedForTheShellAndTheFilter() {
        const Bench bench;
        const CliResult result = bench.run({"--filter", "name!=sort*", bench.command("100"), bench.command("200")});
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(bench.calls(), QStringList(2, ".") + QStringList(4, "^(copy<a\\*>/8|it's\\(1\\+1\\))$"));
        QCOMPARE(withPlaceholders("a \"{out}\" '{cases}' ${out} {out}.csv", "{cases}", "it's"),
                 "a '{cases}' 'it'\\''s' ${out} '{cases}'.csv");
    }

    void aFilterThatFindsNothingIsDropped() {
        const Bench bench;
        const auto choosy = [&](const QString& percent) { return "[ {cases} != . ] || " + bench.command(percent); };
        QCOMPARE(bench.run({choosy("100"), choosy("110")}).exitCode, 1);
        QCOMPARE(bench.calls(), QStringList(20, "."));
    }

    void aCaseThatIsGoneFailsUnlessItIsLetThrough() {
        const Bench bench;
        const QStringList commands{bench.command("100"), bench.command("100").replace("{cases}", "sort")};
        QCOMPARE(bench.run(commands).exitCode, 1);
        QCOMPARE(bench.run(commands + QStringList{"--fail-on", "regressed"}).exitCode, 0);
    }

    void theFolderOpensAsTheWindowOpensItAndFollowsNewPairs() {
        const Bench bench;
        const QString folder = bench.files.path("runs");
        const QStringList arguments{"--dir", folder, bench.command("100"), bench.command("110"), "--max-runs"};
        bench.run(arguments + QStringList{"2"});
        const Request request{.inputs = {.collection = {{folder}}}};
        Progress progress;
        const Result early = answer(request, progress);
        QCOMPARE(early.comparison()->baselineRuns().size(), 2U);
        QVERIFY(std::ranges::none_of(early.loaded.stamps(), &FileStamp::isOutdated));

        bench.run(arguments + QStringList{"40"});
        QVERIFY(std::ranges::any_of(early.loaded.stamps(), &FileStamp::isOutdated));
        const Result late = answer(request, progress, early);
        QCOMPARE(late.comparison()->baselineRuns().size(), 10U);
        QCOMPARE(late.selection->counts[Verdict::Regressed], 1U);
        QCOMPARE(late.selection->counts[Verdict::Unchanged], 2U);
    }

    void aLossThatTheBudgetLeftOpenDoesNotPass() {
        const Bench bench;
        const QString erratic = bench.command("$(echo 112 150 118 | cut -d' ' -f$(($(cat $CALLS | wc -l) / 2 + 1)))");
        const CliResult result = bench.run({"--max-runs", "3", bench.command("100"), erratic});
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.err.contains("sort/64") && result.err.contains("Raise --budget"), qPrintable(result.err));
    }

    void aSteadyCpuTimeClearsANoisyWallTime() {
        // The candidate's wall times are those of the baseline in another order, and a fifth longer.
        const auto printing = [](const Scratch& files, const QString& side, const QString& wallTimes) {
            return QString("echo >> %1; n=$(wc -l < %1); echo name,wall_time_ms,cpu_time_ms; "
                           "echo app,$(echo %2 | cut -d' ' -f$n).5,80.$n")
                .arg(files.path(side), wallTimes);
        };
        const auto exitCode = [&](const QStringList& flags) {
            const Bench bench;
            return bench
                .run(flags + QStringList{"--max-runs", "6", printing(bench.files, "old", "100 170 130 150 115 185"),
                                         printing(bench.files, "new", "222 138 180 120 204 156")})
                .exitCode;
        };
        QCOMPARE(exitCode({}), 0);
        QCOMPARE(exitCode({"--metric", "wall_time_ms"}), 2);
    }

    void aSecondCallContinues() {
        const Bench bench;
        const QStringList arguments{"--dir", bench.files.path("runs"), bench.command("100"), bench.command("110")};
        bench.run(arguments + QStringList{"--max-runs", "2"});
        QCOMPARE(bench.calls().size(), 4);
        for (int call = 0; call < 2; ++call) {
            QCOMPARE(bench.run(arguments).exitCode, 1);
            QCOMPARE(bench.calls().size(), 20);
        }
        for (const QString& folder : {bench.files.path("runs"), bench.files.path()}) {
            const CliResult other = bench.run({"--dir", folder, bench.command("100"), bench.command("120")});
            QVERIFY(other.exitCode == 2 && other.err.contains("Name a new --dir"));
        }
    }

    void equalResultsOnStandardOutputAreRunsOfTheirOwn() {
        const auto printing = [](const char* bytes) {
            return QString("printf 'name,peak_memory_mb\\napp,%1\\n'").arg(bytes);
        };
        const CliResult result = Bench().run({printing("1000"), printing("1200")});
        QCOMPARE(result.exitCode, 1);
        QVERIFY(result.err.contains("Pair 3") && !result.err.contains("Pair 4"));
    }

    void aBadCommandIsExplained_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        QTest::newRow("fails") << "exit 3"
                               << "exit code 3";
        QTest::newRow("crashes") << "kill -KILL $$"
                                 << "by a signal";
        QTest::newRow("writes nothing") << ": {out}"
                                        << "wrote nothing";
        QTest::newRow("writes prose") << "echo hello"
                                      << "cannot be read";
    }
    void aBadCommandIsExplained() {
        QFETCH(QString, command);
        QFETCH(QString, cause);
        const Bench bench;
        const CliResult result = bench.run({bench.command("100"), "echo $((6 * 7)) words >&2; " + command});
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.err.contains(cause) && result.err.contains("\n42 words\n") &&
                     result.err.contains("Candidate: "),
                 qPrintable(result.err));
    }

    void aHangEndsWithItsChildren() {
        const Bench bench;
        const QString hang = "sleep 600 & echo $! > " + bench.files.path("child") + "; wait";
        const CliResult result = bench.run({"--budget", "1s", hang, hang});
        QVERIFY(result.exitCode == 2 && result.err.contains("raise --budget"));
        QVERIFY(!isRunning(bench.files.read("child")));
    }

    void anInterruptReportsWhatThereIsAndDoesNotPass() {
        const Bench bench;
        const QString command =
            bench.command("100") + "; if [ $(wc -l < $CALLS) -gt 4 ]; then kill -INT $PPID; sleep 600; fi";
        const CliResult result = bench.run({"--dir", bench.files.path("runs"), command, command});
        QCOMPARE(result.exitCode, 2);
        QVERIFY(result.json()["doubts"][0]["cause"] == "unfinished" && result.json()["rows"].size() == 6);
        QCOMPARE(QDir(bench.files.path("runs")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{"baseline", "benchlens-run.json", "candidate"}));
        QCOMPARE(cli({"check", bench.files.path("runs")}).exitCode, 2);
    }

    void badUsageRunsNothing() {
        const Bench bench;
        const QString command = bench.command("100");
        for (const QStringList& arguments : QList<QStringList>{{command},
                                                               {command, " "},
                                                               {"--build", "make", command, command},
                                                               {"--against", "HEAD", command, command},
                                                               {"--budget", "10", command, command},
                                                               {"--max-runs", "0", command, command},
                                                               {"--threshold", "much", command, command}})
            QCOMPARE(bench.run(arguments).exitCode, 2);
        QVERIFY(bench.calls().isEmpty());
    }

    void againstACommitLeavesTheRepositoryAlone() {
        const Bench bench;
        bench.files.write("repository/sub/percent", "100");
        const auto back = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(bench.files.path("repository/sub"));
        git({"init", "--quiet", ".."});
        bench.files.write("repository/.gitignore", "built\n");
        bench.files.write("repository/benchlens.yaml", "threshold: 10%\n");
        git({"add", "--all", ".."});
        git({"commit", "--quiet", "--message", "First"});
        bench.files.write("repository/sub/percent", "130");
        // The baseline's rules apply, so a change cannot loosen its own check.
        bench.files.write("repository/benchlens.yaml", "threshold: 90%\n");
        const QString status = git({"status", "--porcelain"});

        const QStringList arguments{"--dir",
                                    bench.files.path("runs"),
                                    "--against",
                                    "HEAD",
                                    "--build",
                                    "cp percent built",
                                    bench.command("$(cat built)")};
        const CliResult result = bench.run(arguments);
        QCOMPARE(result.exitCode, 1);
        QVERIFY(result.out.contains(git({"rev-parse", "HEAD"})));
        QCOMPARE(git({"status", "--porcelain"}), status);

        // Runs of other code are not continued.
        bench.files.write("repository/sub/percent", "100");
        QCOMPARE(bench.run(arguments).exitCode, 2);
        QVERIFY(bench.run({"--against", "nowhere", "true"}).err.contains("nowhere is not a commit"));
        QVERIFY(bench.run({"--against", "HEAD", "--build", "exit 7", "true"}).err.contains("exit code 7"));
        QCOMPARE(git({"worktree", "list"}).count(u'\n'), 0);
    }
};

QTEST_GUILESS_MAIN(TestRunCommand)
#include "tst_run_command.moc"
