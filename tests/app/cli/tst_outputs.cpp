#include "models/analysis/verdict.h"
#include "models/config/rules_file.h"
#include "tests/support/cli.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <algorithm>
#include <memory>

#include <sys/resource.h>

using namespace benchlens;
using testing::cli;
using testing::CliResult;

namespace {

const std::string results = "name,time_ms\nparse,10\nprint,20\n";
const QStringList reportNames{"r.txt", "r.md", "r.json", "r.csv", "r.html", "r.xml"};

} // namespace

/// What -o writes, replaces and removes; and the rules, as the commands find them.
class OutputsTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_scratch->path(name); }
    std::string contentsOf(const QString& file) const { return m_scratch->read(QDir(path({})).relativeFilePath(file)); }
    CliResult check(const QStringList& more) const { return cli(QStringList{"check", m_base, m_candidate} + more); }

    std::unique_ptr<testing::Scratch> m_scratch;
    QString m_base;
    QString m_candidate;

private slots:
    void init() {
        m_scratch = std::make_unique<testing::Scratch>();
        m_base = m_scratch->write("base/run.csv", results);
        m_candidate = m_scratch->write("pr/run.csv", results);
    }

    void neverReplacesWhatIsRead() {
        const QString rules = m_scratch->write("base/benchlens.yaml", "threshold: 9%\n");
        const QString named = m_scratch->write("strict.yaml", "threshold: 1%\n");
        const QString linked = m_scratch->write("elsewhere/more.csv", "name,time_ms\nlink,5\n");
        const QString page = m_scratch->write("pr/notes.md", "# Benchmark results\n\nBy hand.\n");
        QVERIFY(QFile::link(linked, path("pr/more.csv")));
        QVERIFY(QFile::link(m_candidate, path("link.csv")));
        for (const QString& target : {m_base, m_candidate, rules, named, linked, page, path("link.csv")}) {
            const std::string before = contentsOf(target);
            for (const QString command : {"check", "compare", "show", "history", "validate"}) {
                const CliResult result =
                    cli({command, path("base"), path("pr"), "--rules", named, "--format", "csv", "-o", target});
                QCOMPARE(result.exitCode, 2);
                QVERIFY2(result.err.contains("Choose another name"), qPrintable(result.err));
                QCOMPARE(contentsOf(target), before);
            }
        }
    }

    void chartsAndPipelinesKeepInputsToo() {
        const QString chart = m_scratch->write("r-changes.svg", results);
        QCOMPARE(cli({"compare", m_base, chart, "--charts", "-o", path("r.md")}).exitCode, 2);
        QCOMPARE(contentsOf(chart), results);
        QCOMPARE(
            cli({"diffusion-metrics", "--gpu-config=g", "--run-id=1", "--results-json", m_base, "--output", m_base})
                .exitCode,
            1);
        QCOMPARE(contentsOf(m_base), results);
    }

    void anEarlierReportInAnInputFolderIsReplacedUnread() {
        for (const QString& name : reportNames) {
            const QStringList command{"check", path("base"), path("pr"), "-o", path("pr/" + name)};
            QCOMPARE(cli(command).exitCode, 0);
            const std::string first = m_scratch->read("pr/" + name);
            QCOMPARE(cli(command).exitCode, 0);
            QCOMPARE(m_scratch->read("pr/" + name), first);
            QVERIFY(QFile::remove(path("pr/" + name)));
        }
        const QString third = m_scratch->write("third.csv", results);
        for (const QString command : {"show", "history"})
            for (const QString name : {"pr/r.md", "pr/r.md", "pr/r.html", "pr/r.html"})
                QCOMPARE(cli({command, m_base, third, path("pr"), "-o", path(name)}).exitCode, 0);
    }

    void writesSeveralReports() {
        const CliResult result = check({"-o", path("r.md"), "-o", path("r.xml"), "-o", "-", "--format", "json"});
        QCOMPARE(result.exitCode, 0);
        QVERIFY(m_scratch->read("r.md").starts_with("## Benchmark check"));
        QVERIFY(m_scratch->read("r.xml").starts_with("<?xml"));
        QCOMPARE(result.json().at("rows").size(), 2U);
    }

    void noPassingReportOutlivesAnError() {
        const std::vector<QStringList> failing{{"check", m_base, path("missing.csv")},
                                               {"check", m_base, m_candidate, "--no-such-flag"},
                                               {"chekc", m_base, m_candidate},
                                               {"check", m_base, m_candidate, "--rules", path("missing.yaml")}};
        for (const QString& name : reportNames) {
            for (const QStringList& command : failing) {
                QCOMPARE(check({"-o", path(name)}).exitCode, 0);
                QCOMPARE(cli(command + QStringList{"--output=" + path(name)}).exitCode, 2);
                QVERIFY2(!QFile::exists(path(name)), qPrintable(name));
            }
            QCOMPARE(check({"-o", path(name), "-o", path("missing/r.md")}).exitCode, 2);
            QVERIFY(!QFile::exists(path(name)));
        }
    }

    void anErrorRemovesNoOtherFile() {
        const QString page = m_scratch->write("notes.md", "# Benchmark comparison\n\nBy hand.\n");
        QCOMPARE(check({"-o", path("r.json")}).exitCode, 0);
        QCOMPARE(cli({"show", m_base, "-o", path("run.json")}).exitCode, 0);
        for (const QString& kept : {page, m_base, path("r.json"), path("run.json")}) {
            QCOMPARE(cli({"check", path("r.json"), "--no-such-flag", "-o", kept}).exitCode, 2);
            QVERIFY2(QFile::exists(kept), qPrintable(kept));
        }
    }

    void aLogBehindADescriptorIsAddedTo() {
        QCOMPARE(check({"-o", path("log.txt")}).exitCode, 0);
        const std::string report = m_scratch->read("log.txt");
        QFile log(path("log.txt"));
        QVERIFY(log.open(QIODevice::Append));
        const QString descriptor = "/dev/fd/" + QString::number(log.handle());
        QVERIFY(QFile::link(descriptor, path("link")));
        QCOMPARE(check({"-o", descriptor, "-o", path("link")}).exitCode, 0);
        QCOMPARE(check({"-o", descriptor, "--no-such-flag"}).exitCode, 2);
        QCOMPARE(m_scratch->read("log.txt"), report + report + report);
    }

    void aLimitOnFileSizesGivesAMessage() {
        QCOMPARE(check({"-o", path("r.html")}).exitCode, 0);
        rlimit before{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &before), 0);
        const rlimit small{100, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
        const CliResult result = check({"-o", path("r.html")});
        setrlimit(RLIMIT_FSIZE, &before);
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.err.contains("Cannot write the file"), qPrintable(result.err));
        QVERIFY(!QFile::exists(path("r.html")));
    }

    void theCandidateCannotLoosenTheRules() {
        m_scratch->write("base/benchlens.yml", "threshold: 5%\n");
        m_scratch->write("pr/benchlens.yaml", "threshold: 900%\n");
        m_scratch->write("pr/run.csv", "name,time_ms\nparse,30\nprint,20\n");
        QCOMPARE(check({}).exitCode, 1);
    }

    void validatesRules() {
        QCOMPARE(cli({"validate", m_scratch->write("benchlens.yaml", "fail_on: failed\n")}).exitCode, 0);
        const QString mistaken = m_scratch->write("benchlens.yaml", "\nfail_on: faild\n");
        const CliResult result = cli({"validate", mistaken});
        QCOMPARE(result.exitCode, 1);
        QVERIFY2(result.out.startsWith(mistaken + ":2: "), qPrintable(result.out));
    }

    void theRulesCanNameEveryVerdict() {
        std::vector<std::string> ids;
        for (const Verdict verdict : allVerdicts)
            ids.emplace_back(verdictId(verdict));
        QVERIFY(std::ranges::is_permutation(ids, failOnChoices));
    }
};

QTEST_GUILESS_MAIN(OutputsTest)
#include "tst_outputs.moc"
