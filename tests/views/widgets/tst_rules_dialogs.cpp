#include "models/config/rules_file.h"
#include "models/formats/loader.h"
#include "tests/support/scratch.h"
#include "views/widgets/rules/compare_by_key_dialog.h"
#include "views/widgets/rules/rules_dialog.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>

using namespace benchlens;

namespace {

template <class Widget>
Widget& part(QWidget& dialog, const char* name) {
    return *dialog.findChild<Widget*>(name);
}

/// With its first forecast.
struct KeyDialog : CompareByKeyDialog {
    explicit KeyDialog(const Comparison& described)
        : CompareByKeyDialog(described, varyingKeys(described.matching->keys)) {
        if (!QTest::qWaitFor(LatestJob::allIdle))
            qFatal("no forecast");
    }
};

Runs quantisedModels() {
    return loadBytes("bench.txt", "BenchmarkChat/bits=8/file=q8/batch=1 1 100 ns/op\n"
                                  "BenchmarkChat/bits=8/file=q8/batch=4 1 100 ns/op\n"
                                  "BenchmarkChat/bits=8/file=q8/batch=9 1 100 ns/op\n"
                                  "BenchmarkChat/bits=16/file=f16/batch=1 1 200 ns/op\n"
                                  "BenchmarkChat/bits=16/file=f16/batch=4 1 100 ns/op\n");
}

} // namespace

class RulesDialogsTest : public QObject {
    Q_OBJECT

private slots:
    void aMistakeIsShownOnItsLineAndBlocksSaving() {
        const testing::Scratch scratch;
        const QString file = scratch.write("benchlens.yaml", "# Ours\nthreshold: 5%\n");
        RulesDialog dialog(RulesDraft::of(readRules(file), file));
        auto& editor = part<QPlainTextEdit>(dialog, "editor");
        editor.moveCursor(QTextCursor::End);
        QTest::keyClicks(&editor, "ignor: flaky");
        QTRY_VERIFY(!part<QPushButton>(dialog, "save").isEnabled());
        QVERIFY(part<QLabel>(dialog, "status").text().startsWith("Line 3: "));
        QVERIFY(part<QLabel>(dialog, "status").text().contains("“ignore”"));
        QCOMPARE(editor.extraSelections().at(0).cursor.blockNumber(), 2);
        dialog.accept();
        QCOMPARE(scratch.read("benchlens.yaml"), "# Ours\nthreshold: 5%\n");

        editor.setPlainText("# Ours\nignore: flaky");
        QTRY_VERIFY(part<QPushButton>(dialog, "save").isEnabled());
        QVERIFY(editor.extraSelections().isEmpty());
        part<QPushButton>(dialog, "save").click();
        QCOMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(scratch.read("benchlens.yaml"), "# Ours\nignore: flaky\n");
        QCOMPARE(dialog.rules().ignore.size(), 1U);
        QCOMPARE(dialog.rules().file, file);
    }

    void unsavedChangesAndMistakenFilesAreShown() {
        const testing::Scratch scratch;
        RulesDialog fresh(RulesDraft::of(Rules{.threshold = 0.1}, scratch.path("new.yaml")));
        QVERIFY(part<QPlainTextEdit>(fresh, "editor").toPlainText().contains("threshold: 10%"));

        RulesDialog mistaken(RulesDraft::of({}, scratch.write("old.yaml", "treshold: 1%\n")));
        QCOMPARE(part<QPlainTextEdit>(mistaken, "editor").toPlainText(), "treshold: 1%\n");
        QVERIFY(part<QLabel>(mistaken, "status").text().startsWith("Line 1: "));

        RulesDialog mended(RulesDraft::of(std::nullopt, scratch.write("old.yaml", "threshold: 1%\n")));
        QCOMPARE(part<QPlainTextEdit>(mended, "editor").toPlainText(), "threshold: 1%\n");
    }

    void aFailedSaveKeepsTheDialogOpen() {
        const testing::Scratch scratch;
        RulesDialog dialog(RulesDraft::of({}, scratch.path("missing/benchlens.yaml")));
        dialog.show();
        dialog.accept();
        QVERIFY(dialog.isVisible());
        QVERIFY(!part<QLabel>(dialog, "status").text().contains("valid"));
    }

    void theExampleIsValid() {
        RulesDialog dialog(RulesDraft::of({}, {}));
        const Rules rules = parseRules(part<QPlainTextEdit>(dialog, "example").toPlainText().toStdString(), {});
        QCOMPARE(rules.threshold.value_or(0), 0.05);
        QCOMPARE(rules.rules.size(), 2U);
    }

    void theChosenValuesCompare() {
        const Runs runs = quantisedModels();
        KeyDialog dialog(*describe(runs));
        QCOMPARE(part<QComboBox>(dialog, "key").currentText(), "bits");
        QCOMPARE(part<QLabel>(dialog, "forecast").text(), "2 pairs of cases will be compared. 1 case has no partner.");
        QVERIFY(dialog.pairing().ignoredKeys == std::vector<Symbol>{"file"});

        const KeyPairing pairing = dialog.pairing();
        const ComparisonPtr comparison = compareVariants(variantsByKey(runs, pairing.key, pairing.baseline, {}),
                                                         {.ignoredKeys = pairing.ignoredKeys});
        QCOMPARE(comparison->casesInCommon.back(), 2U);
        QCOMPARE(comparison->rows.front().change(), 1.0);
    }

    void aPairingThatCannotWorkSaysWhy() {
        KeyDialog dialog(*describe(quantisedModels()));
        const auto refusedWith = [&](const char* words) {
            return !part<QPushButton>(dialog, "compare").isEnabled() &&
                   part<QLabel>(dialog, "forecast").text().contains(words);
        };
        auto& setAside = part<QListWidget>(dialog, "ignoredKeys");
        setAside.item(0)->setCheckState(Qt::Unchecked);
        QTRY_VERIFY(refusedWith("differs as well: file"));
        setAside.item(1)->setCheckState(Qt::Checked);
        QTRY_VERIFY(refusedWith("could not be told"));
        part<QComboBox>(dialog, "candidate").setCurrentIndex(0);
        QTRY_VERIFY(refusedWith("two different values"));
    }

    void keysFromTheRulesAreOffered() {
        const Runs runs = loadBytes("bench.txt", "BenchmarkChat4bit 1 100 ns/op\nBenchmarkChat8bit 1 100 ns/op\n");
        KeyDialog dialog(*describe(runs, {.rules = {.keyPatterns = {{"test", R"((?<bits>\d+)bit)"}}}}));
        QCOMPARE(dialog.pairing().key.str(), "bits");
        QVERIFY(part<QPushButton>(dialog, "compare").isEnabled());
    }

    void oneCaseLeavesNothingToChoose() {
        KeyDialog dialog(*describe(loadBytes("bench.txt", "BenchmarkChat 1 100 ns/op\n")));
        QVERIFY(!part<QPushButton>(dialog, "compare").isEnabled());
        QVERIFY(dialog.pairing().key.empty());
    }
};

QTEST_MAIN(RulesDialogsTest)
#include "tst_rules_dialogs.moc"
