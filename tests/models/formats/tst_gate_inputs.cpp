// What the gate relies on readers for: unknown numbers, failure counts, statuses, cut logs, skipped files and copies.

#include "models/base/tr.h"
#include "models/formats/metric_names.h"
#include "tests/support/run_outline.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

/// "latency lower; score unknown; errors failures; stddev none", in the run's order.
QString meaningsOf(const Run& run) {
    QStringList all;
    for (const Metric& metric : run.metrics) {
        const QString direction = toQString(directionId(metric.better));
        all << metric.name.text() + ' ' +
                   (metric.meaningUnknown ? "unknown" : direction + (metric.countsFailures ? " failures" : ""));
    }
    return all.join("; ");
}

class Folder {
public:
    QString add(const QString& name, const QByteArray& text) const {
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size())
            qFatal("cannot write a test file");
        return file.fileName();
    }
    QString path() const { return m_folder.path(); }

private:
    QTemporaryDir m_folder;
};

constexpr const char* goResults = "BenchmarkA-8 100 10 ns/op\nBenchmarkB-8 100 20 ns/op\n";
constexpr const char* hyperfineJson = R"({"results": [
    {"command": "a", "mean": 0.2, "user": 0.1, "system": 0.1, "times": [0.1, 0.2, 0.3], "exit_codes": [0, 0, 0]},
    {"command": "b", "mean": 0.5, "user": 0.1, "system": 0.1, "times": [0.4, 0.5, 0.6], "exit_codes": [0, 0, 0]}]})";

} // namespace

class GateInputsTest : public QObject {
    Q_OBJECT

private slots:
    void modifiersAndFailuresInNames() {
        const std::pair<const char*, const char*> names[] = {{"accuracy_drop", "lower"},
                                                             {"throughput_loss", "lower"},
                                                             {"dice_loss", "lower"},
                                                             {"time_saved", "higher"},
                                                             {"memory_saved_mb", "higher"},
                                                             {"miss_rate", "lower"},
                                                             {"latency_drop_ms", "none"},
                                                             {"accuracy_delta", "none"},
                                                             {"drop_table_ms", "lower"},
                                                             {"cache_miss_throughput", "none"},
                                                             {"Failures/s", "lower failures"},
                                                             {"errors_per_sec", "lower failures"},
                                                             {"timeouts", "lower failures"},
                                                             {"error_count", "lower failures"},
                                                             {"failure_rate", "lower failures"},
                                                             {"request_error_rate", "lower failures"},
                                                             {"error", "none"},
                                                             {"scoreError", "none"},
                                                             {"word_error_rate", "lower"},
                                                             {"failed_latency_ms", "lower"},
                                                             {"errors_fixed", "none"}};
        for (const auto& [name, expected] : names) {
            const NameMeaning meaning = meaningOfName(name);
            QCOMPARE(name + (' ' + toQString(directionId(meaning.better))) +
                         (meaning.countsFailures ? " failures" : ""),
                     QString(name) + ' ' + expected);
        }
    }

