#include "models/analysis/evidence/evidence.h"
#include "models/analysis/rows/run_pairs.h"
#include "models/stats/moderated_t.h"
#include "models/stats/sequential.h"
#include "models/stats/variance_prior.h"
#include "tests/support/judged_family.h"

#include <QTest>
#include <array>

using namespace benchlens;
using namespace benchlens::judged;

namespace {

/// One run a side, without samples: each case moves by its factor.
std::vector<Row> judgeMoves(const Values& factors, bool isSpeed = true) {
    Family family;
    family.traits.speed = isSpeed;
    for (const double factor : factors)
        family.add({{100}}, {{100 * factor}});
    return family.judge();
}

/// Five pairs of runs of 20 cases, each pair on a host of another speed.
Family onUnlikeHosts(double firstFactor, double otherFactor) {
    Dice dice;
    Family family;
    family.traits.paired = true;
    for (int index = 0; index < 20; ++index) {
        SamplesByRun baseline;
        SamplesByRun candidate;
        for (const double host : {0.7, 1.4, 1., 1.2, 0.8}) {
            baseline.push_back(dice.samples(1, host, 0.02));
            candidate.push_back(dice.samples(1, host * (index == 0 ? firstFactor : otherFactor), 0.02));
        }
        family.add(baseline, candidate);
    }
    return family;
}

std::ptrdiff_t regressions(const std::vector<Row>& rows) {
    return std::ranges::count_if(rows, [](const Row& row) { return row.verdict == Verdict::Regressed; });
}

std::vector<std::size_t> partners(const std::vector<std::string>& baseline, const std::vector<std::string>& candidate) {
    std::deque<Run> runs;
    std::vector<const Run*> all;
    for (const auto* side : {&baseline, &candidate})
        for (const std::string& source : *side)
            all.push_back(&runs.emplace_back(Run{.source = source}));
    return partnersOf(std::span(all).first(baseline.size()), std::span(all).subspan(baseline.size()));
}

} // namespace

class TestMeans : public QObject {
    Q_OBJECT

private slots:
    void oneCaseIsStudentsTest() {
        Family family;
        family.add(runsOf({100, 131, 88, 150, 112}), runsOf({109, 138, 97, 166, 118}));
        // scipy.stats.ttest_ind and ttest_rel, on the logarithms.
        QVERIFY(near(moderatedTTest(family.hypotheses, Statistic::Mean, {}).front().unadjustedP, 0.575155));
        QVERIFY(
            near(moderatedTTest(family.hypotheses, Statistic::Mean, {.paired = true}).front().unadjustedP, 0.00195616));
    }

    void thePriorIsRecovered() {
        Dice dice;
        const auto chiSquared = [&](int df) {
            double sum = 0;
            for (int term = 0; term < df; ++term)
                sum += std::pow(dice.normal(), 2);
            return sum / df;
        };
        std::vector<Variance> variances;
        while (variances.size() < 4000)
            variances.push_back({0.01 / chiSquared(4) * chiSquared(8), 8});
        const Variance prior = fitPrior(variances);
        QVERIFY(near(prior.value, 0.01, 0.1) && near(prior.df, 4, 0.1));
    }

    void aSlowTailIsShownAsTheMean() {
        for (const std::size_t runs : {1U, 5U}) {
            for (const Direction better : {Direction::Lower, Direction::Higher}) {
                Dice dice;
                SamplesByRun baseline;
                SamplesByRun candidate;
                while (baseline.size() < runs) {
                    baseline.push_back(dice.samples(200, 1, 0.01));
                    Values& samples = candidate.emplace_back(dice.samples(200, 1, 0.01));
                    for (std::size_t index = 0; index < samples.size(); index += 4)
                        samples[index] *= better == Direction::Lower ? 9 : 1. / 9;
                }
                const Row row = judgeRuns(baseline, candidate, better);
                QCOMPARE(row.verdict, Verdict::Regressed);
                QVERIFY(near(row.candidate, better == Direction::Lower ? 3 : 1. / 3, 0.01));
                QVERIFY(row.statistic == Statistic::Mean && row.meanShift == MeanShift::SlowSamples);
            }
        }
    }

