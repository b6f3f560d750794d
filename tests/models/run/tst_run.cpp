#include "models/base/atomic_write.h"
#include "models/base/numbers.h"
#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/run/run_builder.h"
#include "models/run/units.h"
#include "tests/support/scratch.h"

#include <QDateTime>
#include <QTest>
#include <QTimeZone>

#include <random>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <csignal>
#include <sys/resource.h>
#include <thread>
#endif

using namespace benchlens;

class RunTest : public QObject {
    Q_OBJECT

private slots:
    void symbolsAgreeAcrossThreads() {
        std::array<std::vector<Symbol>, 4> made;
        parallelFor(made.size(), [&](std::size_t task) {
            for (int number = 0; number < 20'000; ++number)
                made[task].emplace_back("symbol " + std::to_string(number));
        });
        QVERIFY(made[0] == made[1] && made[0] == made[3]);
        QCOMPARE(made[2][19'999].text(), "symbol 19999");
        QVERIFY(Symbol("").empty());
    }

    void parallelWorkRethrows() {
        const auto task = [](std::size_t index) {
            if (index >= 3)
                throw Error(QString::number(index));
        };
        try {
            parallelFor(100, task);
            QFAIL("nothing was thrown");
        } catch (const Error& error) {
            QCOMPARE(error.text(), "3");
        }
    }

    void nestedParallelWorkStaysOnItsThread() {
        std::array<int, 16> onOwnThread{};
        parallelFor(onOwnThread.size(), [&](std::size_t outer) {
            const auto thread = std::this_thread::get_id();
            parallelFor(5, [&](std::size_t) { onOwnThread[outer] += std::this_thread::get_id() == thread ? 1 : 0; });
        });
        QCOMPARE(std::ranges::count(onOwnThread, 5), 16);
    }

    void samplesKeepTheirProcesses() {
        RunBuilder builder;
        const MetricId metric = builder.metric({"time"});
        const CaseId id = builder.addRecord(Keys{{names::test, "a"}}, 1);
        for (const std::vector<double>& process : {std::vector{1., noValue, 2.}, {3.}, {4., 5.}}) {
            builder.beginProcess();
            for (const double sample : process)
                builder.addSample(id, metric, sample);
        }
        RunBuilder merged;
        merged.absorb(std::move(builder).finish());
        const Run run = std::move(merged).finish();
        QVERIFY(std::ranges::equal(run.processesOf(run.measurements.front()), std::array{1U, 1U, 2U, 3U, 3U}));
    }

    void plainDecimalsAreRoundedCorrectly() {
        std::mt19937_64 random(1);
        for (int round = 0; round < 50'000; ++round) {
            std::string text = std::to_string(random() >> (random() % 50 + 14));
            text.insert(1 + random() % text.size(), ".5");
            QVERIFY2(plainDecimal(text) == QByteArray(text.c_str()).toDouble(), text.c_str());
        }
        QCOMPARE(plainDecimal("9007199254740993"), 9007199254740992.);
        QCOMPARE(plainDecimal("12."), 12.);
        for (const char* other : {"1234567890.123456e3", "", ".", "1.2.3", "-1", "1e3", "nan", "1 "})
            QVERIFY2(std::isnan(plainDecimal(other)), other);
    }

    void numbers() {
        QVERIFY(std::isnan(*parseNumber("-nan")));
        QCOMPARE(*parseNumber("+INF"), HUGE_VAL);
        QCOMPARE(*parseNumber("1e999"), HUGE_VAL);
        QCOMPARE(*parseNumber("1e-999"), 0.0);
        QVERIFY(!parseNumber("") && !parseNumber("1,5") && !parseNumber("+-1"));
        QVERIFY(!parseNumber(" 1") && !parseNumber("1e") && !parseNumber("0x10") && !parseNumber("++1"));
        QVERIFY(!parseNumber("-") && !parseNumber(".") && !parseNumber("info") && !parseNumber("++inf"));
        QCOMPARE(*parseNumber("-Infinity"), -HUGE_VAL);
        QCOMPARE(*parseNumber("-.5E+2"), -50.0);
        QCOMPARE(numberText(100000), "100000");
        QCOMPARE(numberText(2.5e-10), "2.5e-10");
        QCOMPARE(relativeChange(-2, -1), 0.5);
        QVERIFY(std::isnan(relativeChange(0, 1)));
    }

    void medianIsTheMiddleOfTheSorted() {
        std::mt19937 random(2);
        for (std::size_t count = 1; count < 400; ++count) {
            std::vector<double> values(count);
            std::generate(values.begin(), values.end(),
                          [&] { return static_cast<double>(random() % (count % 2 ? 5 : 5000)); });
            const double found = median(values);
            std::sort(values.begin(), values.end());
            QCOMPARE(found, (values[(count - 1) / 2] + values[count / 2]) / 2);
        }
    }

    void unitsConvert_data() {
        QTest::addColumn<QString>("written");
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("held");
        QTest::newRow("time") << "12.5 ms" << 0.0125 << "s";
        QTest::newRow("per op") << "250ns/op" << 2.5e-7 << "s";
        QTest::newRow("micro") << "3 µs" << 3e-6 << "s";
        QTest::newRow("typed") << "3 ｍｓ." << 3e-3 << "s";
        QTest::newRow("rate") << "2 ops/ms" << 2000.0 << "ops/s";
        QTest::newRow("synonym") << "2 req/sec" << 2.0 << "requests/s";
        QTest::newRow("multiple") << "2 Mops/s" << 2e6 << "ops/s";
        QTest::newRow("bandwidth") << "2 MB/s" << 2e6 << "bytes/s";
        QTest::newRow("binary") << "2 KiB" << 2048.0 << "bytes";
        QTest::newRow("unknown") << "3 events" << 3.0 << "events";
    }
    void unitsConvert() {
        QFETCH(QString, written);
        const auto quantity = parseQuantity(written.toStdString());
        QVERIFY(quantity);
        QTEST(quantity->value, "value");
        QTEST(quantity->unit.held.text(), "held");
    }

    void valuesShowInASuitableUnit() {
        QCOMPARE(formatValue(2.5e-10, secondsUnit), "0.250 ns");
        QCOMPARE(formatValue(0.99999, secondsUnit), "1.00 s");
        QCOMPARE(formatValue(1536, bytesUnit), "1.50 KiB");
        QCOMPARE(formatValue(0.0125, secondsUnit, QLocale(QLocale::German)), "12,5 ms");
        QCOMPARE(formatValue(704, {}), "704");
        QCOMPARE(formatChange(0.25), "+25.0%");
        QCOMPARE(formatChange(-0.0001), "0.0%");
    }

    void timestampsAgreeWithQt() {
        std::mt19937 random(3);
        for (int round = 0; round < 2000; ++round) {
            const int offset = (static_cast<int>(random() % 48) - 24) * 1800;
            const auto time = QDateTime::fromMSecsSinceEpoch(static_cast<qint64>(random()) * 997, QTimeZone(offset));
            const auto parsed = parseTimestamp(time.toString(Qt::ISODateWithMs).toStdString());
            QCOMPARE(std::llround(parsed.value_or(0) * 1000), time.toMSecsSinceEpoch());
        }
        QCOMPARE(parseTimestamp("20250511-224750"), parseTimestamp("2025-05-11 22:47:50"));
        QVERIFY(!parseTimestamp("2025-02-30") && !parseTimestamp("20250511") && !parseTimestamp("2025-05-11 noon"));
    }

    void texts() {
        QVERIFY(globMatches("p99_*", "p99_ttft") && globMatches("*[x]?", "a[x]é") && !globMatches("a*b", "abc"));
        QVERIFY(naturalLess("run-2", "run-10") && !naturalLess("run-10", "run-2") && !naturalLess("a", "a"));
        QCOMPARE(editDistance("kitten", "sitting"), 3U);
    }

    void repeatsAreSamplesWhateverTheOrderOfKeys() {
        RunBuilder builder;
        const MetricId time = builder.metric({"time", secondsUnit, Direction::Lower});
        builder.addSample(builder.addRecord(Keys{{"a", "1"}, {"b", "2"}}, 1), time, 5);
        builder.addSample(builder.addRecord(Keys{{"a", "2"}, {"b", "1"}}, 2), time, 7);
        builder.addSample(builder.addRecord(Keys{{"b", "2"}, {"a", "1"}}, 3), time, noValue);
        builder.addSample(builder.addRecord(Keys{{"b", "2"}, {"a", "1"}}, 4), time, 6);
        const Run run = std::move(builder).finish();
        QCOMPARE(run.cases.size(), 2U);
        QCOMPARE(run.find(CaseId{0}, "time")->value, 5.5);
        QCOMPARE(run.find(CaseId{0}, "time")->samples.count, 2U);
        QCOMPARE(run.records[run.cases[1].firstRecord].line, 2U);
    }

    void aFailedWriteLeavesTheOldFile() {
#ifdef Q_OS_UNIX
        const testing::Scratch scratch;
        const QString path = scratch.write("report.md", "old");
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit full{10, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        int failures = 0;
        for (const std::size_t size : {100U, 100'000U})
            try {
                writeAtomically(path, std::string(size, 'x'));
            } catch (const Error& error) {
                failures += error.text().contains(qt_error_string(EFBIG)) ? 1 : 0;
            }
        setrlimit(RLIMIT_FSIZE, &before);
        QCOMPARE(failures, 2);
        QCOMPARE(scratch.read("report.md"), "old");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"report.md"});
#else
        QSKIP("needs a limit on the size of files");
#endif
    }
};

QTEST_GUILESS_MAIN(RunTest)
#include "tst_run.moc"
