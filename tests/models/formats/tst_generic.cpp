#include "models/formats/metric_names.h"
#include "tests/support/run_outline.h"

#include <QRandomGenerator>
#include <QTest>

using namespace benchlens;
using namespace benchlens::testing;

class GenericTest : public QObject {
    Q_OBJECT

    static void addRow(const char* name, const QByteArray& text, const QString& outline) {
        QTest::newRow(name) << text << outline;
    }

private slots:
    void names_data();
    void names() {
        QFETCH(QString, meaning);
        const NameMeaning found = meaningOfName(QTest::currentDataTag());
        QCOMPARE(QString::fromStdString(found.unit + ' ' + std::string(directionId(found.better))).trimmed() +
                     (found.quality ? " quality" : ""),
                 meaning);
    }

    void files_data();
    void files() {
        QFETCH(QByteArray, text);
        QFETCH(QString, outline);
        QCOMPARE(outlineOf(*runOf(text)), outline);
    }

    void inferenceIsShown();
    void mappingsAreObeyed();
    void spreadsBecomeStandardErrors();
    void commitsThatRepeatCasesAreAHistory();
    void lateFieldsAreReadInEveryPart();
    void tooManyFieldsNameTheLimit();
    void plannedRowsReadLikeOthers();
    void largeTablesAreReadWhole();
    void longLinesNameTheLimit();
};

void GenericTest::names_data() {
    QTest::addColumn<QString>("meaning");
    const std::pair<const char*, const char*> rows[] = {{"latency_ms", "ms lower"},
                                                        {"p99_ms", "ms lower"},
                                                        {"Time (µs)", "us lower"},
                                                        {"ns/op", "ns lower"},
                                                        {"time/s", "s lower"},
                                                        {"seconds_per_case", "s lower"},
                                                        {"time_to_first_token_s", "s lower"},
                                                        {"load_images_s", "s lower"},
                                                        {"Latency (ms/token)", "ms lower"},
                                                        {"step_time", "lower"},
                                                        {"tokens_per_sec", "tokens/s higher"},
                                                        {"throughput_token_per_s", "tokens/s higher"},
                                                        {"tok_s", "tok/s higher"},
                                                        {"Throughput (req/s)", "req/s higher"},
                                                        {"bandwidth_gb_s", "GB/s higher"},
                                                        {"qps", "queries/s higher"},
                                                        {"errors_per_sec", "errors/s lower"},
                                                        {"peak_mem_gb", "GB lower"},
                                                        {"peakMemMiB", "MiB lower"},
                                                        {"free_memory_mb", "MB none"},
                                                        {"bytes_read", "bytes none"},
                                                        {"accuracy", "higher quality"},
                                                        {"accuracy/top1", "higher quality"},
                                                        {"top1_err", "lower quality"},
                                                        {"pass@1", "higher quality"},
                                                        {"val_loss", "lower quality"},
                                                        {"ms_ssim", "higher quality"},
                                                        {"latency_std_ms", "ms none"},
                                                        {"throughput_stddev", "none"},
                                                        {"us_east", "none"},
                                                        {"score", "none"},
                                                        {"hash_map_ms", "ms lower"}};
    for (const auto& [name, meaning] : rows)
        QTest::newRow(name) << meaning;
}

