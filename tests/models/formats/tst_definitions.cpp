#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "models/formats/format.h"
#include "tests/support/run_outline.h"
#include "tests/support/scratch.h"

#include <QDir>
#include <QTest>

#include <algorithm>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

const QString samples = "tests/models/formats/definitions/";

QFileInfoList sampleFiles() {
    QFileInfoList files = QDir(samples).entryInfoList(QDir::Files);
    files.removeIf([](const QFileInfo& file) { return file.suffix() == u"expected" || file.suffix() == u"md"; });
    return files;
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The outline, and a line for each stated uncertainty.
QString detailsOf(const Run& run) {
    QString text = outlineOf(run) + '\n';
    for (std::uint32_t index = 0; index < run.cases.size(); ++index)
        for (const Measurement& measurement : run.measurementsOf(CaseId{index}))
            if (const Reported& reported = run.reportedOf(measurement); std::isfinite(reported.standardError))
                text += QStringLiteral("error of case %1, %2: %3 n=%4\n")
                            .arg(QString::number(index + 1), run[measurement.metric].name.text(),
                                 QString::number(reported.standardError, 'g', 4), QString::number(reported.count));
    return text;
}

std::vector<Mapping> mappingsOf(const std::string& yaml) {
    return parseRules("mappings:\n" + yaml, "benchlens.yaml").mappings;
}

/// The example of docs/formats.md.
const std::string ownFormat = R"(
  - format: nightly
    headings: '^== (?<model>\S+) =='
    lines: '^(?<test>\w+) batch=(?<batch>\d+): (?:(?<time>[\d.]+ \w+) ± (?<spread>[\d.]+ \w+)|FAILED (?<error>.*))'
    details: '^  peak memory (?<memory>.*)'
    fields:
      batch: key
      time: {better: lower}
      spread: {role: deviation, count: 4}
      error: failure
)";

} // namespace

