#include "models/base/parallel.h"
#include "models/formats/arrangement/input_names.h"
#include "models/formats/arrangement/name_tokens.h"
#include "models/formats/loader.h"
#include "tests/support/run_outline.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <algorithm>
#include <random>

using namespace benchlens;

namespace {

QString textOf(KeySpan keys) {
    QStringList texts;
    for (const Key& key : keys)
        if (key.name != names::test && key.name != names::model && key.name != "num_prompts")
            texts << key.name.text() + '=' + key.value.text();
    return texts.isEmpty() ? "-" : texts.join(',');
}

/// The keys of each run's cases: "tp=1 tp=2 | tp=1".
QString shapeOf(const LoadedSide& side) {
    QStringList runs;
    for (const RunPtr& run : side.runs) {
        QStringList cases;
        for (std::uint32_t index = 0; index < run->keys.size(); ++index)
            cases << textOf(run->keys[index]);
        runs << cases.join(' ');
    }
    return runs.join(" | ");
}

/// Files that all hold the one case, each with another value.
class Files : public testing::Scratch {
public:
    QString add(const QString& name, const std::string& context = {}) {
        return write(name + ".json", R"({"schema": 1, "run": {"context": {)" + context +
                                         R"(}}, "cases": [{"name": "x", "metrics": {"time_s": )" +
                                         std::to_string(++m_count) + "}}]}");
    }

    QStringList addAll(const QString& folder, const QString& names) {
        QStringList paths;
        for (const QString& name : names.split(' '))
            paths << add(folder + '/' + name);
        return paths;
    }

    LoadInput folder(const QString& name, const QString& names, Grouping grouping = Grouping::Detect) {
        addAll(name, names);
        return {.paths = {path(name)}, .grouping = grouping};
    }

private:
    int m_count = 0;
};

std::string serving(const std::string& metadata, int inputTokens = 100, const std::string& date = "20260901-100000") {
    static int count = 0;
    return "{\"date\": \"" + date + '"' + R"(, "model_id": "m", "tokenizer_id": "m", "num_prompts": 10, )" + metadata +
           R"("completed": 10, "total_input_tokens": )" + std::to_string(10 * inputTokens) +
           R"(, "request_throughput": )" + std::to_string(++count) + "}\n";
}

} // namespace

class ArrangementTest : public QObject {
    Q_OBJECT
private slots:
    void namesInAFolder_data() {
        QTest::addColumn<QString>("shape");
        const auto row = [](const char* names, const char* shape) { QTest::newRow(names) << shape; };
        for (const char* repeats : {"run-1 run-7",
                                    "1 2",
                                    "base-1 base-2",
                                    "foo_1 foo_2",
                                    "run run2",
                                    "results results(1)",
                                    "seed42 seed7",
                                    "2026-01-05 2026-02-01T10-30",
                                    "r_20260105-101500 r_20260106-090000",
                                    "3fa9c1e 1234567",
                                    "1041 1042",
                                    "2026/01/05/r 2026/02/01/r",
                                    "run-1/r run-2/r",
                                    "main-104 main-230",
                                    "latest run-3",
                                    "run=0 run=1",
                                    "0001_ab12cd3_20260105_101500 0002_ff12cd3_20260106_101500",
                                    "Jan-05 Feb-11",
                                    "out1 out2",
                                    "monday friday"})
            row(repeats, "- | -");
        row("gemma llama phi", "file=gemma file=llama file=phi");
        row("3090/r 4090/r", "folder=3090 folder=4090");
        row("tp1 tp2", "tp=1 tp=2");
        row("q1 q2 q3", "q=1 q=2 q=3");
        row("1 2 4", "file=1 file=2 file=4");
        row("h100 h200", "file=h100 file=h200");
        row("pythia-1.4b pythia-70m", "file=pythia-1.4b file=pythia-70m");
        row("results_1024 results_4096", "file=results_1024 file=results_4096");
        row("size_1000000 size_1048576", "size=1000000 size=1048576");
        row("threads-1 threads-2", "threads=1 threads=2");
        row("input_len_8_output_len_2 input_len_9_output_len_4", "input_len=8,output_len=2 input_len=9,output_len=4");
        row("x_TP4_CTX1024_O128 x_TP8_CTX8192_O128", "tp=4,ctx=1024 tp=8,ctx=8192");
        row("tp=4,ctx=1024 tp=8,ctx=8192", "tp=4,ctx=1024 tp=8,ctx=8192");
        row("bs1seq8 bs2seq16", "bs=1,seq=8 bs=2,seq=16");
        row("llama_tp1 phi_tp2", "tp=1,file_part=llama tp=2,file_part=phi");
        row("tp1_run1 tp1_run2 tp2_run1 tp2_run2", "tp=1 tp=2 | tp=1 tp=2");
        row("3090/1 3090/2 4090/1 4090/2", "folder=3090 folder=4090 | folder=3090 folder=4090");
        row("2026-01-05-h100/run-3/r 2026-01-05-v100/run-3/r", "folder=h100 folder=v100");
        row("v1.4/r v1.5/r", "folder=v1.4 folder=v1.5");
        row("a/a_x a/a_y b/b_x b/b_y", "folder=a,file=x folder=a,file=y folder=b,file=x folder=b,file=y");
    }

