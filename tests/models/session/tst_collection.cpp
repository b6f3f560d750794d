#include "models/analysis/findings/findings.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "models/session/input_choices.h"
#include "models/session/inputs_overview.h"
#include "tests/support/scratch.h"

#include <QScopeGuard>
#include <QTest>
#include <QThreadPool>

#include <algorithm>
#include <random>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

Result answered(const Request& request, Result before = {}, Stage from = Stage::Read) {
    Progress progress;
    return answer(request, progress, std::move(before), from);
}

/// Writes a table for each name, with values of its own. What follows a colon is the name of its first test.
QStringList writeTables(const Scratch& scratch, const QString& names) {
    QStringList paths;
    for (const QString& entry : names.split(u' ')) {
        const std::string test = entry.contains(u':') ? entry.section(u':', 1).toStdString() : "load";
        const std::string value = std::to_string(100 + paths.size());
        paths << scratch.write(entry.section(u':', 0, 0) + ".csv",
                               "test,latency_ms\n" + test + ',' + value + ".25\n" + test + "_cold," + value + ".75\n");
    }
    return paths;
}

/// "alternatives: a×2 b×2, 4 cases"
QString outline(const Result& result) {
    const char* const words[] = {"automatic", "history", "alternatives", "parts", "repeats"};
    QStringList variants;
    for (const Variant& variant : result.comparison()->variants)
        variants << (result.comparison()->hasBaseline() ? variant.name.text() : QString()) +
                        QStringLiteral("×%1").arg(variant.runs.size());
    return QStringLiteral("%1: %2, %3 cases")
        .arg(words[indexOf(result.loaded.arrangement)],
             result.history ? QStringLiteral("%1 runs").arg(result.history->runs.size()) : variants.join(u' '),
             QString::number(result.comparison()->matching->keys.size()));
}

QString textOf(const Table& table) {
    QStringList lines;
    for (const std::vector<Cell>& row : table.rows) {
        QStringList cells;
        for (const Cell& cell : row)
            cells << cell.text;
        lines << cells.join(u'|');
    }
    return lines.join("; ");
}

/// All that a user could see differ, in the order in which they would see it.
QString everything(const Result& result) {
    const Comparison& comparison = *result.comparison();
    const InputsOverview overview = describeInputs(result);
    QStringList lines{outline(result), result.reason, textOf(overview.files), textOf(overview.keys.table),
                      overview.mismatchText};
    for (const Row& row : comparison.rows)
        lines << QStringLiteral("%1 %2 %3 %4 %5")
                     .arg(toQString(comparison.nameOf(row.caseIndex)), comparison.metricOf(row).name.text(),
                          QString::number(row.estimate.baseline, 'g', 17),
                          QString::number(row.estimate.candidate, 'g', 17), toQString(verdictId(row.verdict)));
    return lines.join(u'\n');
}

/// Go benchmarks, with configuration lines before them.
std::string goResults(const std::string& configuration, int nanoseconds) {
    return configuration + "\nBenchmarkSort 100 " + std::to_string(nanoseconds) + " ns/op\nBenchmarkHash 100 " +
           std::to_string(2 * nanoseconds) + " ns/op\n";
}

/// Files of two folders, named and filled at random: with workloads in names and in settings, repeats, and lost files.
std::array<QStringList, 2> writeRandomSides(const Scratch& scratch, std::mt19937& random) {
    const std::array<QStringList, 6> nameSets{{{"all"},
                                               {"llama", "phi", "qwen"},
                                               {"tp1", "tp2", "tp4"},
                                               {"3090/r", "4090/r"},
                                               {"TP4_CTX1024", "TP4_CTX2048", "TP8_CTX1024"},
                                               {"v1.2", "v1.3"}}};
    const std::array<QStringList, 3> repeatSets{{{""}, {"-run1", "-run2", "-run3"}, {"_2026-01-05", "_2026-01-06"}}};
    const QStringList& names = nameSets[random() % nameSets.size()];
    const QStringList& repeats = repeatSets[random() % repeatSets.size()];
    const auto format = random() % 3;
    std::array<QStringList, 2> sides;
    for (std::size_t side = 0; side < sides.size(); ++side)
        for (const QString& name : names)
            for (const QString& repeat : repeats) {
                if (!sides[side].isEmpty() && random() % 8 == 0)
                    continue;
                const QString path = (side == 0 ? "gcc/" : "clang/") + name + repeat;
                std::string text = format == 0 ? "test,retries,latency_ms\n" : "";
                for (const int retries : {10, 20, 40}) {
                    const std::string setting = std::to_string(retries + (random() % 10 == 0 ? 1 : 0));
                    const std::string value = std::to_string(1000 + random() % 500) + ".5";
                    text += format == 0
                                ? "load," + setting + ',' + value + '\n'
                                : "{\"test\":\"load\",\"retries\":" + setting + ",\"latency_ms\":" + value + "}\n";
                }
                if (format == 2)
                    text = goResults(random() % 2 == 0 ? "codec: zstd" : "codec: lz4",
                                     static_cast<int>(1000 + random() % 500));
                sides[side] << scratch.write(path + (format == 0 ? ".csv" : format == 1 ? ".jsonl" : ".txt"), text);
            }
    return sides;
}

