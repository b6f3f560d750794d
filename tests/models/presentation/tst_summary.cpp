#include "models/analysis/baseline_choice.h"
#include "models/formats/loader.h"
#include "models/presentation/words/case_labels.h"
#include "models/presentation/words/row_text.h"
#include "models/presentation/words/summary.h"
#include "tests/support/made_run.h"

#include <QTest>

#include <random>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

Summary summaryOf(Runs baseline, Runs candidate) {
    return summarize(select(compare(std::move(baseline), std::move(candidate))), "time");
}

/// Ten models by eight tests, each taking `time(model, test)`.
Runs grid(const std::function<double(int, int)>& time) {
    MadeRun run;
    for (int model = 0; model < 10; ++model)
        for (int test = 0; test < 8; ++test)
            run.add("model=m" + std::to_string(model) + " t" + std::to_string(test), time(model, test));
    return run;
}

Runs flatGrid() {
    return grid([](int, int) { return 1; });
}

} // namespace

class SummaryTest : public QObject {
    Q_OBJECT

private slots:
    void theExampleIsExplained() {
        const auto comparison = compare(loadSide({"resources/examples/baseline-benchmark.jsonl"}),
                                        loadSide({"resources/examples/candidate-benchmark.jsonl"}));
        const Summary summary = summarize(select(comparison, {}, {Verdict::Regressed}), "duration");
        QCOMPARE(summary.headline, "13 regressed, 9 of them vision; 1 failed; 4 removed; 4 improved; 7 added.");
        QCOMPARE(summary.clusterText,
                 "The regressions cluster in all 9 cases of modality vision, and all 4 cases of model Qwen3-32B-4bit.");
        QVERIFY(summary.noiseWarning.isEmpty() && summary.findings.renames.empty() && summary.warnings.isEmpty());
        QCOMPARE(comparison->nameOf(summary.findings.contributions.front().caseIndex),
                 "Mistral-Small-3.1-24B-Instruct-2503-4bit / test_chart_labels / vision");
        const auto starved =
            comparison->findCase(keysFrom("model=Mixtral-8x7B-Instruct-v0.1-4bit test_chat_batch modality=text"));
        QVERIFY(remarkText(*comparison, comparison->worstRow(*starved))
                    .contains("under 5 GB of RAM free, memory pressure"));
    }

    void scatteredRegressionsRarelyMakeAPattern() {
        std::mt19937 random(1);
        int patterns = 0;
        for (int round = 0; round < 100; ++round)
            patterns += summaryOf(
                            flatGrid(), grid([&](int, int) {
                                return random() % 4 == 0 ? 2 : 1;
                            })).findings.clusters.empty()
                            ? 0
                            : 1;
        QVERIFY(patterns <= 2);
        QVERIFY(summaryOf(flatGrid(), grid([](int, int) { return 2; })).findings.clusters.empty());
    }

    void scatterBothWaysLeadsWithAWarning() {
        const auto scattered = [](int model, int test) { return 1 + 0.1 * ((model + 2 * test) % 3 - 1); };
        QVERIFY(summaryOf(flatGrid(), grid(scattered)).noiseWarning.contains("five to ten times"));
        QVERIFY(summaryOf(flatGrid(), grid([](int, int) { return 1.3; })).noiseWarning.isEmpty());
    }

    void gainsWithinTheScatterAreNoSurerThanLosses() {
        const auto scattered = [](int model, int test) { return 1 + 0.1 * ((model + 2 * test) % 3 - 1); };
        QCOMPARE(summaryOf(flatGrid(), grid(scattered)).headline,
                 "No clear regressions; 27 slower, unconfirmed; 27 faster, unconfirmed; 26 unchanged.");
        QCOMPARE(summaryOf(flatGrid(), grid([](int, int) { return 0.9; })).headline, "No regressions; 80 improved.");
    }

    void labelsLeaveOutWhatTheModelOrTheTestImplies() {
        const std::string longValue(80, 'x');
        MadeRun run;
        for (const char* keys : {"model=a weights=a.bin pp prompt=64", "model=a weights=a.bin tg prompt=0",
                                 "model=b weights=b.bin pp prompt=64", "model=b weights=b.bin tg prompt=0"})
            for (const char* depth : {" depth=1", " depth=2"})
                run.add(std::string(keys) + depth + " flags=" + longValue, 1);
        const auto comparison = compare(run, run);
        QCOMPARE(CaseLabels(*comparison).label(CaseIndex{0}), "a / pp / depth=1");
        QCOMPARE(caseTitle(*comparison, CaseIndex{7}), "b / tg / depth=2");
    }

