#include "models/base/lists.h"
#include "tests/support/run_outline.h"

#include <QRandomGenerator>
#include <QTest>

#include <algorithm>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

std::vector<Runs> sidesOf(const QByteArrayList& texts) {
    std::vector<LoadInput> inputs;
    for (const QByteArray& text : texts)
        inputs.push_back({.paths = {"results.txt"}, .text = text.toStdString()});
    std::vector<Runs> sides;
    for (LoadedSide& side : loadSides(inputs, {}))
        sides.push_back(std::move(side.runs));
    return sides;
}

QByteArray longLine(const QByteArray& gpu, int fanout) {
    return QByteArray(R"({"name": "a", "gpu": "GPU", "ms": 1, "fanout": FANOUT, "note": "NOTE"})")
               .replace("GPU", gpu)
               .replace("FANOUT", QByteArray::number(fanout))
               .replace("NOTE", QByteArray(400, 'x')) +
           '\n';
}

/// "name:key retries:metric".
QString rolesOf(const Run& run) {
    QStringList roles;
    for (const FieldUse& use : run.fieldUses)
        roles << QString::fromStdString(use.field + ':' + std::string(fieldRoleId(use.role)));
    return roles.join(' ');
}

} // namespace

class InferenceTest : public QObject {
    Q_OBJECT

private slots:
    void aFieldHasOneRoleOnAllSides_data() {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QByteArray>("baseline");
        QTest::addColumn<QByteArray>("candidate");
        QTest::addColumn<QString>("role");
        const auto row = [](const char* name, const char* header, const char* baseline, const char* candidate,
                            const char* role) {
            QTest::newRow(name) << QByteArray(header) << QByteArray(baseline) << QByteArray(candidate) << role;
        };
        row("a sweep of odd numbers", "name,ms,fanout", "a,1,3 a,2,7 a,3,11", "a,1,3 a,2,7 a,9,11", "fanout:key");
        row("a size that came out", "name,ms,proof_size", "a,1,30 b,2,70", "a,1,31 b,2,70", "proof_size:metric");
        row("a size that was swept", "name,ms,tile_size", "a,1,70 a,2,30", "a,1,70 a,2,30", "tile_size:key");
        row("things that were counted", "name,visited_nodes,ms", "a,3,1 b,7,2", "a,4,1 b,7,2", "visited_nodes:metric");
        row("a fraction that nobody typed", "p,sparsity,ms", "0.1,0.899933,1 0.5,0.500057,2",
            "0.1,0.900012,1 0.5,0.499871,2", "sparsity:metric");
        row("a switch", "name,use_memory_pool,ms", "a,0,1 a,1,2", "a,0,1 a,1,2", "use_memory_pool:key");
        row("a time stamp", "name,time_stamp,ms", "a,1702914516216,1", "a,1702914519000,1", "time_stamp:context");
        row("a model's answer", "name,streamed_content,ms", "a,yes,1 a,no,2", "a,so,1 a,no,2",
            "streamed_content:attribute");
        row("a step's status", "name,ms,build_status", "a,5,ok b,5,ok", "a,1,failed b,5,ok", "build_status:outcome");
        row("a status that is a setting", "name,cache_status,ms", "a,hit,1 a,miss,5", "a,hit,1 a,miss,6",
            "cache_status:key");
        row("text that came out", "users,ms,winner", "1,1,x 2,2,y", "1,1,y 2,2,y", "winner:attribute");
        row("installed memory", "name,ms,hardware_mem_gb", "a,1,32 b,2,32", "a,1,128 b,2,128",
            "hardware_mem_gb:context");
        row("memory in use", "name,ms,hw_mem_used_gb", "a,1,3 b,2,4", "a,1,5 b,2,6", "hw_mem_used_gb:metric");
        row("a check", "name,ms,recovery_ok", "a,1,true b,2,true", "a,1,false b,2,true", "recovery_ok:metric");
        row("a switch for a check", "name,require_verified,ms", "a,true,1 a,false,2", "a,true,1 a,false,2",
            "require_verified:key");
        row("a counter in a history", "commit,name,ms,gc", "c1,a,1,3 c1,a,1,5 c2,a,1,4 c3,a,1,6",
            "c1,a,1,3 c1,a,1,5 c2,a,1,4 c3,a,1,6 c4,a,1,7", "gc:metric");
        row("a sweep in a history", "commit,name,ms,gc", "c1,a,1,3 c1,a,1,5 c2,a,1,3 c2,a,1,5",
            "c1,a,1,3 c1,a,1,5 c2,a,1,3 c2,a,2,5", "gc:key");
        row("other engines", "engine,test,ms", "w,a,1 x,b,2", "y,a,1 z,b,2", "engine:key");
        row("a sweep of fractions", "name,ms,alpha", "a,1,0.1 a,2,0.35", "a,1,0.1 a,3,0.35", "alpha:key");
        row("a sweep cut short", "name,ms,fanout", "a,1,3 a,2,7 a,3,11", "a,1,3 a,2,7", "fanout:key");
        row("a sweep that moved", "name,fanout,ms", "a,3,1 a,7,2 a,11,3", "a,7,2 a,11,3 a,15,4", "fanout:key");
        row("an uneven grid", "name,tile,ms", "a,32,1 a,16,2 a,32,3", "a,32,1 a,16,2 a,32,4", "tile:key");
        row("round counts that differ", "name,ms,retries", "a,1,10 a,1,20 a,1,40", "a,1,11 a,1,20 a,1,40",
            "retries:metric");
        row("a tally", "name,gc_count,ms", "a,3,1 a,4,1 a,3,1", "a,4,1 a,3,1 a,3,1", "gc_count:metric");
        row("a measured size", "name,ms,size_bytes", "a,1,100 b,2,207", "a,1,100 b,6,950", "size_bytes:metric");
        row("a swept size", "name,ms,size_bytes", "a,1,100 a,2,207", "a,1,100 a,6,207", "size_bytes:key");
        row("a kernel that was chosen", "name,ms,kernel", "a,1,x b,2,y", "a,9,z b,2,y", "kernel:attribute");
        row("kernels that are compared", "name,kernel,ms", "a,x,1 a,y,2", "a,x,9 a,z,2", "kernel:key");
        row("all that names the cases", "kernel,ms", "x,1", "y,2", "kernel:key");
        row("a setting of each side", "name,threads,ms", "a,4,1 b,4,2", "a,8,1 b,8,2", "threads:context");
        row("a setting of both sides", "name,threads,ms", "a,4,1 b,4,2", "a,4,1 b,4,3", "threads:key");
        row("other work for one case", "name,batch,ms", "a,4,1 b,8,2", "a,2,1 b,8,2", "batch:key");
        row("two machines on one side", "name,gpu,ms", "a,T4,1 a,L4,2", "a,T4,1", "gpu:key");
        row("a number on one side only", "name,ms,zork", "a,1,n/a", "a,1,2.5", "zork:metric");
        row("a flag that counts elsewhere", "name,ms,failed", "a,1,0", "a,1,7", "failed:metric");
        row("a model's answer", "name,prediction,ms", "a,cat,1 a,dog,1", "a,cow,1 a,cat,1", "prediction:attribute");
        row("a request's id", "name,ref,ms", "a,cmpl-9f8e7d6c,1 a,cmpl-1a2b3c4d,1", "a,cmpl-0b0b0b0b,1",
            "ref:attribute");
    }