    void meanings_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("meanings");
        const auto add = [](const char* name, const QByteArray& text, const QString& meanings) {
            QTest::newRow(name) << text << meanings;
        };
        add("spreads and counts", "name,glops,stddev,iterations,sample_count,df,threads,seed\na,1.5,0.1,9,9,8,2,1\n",
            "glops unknown; stddev none; df none");
        add("errors", "name,errors,latency_ms,error\na,0,10.5,0.2\n",
            "latency_ms lower; error unknown; errors lower failures");
        add("a count of failures that looks like a flag", "name,ms,failed\na,2,0\n", "ms lower; failed lower failures");
        add("a unit does not undo a word", "name,time_saved_ms,latency_drop_ms\na,1,2\n",
            "time_saved_ms higher; latency_drop_ms unknown");
        add("a lone count", "name,count\na,17\nb,33\n", "count unknown");
        add("around the records", R"({"schema": 2, "grade": 88, "errors": 0, "results": [{"name": "a", "ms": 1}]})",
            "ms lower; grade unknown; errors lower failures");
        add("whole samples", R"({"name": "a", "ms": 1, "ticks": [3, 4], "shape": [1, 2]})", "ms lower; ticks unknown");
        add("failed requests by name",
            R"({"metrics": {"http_req_failed": {"type": "rate", "values": {"rate": 0.5, "passes": 7, "fails": 7}},
                            "checks": {"type": "rate", "values": {"rate": 0.5, "passes": 7, "fails": 7}}}})",
            "values.passes unknown; values.fails unknown; values.rate lower failures; values.rate unknown; "
            "values.fails lower failures");
        add("units by row", "name,value,unit\na,1,ms\nb,2,us\nc,3,ops/s\nd,4,points\n",
            "value lower; value higher; value unknown");
        add("times by row", "name,value,unit\na,1,ms\nb,2,us\n", "value lower");
        add("one name at two levels", R"({"duration": 9, "tests": [{"name": "a", "duration": 1.5}]})",
            "duration lower");
        add("a history", "commit,name,ms\nabc1234,a,1\nabc1234,b,2\ndef5678,a,3\ndef5678,b,4\n", "ms lower");
        add("own format", R"({"schema": 1, "cases": [{"name": "a", "metrics": {
            "x": {"value": 1, "better": "none", "meaning_unknown": true},
            "y": {"value": 0, "better": "lower", "counts_failures": true}}}]})",
            "x unknown; y lower failures");
        add("percentiles as column names", "Type,Name,Failure Count,Failures/s,50%,99%\nGET,a,0,0.0,3,7\n",
            "failure_count lower failures; failures/s lower failures; 50% unknown; 99% unknown");
        add("Go", "BenchmarkA 1 2 ns/op 0 errors/op\n", "ns/op lower; errors/op lower failures");
    }
    void meanings() {
        QFETCH(QByteArray, text);
        QFETCH(QString, meanings);
        const RunPtr run = runOf(text);
        QStringList found = meaningsOf(*run).split("; ");
        QStringList expected = meanings.split("; ");
        found.sort();
        expected.sort();
        QCOMPARE(found.join("; "), expected.join("; "));

        const RunPtr again = runOf(text, {{.files = "*", .records = run->recordsPath, .fields = run->fieldUses}});
        QCOMPARE(outlineOf(*again), outlineOf(*run));
        QVERIFY(again->metrics == run->metrics);
    }

    void mappingsSettleMeanings() {
        const std::vector<FieldUse> fields{{"a", FieldRole::Metric, "", Direction::None},
                                           {"b", FieldRole::Metric, "", Direction::Higher},
                                           {"ms", FieldRole::Metric, "", Direction::None, true}};
        QCOMPARE(meaningsOf(*runOf("name,a,b,ms\nx,1.5,2.5,3\n", {{.files = "*", .fields = fields}})),
                 "b higher; ms unknown; a none");
    }

    void servingCountsLostRequests() {
        for (const int completed : {10, 6}) {
            const RunPtr run = runOf(R"({"model_id": "m", "tokenizer_id": "m", "num_prompts": 10,
                "request_throughput": 2, "completed": )" +
                                     QByteArray::number(completed) + "}");
            const Measurement* failed = run->find(CaseId{0}, "failed");
            QVERIFY(failed && (*run)[failed->metric].countsFailures);
            QCOMPARE(failed->value, 10.0 - completed);
        }
    }

    void unknownStatuses() {
        const RunPtr run = runOf("name,ms,status\na,1,Success\nb,1,warm\nc,1,warm\nd,1,warm\nd,1,cold\ne,1,crashed\n");
        QStringList statuses;
        for (const Case& own : run->cases)
            statuses << toQString(outcomeId(own.outcome)) + ':' + own.unknownStatus.text();
        QCOMPARE(statuses.join('|'), "passed:|passed:warm|passed:warm|passed:cold, warm|failed:");
        QCOMPARE(runOf("name,ms,success\na,1,partial\n")->cases.at(0).unknownStatus.text(), "partial");
        QCOMPARE(runOf(R"({"schema": 1, "cases": [{"name": "a", "unknown_status": "odd", "metrics": {"t": 1}}]})")
                     ->cases.at(0)
                     .unknownStatus.text(),
                 "odd");
    }

    void goLogsNeedTheirEnd() {
        const QByteArray cut = QByteArray("goos: linux\npkg: x\n") + goResults;
        QVERIFY(runOf(cut)->lostRecords());
        QVERIFY(runOf(cut + cut + "PASS\n")->lostRecords());
        QVERIFY(!runOf(cut + "PASS\n")->lostRecords());
        QVERIFY(!runOf(cut + "ok  \tx\t3.0s\n")->lostRecords());
        QVERIFY(!runOf(goResults)->lostRecords());
    }

    void blankValuesKeepTheirCase() {
        QCOMPARE(outlineOf(*runOf("name,ms\na,1000\nb,\n")), "name=a: ms 1 s lower\nname=b: ");
        QCOMPARE(outlineOf(*runOf("name,ms,glops\na,1000,\n")), "name=a: ms 1 s lower");
    }

    void aSummaryDoesNotShareItsRecordsOutcome() {
        QCOMPARE(outlineOf(*runOf(R"({"accuracy": 0.5, "results": [{"ms": 1000, "correct": true, "note": "a"},
                                                                   {"ms": 1000, "correct": false, "note": "b"}]})")),
                 ": ms 1 s lower x2; incorrect 0.5 lower x2\nsummary=overall: accuracy 0.5 higher");
    }

    void resultsBesideANamedFormatAreRead() {
        const Folder folder;
        folder.add("go.txt", goResults);
        folder.add("e2e.csv", "name,latency_ms\nlogin,90\n");
        folder.add("package.json", R"({"name": "x", "version": "1.0.0", "port": 80})");
        folder.add("config.yaml", "warmup_ratio: 0.25\nmodel: m\n");
        folder.add("server.log", "{\"msg\": \"a\", \"ms\": 1.5}\n{\"msg\": \"b\", \"ms\": 2.5}\n");
        const Runs runs = loadSide({folder.path()});
        QCOMPARE(runs.size(), 1U);
        QCOMPARE(outlineOf(*runs[0]), "name=login: latency_ms 0.09 s lower\ntest=BenchmarkA: ns/op 1e-08 s lower\n"
                                      "test=BenchmarkB: ns/op 2e-08 s lower");
        QCOMPARE(runs[0]->notes.size(), 3U);
    }

    void aRunExportedTwiceCountsOnce() {
        const Folder folder;
        folder.add("run.json", hyperfineJson);
        folder.add("run-copy.json", hyperfineJson);
        folder.add("run.csv", "command,mean,stddev\na,0.2,0.1\nb,0.5,0.1\n");
        const Runs side = loadSide({folder.path()});
        QCOMPARE(side.size(), 1U);
        QCOMPARE(side[0]->cases.size(), 2U);
        QCOMPARE(side[0]->notes.size(), 2U);
        QCOMPARE(loadRuns({folder.path()}).size(), 2U);
        folder.add("run-3.json", QByteArray(hyperfineJson).replace("0.6]", "0.61]"));
        QCOMPARE(loadSide({folder.path()}).size(), 2U);
    }
};

QTEST_GUILESS_MAIN(GateInputsTest)
#include "tst_gate_inputs.moc"
