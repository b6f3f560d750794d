#include "models/formats/readers/mlx_gauges.h"
#include "models/presentation/charts/case_plots.h"
#include "models/presentation/charts/chart_axis.h"
#include "models/presentation/charts/deltas.h"
#include "models/presentation/charts/health.h"
#include "models/presentation/charts/looks.h"
#include "models/presentation/charts/short_labels.h"
#include "models/presentation/words/case_text.h"
#include "tests/support/plotted_runs.h"

#include <QTest>

#include <algorithm>
#include <random>
#include <set>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

QStringList namesOf(const DeltaPlot& plot) {
    QStringList names;
    for (const DeltaPlot::Entry& entry : plot.entries)
        names << valueOf(plot.comparison->keysOf(entry.row->caseIndex), "name").text();
    return names;
}

const Metric rate{.name = "time", .unit = "ops/s", .better = Direction::Higher};

/// Three tests of 10 s from second 1000 on; the second has little RAM.
RunBuilder threeTests(bool timed) {
    RunBuilder builder;
    builder.beginFile("tests.jsonl");
    for (int test = 0; test < 3; ++test) {
        const CaseId id = builder.addRecord(Keys{{"name", std::to_string(test)}}, test + 1);
        builder.addSample(id, builder.metric(plottedTime), 10);
        builder.setReading(mlxGauges().ramFree, test == 1 ? 1e9 : 2e10);
        if (timed)
            builder.setTime({1000.0 + 20 * test, 1010.0 + 20 * test});
    }
    return builder;
}

HealthPlot healthOf(RunBuilder builder) {
    return healthPlot(*describe({std::make_shared<const Run>(std::move(builder).finish())}), {});
}

} // namespace

class PlotsTest : public QObject {
    Q_OBJECT

private slots:
    void ticksAreRound() {
        QCOMPARE((AxisScale{{-3, 23}}.ticks(6)), (std::vector<double>{0, 5, 10, 15, 20}));
        QCOMPARE((AxisScale{{0.5, 2000}, true}.ticks(5)), (std::vector<double>{1, 10, 100, 1000}));
        QCOMPARE((AxisScale{{0, 2500}}.ticks(3, 1024)), (std::vector<double>{0, 1024, 2048}));
    }

    void ticksAreRoundInTheUnitThatTheyShow() {
        const auto labelsOf = [](Symbol unit, AxisScale scale) {
            QStringList labels;
            for (const Tick& tick : valueTicker(unit, QLocale::c())(scale, 4))
                labels << tick.label;
            return labels.join(", ");
        };
        QCOMPARE(labelsOf(bytesUnit, {{3e9, 7e9}}), "3 GiB, 4 GiB, 5 GiB, 6 GiB");
        QCOMPARE(labelsOf(bytesUnit, {{3e4, 2e9}, true}), "32 KiB, 1 MiB, 32 MiB, 1 GiB");
        QCOMPARE(labelsOf(secondsUnit, {{0.5, 2e6}, true}), "1 s, 100 s, 10000 s, 1000000 s");
        QCOMPARE(labelsOf("1/s", {{55, 85}}), "60/s, 70/s, 80/s");
    }

    void aBareRateReadsPerSecond() {
        QCOMPARE(formatValue(70.1, "1/s"), "70.1/s");
        QCOMPARE(formatValue(2.5e6, "1/s"), "2.50 M/s");
        QCOMPARE(parseQuantity("70.1/s").value().unit.held, Symbol("1/s"));
    }

    void shortenedLabelsStayDistinct() {
        const auto shorten = [](const QString& text) {
            return text.size() <= 15 ? text : text.first(7) + "…" + text.last(7);
        };
        const QStringList shown =
            distinctLabels({"resnet_fifty_fp16_channels_last", "resnet_fifty_int8_channels_last", "short"}, shorten);
        QVERIFY(shown[0].contains("fp16") && shown[1].contains("int8") && shown[2] == "short");

        std::mt19937 random(1);
        const QStringList words{"encoder", "decoder", "layer", "8", "128", "attention"};
        for (int trial = 0; trial < 200; ++trial) {
            QStringList labels(12);
            for (QString& label : labels)
                for (int word = 0; word < 6; ++word)
                    label += words[word == 0 || word == 5 ? 0 : random() % 6] + '_';
            labels.removeDuplicates();
            QStringList brief = distinctLabels(labels, shorten);
            QVERIFY(std::ranges::all_of(brief, [](const QString& label) { return label.size() <= 15; }));
            QCOMPARE(brief.removeDuplicates(), 0);
        }
    }

