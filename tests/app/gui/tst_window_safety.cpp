#include "tests/support/driven_window.h"
#include "tests/support/scratch.h"
#include "views/widgets/data_view.h"

#include <QApplication>
#include <QClipboard>
#include <QStandardItemModel>
#include <QTest>

using namespace benchlens;
using namespace benchlens::testing;

/// What leaves the window impacts neither the inputs nor a spreadsheet.
class WindowSafetyTest : public QObject {
    Q_OBJECT

private slots:
    void anExportNeverReplacesAnInput() {
        const Scratch scratch;
        const std::string results = "name,time_ms\nparse,10\n";
        scratch.write("base/run.csv", results);
        scratch.write("base/benchlens.yaml", "threshold: 9%\n");
        DrivenWindow driven;
        driven.drop({scratch.path("base"), scratch.write("new.csv", results)});
        for (const QString name : {"base/run.csv", "base/benchlens.yaml", "new.csv"}) {
            const std::string before = scratch.read(name);
            driven.window.exports().saveTo(scratch.path(name), OutputFormat::Csv);
            waitUntilSettled();
            QVERIFY2(driven.window.errorText().contains(name), qPrintable(driven.window.errorText()));
            QCOMPARE(scratch.read(name), before);
        }
    }

    void copiedCellsStayText() {
        QStandardItemModel model;
        for (const char* text :
             {"=1+1", " @SUM(A1)", "\"=1\"", "a;=1", "a,=1", "a\tb\n\x1b", "+5.2%", "-3", "1,200 ms"})
            model.appendRow(new QStandardItem(text));
        model.setHorizontalHeaderLabels({"=key"});
        DataView view("cells", "Cells");
        view.setModel(&model);
        view.selectAll();
        QTest::keySequence(&view, QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text().split('\n'),
                 (QStringList{"'=key", "'=1+1", "'@SUM(A1)", "\"\"\"=1\"\"\"", "\"a;=1\"", "\"a,=1\"", "a\\tb\\n\\x1b",
                              "+5.2%", "-3", "1,200 ms", ""}));
    }
};

QTEST_MAIN(WindowSafetyTest)
#include "tst_window_safety.moc"
