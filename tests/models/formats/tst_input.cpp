#include "models/formats/input/gather.h"
#include "models/formats/limits.h"
#include "tests/support/run_outline.h"
#include "tests/support/scratch.h"

#include <QStringEncoder>
#include <QTest>
#include <archive.h>
#include <archive_entry.h>

using namespace benchlens;
using namespace benchlens::testing;
using namespace std::string_literals;

namespace {

using Files = std::vector<std::pair<std::string, std::string>>;

const std::string table = "name,time_s\ncafé – €,1\n";
const QString outline = "name=café – €: time_s 1 s lower";
const std::string picture = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01"s;

std::string packed(int format, int filter, const Files& files) {
    std::string bytes(4 << 20, '\0');
    std::size_t used = 0;
    archive* writer = archive_write_new();
    archive_write_set_format(writer, format);
    archive_write_add_filter(writer, filter);
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &used);
    for (const auto& [name, contents] : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, static_cast<la_int64_t>(contents.size()));
        archive_write_header(writer, entry);
        archive_write_data(writer, contents.data(), contents.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    bytes.resize(used);
    return bytes;
}

std::string zipped(const Files& files) {
    return packed(ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, files);
}

std::string compressed(const std::string& contents, int filter = ARCHIVE_FILTER_GZIP) {
    return packed(ARCHIVE_FORMAT_RAW, filter, {{"data", contents}});
}

std::string encoded(const std::string& text, QStringConverter::Encoding encoding, QStringConverter::Flags flags = {}) {
    QStringEncoder encoder(encoding, flags);
    return QByteArray(encoder(QString::fromStdString(text))).toStdString();
}

QStringList placesOf(const Gathered& gathered) {
    QStringList places;
    for (const Source& source : gathered.sources)
        places << QString::fromStdString(source.place());
    return places;
}

} // namespace

