#include "models/analysis/evidence/evidence.h"
#include "models/base/numbers.h"
#include "models/stats/distributions.h"
#include "tests/support/judged_family.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

using namespace benchlens;
using namespace benchlens::judged;

namespace {

Row judgeStated(Observation baseline, Observation candidate, double knownNoise = noValue) {
    Family family;
    family.hypotheses.push_back({{&baseline, 1}, {&candidate, 1}, Direction::Lower, {knownNoise, 30}});
    return family.judge().front();
}

Observation stated(double value, double error = noValue, std::uint32_t count = 0) {
    return {value, {}, error, count};
}

struct Suite {
    Noise noise = Noise::Gaussian;
    int baselineRuns = 5;
    int candidateRuns = 5;
    int cases = 30;
    /// Every `slowedEvery`th case is slower by `factor`.
    double factor = 1;
    int slowedEvery = 10;
    double missingShare = 0;
    Direction better = Direction::Lower;
};

Family makeFamily(const Suite& suite, Dice& dice) {
    Values machine;
    while (std::ssize(machine) < suite.baselineRuns + suite.candidateRuns)
        machine.push_back(dice.normal());
    Family family;
    for (int index = 0; index < suite.cases; ++index) {
        Values baseline;
        Values candidate;
        for (int run = 0; run < std::ssize(machine); ++run) {
            Values& side = run < suite.baselineRuns ? baseline : candidate;
            const bool slowed = run >= suite.baselineRuns && index % suite.slowedEvery == 0;
            const double time =
                (index + 1) * dice.factor(suite.noise, index, machine[run]) * (slowed ? suite.factor : 1);
            const bool missing = dice.uniform() < suite.missingShare && !side.empty();
            side.push_back(missing ? noValue : suite.better == Direction::Higher ? 1 / time : time);
        }
        family.add(runsOf(baseline), runsOf(candidate), suite.better);
    }
    return family;
}

double shareFound(const Suite& suite, int builds) {
    Dice dice;
    double found = 0;
    double slowed = 0;
    for (int build = 0; build < builds; ++build) {
        const std::vector<Row> rows = makeFamily(suite, dice).judge();
        for (int index = 0; index < suite.cases; index += suite.slowedEvery, ++slowed)
            found += rows[index].verdict == Verdict::Regressed;
    }
    return found / slowed;
}

/// Counts significant losses of any size, so that the threshold cannot hide a faulty test.
double shareOfFalseAlarms(Suite suite, int builds) {
    suite.factor = 1;
    Dice dice;
    double alarms = 0;
    for (int build = 0; build < builds; ++build) {
        const std::vector<Row> rows = makeFamily(suite, dice).judge();
        alarms +=
            std::any_of(rows.begin(), rows.end(), [](const Row& row) { return row.p <= 0.05 && row.change() > 0; });
    }
    return alarms / builds;
}

} // namespace

class TestEvidence : public QObject {
    Q_OBJECT

private slots:
    void studentAgreesWithSciPy() {
        // 2 * scipy.stats.t.sf(t, freedom)
        QVERIFY(near(studentP(0.5, 1), 0.70483276, 2e-4));
        QVERIFY(near(studentP(-2, 2), 0.18350342, 2e-4));
        QVERIFY(near(studentP(2.5, 7), 0.04099222, 2e-4));
        QVERIFY(near(studentP(4.3, 13.9), 8.6327206e-4, 2e-4));
        QVERIFY(near(studentP(12, 30), 5.5801854e-13, 2e-4));
        QVERIFY(near(studentP(2, 120), 0.04775853, 2e-4));
        QVERIFY(near(studentP(9, 1000), 1.1129077e-18, 2e-4));
        QVERIFY(near(studentP(1e4, 3), 2.2053155e-12, 2e-4));
        QCOMPARE(studentP(HUGE_VAL, 3), 0.);
    }

    void quantilesAgreeWithTables() {
        QVERIFY(near(studentCritical(0.05, 1), 12.706));
        QVERIFY(near(studentCritical(0.05, 10), 2.228));
        QVERIFY(near(studentCritical(0.01, 10), 3.169));
        QVERIFY(near(studentCritical(0.001, 60), 3.460));
        QVERIFY(near(normalScore(10, 10), 1.539, 0.01));
        QVERIFY(near(rankDistance(2, 10), 2.29936));
    }

