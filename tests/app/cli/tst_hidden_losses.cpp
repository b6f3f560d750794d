#include "tests/support/cli.h"
#include "tests/support/scratch.h"

#include <QDate>
#include <QTest>

using namespace benchlens;
using namespace benchlens::testing;

/// Each row is a file in which "@" stands for one text in the baseline and another in the candidate.
class TestHiddenLosses : public QObject {
    Q_OBJECT
private slots:
    void aLossNeverPasses_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<int>("exitCode");
        const auto row = [](const char* name, const QString& text, const QString& before, const QString& after,
                            int code) {
            QTest::newRow(name) << QString(text).replace(u'\'', u'"') << QString(before).replace(u'\'', u'"')
                                << QString(after).replace(u'\'', u'"') << code;
        };
        const auto column = [&](const char* name, const char* before, const char* after, int code) {
            row(name, QStringLiteral("name,latency_ms,%1\na,10.5,@\nb,20.5,%2\n").arg(name, before), before, after,
                code);
        };

        const QString record = "[{'name': 'a', 'latency_ms': 10.5@}]";
        row("errors that were left out", record, "", ", 'errors': 400", 1);
        row("errors by kind", record, ", 'errors': {}", ", 'errors': {'ECONNRESET': 400}", 1);
        row("status codes", record, ", 'status_codes': {'200': 990}", ", 'status_codes': {'200': 990, '503': 400}", 1);
        column("errors", "", "400", 1);
        column("completed", "true", "false", 1);
        column("aborted", "false", "true", 1);
        column("converged", "true", "false", 1);
        column("matches_reference", "true", "false", 1);

        const QString suite = "{@, 'results': [{'name': 'a', 'latency_ms': 10.5}, {'name': 'b', 'latency_ms': 2.5}]}";
        row("the suite's status", suite, "'status': 'success'", "'status': 'failed'", 1);
        row("the suite's exit code", suite, "'exit_code': 0", "'exit_code': 137", 1);
        row("the suite's error", suite, "'error': null", "'error': 'server crashed'", 1);
        const QString junit =
            "<testsuite name='s'><testcase name='a' time='1.5'/><testcase name='b' time='1.5' @</testsuite>";
        row("JUnit's status", junit, "status='run'/>", "status='fail'/>", 1);
        row("JUnit's suite error", junit, "/>", "/><error message='teardown crashed'/>", 1);

        column("instructions_per_cycle", "3.2", "1.3", 1);
        column("ns/day", "120.5", "30.5", 1);
        row("FLOPS", record, ", 'FLOPS': 900.5", ", 'FLOPS': 100.5", 1);
        column("page_faults_per_sec", "10.5", "900.5", 2);
        column("reciprocal_throughput", "1.5", "9.5", 2);
        column("mean_time_between_failures_s", "900.5", "100.5", 2);
        row("BenchmarkDotNet's dash",
            "| Method | Mean | Error | StdDev | Allocated |\n|---|---|---|---|---|\n| Loop | 2.5 us | 0.1 us | 0.1 us "
            "| @ |\n",
            "-", "4096 B", 1);
        row("Go's own rate", "BenchmarkA-8 1000 100 ns/op @ req/s\n", "900", "100", 2);
        row("Go's own time", "BenchmarkA-8 1000 100 ns/op @ p99-ns\n", "100", "900", 2);

        const QString k6 = "{'root_group': {}, 'metrics': {'iteration_duration': {'med': 12.5}, @}}";
        row("a k6 rate", k6, "'errors': {'passes': 0, 'fails': 9, 'value': 0}",
            "'errors': {'passes': 5, 'fails': 5, 'value': 0.5}", 1);
        row("a k6 counter", k6, "'api_errors': {'values': {'count': 2, 'rate': 0.2}}",
            "'api_errors': {'values': {'count': 500, 'rate': 50}}", 1);
        row("a k6 tag", k6, "'http_req_duration{name:login}': {'med': 9.5}",
            "'http_req_duration{name:login}': {'med': 95}", 1);
        row("a k6 tail", k6, "'grpc_req_duration': {'med': 9, 'p(95)': 20}",
            "'grpc_req_duration': {'med': 9, 'p(95)': 900}", 1);