Result comparedTables(const Scratch& scratch, const std::string& before, const std::string& after) {
    const std::string header = "test,model,batch_size,latency_ms\n";
    return answered(
        {.inputs = {{{scratch.write("old.csv", header + before)}}, {{{scratch.write("new.csv", header + after)}}}}});
}

} // namespace

class TestCollection : public QObject {
    Q_OBJECT

private slots:
    void opensAsItsOwnerExpects_data() {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("expected");
        QTest::newRow("dates") << "2026-01-05 2026-01-06 2026-01-07"
                               << "history: 3 runs, 2 cases";
        QTest::newRow("versions") << "v1.2/r v1.3/r v2.0/r"
                                  << "history: 3 runs, 2 cases";
        QTest::newRow("commits") << "3fa9c1e 77ab210 c0ffee1"
                                 << "history: 3 runs, 2 cases";
        QTest::newRow("words") << "clang gcc msvc"
                               << "alternatives: clang×1 gcc×1 msvc×1, 2 cases";
        QTest::newRow("sizes") << "net-70m net-160m net-1.4b"
                               << "alternatives: net-1.4b×1 net-70m×1 net-160m×1, 2 cases";
        QTest::newRow("devices") << "3090/r 4090/r 5090/r"
                                 << "alternatives: 3090×1 4090×1 5090×1, 2 cases";
        QTest::newRow("one is main") << "fix-a main fix-b"
                                     << "alternatives: main×1 fix-a×1 fix-b×1, 2 cases";
        QTest::newRow("sides") << "candidate/run-1 candidate/run-2 baseline/run-1 baseline/run-2"
                               << "alternatives: baseline×2 candidate×2, 2 cases";
        QTest::newRow("only the candidate is named") << "after/r stock/r"
                                                     << "alternatives: stock×1 after×1, 2 cases";
        QTest::newRow("sides in one folder") << "pr-1 pr-2 pr-3 main-1 main-2 main-3"
                                             << "alternatives: main×3 pr×3, 2 cases";
        QTest::newRow("sides without separators") << "main1 main2 pr1 pr2"
                                                  << "alternatives: main×2 pr×2, 2 cases";
        QTest::newRow("main after dates") << "2026-01-05 2026-01-06 main"
                                          << "history: 3 runs, 2 cases";
        QTest::newRow("a build beside its origin") << "cpu gpu gpu-build7"
                                                   << "alternatives: cpu×1 gpu×1 gpu-build7×1, 2 cases";
        QTest::newRow("pull requests") << "main pr-4812 pr-4990"
                                       << "alternatives: main×1 pr-4812×1 pr-4990×1, 2 cases";
        QTest::newRow("two versions") << "1.3/01/r 1.5/r"
                                      << "alternatives: 1.3×1 1.5×1, 2 cases";
        QTest::newRow("a number before a date")
            << "load-2.0-2025-04-20 load-4.0-2025-04-20 load-0.5-2025-04-20"
            << "alternatives: load-0.5-2025-04-20×1 load-2.0-2025-04-20×1 load-4.0-2025-04-20×1, 2 cases";
        QTest::newRow("no days of December") << "dec-2 dec-4 dec-8"
                                             << "alternatives: dec-2×1 dec-4×1 dec-8×1, 2 cases";
        QTest::newRow("a sweep each") << "a_tp1 a_tp2 b_tp1 b_tp2 c_tp1 c_tp2"
                                      << "alternatives: a×1 b×1 c×1, 4 cases";
        QTest::newRow("a grid") << "tp4_ctx1024 tp4_ctx2048 tp8_ctx1024"
                                << "parts: ×1, 6 cases";
        QTest::newRow("other cases") << "sort:sort hash:hash find:find"
                                     << "parts: ×1, 6 cases";
        QTest::newRow("other cases, twice") << "sort-1:sort sort-2:sort hash-1:hash hash-2:hash"
                                            << "repeats: ×2, 4 cases";
    }

    void opensAsItsOwnerExpects() {
        QFETCH(QString, names);
        QFETCH(QString, expected);
        const Scratch scratch;
        const QStringList paths = writeTables(scratch, names);
        scratch.write("README.md", "Notes on these runs.\n");
        QCOMPARE(outline(answered({.inputs = {.collection = {{scratch.path()}}}})), expected);
        if (!names.contains(u'/'))
            QCOMPARE(outline(answered({.inputs = {.collection = {paths}}})), expected);
    }