    void oneValueIsJudgedByTheThreshold() {
        const Row row = judgeSamples({100}, {140});
        QCOMPARE(row.evidence, Evidence::Single);
        QCOMPARE(row.verdict, Verdict::Regressed);
        QVERIFY(std::isnan(row.p) && std::isnan(row.low) && std::isnan(row.detectable));
        QCOMPARE(judgeSamples({100}, {105}).verdict, Verdict::Unchanged);
        QCOMPARE(judgeSamples({100}, {140}, Direction::Higher).verdict, Verdict::Improved);
        QCOMPARE(judgeSamples({100}, {70}, Direction::Higher).verdict, Verdict::Regressed);
    }

    void samplesAgreeWithSciPy() {
        const Row row = judgeSamples({10.1, 9.8, 10.4, 10.0, 9.7, 10.2, 10.9, 9.9, 10.3, 10.05},
                                     {10.9, 11.2, 10.6, 11.0, 11.5, 10.8, 10.7, 11.1, 12.4, 10.95});
        // Price and Bonett's errors from scipy.stats.binom and norm, then scipy.stats.t with 13 degrees of freedom.
        QCOMPARE(row.baseline, 10.075);
        QVERIFY(near(row.p, 0.00101793));
        QVERIFY(near(row.low, 0.04254991));
        QVERIFY(near(row.high, 0.13820921));
        QCOMPARE(row.baselineCount, 10U);
    }

    void statedErrorsAgreeWithWelch() {
        // scipy.stats.ttest_ind_from_stats(equal_var=False), on logarithms where the values are positive.
        const Row row = judgeStated(stated(100, 2, 8), stated(110, 2.2, 8));
        QCOMPARE(row.evidence, Evidence::Samples);
        QVERIFY(near(row.p, 0.00458474));
        QVERIFY(near(judgeStated(stated(-3, 1, 6), stated(1, 1, 6)).p, 0.01790012));
        QCOMPARE(judgeStated(stated(0.5, 0.04), stated(0.55, 0.04)).verdict, Verdict::Inconclusive);
        QCOMPARE(judgeStated(stated(100, 0, 1), stated(110, 0, 1)).evidence, Evidence::Single);
    }

    void threeSamplesShowADoublingButNotAWobble() {
        QCOMPARE(judgeSamples({1000, 1004, 997}, {2000, 1993, 2009}).verdict, Verdict::Regressed);
        const Row wobble = judgeSamples({820, 1000, 1230}, {1290, 1090, 850});
        QCOMPARE(wobble.verdict, Verdict::Inconclusive);
        QCOMPARE(wobble.caveat, Caveat::WithinNoise);
        QVERIFY(wobble.detectable > 0.3);
    }

    void anOutlierNeitherHidesNorMakesAChange() {
        QCOMPARE(judgeSamples({100, 101, 99, 100.5, 900}, {120, 121, 119, 120.5, 118}).verdict, Verdict::Regressed);
        QCOMPARE(judgeSamples({100, 101, 99, 100.5, 98}, {100, 101, 99, 100.5, 900}).verdict, Verdict::Unchanged);
    }

    void slowSamplesBehindASteadyMedianAreAHint() {
        const Row row = judgeSamples({100, 101, 99, 100, 102}, {100, 101, 99, 200, 210});
        QCOMPARE(row.verdict, Verdict::Inconclusive);
        QCOMPARE(row.caveat, Caveat::TooNoisy);
        QCOMPARE(judgeSamples({80, 100, 123}, {82, 102, 125}).verdict, Verdict::Unchanged);
    }

    void samplesOnOneSideServeBoth() {
        QCOMPARE(judgeSamples({100, 101, 99, 100.5}, {130}).verdict, Verdict::Regressed);
        QCOMPARE(judgeSamples({110}, {80, 100, 125, 95}).verdict, Verdict::Inconclusive);
    }

    void intervalsOfSamplesCoverTheTruth() {
        Dice dice;
        for (const int count : {2, 3, 5, 10, 40}) {
            int missed = 0;
            for (int trial = 0; trial < 1000; ++trial) {
                const Values baseline = dice.samples(count, 100, 0.1);
                const Row row = judgeSamples(baseline, dice.samples(count + trial % 3, 115, 0.05));
                QVERIFY(consistent(row));
                missed += row.low > 0.15 || row.high < 0.15;
            }
            QVERIFY2(missed <= 60, qPrintable(QString::number(missed)));
        }
    }

    void knownNoiseOverrulesTightSamples() {
        const Row row = judgeStated(stated(100, 0.1, 10), stated(110, 0.1, 10), 0.1);
        QCOMPARE(row.evidence, Evidence::History);
        QCOMPARE(row.verdict, Verdict::Inconclusive);
        QCOMPARE(judgeStated(stated(100), stated(110), 0.01).verdict, Verdict::Regressed);
    }