    void namesInAFolder() {
        Files files;
        QTEST(shapeOf(loadSides({files.folder("side", QTest::currentDataTag())}).front()), "shape");
    }

    void whatASideSharesPlaysNoPart() {
        Files files;
        const auto sides = loadSides({files.folder("a", "x_old_llama x_old_phi"),
                                      files.folder("b", "llama_new phi_new"), files.folder("c", "phi")});
        QCOMPARE(shapeOf(sides[0]), "file=llama file=phi");
        QCOMPARE(shapeOf(sides[1]), "file=llama file=phi");
        QCOMPARE(shapeOf(sides[2]), "file=phi");
        QCOMPARE(shapeOf(loadSides({files.folder("d", "x-y y-x"), files.folder("e", "z")}).front()),
                 "file=x-y file=y-x");
    }

    void aNameThatOneSideSharesStillPairsWithTheOthers() {
        Files files;
        const auto sides = loadSides({files.folder("a", "llama-7b llama-8b"), files.folder("b", "llama-7b phi-3b")});
        QCOMPARE(shapeOf(sides[0]), "file=llama-7b file=llama-8b");
        QCOMPARE(shapeOf(sides[1]), "file=llama-7b file=phi-3b");
    }

    void listedFilesAreRepeatsUnlessTheOtherSideHasTheirNames() {
        Files files;
        const LoadInput baseline{.paths = files.addAll("a", "alpha beta")};
        QCOMPARE(shapeOf(loadSides({baseline, {.paths = files.addAll("b", "gamma delta")}}).front()), "- | -");
        QCOMPARE(shapeOf(loadSides({baseline, {.paths = files.addAll("c", "alpha beta")}}).front()),
                 "file=alpha file=beta");
        const auto sides =
            loadSides({{.paths = files.addAll("d", "x/tp1 x/tp2 y/tp1 y/tp2")}, files.folder("e", "tp1 tp2")});
        QCOMPARE(shapeOf(sides[0]), "tp=1 tp=2 | tp=1 tp=2");
    }

    void namesAreAttributesWhereTheRecordsDiffer() {
        const testing::Scratch scratch;
        scratch.write("gpu/ctx8.csv", "test,time_s\na,1.5\n");
        scratch.write("gpu/ctx16.csv", "test,time_s\nb,1.5\n");
        scratch.write("gpu/notes.md", "Nothing to see here.\n");
        const LoadedSide side = loadSides({{.paths = {scratch.path("gpu")}}}).front();
        QCOMPARE(shapeOf(side), "- -");
        QCOMPARE(textOf(side.runs[0]->attributesOf(CaseId{1})), "ctx=16,file=ctx16,folder=gpu");
        QCOMPARE(side.files.size(), 3U);
        QCOMPARE(side.files[0].run, 0U);
        QCOMPARE(side.files[0].format, "generic");
        QCOMPARE(textOf(side.files[0].attributes), "ctx=8,file=ctx8,folder=gpu");
        QVERIFY(!side.files[2].run && side.files[2].skipped.contains("no results"));
    }

    void theUserHasTheLastWord() {
        Files files;
        const LoadInput input = files.folder("a", "tp1_run1 tp1_run2 tp2_run1");
        QCOMPARE(shapeOf(loadSides({input}, {.nameChoices = {{"tp", false}}}).front()), "- | - | -");
        QCOMPARE(shapeOf(loadSides({input}, {.nameChoices = {{"run", true}}}).front()),
                 "tp=1,run=1 tp=1,run=2 tp=2,run=1");
        QCOMPARE(shapeOf(loadSides({files.folder("b", "run1 run2", Grouping::Parts)}).front()), "run=1 run=2");
        QCOMPARE(shapeOf(loadSides({files.folder("c", "x/tp1 x/tp2 y/tp1", Grouping::Repeats)}).front()),
                 "tp=1 tp=2 | tp=1");
    }

