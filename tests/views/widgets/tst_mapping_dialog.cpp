#include "models/config/rules_file.h"
#include "models/items/mapping_model.h"
#include "models/items/run_preview_model.h"
#include "tests/support/scratch.h"
#include "views/widgets/mapping/field_table.h"
#include "views/widgets/mapping/mapping_dialog.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

using namespace benchlens;

namespace {

/// Nothing shows that `fanout` is a setting.
constexpr std::string_view table = "kernel,fanout,cost,latency_ms,note\n"
                                   "scan,3.5,12.5,1.5,warm\nscan,4.5,30.5,2.5,warm\n<b>join</b>,3.5,44.5,6.5,cold\n";
constexpr int fanoutRow = 1;
constexpr int costRow = 2;

/// A dialog on one file, and its parts.
struct Opened {
    explicit Opened(const QString& name = "a.csv", std::string_view text = table, const std::string& rulesText = {},
                    const QString& rulesName = "benchlens.yaml")
        : file(scratch.write(name, text)), rulesPath(scratch.path(rulesName)), rules(parseRules(rulesText, rulesPath)),
          dialog(loadRuns({file}, {.mappings = rules.mappings}).front(), rules, rulesPath) {
        dialog.show();
    }

    template <class Editor>
    Editor* editor(int row, int column) const {
        const auto* fields = dialog.findChild<FieldTable*>();
        return qobject_cast<Editor*>(fields->indexWidget(fields->model()->index(row, column)));
    }
    QString label(const char* name) const { return dialog.findChild<QLabel*>(name)->text(); }
    QPushButton* button(const char* name) const { return dialog.findChild<QPushButton*>(name); }
    QString cell(int row, int column) const {
        return dialog.findChild<RunPreviewModel*>()->index(row, column).data().toString();
    }

    testing::Scratch scratch;
    QString file;
    QString rulesPath;
    Rules rules;
    MappingDialog dialog;
};

} // namespace

class MappingDialogTest : public QObject {
    Q_OBJECT

private slots:
    void correctionsShowInThePreviewAndAreSavedForOtherFiles() {
        Opened opened("a.csv", table, "threshold: 7%\n");
        const QAbstractItemModelTester fieldsTester(opened.dialog.findChild<MappingModel*>());
        const QAbstractItemModelTester casesTester(opened.dialog.findChild<RunPreviewModel*>());
        QCOMPARE(opened.label("summary"), "Preview: 2 cases from 3 records, with 3 metrics (1 judged).");

        QTest::keyClick(opened.editor<QComboBox>(fanoutRow, MappingModel::RoleColumn), Qt::Key_Up);
        QTRY_COMPARE(opened.label("summary"), "Preview: 3 cases from 3 records, with 2 metrics (1 judged).");
        QVERIFY(!opened.editor<QLineEdit>(fanoutRow, MappingModel::UnitColumn));

        auto* unit = opened.editor<QLineEdit>(costRow, MappingModel::UnitColumn);
        QTest::keyClicks(unit, "us");
        emit unit->editingFinished();
        QTRY_COMPARE(opened.label("summary"), "Preview: 3 cases from 3 records, with 2 metrics (2 judged).");
        QCOMPARE(opened.editor<QComboBox>(costRow, MappingModel::BetterColumn)->currentText(), "Lower");
        QCOMPARE(opened.cell(0, 2), "12.5 µs");
        QCOMPARE(opened.cell(2, 0), "<b>join</b>");
        if (const QString picture = qEnvironmentVariable("BENCHLENS_TEST_PICTURE"); !picture.isEmpty())
            QVERIFY(opened.dialog.grab().save(picture));

        QTest::mouseClick(opened.button("save"), Qt::LeftButton);
        QTRY_COMPARE(opened.dialog.result(), QDialog::Accepted);
        const QString other = opened.scratch.write("b.csv", table);
        const Rules saved = findRules({.baseline = {other}});
        QCOMPARE(saved.threshold, 0.07);
        const RunPtr run = loadRuns({other}, {.mappings = saved.mappings}).front();
        QCOMPARE(run->cases.size(), 3U);
        QCOMPARE(run->find(CaseId{}, "cost")->value, 12.5e-6);
    }