void GenericTest::files_data() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("outline");
    addRow("an unnamed last column", "name,time_s,\na,1,0\nb,2,1\n",
           "name=a: time_s 1 s lower; column 3 0\nname=b: time_s 2 s lower; column 3 1");
    addRow("one row that spills into a trailing separator", "name,time_s,\na,1,\nb,2,5\nc,3,\n",
           "name=a: time_s 1 s lower\nname=c: time_s 3 s lower\nproblem at 3");

    addRow("settings are keys", "model,batch_size,threadcount,threads_per_block,num_rows,time_ms\na,8,2,64,7,1.5\n",
           "model=a batch_size=8 threadcount=2 threads_per_block=64 num_rows=7: time_ms 0.0015 s lower");
    addRow("counts of work done are no settings", "name,nodes_visited,total_steps,time_s\na,17,9,2\n",
           "name=a: time_s 2 s lower; nodes_visited 17; total_steps 9");
    addRow("times, ids and counters are no keys",
           "name,when,run_id,trial,ts,folder,time_s\n"
           "a,2026-01-05 10:00:00,r7,1,1760000000,2026-01-05-first,1\na,2026-01-06 "
           "10:00:00,r8,2,1760000900,2026-01-06-x,3\n",
           "name=a: time_s 2 s lower x2");
    addRow("a swept number is a key", "name,fanout,time_s\na,2,1\na,4,2\na,8,3\n",
           "name=a fanout=2: time_s 1 s lower\nname=a fanout=4: time_s 2 s lower\nname=a fanout=8: time_s 3 s lower");
    addRow("n beside a deviation counts repetitions", "name,n,mean_s,std_s\na,9,1,0.5\nb,7,2,0.5\n",
           "name=a: mean_s 1 s lower; std_s 0.5 s\nname=b: mean_s 2 s lower; std_s 0.5 s");
    addRow("unless it tells records apart", "name,n,mean_s,std_s\na,9,1,0.5\na,7,2,0.5\n",
           "name=a n=9: mean_s 1 s lower; std_s 0.5 s\nname=a n=7: mean_s 2 s lower; std_s 0.5 s");
    addRow("a swept count is a key", "count,time_s\n10,1\n100,2\n1000,3\n",
           "count=10: time_s 1 s lower\ncount=100: time_s 2 s lower\ncount=1000: time_s 3 s lower");
    addRow("calibrated iterations are not", "iterations,time_s\n131,1\n127,2\n140,3\n", ": time_s 2 s lower x3");
    addRow("no rows", "name,time_s\n", "problem at 1");
    addRow("one name however it is spelt", "Test Name,time_s\ne\u0301 a,1\n\u00e9\u00a0a,3\n",
           "test_name=\u00e9 a: time_s 2 s lower x2");
    addRow("no header", "a,1,2\nb,3,4\n", "problem at 1");
    addRow("unlike hardware is not pooled", "name,gpu,time_s\na,T4,1\na,L4,2\n",
           "name=a gpu=T4: time_s 1 s lower\nname=a gpu=L4: time_s 2 s lower");
    addRow("one machine is context", "name,gpu,label,time_s\na,T4,before,1\n", "name=a: time_s 1 s lower");
    addRow("versions keep their zeros", "python,time_s\n3.1,1\n3.10,2\n",
           "python=3.1: time_s 1 s lower\npython=3.10: time_s 2 s lower");
    addRow(
        "units in values", "name,took\na,12.5 ms\nb,1m30s\nc,3 ± 1 us\nd,1:02.5\n",
        "name=a: took 0.0125 s lower\nname=b: took 90 s lower\nname=c: took 3e-06 s lower\nname=d: took 62.5 s lower");
    addRow("a size that is a name", "name,variant_of,time_s\na,7B,1\n", "name=a variant_of=7B: time_s 1 s lower");
    addRow("one unit field suits one kind of metric", "name,latency,throughput,accuracy,unit\na,2,50,0.5,ms\n",
           "name=a: latency 0.002 s lower; throughput 50 higher; accuracy 0.5 higher");
    addRow("a row a metric", "name,metric,value,unit\na,latency,2,ms\na,speed,5,req/s\na,accuracy,0.5,\n",
           "name=a: latency 0.002 s lower; speed 5 requests/s higher; accuracy 0.5 higher");
    addRow("a distance metric is a key", "metric,recall\ncosine,0.5\n", "metric=cosine: recall 0.5 higher");
    addRow("outcomes", "name,status,error,time_s\na,ok,,1\nb,FAILED,,0.1\nc,,no device,\nd,skipped,,\ne,,,OOM\n",
           "name=a: time_s 1 s lower\nname=b: failed\nname=c: failed\nname=d: skipped\nname=e: failed");
    addRow("a numeric error is no outcome", "name,time_s,error\na,1,0.25\n", "name=a: time_s 1 s lower; error 0.25");
    addRow("gaps and bad cells", "name,time_s\na,1\nb,n/a\nc,about 3\nd,#DIV/0!\n",
           "name=a: time_s 1 s lower\nname=b: \nname=c: \nname=d: \nproblem at 4\nproblem at 5");

    addRow("nested fields", R"({"name": "a", "params": {"alpha": 0.5}, "metrics": {"peakMemGB": 2}})",
           "name=a params.alpha=0.5: metrics.peakMemGB 2000000000 bytes lower");
    addRow("a list in an envelope",
           R"({"model": "m", "title": "x", "total_s": 9, "env": {"threads": 8}, "results": [{"op": "a", "ms": 2}]})",
           "model=m op=a: ms 0.002 s lower");
    addRow("a result of the whole", R"({"accuracy": 0.5, "results": [{"op": "a", "ms": 2}]})",
           "op=a: ms 0.002 s lower\n: accuracy 0.5 higher");
    addRow(
        "lists in lists",
        R"({"suites": [{"name": "s", "cases": [{"name": "a", "ns": 1}]}, {"name": "t", "cases": [{"name": "a", "ns": 2}]}]})",
        "suites.name=s name=a: ns 1e-09 s lower\nsuites.name=t name=a: ns 2e-09 s lower");
    addRow("one named record", R"({"sort": {"time_s": 1}})", "case=sort: time_s 1 s lower");
    addRow("named records in named groups", R"({"x": {"sort": {"time_s": 1}}, "y": {"sort": {"time_s": 2}}})",
           "group=x case=sort: time_s 1 s lower\ngroup=y case=sort: time_s 2 s lower");
    addRow("named numbers", R"({"results": {"sort_1000": 1.5, "lookup_size": 2.5}})",
           "case=sort_1000: value 1.5\ncase=lookup_size: value 2.5");
    addRow("samples beside their summary",
           R"({"fwd": {"latency": {"unit": "ms", "values": [1, 2, 6], "mean": 3, "p50": 2, "stdev": 2, "count": 3}}})",
           "case=fwd: latency 0.002 s lower x3");
    addRow("a summary alone", R"({"name": "a", "latency_ms": {"mean": 3, "p99": 5, "std": 1}})",
           "name=a: latency_ms.mean 0.003 s lower; latency_ms.p99 0.005 s lower; latency_ms.std 0.001 s");
    addRow("columns", R"({"seq_len": [10, 50], "time_s": [1, 2]})",
           "seq_len=10: time_s 1 s lower\nseq_len=50: time_s 2 s lower");
    addRow("a shape is no column", R"({"shape": [3, 8], "time_s": [1, 2]})", "shape=[3, 8]: time_s 1.5 s lower x2");
    addRow("a line about the run", "{\"host\": \"h\", \"cpu_count\": 8}\n{\"op\": \"a\", \"ms\": \"2\"}\n",
           "op=a: ms 0.002 s lower");
    addRow("YAML with shared settings", "base: &b {threads: 4, unit: ms}\nbenchmarks:\n- {<<: *b, name: a, time: 3}\n",
           "name=a threads=4: time 0.003 s lower");
    addRow("no measurement", R"({"name": "app", "version": "1.0", "retries": 3})", "problem at 0");

    const QString clean = "name=a: time_ms 1.2345 s lower\nname=b: time_ms 0.0025 s lower";
    addRow("semicolons and decimal commas", "name;time_ms\r\na;1.234,5\r\nb;2,5\r\n", clean);
    addRow("thousands in quotes", "\"name\",\"time_ms\"\n\"a\",\"1,234.5\"\n\"b\",\"2.5\"", clean);
    addRow("tabs and spaces in numbers", "name\ttime_ms\na\t1 234,5\nb\t2,5\n", clean);
    addRow("title, blanks and header case", "Nightly, all hosts\n\n NAME , Time_MS ,\na,1234.5,\n\n,,\nb,2.5,\n",
           clean);
    addRow("sep line", "sep=;\nname;time_ms\na;1234.5\nb;2.5\n", clean);
    addRow("two files joined", "# made by hand\nname,time_ms\na,1234.5\nname,time_ms\nb,2.5\n", clean);
    addRow("Markdown", "| name | time_ms |\n|---|--:|\n| a | 1234.5 |\n| b | 2.5 |\n", clean);
    addRow("a row of units", "name,time\n,ms\na,2\n", "name=a: time (ms) 0.002 s lower");
    addRow("quotes and line breaks in a cell", "name,time_s\n\"a \"\"b\"\",\nc\",1\nd,x,y\n",
           "name=a \"b\",\nc: time_s 1 s lower\nproblem at 4");
    addRow("thousands settled by another row", "name;time_s\na;1.234\nb;2,5\n",
           "name=a: time_s 1234 s lower\nname=b: time_s 2.5 s lower");
    addRow("an ambiguous number", "name,time_s\na,12\nb,\"1,234\"\n", "name=a: time_s 12 s lower\nproblem at 3");
    addRow("a cut last row", "name,time_s,qps\na,1,2\nb,1",
           "name=a: time_s 1 s lower; qps 2 queries/s higher\nproblem at 3");
    addRow("an open quote costs one row", "name,time_s\n\"a,1\nb,2\n\"c\",3\n",
           "name=b: time_s 2 s lower\nname=c: time_s 3 s lower\nproblem at 2");
}

