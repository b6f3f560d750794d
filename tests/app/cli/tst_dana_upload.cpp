#include "tests/support/cli.h"
#include "tests/support/dana_server.h"
#include "tests/support/scratch.h"

#include <QNetworkProxy>
#include <QProcess>
#include <QScopeGuard>
#include <QTest>

using namespace benchlens::testing;
using Fault = DanaServer::Fault;
using Json = nlohmann::json;

namespace {

Json benchmark(const std::string& name, const std::string& id, double mean, const char* unit = "ns") {
    return {{"info", {{"name", name}, {"run_config_id", id}, {"model_name", "PoseNet"}, {"model_source", "TFLite"}}},
            {"metrics", {{"real_time", {{"mean", mean}, {"median", mean * 0.9}, {"unit", unit}}}}}};
}

} // namespace

class DanaUploadTest : public QObject {
    Q_OBJECT

    Scratch m_files;
    QString m_commit;
    QString m_results;

    QString git(const QStringList& arguments) const {
        QProcessEnvironment environment;
        environment.insert("PATH", qEnvironmentVariable("PATH"));
        environment.insert("GIT_CONFIG_NOSYSTEM", "1");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start("git", QStringList{"-C", m_files.path(), "-c", "user.name=benchlens", "-c",
                                         "user.email=benchlens@example.invalid"} +
                                 arguments);
        if (!process.waitForFinished() || process.exitCode() != 0)
            qFatal("git failed: %s", process.readAllStandardError().constData());
        return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
    }

    QString results(const QString& name, const std::vector<Json>& benchmarks, const QString& commit = {}) const {
        return m_files.write(
            name,
            Json{{"commit", (commit.isEmpty() ? m_commit : commit).toStdString()}, {"benchmarks", benchmarks}}.dump(1));
    }

    CliResult upload(const DanaServer& server, const QStringList& arguments = {},
                     const QString& token = "s3cret-token") const {
        QProcessEnvironment environment;
        environment.insert("IREE_DASHBOARD_API_TOKEN", token);
        environment.insert("BENCHLENS_DANA_URL", server.url() + '/');
        const bool namesFiles = arguments.join(' ').contains("_files");
        return cli(QStringList{"dana-upload", "--repo", m_files.path()} + arguments +
                       (namesFiles ? QStringList() : QStringList{"--benchmark_files=" + m_results}),
                   environment);
    }

private slots:
    void initTestCase() {
        git({"init", "-q"});
        git({"commit", "-q", "--allow-empty", "-m", "First"});
        git({"commit", "-q", "--allow-empty", "-m", "Tile a:::b \"é\""});
        m_commit = git({"rev-parse", "HEAD"});
        m_results = results("results-1.json", {benchmark("PoseNet_fp32 x86_64", "pose", 8123457),
                                               benchmark("Bert cuda", "bert", 1.5, "ms")});
    }

    void namesTheBranchThatTheServerNeeds() {
        DanaServer server;
        server.lacksVersion2 = true;
        const CliResult result = upload(server, {"--retries=3"});
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(server.requests.size(), 2U);
        QVERIFY2(result.err.contains("branch “iree”"), qPrintable(result.err));
    }

    void escapesNames() {
        DanaServer server;
        QCOMPARE(upload(server, {"--benchmark_files=" + results("markup.json", {benchmark("a<b> & 'c'", "id", 5)})})
                     .exitCode,
                 0);
        QCOMPARE(server.requests.at(1).body.at("serieName").get<std::string>(), "a&lt;b&gt; &amp; &#39;c&#39;");
    }

    void sendsBuildThenSeriesAndSamples() {
        DanaServer server;
        const CliResult result = upload(server, {"--verbose"});
        QVERIFY2(result.exitCode == 0, qPrintable(result.err));
        QCOMPARE(server.requests.size(), 5U);
        const Json& build = server.requests[0].body["build"];
        QVERIFY(build["buildId"] == 2);
        QVERIFY(build["infos"]["subject"] == "Tile a:::b \"é\"");
        QVERIFY(build["infos"]["url"] == "https://github.com/openxla/iree/commit/" + m_commit.toStdString());
        QVERIFY(server.requests[1].body["analyse"]["benchmark"] ==
                Json({{"range", 1000000}, {"required", 3}, {"trend", "smaller"}}));
        QVERIFY(server.requests[1].body["description"].get<std::string>().starts_with("Model: <a href="));
        QVERIFY(server.requests[3].body["analyse"]["benchmark"]["range"] == "5%");
        QVERIFY((server.samples == std::map<std::string, double>{{"pose", 8123457}, {"bert", 1500000}}));
        QCOMPARE(result.out.count("API request payload: {\"projectId\": \"IREE\", "), 5);
        QVERIFY(result.err.contains("[2/2] Bert cuda: uploaded"));
        QVERIFY(!(result.out + result.err).contains("s3cret"));
    }