    void knownNoiseDoesNotExcuseACreep() {
        Family family;
        family.add(runsOf({100, 102, 104, noValue, 106, 108, 110, 112}), runsOf({114}));
        family.hypotheses[0].knownNoise = {0.005, 30};
        const Row row = family.judge().front();
        QCOMPARE(row.baseline, 106.);
        QCOMPARE(row.baselineCount, 7U);
        QCOMPARE(row.verdict, Verdict::Regressed);
    }

    void zeroAndNegativeValuesAreJudged() {
        for (const auto judge : {judgeSamples, judgeValues}) {
            const Row fromZero = judge({0, 0, 0}, {3, 3, 3}, Direction::Lower);
            QCOMPARE(fromZero.verdict, Verdict::Regressed);
            QVERIFY(std::isnan(fromZero.low) && std::isnan(fromZero.detectable));
            QCOMPARE(judge({0, 0, 0}, {0, 0, 0}, Direction::Lower).verdict, Verdict::Unchanged);
            QCOMPARE(judge({3, 3, 3}, {0, 0, 0}, Direction::Lower).verdict, Verdict::Improved);
            QCOMPARE(judge({-1, 0, 1}, {-1, 0.5, 2}, Direction::Higher).verdict, Verdict::Inconclusive);
            const Row negative = judge({-10, -10.1, -9.9}, {-20, -20.1, -19.9}, Direction::Higher);
            QCOMPARE(negative.verdict, Verdict::Regressed);
            QVERIFY(consistent(negative));
        }
    }

    void identicalSidesAreUnchanged() {
        Dice dice;
        for (int trial = 0; trial < 200; ++trial) {
            SamplesByRun runs;
            while (std::ssize(runs) <= trial % 12)
                runs.push_back(dice.samples(1 + trial % 7, trial % 5 == 0 ? -1 : 1, 0.8));
            const Row row = judgeRuns(runs, runs, trial % 2 ? Direction::Lower : Direction::Higher);
            QCOMPARE(row.verdict, Verdict::Unchanged);
            QCOMPARE(row.baseline, row.candidate);
        }
    }

    void withoutADirectionMediansAreShown() {
        const Row row = judgeValues({1, 2, 9}, {4, 5, 6}, Direction::None);
        QCOMPARE(row.verdict, Verdict::Unjudged);
        QCOMPARE(row.baseline, 2.);
        QCOMPARE(row.candidate, 5.);
    }

    void exactMetricsNeedNoMoreRuns() {
        for (const auto& [before, after] : {std::pair{2, 2}, {10, 1}, {1, 2}, {7, 12}}) {
            Dice dice;
            Family family =
                makeFamily({.noise = Noise::OneSided, .baselineRuns = before, .candidateRuns = after}, dice);
            family.add(runsOf(Values(before, 1330926001)), runsOf(Values(after, 1410926003)));
            const Row row = family.judge().back();
            QCOMPARE(row.verdict, Verdict::Regressed);
            QVERIFY(row.baseline == 1330926001 && row.candidate == 1410926003);
            QCOMPARE(row.detectable, 0.F);
        }
        QCOMPARE(judgeValues({100, 100}, {104, 104}).verdict, Verdict::Unchanged);
    }

    void theBestRunsAreShown() {
        const Row row = judgeValues({100, 190, 100, 150, 100, 101, 102, 220, 103, 101},
                                    {125, 125, 240, 126, 125, 128, 300, 127, 190, 126});
        QCOMPARE(row.evidence, Evidence::Runs);
        QCOMPARE(row.baseline, 100.);
        QCOMPARE(row.candidate, 125.);
        QCOMPARE(row.verdict, Verdict::Regressed);
    }

    void severalSlowRunsAreNeverUnchanged() {
        const Values steady{100, 101, 99, 100, 102, 100, 101, 250, 100, 101};
        for (std::size_t slow = 3; slow < steady.size(); ++slow) {
            Values times(steady.size(), 100);
            std::fill_n(times.begin(), slow, 180);
            const Row row = judgeValues(steady, times);
            QVERIFY(row.verdict == Verdict::Inconclusive || row.verdict == Verdict::Regressed);
            QVERIFY(slow > 7 || row.meanShift == MeanShift::SomeRuns);
        }
        QCOMPARE(judgeValues({100, 101, 99}, {100, 50, 55}, Direction::Higher).verdict, Verdict::Inconclusive);
        QCOMPARE(judgeValues({100, 101, 99, 100, 102}, {100, 101, 99, 100, 300}).verdict, Verdict::Unchanged);
    }