    void aSmallerTailInOneRunIsALargeDoubt() {
        Dice dice;
        Values slowed = dice.samples(200, 1, 0.01);
        std::fill_n(slowed.begin(), 50, 3);
        const Row row = judgeSamples(dice.samples(200, 1, 0.01), slowed);
        QCOMPARE(row.verdict, Verdict::Inconclusive);
        QVERIFY(near(row.meanChange, 0.5, 0.01) && isLargeLoss(row, Direction::Lower, {}));
    }

    void mostRunsSlowerIsARegression() {
        const Row row = judgeValues({100, 101, 99, 100, 102, 100, 101, 99, 100, 101},
                                    {100, 202, 198, 101, 204, 200, 99, 198, 200, 202});
        QCOMPARE(row.verdict, Verdict::Regressed);
        QVERIFY(row.change() > 0.6 && row.meanShift == MeanShift::SomeRuns && consistent(row));
    }

    void pairsTakeOutTheHostButNoSlowdown() {
        QCOMPARE(regressions(onUnlikeHosts(1, 1).judge()), 0);
        QCOMPARE(regressions(onUnlikeHosts(1.15, 1).judge()), 1);
        QCOMPARE(regressions(onUnlikeHosts(1.15, 1.15).judge()), 20);
        for (const Row& row : onUnlikeHosts(1, 1).judge())
            QVERIFY(row.detectable < 0.1);
        Family unpaired = onUnlikeHosts(1.15, 1);
        unpaired.traits.paired = false;
        QCOMPARE(regressions(unpaired.judge()), 0);
    }

