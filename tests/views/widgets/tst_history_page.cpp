#include "tests/support/history_runs.h"
#include "views/charts/history_chart.h"
#include "views/charts/history_heat_map.h"
#include "views/widgets/data_view.h"
#include "views/widgets/history/arrange_runs_dialog.h"
#include "views/widgets/history/history_page.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

/// A page that shows three series over eight runs: one steady, one worse from run 5, one better from run 3.
struct Fixture {
    Runs runs = historyRuns({{{{"name", "steady"}}, {1, 1, 1, noValue, 1, failedRun, 1, 1}},
                             {{{"name", "<b>slower"}}, {4, 4, 4, 4, 4, 5, 5, 5}},
                             {{{"name", "faster"}}, {2, 2, 2, 1, 1, 1, 1, 1}}});
    ViewState state;
    HistoryPage page{state};
    DataView* events = page.findChild<DataView*>("historyEvents");
    DataView* series = page.findChild<DataView*>("historySeries");
    HistoryChart* chart = page.findChild<HistoryChart*>();
    QAbstractItemModelTester eventTester{events->model()};
    QAbstractItemModelTester seriesTester{series->model()};
    Runs compared;

    Fixture() {
        QObject::connect(&state, &ViewState::historyComparisonRequested, &page,
                         [this](const Runs& baseline, const Runs& candidate) {
                             compared = {baseline.at(0), candidate.at(0)};
                         });
        page.resize(1200, 700);
        page.show();
        open(runs);
    }

    void open(const Runs& some, const Filter& filter = {}) {
        const HistoryPtr history = buildHistory(some);
        state.show(Shown{.selection = std::make_shared<const Selection>(select(history->cases, filter)),
                         .history = history,
                         .historyRuns = runs});
        QVERIFY(QTest::qWaitFor(&LatestJob::allIdle));
        QVERIFY(!page.grab().isNull());
    }

    QString names() const {
        QStringList names;
        for (int row = 0; row < series->model()->rowCount(); ++row)
            names.append(series->model()->index(row, 0).data().toString());
        return names.join(u' ');
    }

    static void click(ChartFrame* frame, double x, double y) {
        QTest::mouseClick(frame, Qt::LeftButton, {}, frame->viewport().pixelAt(x, y).toPoint());
    }
};

} // namespace

class TestHistoryPage : public QObject {
    Q_OBJECT

private slots:
    void opensOnTheWorstSeries() {
        Fixture f;
        QCOMPARE(f.events->model()->rowCount(), 2);
        QCOMPARE(f.names(), "<b>slower faster steady");
        QCOMPARE(f.chart->labels().title, "<b>slower: time");
        QCOMPARE(f.chart->tipAt(f.chart->viewport().pixelAt(6, 5)), "c6: 5.00 s");
    }

    void aSeriesThatOnlyEverFailedSaysSo() {
        Fixture f;
        f.open(historyRuns({{{{"name", "broken"}}, {failedRun, failedRun, failedRun}}, {{{"name", "ok"}}, {1, 1, 1}}}));
        QCOMPARE(f.names(), "broken ok");
        f.series->setCurrentIndex(f.series->model()->index(0, 0));
        QVERIFY(!f.page.grab().isNull());
        QCOMPARE(f.chart->message(), "Nothing was measured.");
    }

    void sortingKeepsTheCurrentSeries() {
        Fixture f;
        f.series->sortByColumn(HistorySeriesModel::Name, Qt::DescendingOrder);
        QCOMPARE(f.names(), "steady faster <b>slower");
        QCOMPARE(f.series->currentIndex().row(), 2);
        QCOMPARE(f.chart->labels().title, "<b>slower: time");
    }

    void anEventNarrowsTheTableAndOpensItsComparison() {
        Fixture f;
        f.events->setCurrentIndex(f.events->model()->index(1, 0));
        QCOMPARE(f.names(), "faster");
        QTest::mouseClick(f.page.findChild<QPushButton*>("compareRuns"), Qt::LeftButton);
        QVERIFY(f.compared == (Runs{f.runs[2], f.runs[3]}));
        QTest::mouseClick(f.page.findChild<QPushButton*>("allSeries"), Qt::LeftButton);
        QCOMPARE(f.series->model()->rowCount(), 3);
    }

