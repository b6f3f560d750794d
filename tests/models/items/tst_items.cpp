#include "models/items/case_tree_model.h"
#include "models/items/latest_job.h"
#include "models/items/problems_model.h"
#include "models/items/roles.h"
#include "models/items/source_excerpt.h"
#include "models/items/table_model.h"
#include "models/items/view_state.h"
#include "models/presentation/overview.h"
#include "models/session/workspace_file.h"
#include "tests/support/made_run.h"
#include "tests/support/scratch.h"

#include <QAbstractItemModelTester>
#include <QJsonDocument>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

const Metric memoryMetric{"memory", bytesUnit, Direction::Lower};
const QString frozenWorkspace = QStringLiteral("tests/models/items/data/version-1.benchlens");

Shown shownOf(ComparisonPtr comparison) {
    return {.selection = std::make_shared<const Selection>(select(std::move(comparison))), .metric = "time"};
}

/// Model a serves text and vision; b gets faster but one of its tests fails; c only grows in memory.
Shown mixedComparison() {
    MadeRun baseline;
    MadeRun candidate;
    const auto both = [&](std::string_view keys, double before, double after, const Metric& metric = timeMetric) {
        baseline.add(keys, before, metric);
        candidate.add(keys, after, metric);
    };
    both("model=a modality=text t2", 10, 10);
    both("model=a modality=text t10", 10, 10.1);
    both("model=a modality=vision t2", 10, 15);
    both("model=b modality=text t2", 10, 5);
    baseline.add("model=b modality=text t10", 10);
    candidate.add("model=b modality=text t10", Outcome::Failed);
    both("model=c modality=text t2", 10, 10);
    both("model=c modality=text t2", 100, 200, memoryMetric);
    return shownOf(compare(baseline, candidate));
}

struct TestedTree {
    CaseTreeModel model;
    QAbstractItemModelTester tester{&model};

    TestedTree(const Shown& shown, std::vector<Symbol> levels) {
        model.setTree(prepareTree(shown.subject(), TreeKind::Models, {std::move(levels)}));
    }
    QModelIndex cell(std::string_view keys, const QString& column) const {
        return model.indexOfKeys(keysFrom(keys)).siblingAtColumn(model.columnOf(column));
    }
    QString text(std::string_view keys, const QString& column) const { return cell(keys, column).data().toString(); }
    QStringList labels(const QModelIndex& parent = {}) const {
        QStringList labels;
        for (int row = 0; row < model.rowCount(parent); ++row)
            labels << model.index(row, 0, parent).data().toString();
        return labels;
    }
};

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.text();
    }
    return {};
}

} // namespace

class TestItems : public QObject {
    Q_OBJECT

private slots:
    void nestsByModelThenModality() {
        TestedTree tree(mixedComparison(), {names::model, names::modality});
        QCOMPARE(tree.labels(), (QStringList{"b", "a", "c"}));
        QCOMPARE(tree.labels(tree.cell("model=a", "name")), (QStringList{"vision", "text"}));
        QCOMPARE(tree.labels(tree.cell("model=a modality=text", "name")), (QStringList{"t10", "t2"}));
        QCOMPARE(tree.text("model=a", "count"), "3");
        QCOMPARE(tree.text("model=a", "change"), "+17.0%");
    }

    void canBeEmptiedAndRefilled() {
        TestedTree tree(mixedComparison(), {names::test});
        QCOMPARE(tree.model.rowCount(), 2);
        tree.model.setTree({});
        QCOMPARE(tree.model.rowCount(), 0);
        tree.model.setTree(prepareTree(mixedComparison().subject(), TreeKind::Tests, {std::vector<Symbol>()}));
        QCOMPARE(tree.model.rowCount(), 6);
        Shown none = mixedComparison();
        none.selection = std::make_shared<const Selection>(select(none.selection->comparison, Filter("absent")));
        tree.model.setTree(prepareTree(none.subject(), TreeKind::Models, {std::vector{names::model}}));
        QCOMPARE(tree.model.rowCount(), 0);
    }

    void aFasterGroupDoesNotHideItsFailure() {
        const TestedTree tree(mixedComparison(), {names::model});
        QCOMPARE(tree.text("model=b", "change"), "-50.0%");
        QCOMPARE(tree.text("model=b", "verdict"), "✖ 1 failed");
    }

    void aRegressionInAnotherMetricIsInSight() {
        const TestedTree tree(mixedComparison(), {names::model});
        QCOMPARE(tree.text("model=c", "verdict"), "◆ 1 regressed");
        const std::string_view keys = "model=c modality=text t2";
        QCOMPARE(tree.cell(keys, "verdict").data(VerdictRole).toInt(), static_cast<int>(Verdict::Regressed));
        QCOMPARE(tree.text(keys, "remark"), "+100.0% in memory.");
    }