    void aFieldHasOneRoleOnAllSides() {
        QFETCH(QByteArray, header);
        QFETCH(QByteArray, baseline);
        QFETCH(QByteArray, candidate);
        QFETCH(QString, role);
        const auto table = [&](QByteArray rows, int copies) {
            return header + '\n' + (rows.replace(' ', '\n') + '\n').repeated(copies);
        };
        for (const int copies : {1, 100})
            for (const QByteArrayList& texts : {QByteArrayList{table(baseline, copies), table(candidate, copies)},
                                                QByteArrayList{table(candidate, copies), table(baseline, copies)}})
                for (const Runs& side : sidesOf(texts))
                    QVERIFY2(rolesOf(*side.front()).split(' ').contains(role), qPrintable(rolesOf(*side.front())));
    }

    void aSettingThatDiffersIsShown() {
        const std::vector<Runs> sides =
            sidesOf({"name,threads,ms,kernel\na,4,1,x\nb,4,2,y\n", "name,threads,ms,kernel\na,8,9,z\nb,8,2,y\n"});
        const Run& run = *sides[1].front();
        QCOMPARE(outlineOf(run), "name=a: ms 0.009 s lower\nname=b: ms 0.002 s lower");
        QCOMPARE(valueOf(run.context, "threads").text(), "8");
        QCOMPARE(valueOf(run.attributesOf(CaseId{}), "threads").text(), "8");
        QVERIFY(holds(run.conditions, Symbol("kernel")));
    }

    void theRecordsAreInOnePlaceOnAllSides() {
        QByteArray numbers;
        for (int index = 0; index < 63; ++index)
            numbers += "\"b" + QByteArray::number(index) + "x\": 1.5, ";
        const std::vector<Runs> sides = sidesOf({'{' + numbers + "\"last\": 2.5}", '{' + numbers.chopped(2) + '}'});
        QCOMPARE(sides[0].front()->recordsPath, "*");
        QCOMPARE(sides[1].front()->recordsPath, "*");
    }

