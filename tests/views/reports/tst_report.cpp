#include "models/base/tr.h"
#include "models/formats/loader.h"
#include "models/run/run_builder.h"
#include "models/run/units.h"
#include "tests/support/scratch.h"
#include "views/reports/report.h"

#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

#include <nlohmann/json.hpp>

using namespace benchlens;

namespace {

struct Timing {
    std::string model;
    std::string test;
    std::vector<double> seconds;
    Outcome outcome = Outcome::Passed;
};

Runs runOf(const std::string& source, const std::vector<Timing>& timings) {
    RunBuilder builder;
    builder.beginFile(source);
    builder.setContext(names::version, source.substr(0, 1));
    builder.draft().source = source;
    builder.draft().format = "test";
    const MetricId duration = builder.metric({"duration", secondsUnit, Direction::Lower, true});
    for (const Timing& timing : timings) {
        const Keys keys{{names::model, timing.model}, {names::test, timing.test}};
        const CaseId id = builder.addRecord(keys, 1, timing.outcome);
        if (timing.outcome == Outcome::Failed)
            builder[id].message = "out of memory";
        for (const double value : timing.seconds)
            builder.addSample(id, duration, value);
    }
    return {std::make_shared<const Run>(std::move(builder).finish())};
}

Runs smallCandidate() {
    return runOf("2.json", {{"m1", "load", {3}}, {"m1", "chat", {4}}, {"m2", "load", {}, Outcome::Failed}});
}

Selection smallComparison() {
    return select(
        compare(runOf("1.json", {{"m1", "load", {2}}, {"m1", "chat", {4}}, {"m2", "load", {1}}}), smallCandidate()));
}

/// Every case is slower, the last by most.
Selection manyRegressions(int count, std::size_t nameLength) {
    std::vector<Timing> before;
    std::vector<Timing> after;
    for (int index = 0; index < count; ++index) {
        before.push_back({std::string(nameLength, '*') + std::to_string(index / 2), "t" + std::to_string(index), {1}});
        after.push_back(before.back());
        after.back().seconds = {2.0 + index};
    }
    return select(compare(runOf("1.json", before), runOf("2.json", after)));
}

QString textOf(const Selection& selection, OutputFormat format, const ReportOptions& options = {}) {
    return toQString(reportText(selection, format, options));
}

nlohmann::json jsonOf(const Selection& selection, const ReportOptions& options = {}) {
    return nlohmann::json::parse(reportText(selection, OutputFormat::Json, options));
}

/// From its heading to the next.
QString section(const QString& markdown, const QString& title) {
    return markdown.section("## " + title + "\n\n", 1).section("\n## ", 0, 0);
}

} // namespace

class TestReport : public QObject {
    Q_OBJECT

private slots:
    void leadsWithTheVerdictAndEndsWithTheMethod() {
        const QStringList lines = textOf(smallComparison(), OutputFormat::Markdown).split(u'\n');
        QCOMPARE(lines[2], "**1 regressed; 1 failed.**");
        QCOMPARE(lines.filter(QRegularExpression("^(#|<summary)")),
                 QStringList({"# Benchmark comparison", "## Regressions", "## Failures",
                              "<summary>Unchanged (1 case)</summary>", "<summary>Per model: duration</summary>",
                              "<summary>Per test: duration</summary>", "<summary>Context</summary>",
                              "<summary>Method</summary>"}));
        QVERIFY(textOf(smallComparison(), OutputFormat::Markdown, {.full = true}).contains("\n## Method\n"));
        QVERIFY(
            textOf(smallComparison(), OutputFormat::Table)
                .endsWith(
                    "1 regressed; 1 failed.\n\nA check of these runs would fail. Judged 3 of 3 cases, on 1 metric.\n"));
    }

    void tablesArePinned() {
        const QString text = textOf(smallComparison(), OutputFormat::Markdown, {.by = {names::test}});
        QCOMPARE(section(text, "Regressions"), "| Case | Baseline | Candidate | Change | Verdict |\n"
                                               "|---|--:|--:|--:|---|\n"
                                               "| m1 / load | 2.00 s | 3.00 s | **+50.0%** | **◆ regressed** |\n");
        QCOMPARE(section(text, "Failures"), "| Case | Baseline | Verdict | Remark |\n"
                                            "|---|--:|---|---|\n"
                                            "| m2 / load | 1.00 s | **✖ failed** | out of memory |\n");
        QVERIFY(section(text, "Per test: duration")
                    .contains("| load | 2 | 1 | 2.00 s | 3.00 s | **+50.0%** | **✖ 1 failed** | 1 regressed |\n"));
        QVERIFY(!text.contains("Per model"));
    }