    void fortyVariantsAllLookDifferent() {
        const ComparisonPtr comparison = compareVariants(std::vector<Variant>(41, {{plottedRun({named("a", {1})})}}));
        std::set<std::pair<std::uint32_t, Marker>> looks;
        for (std::uint32_t variant = 0; variant < 41; ++variant)
            looks.emplace(variantShades(*comparison, VariantId{variant}).onLight,
                          variantMarker(*comparison, VariantId{variant}));
        QCOMPARE(looks.size(), 41U);
    }

    void anyValuesGetAUsableScale() {
        const std::vector<double> values{0,    5e-324,  1e-300, 1e-9,     1,        1 + 1e-15,
                                         1e18, 1.7e308, -1,     -1.7e308, HUGE_VAL, noValue};
        for (const double first : values) {
            for (const double second : values) {
                for (const bool logarithmic : {false, true}) {
                    Extent extent;
                    extent.include(first);
                    extent.include(second);
                    const AxisScale scale = AxisScale::around(extent, logarithmic);
                    QVERIFY(scale.extent.length() > 0 && std::isfinite(scale.extent.length()));
                    QVERIFY(std::isfinite(scale.shareOf(scale.valueAt(0.5))));
                    QVERIFY(scale.ticks(6).size() <= 6);
                }
            }
        }
    }