    void leavesOutAZeroAndGoesOn() {
        const Json module{{"compilation_info", {{"name", "Net"}, {"gen_config_id", "net"}}},
                          {"compilation_time_ms", 6100},
                          {"module_component_sizes", {{"file_bytes", 900}, {"total_dispatch_component_bytes", 0}}},
                          {"ir_stats", {{"stream_dispatch_count", 7}}}};
        m_files.write("deep/er/stats.json",
                      Json{{"commit", m_commit.toStdString()}, {"compilation_statistics", {module}}}.dump());
        DanaServer server;
        const CliResult result = upload(
            server, {"--compile_stats_files", m_files.path("**/sta?s.*"), "--benchmark_files", m_files.path("none-*")});
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(server.samples.size(), 3U);
        QCOMPARE(server.samples.at("net-e54cd682-c079-4c42-b4ad-d92c4bedea13"), 6100.0);
        QVERIFY(server.units.at("net-e54cd682-c079-4c42-b4ad-d92c4bedea13") == "ms");
        QVERIFY(result.err.contains("total-dispatch-size] is zero"));
        QVERIFY(result.err.contains("no file matches " + m_files.path("none-*")));
    }

    void storesEachSampleOnceDespitePassingTrouble_data() {
        QTest::addColumn<Fault>("fault");
        QTest::newRow("lost reply") << Fault::LoseReply;
        QTest::newRow("lost request") << Fault::DropRequest;
        QTest::newRow("timeout") << Fault::Stall;
        QTest::newRow("unavailable") << Fault::Unavailable;
    }
    void storesEachSampleOnceDespitePassingTrouble() {
        QFETCH(const Fault, fault);
        DanaServer server;
        server.faultAt = [&](std::size_t request) { return request == 2 ? fault : Fault::None; };
        const CliResult result = upload(server, {"--timeout=1"});
        QVERIFY2(result.exitCode == 0, qPrintable(result.err));
        QCOMPARE(server.samples.size(), 2U);
        QVERIFY(server.requests[3].body == server.requests[2].body);
        QVERIFY(server.requests[3].body["override"] == false);
    }

    void accountsForAFailureAndResumes() {
        DanaServer server;
        server.faultAt = [](std::size_t request) { return request >= 4 ? Fault::Unavailable : Fault::None; };
        const CliResult failed = upload(server, {"--retries", "1"});
        QCOMPARE(failed.exitCode, 1);
        QCOMPARE(server.requests.size(), 6U);
        QVERIFY(failed.err.contains("perhaps not uploaded: Bert cuda"));
        QVERIFY(failed.err.contains("2 in all, 1 uploaded, 0 already on the server, 0 left out, 1 not uploaded"));

        server.faultAt = [](std::size_t) { return Fault::None; };
        const CliResult resumed = upload(server);
        QCOMPARE(resumed.exitCode, 0);
        QVERIFY(resumed.err.contains("1 uploaded, 1 already on the server"));
        QCOMPARE(server.samples.size(), 2U);
    }

    void showsARefusalWithoutRepeatingIt() {
        DanaServer server;
        server.units["pose"] = "bytes";
        const CliResult result = upload(server);
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(server.requests.size(), 4U);
        QVERIFY(result.err.contains("PoseNet_fp32 x86_64: Unit mismatched\n"));
        QVERIFY(!result.err.contains('<'));
        QVERIFY(server.samples.contains("bert"));
    }

    void stopsWhereNothingCanSucceed_data() {
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<QString>("token");
        QTest::addColumn<QString>("said");
        QTest::newRow("wrong token") << Fault::None << "s3cret-but-old"
                                     << "401: Wrong token";
        QTest::newRow("200 without success") << Fault::StoreNothing << "s3cret-token"
                                             << "Expected application/json";
        QTest::newRow("a proxy's success") << Fault::LogOut << "s3cret-token"
                                           << "without storing";
        QTest::newRow("another request's reply") << Fault::AnswerForASample << "s3cret-token"
                                                 << "without storing";
        QTest::newRow("huge reply") << Fault::Flood << "s3cret-token"
                                    << "limit of 1 MiB";
        QTest::newRow("redirect") << Fault::Redirect << "s3cret-token"
                                  << "redirects to http://127.0.0.1";
        QTest::newRow("echoed token") << Fault::EchoHead << "s3cret-token"
                                      << "Bearer ***";
        QTest::newRow("never answers") << Fault::Stall << "s3cret-token"
                                       << "did not answer within 1 s";
    }
    void stopsWhereNothingCanSucceed() {
        QFETCH(const Fault, fault);
        QFETCH(const QString, token);
        QFETCH(const QString, said);
        DanaServer server;
        const DanaServer elsewhere;
        server.redirectTo = elsewhere.url();
        server.faultAt = [&](std::size_t) { return fault; };
        const CliResult result = upload(server,
                                        {"--verbose", fault == Fault::Stall ? "--retries=0" : "--retries=3",
                                         fault == Fault::Stall ? "--timeout=1" : "--timeout=10"},
                                        token);
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(server.requests.size(), 1U);
        QVERIFY(elsewhere.requests.empty());
        QVERIFY2(result.err.contains(said), qPrintable(result.err));
        QCOMPARE(result.err.count("Not uploaded: "), 2);
        QVERIFY(!(result.out + result.err).contains("s3cret"));
    }

