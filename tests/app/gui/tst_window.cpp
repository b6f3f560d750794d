#include "app/gui/appearance.h"
#include "app/gui/command_line.h"
#include "app/gui/session/arranging.h"
#include "models/analysis/history/history.h"
#include "models/items/case_tree_model.h"
#include "models/session/workspace_file.h"
#include "tests/support/driven_window.h"
#include "tests/support/made_run.h"
#include "tests/support/scratch.h"
#include "views/charts/chart_frame.h"
#include "views/widgets/notice.h"
#include "views/widgets/splitter_place.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QStringEncoder>
#include <QTabBar>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTimer>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

const QString exampleBaseline = QStringLiteral("resources/examples/baseline-benchmark.jsonl");
const QString exampleCandidate = QStringLiteral("resources/examples/candidate-benchmark.jsonl");

/// Two tests of each model, all taking 10 ms but for the first model's "load".
std::string results(double firstLoadMs, int models = 2, const std::string& secondTest = "run") {
    std::string text = "model,test,latency_ms\n";
    for (int model = 0; model < models; ++model) {
        const std::string name = "m" + std::to_string(model);
        text += name + ",load," + QByteArray::number(model == 0 ? firstLoadMs : 10, 'f', 1).toStdString() + "\n" +
                name + "," + secondTest + ",10.0\n";
    }
    return text;
}

const CaseTreeModel& modelOf(const DataView& view) {
    return *static_cast<const CaseTreeModel*>(view.model());
}

QString cellText(const DataView& view, std::string_view keys, const QString& column) {
    return modelOf(view).indexOfKeys(keysFrom(keys)).siblingAtColumn(modelOf(view).columnOf(column)).data().toString();
}

QString nameOn(DrivenWindow& driven, Side side) {
    return driven.zone(side).accessibleDescription();
}

void press(QAbstractButton* button) {
    QTest::mouseClick(button, Qt::LeftButton);
    waitUntilSettled();
}

/// Answers the file dialog that is about to open.
void chooseFileNext(const QString& path) {
    QTimer::singleShot(0, [path] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    });
}

/// The classes of the controls to which a screen reader could put no name.
QString unnamedControls(const QWidget& parent) {
    QStringList classes;
    for (QWidget* widget : parent.findChildren<QWidget*>()) {
        if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy())
            continue;
        // Qt gives a combo box's current text for its name.
        const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(widget);
        const bool hasLabel = !widget->accessibleName().isEmpty() || !seen->relations(QAccessible::Label).isEmpty();
        if (!hasLabel && (qobject_cast<QComboBox*>(widget) || seen->text(QAccessible::Name).isEmpty()))
            classes << QString::fromLatin1(widget->metaObject()->className()) + ' ' + widget->objectName();
    }
    return classes.join(", ");
}

void type(QWidget& widget, const QString& text) {
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&widget, Qt::Key_Delete);
    QTest::keyClicks(&widget, text);
    QTest::keyClick(&widget, Qt::Key_Return);
    waitUntilSettled();
}

} // namespace

