#include "models/stats/segmentation.h"
#include "models/stats/steps.h"
#include "tests/support/history_runs.h"

#include <QTest>

using namespace benchlens;
using testing::SeededNoise;
using Values = std::vector<double>;
using Places = std::vector<int>;

namespace {

Places placesIn(const Values& values, Threshold threshold = {}, double typicalNoise = noValue) {
    Places places;
    for (const Step& step : findLevels(values, threshold, typicalNoise).steps)
        places.push_back(static_cast<int>(step.index));
    return places;
}

template <class Level>
Values drawn(int runs, const Level& level) {
    Values values;
    for (int run = 0; run < runs; ++run)
        values.push_back(level(run));
    return values;
}

/// The share of 200 draws for which `holds`.
template <class Holds>
double shareOf(const Holds& holds) {
    int count = 0;
    for (int draw = 0; draw < 200; ++draw)
        count += holds() ? 1 : 0;
    return count / 200.0;
}

bool isNear(const Places& found, const Places& wanted) {
    return std::equal(found.begin(), found.end(), wanted.begin(), wanted.end(),
                      [](int left, int right) { return std::abs(left - right) <= 1; });
}

} // namespace

class TestHistorySteps : public QObject {
    Q_OBJECT

private slots:
    void plainSeries_data() {
        QTest::addColumn<Values>("values");
        QTest::addColumn<Places>("places");
        QTest::newRow("empty") << Values{} << Places{};
        QTest::newRow("only gaps") << Values{noValue, noValue, noValue} << Places{};
        QTest::newRow("two runs") << Values{1, 2} << Places{};
        QTest::newRow("three runs") << Values{10, 10.1, 12.5} << Places{2};
        QTest::newRow("five runs") << Values{10, 10.2, 9.9, 12.4, 12.6} << Places{3};
        QTest::newRow("first run differs") << Values{15, 10, 10.1, 9.9, 10} << Places{1};
        QTest::newRow("spike") << Values{10, 10.1, 15, 9.9, 10} << Places{};
        QTest::newRow("spikes again at the end") << Values{10, 10, 15, 10, 10, 15} << Places{};
        QTest::newRow("spike after a step") << Values{10, 10, 10, 15, 15, 15, 15, 30, 15, 15} << Places{3};
        QTest::newRow("two steps") << Values{10, 10, 15, 15, 20, 20} << Places{2, 4};
        QTest::newRow("two steps in a row") << Values{10, 10, 15, 20, 20} << Places{2, 3};
        QTest::newRow("reverted") << Values{10, 10, 15, 15, 10, 10} << Places{2, 4};
        QTest::newRow("alternating") << Values{10, 15, 10, 15, 10, 15} << Places{};
        QTest::newRow("gaps") << Values{1, noValue, 1, HUGE_VAL, 2, 2} << Places{4};
        QTest::newRow("all zero") << Values{0, 0, 0, 0} << Places{};
        QTest::newRow("from zero") << Values{0, 0, 0, 5, 5} << Places{3};
        QTest::newRow("to zero") << Values{5, 5, 0, 0} << Places{2};
        QTest::newRow("negative") << Values{-10, -10, -10, -15, -15} << Places{3};
        QTest::newRow("huge") << Values{1e308, 1e308, -1e308, -1e308} << Places{2};
        QTest::newRow("tiny") << Values{1e-300, 1e-300, 2e-300, 2e-300} << Places{2};
        QTest::newRow("under the threshold") << Values{100, 100, 100, 104, 104, 104} << Places{};
        QTest::newRow("on the threshold") << Values{100, 100, 100, 105, 105, 105} << Places{};
        QTest::newRow("just over it") << Values{100, 100, 100, 105.1, 105.1, 105.1} << Places{3};
    }
    void plainSeries() {
        QFETCH(Values, values);
        QFETCH(Places, places);
        QCOMPARE(placesIn(values), places);
    }

    void obeysBothPartsOfTheThreshold() {
        const Values values{100, 100, 100, 102, 102, 102};
        QCOMPARE(placesIn(values, {.relative = 0.01}), Places{3});
        QCOMPARE(placesIn(values, {.relative = 0}), Places{3});
        QCOMPARE(placesIn(values, {.relative = 0.01, .absolute = 3}), Places{});
    }

    void describesLevelsAroundGaps() {
        const Levels levels = findLevels(Values{noValue, 4, 4, 4, noValue, 5, 5, noValue}, {});
        QCOMPARE(levels.steps.size(), 1U);
        QCOMPARE(levels.steps[0].previous, 3U);
        QCOMPARE(levels.steps[0].index, 5U);
        QCOMPARE(levels.steps[0].change(), 0.25);
        QVERIFY(levels.steps[0].confirmed);
        QCOMPARE(levels.stretches[0].begin, 1U);
        QCOMPARE(levels.stretches[1].end, 7U);
        QCOMPARE(levels.stretches[1].level, 5.0);
        QVERIFY(std::isnan(findLevels(Values{0, 0, 5, 5}, {}).steps.at(0).change()));
    }

