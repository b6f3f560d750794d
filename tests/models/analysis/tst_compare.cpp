#include "models/analysis/gate.h"
#include "models/analysis/pivot.h"
#include "models/analysis/selection.h"
#include "models/config/rules_file.h"
#include "models/formats/loader.h"
#include "tests/support/made_run.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

const Metric rate{"rate", "ops/s", Direction::Higher};

QString verdictOf(const ComparisonPtr& comparison, std::string_view keys) {
    const auto index = comparison->findCase(keysFrom(keys));
    return index ? QString::fromUtf8(verdictId((*comparison)[*index].verdict)) : "no case";
}

CompareOptions withRules(const std::string& yaml) {
    return {parseRules(yaml, "benchlens.yaml")};
}

Group totalOf(const ComparisonPtr& comparison, Symbol metric = "time") {
    return groupCases(*comparison, select(comparison).cases, {}, metric).front();
}

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void theExampleShowsExactlyWhatWasPlanted() {
        const auto comparison = compare(loadSide({"resources/examples/baseline-benchmark.jsonl"}),
                                        loadSide({"resources/examples/candidate-benchmark.jsonl"}));
        const Selection all = select(comparison);
        QCOMPARE(all.counts[Verdict::Regressed], 13U);
        QCOMPARE(all.counts[Verdict::Improved], 4U);
        QCOMPARE(all.counts[Verdict::Failed], 1U);
        QCOMPARE(all.counts[Verdict::Added], 7U);
        QCOMPARE(all.counts[Verdict::Removed], 4U);
        QStringList steady;
        for (const Group& group : groupCases(*comparison, all.cases, {&names::model, 1}, "duration"))
            if (group.verdict == Verdict::Unchanged && group.matched == 3)
                steady << group.keys.front().value.text();
        QVERIFY(steady.contains("whisper-large-v3-turbo-4bit") && steady.contains("gpt-oss-20b-MXFP4-Q8"));
    }

    void outcomesAreRowsOfTheirOwn() {
        const auto comparison = compare(MadeRun()
                                            .add("breaks", 1)
                                            .add("heals", Outcome::Failed)
                                            .add("broken", Outcome::Failed)
                                            .add("goes", 1)
                                            .add("skips", 1)
                                            .add("nan", 1),
                                        MadeRun()
                                            .add("breaks", Outcome::Failed)
                                            .add("heals", 1)
                                            .add("broken", Outcome::Failed)
                                            .add("comes", 1)
                                            .add("skips", Outcome::Skipped)
                                            .add("nan", noValue)
                                            .add("newAndBroken", Outcome::Failed));
        QCOMPARE(verdictOf(comparison, "breaks"), "failed");
        QCOMPARE(verdictOf(comparison, "heals"), "fixed");
        QCOMPARE(verdictOf(comparison, "broken"), "still_failing");
        QCOMPARE(verdictOf(comparison, "goes"), "removed");
        QCOMPARE(verdictOf(comparison, "comes"), "added");
        QCOMPARE(verdictOf(comparison, "skips"), "removed");
        QCOMPARE(verdictOf(comparison, "nan"), "failed");
        QCOMPARE(verdictOf(comparison, "newAndBroken"), "failed");
    }

    void aFlakyBaselineHidesNothing() {
        const RunPtr good = MadeRun().add("a", 1).run();
        const RunPtr bad = MadeRun().add("a", Outcome::Failed).run();
        const RunPtr slow = MadeRun().add("a", 2).run();
        QCOMPARE(verdictOf(compare({good, good, bad}, {bad, bad, bad}), "a"), "failed");
        QCOMPARE(verdictOf(compare({good, good, bad}, {slow, slow, slow}), "a"), "regressed");
    }

    void aFlakyCaseIsStillJudgedByItsPassingRuns() {
        const auto flaky = [](double value) -> Runs {
            return {MadeRun().add("a", value).run(), MadeRun().add("a", value).run(),
                    MadeRun().add("a", Outcome::Failed).run()};
        };
        QCOMPARE(verdictOf(compare(flaky(1), flaky(10)), "a"), "regressed");
        QCOMPARE(verdictOf(compare(flaky(1), flaky(0.1)), "a"), "still_failing");
    }

    void runsTooUnlikeToTellAreNotUnchanged() {
        const auto taking = [](double value) { return MadeRun().add("a", value).run(); };
        QCOMPARE(verdictOf(compare({taking(1), taking(100)}, {taking(1), taking(200)}), "a"), "inconclusive");
    }

    void valuesThatAreNoTimesFail() {
        const RunPtr good = MadeRun().add("a", 1).run();
        const RunPtr broken = MadeRun().add("a", noValue).run();
        QCOMPARE(verdictOf(compare({good}, MadeRun().add("a", -1)), "a"), "failed");
        QCOMPARE(verdictOf(compare({good}, MadeRun().add("a", 1).add("a", HUGE_VAL).add("a", noValue)), "a"), "failed");
        QCOMPARE(verdictOf(compare({good, good, broken}, {good, broken, broken}), "a"), "failed");
    }

    void limitsHoldTheMedianRunAndKnowKeysSetAside() {
        const auto taking = [](double value) { return MadeRun().add("a quant=4bit", value).run(); };
        CompareOptions options = withRules("rules:\n- {where: quant=4bit, max: 2 s}");
        options.ignoredKeys = {"quant"};
        const Runs mostlySlow{taking(1.9), taking(2.2), taking(2.2)};
        QCOMPARE(verdictOf(compare(mostlySlow, mostlySlow, options), "a"), "failed");
        QCOMPARE(verdictOf(compare({taking(noValue)}, {taking(noValue)}, options), "a"), "failed");
        QCOMPARE(
            compare(mostlySlow, mostlySlow, withRules("rules:\n- {metric: tiem, max: 2 s}"))->unappliedRules.size(),
            1U);
    }

    void theGateSeesEveryRowAndNeedsOneCompared() {
        const Runs baseline = MadeRun().add("a", 1).add("a", 1, rate);
        QCOMPARE(gate(select(compare(baseline, MadeRun().add("a", 2).add("a", noValue, rate),
                                     {.failOn = VerdictSet{Verdict::Regressed}})))
                     .answer,
                 Answer::Failed);
        QCOMPARE(gate(select(compare(baseline, MadeRun().add("a", 1), {.metrics = {"rate"}}))).answer, Answer::Failed);
        QCOMPARE(gate(select(compare(baseline, MadeRun().add("a", 1)))).answer, Answer::Failed);
    }

    void foldersPairUpHoweverTheyWereOpened() {
        const Scratch scratch;
        const auto write = [&](const QString& name, int time) {
            return scratch.write(name, "test,time_s\na," + std::to_string(time) + "\n");
        };
        const QStringList baseline{write("base/h100/r.csv", 1), write("base/b200/r.csv", 9)};
        const QStringList candidate{write("cand/h100/r.csv", 2), write("cand/b200/r.csv", 9)};
        const auto compared = [](const QStringList& before, const QStringList& after) {
            const std::vector<LoadedSide> sides = loadSides({{.paths = before}, {.paths = after}});
            return compare(sides[0].runs, sides[1].runs);
        };
        QCOMPARE(verdictOf(compared(baseline, candidate), "a folder=h100"), "regressed");
        const auto partial = compared({scratch.path("base")}, {candidate.first()});
        QCOMPARE(verdictOf(partial, "a folder=h100"), "regressed");
        QCOMPARE(verdictOf(partial, "a folder=b200"), "removed");
    }

    void aFileThatHeldResultsInTheBaselineIsMissed() {
        const Scratch scratch;
        for (const char* name : {"base/a.csv", "cand/a.csv"})
            scratch.write(name, "test,time_s\na,1.5\n");
        scratch.write("base/b.csv", "test,time_s\nb,1.5\n");
        scratch.write("cand/b.csv", "Traceback (most recent call last)\n");
        QCOMPARE(gate(select(compare(loadSide({scratch.path("base")}), loadSide({scratch.path("cand")}))))
                     .doubts.at(0)
                     .cause,
                 Doubt::Cause::ResultsLost);
    }

    void aCaseTakesItsWorstRow() {
        const auto comparison =
            compare(MadeRun().add("a", 1).add("a", 100, rate).add("b", 1).add("b", 1, rate).add("c", 1),
                    MadeRun().add("a", 0.5).add("a", 50, rate).add("b", 1).add("c", 1.05).add("c", 1, rate));
        QCOMPARE(verdictOf(comparison, "a"), "regressed");
        QCOMPARE(comparison->metricOf(comparison->worstRow(CaseIndex{0})).name, rate.name);
        QCOMPARE(verdictOf(comparison, "b"), "removed");
        QCOMPARE(verdictOf(comparison, "c"), "unchanged");
    }

    void keysThatOneSideLacksAreLeftAside() {
        const auto comparison =
            compare(MadeRun().add("a", 1).add("b", 1).add("c", 1),
                    MadeRun().add("a gpu=x", 2).add("b", 1).add("b gpu=x", 9).add("c gpu=x", 1).add("c gpu=y", 1));
        QCOMPARE(verdictOf(comparison, "a gpu=x"), "regressed");
        QCOMPARE(verdictOf(comparison, "b gpu=x"), "added");
        QCOMPARE(verdictOf(comparison, "c"), "removed");
        QCOMPARE(comparison->matching->unusedKeys, std::vector<Symbol>{"gpu"});
        QCOMPARE(comparison->obstacles.size(), 1U);
        QVERIFY(comparison->lostResults());
    }

    void unitsThatDoNotConvertAreAProblem() {
        const auto comparison =
            compare(MadeRun().add("a", 1), MadeRun().add("a", 9, {"time", bytesUnit, Direction::Lower}));
        QCOMPARE(verdictOf(comparison, "a"), "unjudged");
        QVERIFY(comparison->lostResults());
        QCOMPARE(gate(select(comparison)).answer, Answer::NoAnswer);
    }

    void sidesWithoutAMetricInCommonDoNotPass() {
        const Metric plain{"size"};
        QCOMPARE(gate(select(compare(MadeRun().add("a", 1, plain), MadeRun().add("a", 9, {"count"})))).answer,
                 Answer::NoAnswer);
        QCOMPARE(gate(select(compare(MadeRun().add("a", 1, plain), MadeRun().add("a", 9, plain)))).answer,
                 Answer::NoAnswer);
    }

    void aLastRunThatFailedOrSkippedExcusesNothing() {
        const RunPtr good = MadeRun().add("a", 1).add("b", 1).run();
        const RunPtr slow = MadeRun().add("a", 10).add("b", 1).run();
        const auto hints = std::make_shared<HistoryHints>();
        hints->edit(good->keysOf(CaseId{0}), "time").noise = 0.01;
        const CompareOptions ofHistory{.history = hints};
        for (const Outcome last : {Outcome::Failed, Outcome::Skipped}) {
            const Runs before{good, good, good, MadeRun().add("a", last).add("b", 1).run()};
            QCOMPARE(verdictOf(compare(before, {slow}), "a"), "regressed");
            QCOMPARE(verdictOf(compare(before, {slow}, ofHistory), "a"), "regressed");
            QCOMPARE(verdictOf(compare(before, {good}, ofHistory), "a"),
                     last == Outcome::Failed ? "fixed" : "unchanged");
        }
    }

    void aNegativeTimeIsNoValueInAnyRunOfEitherSide() {
        const RunPtr good = MadeRun().add("a", 1).run();
        const RunPtr unfinished = MadeRun().add("a", -1).run();
        QCOMPARE(verdictOf(compare({good, good}, {good, unfinished}), "a"), "failed");
        QCOMPARE(verdictOf(compare({unfinished}, {good}), "a"), "fixed");
        const auto flaky = compare({good, good, unfinished}, {good, good, good});
        QCOMPARE(verdictOf(flaky, "a"), "unchanged");
        QCOMPARE(flaky->rows.front().estimate.baseline, 1.0);
    }

    void onlyMinusOneMeansUnfinished() {
        QCOMPARE(verdictOf(compare(MadeRun().add("a", -0.5), MadeRun().add("a", 300)), "a"), "regressed");
        QCOMPARE(verdictOf(compare(MadeRun().add("a", 1), MadeRun().add("a", -999)), "a"), "failed");
        const RunPtr partly = MadeRun().add("a", 0.15).add("a", -1e-3).add("a", 0.15).run();
        QCOMPARE(partly->samplesOf(partly->measurements.front()).size(), 2U);
        QCOMPARE(MadeRun().add("a", -1).add("b", -2).run()->measurements.front().value, -1.0);
    }

    void aMetricThatLeftAHistoryLongAgoIsNoNews() {
        const RunPtr now = MadeRun().add("a", 1, rate).run();
        CompareOptions options = withRules("rules:\n- {metric: time, max: 2 s}");
        const auto hints = std::make_shared<HistoryHints>();
        hints->edit(now->keysOf(CaseId{0}), "time").firstRecentRun = 1;
        options.history = hints;
        const RunPtr then = MadeRun().add("a", 1, rate).add("a", 1).run();
        QCOMPARE(verdictOf(compare({then, now}, {now}, options), "a"), "unchanged");
        QCOMPARE(verdictOf(compare({now, then}, {now}, options), "a"), "failed");
    }

    void leavingAValueOutDoesNotEscapeItsLimit() {
        const Metric plain{"size"};
        const Runs baseline = MadeRun().add("a", 1).add("a", 1, rate).add("a", 1, plain);
        for (const std::string rule : {"metric: time, max: 2 s", "metric: size, max: 2"})
            QCOMPARE(
                verdictOf(compare(baseline, MadeRun().add("a", 1, rate), withRules("rules:\n- {" + rule + "}")), "a"),
                "failed");
    }

    void aCollapseToZeroKeepsItsGroupFromLookingUnchanged() {
        const auto comparison =
            compare(MadeRun().add("a", 100, rate).add("b", 100, rate), MadeRun().add("a", 100, rate).add("b", 0, rate));
        QCOMPARE(totalOf(comparison, "rate").change, 0.0);
        QCOMPARE(totalOf(comparison, "rate").verdict, Verdict::Inconclusive);
    }

    void samplesThatAreLeftOutAreNoted() {
        const RunPtr run = MadeRun().add("a", noValue).add("b", 1).add("b", noValue).add("b", 3).run();
        QCOMPARE(run->notes.size(), 1U);
        QCOMPARE(run->notes.front().line, 2U);
        QVERIFY2(run->notes.front().message.contains("1, the first of them in “b”"),
                 qPrintable(run->notes.front().message));
    }

    void thresholdsComeFromFormatThenRulesThenFlag() {
        const Runs baseline = MadeRun().add("a", 1, timeMetric, {.threshold = Threshold{0.5, 0.1}});
        const Runs candidate = MadeRun().add("a", 1.3, timeMetric, {.threshold = Threshold{0.01}});
        const auto plain = compare(baseline, candidate);
        QCOMPARE(verdictOf(plain, "a"), "unchanged");
        const Runs ruling =
            MadeRun().add("a", 1.3, timeMetric, {.threshold = Threshold{0.01}, .thresholdOverrides = true});
        QCOMPARE(verdictOf(compare(baseline, ruling), "a"), "regressed");
        const auto ruled = compare(baseline, candidate, withRules("rules:\n- {metric: 't*', threshold: 20%}"));
        QCOMPARE(verdictOf(ruled, "a"), "regressed");
        const auto loosened = rejudge(*ruled, 0.4);
        QCOMPARE(verdictOf(loosened, "a"), "unchanged");
        QCOMPARE(loosened->rows.front().threshold.absolute, 0.1);
        QCOMPARE(verdictOf(rejudge(*loosened, std::nullopt), "a"), "regressed");
    }

    void aHardLimitFailsWhateverTheBaseline() {
        const Runs run = MadeRun().add("a", 0.3).add("b", 0.2);
        const auto comparison = compare(run, run, withRules("rules:\n- {max: 200 ms}"));
        QCOMPARE(verdictOf(comparison, "a"), "failed");
        QCOMPARE(verdictOf(comparison, "b"), "unchanged");
        QCOMPARE(gate(select(compare(run, run, withRules("rules:\n- {max: 2 MB}")))).answer, Answer::NoAnswer);
    }

    void rulesRenameIgnoreAndDirect() {
        const auto comparison = compare(
            MadeRun().add("name=old", 1, {"cost"}).add("flaky", 1), MadeRun().add("new", 2, {"price"}).add("flaky", 9),
            withRules("ignore: [test=fl*]\naliases:\n  keys: {name: test}\n  values: {test: {old: new}}\n"
                      "  metrics: {cost: price}\nrules:\n- {metric: price, better: higher}"));
        QCOMPARE(verdictOf(comparison, "new"), "improved");
        QCOMPARE(verdictOf(comparison, "flaky"), "no case");
    }

    void twoSelectionsOfOneRunCompare() {
        const Runs run = MadeRun()
                             .add("t model=a-4bit", 1)
                             .add("t model=a-8bit", 2)
                             .add("t model=b-4bit", 1)
                             .add("t model=b-8bit", 1);
        CompareOptions options = withRules("keys:\n- {from: model, pattern: '(?<quant>\\dbit)'}");
        const auto comparison = compareVariants(
            {{.runs = run, .where = Filter("quant=4bit test=t")}, {.runs = run, .where = Filter("quant=8bit test=t")}},
            options);
        QCOMPARE(verdictOf(comparison, "t model=a"), "regressed");
        QCOMPARE(verdictOf(comparison, "t model=b"), "unchanged");
        QVERIFY_THROWS_EXCEPTION(CannotCompare, compare(run, run, {.ignoredKeys = {"model"}}));
        QVERIFY_THROWS_EXCEPTION(CannotCompare, compare(run, run, {.ignoredKeys = {"modle"}}));
        QVERIFY_THROWS_EXCEPTION(CannotCompare, compare(run, run, {.metrics = {"tiem"}}));
    }

    void runsFromOtherHardwareAreNotRepeats() {
        const auto on = [](const char* machine, double value) {
            return MadeRun().add("a", value).context(names::machine, machine).run();
        };
        const auto comparison = compare({on("fast", 1), on("slow", 5)}, {on("slow", 9), on("fast", 1)});
        QCOMPARE(verdictOf(comparison, "a machine=slow"), "regressed");
        QCOMPARE(verdictOf(comparison, "a machine=fast"), "unchanged");
    }

    void aCarriedBaselineIsCompared() {
        const Runs runs = MadeRun().add("a", 2, timeMetric, {.baseline = 1}).add("b", 1);
        const auto comparison = compareVariants({carriedBaseline(runs), {runs}});
        QCOMPARE(verdictOf(comparison, "a"), "regressed");
        QCOMPARE(verdictOf(comparison, "b"), "unjudged");
        QCOMPARE(gate(select(comparison, Filter("test=b"))).answer, Answer::NoAnswer);
    }

    void theGateIgnoresVerdictFiltersButNotTheFilter() {
        const auto comparison =
            compare(MadeRun().add("a", 1).add("b", 1).add("c", 1), MadeRun().add("a", 2).add("b", 1));
        QCOMPARE(gate(select(comparison, {}, {Verdict::Unchanged})).answer, Answer::Failed);
        QCOMPARE(gate(select(comparison, Filter("test=b"))).answer, Answer::Passed);
        QCOMPARE(gate(select(comparison, Filter("test!=a"))).answer, Answer::Failed);
        QCOMPARE(gate(select(comparison, Filter("test=none"))).answer, Answer::NoAnswer);
    }

    void groupsTotalOnlyWhatPassedOnBothSides() {
        const Group group = totalOf(compare(MadeRun().add("a", 1).add("b", 3).add("c", 50),
                                            MadeRun().add("a", 2).add("b", 3).add("c", Outcome::Failed).add("d", 70)));
        QCOMPARE(group.matched, 2U);
        QCOMPARE(group.change, 0.25);
        QCOMPARE(group.verdict, Verdict::Regressed);
    }

    void aZeroDoesNotPoisonAGeometricMean() {
        const Group group = totalOf(compare(MadeRun().add("a", 1, rate).add("b", 1, rate).add("c", 0, rate),
                                            MadeRun().add("a", 4, rate).add("b", 1, rate).add("c", 5, rate)),
                                    "rate");
        QCOMPARE(group.change, 1.0);
        QCOMPARE(group.verdict, Verdict::Improved);
    }

    void mixedDirectionsDoNotCancelOut() {
        const Metric throughput{"time", "ops/s", Direction::Higher};
        const Group group = totalOf(
            compare(MadeRun().add("a", 1).add("b", 2, throughput), MadeRun().add("a", 2).add("b", 1, throughput)));
        QCOMPARE(group.change, 1.0);
        QCOMPARE(group.verdict, Verdict::Regressed);
        QVERIFY(std::isnan(group.baseline));
    }

    void aGroupThatOnlyNoiseMovedIsInconclusive() {
        const Group group = totalOf(compare(MadeRun().add("a", 5).add("a", 10).add("a", 15).add("b", 1),
                                            MadeRun().add("a", 6).add("a", 12).add("a", 18).add("b", 1)));
        QCOMPARE(group.verdict, Verdict::Inconclusive);
    }
};

QTEST_GUILESS_MAIN(CompareTest)
#include "tst_compare.moc"