    void renamesAreOfferedButOtherSizesAreNot() {
        const Runs baseline = MadeRun().add("parse_config", 1).add("sort_128", 1).add("login", 1).add("same", 1);
        const Runs candidate =
            MadeRun().add("parse_configuration", 2).add("sort_256", 1).add("invoice", 1).add("same", 1);
        const Summary summary = summaryOf(baseline, candidate);
        QCOMPARE(summary.findings.renames.size(), 1U);
        CompareOptions options;
        options.rules.aliases.values.push_back(summary.findings.renames.front().alias);
        QCOMPARE(select(compare(baseline, candidate, options)).counts[Verdict::Regressed], 1U);
    }

    void whenNothingMatchesThePairingIsOffered() {
        const Summary summary =
            summaryOf(MadeRun().add("a gpu=h100", 1).add("b gpu=h100", 1), MadeRun().add("a gpu=b200", 1));
        QCOMPARE(summary.findings.mismatch->keysToIgnore, std::vector<Symbol>{"gpu"});
        QVERIFY(summary.warnings.first().contains("gpu (h100 against b200)"));
        QVERIFY(summaryOf(MadeRun().add("a", 1).add("b", 1), MadeRun().add("c", 1).add("d", 1))
                    .findings.mismatch.value_or(Mismatch())
                    .keysToIgnore.empty());
    }

    void whenFewCasesMatchTheKeyToBlameIsNamed() {
        const Runs baseline = MadeRun().add("a batch=8", 1).add("b batch=8", 1).add("c batch=8", 1);
        MadeRun candidate = MadeRun().add("a batch=8", 1).add("b batch=4", 1).add("c batch=2", 1);
        const Summary summary = summaryOf(baseline, candidate);
        QCOMPARE(summary.findings.mismatch->keysToIgnore, std::vector<Symbol>{"batch"});
        QVERIFY(summary.warnings.first().contains("3 would pair instead of 1"));
        QVERIFY(summaryOf(baseline, candidate.add("c batch=1", 1))
                    .findings.mismatch.value_or(Mismatch())
                    .keysToIgnore.empty());
    }

    void doubtfulContextsAreWarnedOf() {
        const auto run = [](const char* cores, const char* version) -> Runs {
            return MadeRun().add("a", 1).context(names::cores, cores).context(names::version, version);
        };
        QVERIFY(summaryOf(run("8", "1.0"), run("8", "2.0")).warnings.isEmpty());
        QVERIFY(summaryOf(run("8", "1.0"), run("4", "1.0")).warnings.join(' ').contains("cores (8 against 4)"));
        QVERIFY(summaryOf(run("8", "1"), MadeRun().add("a", 1).context(names::buildType, "debug"))
                    .warnings.join(' ')
                    .contains("debug"));
    }

    void fasterButLessAccurateIsSaid() {
        const Metric accuracy{.name = "accuracy", .better = Direction::Higher, .quality = true};
        const Summary summary =
            summaryOf(MadeRun().add("a", 2).add("a", 0.80, accuracy), MadeRun().add("a", 1).add("a", 0.78, accuracy));
        QVERIFY(summary.warnings.join(' ').contains("faster but less accurate"));
    }

    void theBaselineIsToldByNameThenTimeThenOrder() {
        const auto at = [](double time) -> Runs {
            MadeRun run;
            run.builder().setTimestamp(time);
            return run;
        };
        QVERIFY(!chooseBaseline("/main/pr123.json", at(1), "/main/x.json", at(2)).firstIsBaseline);
        QVERIFY(!chooseBaseline("/new/run.json", at(1), "/old/run.json", at(2)).firstIsBaseline);
        QVERIFY(!chooseBaseline("/database.json", at(2), "/prime.json", at(1)).firstIsBaseline);
        QVERIFY(chooseBaseline("/b.json", at(noValue), "/a.json", at(1)).reason == BaselineChoice::Reason::Order);
    }
};

QTEST_GUILESS_MAIN(SummaryTest)
#include "tst_summary.moc"