    void aFolderForEachMachineWithAFileANightIsAHistory() {
        const Scratch scratch;
        writeTables(scratch,
                    "x86/2026-01-05 x86/2026-01-06 x86/2026-01-07 arm/2026-01-05 arm/2026-01-06 arm/2026-01-07");
        QCOMPARE(outline(answered({.inputs = {.collection = {{scratch.path()}}}})), "history: 3 runs, 4 cases");
    }

    void datedFilesOfEverOtherCasesAreNoHistory() {
        const Scratch scratch;
        writeTables(
            scratch,
            "x86/2026-01-05:a x86/2026-01-06:b x86/2026-01-07:c arm/2026-01-08:a arm/2026-01-09:b arm/2026-01-10:c");
        QCOMPARE(outline(answered({.inputs = {.collection = {{scratch.path()}}}})),
                 "alternatives: arm×1 x86×1, 6 cases");
    }

    void eachArrangementCanBeChosen() {
        const Scratch scratch;
        writeTables(scratch, "run-1 run-2 run-3");
        const auto takenAs = [&](Arrangement arrangement) {
            return outline(answered({.inputs = {.collection = {{scratch.path()}}, .arrangement = arrangement}}));
        };
        QCOMPARE(takenAs(Arrangement::History), "history: 3 runs, 2 cases");
        QCOMPARE(takenAs(Arrangement::Alternatives), "alternatives: run-1×1 run-2×1 run-3×1, 2 cases");
        QCOMPARE(takenAs(Arrangement::Parts), "parts: ×1, 6 cases");
        QCOMPARE(takenAs(Arrangement::Repeats), "repeats: ×3, 2 cases");
    }

    void aDamagedAlternativeIsNotLostInSilence() {
        const Scratch scratch;
        for (const char* name : {"clang", "gcc", "icx"})
            scratch.write(name + QStringLiteral(".json"),
                          "[{\"name\":\"load\",\"latency_ms\":1" + std::to_string(name[0]) + ".5}]");
        scratch.write("msvc.json", "[{\"name\":\"lo");
        const Result result = answered({.inputs = {.collection = {{scratch.path()}}}});
        QCOMPARE(result.comparison()->variants.size(), 3U);
        QVERIFY(result.comparison()->lostResults());
        QVERIFY(textOf(describeInputs(result).files).contains("msvc.json"));
    }

    void neitherTheOrderOfPathsNorTheNumberOfThreadsMatters() {
        QThreadPool& pool = *QThreadPool::globalInstance();
        const auto restore = qScopeGuard([&pool, usual = pool.maxThreadCount()] { pool.setMaxThreadCount(usual); });
        for (unsigned seed = 1; seed <= 16; ++seed) {
            std::mt19937 random(seed);
            const Scratch scratch;
            std::array<QStringList, 2> sides = writeRandomSides(scratch, random);
            QString expected;
            for (const int threads : {1, 2, 7}) {
                pool.setMaxThreadCount(threads);
                QStringList all = sides[0] + sides[1];
                for (QStringList* paths : {&sides[0], &sides[1], &all})
                    std::ranges::shuffle(*paths, random);
                const Result compared = answered({.inputs = {{sides[0]}, {{sides[1]}}}});
                const QString seen = everything(compared) + everything(answered({.inputs = {.collection = {all}}})) +
                                     everything(answered({.inputs = {.collection = {{scratch.path()}}}}));
                expected = expected.isEmpty() ? seen : expected;
                QVERIFY2(
                    seen == expected,
                    qPrintable(QStringLiteral("seed %1:\n%2\nagainst\n%3").arg(QString::number(seed), seen, expected)));

                // Which side is the baseline changes neither the keys nor what matches.
                const Result swapped = answered({.inputs = {{sides[1]}, {{sides[0]}}}});
                QCOMPARE(swapped.comparison()->casesInCommon.back(), compared.comparison()->casesInCommon.back());
                QCOMPARE(textOf(describeInputs(swapped).keys.table), textOf(describeInputs(compared).keys.table));
            }
        }
    }

