#include "models/analysis/sweeps/variables.h"
#include "models/presentation/charts/sweeps.h"
#include "models/presentation/words/sweep_text.h"
#include "tests/support/plotted_runs.h"

#include <QTest>
#include <algorithm>
#include <random>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

const Metric speed{.name = "speed", .unit = "tokens/s", .better = Direction::Higher};
const Variable bySpeed{Variable::Kind::Metric, "speed"};

Sweep sweepOf(const Selection& selection, Variable against, const SweepLayout& layout = {}) {
    return arrangeSweep(collectPoints(selection, against, "time"), layout);
}

Selection alone(const std::vector<Plotted>& cases) {
    return select(describe({plottedRun(cases)}));
}

/// Two engines at rates listed out of order. The one called fast is better at every rate but the lowest.
Selection underLoad() {
    std::vector<Plotted> cases;
    const auto add = [&](const char* engine, const char* load, double tokens, double time) {
        const Keys keys{{"engine", engine}, {"request_rate", load}};
        cases.insert(cases.end(), {{keys, {time}}, {keys, {tokens}, speed}});
    };
    add("fast", "inf", 3000, 9);
    add("fast", "20", 2000, 0.4);
    add("fast", "5", 500, 0.2);
    add("slow", "5", 500, 0.1);
    add("slow", "inf", 2500, 12);
    add("slow", "20", 1900, 0.6);
    return alone(cases);
}

} // namespace

class SweepsTest : public QObject {
    Q_OBJECT
private slots:
    void linesAscendAndEachModelHasAPanel() {
        const Selection selection = plottedSweep(12);
        const std::vector<Variable> variables = sweepVariables(selection, "time");
        QVERIFY(variables == (std::vector<Variable>{{Variable::Kind::Key, "batch"}}));
        const Sweep sweep = sweepOf(selection, variables.front());
        QCOMPARE(sweep.points.size(), 12U * 4 * 2);
        QCOMPARE(sweep.panels.size(), 12U);
        QCOMPARE(panelName(sweep, sweep.panels.front()), "m11");
        for (const SweepLine& line : sweep.lines)
            QVERIFY(line.points.count == 4 && std::ranges::is_sorted(sweep.pointsOf(line), {}, &Point::x));
    }

    void aKeyThatFollowsTheSweptOneDoesNotSplitTheLine() {
        Metric otherUnit = speed;
        otherUnit.name = "time";
        const Sweep sweep = sweepOf(alone({{{{"size", "1M"}, {"requests", "30"}}, {3}},
                                           {{{"size", "512"}, {"requests", "10"}}, {1}},
                                           {{{"size", "4k"}, {"requests", "20"}}, {2}},
                                           {{{"size", "8k"}, {"requests", "25"}}, {2}, otherUnit}}),
                                    {Variable::Kind::Key, "size"});
        QCOMPARE(sweep.lines.size(), 1U);
        QCOMPARE(sweep.points[1].x, 4000);
        QCOMPARE(sweepRemarks(sweep),
                 QStringList{"Left out because their unit differs: 1. Filter for them to see them."});
    }

    void anUnlimitedRateKeepsItsPoint() {
        const SweepPlot plot = sweepPlot(sweepOf(underLoad(), {Variable::Kind::Key, "request_rate"}));
        QCOMPARE(plot.sweep.points.size(), 6U);
        QCOMPARE(plot.steps.back().second, Symbol("inf"));
        const SweepRange& range = plot.rangesX.front();
        QVERIFY(range.placeOfInfinity(false) > 20 && range.scale(false).extent.contains(range.placeOfInfinity(false)));
    }

    void aTradeOffIsJoinedInOrderOfLoad() {
        const Sweep sweep = sweepOf(underLoad(), bySpeed);
        QCOMPARE(sweep.lines.size(), 2U);
        QStringList labels;
        for (const Point& point : sweep.points)
            labels << pointLabel(sweep, point) + (point.onFront ? "*" : "");
        QCOMPARE(labels.join(u' '), "5 20* inf* 5* 20 inf");
    }

    void theAnswerIsTheBestPointWithinTheLimit() {
        const Sweep sweep = sweepOf(underLoad(), bySpeed);
        QCOMPARE(sweepAnswers(sweep, {.y = 0.5}, 9, QLocale::c()),
                 (QStringList{"fast: 2000 tokens/s at 20 requests/s, within time 500 ms",
                              "slow: 500 tokens/s at 5 requests/s, within time 500 ms"}));
        QCOMPARE(sweepAnswers(sweep, {.y = 0.1}, 9, QLocale::c()).last(), "fast: no point is within time 100 ms");
    }

    void theFrontIsWhatNothingBeats() {
        std::mt19937 random(1);
        for (int trial = 0; trial < 100; ++trial) {
            const unsigned values = trial % 3 == 0 ? 1000 : 8;
            std::vector<Point> points(trial % 2 == 0 ? 20 : 400);
            for (Point& point : points)
                point = {static_cast<double>(random() % values), static_cast<double>(random() % values)};
            markFront(points, Direction::Higher, Direction::Lower);
            for (const Point& point : points)
                QCOMPARE(point.onFront, std::ranges::none_of(points, [&](const Point& other) {
                             return other.x >= point.x && other.y <= point.y &&
                                    (other.x > point.x || other.y < point.y);
                         }));
        }
    }

    void aPointThatLostRequestsIsNoAnswer() {
        const Metric errors{.name = "errors", .better = Direction::Lower, .countsFailures = true};
        const Sweep sweep =
            sweepOf(alone({named("sound", {2}), named("sound", {10}, speed), named("sound", {0}, errors),
                           named("lossy", {1}), named("lossy", {20}, speed), named("lossy", {7}, errors)}),
                    bySpeed);
        QCOMPARE(sweepAnswers(sweep, {}, 9, QLocale::c()), QStringList{"Pareto front (1 of 2 points): sound"});
        QCOMPARE(sweepRemarks(sweep).size(), 1);
    }

    void theChangeShowsACrossover() {
        const auto run = [](double small, double large) {
            return std::vector<Plotted>{{{{"batch", "1"}}, {small}}, {{{"batch", "8"}}, {large}}};
        };
        const Sweep sweep =
            sweepOf(plottedPair(run(1, 8), run(1.5, 6)), {Variable::Kind::Key, "batch"}, {.asChange = true});
        QVERIFY(
            sweepAnswers(sweep, {}, 9, QLocale::c())
                .at(0)
                .endsWith("from +50.0% at batch=1 to -25.0% at batch=8, crossing over between batch=1 and batch=8"));
    }

    void aDraggedLimitIsRoundAndReadsBack() {
        QCOMPARE(limitText(0.4987, 0.03, secondsUnit), "500 ms");
        QCOMPARE(parseLimit("500 ms", plottedTime), 0.5);
        QVERIFY_THROWS_EXCEPTION(Error, parseLimit("500", plottedTime));
        QVERIFY_THROWS_EXCEPTION(Error, parseLimit("500 MB", plottedTime));
    }
};

QTEST_GUILESS_MAIN(SweepsTest)
#include "tst_sweeps.moc"