    void jsonRowsArePinned() {
        const nlohmann::json report = jsonOf(smallComparison(), {.by = {names::model}});
        QCOMPARE(report["rows"][0].dump(), nlohmann::json::parse(R"({
            "name": "m1 / load", "keys": {"model": "m1", "test": "load"}, "variant": "2", "metric": "duration", "unit": "s",
            "better": "lower", "baseline": 2, "candidate": 3, "n": [1, 1], "change": 0.5, "interval": null, "p": null,
            "verdict": "regressed", "evidence": "single", "statistic": "median",
            "threshold": {"relative": 0.05, "absolute": 0},
            "rule": "5%, the default", "detectable": null, "more_runs": null, "remark": null})")
                                               .dump());
        QCOMPARE(report["groups"][0]["keys"].dump(), R"({"model":"m1"})");
        QCOMPARE(report["groups"][0]["candidate"].get<double>(), 7.0);
        QCOMPARE(report["summary"].size(), allVerdicts.size());
        QCOMPARE(report["gate"].dump(), "\"failed\"");
    }

    void csvIsPinned() {
        QCOMPARE(textOf(select(describe(smallCandidate())), OutputFormat::Csv),
                 "name,model,test,metric,unit,better,value,n,outcome,remark,note\n"
                 "m1 / load,m1,load,duration,s,lower,3,1,passed,,\n"
                 "m1 / chat,m1,chat,duration,s,lower,4,1,passed,,\n"
                 "m2 / load,m2,load,duration,s,lower,,0,failed,out of memory,\n");
        const QStringList rows = textOf(smallComparison(), OutputFormat::Csv).split(u'\n');
        QCOMPARE(rows[0], "name,model,test,metric,unit,better,baseline,candidate,change,verdict,evidence,baseline_n,"
                          "candidate_n,interval_low,interval_high,p,detectable,threshold_relative,threshold_absolute,"
                          "more_runs,rule,remark,note,variant");
        QCOMPARE(rows[1],
                 "m1 / load,m1,load,duration,s,lower,2,3,0.5,regressed,single,1,1,,,,,0.05,0,,\"5%, the default\",,,2");
        QCOMPARE(textOf(smallComparison(), OutputFormat::Csv, {.by = {names::test}}),
                 "test,metric,unit,better,cases,matched,baseline,candidate,change,verdict,variant\n"
                 "load,duration,s,lower,2,1,2,3,0.5,regressed,2\n"
                 "chat,duration,s,lower,1,1,4,4,0,unchanged,2\n");
    }

    void samplesBringAnInterval() {
        const Selection selection = select(compare(runOf("1.json", {{"m", "t", {1, 1.01, 0.99, 1.02, 0.98}}}),
                                                   runOf("2.json", {{"m", "t", {2, 2.01, 1.99, 2.02, 1.98}}})));
        const nlohmann::json row = jsonOf(selection)["rows"][0];
        QVERIFY(row["interval"][0] < 1.0 && row["interval"][1] > 1.0 && row["p"] < 0.05);
        const QString table = section(textOf(selection, OutputFormat::Markdown), "Regressions");
        QVERIFY(table.contains("| Interval |") && table.contains("5 and 5 samples"));
    }

    void aSingleRunHasAReport() {
        const Selection selection = select(describe(smallCandidate()));
        const QString text = textOf(selection, OutputFormat::Markdown);
        QVERIFY(section(text, "Failures").contains("| m2 / load | **✖ failed** | out of memory |"));
        QVERIFY(section(text, "Cases").contains("| m1 / chat | 4.00 s |"));
        QVERIFY(!text.contains("Baseline"));
    }

    void aSingleRunsJsonOpensAsTheSameRun() {
        const nlohmann::json first =
            jsonOf(select(describe(loadSide({"resources/examples/candidate-benchmark.jsonl"}))));
        const nlohmann::json second = jsonOf(select(describe(loadBytes("shown.json", first.dump()))));
        QVERIFY(first["cases"].size() > 50);
        QCOMPARE(nlohmann::json::diff(first["cases"], second["cases"]).dump(), "[]");
    }

    void notesAppearInEveryReport() {
        const ReportOptions options{.notes = {{{{names::test, "chat"}, {names::model, "m1"}}, "cold cache"},
                                              {{{names::model, "gone"}}, "stale"}}};
        for (const OutputFormat format : commonOutputFormats) {
            const QString text = textOf(smallComparison(), format, options);
            QVERIFY(text.contains("cold cache") && !text.contains("stale"));
        }
    }

    void aNarrowedReportSaysSo() {
        const QString text =
            textOf(select(smallComparison().comparison, Filter("load"), {Verdict::Failed}), OutputFormat::Markdown);
        QVERIFY(text.contains("- Only cases that match: load\n- Only cases with these verdicts: failed\n"));
        QVERIFY(!text.contains("## Regressions"));
    }

    void longTablesKeepTheWorstAndCountTheRest() {
        const Selection selection = manyRegressions(300, 1);
        const QString table = section(textOf(selection, OutputFormat::Markdown), "Regressions");
        QVERIFY(table.section(u'\n', 2, 2).contains("t299"));
        QVERIFY(table.contains("<summary>288 more cases</summary>") &&
                table.contains("_50 more rows are left out._\n"));
        QCOMPARE(jsonOf(selection)["rows"].size(), 300U);
        QCOMPARE(textOf(selection, OutputFormat::Csv).count(u'\n'), 301);
    }

    void aFoldCountsItsCases() {
        const Selection example = select(compare(loadSide({"resources/examples/baseline-benchmark.jsonl"}),
                                                 loadSide({"resources/examples/candidate-benchmark.jsonl"})));
        const QString text = textOf(example, OutputFormat::Markdown, {.isCheck = true});
        QVERIFY(text.contains("<summary>Improvements (4 cases)</summary>"));
        QVERIFY(text.contains("### Removed\n"));
    }

    void theGatesMarkdownFitsAComment() {
        const QString text = textOf(manyRegressions(400, 700), OutputFormat::Markdown, {.isCheck = true});
        QVERIFY(text.size() < 65536);
        QVERIFY(text.startsWith("## Benchmark check failed\n\n**400 regressed"));
        QVERIFY(text.indexOf("t399") < text.indexOf("<details>"));
        QVERIFY(text.contains("more rows are left out") && text.contains("shortened"));
    }

    void everyReportCoversAllCandidates() {
        const Selection selection =
            select(compareVariants({{runOf("main.json", {{"m", "load", {1}}, {"m", "chat", {1}}})},
                                    {runOf("fine.json", {{"m", "load", {1}}, {"m", "chat", {0.5}}})},
                                    {runOf("slow.json", {{"m", "chat", {1}}, {"m", "load", {2}}})}}));
        const nlohmann::json report = jsonOf(selection, {.by = {names::test}});
        QCOMPARE(report["gate"].dump(), "\"failed\"");
        QCOMPARE(report["rows"].size(), 4U);
        QCOMPARE(report["groups"].size(), 4U);
        QStringList variants;
        for (const nlohmann::json& variant : report["variants"])
            variants << toQString(variant["name"].dump() + variant["gate"].dump() +
                                  variant["summary"]["regressed"].dump());
        QCOMPARE(variants, QStringList({R"("main"null0)", R"("fine""passed"0)", R"("slow""failed"1)"}));
        QVERIFY(textOf(selection, OutputFormat::Csv).contains(QRegularExpression("load,.*,regressed,.*,slow\n")));
        QVERIFY(textOf(selection, OutputFormat::Junit)
                    .contains(R"(classname="benchlens.slow" name="m / load">)"
                              "\n      <failure"));
        for (const OutputFormat format : {OutputFormat::Table, OutputFormat::Markdown, OutputFormat::Html})
            QVERIFY(textOf(selection, format).contains("slow: 1 regressed.") &&
                    textOf(selection, format).contains("fine is best in duration."));
    }

    void markdownCanCarryItsCharts() {
        const testing::Scratch scratch;
        exportReport(manyRegressions(3000, 2), OutputFormat::Markdown, {.chartFiles = true}, scratch.path("r.md"));
        for (const QString name : {"r-changes.svg", "r-scatter.svg"}) {
            QVERIFY(toQString(scratch.read("r.md")).contains("](" + name + ")"));
            const QString svg = toQString(scratch.read(name));
            QXmlStreamReader reader(svg);
            while (!reader.atEnd())
                reader.readNext();
            QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
            QVERIFY(svg.contains("class=\"worse\"") && !svg.contains("nan"));
        }
        QCOMPARE(textOf(smallComparison(), OutputFormat::Html).count("<svg "), 2);
    }
};

QTEST_GUILESS_MAIN(TestReport)
#include "tst_report.moc"