    /// A file of this size is split among the threads. Its last part has values and a field that the first lacks.
    void aLargeFileReadsAlikeOnAnyNumberOfThreads() {
        QThreadPool& pool = *QThreadPool::globalInstance();
        const auto restore = qScopeGuard([&pool, usual = pool.maxThreadCount()] { pool.setMaxThreadCount(usual); });
        const Scratch scratch;
        std::string text;
        for (int line = 0; line < 8000; ++line)
            text += "{\"test\":\"case" + std::to_string(line % 7) +
                    "\",\"batch_size\":" + std::to_string(line < 7000 ? 1 : 8) +
                    (line < 7500 ? "" : ",\"mode\":\"cold\"") + ",\"latency_ms\":" + std::to_string(line % 101) + ".5" +
                    std::string(400, ' ') + "}\n";
        const Request request{.inputs = {.collection = {{scratch.write("large.jsonl", text)}}}};
        pool.setMaxThreadCount(1);
        const Result alone = answered(request);
        QVERIFY(alone.comparison()->matching->keys.size() >= 14);
        pool.setMaxThreadCount(3);
        QCOMPARE(everything(answered(request)), everything(alone));
    }

    void findsSeveralKeysToIgnore() {
        const Scratch scratch;
        const Result result = comparedTables(scratch, "a,phi,512,1.5\nb,phi,256,2.5\nc,qwen,256,3.5\n",
                                             "a,gemma,256,1.5\nb,llama,512,2.5\nc,llama,128,3.5\n");
        const Mismatch mismatch = findMismatch(*result.selection).value();
        QVERIFY(mismatch.keysToIgnore == (std::vector<Symbol>{"model", "batch_size"}));
        QCOMPARE(mismatch.wouldPair, 3U);
    }

    void findsAKeyInWhichOnlySomeCasesDiffer() {
        const Scratch scratch;
        const Result result = comparedTables(scratch, "a,phi,512,1.5\nb,phi,256,2.5\nc,phi,256,3.5\n",
                                             "a,phi,512,1.5\nb,phi,256,2.5\nc,phi,512,3.5\n");
        const Mismatch mismatch = findMismatch(*result.selection).value();
        QVERIFY(mismatch.keysToIgnore == std::vector<Symbol>{"batch_size"});
        QCOMPARE(mismatch.paired, 2U);
        QCOMPARE(mismatch.wouldPair, 3U);
    }

    void offersNoKeyThatTellsCasesApart() {
        const Scratch scratch;
        const Result result = comparedTables(scratch, "a,phi,1,1.5\na,phi,2,2.5\n", "a,phi,4,1.5\na,phi,8,2.5\n");
        QVERIFY(findMismatch(*result.selection).value().keysToIgnore.empty());
    }

    void anIgnoredSettingMakesRepeatsAndIsFlagged() {
        const Scratch scratch;
        for (const char* side : {"old/", "new/"})
            for (const int run : {1, 2})
                scratch.write(side + QStringLiteral("run-%1.txt").arg(run),
                              goResults(run == 1 ? "codec: lz4" : "codec: zstd", 1000 + run));
        Request request{.inputs = {{{scratch.path("old")}}, {{{scratch.path("new")}}}}};
        const Result apart = answered(request);
        QCOMPARE(outline(apart), "automatic: old×1 new×1, 4 cases");

        chooseKey(request, "codec", false);
        const Result pooled = answered(request, apart, Stage::Compare);
        QCOMPARE(outline(pooled), "automatic: old×2 new×2, 2 cases");
        const std::vector<Warning> warnings = findWarnings(*pooled.selection, {});
        QCOMPARE(warnings.size(), 1U);
        QVERIFY(warnings.front().kind == Warning::Kind::RepeatsDiffer &&
                warnings.front().names == std::vector<Symbol>{"codec"});

        writeRules(rulesWithChoices(request, pooled), scratch.path(rulesFileName));
        dropSavedChoices(request);
        QCOMPARE(outline(answered(request)), outline(pooled));
        chooseKey(request, "codec", true);
        QCOMPARE(outline(answered(request)), outline(apart));
    }

    void eachFileSaysWhereItWent() {
        const Scratch scratch;
        writeTables(scratch, "main/tp1_run1 main/tp1_run2 main/tp2_run1 pr/tp1_run1 pr/tp2_run1");
        scratch.write("notes.txt", "Measured at night.\n");
        const Result result = answered({.inputs = {.collection = {{scratch.path()}}}});
        InputsOverview overview = describeInputs(result);
        QCOMPARE(
            textOf(overview.files),
            "main/tp1_run1.csv|other|main|1|tp=1|; main/tp1_run2.csv|other|main|2|tp=1|; "
            "main/tp2_run1.csv|other|main|1|tp=2|; pr/tp1_run1.csv|other|pr|1|tp=1|; pr/tp2_run1.csv|other|pr|1|tp=2|; "
            "notes.txt|||||Skipped: it holds no results of its own");
        QCOMPARE(overview.headline, "Cases that match in all variants: 4 of 4");
        QVERIFY2(result.reason.endsWith("5 files make 3 runs. Keys from the names of files and folders: tp."),
                 qPrintable(result.reason));
    }
};

QTEST_GUILESS_MAIN(TestCollection)
#include "tst_collection.moc"
