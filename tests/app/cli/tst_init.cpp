#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "tests/support/cli.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <memory>

using namespace benchlens;
using testing::cli;
using testing::CliResult;

class InitTest : public QObject {
    Q_OBJECT

    CliResult run(const QString& command) const { return cli({command, "main.json", "branch.json"}); }
    std::string rules() const { return m_scratch->read("benchlens.yaml"); }

    const QString m_startFolder = QDir::currentPath();
    std::unique_ptr<testing::Scratch> m_scratch;

private slots:
    void init() {
        m_scratch = std::make_unique<testing::Scratch>();
        QDir::setCurrent(m_scratch->path());
        m_scratch->write("main.json", R"({"rows": [{"name": "a", "time_ms": 1.5, "zork": 10.5},
                                                   {"name": "b", "time_ms": 2.5, "zork": 20.25}]})");
        m_scratch->write("branch.json", R"({"rows": [{"name": "a", "time_ms": 1.5, "zork": 30.5},
                                                     {"name": "b", "time_ms": 2.5, "zork": 60.25}]})");
    }
    void cleanup() { QDir::setCurrent(m_startFolder); }

    void settlingANumberIsOneEditedLine() {
        const int before = run("check").exitCode;
        const CliResult result = run("init");
        QCOMPARE(result.exitCode, 0);
        QVERIFY2(result.out.contains("Wrote 3 fields") && result.out.contains("Unknown: zork."),
                 qPrintable(result.out));
        QVERIFY2(contains(rules(), "  - files: \"*.json\"\n    records: rows\n    fields:\n      name: key\n"
                                   "      time_ms: {better: lower}\n      zork: {better: unknown}\n"),
                 rules().c_str());
        QCOMPARE(run("check").exitCode, before);

        const std::string written = rules();
        QCOMPARE(run("init").exitCode, 0);
        QCOMPARE(rules(), written);

        for (const auto& [better, exitCode] : {std::pair{"lower}", 1}, {"higher}", 0}, {"none}", 0}}) {
            const std::string settled = toQString(written).replace("unknown}", better).toStdString();
            m_scratch->write("benchlens.yaml", settled);
            QCOMPARE(run("check").exitCode, exitCode);
            QVERIFY(run("init").out.contains("No number is unknown"));
            QCOMPARE(rules(), settled);
        }
    }

    void keepsWhatTheFileHas() {
        const std::string own = "  # Of the other suite.\n  - files: other-*.json\n    fields:\n"
                                "      zork: {better: higher} # a score\n";
        m_scratch->write("benchlens.yaml", "threshold: 9% # noisy\nmappings:\n" + own);
        QCOMPARE(run("init").exitCode, 0);
        QVERIFY2(rules().starts_with("threshold: 9% # noisy\n") && rules().ends_with(own), rules().c_str());
        QCOMPARE(parseRules(rules(), {}).mappings.front().fields.size(), 3U);
    }

    void leavesInferredWhatALineWouldChange() {
        m_scratch->write("long.csv", "name,metric,value,unit,error\na,latency,1.5,ms,\na,throughput,20.5,ops/s,\n");
        const QStringList show{"show", "long.csv", "--format", "csv"};
        const QString before = cli(show).out;
        QCOMPARE(cli({"init", "long.csv"}).exitCode, 0);
        QVERIFY2(!contains(rules(), "value") && !contains(rules(), "ignore"), rules().c_str());
        QCOMPARE(cli(show).out, before);
    }

    void writesWhereItIsTold() {
        QCOMPARE(cli({"init", "main.json", "--rules", "ci.yaml"}).exitCode, 0);
        QCOMPARE(readRules("ci.yaml").mappings.size(), 1U);
        QVERIFY(rules().empty());

        const std::string results = m_scratch->read("main.json");
        QCOMPARE(cli({"init", "main.json", "--rules", "main.json"}).exitCode, 2);
        QCOMPARE(m_scratch->read("main.json"), results);
    }
};

QTEST_GUILESS_MAIN(InitTest)
#include "tst_init.moc"