    void sortsByValueAndKeepsIndexes() {
        TestedTree tree(mixedComparison(), {names::model});
        const QPersistentModelIndex kept = tree.cell("model=b modality=text t2", "name");
        tree.model.sort(tree.model.columnOf("change"), Qt::DescendingOrder);
        QCOMPARE(tree.labels(), (QStringList{"a", "c", "b"}));
        QCOMPARE(kept.data().toString(), "text / t2");
        for (const Qt::SortOrder direction : {Qt::AscendingOrder, Qt::DescendingOrder}) {
            tree.model.sort(tree.model.columnOf("change"), direction);
            QCOMPARE(tree.labels(kept.parent()).last(), "text / t10");
        }
        tree.model.sort(0);
        QCOMPARE(tree.labels(kept.parent()), (QStringList{"text / t2", "text / t10"}));
    }

    void valuesAreOrderedWithinTheirUnit() {
        const Metric rate{"time", "ops/s", Direction::Higher};
        const Shown shown = shownOf(describe(MadeRun().add("a", 1).add("b", 2, rate).add("c", 4).add("d", 100, rate)));
        TestedTree tree(shown, {});
        tree.model.sort(tree.model.columnOf("value"), Qt::DescendingOrder);
        QCOMPARE(tree.labels(), (QStringList{"c", "a", "d", "b"}));

        QList<double> bars;
        const Overview overview = makeOverview(shown.subject());
        for (const auto& line : overview.tables[Overview::Largest].rows)
            bars << line[1].bar;
        QCOMPARE(bars, (QList<double>{1, 0.25, 1, 0.02}));
    }

    void aCaseThatItsGroupNamesIsNotNested() {
        const TestedTree tree(shownOf(describe(MadeRun().add("x", 1).add("y", 2))), {names::test});
        QCOMPARE(tree.labels(), (QStringList{"y", "x"}));
        QVERIFY(tree.model.caseAt(tree.model.index(0, 0)));
        QVERIFY(tree.model.headerData(tree.model.columnOf("median"), Qt::Horizontal, HiddenByDefaultRole).toBool());
    }

    void numbersFollowTheLocale() {
        QLocale::setDefault(QLocale(QLocale::German));
        const QString change = TestedTree(mixedComparison(), {names::model}).text("model=a", "change");
        QLocale::setDefault(QLocale::c());
        QVERIFY2(change.startsWith("+17,0"), qPrintable(change));
    }

    void overviewListsFailuresFirstAndNamesTheMetric() {
        const Overview overview = makeOverview(mixedComparison().subject());
        QCOMPARE(overview.tone, Verdict::Failed);
        TableModel model;
        const QAbstractItemModelTester tester(&model);
        model.setTable(overview.tables[Overview::Worst]);
        QCOMPARE(model.rowCount(), 3);
        QCOMPARE(model.index(0, 5).data().toString(), "✖ failed");
        QCOMPARE(model.index(1, 1).data().toString(), "memory");
        QCOMPARE(model.table().links[2].caseKeys, keysFrom("model=a modality=vision t2"));
    }

    void foldsRepeatedProblems() {
        MadeRun run;
        run.builder().beginFile("a.jsonl");
        run.builder().note(0, "passed over");
        for (const std::uint32_t line : {7U, 9U, 11U, 12U})
            run.builder().problem(line, "bad");
        run.add("x", 1);
        const Runs runs = run;
        const auto list = std::make_shared<const ProblemList>(listProblems(shownOf(compare(runs, runs))));
        QCOMPARE(list->problems, 4U);
        QCOMPARE(list->notes, 1U);

        ProblemsModel model;
        const QAbstractItemModelTester tester(&model);
        model.setProblems(list);
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(model.index(0, ProblemsModel::LineField).data().toString(), "7, 9, 11, …");
        QCOMPARE(model.problemAt(model.index(1, 0, model.index(0, 0))).line, 9U);
        model.sort(ProblemsModel::CountField);
        QCOMPARE(model.index(0, ProblemsModel::MessageField).data().toString(), "passed over");
    }

    void onlyTheLatestJobIsDelivered() {
        const auto started = std::make_shared<QSemaphore>();
        const auto release = std::make_shared<QSemaphore>();
        LatestJob job;
        std::vector<int> delivered;
        const auto deliver = [&](int value) { delivered.push_back(value); };
        job.start(
            [=](Progress&) {
                started->release();
                release->acquire();
                return 1;
            },
            deliver);
        started->acquire();
        job.start([](Progress&) { return 2; }, deliver);
        QTRY_VERIFY(!job.isRunning());
        release->release();
        QTest::qWait(50);
        QCOMPARE(delivered, std::vector{2});

        const QSignalSpy failures(&job, &LatestJob::failed);
        job.start([](Progress&) -> int { throw Error("no"); }, deliver);
        QTRY_COMPARE(failures.size(), 1);
    }