class InputTest : public QObject {
    Q_OBJECT

private slots:
    void everyPackagingGivesTheSameRun_data() {
        QTest::addColumn<QByteArray>("bytes");
        const std::string mark = "\xEF\xBB\xBF";
        const std::pair<const char*, std::string> rows[] = {
            {"byte-order mark", mark + table},
            {"UTF-16LE", encoded(table, QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)},
            {"UTF-16BE", encoded(table, QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom)},
            {"UTF-32", encoded(table, QStringConverter::Utf32LE, QStringConverter::Flag::WriteBom)},
            {"carriage returns", "name,time_s\rcafé – €,1\r"},
            {"gzip", compressed(table)},
            {"zstd", compressed(table, ARCHIVE_FILTER_ZSTD)},
            {"gzip of UTF-16", compressed(encoded(table, QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom))},
            {"zip", zipped({{"plot.png", picture}, {"out/a.csv", table}, {"README", "Some words.\n"}})},
            {"tar.gz",
             packed(ARCHIVE_FORMAT_TAR_PAX_RESTRICTED, ARCHIVE_FILTER_GZIP, {{"a.png", picture}, {"./a.csv", table}})},
            {"gzip in zip", zipped({{"a.csv.gz", compressed(table)}, {"__MACOSX/a.csv", table}})}};
        for (const auto& [name, bytes] : rows)
            QTest::newRow(name) << QByteArray::fromStdString(bytes);
    }
    void everyPackagingGivesTheSameRun() {
        QFETCH(QByteArray, bytes);
        const Scratch scratch;
        const Runs runs = loadRuns({scratch.write("results", bytes.toStdString())});
        QCOMPARE(runs.size(), 1U);
        QCOMPARE(outlineOf(*runs[0]), outline);
        QCOMPARE(QDir(scratch.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);
    }

    void otherEncodingsNameTheLine() {
        struct Sample {
            std::string header, good, bad;
        };
        const Sample samples[] = {{"name,ms\n", "a,1\n", "caf\xE9,1\n"},
                                  {"\n", "{\"name\": \"a\", \"ms\": 1}\n", "{\"name\": \"caf\xE9\", \"ms\": 1}\n"},
                                  {"[\n", "{\"name\": \"a\", \"ms\": 1},\n", "{\"name\": \"caf\xE9\", \"ms\": 1}]\n"},
                                  {"---\n", "- {name: a, ms: 1}\n", "- {name: caf\xE9, ms: 1}\n"}};
        const Scratch scratch;
        for (const Sample& sample : samples)
            for (const std::size_t rows : {std::size_t{2}, (std::size_t{1} << 20) / sample.good.size() + 50}) {
                std::string text = sample.header;
                for (std::size_t row = 0; row < rows; ++row)
                    text += sample.good;
                const Runs runs = loadRuns({scratch.write("results", text + sample.bad)}, {.allowEmpty = true});
                QCOMPARE(runs[0]->problems.size(), 1U);
                QVERIFY(runs[0]->lostRecords());
                QCOMPARE(runs[0]->problems[0].line, rows + 2);
                QVERIFY(runs[0]->problems[0].message.contains(u"Save the file as UTF-8"));
            }
    }

    void undecodableResultsInAFolderAreProblems() {
        const Scratch scratch;
        scratch.write("a.csv", table);
        scratch.write("b.json", "{\"name\": \"caf\xE9\", \"ms\": 1.5}");
        scratch.write("c.tsv", encoded(table, QStringConverter::Utf16LE));
        scratch.write("README", "Measured in the caf\xE9.\n");
        const Runs runs = loadRuns({scratch.path()});
        QCOMPARE(runs[0]->problems.size(), 2U);
        for (const Problem& problem : runs[0]->problems)
            QVERIFY(problem.message.contains(u"Save the file as UTF-8"));
    }

    void foldersAreReadInNaturalOrder() {
        const Scratch scratch;
        for (const char* name :
             {"run-10/a.csv", "run-2/a.csv", ".git/a.csv", ".benchmarks/a.csv", "benchlens.yaml", "my.benchlens"})
            scratch.write(name, table);
        scratch.write("plot.png", picture);
        scratch.write("weights.pt", zipped({{"data.csv", table}}));
        scratch.write("run-3.zip", zipped({{"a.csv", table}}));
        const Gathered gathered = gatherPath(scratch.path(), nullptr);
        QCOMPARE(placesOf(gathered),
                 (QStringList{".benchmarks/a.csv", "run-2/a.csv", "run-3.zip/a.csv", "run-10/a.csv"}));
        QCOMPARE(gathered.notes.size(), 2U);
        QVERIFY(gathered.problems.empty());
    }

    void linksThatLoopGetAMessage() {
        const Scratch scratch;
        scratch.write("run/a.csv", table);
        QVERIFY(QFile::link(scratch.path(), scratch.path("run/up")));
        QVERIFY(QFile::link(scratch.path("run"), scratch.path("latest")));
        QVERIFY(QFile::link(scratch.path("self"), scratch.path("self")));
        const Gathered gathered = gatherPath(scratch.path(), nullptr);
        QCOMPARE(placesOf(gathered), QStringList{"run/a.csv"});
        QCOMPARE(gathered.notes.size(), 2U);
        QCOMPARE(gathered.problems.size(), 1U);
        QVERIFY(errorOf([&] { gatherPath(scratch.path("self"), nullptr); }).contains("loops"));
    }

    void whatCannotBeReadIsNamed() {
        QVERIFY(errorOf([] { gatherBytes("a.png", picture, nullptr); }).contains("binary"));
        QVERIFY(errorOf([] { gatherBytes("a.gz", compressed(picture), nullptr); }).contains("binary"));
        QVERIFY(errorOf([] { gatherBytes("a.xlsx", zipped({{"xl/a.xml", "<a/>"}}), nullptr); }).contains("as CSV"));
        QVERIFY(errorOf([] { gatherBytes("a.gz", compressed(table).substr(0, 20), nullptr); }).contains("cut off"));
    }

    void aDamagedArchiveInAFolderCostsOnlyItself() {
        const Scratch scratch;
        scratch.write("a.csv", table);
        scratch.write("b.csv.gz", compressed(table).substr(0, 20));
        const Runs runs = loadRuns({scratch.path()});
        QCOMPARE(runs[0]->cases.size(), 1U);
        QVERIFY(runs[0]->lostRecords());
    }

    void limitsAreNamed() {
        const std::string member = compressed(std::string(std::size_t{8} << 20, ' '), ARCHIVE_FILTER_ZSTD);
        std::string bomb;
        for (int copy = 0; copy < 200; ++copy)
            bomb += member;
        QVERIFY(errorOf([&] { gatherBytes("a.zst", bomb, nullptr); }).contains("limit on decompressed size"));
        QVERIFY(errorOf([&] {
                    gatherBytes("a.zip", zipped({{"a.zst", bomb}}), nullptr);
                }).contains("limit on decompressed size"));

        std::string nested = table;
        for (int depth = 0; depth < 5; ++depth)
            nested = zipped({{"a.zip", nested}});
        QVERIFY(errorOf([&] { gatherBytes("a.zip", nested, nullptr); }).contains("limit of 4"));
    }

    void anUnrelatedLogIsSkippedFromItsStart() {
        std::string log;
        while (log.size() < limits::freeExpansionBytes + 1'000'000)
            log += "INFO worker 3 is waiting for the next request\n";
        const Runs runs = loadBytes("a.tar.zst", packed(ARCHIVE_FORMAT_TAR_PAX_RESTRICTED, ARCHIVE_FILTER_ZSTD,
                                                        {{"big.log", log}, {"r.csv", table}}));
        QVERIFY(!runs.front()->cases.empty() && !runs.front()->lostRecords());
        QCOMPARE(runs.front()->notes.front().file, "a.tar.zst/big.log");
    }

    void aLongResultInAnArchiveIsReadWhole() {
        std::string text;
        for (int line = 0; line < 20'000; ++line)
            text += "BenchmarkCase" + std::to_string(line) + "x 1 100 ns/op\n";
        QCOMPARE(loadBytes("a.zip", zipped({{"bench.log", text}})).front()->cases.size(), 20'000U);
    }

    void aTableThatIsTooWideNamesTheLimit() {
        std::string header = "test";
        std::string row = "load";
        for (std::size_t column = 0; column < limits::fields; ++column) {
            header += ",c" + std::to_string(column) + "_ms";
            row += ",12345.5";
        }
        QVERIFY(errorOf([&] { loadBytes("a.csv", header + '\n' + row + '\n'); }).contains("limit of 20000 columns"));
    }

    void unpackingCanBeCancelled() {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, gatherBytes("a.gz", compressed(table), &progress));
    }
};

QTEST_GUILESS_MAIN(InputTest)
#include "tst_input.moc"