        const auto setting = [&](const char* name, const QString& field, const QStringList& values) {
            QStringList records;
            for (const QString& value : values)
                records << QStringLiteral("{'name': 'a', %1, 'time_ms': %2}")
                               .arg(field.arg(value),
                                    value == values.last()
                                        ? "@"
                                        : QString::number(10.5 + static_cast<double>(records.size())));
            row(name, '[' + records.join(", ") + ']', "15.5", "24.5", 1);
        };
        setting("a rank", "'rank': %1", {"4", "8", "16", "32", "64"});
        setting("a hash function", "'hash': '%1'", {"md5", "sha1", "sha256", "sha512", "blake3"});
        setting("a kind of run", "'run': '%1'", {"cold", "warm", "hot", "mapped", "direct"});
        setting("a variable", "'env': {'OMP_NUM_THREADS': '%1'}", {"16", "8", "4", "2", "1"});
        setting("a list of sizes", "'mnk': [%1, 64, 64]", {"128", "136", "144", "152", "160"});
        row("blank repeats", "name,time_ms\na,10.5\na,10.6\na,@\na,@\na,@\n", "10.4", "", 1);
    }

    void aLossNeverPasses() {
        QFETCH(QString, text);
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(int, exitCode);
        QCOMPARE(check(QString(text).replace("@", before), QString(text).replace("@", before) + '\n'), 0);
        QCOMPARE(check(QString(text).replace("@", before), QString(text).replace("@", after)), exitCode);
    }

    void aBaselineLogThatIsCutOffHasNoAnswer_data() {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("end");
        QTest::addColumn<QString>("crash");
        const QString google = "BM_a/8     10.1 ns     10.1 ns     69000000\n";
        QTest::newRow("a crash") << google << "BM_b/8     20.1 ns     20.1 ns     69000000\n"
                                 << "Segmentation fault\n";
        QTest::newRow("Google Benchmark") << google + "BM_b/8     20"
                                          << ".1 ns     20.1 ns     69000000\n"
                                          << "";
        QTest::newRow("cargo bench") << "running 2 tests\ntest a ... bench: 1,234 ns/iter (+/- 12)\ntest b ... "
                                     << "bench: 99 ns/iter (+/- 1)\n\ntest result: ok.\n"
                                     << "";
        QTest::newRow("Criterion") << "a   time:   [8.9 ms 9.0 ms 9.1 ms]\nBenchmarking b: Warming up\n"
                                   << "b   time:   [1.9 ms 2.0 ms 2.1 ms]\n"
                                   << "";
        QTest::newRow("wrk") << "Running 10s test @ http://localhost/\n  2 threads and 10 connections\n    Latency   "
                                "900.00us  100.00us   5.00ms   90.00%\n"
                             << "Requests/sec:   5000.00\n"
                             << "";
    }

    void aBaselineLogThatIsCutOffHasNoAnswer() {
        QFETCH(QString, start);
        QFETCH(QString, end);
        QFETCH(QString, crash);
        QCOMPARE(check(start + end, start + end), 0);
        QCOMPARE(check(start + crash, start + end), 2);
    }

    void whatIsNoLossStillPasses() {
        const QString record = R"([{"name": "a", "latency_ms": 10.5, "%1": %2}, {"name": "b", "latency_ms": 20.5}])";
        for (const char* spread : {"latency_range_ms", "latency_cov", "latency_uncertainty_ms"})
            QCOMPARE(check(record.arg(spread, "0.1"), record.arg(spread, "0.3")), 0);
        QCOMPARE(check(record.arg("threads", "1"), record.arg("threads", R"(1, "errors": 0)")), 0);
        const QString repeats = "name,run,time_ms\na,%1,10.5\na,%2,10.6\n";
        QCOMPARE(check(repeats.arg("brave-otter", "calm-finch"), repeats.arg("eager-lynx", "quiet-crab")), 0);
    }

    void numberedScenariosAreNoRepeats() {
        const Scratch files;
        for (const QString side : {"base", "new"})
            for (int number = 1; number <= 5; ++number)
                files.write(QStringLiteral("%1/scenario_%2.csv").arg(side).arg(number),
                            "name,time_ms\na," + std::to_string(side == "new" && number == 3 ? 20 : 10 + number) +
                                ".5\n");
        QCOMPARE(cli({"check", files.path("base"), files.path("new")}).exitCode, 1);
    }

    void aFolderWithTwoBaselinesIsNotGuessedAt() {
        const Scratch files;
        for (const auto& [name, time] : {std::pair("baseline_llama", "400.5"),
                                         {"baseline_phi", "100.5"},
                                         {"candidate_llama", "400.5"},
                                         {"candidate_phi", "200.5"}})
            files.write(QStringLiteral("all/%1.csv").arg(name), std::string("name,time_ms\na,") + time + '\n');
        QCOMPARE(cli({"check", files.path("all")}).exitCode, 2);
    }

    void equalRepeatsLoseNoResults() {
        const Scratch files;
        for (const QString side : {"base", "new"})
            for (const int run : {1, 2, 3})
                files.write(QStringLiteral("%1/run-%2.csv").arg(side).arg(run),
                            "name,time_ms\na," + std::to_string(100 + (side == "new" ? std::min(run, 2) : run)) +
                                "\nb,200\n");
        QCOMPARE(cli({"check", files.path("base"), files.path("new")}).exitCode, 0);
    }

    void aHistoryGoesByTheDatesInItsNames() {
        for (const char* format : {"dd-MM-yyyy", "MM-dd-yyyy", "MMM-d-yyyy", "dMMMyyyy"}) {
            const Scratch files;
            for (int day = 0; day < 10; ++day)
                files.write("runs/" + QDate(2025, 12, 27).addDays(day).toString(format) + ".csv",
                            "name,time_ms\na," + std::to_string((day < 5 ? 100 : 200) + day * 0.01) + '\n');
            const nlohmann::json events =
                cli({"history", files.path("runs"), "--regressions", "--format", "json"}).json()["events"];
            QVERIFY2(events.size() == 1, format);
        }
    }

    void failingRequestsWinsNoRank() {
        const Scratch files;
        const auto variant = [&](const char* name, const char* row) {
            return files.write(QString(name) + ".csv", std::string("name,latency_ms,errors\na,") + row + '\n');
        };
        const CliResult result = cli({"compare", variant("main", "100.5,0"), variant("tuned", "50.5,0"),
                                      variant("broken", "5.5,180"), "--metric", "latency_ms"});
        QVERIFY2(result.out.contains("tuned is best") && !result.out.contains("broken is best"),
                 qPrintable(result.out));
    }

private:
    static int check(const QString& baseline, const QString& candidate) {
        const Scratch files;
        return cli({"check", files.write("base.txt", baseline.toStdString()),
                    files.write("new.txt", candidate.toStdString())})
            .exitCode;
    }
};

QTEST_GUILESS_MAIN(TestHiddenLosses)
#include "tst_hidden_losses.moc"