    void excerptsARecord() {
        const SourceExcerpt excerpt = excerptOfText("1\n2\n3\n4\r\n{\"a\":1}\n6", 5);
        QCOMPARE(excerpt.firstLine, 2U);
        QCOMPARE(excerpt.lines, (QStringList{"2", "3", "4", "{\"a\":1}", "6"}));
        QVERIFY(excerpt.unfolded.contains("\"a\": 1"));
        QVERIFY(errorOf([] { excerptOfText("1\n", 2); }).contains("line 2"));
    }

    void readsTheFrozenWorkspace() {
        const Workspace workspace = readWorkspace(frozenWorkspace);
        const QDir folder = QFileInfo(frozenWorkspace).absoluteDir();
        QCOMPARE(workspace.inputs.baseline.paths.last(), folder.filePath("runs/main-2.json"));
        QCOMPARE(workspace.inputs.candidates[0].paths, QStringList{QDir::cleanPath(folder.filePath("../pr.json"))});
        QCOMPARE(workspace.inputs.candidates[2].bytes, QByteArray("\x1f\x8b\x08\x00", 4));
        QVERIFY((workspace.addedAliases == std::vector<Aliases::ValueAlias>{{"test", "read", "load"}}));
        QCOMPARE(workspace.ownRules->threshold, 0.07);
        QCOMPARE(workspace.threshold, 0.1);
        QCOMPARE(workspace.view, View::Tests);
        QCOMPARE(workspace.verdicts, (VerdictSet{Verdict::Regressed, Verdict::StillFailing}));
        QCOMPARE(workspace.models,
                 (TreeLayout{std::vector{names::test, names::model}, {"change", Qt::DescendingOrder}}));
        QCOMPARE(workspace.noteOn(keysFrom("load model=a")), "Known: cold cache.");
    }

    void writesWhatTheFrozenWorkspaceHolds() {
        const Scratch scratch;
        QVERIFY(QFile::copy(frozenWorkspace, scratch.path("old.benchlens")));
        const Workspace workspace = readWorkspace(scratch.path("old.benchlens"));
        writeWorkspace(workspace, *workspace.ownRules, scratch.path("new"));
        QVERIFY(isWorkspaceFile(scratch.path("new")));
        const auto json = [&](const QString& name) {
            return QJsonDocument::fromJson(QByteArray::fromStdString(scratch.read(name)));
        };
        QCOMPARE(json("new"), json("old.benchlens"));
    }

    void refusesADamagedWorkspace_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut off") << QByteArray("{\n\"benchlens_workspace\": 1,\n\"runs\": {") << "w.benchlens:3";
        QTest::newRow("newer") << QByteArray(R"({"benchlens_workspace": 2})") << "newer benchlens";
        QTest::newRow("other JSON") << QByteArray("[1]") << "not a benchlens workspace";
        QTest::newRow("no runs") << QByteArray(R"({"benchlens_workspace": 1})") << "names no runs";
        QTest::newRow("wrong type") << QByteArray(R"({"benchlens_workspace": 1, "runs": {"baseline": {"paths": [3]}}})")
                                    << "“paths”";
    }
    void refusesADamagedWorkspace() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const Scratch scratch;
        const QString error = errorOf([&] { readWorkspace(scratch.write("w.benchlens", text.toStdString())); });
        QVERIFY2(error.contains(cause), qPrintable(error));
    }

    void groupsOfOneCaseEachAreListedFlat() {
        const Runs runs = MadeRun().add("a gpu=x", 1).add("b gpu=y", 1);
        const TestedTree tree(shownOf(compare(runs, runs)), {names::test});
        QCOMPARE(tree.labels(), (QStringList{"a / x", "b / y"}));
        QVERIFY(!tree.model.tree()->hasGroups());
    }

    void aRunIsLocatedThoughAFileWasTakenForAFolder() {
        const Scratch scratch;
        const QString within = scratch.write("nightly.old/1.json", "{}");
        const QString bare = scratch.write("logs/output", "{}");
        Inputs inputs{.baseline = {{"/gone/nightly.old"}}, .candidates = {{{"/lost/output"}}}};
        relocate(inputs, "/gone/nightly.old", within);
        relocate(inputs, "/lost/output", scratch.path("logs"));
        QCOMPARE(inputs.baseline.paths, QStringList{scratch.path("nightly.old")});
        QCOMPARE(inputs.candidates[0].paths, QStringList{bare});
    }

    void locatingOneRunFindsItsNeighbours() {
        const Scratch scratch;
        Inputs inputs{.baseline = {{"/gone/a/main.json"}},
                      .candidates = {{{"/gone/b/pr.json"}}, {{"/gone/b/lost.json"}}}};
        scratch.write("b/pr.json", "{}");
        relocate(inputs, "/gone/a/main.json", scratch.write("a/main.json", "{}"));
        QCOMPARE(inputs.candidates[0].paths, QStringList{scratch.path("b/pr.json")});
        QCOMPARE(missingPaths(inputs), QStringList{"/gone/b/lost.json"});
    }
};

QTEST_GUILESS_MAIN(TestItems)
#include "tst_items.moc"