    void aDisturbanceOfOneRunIsNotTakenForItsPairs() {
        constexpr int trials = 400;
        Dice dice;
        int falseAlarms = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const std::array machine{dice.samples(8, 1, 0.2), dice.samples(8, 1, 0.2)};
            Family family;
            family.traits.paired = true;
            for (int index = 0; index < 6; ++index) {
                std::array runs = machine;
                for (Values& side : runs)
                    for (double& value : side)
                        value *= std::exp(0.01 * dice.normal());
                family.add(runsOf(runs[0]), runsOf(runs[1]));
            }
            falseAlarms +=
                moderatedTTest(family.hypotheses, Statistic::Mean, family.traits)[0].unadjustedP < 0.05 ? 1 : 0;
        }
        // Half the variance would give 17%.
        QVERIFY2(falseAlarms < trials / 10, qPrintable(QString::number(falseAlarms)));
    }

    void countersMakePairs() {
        using Places = std::vector<std::size_t>;
        QCOMPARE(partners({"v1/main-1.json", "v1/main-2.json"}, {"v2/pr7-02.json", "v2/pr7-01.json"}), (Places{1, 0}));
        QCOMPARE(partners({"run-1/a.json", "run-2/a.json"}, {"run-1/b.json", "run-2/b.json"}), (Places{0, 1}));
        QVERIFY(partners({"a-1", "a-2"}, {"b-3", "b-4"}).empty());
        QVERIFY(partners({"a", "b"}, {"c", "d"}).empty());
        QVERIFY(partners({"a-1", "a-2"}, {"b-1", "b-2", "b-3"}).empty());
    }

    void processesShowTheNoiseThatTheirSamplesHide() {
        Dice dice;
        const auto judgeForks = [&](const Values& baseline, const Values& candidate) {
            std::array<SamplesByRun, 2> sides;
            for (std::size_t fork = 0; fork < baseline.size(); ++fork) {
                sides[0].push_back(dice.samples(20, baseline[fork], 0.002));
                sides[1].push_back(dice.samples(20, candidate[fork], 0.002));
            }
            Family family;
            family.add(sides[0], sides[1]);
            family.hypotheses[0].ofProcesses = true;
            return family.judge().front();
        };
        QCOMPARE(judgeForks({100, 101, 110, 100, 111}, {110, 111, 100, 110, 101}).verdict, Verdict::Inconclusive);
        const Row slower = judgeForks({100, 101, 102, 99, 98}, {110, 111, 112, 109, 108});
        QCOMPARE(slower.verdict, Verdict::Regressed);
        QVERIFY(near(slower.baseline, 100, 0.005) && slower.statistic == Statistic::Median);
    }

    void scoresAreMeansAndKeepTheirReportedError() {
        Family family;
        family.traits.quality = true;
        family.add(runsOf({0.70, 0.72, 0.74, 0.76, 0.78}), runsOf({0.78, 0.72, 0.76, 0.74, 0.70}), Direction::Higher);
        const std::vector<Observation> before(5, {0.50, {}, 0.04});
        const std::vector<Observation> after(5, {0.46, {}, 0.04});
        family.hypotheses.push_back({before, after, Direction::Higher});
        family.hypotheses.push_back({std::span(before).first(1), std::span(after).first(1), Direction::Higher});
        const std::vector<Row> rows = family.judge();
        QVERIFY(near(rows[0].baseline, 0.74, 0.002) && rows[0].verdict == Verdict::Unchanged);
        for (const Row& row : {rows[1], rows[2]})
            QVERIFY(row.verdict == Verdict::Inconclusive && row.errorIsFixed && row.moreRuns == 0);
    }

    void aLossWithinTheScatterIsUnconfirmed() {
        const Values scattered{1.3, 2.1, 0.85, 0.9, 1.08, 0.95, 1.03, 0.98};
        const std::vector<Row> rows = judgeMoves(scattered);
        QVERIFY(rows[0].verdict == Verdict::Inconclusive && rows[0].caveat == Caveat::Unconfirmed);
        QVERIFY(isLargeLoss(rows[0], Direction::Lower, {}) && !isLargeLoss(rows[4], Direction::Lower, {}));
        QCOMPARE(rows[1].verdict, Verdict::Regressed);
        QCOMPARE(decide(rows[0], Direction::Lower, {}, true).verdict, Verdict::Regressed);
        QCOMPARE(judgeMoves(scattered, false)[0].verdict, Verdict::Regressed);
    }

    void withoutScatterTheThresholdDecides() {
        // The others stand still; two of them really improved; all got slower; they are too few.
        QCOMPARE(regressions(judgeMoves({1.1, 1.01, 0.99, 1.005, 0.995, 1, 1.002})), 1);
        QCOMPARE(regressions(judgeMoves({1.1, 0.8, 0.7, 1.01, 0.99, 1.005, 0.995, 1.004, 1.002})), 1);
        QCOMPARE(regressions(judgeMoves({1.1, 1.2, 1.3, 1.15, 1.25, 1.08, 1.4})), 7);
        QCOMPARE(regressions(judgeMoves({1.1, 0.8, 0.9, 1.15, 0.95})), 2);
    }

    void aShortHistoryNeedsALargerChange() {
        const auto verdictAfter = [](std::uint32_t runs) {
            Family family;
            family.add(runsOf({100, 101, 99}), runsOf({108}));
            family.hypotheses[0].knownNoise = {0.015, runs};
            return family.judge().front().verdict;
        };
        QCOMPARE(verdictAfter(3), Verdict::Inconclusive);
        QCOMPARE(verdictAfter(30), Verdict::Regressed);
    }

    void recurringSpikesAreNoiseButOneIsNot() {
        const auto verdictAfter = [](std::size_t spikes) {
            Values history = Dice().samples(30, 100, 0.005);
            for (std::size_t spike = 0; spike < spikes; ++spike)
                history[3 + 5 * spike] = 125;
            Family family;
            family.traits.comparisons = 20;
            family.add(runsOf(history), runsOf({125}));
            family.hypotheses[0].knownNoise = {0.005, 30};
            return family.judge().front().verdict;
        };
        QCOMPARE(verdictAfter(1), Verdict::Regressed);
        QCOMPARE(verdictAfter(4), Verdict::Inconclusive);
    }

    void anIntervalStopsAtZero() {
        QCOMPARE(judgeSamples({0, 5, 9}, {0, 1, 8}).low, -1.F);
        QVERIFY(judgeSamples({-1, 5, 9}, {-1, 1, 8}).low < -1);
    }

    void stoppingEarlyTakesMoreThanAVerdict() {
        Dice dice;
        const auto after = [&](int pairs, double factor, double noise) {
            return judgeValues(dice.samples(pairs, 1, noise), dice.samples(pairs, factor, noise));
        };
        const Row early = after(5, 1.3, 0.01);
        QVERIFY(early.verdict == Verdict::Regressed && !crossesInterimBoundary(early));
        QVERIFY(crossesInterimBoundary(after(10, 1.3, 0.01)));
        QVERIFY(crossesInterimBoundary(after(3, 1.3, 0)));
        QVERIFY(rulesOutLoss(after(3, 1, 0.01), {}));
        QVERIFY(!rulesOutLoss(judgeValues({100, 110, 120}, {101, 109, 121}), {}));
    }
};

QTEST_APPLESS_MAIN(TestMeans)
#include "tst_means.moc"