    void thinnedLineKeepsSpikesAndGaps() {
        std::vector<PlotPoint> line;
        for (int x = 0; x < 100'000; ++x)
            line.push_back({1.0 * x, x > 70'000 && x < 75'000 ? noValue : std::sin(x)});
        line[12'345].y = 50;
        line[12'346].y = -50;
        const std::vector<PlotPoint> thinned = thinLine(line, {{0, 99'999}}, 100);
        QVERIFY(thinned.size() <= 402);
        QCOMPARE(std::count(thinned.begin(), thinned.end(), line[12'345]), 1);
        QCOMPARE(std::count(thinned.begin(), thinned.end(), line[12'346]), 1);
        QVERIFY(std::any_of(thinned.begin(), thinned.end(), [](PlotPoint point) { return std::isnan(point.y); }));
        QCOMPARE(thinLine(line, {{10.5, 13.5}}, 100), std::vector(line.begin() + 10, line.begin() + 15));
    }

    void thinnedScatterKeepsLonePoints() {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> crowd(0, 0.5);
        std::vector<PlotPoint> points(20'000);
        for (PlotPoint& point : points)
            point = {crowd(random), crowd(random)};
        points.insert(points.end(), {{0.9, 0.9}, {2, 0.5}, {noValue, 0.5}});
        const std::vector<std::size_t> kept = thinScatter(points, {}, {}, 300);
        QVERIFY(kept.size() > 100 && kept.size() <= 300);
        QCOMPARE(kept.back(), 20'000U);
    }

    void deltasPutFailuresFirstAndWhatHasNoChangeLast() {
        const DeltaPlot plot =
            deltaPlot(plottedPair({named("faster", {2}), named("gone", {1}), named("zero", {0}), named("slower", {1}),
                                   named("broke", {1}), named("still", {0})},
                                  {named("faster", {1}), named("new", {1}), named("zero", {3}), named("slower", {1.5}),
                                   named("broke", {noValue}), named("still", {0})}),
                      "time");
        QCOMPARE(namesOf(plot), (QStringList{"broke", "zero", "slower", "still", "faster", "gone", "new"}));
        QVERIFY(std::isnan(plot.entries[0].length));
        QCOMPARE(changeFigure(*plot.entries[1].row, QLocale::c()), "◆ from 0");
        QCOMPARE(plot.entries[3].length, 0);
        QVERIFY(plot.scale.extent.contains(0.5) && plot.scale.extent.contains(-0.5) && plot.scale.extent.length() < 2);
        QCOMPARE(plot.threshold, 0.05);
    }

    void mixedDirectionsSortByHarm() {
        const DeltaPlot plot =
            deltaPlot(plottedPair({named("a", {1}), named("b", {100}, rate), named("c", {100}, rate)},
                                  {named("a", {1.1}), named("b", {150}, rate), named("c", {70}, rate)}),
                      "time");
        QCOMPARE(namesOf(plot), (QStringList{"c", "a", "b"}));
        QVERIFY(plot.mixedUnits && plot.mixedDirections && plot.metric.unit.empty());
        QCOMPARE(plot.entries[0].length, -0.3);
    }

    void anOutlierDoesNotShrinkTheRest() {
        const AxisScale scale = deltaPlot(plottedChanges({1.01, 1.3, 5000, 0.9, 1}), "time").scale;
        QVERIFY(scale.extent.contains(0.3) && scale.extent.high < 1);
        QVERIFY(deltaPlot(plottedChanges({1.01, 1.9, 1.02, 1}), "time").scale.extent.contains(0.9));
    }

    void singleRunSortsValuesWithinEachUnit() {
        const RunPtr run =
            plottedRun({named("a", {1}), named("b", {500}, rate), named("c", {4}), named("d", {1000}, rate)});
        const DeltaPlot plot = deltaPlot(select(describe({run})), "time");
        QCOMPARE(namesOf(plot), (QStringList{"c", "a", "d", "b"}));
        QCOMPARE(plot.entries[1].length, 0.25);
        QCOMPARE(plot.entries[3].length, 0.5);
    }

    void profileKeepsTheLongestBar() {
        std::vector<double> times(1000, 1.0);
        times[500] = 0.5;
        const DeltaPlot plot = deltaPlot(plottedChanges(times), "time");
        const std::vector<ProfileColumn> columns = profileColumns(plot, {0.5, 1000.5}, 10);
        QVERIFY(columns.size() <= 10);
        QCOMPARE(columns.back().entry.length, -0.5);
    }

    void zeroStaysOnALogarithmicScatter() {
        const ScatterPlot plot =
            scatterPlot(deltaPlot(plottedPair({named("a", {1e-6}), named("b", {1}), named("c", {0})},
                                              {named("a", {1e-6}), named("b", {2}), named("c", {1})}),
                                  "time"));
        QVERIFY(plot.scale.logarithmic && plot.zeroAtEdge);
        QCOMPARE(plot.points.size(), 3U);
        QCOMPARE(plot.points.front(), (PlotPoint{plot.scale.extent.low, 1}));
    }

    void footnoteTellsOfRegressionsInOtherMetrics() {
        const Metric memory{.name = "memory", .unit = bytesUnit, .better = Direction::Lower};
        const Selection selection =
            plottedPair({named("a", {1}), named("a", {10}, memory)}, {named("a", {1}), named("a", {20}, memory)});
        QCOMPARE(deltaFootnote(selection, deltaPlot(selection, "time")),
                 "1 case regressed or failed in another metric, as the sign in brackets shows.");
        QCOMPARE(deltaFootnote(selection, deltaPlot(selection, "memory")), "");
        QCOMPARE(selection.comparison->metricOf(selection.comparison->representativeRow({}, "time")).name,
                 Symbol("memory"));
    }

    void samplesComeRunByRun() {
        const ComparisonPtr comparison =
            compare({plottedRun({named("a", {1, 2, 3, 4, 5})}), plottedRun({named("a", {7})})},
                    {plottedRun({named("a", {9, 8})})});
        const std::vector<RunSamples> runs = samplesByRun(*comparison, comparison->rows.front());
        QCOMPARE(runs.size(), 3U);
        QCOMPARE(runs[0].middleHalf, (Extent{2, 4}));
        QCOMPARE(runName(*comparison, runs[1].variant, runs[1].run), "Baseline 2");
        QCOMPARE(runs[2].median, 8.5);
    }

    void healthFollowsTheMonitor() {
        RunBuilder builder = threeTests(true);
        Timeline& timeline = builder.draft().timeline;
        for (int second = 1060; second >= 990; --second) {
            timeline.readings.set(mlxGauges().pressure, timeline.times.size(), second == 1045 ? 2 : 1);
            timeline.readings.set(mlxGauges().cpu, timeline.times.size(), 35);
            timeline.times.push_back(second);
        }
        const HealthPlot plot = healthOf(std::move(builder));
        QVERIFY(plot.fromMonitor);
        QCOMPARE(plot.tracks.size(), 2U);
        QCOMPARE(plot.tracks[1].valueNear(20.2), 35);
        QCOMPARE(plot.spans[1].time, (Extent{30, 40}));
        QCOMPARE(plot.degradedSpans, 2U);
        QCOMPARE(plot.spanAt(35, 1), 1U);
        QCOMPARE(plot.spanAt(49.5, 1), 2U);
        QVERIFY(!plot.spanAt(45, 1));
    }

    void healthFallsBackOnTheRecords() {
        for (const bool timed : {true, false}) {
            const HealthPlot plot = healthOf(threeTests(timed));
            QVERIFY(!plot.fromMonitor);
            QCOMPARE(plot.byOrder, !timed);
            QCOMPARE(plot.tracks.size(), 1U);
            QCOMPARE(plot.tracks[0].points[1], (PlotPoint{timed ? 25.0 : 2.0, 1e9}));
        }
    }
};

QTEST_GUILESS_MAIN(PlotsTest)
#include "tst_plots.moc"
