#include "app/gui/screenshot.h"
#include "tests/support/driven_window.h"
#include "tests/support/scratch.h"
#include "views/widgets/dialogs/export_dialog.h"
#include "views/widgets/filter_completer.h"
#include "views/widgets/list_chooser.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTest>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

const std::string header = "model,test,latency_ms,memory_mb\n";
const std::string before =
    header + "a,load,10.0,5.0\na,run,20.0,5.0\nb,load,40.0,5.0\nb,run,80.0,5.0\nb c,run,1.0,5.0\n";
const std::string after = header + "a,load,10.0,5.0\na,run,10.0,5.0\nb,load,80.0,7.5\nb,run,80.0,5.0\n";

/// A comparison of those two tables, on the Matrix view.
struct Explored : DrivenWindow {
    Scratch scratch;

    Explored() {
        drop({scratch.write("old.csv", before), scratch.write("new.csv", after)});
        show(View::Matrix);
    }

    DataView& table(const QString& name) const {
        for (DataView* view : window.findChildren<DataView*>())
            if (view->isVisible() && view->accessibleName() == name)
                return *view;
        qFatal("no table named %s", qPrintable(name));
    }

    /// Rows are joined by "; ", and cells by "|".
    QString textOf(const QString& name) const {
        const Table shown = table(name).openRows(100);
        QStringList lines{QString()};
        for (const Column& column : shown.columns)
            lines.back() += column.title + u'|';
        for (const std::vector<Cell>& row : shown.rows) {
            lines << QString();
            for (const Cell& cell : row)
                lines.back() += cell.text + u'|';
        }
        return lines.join("; ");
    }

    void tick(const QString& chooser, const QString& name) const {
        QMenu* menu = child<ListChooser>(chooser).menu();
        emit menu->aboutToShow();
        for (QAction* action : menu->actions())
            if (action->text() == name)
                action->trigger();
        waitUntilSettled();
    }

    void press(const QString& button) const {
        child<QAbstractButton>(button).click();
        waitUntilSettled();
    }

    QStringList visibleTabs() const {
        QStringList ids;
        for (const View view : allViews)
            if (child<QTabBar>().isTabVisible(static_cast<int>(view)))
                ids << viewId(view);
        return ids;
    }
};

} // namespace

class TestExploring : public QObject {
    Q_OBJECT

private slots:
    void theMatrixOpensOnModelByTestWithTotals() {
        const Explored explored;
        QCOMPARE(explored.textOf("Matrix"), "model|load|run|All|; a|0.0%|-50.0%|-29.3%|; b|+100.0%|0.0%|+41.4%|; "
                                            "b c|–|⊖ removed|⊖ removed|; All|+41.4%|-29.3% [2/3]|0.0% [4/5]|");
    }

    void axesSwapAndTakeOtherKeys() {
        Explored explored;
        explored.press("swapAxes");
        QVERIFY(explored.textOf("Matrix").startsWith("test|a|b|b c|All|; load|0.0%|+100.0%|"));
        explored.tick("matrixColumns", "model");
        explored.tick("matrixColumns", "metric");
        QVERIFY(explored.textOf("Matrix").startsWith("test|latency_ms|memory_mb|; load|+41.4%|+22.5%|"));
        explored.tick("matrixRows", "metric");
        QVERIFY(explored.textOf("Matrix").startsWith("test, metric|All|; load / latency_ms|+41.4%|"));
    }

    void aCellShowsItsCases() {
        const Explored explored;
        DataView& matrix = explored.table("Matrix");
        QTest::mouseClick(matrix.viewport(), Qt::LeftButton, {},
                          matrix.visualRect(matrix.model()->index(1, 3)).center());
        waitUntilSettled();
        const QString cases = explored.textOf("Cases");
        QVERIFY2(cases.contains("b / load|latency_ms|40.0 ms|80.0 ms|+100.0%|◆ regressed|; b / run|"),
                 qPrintable(cases));
        QCOMPARE(explored.table("Cases").model()->rowCount(), 2);
    }

