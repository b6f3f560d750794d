#include "models/analysis/history/run_order.h"
#include "models/base/text.h"
#include "models/presentation/charts/history_plot.h"
#include "models/presentation/tables/history_tables.h"
#include "models/presentation/words/history_text.h"
#include "tests/support/history_runs.h"

#include <QTest>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

const Keys gemm{{"name", "gemm"}};
const Keys conv{{"name", "conv"}};

RunPtr bareRun(const std::string& source, double timestamp = noValue, Keys context = {}) {
    return std::make_shared<const Run>(Run{.source = source, .context = std::move(context), .timestamp = timestamp});
}

QString sourcesOf(const Runs& runs) {
    QStringList sources;
    for (const RunPtr& run : runs)
        sources.append(QString::fromStdString(run->source));
    return sources.join(u' ');
}

/// Gates the last run of `values` against those before it.
Row gated(const std::vector<double>& values) {
    Runs runs = historyRuns({{gemm, values}});
    const RunPtr candidate = runs.back();
    runs.pop_back();
    return compareWithHistory(buildHistory(runs), {candidate})->rows.at(0);
}

std::vector<PlannedSeries> modalities() {
    std::vector<PlannedSeries> plan;
    for (int model = 0; model < 7; ++model) {
        const double after = model < 3 ? 5 : model == 3 ? 2 : 4;
        plan.push_back({{{"model", "m" + std::to_string(model)}, {"modality", model < 3 ? "vision" : "text"}},
                        {4, 4, 4, after, after}});
    }
    return plan;
}

} // namespace

class TestHistory : public QObject {
    Q_OBJECT

private slots:
    void ordersByTimeThenName() {
        QCOMPARE(sourcesOf(orderedByTime({bareRun("r10"), bareRun("r9"), bareRun("r1")})), "r1 r9 r10");
        QCOMPARE(sourcesOf(orderedByTime({bareRun("a", 9), bareRun("c10", 5), bareRun("c2", 5)})), "c2 c10 a");
        QCOMPARE(sourcesOf(orderedByTime({bareRun("c", 1), bareRun("b"), bareRun("a", 2)})), "c b a");
    }

    void labelsTellRunsApart() {
        const Key version{names::version, "2.0"};
        QCOMPARE(runLabels({bareRun("a", 0, {version}), bareRun("b", 0, {{names::version, "2.1"}})}),
                 (QStringList{"2.0", "2.1"}));
        QCOMPARE(runLabels({bareRun("x/a", 0, {version}), bareRun("x/b", 0, {version})}), (QStringList{"a", "b"}));
        QCOMPARE(runLabels({bareRun("x/a"), bareRun("y/a")}), (QStringList{"x/a", "y/a"}));
        QCOMPARE(runLabels({bareRun("a"), bareRun("a")}), (QStringList{"a #1", "a #2"}));
        QCOMPARE(runLabels({bareRun("a", 0, {{names::commit, "0123456789abcdef"}})}), QStringList{"0123456"});
    }

    void casesComeGoAndFail() {
        const HistoryPtr history = buildHistory(
            historyRuns({{gemm, {1, failedRun, 1, 1, failedRun, failedRun}}, {conv, {noValue, 2, 2, 2, 2, noValue}}}));
        QCOMPARE(history->series.size(), 2U);
        const SeriesIndex failing = history->find(gemm, "time").value();
        QVERIFY(std::isnan(history->valuesOf(failing)[1]));
        QVERIFY((*history)[failing].levels.steps.empty());
        QCOMPARE(history->failingSince(failing).value(), 4U);
        QCOMPARE(history->latestVerdict(failing), Verdict::Failed);
        const SeriesIndex passing = history->find(conv, "time").value();
        QVERIFY(std::isnan(history->valuesOf(passing)[0]));
        QCOMPARE(history->valuesOf(passing)[1], 2.0);
        QVERIFY(!history->failingSince(passing));
        QCOMPARE(historyHeadline(selectSeries(history)),
                 "No steps in 2 series over 6 runs. 1 case fails in the newest run.");
    }

    void aFallToZeroIsABrokenMeasurement() {
        const HistorySelection selection =
            selectSeries(buildHistory(historyRuns({{gemm, {2, 2, 0, 2, 2, 0, 0, 0, 0, 0}}})));
        const History& history = *selection.history;
        QVERIFY(selection.events.empty());
        QCOMPARE(history.series[0].zeros, (std::vector<std::uint32_t>{2, 5, 6, 7, 8, 9}));
        QVERIFY(!valueExtent(history, {}).contains(0));
        QCOMPARE(latestChangeText(history, {}), "zero since c5");
        QVERIFY(historyHeadline(selection).endsWith("Broken measurements that fell to zero: 1."));
        QCOMPARE(gated({2, 2, 2, 0, 0, 0, 0, 0, 0, 2}).verdict, Verdict::Unchanged);
        QCOMPARE(gated({2, 2, 2, 0, 0, 0, 0, 0, 0, 0}).verdict, Verdict::Failed);
    }