void GenericTest::inferenceIsShown() {
    const RunPtr run =
        runOf(R"({"date": "2026-01-05", "data": {"rows": [{"op": "a", "value": 2, "unit": "ms", "ok": true}]}})");
    QCOMPARE(run->recordsPath, "data.rows");
    const std::vector<FieldUse> expected{{"date", FieldRole::Context},
                                         {"op", FieldRole::Key},
                                         {"value", FieldRole::Metric, "ms", Direction::Lower},
                                         {"unit", FieldRole::Ignore},
                                         {"ok", FieldRole::Outcome}};
    QVERIFY(run->fieldUses == expected);
    QCOMPARE(run->timestamp, 1767571200.0);
}

void GenericTest::mappingsAreObeyed() {
    const QByteArray text =
        R"({"results": [{"op": "z", "ms": 1}], "a.b": [{"op": "a", "Size": 3, "time_s": 2, "code": 7}]})";
    const Mapping mapping{"*.txt",
                          "a.b",
                          {{"op", FieldRole::Attribute},
                           {"size", FieldRole::Metric, "kB", Direction::Lower},
                           {"time_s", FieldRole::Metric, "", Direction::Higher},
                           {"code", FieldRole::Key}}};
    QCOMPARE(outlineOf(*runOf(text, {mapping})), "code=7: Size 3000 bytes lower; time_s 2 s higher");
    Mapping forOthers = mapping;
    forOthers.files = "*.json";
    QCOMPARE(outlineOf(*runOf(text, {forOthers})),
             "case=results op=z: ms 0.001 s lower\ncase=a.b op=a Size=3: time_s 2 s lower; code 7");
}