    void placesStepsAmongNoiseAndSpikes() {
        SeededNoise noise(1);
        const auto series = [&](int at, double factor) {
            return drawn(100, [&](int run) {
                const double spike = noise.uniform() < 0.03 ? 1.2 + 0.8 * noise.uniform() : 1;
                return (run >= at ? factor : 1) * spike * noise.factor(0.02);
            });
        };
        for (const double factor : {0.9, 1.1}) {
            QVERIFY(shareOf([&] {
                        const int at = 10 + static_cast<int>(80 * noise.uniform());
                        return isNear(placesIn(series(at, factor)), {at});
                    }) >= 0.95);
        }
        QVERIFY(shareOf([&] { return placesIn(series(0, 1)).empty(); }) >= 0.98);
    }

    void spikesToTheNewLevelHideNoStep() {
        SeededNoise noise(8);
        const auto level = [&](int run) {
            return (run >= 45 ? 1.25 : 1) * (noise.uniform() < 0.08 ? 1.25 : 1) * noise.factor(0.015);
        };
        QVERIFY(shareOf([&] {
                    const Places places = placesIn(drawn(120, level));
                    return std::any_of(places.begin(), places.end(), [](int at) { return std::abs(at - 45) <= 3; });
                }) >= 0.99);
    }

    void findsAStepInTheLastRuns() {
        SeededNoise noise(2);
        for (const int at : {47, 48, 49}) {
            const Levels levels =
                findLevels(drawn(50, [&](int run) { return (run >= at ? 1.3 : 1) * noise.factor(0.01); }), {});
            QCOMPARE(levels.steps.size(), 1U);
            QCOMPARE(static_cast<int>(levels.steps[0].index), at);
            QCOMPARE(levels.steps[0].confirmed, at < 49);
        }
    }

    void driftIsNoStepButIsReported() {
        SeededNoise noise(3);
        for (const double deviation : {0.0, 0.005, 0.02}) {
            const Levels levels =
                findLevels(drawn(100, [&](int run) { return (1 + 0.004 * run) * noise.factor(deviation); }), {});
            QVERIFY(levels.steps.empty());
            QVERIFY(levels.drift);
            QVERIFY(levels.drift->change() > 0.2 && levels.drift->change() < 0.4);
            QVERIFY(std::abs(levels.noise - deviation) < 0.005);
        }
        for (const int runs : {5, 10, 100})
            QVERIFY(shareOf([&] {
                        return findLevels(drawn(runs, [&](int) { return noise.factor(0.03); }), {}).drift;
                    }) < 0.03);
    }

    void findsAStepOnTopOfDrift() {
        SeededNoise noise(4);
        const auto level = [&](int run) { return (1 + 0.002 * run) * (run < 50 ? 1 : 0.85) * noise.factor(0.01); };
        QVERIFY(shareOf([&] { return placesIn(drawn(100, level)) == Places{50}; }) >= 0.95);
    }

    void flippingIsNoiseButLongStaysAreSteps() {
        SeededNoise noise(5);
        const auto flipping = [&] {
            return drawn(100, [&](int) { return (noise.uniform() < 0.5 ? 1 : 1.3) * noise.factor(0.01); });
        };
        QVERIFY(shareOf([&] { return placesIn(flipping()).empty(); }) >= 0.97);
        QVERIFY(findLevels(flipping(), {}).noise > 0.1);
        QCOMPARE(placesIn(drawn(120, [&](int run) { return (run / 20 % 2 ? 1.2 : 1) * noise.factor(0.02); })),
                 (Places{20, 40, 60, 80, 100}));
    }

    void aShortSeriesLeansOnTheNoiseOfOthers() {
        const Values values{100, 101, 110};
        QCOMPARE(placesIn(values, {}, 0.01), Places{2});
        QCOMPARE(placesIn(values, {}, 0.1), Places{});
    }

    void noiseIgnoresSpikesAndSteps() {
        SeededNoise noise(6);
        const Levels levels = findLevels(
            drawn(400, [&](int run) { return (run < 200 ? 1 : 3) * (run % 31 == 7 ? 2 : 1) * noise.factor(0.02); }),
            {});
        QVERIFY(std::abs(levels.noise - 0.02) < 0.003);
    }

    void theUnitDoesNotMatter() {
        SeededNoise noise(7);
        for (int draw = 0; draw < 50; ++draw) {
            const Values values = drawn(40, [&](int run) { return (run > draw ? 1.08 : 1) * noise.factor(0.03); });
            QCOMPARE(placesIn(drawn(40, [&](int run) { return values[static_cast<std::size_t>(run)] * 0x1p-30; })),
                     placesIn(values));
        }
    }

    void aCutMustPayItsPenalty() {
        // Each of the last three values costs 9 as an outlier.
        const Values values{0, 0, 0, 0, 0, 10, 10, 10};
        QCOMPARE(segment(values, 1, 26), std::vector<std::size_t>{5});
        QCOMPARE(segment(values, 1, 28), std::vector<std::size_t>{});
    }
};

QTEST_GUILESS_MAIN(TestHistorySteps)
#include "tst_history_steps.moc"