    void aCoarseClockKeepsItsZeros() {
        QVERIFY(buildHistory(historyRuns({{gemm, {0, 0.01, 0, 0, 0.01, 0}}}))->series[0].zeros.empty());
    }

    void regressionsCanBeListedAlone() {
        const HistoryPtr history =
            buildHistory(historyRuns({{gemm, {4, 4, 4, 4, 4, 5, 5, 5}}, {conv, {2, 2, 2, 1, 1, 1, 1, 1}}}));
        QCOMPARE(selectSeries(history).events.size(), 2U);
        const HistorySelection worse = selectSeries(history, {}, {.regressionsOnly = true});
        QCOMPARE(eventsTable(worse, 9).rows.size(), 1U);
        QVERIFY(listedSeries(worse) == std::vector{history->find(gemm, "time").value()});
        QCOMPARE(worstStepText(worse), "The largest regression: gemm +25.0%, at c5");
    }

    void theAxisHasDatesIfTheRunsAreInTheirOrder() {
        const auto labelsOf = [](int count, double daysApart) {
            Runs runs = historyRuns({{gemm, std::vector<double>(count, 1)}});
            for (int place = 0; place < count; ++place) {
                Run dated = *runs[place];
                dated.timestamp = parseTimestamp("2025-01-20T09:00:00Z").value() + place * daysApart * 86400;
                runs[place] = std::make_shared<const Run>(dated);
            }
            const HistoryPtr history = buildHistory(runs);
            QStringList labels;
            for (const Tick& tick : runTicker (*history)({runExtent(*history)}, 4))
                labels << tick.label;
            return labels.join(", ");
        };
        QCOMPARE(labelsOf(3, 1), "2025-01-20, 2025-01-21, 2025-01-22");
        QCOMPARE(labelsOf(3, 0.125), "2025-01-20 09:00, 2025-01-20 12:00, 2025-01-20 15:00");
        QCOMPARE(labelsOf(110, 1), "2025-01, 2025-03, 2025-04, 2025-05");
        QCOMPARE(labelsOf(3, -1), "c0, c1, c2");
    }

    void directionBelongsToTheMetric() {
        for (const auto& [better, verdict] :
             {std::pair(Direction::Lower, Verdict::Regressed), std::pair(Direction::Higher, Verdict::Improved),
              std::pair(Direction::None, Verdict::Unjudged)})
            QCOMPARE(selectSeries(buildHistory(historyRuns({{gemm, {1, 1, 2, 2}}}, {}, better))).events.at(0).verdict(),
                     verdict);
    }

    void stepsAtOneRunAreOneEvent() {
        const Keys before{{names::version, "2.0.4"}, {names::machine, "M1"}};
        const Keys after{{names::version, "2.0.5"}, {names::machine, "M2"}};
        const HistorySelection selection =
            selectSeries(buildHistory(historyRuns(modalities(), {before, before, before, after, after})));
        QCOMPARE(selection.events.size(), 1U);
        const Event& event = selection.events[0];
        QCOMPARE(event.cases, 4U);
        QCOMPARE(eventText(selection, event), "3 vision cases +25.0%; m3 / text -50.0%");
        QCOMPARE(placeText(*selection.history, event), "2.0.5 (c3)");
        QCOMPARE(commitRangeText(*selection.history, event), "c2..c3");
        QCOMPARE(circumstancesText(event), "version 2.0.4 → 2.0.5; machine M1 → M2");
    }

    void casesWithoutKeysAreNamedByTheirPrefix() {
        const HistorySelection selection = selectSeries(buildHistory(historyRuns(
            {{{{"name", "gemm_f16"}}, {1, 1, 2, 2}}, {{{"name", "gemm_f32"}}, {1, 1, 2, 2}}, {conv, {1, 1, 1, 1}}})));
        QCOMPARE(eventText(selection, selection.events.at(0)), "2 cases named gemm_… +100.0%");
    }

    void theCommitRangeSpansAGap() {
        const HistorySelection selection = selectSeries(
            buildHistory(historyRuns({{gemm, {1, 1, noValue, failedRun, 2, 2}}, {conv, {1, 1, 1, 1, 1, 1}}})));
        QCOMPARE(commitRangeText(*selection.history, selection.events.at(0)), "c1..c4");
    }

    void eventsFollowTheFilterAndTheRules() {
        const Runs runs = historyRuns(modalities());
        const HistorySelection text = selectSeries(buildHistory(runs), Filter("modality=text"));
        QCOMPARE(text.series.size(), 4U);
        QCOMPARE(text.events.at(0).verdict(), Verdict::Improved);
        QCOMPARE(selectSeries(buildHistory(runs, {.threshold = 0.3})).events.at(0).cases, 1U);
        QCOMPARE(buildHistory(runs, {.rules = {.ignore = {Filter("vision")}}})->series.size(), 4U);
    }

