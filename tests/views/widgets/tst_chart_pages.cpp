#include "models/formats/loader.h"
#include "tests/support/plotted_runs.h"
#include "tests/support/scratch.h"
#include "views/charts/chart_export.h"
#include "views/charts/delta_profile.h"
#include "views/charts/health_chart.h"
#include "views/charts/samples_chart.h"
#include "views/charts/scatter_chart.h"
#include "views/charts/sweep_chart.h"
#include "views/charts/waterfall_chart.h"
#include "views/widgets/look/flat_style.h"
#include "views/widgets/plots/case_details.h"
#include "views/widgets/plots/deltas_page.h"
#include "views/widgets/plots/health_page.h"
#include "views/widgets/plots/sweeps_page.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScopeGuard>
#include <QSvgRenderer>
#include <QTest>
#include <QTextDocument>
#include <QToolTip>
#include <QTreeView>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

Shown shownOf(Selection selection) {
    const Symbol metric = selection.comparison ? selection.comparison->mainMetric() : Symbol();
    return {.selection = std::make_shared<const Selection>(std::move(selection)), .metric = metric};
}

template <class PageType>
struct Opened {
    explicit Opened(Selection selection) {
        state.show(shownOf(std::move(selection)));
        page.resize(1000, 600);
        page.show();
        settle();
    }

    static void settle() {
        QVERIFY(QTest::qWaitFor(&LatestJob::allIdle));
        QApplication::processEvents();
    }
    void show(Selection selection) {
        state.show(shownOf(std::move(selection)));
        settle();
    }

    template <class Child>
    Child& find() const {
        return *page.template findChild<Child*>();
    }
    QString currentKey(Symbol key = "name") const {
        return state.currentCase() ? valueOf(state.comparison()->keysOf(*state.currentCase()), key).text() : QString();
    }

    ViewState state;
    PageType page{state};
};

QPoint pixelOf(ItemChart& chart, std::size_t item) {
    return chart.pixelOf(item, chart.viewport()).toPoint();
}

void click(ItemChart& chart, std::size_t item) {
    QTest::mouseClick(&chart, Qt::LeftButton, {}, pixelOf(chart, item));
}

QColor colorAt(ChartFrame& chart, double x, double y) {
    return chart.grab().toImage().pixelColor(chart.viewport().pixelAt(x, y).toPoint());
}

Selection examples(bool withMonitor = true) {
    const LoadOptions options{.findMonitor = withMonitor};
    return select(compare(loadSide({"resources/examples/baseline-benchmark.jsonl"}, options),
                          loadSide({"resources/examples/candidate-benchmark.jsonl"}, options)));
}

} // namespace

class ChartPagesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)")); }

    void barsStandBesideTheirOwnLabels() {
        const Opened<DeltasPage> opened(plottedChanges({0.5, noValue, 1.5}));
        auto& bars = opened.find<DeltaBars>();
        const QPalette palette = bars.palette();
        QVERIFY(bars.labelOf(1).endsWith("c2"));
        QCOMPARE(colorAt(bars, 0.33, 0), palette.color(QPalette::Base));
        QCOMPARE(colorAt(bars, 0.47, 1), verdictFill(Verdict::Regressed, palette));
        QCOMPARE(colorAt(bars, -0.47, 2), verdictFill(Verdict::Improved, palette));
        QCOMPARE(colorAt(bars, 0.33, 2), palette.color(QPalette::Base));
        QCOMPARE(bars.figureOf(1).text, "◆ +50.0%");
    }

    void barsKeepTheirOrderWhenTheyFillTheChart() {
        std::vector<double> times(200, 1.0);
        times[0] = times[1] = 1.5;
        const Opened<DeltasPage> opened(plottedChanges(times));
        auto& bars = opened.find<DeltaBars>();
        QCOMPARE(colorAt(bars, 0.47, 0), verdictFill(Verdict::Regressed, bars.palette()));
        QCOMPARE(colorAt(bars, 0.47, 2), bars.palette().color(QPalette::Base));
        QTest::keyClick(&bars, Qt::Key_End);
        QCOMPARE(colorAt(bars, 0.47, 198), bars.palette().color(QPalette::Base));
    }

    void clickingAnyDeltaChartSelectsInAll() {
        const Opened<DeltasPage> opened(plottedChanges({1, 1.5, 0.7}));
        click(opened.find<DeltaBars>(), 0);
        QCOMPARE(opened.currentKey(), "c1");
        click(opened.find<ScatterChart>(), 2);
        QCOMPARE(opened.currentKey(), "c2");
        click(opened.find<DeltaProfile>(), 1);
        QCOMPARE(opened.currentKey(), "c0");
        QCOMPARE(opened.find<DeltaBars>().current(), 1U);
        QCOMPARE(opened.find<ScatterChart>().current(), 1U);
    }

    void aClickOnAChartThatIsBeingReplacedFindsTheSameCase() {
        Opened<DeltasPage> opened(plottedPair({named("a", {1}), named("b", {1})}, {named("a", {1}), named("b", {2})}));
        auto& bars = opened.find<DeltaBars>();
        opened.state.show(shownOf(plottedPair({named("b", {1})}, {named("b", {3})})));
        emit bars.picked(0);
        QCOMPARE(opened.currentKey(), "b");
        opened.settle();
        QCOMPARE(bars.itemCount(), 1U);
        QCOMPARE(bars.current(), 0U);
    }

    void everyOneOfManyCasesCanBeReached() {
        std::vector<double> times;
        for (int place = 0; place < 10'000; ++place)
            times.push_back(2 - place * 1e-4);
        Opened<DeltasPage> opened(plottedChanges(times));
        auto& bars = opened.find<DeltaBars>();
        opened.state.setCurrentCase(CaseIndex{7000});
        QVERIFY(bars.viewport().y.extent.contains(7000));
        QVERIFY(pixelOf(bars, 7001).y() - pixelOf(bars, 7000).y() >= bars.fontMetrics().height());
        QTest::keyClick(&bars, Qt::Key_Down);
        QCOMPARE(opened.currentKey(), "c7001");
        QTest::keyClick(&bars, Qt::Key_End);
        QCOMPARE(opened.currentKey(), "c9999");
        QVERIFY(bars.viewport().y.extent.contains(9999));
        opened.page.resize(1000, 250);
        QTRY_VERIFY(bars.height() <= 250);
        QVERIFY(bars.viewport().y.extent.contains(9999));
    }

    void namesStayTextAndNumbersFollowTheLocale() {
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        const std::string name = "<b>vector<T></b> & \x01%2";
        const Opened<DeltasPage> opened(plottedPair({named(name, {1})}, {named(name, {1.25})}));
        auto& bars = opened.find<DeltaBars>();
        QVERIFY(bars.tipAt(pixelOf(bars, 0)).contains("+25,0"));
        QTest::keyClick(&bars, Qt::Key_Home);
        QTextDocument tip;
        tip.setHtml(QToolTip::text());
        QVERIFY(tip.toPlainText().contains("<b>vector<T></b> & "));
        const QByteArray svg = chartSvg(bars);
        QVERIFY(svg.contains("&lt;b&gt;vector&lt;T&gt;"));
        QVERIFY(QSvgRenderer(svg).isValid());
    }

    void chartsAreCopiedAndSaved() {
        const Opened<DeltasPage> opened(plottedChanges({1, 1.5}));
        auto& bars = opened.find<DeltaBars>();
        QTest::keySequence(&bars, QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->image().size(), bars.size() * 2);
        const Scratch scratch;
        saveChart(bars, scratch.path("chart.png"));
        QCOMPARE(QImage(scratch.path("chart.png")).size(), bars.size() * 2);
        saveChart(bars, scratch.path("chart.SVG"));
        QVERIFY(scratch.read("chart.SVG").find("+50.0%") != std::string::npos);
        QVERIFY_THROWS_EXCEPTION(Error, saveChart(bars, scratch.path("missing/chart.png")));
    }

    void aZoomedSvgStaysWithinItsPlot() {
        const Opened<HealthPage> opened(examples());
        auto& chart = opened.find<HealthChart>();
        chart.setZoomX({100.2, 101.2});
        QImage image(chart.size(), QImage::Format_RGB32);
        QPainter painter(&image);
        QSvgRenderer(chartSvg(chart)).render(&painter);
        const QRect area = chart.viewport().area.toRect();
        for (int y = area.top(); y < area.bottom(); ++y)
            QCOMPARE(image.pixelColor(area.right() + 8, y), chart.palette().color(QPalette::Base));
    }

    void chartsFollowADarkPalette() {
        Opened<DeltasPage> opened(plottedChanges({1.5}));
        auto& bars = opened.find<DeltaBars>();
        const QColor light = colorAt(bars, 0.47, 0);
        opened.page.setPalette(darkPalette());
        QVERIFY(colorAt(bars, 0.47, 0) != light);
        QCOMPARE(colorAt(bars, 0.47, 0), verdictFill(Verdict::Regressed, darkPalette()));
    }

    void aSingleRunShowsItsValues() {
        const Opened<DeltasPage> opened(select(describe({plottedRun({named("a", {0.002}), named("b", {3})})})));
        QCOMPARE(opened.find<DeltaBars>().figureOf(1).text, formatValue(0.002, secondsUnit));
        QVERIFY(opened.find<ScatterChart>().isHidden());
    }

    void pagesSurviveOddValuesAndBeingEmptied() {
        const auto exercise = [](auto&& opened) {
            for (const Selection& selection :
                 {plottedChanges({0, 1e300, -5, HUGE_VAL, 1e-300}), plottedChanges({noValue}), plottedSweep(1),
                  examples(), select(examples().comparison, Filter("nothing-is-called-this")), Selection()}) {
                opened.show(selection);
                if (!selection.cases.empty())
                    opened.state.setCurrentCase(selection.cases.back());
                for (ChartFrame* chart : opened.page.template findChildren<ChartFrame*>()) {
                    QVERIFY(!chart->accessibleName().isEmpty());
                    for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_End, Qt::Key_Home})
                        QTest::keyClick(chart, key);
                    QVERIFY(QSvgRenderer(chartSvg(*chart)).isValid());
                }
            }
        };
        exercise(Opened<DeltasPage>({}));
        exercise(Opened<HealthPage>({}));
        exercise(Opened<SweepsPage>({}));
        exercise(Opened<CaseDetails>({}));
    }

    void healthSelectsTheTestUnderTheMouse() {
        Opened<HealthPage> opened(examples());
        auto& chart = opened.find<HealthChart>();
        QCOMPARE(chart.plot().tracks.size(), 5U);
        const TestSpan span = chart.plot().spans[20];
        click(chart, 20);
        QVERIFY(span.caseIndex);
        QCOMPARE(opened.state.currentCase(), span.caseIndex);
        QVERIFY(chart.tipAt(pixelOf(chart, 20)).contains("Free RAM"));

        QTest::keyClick(&opened.find<QComboBox>(), Qt::Key_Down);
        opened.settle();
        QCOMPARE(chart.plot().run, opened.state.comparison()->baselineRuns().front());
        QCOMPARE(chart.plot().spans.at(chart.current().value()).caseIndex, span.caseIndex);
    }

    void draggingZoomsAndASelectionIsBroughtIntoView() {
        Opened<HealthPage> opened(examples());
        auto& chart = opened.find<HealthChart>();
        const Viewport whole = chart.viewport();
        QTest::mousePress(&chart, Qt::LeftButton, {}, {200, 200});
        QTest::mouseMove(&chart, {300, 200});
        QTest::mouseRelease(&chart, Qt::LeftButton, {}, {300, 200});
        QCOMPARE(chart.viewport().x.extent.high, whole.valueX({300, 200}));
        QVERIFY(!opened.state.currentCase());
        opened.state.setCurrentCase(chart.plot().spans[60].caseIndex);
        QVERIFY(chart.viewport().area.contains(pixelOf(chart, 60)));
        QTest::keyClick(&chart, Qt::Key_0);
        QCOMPARE(chart.viewport().x, whole.x);
    }

    void healthSaysHowToGetAMonitor() {
        Opened<HealthPage> opened(examples(false));
        auto& chart = opened.find<HealthChart>();
        QVERIFY(chart.message().isEmpty() && !chart.plot().fromMonitor && !chart.plot().tracks.empty());
        opened.show(plottedChanges({1}));
        QVERIFY(chart.message().contains("drop a monitor file"));
    }

    void sweepsOpenOnTheNumericKeyAndFollowTheCurrentCase() {
        Opened<SweepsPage> opened(plottedSweep(40));
        auto& chart = opened.find<SweepChart>();
        QCOMPARE(chart.labels().title, "time against batch");
        QVERIFY(chart.panels().front().viewport().x.logarithmic);
        click(chart, 7);
        QCOMPARE(opened.currentKey("model"), "m39");
        QCOMPARE(opened.currentKey("batch"), "64");

        opened.state.setCurrentCase(opened.state.comparison()->findCase(Keys{{"model", "m38"}, {"batch", "4"}}));
        QVERIFY(chart.viewport().area.contains(pixelOf(chart, chart.current().value())));
        opened.page.findChild<QCheckBox*>("logX")->click();
        QVERIFY(!chart.panels().front().viewport().x.logarithmic);
    }

    void aDraggedLimitGivesTheAnswerAndIsKept() {
        const Metric speed{.name = "speed", .unit = "ops/s", .better = Direction::Higher};
        const Selection selection = select(
            describe({plottedRun({named("calm", {0.1}), named("calm", {10}, speed), named("busy", {0.4}),
                                  named("busy", {30}, speed), named("choked", {2}), named("choked", {40}, speed)})}));
        Opened<SweepsPage> opened(selection);
        auto& chart = opened.find<SweepChart>();
        const Viewport plot = chart.viewport();
        const QPoint limit = plot.pixelAt(25, 0.5).toPoint();
        QTest::mousePress(&chart, Qt::LeftButton, {}, {limit.x(), qRound(plot.area.top())});
        QTest::mouseMove(&chart, limit);
        QTest::mouseRelease(&chart, Qt::LeftButton, {}, limit);
        const QString answer = "busy: 30.0 ops/s, within time 500 ms";
        QCOMPARE(opened.page.findChild<QLabel*>("sweepAnswers")->text(), answer);

        Opened<SweepsPage> later({});
        later.state.setChoices({{"sweeps.limit.time", opened.state.choice("sweeps.limit.time")}});
        later.show(selection);
        QCOMPARE(later.page.findChild<QLabel*>("sweepAnswers")->text(), answer);
    }

    void speedAndAccuracyFromTwoFilesOpenAsATradeOff() {
        const Scratch scratch;
        const QString speed =
            scratch.write("speed.csv", "model,batch,tokens_per_sec\nbig,1,10\nbig,8,50\nsmall,1,40\nsmall,8,200\n");
        const QString quality = scratch.write("quality.csv", "model,accuracy\nsmall,0.61\nbig,0.83\n");
        const Opened<SweepsPage> opened(select(compare(loadSide({quality}), loadSide({speed}))));
        QCOMPARE(opened.page.findChild<QLabel*>("sweepAnswers")->text(),
                 "Pareto front (2 of 4 points): small / batch=8; big / batch=8");
    }

    void eachVariantKeepsItsColour() {
        std::vector<Variant> variants;
        for (const double time : {1.0, 1.5, 0.5})
            variants.push_back({{plottedRun({{{{"batch", "1"}}, {time}}, {{{"batch", "2"}}, {2 * time}}})},
                                std::to_string(variants.size())});
        const Selection selection = select(compareVariants(variants));
        const Opened<DeltasPage> deltas(selection);
        const Opened<SweepsPage> sweeps(selection);
        const QColor last = variantColor(*selection.comparison, VariantId{2}, deltas.page.palette());
        QCOMPARE(colorAt(deltas.find<DeltaBars>(), -0.33, 3), last);
        QCOMPARE(colorAt(sweeps.find<SweepChart>(), 2, 1), last);
        for (ChartFrame* chart : std::initializer_list<ChartFrame*>{
                 &deltas.find<DeltaBars>(), &deltas.find<ScatterChart>(), &sweeps.find<SweepChart>()}) {
            const auto entry = std::ranges::find(chart->labels().legend, "2", &LegendEntry::text);
            QVERIFY(entry != chart->labels().legend.end() && entry->color == last);
            QCOMPARE(entry->marker, variantMarker(*selection.comparison, VariantId{2}));
        }
    }

    void detailsPointToTheStageThatSlowed() {
        const auto stage = [](Symbol name) {
            return Metric{.name = name, .unit = secondsUnit, .better = Direction::Lower, .partOf = "time"};
        };
        Opened<CaseDetails> opened(plottedPair({named("a", {10, 10.1, 9.9}), named("a", {1}, stage("stages.encode")),
                                                named("a", {9}, stage("stages.denoise"))},
                                               {named("a", {12, 12.1, 11.9}), named("a", {1}, stage("stages.encode")),
                                                named("a", {11}, stage("stages.denoise"))}));
        for (const QTreeView* view : opened.page.findChildren<QTreeView*>())
            new QAbstractItemModelTester(view->model(), &opened.page);
        opened.state.setCurrentCase(CaseIndex{});
        QApplication::processEvents();
        auto& stages = opened.find<WaterfallChart>();
        const auto* grounds = opened.page.findChild<QLabel*>("grounds");
        QVERIFY(stages.isVisible());
        QCOMPARE(stages.labelOf(1).trimmed(), "denoise");
        QCOMPARE(opened.find<SamplesChart>().itemCount(), 2U);
        QVERIFY(grounds->text().contains("Interval") && grounds->text().contains("Smallest detectable change"));
        QCOMPARE(colorAt(stages, 1.1, 1), verdictFill(Verdict::Regressed, stages.palette()));
        QCOMPARE(colorAt(stages, 1.1, 2), stages.palette().color(QPalette::Base));

        click(stages, 2);
        QCOMPARE(opened.find<SamplesChart>().labels().title, "Samples of stages.encode");
        QVERIFY(!grounds->text().contains("Interval"));
        opened.show(select(rejudge(*opened.state.comparison(), 0.1)));
        QCOMPARE(opened.find<SamplesChart>().labels().title, "Samples of stages.encode");
    }
};

QTEST_MAIN(ChartPagesTest)
#include "tst_chart_pages.moc"