    void histories_data() {
        QTest::addColumn<QString>("shape");
        QTest::newRow("alpha beta gamma") << "- | - | -";
        QTest::newRow("v1.0/r v1.1/r v2.0/r") << "- | - | -";
        QTest::newRow("2026-01-05-fix 2026-01-06-cache 2026-01-06-undo") << "- | - | -";
        QTest::newRow("old/tp1 old/tp2 young/tp1 young/tp2") << "tp=1 tp=2 | tp=1 tp=2";
        QTest::newRow("b200/run1 b200/run2 h100/run1 h100/run2") << "folder=b200 folder=h100 | folder=b200 folder=h100";
    }

    void histories() {
        Files files;
        QTEST(shapeOf(loadSides({files.folder("h", QTest::currentDataTag(), Grouping::History)}).front()), "shape");
    }

    void foldersOfAHistoryAreNeverJoined() {
        const testing::Scratch scratch;
        for (const char* name : {"b", "a"})
            scratch.write(QString(name) + "/r.csv", std::string("test,time_s\n") + name + ",1.5\n");
        const Runs runs =
            loadSides({{.paths = {scratch.path("b"), scratch.path("a")}, .grouping = Grouping::History}}).front().runs;
        QCOMPARE(runs.size(), 2U);
        QCOMPARE(runs[0]->nameOf({}), "b");
    }

    void sequences() {
        for (const char* names : {"run-1 run-2 run-3", "3fa9c1e 77ab210 c0ffee1", "v1.0 v1.1 v2.0-rc1", "1 2 3",
                                  "2026-01-05-fix 2026-01-06-cache 2026-01-09-undo", "py-3.10 py-3.11 main",
                                  "a/20260105/r.json a/20260106/r.json a/20260107/r.json"})
            QVERIFY2(showsSequence(QString(names).split(' ')), names);
        for (const char* names : {"3090 4090 5090", "tp1 tp2 tp4", "pythia-70m pythia-1.4b pythia-2.8b", "0.5 0.7 0.9",
                                  "llama_2026-01-05 phi_2026-01-06 qwen_2026-01-07", "rocm-7.2.4 rocm-7.14 vulkan radv",
                                  "run_1_TP4 run_1_TP8 run_1_TP16"})
            QVERIFY2(!showsSequence(QString(names).split(' ')), names);
    }

    void contextThatDiffersIsAKeyUnlessItNamesTheRun_data() {
        QTest::addColumn<QString>("other");
        QTest::addColumn<QString>("shape");
        const auto row = [](const char* one, const char* other, const char* shape) {
            QTest::newRow(one) << other << shape;
        };
        row(R"("cache": "on")", R"("cache": "off")", "cache=on cache=off");
        row(R"("fraction": 0.5)", R"("fraction": 0.75)", "fraction=0.5 fraction=0.75");
        row(R"("commit": "a")", R"("commit": "b")", "- | -");
        row(R"("mhz_per_cpu": 2594)", R"("mhz_per_cpu": 2095)", "- | -");
        row(R"("job_id": "a")", R"("job_id": "b")", "- | -");
        row(R"("noise": 0.12345)", R"("noise": 0.23456)", "- | -");
        row(R"("data": "/home/a/set.txt")", R"("data": "/tmp/b/set.txt")", "- | -");
    }

    void contextThatDiffersIsAKeyUnlessItNamesTheRun() {
        QFETCH(QString, other);
        Files files;
        files.add("run-1", QTest::currentDataTag());
        files.add("run-2", other.toStdString());
        QTEST(shapeOf(loadSides({{.paths = {files.path()}}}).front()), "shape");
    }

    void aSettingIsAKeyOnAllSidesOrOnNone() {
        const auto text = [](const std::string& lines) { return LoadInput{.paths = {"r"}, .text = lines}; };
        const LoadInput one = text(serving(R"("util": 0.5, )"));
        auto sides = loadSides({one, text(serving(R"("util": 0.9, )"))});
        QCOMPARE(shapeOf(sides[0]), "-");
        QCOMPARE(valueOf(sides[1].runs[0]->context, "util").text(), "0.9");
        sides = loadSides({one, text(serving(R"("util": 0.5, )") + serving(R"("util": 0.9, )"))});
        QCOMPARE(shapeOf(sides[0]), "util=0.5");
        QCOMPARE(shapeOf(sides[1]), "util=0.5 util=0.9");
        sides = loadSides({text(serving("", 1020) + serving("", 1024) + serving("", 128)), text(serving("", 1030))});
        QCOMPARE(shapeOf(sides[0]), "input_tokens=1024 input_tokens=128");
        QCOMPARE(shapeOf(sides[1]), "input_tokens=1024");
    }