void GenericTest::spreadsBecomeStandardErrors() {
    const RunPtr run = runOf("name,mean_ms,std_ms,p99_ms,runs\na,10,2,20,16\n");
    QCOMPARE(run->reportedOf(*run->find(CaseId{}, "mean_ms")).standardError, 0.0005);
    QVERIFY(std::isnan(run->reportedOf(*run->find(CaseId{}, "p99_ms")).standardError));
}

void GenericTest::commitsThatRepeatCasesAreAHistory() {
    const Runs runs = loadBytes("log.csv", "commit,date,name,time_s\nb2,2026-01-06,x,3\nb2,2026-01-06,y,4\n"
                                           "a1,2026-01-05,x,1\na1,2026-01-05,y,2\n");
    QCOMPARE(runs.size(), 2U);
    QCOMPARE(valueOf(runs[0]->context, names::commit).text(), "a1");
    QCOMPARE(outlineOf(*runs[1]), "name=x: time_s 3 s lower\nname=y: time_s 4 s lower");
    QCOMPARE(outlineOf(*runOf("commit,name,time_s\na1,x,1\nb2,y,2\n")),
             "name=x: time_s 1 s lower\nname=y: time_s 2 s lower");
}

void GenericTest::lateFieldsAreReadInEveryPart() {
    const QByteArray line = R"({"name": "a", "time_s": 1, "loss": null, "note": ")" + QByteArray(400, 'x') + "\"}\n";
    const QByteArray late = "{\"name\": \"a\", \"dtype\": \"int8\", \"loss\": 0.5, \"qps\": 7}\n";
    QCOMPARE(outlineOf(*runOf(line.repeated(100) + late + line.repeated(6000) + late)),
             "name=a: time_s 1 s lower x6100\nname=a dtype=int8: loss 0.5 lower x2; qps 7 queries/s higher x2");
}

