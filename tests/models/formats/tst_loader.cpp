#include "models/formats/loader.h"
#include "tests/support/scratch.h"

#include <QRegularExpression>
#include <QTest>

using namespace benchlens;

namespace {

std::string record(const std::string& test, const std::string& model, const std::string& outcome = "passed",
                   const std::string& more = R"("duration": 2.5)") {
    return R"({"schema_version": "0.2.1", "timestamp": "2026-02-02T02:40:10+00:00", "mlx_knife_version": "2.0.4", )"
           R"("test": "t.py::Suite::)" +
           test + R"(", "outcome": ")" + outcome + "\", " +
           (model.empty() ? ""
                          : R"("model": {"id": ")" + model + R"("}, "metadata": {"inference_modality": "text"}, )") +
           more + "}\n";
}

QStringList namesOf(const Run& run) {
    QStringList names;
    for (std::uint32_t index = 0; index < run.cases.size(); ++index)
        names << QString::fromStdString(run.nameOf(CaseId{index}));
    return names;
}

QString errorOf(const QString& path) {
    try {
        loadRuns({path});
    } catch (const Error& error) {
        return error.text();
    }
    return {};
}

} // namespace

class LoaderTest : public QObject {
    Q_OBJECT

private slots:
    void positionsAndOrganisationsAreNoPartOfIdentity() {
        const RunPtr run =
            loadBytes("any.name", record("test_chat[text_03]", "org/a") + record("test_chat[text_00]", "/disk/a/") +
                                      record("test_chat[text_00-stream]", "a") + record("test_pipe[text_phase]", "a"))
                .front();
        QCOMPARE(namesOf(*run), QStringList({"a / test_chat / text", "a / test_chat[stream] / text",
                                             "a / test_pipe[text_phase] / text"}));
        QCOMPARE(run->find(CaseId{0}, "duration")->samples.count, 2U);
    }

    void aFailureTakesItsModelFromItsPositionIfRecordsAgree() {
        const RunPtr run =
            loadBytes("run", record("test_a[text_00]", "", "failed") + record("test_a[text_01]", "", "failed") +
                                 record("test_a[text_02]", "d") + record("test_b[text_00]", "a") +
                                 record("test_b[text_01]", "b") + record("test_c[text_01]", "c"))
                .front();
        QCOMPARE(namesOf(*run).mid(4), QStringList({"a / test_a / text", "test_a / text"}));
        QCOMPARE(run->cases[4].outcome, Outcome::Failed);
        QCOMPARE(run->records[run->cases[4].firstRecord].line, 1U);
    }

    void badLinesAreListedAndTheRestLoads() {
        const RunPtr run =
            loadBytes("run", "{\"schema_version\": \"0.\n" + record("a", "m") + "\n" + record("b", "m", "lost") +
                                 record("c", "m", "passed", R"("duration": "slow")") + record("d", "m"))
                .front();
        QCOMPARE(run->cases.size(), 3U);
        QList<std::uint32_t> lines;
        for (const Problem& problem : run->problems)
            lines << problem.line;
        QCOMPARE(lines, QList<std::uint32_t>({1, 4, 5}));
        QVERIFY(run->lostRecords());
    }

    void aLargeFileKeepsItsLineNumbersAcrossCores() {
        std::string text;
        constexpr int count = 12'000;
        for (int line = 1; line <= count; ++line)
            text += line == count - 1 ? "{\"cut\":\n"
                    : line == count   ? record("last[text_00]", "", "failed")
                                      : record("t" + std::to_string(line % 100) + "[text_00]", "m");
        const testing::Scratch scratch;
        const RunPtr run = loadRuns({scratch.write("large", text)}).front();
        QCOMPARE(run->cases.size(), 101U);
        QCOMPARE(run->samples.size(), std::size_t{count - 2});
        QCOMPARE(run->problems.size(), 1U);
        QCOMPARE(run->problems.front().line, std::uint32_t{count - 1});
        QCOMPARE(run->records.back().line, std::uint32_t{count});
        QCOMPARE(valueOf(run->keys[100], names::model), Symbol("m"));
    }

    void theMonitorFileIsFoundByNameOrGiven() {
        const testing::Scratch scratch;
        const std::string readings = R"({"ts": 1770000009, "ram_free_gb": 20, "memory_pressure": 2})"
                                     "\n"
                                     R"({"summary": {"interval_ms": 200}})";
        const QString results = scratch.write("v1-benchmark.jsonl", record("a", "m"));
        const QString other = scratch.write("other.jsonl", readings);
        QVERIFY(loadRuns({results}).front()->cases.front().health == 0);
        const RunPtr pressed = loadRuns({results, other}).front();
        QCOMPARE(pressed->flagsOf(pressed->cases.front().health), std::vector<Symbol>{"memory pressure"});
        scratch.write("v1-memory.jsonl", readings);
        QCOMPARE(loadRuns({results}).front()->timeline.interval, 0.2);
        QVERIFY(isMonitorFile(other) && !isMonitorFile(results));
        QVERIFY(errorOf(other).contains("no results"));
    }

    void unusableFilesSayWhyAndWhatIsSupported() {
        const testing::Scratch scratch;
        QVERIFY(errorOf(scratch.path("missing.json")).contains("missing.json"));
        QVERIFY(errorOf(scratch.write("blank", " \n")).contains(QRegularExpression("blank: .*empty.*mlx-knife")));
        QVERIFY(errorOf(scratch.write("prose", "Nothing to see here.\n"))
                    .contains(QRegularExpression("known format.*mlx-knife")));
        QVERIFY(errorOf(scratch.write("cut", "{\n\"a\": [1,\n")).contains(QRegularExpression("cut:3: .*cut off")));
    }

    void foldersHoldPartsAndRepeats() {
        const testing::Scratch scratch;
        for (const QString run : {"run-2", "run-10"})
            for (const std::string test : {"a", "b"})
                scratch.write(run + "/" + test.c_str() + ".jsonl", record(test, "m"));
        scratch.write("README.md", "About these runs\n");
        const Runs runs = loadRuns({scratch.path()});
        QCOMPARE(runs.size(), 2U);
        QVERIFY(runs[0]->source.ends_with("run-2") && runs[0]->cases.size() == 2 && runs[1]->cases.size() == 2);
        QVERIFY(runs[1]->problems.empty() && runs[1]->notes.size() == 1);
    }

    void aFileNamedTwiceIsOneRun() {
        const testing::Scratch scratch;
        const QString path = scratch.write("a.jsonl", record("a", "m"));
        QCOMPARE(loadRuns({path, path}).size(), 1U);
    }

    void anEmptyFileAmongResultsIsALoss() {
        const testing::Scratch scratch;
        scratch.write("a.jsonl", record("a", "m"));
        scratch.write("b.jsonl", "");
        QVERIFY(loadRuns({scratch.path()}).front()->lostRecords());
    }

    void loadingCanBeCancelled() {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, loadBytes("run", record("a", "m"), {.progress = &progress}));
    }
};

QTEST_GUILESS_MAIN(LoaderTest)
#include "tst_loader.moc"