    void theWorkspaceKeepsAxesFigureAndOrder() {
        Explored explored;
        explored.press("swapAxes");
        QTest::keyClick(&explored.child<QComboBox>("matrixFigure"), Qt::Key_Down);
        waitUntilSettled();
        explored.table("Matrix").sortByColumn(0, Qt::DescendingOrder);
        const QString arranged = explored.textOf("Matrix");
        QVERIFY2(arranged.contains("All|; run|10.0 ms|80.0 ms|"), qPrintable(arranged));
        explored.window.session().save(explored.scratch.path("kept.benchlens"));

        Explored reopened;
        reopened.drop({explored.scratch.path("kept.benchlens")});
        QCOMPARE(reopened.textOf("Matrix"), arranged);
    }

    void theWorkspaceKeepsATreesColumns() {
        Explored explored;
        explored.show(View::Models);
        explored.table("Models").setColumnChoice({{"baseline", false}});
        emit explored.table("Models").columnsChosen();
        explored.window.session().save(explored.scratch.path("kept.benchlens"));

        Explored reopened;
        reopened.show(View::Models);
        QVERIFY(reopened.textOf("Models").contains("|Baseline|"));
        reopened.drop({explored.scratch.path("kept.benchlens")});
        QVERIFY(!reopened.textOf("Models").contains("|Baseline|"));
    }

    void theMatrixIsCopiedAsMarkdown() {
        const Explored explored;
        explored.press("copyMatrix");
        QVERIFY(QApplication::clipboard()->text().contains("| model | load | run | All |\n|---|--:|--:|--:|\n| a |"));
    }

    void aTreeShowsFurtherMetricsAsColumns() {
        Explored explored;
        explored.show(View::Models);
        QVERIFY(!explored.textOf("Models").contains("memory_mb|"));
        explored.tick("moreMetrics", "memory_mb");
        const QString tree = explored.textOf("Models");
        QVERIFY2(tree.contains("Change|memory_mb|") && tree.contains("+100.0%|+50.0%|"), qPrintable(tree));
    }

    void viewsWithNothingToShowAreOutOfTheWay() {
        Explored explored;
        QVERIFY(explored.visibleTabs().contains("matrix"));
        QVERIFY(!explored.visibleTabs().contains("history") && !explored.visibleTabs().contains("health"));
        explored.show(View::Health);
        QVERIFY(explored.visibleTabs().contains("health"));
        explored.show(View::Overview);
        QVERIFY(!explored.visibleTabs().contains("health"));
    }

    void theFilterBoxCompletesKeysValuesAndMetrics() {
        Explored explored;
        const FilterTerms terms(explored.comparison());
        QCOMPARE(terms.completions("M", 9), QStringList({"model=", "latency_ms<", "memory_mb<"}));
        QCOMPARE(terms.completions("model!=b", 9), QStringList{"model!=\"b c\""});
        QCOMPARE(terms.completions("loa", 9), QStringList{"test=load"});
        QCOMPARE(terms.completions("model=", 2), QStringList({"model=a", "model=b"}));
        QCOMPARE(startOfLastTerm("load model=\"b c"), 5);

        auto& box = explored.child<QLineEdit>("filter");
        QTest::keyClicks(&box, "run model=a");
        QTest::keyClick(&box, Qt::Key_Backspace);
        QAbstractItemView* offers = box.findChild<FilterCompleter*>()->popup();
        QTest::keyClick(offers, Qt::Key_Down);
        QTest::keyClick(offers, Qt::Key_Down);
        QTest::keyClick(offers, Qt::Key_Return);
        waitUntilSettled();
        QCOMPARE(box.text(), "run model=b");
        QCOMPARE(explored.window.state().selection().cases.size(), 1U);
    }

    void aBoundOnAMetricCanBeTyped() {
        Explored explored;
        auto& box = explored.child<QLineEdit>("filter");
        for (const char key : std::string("latency_ms<15ms")) {
            QTest::keyClick(&box, key);
            waitUntilSettled();
        }
        QCOMPARE(box.text(), "latency_ms<15ms");
        QCOMPARE(explored.window.errorText(), QString());
        QCOMPARE(explored.window.state().selection().cases.size(), 3U);
    }