void GenericTest::tooManyFieldsNameTheLimit() {
    QByteArray text = R"({"name": "a", "time_s": 1)";
    for (int field = 0; field < 21'000; ++field)
        text += ", \"f" + QByteArray::number(field) + "\": null";
    QVERIFY(errorOf([&] { loadBytes("wide.json", (text + '}').toStdString()); }).contains("limit of 20000"));
}

/// A plan is never made for a row that holds a list, so the same rows with one are the reference.
void GenericTest::plannedRowsReadLikeOthers() {
    QRandomGenerator random(7);
    const auto mostly = [&](const char* usual, const QByteArrayList& others) {
        return random.bounded(12) > 0 ? QByteArray(usual) : others[random.bounded(others.size())];
    };
    QByteArray plain;
    QByteArray listed;
    for (int row = 0; row < 2000; ++row) {
        const QByteArray number = QByteArray::number(random.bounded(1000) / 8.0);
        const QByteArray rest = ", \"name\": \"t" + QByteArray::number(random.bounded(400)) +
                                "\", \"bs\": " + mostly("8", {"8.0", "\"8\"", "null", "\"n/a\"", "16"}) +
                                ", \"unit\": " + mostly("\"ms\"", {"\"us\"", "null"}) +
                                ", \"status\": " + mostly("\"ok\"", {"\"skipped\"", "\"PASS\"", "null"}) +
                                ", \"loss\": " + mostly("null", {"0.5", "NaN"}) + ", \"time\": " +
                                mostly(number.constData(), {"null", "1e3", "\"2 s\"", "\"what\"", "\"7\""}) + "}\n";
        plain += "{\"qps\": " + number + rest;
        listed += "{\"qps\": [" + number + ']' + rest;
    }
    QCOMPARE(outlineOf(*runOf(plain)), outlineOf(*runOf(listed)));
}

void GenericTest::largeTablesAreReadWhole() {
    const QByteArray rows = "a,1," + QByteArray(50, 'x') + "\r\nb,2,\"" + QByteArray("line\n").repeated(20) + "\"\r\n";
    QCOMPARE(outlineOf(*runOf("name,time_s,note\n" + rows.repeated(15'000) + "c\n")),
             "name=a: time_s 1 s lower x15000\nname=b: time_s 2 s lower x15000\nproblem at 330002");
}

void GenericTest::longLinesNameTheLimit() {
    const std::string line((std::size_t{64} << 20) + 100'000, 'x');
    for (const char* start : {"name,time_s\na,1\n", "- name: ", "{\"name\": \""})
        QVERIFY2(errorOf([&] { loadBytes("long", start + line); }).contains("limit of 64 MiB"), start);
}

QTEST_GUILESS_MAIN(GenericTest)
#include "tst_generic.moc"
