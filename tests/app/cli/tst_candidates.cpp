#include "tests/support/cli.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

/// A baseline of four cases, and candidates for it.
struct Variants : Scratch {
    QString table(const QString& name, const std::string& rows) const {
        return write(name + ".csv", "test,time_ms\n" + rows);
    }

    QString rules(const std::string& rule) const {
        return write("rules.yaml", "version: 1\nrules:\n  - {metric: time_ms, " + rule + "}\n");
    }

    QString main = table("main", "a,100.5\nb,100.5\nc,100.5\nd,100.5\n");
    QString same = table("same", "a,101.5\nb,100.5\nc,100.5\nd,100.5\n");
    QString other = table("other", "x,1.5\ny,1.5\n");
};

} // namespace

class TestCandidates : public QObject {
    Q_OBJECT

private slots:
    void failedRequestsCountWhateverTheThresholdOrMetric() {
        const Scratch scratch;
        const QStringList sides{"check", scratch.write("old.csv", "test,latency_ms,errors\na,100.5,100\n"),
                                scratch.write("new.csv", "test,latency_ms,errors\na,50.5,108\n")};
        for (const QStringList& flags : {QStringList{"--threshold", "10%"}, QStringList{"--metric", "latency_ms"}}) {
            const CliResult result = cli(sides + flags);
            QCOMPARE(result.exitCode, 1);
            QVERIFY2(!result.out.contains("improved"), qPrintable(result.out));
        }
    }

    void aLimitKnowsTheVariantAndRefusesAMetricInItsWhere() {
        const Variants files;
        const auto check = [&](const std::string& rule) {
            return cli({"check", files.main, files.same, "--rules", files.rules(rule)});
        };
        QCOMPARE(check("max: 10 ms, where: variant=same").exitCode, 1);
        QCOMPARE(check("max: 10 ms, where: variant=another").exitCode, 0);
        QCOMPARE(check("max: 10 ms, where: time_ms>1ms").exitCode, 2);
        QVERIFY(check("absolute: 2 MB").err.contains("“absolute” was not applied"));
    }

    void aVariantThatLostCasesIsNotSimplyTheBest() {
        const Variants files;
        const auto report = [&](const std::string& rows) {
            return cli({"compare", files.main, files.same, files.table("fast", rows)}).out;
        };
        QVERIFY(report("a,10.5\n").contains("Tied for best in time_ms: main, same."));
        QVERIFY(report("a,10.5\nb,10.5\nc,10.5\n").contains("fast is best in time_ms. That leaves out 1 failed or"));
        QVERIFY(
            !cli({"compare", files.main, files.other, files.table("third", "v,1.5\nw,1.5\n")}).out.contains("best"));
    }

    void oneCandidatesLossIsNotAnothers() {
        const Variants files;
        const QString damaged = files.table("damaged", "a,100.5\nb,100.5\nc,100.5\nd,100.5\ne,1,2\n");
        const nlohmann::json report = cli({"check", files.main, files.same, damaged, "--format", "json"}).json();
        QVERIFY(report["variants"][1]["gate"] == "passed");
        QVERIFY(report["variants"][2]["gate"] == "incomplete");
        QVERIFY(report["answer"] == "no_answer");
    }

    void onlyItsNameTakesACandidateOutOfTheAnswer() {
        const Variants files;
        for (const char* command : {"compare", "check"}) {
            const auto codeWith = [&](const char* filter) {
                return cli({command, files.main, files.same, files.other, "--filter", filter}).exitCode;
            };
            QCOMPARE(codeWith("variant=same"), 0);
            QCOMPARE(codeWith("variant=* test=a"), 2);
            QCOMPARE(codeWith("variant=none"), 2);
        }
    }

    void theKeyOfTheVariantsFiltersThemAndHidesNoRemoval() {
        const Scratch scratch;
        const QString all = scratch.write("all.csv", "quant,test,time_ms\n8bit,a,10.5\n8bit,b,10.5\n6bit,a,10.5\n"
                                                     "6bit,b,10.5\n4bit,a,10.5\n");
        const QStringList check{"check", all, "--variants", "quant", "--reference", "8bit", "--filter"};
        QCOMPARE(cli(check + QStringList{"quant!=4bit"}).exitCode, 0);
        QCOMPARE(cli(check + QStringList{"quant=4bit"}).exitCode, 1);
    }

    void anEarlierTableOfGroupsDoesNotOutliveAnError() {
        const Variants files;
        const QStringList flags{"--by", "test", "-o", files.path("groups.csv")};
        QCOMPARE(cli(QStringList{"compare", files.main, files.same} + flags).exitCode, 0);
        QCOMPARE(cli(QStringList{"compare", files.main, files.path("absent.csv")} + flags).exitCode, 2);
        QVERIFY(!QFile::exists(files.path("groups.csv")));
    }

    void aSettingThatIsNoKeyMayStillBeIgnored() {
        const Scratch files;
        const QStringList check{"check", files.write("main.csv", "test,threads,time_ms\na,4,10.5\nb,4,20.5\n"),
                                files.write("pr.csv", "test,threads,time_ms\na,8,10.6\nb,8,20.5\n"), "--ignore-key"};
        QCOMPARE(cli(check + QStringList{"threads"}).exitCode, 0);
        QCOMPARE(cli(check + QStringList{"treads"}).exitCode, 2);
    }

    void aHistoryTakesOneCandidateAndFiltersOnMetrics() {
        const Variants files;
        for (int run = 1; run <= 8; ++run)
            files.table(QStringLiteral("runs/%1").arg(run),
                        (run < 5 ? "a,100." : "a,200.") + std::to_string(run) + "\nb,900.5\n");
        const CliResult two = cli({"check", "--history", files.path("runs"), "--", files.main, files.same});
        QVERIFY2(two.exitCode == 2 && two.err.contains("--candidate"), qPrintable(two.err));
        const QStringList history{"history", files.path("runs")};
        QCOMPARE(cli(history + QStringList{"--filter", "time_ms<500ms", "--format", "json"}).json()["series"].size(),
                 1U);
        QVERIFY(cli(history + QStringList{"--by", "metric"}).out.contains("Events of time_ms"));
    }
};

QTEST_GUILESS_MAIN(TestCandidates)
#include "tst_candidates.moc"