    void choicesLiveInTheWorkspace() {
        Fixture f;
        ViewChoices kept;
        connect(&f.state, &ViewState::choicesChanged, this, [&](const ViewChoices& choices) { kept = choices; });
        f.events->sortByColumn(2, Qt::AscendingOrder);
        f.events->setCurrentIndex(f.events->model()->index(0, 0));
        QCOMPARE(f.names(), "faster");
        f.page.findChild<QCheckBox*>()->click();
        f.page.findChild<QTabWidget*>()->setCurrentIndex(1);

        Fixture later;
        later.state.setChoices(kept);
        later.open(later.runs);
        QCOMPARE(later.names(), "<b>slower");
        QCOMPARE(later.events->model()->rowCount(), 1);
        QCOMPARE(later.events->header()->sortIndicatorSection(), 2);
        QVERIFY(later.page.findChild<HistoryHeatMap*>()->isVisible());
        QVERIFY(later.page.findChild<QLabel*>("historyCommit")->text().contains("&lt;b&gt;slower +25.0%, at c5"));
    }

    void clickingAStepComparesItsRuns() {
        Fixture f;
        Fixture::click(f.chart, 4.5, 4.2);
        QVERIFY(f.compared == (Runs{f.runs[4], f.runs[5]}));
    }

    void theKeyboardReachesAStep() {
        Fixture f;
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Left, Qt::Key_Left, Qt::Key_Return})
            QTest::keyClick(f.chart, key);
        QVERIFY(f.compared == (Runs{f.runs[4], f.runs[5]}));
    }

    void anyTwoRunsCanBePicked() {
        Fixture f;
        Fixture::click(f.chart, 6, 5);
        Fixture::click(f.chart, 1, 4);
        QTest::mouseClick(f.page.findChild<QPushButton*>("compareRuns"), Qt::LeftButton);
        QVERIFY(f.compared == (Runs{f.runs[1], f.runs[6]}));
    }

    void theHeatMapShowsAndChoosesSeries() {
        Fixture f;
        auto* map = f.page.findChild<HistoryHeatMap*>();
        f.page.findChild<QTabWidget*>()->setCurrentWidget(map);
        const QImage image = map->grab().toImage();
        const auto colorAt = [&](int run, int row) {
            return image.pixelColor(map->viewport().pixelAt(run, row).toPoint());
        };
        QVERIFY(colorAt(6, 0).red() > colorAt(6, 0).blue());
        QVERIFY(colorAt(6, 1).red() < colorAt(6, 1).blue());
        QCOMPARE(colorAt(1, 0), colorAt(6, 2));
        QVERIFY(map->tipAt(map->viewport().pixelAt(5, 2)).contains("c5: failed"));
        Fixture::click(map, 6, 1);
        QCOMPARE(f.chart->labels().title, "faster: time");
    }

    void runsCanBeMovedAndLeftOut() {
        Fixture f;
        Runs requested;
        connect(&f.state, &ViewState::historyRunsRequested, this, [&](const Runs& runs) { requested = runs; });
        QTest::mouseClick(f.page.findChild<QPushButton*>("arrangeRuns"), Qt::LeftButton);
        auto* dialog = f.page.findChild<ArrangeRunsDialog*>();
        dialog->findChild<QListWidget*>()->item(7)->setCheckState(Qt::Unchecked);
        QTest::mouseClick(dialog->findChild<QPushButton*>("moveDown"), Qt::LeftButton);
        dialog->accept();
        Runs wanted(f.runs.begin(), f.runs.end() - 1);
        std::swap(wanted[0], wanted[1]);
        QVERIFY(requested == wanted);
        QVERIFY(ArrangeRunsDialog(f.runs, wanted).runs() == wanted);
    }

    void followsTheFilterAndCloses() {
        Fixture f;
        f.open(f.runs, Filter("faster"));
        QCOMPARE(f.names(), "faster");
        f.open(f.runs, Filter("nothing"));
        QVERIFY(!f.chart->message().isEmpty());
        f.open({f.runs[0]});
        QVERIFY(f.page.findChild<QLabel*>("historyHeadline")->text().contains("at least 3 runs"));
        f.state.show(Shown{});
        QCOMPARE(f.series->model()->rowCount(), 0);
        QVERIFY(!f.chart->isVisible());
    }
};

QTEST_MAIN(TestHistoryPage)
#include "tst_history_page.moc"