    void reachesTheLoopbackAddressWithoutAProxy() {
        DanaServer server;
        const DanaServer proxy;
        QNetworkProxy::setApplicationProxy(
            {QNetworkProxy::HttpProxy, "127.0.0.1", static_cast<quint16>(QUrl(proxy.url()).port())});
        const auto restore = qScopeGuard([] { QNetworkProxy::setApplicationProxy({}); });
        QCOMPARE(upload(server).exitCode, 0);
        QVERIFY(proxy.requests.empty());
    }

    void sendsNothingOfFaultyInput() {
        const std::string whole = m_files.read("results-1.json");
        const std::vector<std::pair<QStringList, QString>> faults{
            {{m_results, m_results}, "occurs twice"},
            {{m_results, results("other.json", {benchmark("New", "new", 1)}, git({"rev-parse", "HEAD~"}))},
             "an earlier one"},
            {{results("short.json", {benchmark("New", "new", 1)}, m_commit.left(8))}, "full hash"},
            {{results("option.json", {benchmark("New", "new", 1)}, "--all")}, "must hold. git failed"},
            {{m_files.write("cut.json", whole.substr(0, whole.find("Bert")))}, "cut.json"},
            {{m_files.path("missing.json")}, "missing.json"},
            {{m_files.path("nothing-*.json")}, "no files to upload"}};
        DanaServer server;
        for (const auto& [files, said] : faults) {
            const CliResult result = upload(server, QStringList{"--benchmark_files"} + files);
            QVERIFY2(result.exitCode == 1 && result.err.contains(said), qPrintable(result.err));
        }
        QCOMPARE(upload(server, {}, "").exitCode, 1);
        QCOMPARE(upload(server, {"--retries=x"}).exitCode, 2);
        QCOMPARE(upload(server, {"--project=other"}).exitCode, 2);
        QVERIFY(server.requests.empty());
    }

    void uploadsTheRestBesideAnEntryWithoutMeasurement() {
        Json empty = benchmark("Empty", "empty", 1);
        empty["metrics"] = Json::object();
        DanaServer server;
        QCOMPARE(
            upload(server, {"--benchmark_files", results("gap.json", {empty, benchmark("New", "new", 5)})}).exitCode,
            1);
        QVERIFY((server.samples == std::map<std::string, double>{{"new", 5}}));
    }

    void needsAServerUnlessDry() {
        const QStringList arguments{"dana-upload", "--repo", m_files.path(), "--benchmark_files", m_results};
        QCOMPARE(cli(arguments).exitCode, 2);
        const CliResult dry = cli(arguments + QStringList{"--dry-run"});
        QCOMPARE(dry.exitCode, 0);
        QCOMPARE(dry.out.count('\n'), 5);
    }

    void refusesToCountInAShallowClone() {
        git({"clone", "-q", "--depth=1", QUrl::fromLocalFile(m_files.path()).toString(), "shallow"});
        DanaServer server;
        QVERIFY(upload(server, {"--repo", m_files.path("shallow")}).err.contains("shallow"));
        QVERIFY(server.requests.empty());
        QCOMPARE(upload(server, {"--repo", m_files.path("shallow"), "--build-id", "77"}).exitCode, 0);
        QVERIFY(server.builds == std::set<std::int64_t>{77});
    }

    void uploadsAnyRunForAnotherProject() {
        const QString run =
            m_files.write("other/run.json", R"([{"test_name": "clip", "e2e_ms": 1500, "avg_denoise_ms": 10,
            "frames_per_second": 4.5, "total_frames": 81}])");
        DanaServer server;
        server.project = "video";
        QCOMPARE(upload(server, {"--benchmark_files", run}).exitCode, 1);
        const CliResult result = upload(
            server, {"--benchmark_files", run, "--project", "video", "--commit-url", "https://example.invalid/c/"});
        QVERIFY2(result.exitCode == 0, qPrintable(result.err));
        QCOMPARE(server.requests.size(), 7U);
        QVERIFY(server.requests[0].body["build"]["infos"]["url"] ==
                "https://example.invalid/c/" + m_commit.toStdString());
        const auto sent = [&](std::size_t series) {
            const Json& body = server.requests[1 + 2 * series].body;
            const Json& analysis = body["analyse"]["benchmark"];
            return Json{server.samples.at(body["serieId"]), body["serieUnit"], analysis["range"], analysis["trend"]};
        };
        QVERIFY(sent(0) == Json({1.5e9, "ns", "5%", "smaller"}));
        QVERIFY(sent(1) == Json({1e7, "ns", 2e7, "smaller"}));
        QVERIFY(sent(2) == Json({4.5, "number", "5%", "higher"}));
        // Series ids are stored on servers, so they must never change.
        QCOMPARE(QString::fromStdString(server.requests[1].body["serieId"]),
                 QString("7f84b97ce8c71c906c533ad3673f4b01c75e07c62db414521e10c3264850a3eb"));
    }
};

QTEST_GUILESS_MAIN(DanaUploadTest)
#include "tst_dana_upload.moc"