    void gatesAgainstTheStretchSinceTheLastStep() {
        QCOMPARE(gated({1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2.02}).verdict, Verdict::Unchanged);
        const Row row = gated({2, 2, 2, 2, 2, 2, 1, 1, 1, 1.5});
        QCOMPARE(row.verdict, Verdict::Regressed);
        QCOMPARE(row.estimate.baseline, 1.0);
        QCOMPARE(gated({0, 0, 0, 0, 2, 2, 2, 2, 2, 3}).estimate.evidence, Evidence::History);
    }

    void aSpikeInTheNewestRunIsNoBaseline() {
        QCOMPARE(gated({1, 1, 1, 1, 1, 2, 1.3}).verdict, Verdict::Regressed);
        QCOMPARE(gated({1, 1, 1, 1, 1, 0.5, 1}).verdict, Verdict::Unchanged);
    }

    void aRegressionFailsUntilItHasStoodForFiveRuns() {
        for (const std::size_t goodRuns : {1U, 2U, 8U})
            for (std::size_t slowRuns = 0; slowRuns <= 6; ++slowRuns) {
                std::vector<double> values(goodRuns, 1);
                values.resize(goodRuns + slowRuns + 1, 1.25);
                QCOMPARE(gated(values).verdict, slowRuns < 5 ? Verdict::Regressed : Verdict::Unchanged);
            }
    }

    void aSecondStepDoesNotHideBehindTheFirst() {
        QCOMPARE(gated({1, 1, 1, 1, 1, 1, 1.25, 1.25, 1.25, 1.25, 2, 2}).verdict, Verdict::Regressed);
        QCOMPARE(gated({1, 1, 1, 1, 1, 1, 0.5, 0.5, 0.5, 1, 1}).verdict, Verdict::Regressed);
    }

    void gatesACandidateThatLacksAKey() {
        const Runs runs = historyRuns({{{{"name", "gemm"}, {"dtype", "f16"}}, {2, 2, 2, 2, 2, 1, 1, 1}}});
        QCOMPARE(compareWithHistory(buildHistory(runs), historyRuns({{gemm, {1.5}}}))->rows.at(0).verdict,
                 Verdict::Regressed);
    }

    void gatesASlowCreep() {
        for (const double deviation : {0.0, 0.003, 0.01}) {
            SeededNoise noise(1);
            std::vector<double> values;
            for (int run = 0; run < 20; ++run)
                values.push_back(std::pow(1.01, run) * noise.factor(deviation));
            QCOMPARE(gated(values).verdict, Verdict::Regressed);
        }
    }

    void noiseDoesNotFailTheGate() {
        SeededNoise noise(2);
        std::vector<double> values;
        for (int run = 0; run < 40; ++run)
            values.push_back(noise.factor(0.08));
        values.push_back(1.1);
        QCOMPARE(gated(values).verdict, Verdict::Inconclusive);
        values.back() = 1.6;
        QCOMPARE(gated(values).verdict, Verdict::Regressed);
    }

    void anOldFailureExcusesNothing() {
        QCOMPARE(gated({1, failedRun, 1, 1, 1, failedRun}).verdict, Verdict::Failed);
        QCOMPARE(gated({1, failedRun, 1, 1, 1, 2}).verdict, Verdict::Regressed);
        QCOMPARE(gated({1, 1, 1, 1, failedRun, failedRun}).verdict, Verdict::Failed);
        QCOMPARE(gated({1, 1, failedRun, failedRun, failedRun, failedRun, failedRun, failedRun}).verdict,
                 Verdict::StillFailing);
    }

    void twoRunsAreJudgedAgainstTheNoise() {
        const HistoryPtr history = buildHistory(
            historyRuns({{gemm, {1, 1.1, 0.92, 1.08, 0.95, 1, 1.1}}, {conv, {1, 1, 1.001, 1, 0.999, 1, 1.1}}}));
        const ComparisonPtr pair = compare({history->runs[5]}, {history->runs[6]}, {.history = noiseHints(*history)});
        QCOMPARE((*pair)[pair->findCase(gemm).value()].verdict, Verdict::Inconclusive);
        QCOMPARE((*pair)[pair->findCase(conv).value()].verdict, Verdict::Regressed);
    }

    void aCrowdedHeatMapKeepsTheWorstCell() {
        const HistoryPtr history = buildHistory(historyRuns({{gemm, {1, 1, 1, 1, 1, 1}}, {conv, {1, 1, 1, 1, 2, 1}}}));
        const HeatGrid grid = heatGrid(*history, selectSeries(history).series, {0, 6}, 1, 2);
        QCOMPARE(grid.cells.size(), 2U);
        QCOMPARE(grid.cells[0].verdict, Verdict::Unchanged);
        QCOMPARE(grid.cells[1].verdict, Verdict::Regressed);
    }
};

QTEST_GUILESS_MAIN(TestHistory)
#include "tst_history.moc"