class TestWindow : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpAppearance(); }

    void showsExactlyThePlantedChanges() {
        DrivenWindow driven;
        driven.drop({exampleCandidate, exampleBaseline});
        QCOMPARE(nameOn(driven, Side::Baseline), "baseline-benchmark");
        QVERIFY(driven.text("reason").contains("“baseline”"));
        QCOMPARE(driven.text("headline"), "13 regressed, 9 of them vision; 1 failed; 4 removed; 4 improved; 7 added.");

        driven.show(View::Models);
        const DataView& view = driven.child<DataView>("models");
        QCOMPARE(cellText(view, "model=Qwen3-32B-4bit", "verdict"), "◆ regressed");
        QCOMPARE(cellText(view, "model=Phi-3-mini-4k-instruct-4bit", "verdict"), "✓ improved");
        QCOMPARE(cellText(view, "model=whisper-large-v3-turbo-4bit", "verdict"), "= unchanged");
        QCOMPARE(cellText(view, "model=gpt-oss-20b-MXFP4-Q8", "verdict"), "✖ 1 failed");
        QVERIFY(cellText(view, "model=Mixtral-8x7B-Instruct-v0.1-4bit", "verdict").endsWith("⚠"));
    }

    void theBuiltInExampleHasItsMonitorFiles() {
        DrivenWindow driven;
        press(&driven.child<QPushButton>("example"));
        QCOMPARE(driven.count(Verdict::Regressed), 13U);
        QVERIFY(!driven.comparison().variants.back().runs.front()->timeline.empty());
    }

    void aSecondFileJoinsTheFirstAndSidesSwap() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.drop({scratch.write("pr.csv", results(20))});
        QVERIFY(!driven.comparison().hasBaseline());
        driven.drop({scratch.write("main.csv", results(10))});
        QCOMPARE(nameOn(driven, Side::Baseline), "main");
        QCOMPARE(driven.count(Verdict::Regressed), 1U);

        driven.trigger("swap");
        QCOMPARE(nameOn(driven, Side::Baseline), "pr");
        QCOMPARE(driven.count(Verdict::Improved), 1U);
        QVERIFY(driven.text("reason").isEmpty());
    }

    void aZoneOverrulesNamesAndTakesRepeats() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.drop({scratch.write("new1.csv", results(10)), scratch.write("new2.csv", results(10.1))}, Side::Baseline);
        driven.drop({scratch.write("old.csv", results(20))});
        QCOMPARE(driven.comparison().baselineRuns().size(), 2U);
        QCOMPARE(nameOn(driven, Side::Candidate), "old");
    }

    void aSecondRunJoinsOneThatIsStillLoading() {
        const Scratch scratch;
        const Dropped baseline = inspect({{scratch.write("main.csv", results(10))}});
        const Dropped candidate = inspect({{scratch.write("pr.csv", results(20))}});
        for (const bool firstOnZone : {true, false}) {
            for (const bool secondOnZone : {true, false}) {
                DrivenWindow driven;
                Session& session = driven.window.session();
                if (firstOnZone)
                    setSide(session, Side::Baseline, baseline);
                else
                    session.open(requestFor(baseline));
                QVERIFY(session.isLoading());
                if (secondOnZone)
                    setSide(session, Side::Candidate, candidate);
                else
                    QVERIFY(joinOpenRuns(session, candidate));
                waitUntilSettled();
                QCOMPARE(driven.count(Verdict::Regressed), 1U);
            }
        }
    }

    void pipedInputKeepsItsEncoding() {
        const QString text = QString::fromStdString(results(10));
        QStringEncoder utf16(QStringConverter::Utf16, QStringConverter::Flag::WriteBom);
        const QByteArray gzip = QByteArray::fromHex("1f8b0800000000000203cbcd4f49cdd129492d2ed1c9492c49cd4bae8ccf2de6"
                                                    "ca35d0c9c94f4cd13134d03300718a4af3a06c43640943840400bcfa49e84800"
                                                    "0000");
        for (const QByteArray& bytes : {text.toUtf8(), QByteArray(utf16(text)), gzip}) {
            const Scratch scratch;
            DrivenWindow driven;
            driven.window.open(Input::piped(bytes));
            waitUntilSettled();
            QCOMPARE(driven.window.errorText(), QString());
            QCOMPARE(driven.comparison().cases.size(), 4U);
            driven.window.session().save(scratch.path("w.benchlens"));
            QVERIFY(readWorkspace(scratch.path("w.benchlens")).inputs.collection == Input::piped(bytes));
            QVERIFY(driven.settings.recents().empty());
        }
        QVERIFY_THROWS_EXCEPTION(Error, Input::piped({}));
    }

    void theRulesFileStillCountsAfterPairing() {
        const Scratch scratch;
        DrivenWindow driven;
        scratch.write("benchlens.yaml", "threshold: 50%\n");
        driven.drop({scratch.write("old.csv", results(10, 2, "decode_batch")),
                     scratch.write("new.csv", results(12, 2, "decode_batches"))});
        press(driven.child<Notice>("renames").findChild<QPushButton*>());
        QCOMPARE(driven.count(Verdict::Unchanged), 4U);
        scratch.write("benchlens.yaml", "threshold: 5%\n");
        driven.trigger("reload");
        QCOMPARE(driven.count(Verdict::Regressed), 1U);
        QCOMPARE(driven.count(Verdict::Unchanged), 3U);

        driven.window.session().save(scratch.path("w.benchlens"));
        scratch.write("benchlens.yaml", "threshold: 40%\n");
        driven.drop({scratch.path("w.benchlens")});
        QCOMPARE(driven.count(Verdict::Unchanged), 4U);

        emit driven.window.state().mappingRequested();
        waitUntilSettled();
        scratch.write("benchlens.yaml", "threshold: 30%\n");
        driven.child<QDialog>().accept();
        waitUntilSettled();
        QVERIFY(scratch.read("benchlens.yaml").find("threshold: 30%") != std::string::npos);
        QCOMPARE(driven.count(Verdict::Unchanged), 4U);
    }

    void liveReloadLeavesOtherErrors() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.drop({scratch.write("old.csv", results(10)), scratch.write("new.csv", results(10))});
        driven.window.exports().saveTo(scratch.path("absent/r.md"), OutputFormat::Markdown);
        waitUntilSettled();
        scratch.write("new.csv", results(200));
        QTRY_COMPARE_WITH_TIMEOUT(driven.count(Verdict::Regressed), 1U, 30'000);
        QVERIFY(driven.window.errorText().contains("r.md"));
    }

    void theHistoryKeepsChoicesThroughAReload() {
        const Scratch scratch;
        for (int run = 1; run <= 8; ++run)
            scratch.write(QStringLiteral("runs/%1.csv").arg(run), results(run < 5 ? 10 : 20));
        DrivenWindow driven;
        driven.drop({scratch.path("runs")});
        DataView& events = driven.child<DataView>("historyEvents");
        events.setCurrentIndex(events.model()->index(0, 0));
        driven.child<QComboBox>("baselineRun").setCurrentIndex(1);
        QSplitter& body = driven.child<QSplitter>("historyBody");
        body.setSizes({300, 300});
        const QList<int> sizes = body.sizes();

        scratch.write("runs/0.csv", results(10));
        driven.trigger("reload");
        QCOMPARE(events.selectionModel()->selectedRows().size(), 1);
        QCOMPARE(driven.child<QComboBox>("baselineRun").currentIndex(), 2);
        QCOMPARE(driven.child<QComboBox>("candidateRun").currentIndex(), 5);
        QCOMPARE(body.sizes(), sizes);

        press(&driven.child<QPushButton>("arrangeRuns"));
        driven.child<QListWidget>().item(0)->setCheckState(Qt::Unchecked);
        scratch.write("runs/9.csv", results(20));
        driven.trigger("reload");
        driven.child<QDialog>().accept();
        waitUntilSettled();
        const Runs runs = driven.window.state().history()->runs;
        QCOMPARE(runs.size(), 9U);
        QVERIFY(runs.front()->source.ends_with("1.csv") && runs.back()->source.ends_with("9.csv"));
    }

    void theHistoryExportsItsOwnMetric() {
        const Scratch scratch;
        for (int run = 1; run <= 3; ++run)
            scratch.write(QStringLiteral("runs/%1.csv").arg(run), "test,load_ms,save_ms\na,1.5,2.5\nb,3.5,4.5\n");
        DrivenWindow driven;
        driven.drop({scratch.path("runs")});
        QTest::keyClicks(&driven.child<QComboBox>("historyMetric"), "save");
        waitUntilSettled();
        driven.window.exports().saveTo(scratch.path("h.csv"), OutputFormat::Csv);
        waitUntilSettled();
        const QString report = QString::fromStdString(scratch.read("h.csv"));
        QVERIFY2(report.contains("save") && !report.contains("load"), qPrintable(report));
    }

    void remembersAMovedSplitter() {
        const Scratch scratch;
        QList<int> sizes;
        for (const bool isFirstStart : {true, false}) {
            DrivenWindow driven(scratch.path("s.ini"));
            driven.window.resize(1200, 700);
            driven.drop({exampleBaseline, exampleCandidate});
            driven.show(View::Deltas);
            QSplitter& splitter = driven.child<QSplitter>("deltasAcross");
            if (isFirstStart) {
                splitter.setSizes({400, 700});
                emit splitter.splitterMoved(400, 1);
                sizes = splitter.sizes();
            }
            QCOMPARE(splitter.sizes(), sizes);
            driven.window.close();
        }
    }

    void aNamedPairComparesEvenOnOneZone() {
        DrivenWindow driven;
        driven.drop({exampleBaseline, exampleCandidate}, Side::Candidate);
        QCOMPARE(driven.count(Verdict::Regressed), 13U);
    }

    void aFolderOfRunsIsAHistory() {
        const Scratch scratch;
        for (int run = 1; run <= 4; ++run)
            scratch.write(QStringLiteral("runs/%1.csv").arg(run), results(run < 3 ? 10 : 20));
        DrivenWindow driven;
        driven.drop({scratch.path("runs")});
        QCOMPARE(driven.window.explorer().view(), View::History);
        const Runs runs = driven.window.state().history()->runs;
        QCOMPARE(runs.size(), 4U);

        emit driven.window.state().historyComparisonRequested({runs[0]}, {runs[2]});
        waitUntilSettled();
        QCOMPARE(driven.window.explorer().view(), View::Overview);
        QCOMPARE(nameOn(driven, Side::Candidate), "3.csv");
        QVERIFY(driven.comparison().options.history);
        emit driven.window.state().historyRunsRequested({runs[3], runs[1], runs[0]});
        waitUntilSettled();
        driven.trigger("reload");
        QCOMPARE(driven.window.state().history()->labels.size(), 3);
        QVERIFY(driven.window.state().history()->runs.front()->source.ends_with("4.csv"));
    }

    void aDroppedMonitorFileJoinsTheRunItCovers() {
        const Scratch scratch;
        QVERIFY(QFile::copy(exampleBaseline, scratch.path("a.jsonl")) &&
                QFile::copy(exampleCandidate, scratch.path("b.jsonl")));
        DrivenWindow driven;
        driven.drop({scratch.path("a.jsonl"), scratch.path("b.jsonl")});
        driven.drop({"resources/examples/baseline-memory.jsonl"});
        QVERIFY(!driven.comparison().baselineRuns().front()->timeline.empty());
        QVERIFY(driven.comparison().variants.back().runs.front()->timeline.empty());
    }

    void pastedTextOpens() {
        DrivenWindow driven;
        for (const double time : {10.0, 20.0}) {
            QApplication::clipboard()->setText(QString::fromStdString(results(time)));
            driven.trigger("paste");
        }
        QCOMPARE(driven.count(Verdict::Regressed), 1U);
    }

    void anErrorStaysInThePageAndKeepsWhatWasOpen() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.drop({exampleBaseline, exampleCandidate});
        driven.drop({scratch.write("<b>empty.json", "")}, Side::Candidate);
        QVERIFY(driven.child<Notice>("error").text().contains("<b>empty.json"));
        QCOMPARE(driven.count(Verdict::Regressed), 13U);
        QCOMPARE(nameOn(driven, Side::Candidate), "candidate-benchmark");
    }

    void cancelLeavesTheStartPage() {
        DrivenWindow driven;
        driven.window.session().open(requestFor(inspect(exampleInput(Example::Pair))));
        QVERIFY(driven.window.session().isLoading());
        driven.trigger("cancelLoading");
        QTest::qWait(100);
        QVERIFY(!driven.window.session().isOpen());
    }

    void problemsAreCountedAndLeadToTheirLine() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.drop({scratch.write("a.jsonl",
                                   "{\"name\":\"a\",\"time_ms\":1.5}\n{broken\n{\"name\":\"b\",\"time_ms\":2.5}\n")});
        QVERIFY(driven.child<QTabBar>().tabText(static_cast<int>(View::Inputs)).endsWith("(1)"));
        driven.show(View::Inputs);
        DataView& view = driven.child<DataView>("problems");
        view.setCurrentIndex(view.model()->index(0, 0));
        QTest::keyClick(&view, Qt::Key_Return);
        waitUntilSettled();
        QCOMPARE(driven.child<QPlainTextEdit>("lines").extraSelections().front().cursor.block().text(), "2 │ {broken");
    }

    void filtersAndThresholdApplyAtOnce() {
        DrivenWindow driven;
        driven.drop({exampleBaseline, exampleCandidate});
        QAbstractSpinBox& threshold = driven.child<QAbstractSpinBox>("threshold");
        type(threshold, "18");
        QCOMPARE(driven.count(Verdict::Regressed), 9U);
        type(threshold, "");
        QCOMPARE(driven.count(Verdict::Regressed), 13U);

        QLineEdit& filter = driven.child<QLineEdit>("filter");
        type(filter, "modality=text");
        QCOMPARE(driven.count(Verdict::Regressed), 4U);
        press(&driven.child<QAbstractButton>("failed"));
        QCOMPARE(driven.window.state().selection().cases.size(), 1U);
        type(filter, "size_gb>large");
        QVERIFY(driven.text("filterRemark").contains("large"));
        QCOMPARE(filter.text(), "size_gb>large");
        driven.trigger("clearFilters");
        QCOMPARE(driven.window.state().selection().cases.size(), driven.comparison().cases.size());
    }

    void theOverviewLeadsToTheRowWhichCanBeCopied() {
        DrivenWindow driven;
        driven.drop({exampleBaseline, exampleCandidate});
        auto* worst = driven.child<Card>("worst").findChild<DataView*>();
        QTest::mouseClick(worst->viewport(), Qt::LeftButton, {},
                          worst->visualRect(worst->model()->index(0, 0)).center());
        waitUntilSettled();
        QTest::keySequence(&driven.child<DataView>("models"), QKeySequence::Copy);
        const QStringList lines = QApplication::clipboard()->text().trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY2(lines[1].contains("chat_streaming") && lines[1].contains("\t✖ failed"), qPrintable(lines[1]));
    }

    void treesRegroupFromTheKeyboard() {
        DrivenWindow driven;
        driven.drop({exampleBaseline, exampleCandidate});
        QTest::keyClick(&driven.window, Qt::Key_3, Qt::ControlModifier);
        waitUntilSettled();
        QTest::keyClicks(&driven.child<QComboBox>("level1"), "modality");
        waitUntilSettled();
        QCOMPARE(cellText(driven.child<DataView>("tests"), "modality=vision", "count"), "9");
    }

    void oneClickPairsARename() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.drop({scratch.write("old.csv", results(10, 2, "decode_batch")),
                     scratch.write("new.csv", results(10, 2, "decode_batches"))});
        QCOMPARE(driven.count(Verdict::Removed), 2U);
        press(driven.child<Notice>("renames").findChild<QPushButton*>());
        QCOMPARE(driven.count(Verdict::Unchanged), 4U);
    }

    void oneClickSettlesANumberOfUnknownMeaning() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.drop({scratch.write("old.csv", "test,time_ms,frobs\na,1.5,10.5\nb,2.5,20.5\n"),
                     scratch.write("new.csv", "test,time_ms,frobs\na,1.5,105.5\nb,2.5,20.5\n")});
        QVERIFY(driven.text("explanation").contains("no answer. Judged 2 of 2 cases, on 1 metric."));
        for (QPushButton* button : driven.child<Notice>("direction").findChildren<QPushButton*>())
            if (button->text() == "Lower")
                press(button);
        QVERIFY(driven.text("explanation").contains("would fail. Judged 2 of 2 cases, on 2 metrics."));
        QVERIFY(QString::fromStdString(scratch.read("benchlens.yaml")).contains("better: lower"));
    }

    void oneClickIgnoresAKey() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.drop({scratch.write("old.csv", "model,test,time_ms\nw,a,1.5\nx,b,2.5\n"),
                     scratch.write("new.csv", "model,test,time_ms\ny,a,3.5\nz,b,2.5\n")});
        QVERIFY(driven.comparison().unrelatedCandidate());
        press(driven.child<Notice>("ignoredKeys").findChild<QPushButton*>());
        QCOMPARE(driven.count(Verdict::Regressed), 1U);
    }

    void comparesByKeyAndBack() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.drop({scratch.write("one.csv", results(5))});
        driven.trigger("compareByKey");
        driven.child<QDialog>().accept();
        waitUntilSettled();
        QVERIFY(driven.window.session().workspace().comparesByKey());
        QCOMPARE(driven.count(Verdict::Regressed), 1U);
        driven.trigger("swap");
        QCOMPARE(driven.count(Verdict::Improved), 1U);
        driven.trigger("resetPairing");
        QVERIFY(!driven.comparison().hasBaseline());
    }

    void aMistakeInTheRulesCanBeMendedFromItsMessage() {
        const Scratch scratch;
        DrivenWindow driven;
        scratch.write("benchlens.yaml", "treshold: 50%\n");
        driven.drop({scratch.write("old.csv", results(10)), scratch.write("new.csv", results(12))});
        QVERIFY(driven.window.errorText().contains("treshold"));
        press(driven.child<Notice>("error").findChild<QPushButton*>());
        driven.child<QPlainTextEdit>().setPlainText("threshold: 50%\n");
        driven.child<QDialog>().accept();
        waitUntilSettled();
        QCOMPARE(driven.window.errorText(), QString());
        QCOMPARE(driven.count(Verdict::Unchanged), 4U);
    }

    void liveReloadKeepsThePlace() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.drop({scratch.write("old.csv", results(10, 200)), scratch.write("new.csv", results(10, 200))});
        driven.show(View::Models);
        DataView& view = driven.child<DataView>("models");
        view.sortByColumn(0, Qt::DescendingOrder);
        const Keys chosen = keysFrom("model=m100 load");
        view.expand(modelOf(view).indexOfKeys(chosen).parent());
        view.setCurrentIndex(modelOf(view).indexOfKeys(chosen));
        waitUntilSettled();
        view.verticalScrollBar()->setValue(40);
        const QString topmost = view.indexAt({0, 0}).data().toString();

        scratch.write("new.csv", results(200, 205));
        QTRY_COMPARE_WITH_TIMEOUT(driven.count(Verdict::Regressed), 1U, 30'000);
        waitUntilSettled();
        QCOMPARE(view.model()->index(0, 0).data().toString(), "m204");
        QCOMPARE(view.indexAt({0, 0}).data().toString(), topmost);
        QCOMPARE(view.selectionModel()->selectedRows(), QModelIndexList{modelOf(view).indexOfKeys(chosen)});
        QVERIFY(view.isExpanded(view.currentIndex().parent()));

        scratch.write("new.csv", "");
        QTRY_VERIFY_WITH_TIMEOUT(!driven.window.errorText().isEmpty(), 30'000);
        QCOMPARE(driven.window.errorText(), "new.csv is empty now, so the earlier results are shown.");
        QCOMPARE(driven.count(Verdict::Regressed), 1U);
        scratch.write("new.csv", results(10, 200));
        QTRY_VERIFY_WITH_TIMEOUT(driven.window.errorText().isEmpty(), 30'000);
        QCOMPARE(driven.count(Verdict::Regressed), 0U);
    }

    void aWorkspaceOpensElsewhereWithItsNotesAndRules() {
        const Scratch scratch;
        {
            DrivenWindow driven;
            scratch.write("here/benchlens.yaml", "threshold: 50%\n");
            driven.drop({scratch.write("here/old.csv", results(10)), scratch.write("here/new.csv", results(12))});
            driven.show(View::Tests);
            type(driven.child<QLineEdit>("filter"), "m0");
            driven.window.state().setCurrentCase(driven.window.state().findCase(keysFrom("model=m0 load")));
            driven.trigger("note");
            driven.child<QInputDialog>().setTextValue("Expected after the cache change");
            driven.child<QInputDialog>().actions().first()->trigger();
            waitUntilSettled();
            QVERIFY(driven.window.isWindowModified());
            driven.window.session().save(scratch.path("here/review.benchlens"));
        }
        QVERIFY(QFile::remove(scratch.path("here/benchlens.yaml")) &&
                QDir().rename(scratch.path("here"), scratch.path("there")));

        DrivenWindow driven;
        driven.drop({scratch.path("there/review.benchlens")});
        QCOMPARE(driven.window.explorer().view(), View::Tests);
        QCOMPARE(driven.child<QLineEdit>("filter").text(), "m0");
        QCOMPARE(driven.count(Verdict::Unchanged), 2U);
        driven.trigger("copyMarkdown");
        QVERIFY(QApplication::clipboard()->text().contains("Expected after the cache change"));

        QVERIFY(QFile::remove(scratch.path("there/old.csv")));
        driven.drop({scratch.path("there/review.benchlens")});
        QVERIFY(driven.window.errorText().contains("old.csv"));
        QPushButton* locate = driven.child<Notice>("error").findChild<QPushButton*>();
        QCOMPARE(locate->text(), "Locate…");
        chooseFileNext(scratch.write("found/old.csv", results(10)));
        press(locate);
        QCOMPARE(driven.window.errorText(), "");
        QCOMPARE(driven.window.session().workspace().inputs.baseline.paths, QStringList{scratch.path("found/old.csv")});
        QVERIFY(driven.window.isWindowModified());
    }

    void aReloadKeepsTheSelectedRowInSight() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.drop({scratch.write("old.csv", results(10, 200)), scratch.write("new.csv", results(20, 200))});
        driven.show(View::Models);
        DataView& view = driven.child<DataView>("models");
        view.sortByColumn(modelOf(view).columnOf("change"), Qt::DescendingOrder);
        view.setCurrentIndex(view.model()->index(0, 0));
        scratch.write("new.csv", results(5, 200));
        driven.trigger("reload");
        QCOMPARE(view.currentIndex().row(), 199);
        QVERIFY(view.viewport()->rect().intersects(view.visualRect(view.currentIndex())));
    }

    void columnsGiveWayToNamesUnlessChosen() {
        DrivenWindow driven;
        driven.drop({exampleBaseline, exampleCandidate});
        driven.show(View::Tests);
        DataView& view = driven.child<DataView>("tests");
        const int median = modelOf(view).columnOf("median");
        QVERIFY(!view.isColumnHidden(median));
        driven.window.resize(800, 700);
        waitUntilSettled();
        QVERIFY(view.isColumnHidden(median) && !view.isColumnHidden(modelOf(view).columnOf("change")));
        view.setColumnChoice({{"median", true}});
        QVERIFY(!view.isColumnHidden(median));
    }

    void aChartIsSavedLikeAnyExport() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.drop({exampleBaseline, exampleCandidate});
        driven.show(View::Health);
        chooseFileNext(scratch.path("health"));
        driven.child<ChartFrame>().actions().last()->trigger();
        QVERIFY(scratch.read("health.svg").find("Free RAM") != std::string::npos);
        QCOMPARE(driven.settings.folder(), QFileInfo(scratch.path("health")).path());
    }

    void everyDialogNamesItsControlsAndLetsTheKeyboardOut() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.drop({scratch.write("old.csv", results(10)), scratch.write("new.csv", results(12))});
        driven.window.state().setCurrentCase(CaseIndex{});
        for (const char* action : {"note", "source", "compareByKey", "editRules", "editMapping", "exportMarkdown"}) {
            driven.trigger(action);
            auto& dialog = driven.child<QDialog>();
            QVERIFY2(dialog.width() <= 1024 && dialog.height() <= 660, action);
            QVERIFY2(unnamedControls(dialog).isEmpty(), qPrintable(action + (": " + unnamedControls(dialog))));
            for (const QPlainTextEdit* box : dialog.findChildren<QPlainTextEdit*>())
                QVERIFY2(box->isReadOnly() || box->tabChangesFocus(), action);
            QTest::keyClick(&dialog, Qt::Key_Escape);
            QVERIFY2(!dialog.isVisible(), action);
        }
    }

    void furtherCandidatesGetAColumnEach() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.window.session().setInputs(
            {.baseline = {{scratch.write("main.csv", results(10))}},
             .candidates = {{{scratch.write("a.csv", results(10))}}, {{scratch.write("b.csv", results(15))}}}});
        waitUntilSettled();
        QVERIFY2(driven.text("explanation").contains("would fail"), qPrintable(driven.text("explanation")));
        driven.show(View::Models);
        QCOMPARE(cellText(driven.child<DataView>("models"), "model=m0 load", "candidate2:latency_ms"), "+50.0%");
    }

    void theReportShowsEveryCandidateUnderItsOwnName() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.window.session().setInputs({.baseline = {{scratch.write("main.csv", results(10))}},
                                           .candidates = {{{scratch.write("gcc/r.csv", results(10))}},
                                                          {{scratch.write("clang/r.csv", results(15))}}}});
        waitUntilSettled();
        driven.window.exports().saveTo(scratch.path("r.md"), OutputFormat::Markdown);
        waitUntilSettled();
        const QString report = QString::fromStdString(scratch.read("r.md"));
        QVERIFY2(report.contains("- Candidates: gcc/r, clang/r"), qPrintable(report));
        QVERIFY2(report.section("<details>", 0, 0).contains("| m0 / load | clang/r | 10.0 ms | 15.0 ms | **+50.0%** |"),
                 qPrintable(report));
    }

    void exportsTheReportOfTheCommandLine() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.drop({exampleBaseline, exampleCandidate});
        driven.window.exports().saveTo(scratch.path("r.md"), OutputFormat::Markdown);
        waitUntilSettled();
        QCOMPARE(scratch.read("r.md"), reportText(driven.window.state().selection(), OutputFormat::Markdown,
                                                  {.arrangement = driven.window.state().shown().reason}));
        driven.window.exports().saveTo(scratch.path("absent/r.md"), OutputFormat::Markdown);
        waitUntilSettled();
        QVERIFY(driven.window.errorText().contains("r.md"));
        driven.trigger("exportMarkdown");
        const QString preview = driven.child<QTextBrowser>().toPlainText();
        QVERIFY(preview.contains("13 regressed"));
        // The method stands after the folded sections.
        QVERIFY(preview.contains("the threshold decides") && !preview.contains("<details>"));
    }

    void everyViewFitsASmallScreenAndNamesItsControls() {
        DrivenWindow driven;
        driven.drop({exampleBaseline, exampleCandidate});
        driven.window.state().setCurrentCase(CaseIndex{5});
        for (const View view : allViews) {
            driven.window.explorer().setView(view);
            driven.window.resize(1024, 700);
            waitUntilSettled();
            QCOMPARE(driven.window.size(), QSize(1024, 700));
            QCOMPARE(unnamedControls(driven.window), "");
        }
    }

    void remembersRecentsAndColumns() {
        const Scratch scratch;
        {
            DrivenWindow driven(scratch.path("s.ini"));
            driven.drop({exampleBaseline});
            driven.drop({exampleCandidate});
            driven.show(View::Models);
            QMenu menu;
            driven.child<DataView>("models").addColumnActions(menu);
            for (QAction* action : menu.actions())
                if (action->text() == "Rule")
                    action->trigger();
        }
        DrivenWindow driven(scratch.path("s.ini"));
        QListWidget& recents = driven.child<QListWidget>();
        QCOMPARE(recents.count(), 1);
        QTest::mouseClick(recents.viewport(), Qt::LeftButton, {}, QPoint(5, 5));
        waitUntilSettled();
        driven.show(View::Models);
        const DataView& view = driven.child<DataView>("models");
        QVERIFY(!view.isColumnHidden(modelOf(view).columnOf("rule")));
    }

    void readsTheFrozenSettingsAndSparesNewerOnes() {
        const Settings settings("tests/app/gui/data/settings-version-1.ini");
        QCOMPARE(settings.theme(), Theme::Dark);
        QCOMPARE(settings.language(), "de");
        QCOMPARE(settings.folder(), "/results");
        QVERIFY(!settings.watchesFiles() && !settings.showsDetails());
        QVERIFY(QSplitter().restoreState(settings.layout("details")));
        QCOMPARE(settings.columns("models"), (DataView::ColumnChoice{{"rule", true}, {"size", false}}));
        QCOMPARE(settings.recents().at(0).label(), "review.benchlens");
        QCOMPARE(settings.recents().at(1).inputs.label(), "main.json → pr.json");

        const Scratch scratch;
        const std::string newer = "[General]\nversion=2\n";
        Settings(scratch.write("s.ini", newer)).setTheme(Theme::Dark);
        QCOMPARE(scratch.read("s.ini"), newer);
    }

    void takesItsLayoutFromTheFrozenSettings() {
        const Scratch scratch;
        QVERIFY(QFile::copy("tests/app/gui/data/settings-version-1.ini", scratch.path("s.ini")));
        DrivenWindow driven(scratch.path("s.ini"));
        // The screen of the tests may be narrower than the stored 1024.
        QVERIFY(driven.window.width() <= 1024);
        driven.drop({exampleBaseline, exampleCandidate});
        driven.show(View::History);
        driven.show(View::Deltas);
        for (const char* name : {"deltasAcross", "deltasBeside", "historyAcross", "historyBody"})
            QVERIFY2(isPlacedByUser(*driven.window.findChild<QSplitter*>(name)), name);
        const QList<int> sizes = driven.child<QSplitter>("deltasAcross").sizes();
        QVERIFY(sizes.front() < sizes.back());
    }

    void parsesItsCommandLine() {
        const Launch launch = parseLaunch(
            {"benchlens", "--screenshot", "o.png", "--view", "deltas", "--size", "1024x700", "--theme", "dark", "a"});
        QCOMPARE(launch.view, View::Deltas);
        QCOMPARE(launch.size, QSize(1024, 700));
        QCOMPARE(launch.theme, Theme::Dark);
        QCOMPARE(launch.paths, QStringList{QDir::current().filePath("a")});
        for (const char* wrong : {"--view=nope", "--size=10", "--size=0x700", "--theme=blue", "--nope", "--screenshot"})
            QVERIFY_THROWS_EXCEPTION(Error, parseLaunch({"benchlens", wrong}));
    }
};

QTEST_MAIN(TestWindow)
#include "tst_window.moc"