    /// The file is large enough to be read in parts, and each late value stands in another.
    void whatComesLateCountsAsIfItCameFirst() {
        QByteArray text;
        for (const char* gpu : {"T4", "L4"})
            for (const int fanout : {3, 7})
                text += longLine(gpu, fanout).repeated(1500);
        const QString samples = ": ms 0.001 s lower x1500";
        QCOMPARE(outlineOf(*runOf(text)), "name=a gpu=T4 fanout=3" + samples + "\nname=a gpu=T4 fanout=7" + samples +
                                              "\nname=a gpu=L4 fanout=3" + samples + "\nname=a gpu=L4 fanout=7" +
                                              samples);
    }

    void theOrderOfTheSidesChangesNothing() {
        QRandomGenerator random(11);
        const QList<QByteArrayList> choices{{"a", "b"},          {"x", "x", "y"}, {"2", "4", "8", "n/a"},
                                            {"T4", "T4", "L4"},  {"0", "1", "5"}, {"1.5", "2", "OOM"},
                                            {"0.5", "3", "fast"}};
        for (int trial = 0; trial < 60; ++trial) {
            QByteArrayList texts(3, "name,kernel,fanout,gpu,failed,ms,zork\nc,x,2,T4,0,1,0.5\n");
            for (QByteArray& text : texts)
                for (int row = random.bounded(6); row > 0; --row) {
                    QByteArrayList cells;
                    for (const QByteArrayList& values : choices)
                        cells << values[random.bounded(values.size())];
                    text += cells.join(',') + '\n';
                }
            const std::vector<Runs> forward = sidesOf(texts);
            std::rotate(texts.begin(), texts.begin() + 1, texts.end());
            const std::vector<Runs> rotated = sidesOf(texts);
            for (std::size_t side = 0; side < 3; ++side)
                QCOMPARE(outlineOf(*rotated[side].front()), outlineOf(*forward[(side + 1) % 3].front()));
        }
    }

