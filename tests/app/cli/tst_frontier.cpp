#include "tests/support/cli.h"
#include "tests/support/scratch.h"

#include <QTest>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

constexpr std::string_view served = "engine,request_rate,throughput (tokens/s),p99_ms\n"
                                    "fast,5,500,200\nfast,20,2000,400\nfast,inf,3000,9000\n"
                                    "slow,5,500,100\nslow,20,1900,600\nslow,inf,2500,12000\n";

/// The names of the rows in which `field` is true.
QString marked(const CliResult& result, const char* field) {
    QStringList names;
    const nlohmann::json rows = result.json()["rows"];
    for (const nlohmann::json& row : rows)
        if (row[field] == true)
            names << QString::fromStdString(row["name"]);
    return names.join("; ");
}

CliResult frontier(const QStringList& arguments) {
    return cli(QStringList{"frontier", "--x", "throughput (tokens/s)", "--y", "p99_ms"} + arguments);
}

} // namespace

class FrontierTest : public QObject {
    Q_OBJECT
private slots:
    void jsonHasARowAPoint() {
        const Scratch scratch;
        const CliResult result = frontier({scratch.write("served.csv", served), "--format", "json"});
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.json()["rows"].size(), 6U);
        QCOMPARE(marked(result, "frontier"), "slow / request_rate=5; fast / request_rate=20; fast / request_rate=inf");
        const nlohmann::json row = result.json()["rows"][1];
        QVERIFY(row["x"] == 2000 && row["y"] == 0.4 && row["keys"]["engine"] == "fast" && row["variant"] == "served");
    }

    void completedRequestsAreNoLostOnes() {
        const Scratch scratch;
        const QString file = scratch.write(
            "sglang.jsonl",
            R"({"backend": "sglang", "dataset_name": "random", "request_rate": 4, "max_concurrency": null, "completed": 200, )"
            R"("total_output_tokens_retokenized": 9000, "request_throughput": 3.9, "output_throughput": 900.5, "mean_e2e_latency_ms": 800.5, "mean_ttft_ms": 90.5, "p99_ttft_ms": 200.5})");
        const nlohmann::json shown = cli({"show", file, "--format", "json"}).json();
        QVERIFY(shown["cases"][0]["metrics"]["completed"]["counts_failures"] == true);
        const CliResult result =
            cli({"frontier", file, "--x", "output_throughput", "--y", "p99_ttft_ms", "--format", "json"});
        QVERIFY(result.json()["rows"][0]["suspect"] == false);
    }

    void severalFilesAreVariants() {
        const Scratch scratch;
        const std::string header = "name,throughput (tokens/s),p99_ms\n";
        const CliResult result =
            frontier({scratch.write("fast.csv", header + "a,100,10\nb,200,20\n"),
                      scratch.write("slow.csv", header + "a,50,30\nb,60,40\n"), "--format", "json"});
        const nlohmann::json rows = result.json()["rows"];
        QCOMPARE(rows.size(), 4U);
        for (const nlohmann::json& row : rows)
            QVERIFY(row["frontier"] == (row["variant"] == "fast"));
    }

    void aLimitComesFromAFlagOrTheRules() {
        const Scratch scratch;
        const QString file = scratch.write("served.csv", served);
        const QString answer = "fast: 2000 tokens/s at 20 requests/s, within p99_ms 500 ms";
        QVERIFY(frontier({file, "--y-limit", "500ms"}).out.contains(answer));
        scratch.write("benchlens.yaml", "rules:\n  - {metric: p99_ms, max: 500 ms}\n");
        QVERIFY(frontier({file}).out.contains(answer));
        QCOMPARE(marked(frontier({file, "--y-limit", "1s", "--format", "json"}), "best"),
                 "fast / request_rate=20; slow / request_rate=20");
    }

    void aFilterTestsAMetric() {
        const Scratch scratch;
        QCOMPARE(frontier({scratch.write("served.csv", served), "--filter", "p99_ms<0.5s", "--format", "json"})
                     .json()["rows"]
                     .size(),
                 3U);
    }

    void speedJoinsAccuracyOnTheSharedKeys() {
        const Scratch scratch;
        const QString speed = scratch.write(
            "speed.csv", "model,batch,tokens_per_sec\nbig,1,10\nbig,8,50\nsmall,1,40\nsmall,8,200\nodd,1,5\n");
        const QString quality = scratch.write("quality.csv", "model,accuracy\nsmall,0.61\nbig,0.83\n");
        const CliResult result =
            cli({"frontier", speed, quality, "--x", "tokens_per_sec", "--y", "accuracy", "--format", "json"});
        QCOMPARE(marked(result, "frontier"), "big / batch=8; small / batch=8");
        QCOMPARE(result.json()["rows"].size(), 4U);
        QVERIFY(result.out.contains("lack a number for one of the axes: 1"));
    }

    void mistakesAreErrors() {
        const Scratch scratch;
        const QString file = scratch.write("served.csv", served);
        for (const CliResult& result :
             {frontier({}), frontier({file, "--y-limit", "500"}), frontier({file, "--by", "nothing"}),
              frontier({file, "--filter", "engine=none"}), cli({"frontier", file, "--x", "p99_ms"}),
              cli({"frontier", file, "--x", "p99_ms", "--y", "p99_ms"}),
              cli({"frontier", file, "--x", "p99_ms", "--y", "nothing"})}) {
            QCOMPARE(result.exitCode, 2);
            QVERIFY(result.out.isEmpty() && !result.err.isEmpty());
        }
    }
};

QTEST_GUILESS_MAIN(FrontierTest)
#include "tst_frontier.moc"