    void moreSamplesOrRunsAreNoAdvantage() {
        Dice dice;
        double sum = 0;
        for (int trial = 0; trial < 50; ++trial) {
            SamplesByRun baseline;
            SamplesByRun candidate;
            while (baseline.size() < 30)
                baseline.push_back(dice.samples(50, 1, 0.1));
            while (candidate.size() < 2)
                candidate.push_back(dice.samples(3, 1, 0.1));
            sum += judgeRuns(baseline, candidate).change();
        }
        QVERIFY(std::abs(sum / 50) < 0.05);
    }

    void findsSlowdownsAndKeepsQuiet_data() {
        QTest::addColumn<Suite>("suite");
        const auto add = [](const char* name, const Suite& suite) { QTest::newRow(name) << suite; };
        add("2 and 2", {Noise::Gaussian, 2, 2, 30, 1.5});
        add("3 and 3", {Noise::Gaussian, 3, 3, 30, 1.15});
        add("5 and 5", {Noise::Gaussian, 5, 5, 10, 1.15});
        add("10 and 1", {Noise::Gaussian, 10, 1, 30, 1.15});
        add("1 and 10", {Noise::Gaussian, 1, 10, 30, 1.15});
        add("12 and 2", {Noise::Gaussian, 12, 2, 30, 1.15});
        add("log-normal", {Noise::LogNormal, 5, 5, 10, 1.25});
        add("one-sided", {Noise::OneSided, 10, 10, 10, 1.25});
        add("one case", {Noise::LogNormal, 5, 5, 1, 1.25});
        add("one case, one run", {Noise::Gaussian, 10, 1, 1, 1.25});
        add("three cases", {Noise::LogNormal, 3, 3, 3, 1.5});
        add("three one-sided cases", {Noise::OneSided, 10, 10, 3, 1.25});
        add("quiet among noisy", {Noise::Mixed, 4, 4, 20, 1.1});
        add("noise of the machine", {Noise::Machine, 3, 3, 30, 2.5});
        add("whole suite", {Noise::LogNormal, 4, 4, 20, 1.25, 1});
        add("whole suite, one run", {Noise::Gaussian, 10, 1, 30, 1.25, 1});
        add("half the suite", {Noise::OneSided, 10, 10, 6, 1.25, 2});
        add("missing runs", {Noise::Gaussian, 5, 5, 10, 1.25, 2, 0.15});
    }

    void findsSlowdownsAndKeepsQuiet() {
        QFETCH(Suite, suite);
        const double found = shareFound(suite, 25);
        QVERIFY2(found >= 0.9, qPrintable(QString::number(found)));
        // The other rows already try this noise without a change.
        if (suite.slowedEvery != 10 && suite.missingShare == 0)
            return;
        // With room for the sampling error of a hundred builds. A lone run among eleven is the worst one time in
        // eleven.
        const double alarms = shareOfFalseAlarms(suite, 100);
        const bool lone = std::min(suite.baselineRuns, suite.candidateRuns) == 1 && suite.cases > 3;
        QVERIFY2(alarms <= (lone ? 0.15 : 0.1), qPrintable(QString::number(alarms)));
    }

    void ratesMirrorTimesAndOrderDoesNotMatter() {
        for (const auto& [before, after] : {std::pair{5, 5}, {10, 1}, {3, 2}, {12, 9}}) {
            Suite suite{Noise::OneSided, before, after, 40, 1.6, 4, before == 5 ? 0.1 : 0};
            Dice dice;
            Dice sameDice;
            const std::vector<Row> times = makeFamily(suite, dice).judge();
            suite.better = Direction::Higher;
            Family mirror = makeFamily(suite, sameDice);
            std::reverse(mirror.hypotheses.begin(), mirror.hypotheses.end());
            const std::vector<Row> rates = mirror.judge();
            for (std::size_t index = 0; index < times.size(); ++index) {
                const Row& rate = rates[rates.size() - 1 - index];
                QVERIFY(near(rate.p, times[index].p));
                QVERIFY(near(1 / rate.candidate, times[index].candidate));
                QVERIFY(consistent(rate) && consistent(times[index]));
            }
        }
    }

    void adviceGrowsAsTheMoveShrinksAndThenStops() {
        const Row large = judgeValues({100, 110, 120}, {120, 131, 144});
        const Row small = judgeValues({100, 110, 120}, {110, 121, 132});
        const Row hopeless = judgeValues({100, 150, 200}, {106, 159, 212});
        QCOMPARE(large.verdict, Verdict::Inconclusive);
        QVERIFY(large.moreRuns >= 1 && small.moreRuns > 2 * large.moreRuns);
        QCOMPARE(hopeless.verdict, Verdict::Inconclusive);
        QCOMPARE(hopeless.moreRuns, 0);
    }
};

QTEST_APPLESS_MAIN(TestEvidence)
#include "tst_evidence.moc"