    void aNewDirectionLeavesTheUnitToTheRecords() {
        Opened opened("a.csv", "op,value,unit\na,2,ms\nb,3,us\n");
        QTest::keyClick(opened.editor<QComboBox>(1, MappingModel::BetterColumn), Qt::Key_Down);
        const RunPtr run = loadRuns({opened.file}, {.mappings = opened.dialog.rules().mappings}).front();
        QCOMPARE(run->metrics.front().better, Direction::Higher);
        QCOMPARE(run->find(CaseId{1}, "value")->value, 3e-6);
    }

    void aNumberStaysUnknownUntilItsDirectionIsChosen() {
        Opened opened("a.csv", "name,zork,quux\na,1.5,2.5\nb,2.25,3.5\n");
        auto* unit = opened.editor<QLineEdit>(1, MappingModel::UnitColumn);
        QTest::keyClicks(unit, "widgets");
        emit unit->editingFinished();
        auto* better = opened.editor<QComboBox>(1, MappingModel::BetterColumn);
        QCOMPARE(better->currentText(), "Unknown");
        const auto saved = [&] { return opened.dialog.rules().mappings.front().fields; };
        QVERIFY(saved() == (std::vector<FieldUse>{{"zork", FieldRole::Metric, "widgets", Direction::None, true}}));

        QTest::keyClick(better, Qt::Key_Home);
        QVERIFY(saved() == (std::vector<FieldUse>{{"zork", FieldRole::Metric, "widgets", Direction::None, false}}));
    }

    void recordsCanBeChosen() {
        Opened opened(
            "a.json",
            R"({"results": [{"name": "a", "ms": 1}], "extra": [{"op": "x", "zork": 2}, {"op": "y", "zork": 3}]})");
        auto* records = opened.dialog.findChild<QLineEdit*>("records");
        QCOMPARE(records->placeholderText(), "Inferred: results");
        QTest::keyClicks(records, "extr");
        QTRY_VERIFY(opened.label("mistake").contains("“extr”"));
        QVERIFY(!opened.button("save")->isEnabled());
        QTest::keyClicks(records, "a");
        QTRY_COMPARE(opened.cell(1, 0), "y");
        QVERIFY(opened.button("save")->isEnabled());
    }

    void inferringAgainRemovesOnlyThisMapping() {
        Opened opened("a.csv", table,
                      "mappings:\n- {files: '*.csv', fields: {fanout: key}}\n- {files: '*.json', records: data}\n");
        QVERIFY(opened.label("summary").contains("3 cases"));
        QTest::mouseClick(opened.button("reset"), Qt::LeftButton);
        QTRY_VERIFY(opened.label("summary").contains("2 cases"));
        QCOMPARE(opened.editor<QComboBox>(fanoutRow, MappingModel::RoleColumn)->currentText(), "Metric");
        opened.dialog.accept();
        QTRY_COMPARE(opened.dialog.result(), QDialog::Accepted);
        const Rules saved = readRules(opened.rulesPath);
        QCOMPARE(saved.mappings.size(), 1U);
        QCOMPARE(saved.mappings[0].records, "data");
    }

    void aPatternThatMissesTheFileIsNotSaved() {
        Opened opened;
        QTest::keyClicks(opened.dialog.findChild<QLineEdit*>("files"), "x");
        opened.dialog.accept();
        QVERIFY(opened.label("mistake").contains("*.csvx"));
        QVERIFY(!QFile::exists(opened.rulesPath));
    }

    void aFailedSaveKeepsTheDialogOpen() {
        Opened opened("a.csv", table, {}, "missing/benchlens.yaml");
        opened.dialog.accept();
        QTRY_VERIFY(opened.label("mistake").contains("missing"));
        QVERIFY(opened.dialog.isVisible());
    }
};

QTEST_MAIN(MappingDialogTest)
#include "tst_mapping_dialog.moc"