    void oneFile_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("outline");
        const auto row = [](const char* name, const char* text, const char* outline) {
            QTest::newRow(name) << QByteArray(text) << outline;
        };
        row("a stated direction",
            R"([{"name": "a", "value": 2, "lowerIsBetter": true},)"
            R"( {"name": "b", "value": 3, "lowerIsBetter": false}])",
            "name=a: value 2 lower\nname=b: value 3 higher");
        row("one that contradicts the unit", R"({"name": "a", "value": 2, "unit": "s", "higher_is_better": true})",
            "name=a: value 2 s");
        row("a direction in words", "name,score,better\na,2,Higher\n", "name=a: score 2 higher");
        row("a metric's unit", "name,metric_name,metric_unit,y_value_50\na,speed,ms,2\n",
            "name=a: speed.y_value_50 0.002 s lower");
        row("a named parameter", "name,Param: time,ms\na,5,1\n", "name=a param: time=5: ms 0.001 s lower");
        row("common names", "name,hz,R@1,spearman,wer,clock_hz\na,2,0.5,0.25,0.125,3\n",
            "name=a: hz 2 ops/s higher; r@1 0.5 higher; spearman 0.25 higher; wer 0.125 lower; clock_hz 3");
        row("the error of a mean", "name,mean,error,stddev\na,5 s,2 s,1 s\n",
            "name=a: mean 5 s lower; error 2 s; stddev 1 s");
        row("timestamps", R"({"name": "a", "ms": 1, "request_start_time": 1786680000.5})", "name=a: ms 0.001 s lower");
        row("a histogram", R"({"name": "a", "ms": 1, "latency_histogram": {"2": 30, ">=4": 7}})",
            "name=a: ms 0.001 s lower");
        row("buckets that might be times", R"({"name": "a", "ms": 1, "latency_ms": {"2": 30.5}})",
            "name=a: ms 0.001 s lower; latency_ms.2 30.5");
        row("one wrong answer", "model,ms,correct\nm,1,true\nm,1,false\n",
            "model=m: ms 0.001 s lower x2; incorrect 0.5 lower x2");
        row("one lost number", R"({"sort_ms": 1, "scan_ms": "err"})", ": sort_ms 0.001 s lower; scan_ms nan s lower");
        row("settings before the results", "rows,ms\n64,1\n16,2\n32,3\n",
            "rows=64: ms 0.001 s lower\nrows=16: ms 0.002 s lower\nrows=32: ms 0.003 s lower");
        row("a second table", "name,ms\na,1\n\nTotals\nstage,threads,qps\nx,2,5\ny,2,6\nz,2,7\n",
            "name=a: ms 0.001 s lower\nstage=x threads=2: qps 5 queries/s higher\n"
            "stage=y threads=2: qps 6 queries/s higher\nstage=z threads=2: qps 7 queries/s higher");
        row("a second table as wide", "name,ms\na,1\n\nname,qps\na,5\n",
            "name=a: ms 0.001 s lower; qps 5 queries/s higher");
        row("a gap before a failure", "name,ms\na,1\n\nb,failed\nc,3\n",
            "name=a: ms 0.001 s lower\nname=b: failed\nname=c: ms 0.003 s lower");
    }

    void oneFile() {
        QFETCH(QByteArray, text);
        QFETCH(QString, outline);
        QCOMPARE(outlineOf(*runOf(text)), outline);
    }

    void aLogIsNotCalledBadYaml() {
        const QString error = errorOf([] { loadBytes("out.log", "warning: slow disk\n  took: 3 s: ok\n[done\n"); });
        QVERIFY2(error.contains("known format") && error.contains("“lines”") && !error.contains("valid YAML"),
                 qPrintable(error));
    }

    void namesThatOnlySoundMeasured() {
        QCOMPARE(outlineOf(*runOf("name,ms,wall_density,pass_timing,time_err\na,1,0.5,1,0.25\n")),
                 "name=a: ms 0.001 s lower; wall_density 0.5; pass_timing 1; time_err 0.25");
    }

    void sharesAndChecksAreResults() {
        QCOMPARE(outlineOf(*runOf("name,pass_rate,outputs_match\na,19/20 (95%),false\nb,50% (1/2),true\n")),
                 outlineOf(*runOf("name,pass_rate,outputs_match\na,95%,false\nb,50%,true\n")));
        QCOMPARE(outlineOf(*runOf("name,ms,outputs_match\na,1,false\n")),
                 "name=a: ms 0.001 s lower; not_outputs_match 1 lower");
    }

    void aListBeforeTheMeasurementsTellsRecordsApart() {
        const auto casesOf = [](const QByteArray& record) {
            return runOf(QByteArray(record).replace("X", "x") + '\n' + QByteArray(record).replace("X", "y"))
                ->cases.size();
        };
        QCOMPARE(casesOf(R"({"name": "a", "passes": ["X"], "ms": 1})"), 2U);
        QCOMPARE(casesOf(R"({"name": "a", "ms": 1, "flags": ["X"]})"), 2U);
        QCOMPARE(casesOf(R"({"name": "a", "notes": ["X"], "ms": 1})"), 1U);
        QCOMPARE(casesOf(R"({"name": "a", "ms": 1, "tools": ["X"]})"), 1U);
    }

    void aTableMayHoldNoPlainNumber() {
        QCOMPARE(outlineOf(*runOf("name,time\na,2 ± 1 s\n")), "name=a: time 2 s lower");
        const QString error = errorOf([] { loadBytes("r.csv", "\"Benchmark\",\"Score\",\"Param: n\"\n"); });
        QVERIFY2(error.contains("a header but no rows"), qPrintable(error));
    }

    void oneFileMustShowASweep() {
        QCOMPARE(runOf("alpha,ms\n0.01,1\n0.1,2\n0.5,3\n")->cases.size(), 3U);
        QCOMPARE(runOf("ms,cost\n1,12.5\n2,30.5\n")->cases.size(), 1U);
    }

    void aParameterMayBeTheFirstColumn() {
        QCOMPARE(outlineOf(*runOf("Param: n,ms\n8,1\n")), "param: n=8: ms 0.001 s lower");
    }

    void aMetricIsNamedByTheFieldsBesideIt() {
        QCOMPARE(outlineOf(*runOf("name,metric_name,metric_value,metric_unit\na,load,3,ms\na,memory,2,MB\n")),
                 "name=a: load 0.003 s lower; memory 2000000 bytes lower");
    }

    void nothingBesideTheResultsIsLost() {
        QCOMPARE(outlineOf(*runOf("name,time_ms\na,1\nb,N.A.\n\nSummary\nstat,value\nmean,1\n")),
                 "name=a: time_ms 0.001 s lower\nname=b: \nstat=mean: value 1");
        QCOMPARE(outlineOf(*runOf(R"({"results": [{"name": "a", "ms": 1}], "cold": [{"name": "a", "ms": 2}]})")),
                 "case=results name=a: ms 0.001 s lower\ncase=cold name=a: ms 0.002 s lower");
        QCOMPARE(outlineOf(*runOf(R"({"successful": 0, "total_time": 2.5})")), ": failed");
    }

    void anErrorInPlaceOfAnAnswerIsAWrongAnswer() {
        QCOMPARE(outlineOf(*runOf("id,correct,ms\n1,true,1\n2,err,1\n3,false,1\n")),
                 ": ms 0.001 s lower x3; incorrect 1 lower x3");
    }
};

QTEST_GUILESS_MAIN(InferenceTest)
#include "tst_inference.moc"
