#include "models/config/rules_file.h"
#include "models/session/workspace_file.h"
#include "tests/support/driven_window.h"
#include "tests/support/scratch.h"
#include "views/widgets/mapping/mapping_dialog.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QTest>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

std::string results(int batchSize, int milliseconds) {
    return "test,batch_size,latency_ms\nload," + std::to_string(batchSize) + ',' + std::to_string(milliseconds) +
           ".5\nrun,64,10.25\n";
}

/// A folder of three compilers with two thread counts each, on the Inputs view. One has another batch size.
struct Opened : DrivenWindow {
    Scratch scratch;

    Opened() {
        int milliseconds = 100;
        for (const QString compiler : {"clang", "gcc", "msvc"})
            for (const QString name : {"/threads-1.csv", "/threads-8.csv"})
                scratch.write(compiler + name, results(compiler == u"msvc" ? 32 : 16, ++milliseconds));
        drop({scratch.path()});
        show(View::Inputs);
    }

    QModelIndex rowOf(const QString& table, const QString& text) const {
        const QAbstractItemModel& model = *child<DataView>(table).model();
        return model.match(model.index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly).value(0);
    }

    void toggle(const QString& table, const QString& text) const {
        child<DataView>(table).setCurrentIndex(rowOf(table, text));
        QTest::keyClick(&child<DataView>(table), Qt::Key_Space);
        waitUntilSettled();
    }

    void click(const QString& button) const {
        child<QAbstractButton>(button).click();
        waitUntilSettled();
    }

    void rename(const QString& variant, const QString& name) const {
        DataView& view = child<DataView>("inputVariants");
        view.setCurrentIndex(rowOf("inputVariants", variant));
        click("renameVariant");
        auto* editor = view.findChild<QLineEdit*>();
        editor->setText(name);
        QTest::keyClick(editor, Qt::Key_Return);
        waitUntilSettled();
    }

    QString matched() const { return text("matched").section(": ", 1); }
};

QString variantNames(const Comparison& comparison) {
    QStringList names;
    for (const Variant& variant : comparison.variants)
        names << variant.name.text();
    return names.join(u' ');
}

} // namespace

class TestInputsView : public QObject {
    Q_OBJECT

private slots:
    void theViewHasTwoNames() {
        QVERIFY(viewFromId("inputs") == View::Inputs);
        QVERIFY(viewFromId("problems") == View::Inputs);
    }

    void oneClickChangesTheArrangement() {
        Opened opened;
        QVERIFY(opened.child<QRadioButton>("asAlternatives").isChecked());
        opened.click("asHistory");
        QCOMPARE(opened.window.state().history()->runs.size(), 3U);
        QVERIFY(opened.child<QRadioButton>("asHistory").isChecked());
        opened.click("asParts");
        QCOMPARE(opened.text("matched"), "12 cases");
        opened.click("asRepeats");
        QCOMPARE(opened.comparison().variants.front().runs.size(), 3U);
        opened.click("asAlternatives");
        QCOMPARE(variantNames(opened.comparison()), "clang gcc msvc");
    }

    void aFolderThatLandsOnASideIsOneClickFromItsAlternatives() {
        Opened opened;
        opened.trigger("close");
        opened.drop({opened.scratch.path()}, Side::Candidate);
        QVERIFY(opened.child<QRadioButton>("asParts").isChecked());
        opened.click("asAlternatives");
        QCOMPARE(variantNames(opened.comparison()), "clang gcc msvc");
    }

    void eachChoiceShowsHowManyCasesMatch() {
        Opened opened;
        const QAbstractItemModelTester tester(opened.child<DataView>("inputKeys").model());
        QCOMPARE(opened.matched(), "2 of 6");
        opened.child<QWidget>("ignoredKeys").findChild<QPushButton*>()->click();
        waitUntilSettled();
        QCOMPARE(opened.matched(), "4 of 4");
        opened.toggle("inputKeys", "batch_size");
        QCOMPARE(opened.matched(), "2 of 6");
        opened.toggle("inputNameParts", "threads");
        QCOMPARE(opened.matched(), "1 of 3");
        QCOMPARE(opened.comparison().variants.front().runs.size(), 2U);
    }

    void aKeyThatIsNeededStays() {
        Opened opened;
        opened.toggle("inputKeys", "batch_size");
        opened.toggle("inputKeys", "test");
        QVERIFY(opened.window.errorText().contains("would collide"));
        QCOMPARE(opened.rowOf("inputKeys", "test").data(Qt::CheckStateRole), Qt::Checked);
        QCOMPARE(opened.matched(), "4 of 4");
    }

    void theWorkspaceAndTheRulesKeepTheChoices() {
        Opened opened;
        opened.toggle("inputKeys", "batch_size");
        opened.toggle("inputNameParts", "threads");
        opened.toggle("inputVariants", "gcc");
        opened.rename("msvc", "Visual C++");
        const auto holdsChoices = [](const Request& request) {
            Progress progress;
            const ComparisonPtr comparison = answer(request, progress).comparison();
            return variantNames(*comparison) == u"gcc clang Visual C++" && comparison->matching->keys.size() == 2;
        };
        const Request plain{.inputs = {.collection = {{opened.scratch.path()}}}};
        opened.window.session().save(opened.scratch.path("w.benchlens"));
        QVERIFY(holdsChoices(readWorkspace(opened.scratch.path("w.benchlens")).request()));
        QVERIFY(!holdsChoices(plain));

        opened.click("saveChoices");
        QVERIFY(holdsChoices(plain));
        QCOMPARE(variantNames(opened.comparison()), "gcc clang Visual C++");
        QCOMPARE(opened.matched(), "2 of 2");
        opened.toggle("inputKeys", "batch_size");
        QCOMPARE(opened.matched(), "1 of 3");
        opened.click("saveChoices");
        QVERIFY(readRules(opened.scratch.path(rulesFileName)).ignoredKeys.empty());
    }

    void eachValueOfAKeyCanBeAVariant() {
        const Scratch scratch;
        DrivenWindow driven;
        driven.drop({scratch.write("one.csv", "engine,test,latency_ms\na,load,30.5\nb,load,10.5\nc,load,20.5\n"
                                              "a,save,3.5\nb,save,1.5\nc,save,2.5\n")});
        driven.trigger("compareByKey");
        driven.child<QAbstractButton>("compare").click();
        waitUntilSettled();
        QCOMPARE(variantNames(driven.comparison()), "a b c");
        QCOMPARE(driven.text("headline"), "b is best in latency_ms.");
        driven.trigger("swap");
        QCOMPARE(variantNames(driven.comparison()), "b a c");
    }

    void theMappingCanBeCorrected() {
        const Opened opened;
        opened.click("correctMapping");
        QVERIFY(opened.window.findChild<MappingDialog*>());
    }

    void droppedFoldersBecomeCandidates() {
        Opened opened;
        const Scratch more;
        for (const QString name : {"icx/threads-1.csv", "icx/threads-8.csv", "zig/threads-1.csv", "zig/threads-8.csv"})
            more.write(name, results(16, 200));
        DrivenWindow::startDrop(opened.child<DropZone>("moreCandidates"), {more.path("icx"), more.path("zig")});
        waitUntilSettled();
        QCOMPARE(variantNames(opened.comparison()), "clang gcc msvc icx zig");
        QCOMPARE(opened.comparison().casesInCommon.back(), 4U);
    }
};

QTEST_MAIN(TestInputsView)
#include "tst_inputs_view.moc"