    void neitherAPictureNorAWorkspaceReplacesAnInput() {
        Explored explored;
        const QString input = explored.scratch.path("old.csv");
        QVERIFY_THROWS_EXCEPTION(Error, saveScreenshot(explored.window, input));
        QVERIFY_THROWS_EXCEPTION(Error, explored.window.session().save(input));
        QCOMPARE(explored.scratch.read("old.csv"), before);
        for (int again = 0; again < 2; ++again)
            saveScreenshot(explored.window, explored.scratch.path("picture.png"));
    }

    void aTreeFollowsTheWorstOfTheSelectedCandidates() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.drop({scratch.write("main.csv", "test,time_ms\na,100.5\nb,100.5\n"),
                     scratch.write("gcc.csv", "test,time_ms\na,110.5\nb,150.5\n"),
                     scratch.write("clang.csv", "test,time_ms\na,120.5\nb,400.5\n")});
        const auto worst = [&](const char* test) {
            return driven.comparison().valueFor(*driven.comparison().findCase(Keys{{"test", test}}), names::variant);
        };
        QCOMPARE(worst("a"), Symbol("clang"));
        driven.show(View::Tests);
        QVERIFY(driven.window.explorer().tableOnShow()->rows[0][0].text == u'b');
        driven.child<QLineEdit>("filter").setText("variant=gcc");
        waitUntilSettled();
        const std::vector<Column> columns = driven.window.explorer().tableOnShow()->columns;
        QCOMPARE(std::ranges::count(columns, "gcc", &Column::title), 1);
        QCOMPARE(std::ranges::count(columns, "clang", &Column::title), 0);
    }

    void theReportTakesATitleASummaryTicksAndTheTableOnShow() {
        Explored explored;
        explored.press("exportMatrix");
        explored.child<QLineEdit>("reportTitle").setText("New *allocator*");
        explored.child<QPlainTextEdit>("reportSummary").setPlainText("Slower loads.\n\nFaster runs.");
        auto& dialog = explored.child<ExportDialog>();
        for (QCheckBox* tick : dialog.findChildren<QCheckBox*>())
            if (tick->text() == "Method")
                tick->click();
        explored.window.exports().copyMarkdown(dialog.choices());
        dialog.reject();
        waitUntilSettled();
        QString report = QApplication::clipboard()->text();
        QVERIFY2(report.startsWith("# New \\*allocator\\*\n\nSlower loads.\n\nFaster runs.\n\n**"), qPrintable(report));
        QVERIFY(report.contains("| model | load | run | All |") && !report.contains("Method"));

        explored.trigger("copyMarkdown");
        report = QApplication::clipboard()->text();
        QVERIFY(report.startsWith("# New") && !report.contains("Method") && !report.contains("| model | load |"));
    }

    void theChartOnShowIsSavedBesideTheReport() {
        Explored explored;
        explored.show(View::Deltas);
        explored.trigger("exportMarkdown");
        explored.child<QCheckBox>("currentView").click();
        explored.window.exports().saveTo(explored.scratch.path("r.md"), OutputFormat::Markdown,
                                         explored.child<ExportDialog>().choices());
        waitUntilSettled();
        QVERIFY(QByteArray::fromStdString(explored.scratch.read("r.md")).contains("](r-view.svg)"));
        const QByteArray picture = QByteArray::fromStdString(explored.scratch.read("r-view.svg"));
        QVERIFY(picture.contains("+100.0%"));
    }

    void eachExampleOpensAsWhatItIs() {
        DrivenWindow driven;
        driven.window.open(exampleInput(Example::Alternatives));
        waitUntilSettled();
        QCOMPARE(driven.comparison().variants.size(), 4U);
        QCOMPARE(driven.text("headline"), "Tied for best in output_throughput: fp8, int4.");
        driven.window.open(exampleInput(Example::History));
        waitUntilSettled();
        QCOMPARE(driven.window.explorer().view(), View::History);
        QCOMPARE(driven.window.state().shown().historyRuns.size(), 60U);
    }
};

QTEST_MAIN(TestExploring)
#include "tst_exploring.moc"