class DefinitionsTest : public QObject {
    Q_OBJECT

private slots:
    void samplesAreReadAsStored_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : sampleFiles())
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    /// With REFRESH=1 in the environment, it stores what it reads.
    void samplesAreReadAsStored() {
        QFETCH(QString, path);
        const RunPtr run = loadSide({path}).front();
        QCOMPARE(toQString(run->format), QFileInfo(path).baseName());
        if (QFile stored(path + ".expected"); qEnvironmentVariableIsSet("REFRESH") && stored.open(QIODevice::WriteOnly))
            stored.write(detailsOf(*run).toUtf8());
        QCOMPARE(detailsOf(*run), QString::fromUtf8(contentsOf(path + ".expected")));

        const QByteArray windows = "\xEF\xBB\xBF" + contentsOf(path).replace("\n", "\r\n");
        QCOMPARE(detailsOf(*loadBytes(path.toStdString(), windows.toStdString()).front()), detailsOf(*run));
    }

    void everyDefinitionHasASample() {
        std::vector<const Mapping*> used;
        for (const QFileInfo& file : sampleFiles()) {
            Source source(file.fileName().toStdString(), {}, Bytes::fromFile(file.filePath()));
            const std::vector<std::vector<Source*>> inputs{{&source}};
            identifyFormats(inputs, {}, nullptr);
            used.push_back(source.format() ? source.format()->definition : nullptr);
        }
        for (const Format& format : allFormats())
            QVERIFY2(!format.definition || std::ranges::count(used, format.definition) > 0, format.id.data());
    }

    void definitionsSurviveSaving() {
        Rules rules;
        for (const Format& format : allFormats())
            if (format.definition)
                rules.mappings.push_back(*format.definition);
        QVERIFY(parseRules(rulesText(rules), {}).mappings == rules.mappings);
    }

    void aUserDefinesALog() {
        const QByteArray log = "loading\n== llama ==\n\x1b[32mdecode\x1b[0m batch=8: 12.5 ms ± 400 us\n"
                               "  peak memory 2 GB\n== phi ==\n50%\rdecode batch=8: FAILED no device\n";
        const RunPtr run = runOf(log, mappingsOf(ownFormat));
        QCOMPARE(run->format, "nightly");
        QCOMPARE(detailsOf(*run),
                 "batch=8 model=llama test=decode: time 0.0125 s lower; memory 2000000000 bytes lower\n"
                 "batch=8 model=phi test=decode: failed\nerror of case 1, time: 0.0002 n=4\n");
        QCOMPARE(run->cases[1].message.text(), "no device");
        QCOMPARE(run->records[1].line, 6U);
        QCOMPARE(outlineOf(*runOf("name,ms\na,1\n", mappingsOf(ownFormat))), "name=a: ms 0.001 s lower");
    }

    void labelledLinesBecomeFields() {
        const auto mappings = mappingsOf("  - lines: '^Summary$'\n    details: '^(?<field>.+): +(?<value>.+)'\n"
                                         "    thousands: ','\n    fields: {Total time: {as: time, unit: ms}}\n");
        QCOMPARE(outlineOf(*runOf("Summary\nTotal time:  1,500\nqps: 3\n", mappings)),
                 ": time 1.5 s lower; qps 3 queries/s higher");
    }

    void aUserDefinesXml() {
        const auto mappings = mappingsOf("  - has: perf.run\n    records: perf.run\n    fields: {took: {unit: ms}}\n");
        const QByteArray text = "<perf><run name='a &amp; b'><took>2</took></run>\n<run name='c'><took>3</took></run>";
        const QString cases = "name=a & b: took 0.002 s lower\nname=c: took 0.003 s lower";
        QCOMPARE(outlineOf(*runOf(text + "</perf>", mappings)), cases);
        QCOMPARE(outlineOf(*runOf(text, mappings)), cases + "\nproblem at 2");
        QVERIFY(runOf(text + "</perf>")->cases.empty());
    }

    void aReleasedMappingKeepsItsFile() {
        const QByteArray table = contentsOf(samples + "hyperfine.csv");
        const RunPtr run = runOf(table, mappingsOf("  - fields: {mean: {unit: s}, command: key}\n"));
        QCOMPARE(run->format, "generic");
        QVERIFY(run->find(CaseId{}, "mean"));
        QCOMPARE(runOf(table, mappingsOf("  - fields: {zork: {better: lower}}\n"))->format, "hyperfine");
    }

    void sideFilesAreSkipped() {
        const Scratch scratch;
        scratch.write("x_stats.csv", contentsOf(samples + "locust.csv").toStdString());
        scratch.write("x_exceptions.csv", "Count,Message,Traceback,Nodes\n");
        scratch.write("catch.xml", contentsOf(samples + "catch2.xml").toStdString());
        scratch.write("catch.txt", contentsOf(samples + "catch2.txt").toStdString());
        scratch.write("cargo.log", contentsOf(samples + "cargo-bench.txt").toStdString());
        const RunPtr run = loadSide({scratch.path()}).front();
        QVERIFY(run->problems.empty());
        QCOMPARE(run->files.size(), 3U);
        QCOMPARE(run->notes.size(), 2U);
    }

    void aConsoleIsSkippedOnlyBesideItsOwnExport() {
        const Scratch scratch;
        scratch.write("parser.xml", contentsOf(samples + "catch2.xml").toStdString());
        scratch.write("lexer.txt", contentsOf(samples + "catch2.txt").toStdString());
        QCOMPARE(loadSide({scratch.path()}).front()->files.size(), 2U);
    }

    void everyToolInALogIsRead() {
        QByteArray log;
        std::size_t cases = 0;
        for (const char* name : {"gnu-time.verbose.txt", "criterion.txt", "divan.txt", "cargo-bench.txt"}) {
            log += contentsOf(samples + name);
            cases += runOf(contentsOf(samples + name))->cases.size();
        }
        QCOMPARE(runOf(log)->cases.size(), cases);
    }

    void commentsTellOutputsApart() {
        const QByteArray output = contentsOf(samples + "perf-stat.counters.txt");
        const auto casesOf = [&](const char* first, const char* second) {
            return runOf(first + output + second + output)->cases.size();
        };
        QCOMPARE(casesOf("# with cache\n", "--- without cache ---\n"), 2U);
        QCOMPARE(casesOf("", "# without cache\n"), 2U);
        QCOMPARE(casesOf("# Run 1\n", "# Run 2\n"), 1U);
        QCOMPARE(casesOf("# at 10:50\n", "# at 10:51\n"), 1U);
    }

    void fioKeepsTheOptionsOfASingleJob() {
        const auto outputOf = [](const QByteArray& size) {
            return "j: (g=0): rw=read, bs=(R) " + size + "-" + size + ", ioengine=psync, iodepth=1\n...\nfio-3.33\n" +
                   "j: (groupid=0, jobs=1): err= 0: pid=1\n  read: IOPS=5, BW=1MiB/s (1MB/s)\n";
        };
        const RunPtr run = runOf(outputOf("4096B") + outputOf("8192B") + "k: (g=0): rw=write\n" + outputOf("512B"));
        QCOMPARE(run->cases.size(), 3U);
        QCOMPARE(valueOf(run->keys[1], "bs").text(), "8192B");
        QVERIFY(valueOf(run->keys[2], "bs").empty());
    }

    void limitsAreKept() {
        const auto errorFor = [](const QByteArray& text) {
            return errorOf([&] { loadBytes("r.xml", text.toStdString()); });
        };
        const QByteArray declaration = "<?xml version='1.0'?>";
        QVERIFY(errorFor(declaration + QByteArray("<a>").repeated(100'000)).contains("limit of 200 levels"));
        QVERIFY(errorFor(declaration + "<!DOCTYPE a [<!ENTITY x 'xx'>]><a>&x;</a>").contains("entities"));

        const QByteArray attributes = QByteArray(" a='>'").repeated(20'001);
        QVERIFY(errorFor(declaration + "<a" + attributes + "/>").contains("limit of 20000 different fields"));
        const QByteArray test = "<testcase name='a' time='1'><system-out>" + attributes + "</system-out></testcase>";
        QCOMPARE(runOf(declaration + "<testsuite>" + test + "</testsuite>")->cases.size(), 1U);

        const QByteArray line = "a batch=1: 1 s ± 0 s\n";
        QCOMPARE(outlineOf(*runOf(line + QByteArray(5000, 'b') + line, mappingsOf(ownFormat))),
                 "batch=1 test=a: time 1 s lower");
        const RunPtr run = runOf("a 1\n" + QByteArray(60, 'a') + "! 1\n",
                                 mappingsOf("  - lines: '^(?<test>(?:a+)+\\b)(?<x>b|c| )(?<ms>\\d)'\n"));
        QVERIFY(run->lostRecords());
    }

    void mistakesAreNamed() {
        const auto errorFor = [](const std::string& yaml) { return errorOf([&] { mappingsOf(yaml); }); };
        QVERIFY(errorFor("  - lines: '(?<a>'\n").startsWith("benchlens.yaml:2: The pattern is not a valid"));
        QVERIFY(errorFor("  - details: a\n").contains("needs “lines”"));
        QVERIFY(errorFor("  - fields: {a: deviaton}\n").contains("Did you mean “deviation”"));
        QVERIFY(errorFor("  - fields: {a: {role: margin, confidence: 0.95}}\n").contains("from 50 to"));
    }
};

QTEST_GUILESS_MAIN(DefinitionsTest)
#include "tst_definitions.moc"