    void inAHistoryOnlyASettingThatTakesTurnsIsAKey() {
        const auto history = [](const std::string& settings) {
            const testing::Scratch scratch;
            for (std::size_t day = 0; day < settings.size(); ++day) {
                const std::string date = "2026090" + std::to_string(day + 1) + "-100000";
                scratch.write(QString::fromStdString(date + ".json"),
                              serving("\"cache\": \"" + settings.substr(day, 1) + "\", ", 100, date));
            }
            return shapeOf(loadSides({{.paths = {scratch.path()}, .grouping = Grouping::History}}).front());
        };
        QCOMPARE(history("aaba"), "- | - | - | -");
        QCOMPARE(history("abab"), "cache=a cache=b | cache=a cache=b");
    }

    void eachFoldersHardwareDescribesItsCases() {
        Files files;
        files.add("b200/r", R"("gpu": "B200")");
        files.add("h100/r", R"("gpu": "A10")");
        const RunPtr run = loadSides({{.paths = {files.path()}}}).front().runs.front();
        QVERIFY(valueOf(run->context, names::gpu).empty());
        QCOMPARE(valueOf(run->attributesOf(CaseId{1}), names::gpu).text(), "A10");
    }

    void pathsOfTwoCheckoutsPair() {
        const auto side = [](const std::string& rows) {
            return LoadInput{.paths = {"r"}, .text = "test,time_s\n" + rows};
        };
        const auto nameOf = [&](const std::string& one, const std::string& other) {
            return loadSides({side(one), side(other)}).front().runs.front()->nameOf({});
        };
        QCOMPARE(nameOf("/home/a/bin/x -v,1.5\n", "/home/b/bin/x -v,1.5\n"), "x -v");
        QCOMPARE(nameOf("/api/v1/x,1.5\n", "/api/v2/x,1.5\n"), "/api/v1/x");
        QCOMPARE(nameOf("/opt/a/x,1.5\n/opt/b/x,1.5\n", "/opt/c/x,1.5\n"), "/opt/a/x");
    }

    void theResultDependsOnNoOrderAndNoThreadCount() {
        const std::vector<QStringList> pieces{{"", "h100/", "3090/", "run-1/", "run-2/"},
                                              {"r", "llama", "phi", "base"},
                                              {"", "_tp1", "_tp2", "_TP4_ctx8"},
                                              {"", "-1", "-2", "_2026-01-05", "_run3"}};

        std::mt19937 random(14);
        for (int round = 0; round < 40; ++round) {
            const testing::Scratch scratch;
            std::vector<LoadInput> inputs(2 + random() % 2);
            for (std::size_t side = 0; side < inputs.size(); ++side) {
                const QString folder = QString("side%1/").arg(QChar('a' + static_cast<int>(side)));
                for (auto count = 1 + random() % 6; count > 0; --count) {
                    QString name = folder;
                    for (const QStringList& choices : pieces)
                        name += choices[static_cast<qsizetype>(random() % static_cast<std::size_t>(choices.size()))];
                    const std::string setting = random() % 3 == 0 ? R"("cache": "off", )" : R"("cache": "on", )";
                    inputs[side].paths << scratch.write(name + ".json",
                                                        serving(setting, random() % 4 == 0 ? 800 : 100));
                }
                if (random() % 2 == 0)
                    inputs[side].paths = {scratch.path(folder)};
            }
            const auto outlines = [&] {
                QStringList all;
                for (const LoadedSide& side : loadSides(inputs)) {
                    QString text;
                    for (const RunPtr& run : side.runs) {
                        text += testing::outlineOf(*run) + "\n\n";
                        // Each file holds one record, and two files are never one case of one run.
                        text += run->records.size() == run->cases.size() ? "" : "POOLED";
                    }
                    all << text;
                }
                all.sort();
                return all;
            };
            const QStringList expected = outlines();
            QVERIFY(!expected.join("").contains("POOLED"));
            for (int again = 0; again < 2; ++again) {
                std::shuffle(inputs.begin(), inputs.end(), random);
                for (LoadInput& input : inputs)
                    std::shuffle(input.paths.begin(), input.paths.end(), random);
                QCOMPARE(outlines(), expected);
                // Work that starts inside a task runs on one thread.
                QStringList alone;
                parallelFor(2, [&](std::size_t task) {
                    if (task == 0)
                        alone = outlines();
                });
                QCOMPARE(alone, expected);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ArrangementTest)
#include "tst_arrangement.moc"
