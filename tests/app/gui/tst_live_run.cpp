#include "models/analysis/gate.h"
#include "models/session/run_folder.h"
#include "tests/support/driven_window.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace benchlens;
using namespace benchlens::testing;

class TestLiveRun : public QObject {
    Q_OBJECT

private slots:
    void theWindowFollowsARunFromBeforeItsFirstPair() {
        const Scratch scratch;
        const auto addRun = [&](std::size_t side, unsigned number) {
            scratch.write(runPath(".", side, number) + "/result",
                          "name,latency_ms\nload," + std::to_string(10.5 + 0.01 * number) + '\n');
        };
        writeManifest(scratch.path(), {.sides = {MeasuredSide{"old"}, MeasuredSide{"new"}}});
        DrivenWindow driven;
        driven.drop({scratch.path()});
        QVERIFY(driven.window.errorText().contains("No pair"));

        addRun(0, 1);
        addRun(1, 1);
        addRun(0, 2);
        QTRY_VERIFY_WITH_TIMEOUT(driven.window.session().isOpen() && driven.window.errorText().isEmpty(), 30'000);
        QCOMPARE(driven.comparison().allRuns().size(), 2U);
        QVERIFY(gate(driven.window.state().selection()).doubt(Doubt::Cause::Unfinished));

        addRun(1, 2);
        addRun(0, 3);
        addRun(1, 3);
        QTRY_COMPARE_WITH_TIMEOUT(driven.comparison().allRuns().size(), 6U, 30'000);
        QCOMPARE(gate(driven.window.state().selection()).answer, Answer::Passed);
    }
};

QTEST_MAIN(TestLiveRun)
#include "tst_live_run.moc"
