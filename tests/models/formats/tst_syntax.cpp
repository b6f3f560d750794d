#include "models/formats/syntax/json_document.h"
#include "models/formats/syntax/yaml.h"
#include "tests/support/scratch.h"

#include <QTest>
#include <nlohmann/json.hpp>

#include <random>

using namespace benchlens;

namespace {

std::string spell(Value value, bool withLines) {
    std::string text =
        (withLines ? std::to_string(value.line()) + "#" + std::to_string(static_cast<int>(value.kind())) : "") +
        std::string(value.key()) + (value.key().empty() ? "" : "=") + std::string(value.text());
    if (!value.isArray() && !value.isObject())
        return text;
    text += '(';
    for (const Value child : value)
        text += spell(child, withLines) + ' ';
    return text + ')';
}

/// Everything that a syntax reports, as text.
struct Transcript {
    bool withLines = true;
    QStringList records;
    QList<std::uint32_t> problemLines;
    QStringList causes;
    int notes = 0;

    RecordSink sink(std::uint32_t linesBefore = 0) {
        return {[this](Value record) { records << QString::fromStdString(spell(record, withLines)); },
                [this, linesBefore](std::uint32_t line, const QString& cause, Impact) {
                    problemLines << line + linesBefore;
                    causes << cause;
                },
                [this](std::uint32_t, const QString&) { ++notes; }, [](std::size_t) {}};
    }
    bool operator==(const Transcript&) const = default;
};

Transcript lines(const std::string& text, JsonPath path = JsonPath::Fast) {
    Transcript transcript;
    readJsonLines(Bytes::fromMemory(text), {0, text.size()}, 0, transcript.sink(), path);
    return transcript;
}

Transcript document(const std::string& text, JsonPath path = JsonPath::Fast, bool withLines = true) {
    Transcript transcript{withLines};
    Bytes bytes = Bytes::fromMemory(text);
    readJsonDocuments(bytes.all(), transcript.sink(), nullptr, path);
    return transcript;
}

Transcript yaml(const std::string& text) {
    Transcript transcript{false};
    readYaml(text, transcript.sink());
    return transcript;
}

/// Mostly alike, as in real files, so that the fast path is taken; now and then reordered, spaced, escaped or damaged.
class RecordMaker {
public:
    explicit RecordMaker(unsigned seed) : m_random(seed) {}

    std::string next(bool mayBeBad) {
        std::vector<std::string> members{"\"name\":" + gap() + text(), "\"time\":" + number(), "\"fixed\":\"same\"",
                                         "\"in\":{\"k\\u0065y\":[" + number() + "," + gap() + text() + "],\"e\":{}}",
                                         std::string("\"ok\":") + (rarely() ? "null" : "true")};
        if (rarely())
            std::shuffle(members.begin(), members.end(), m_random);
        std::string record = "{";
        for (const std::string& member : members)
            record += (record.size() > 1 ? "," : "") + gap() + member;
        record += '}';
        if (mayBeBad && rarely()) {
            const std::size_t place = m_random() % record.size();
            const std::string_view junk = "\"\\,:{}[]x-.e0 \t\x01\xC3\xFF";
            if (m_random() % 4 == 0)
                record.resize(place);
            else
                record[place] = junk[m_random() % junk.size()];
        }
        return record;
    }

private:
    bool rarely() { return m_random() % 12 == 0; }
    std::string pick(std::initializer_list<const char*> choices) {
        return choices.begin()[m_random() % choices.size()];
    }
    std::string gap() { return m_random() % 40 == 0 ? pick({" ", "\t", "  "}) : ""; }
    std::string text() {
        return '"' +
               (rarely() ? pick({"", "a\\\"b", "\\\\", "\\u00e9\\n", "größe", "模型", "},{"})
                         : std::string(m_random() % 20, 'a')) +
               '"';
    }
    std::string number() {
        return rarely() ? pick({"-0", "1e5", "-1.5E-7", "123456789012345678901234", "0.1234567890123456789"})
                        : std::to_string(m_random() % 100'000) + "." + std::to_string(m_random() % 100);
    }

    std::mt19937 m_random;
};

} // namespace

class SyntaxTest : public QObject {
    Q_OBJECT

private slots:
    void theFastPathGivesExactlyTheGeneralResult() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            RecordMaker maker(seed);
            std::string jsonLines;
            std::string list = "[\n";
            for (int count = 0; count < 300; ++count) {
                const std::string record = maker.next(true);
                jsonLines += record + (seed % 2 ? "\r\n" : "\n");
                list += (seed % 4 ? maker.next(false) : record) + ",\n";
            }
            const Transcript general = lines(jsonLines, JsonPath::GeneralOnly);
            QVERIFY(general.records.size() > 250 && !general.problemLines.empty());
            QCOMPARE(lines(jsonLines).records, general.records);
            QVERIFY(lines(jsonLines) == general);
            QVERIFY(document(list + "{}]") == document(list + "{}]", JsonPath::GeneralOnly));
        }
    }

    void whatIsRefusedIsNotJson() {
        RecordMaker maker(99);
        for (int count = 0; count < 3000; ++count) {
            const std::string record = maker.next(true);
            if (nlohmann::json::accept(record) && record.starts_with('{'))
                QVERIFY2(lines(record).records.size() == 1, record.c_str());
        }
        for (const char* bad : {R"({"a":1}{)", R"({"a":"b":1})", R"({"a":1 2})", R"({"a":tru})", R"({"a":[1,})",
                                R"({"a"})", R"({"a":})", R"({"a":1]})", R"({"a":"\x"})"})
            QVERIFY2(lines(bad).records.isEmpty() && lines(bad).problemLines.size() == 1, bad);
    }

    void stretchesCoverEachLineOnceWhereverTheyAreCut() {
        RecordMaker maker(7);
        std::string text;
        for (int count = 0; count < 12; ++count)
            text += maker.next(false) + (count % 5 == 4 ? "\n{\"cut\":\n\n" : "\n");
        text += maker.next(false);
        const Bytes bytes = Bytes::fromMemory(text);
        Transcript whole{false};
        const std::uint32_t total = readJsonLines(bytes, {0, text.size()}, 0, whole.sink());
        for (std::size_t cut = 1; cut < text.size(); ++cut) {
            Transcript parts{false};
            const std::uint32_t first = readJsonLines(bytes, {0, cut}, 0, parts.sink());
            QCOMPARE(first + readJsonLines(bytes, {cut, text.size()}, 0, parts.sink(first)), total);
            QVERIFY(parts == whole);
        }
    }

    void aLineMayBeLongerThanABlock() {
        const std::string text = "{\"a\":1}\n{\"a\":\"" + std::string(600'000, 'x') + "\"}\n{\"a\":3}\n";
        QCOMPARE(lines(text).records.size(), 3);
    }

    void aFileThatShrinksWhileItIsReadIsAProblem() {
        const testing::Scratch scratch;
        std::string text;
        while (text.size() < 900'000)
            text += "{\"name\":\"some case\",\"time\":1.5}\n";
        const QString path = scratch.write("run.jsonl", text);
        Bytes bytes = Bytes::fromFile(path);
        QVERIFY(QFile::resize(path, 400'000));
        Transcript transcript;
        readJsonLines(bytes, {0, bytes.size()}, 0, transcript.sink());
        QVERIFY(transcript.causes.last().contains("became shorter"));
        QVERIFY_THROWS_EXCEPTION(Error, bytes.all());
    }

    void nonFiniteNumbersAreRead() {
        const Transcript read = document(R"([{"a":NaN,"b":-Infinity,"c":-nan,"d":inf}])", JsonPath::Fast, false);
        QCOMPARE(read.records, QStringList{"(a=NaN b=-Infinity c=-nan d=inf )"});
    }

    void aBadItemCostsOnlyItself() {
        const Transcript read =
            document("log line\n[\n{\"a\": 1},\n{\"a\":\n oops},\n{\"a\": 3},\n{\"a\":", JsonPath::Fast, false);
        QCOMPARE(read.records, QStringList({"(a=1 )", "(a=3 )"}));
        QCOMPARE(read.problemLines, QList<std::uint32_t>({5, 7}));
        QCOMPARE(read.notes, 1);
    }

    void deepNestingNamesTheLimit() {
        std::string deep;
        for (int level = 0; level < 100'000; ++level)
            deep += "{\"a\":";
        QVERIFY(document(deep).causes.first().contains("limit of 200"));
        QVERIFY(yaml("a: " + std::string(100'000, '[')).causes.first().contains("limit of 200"));
    }

    void yamlResolvesAnchorsMergesAndDocuments() {
        const Transcript read = yaml("- &usual {gpu: h100, n: 1}\n- n: 2\n  <<: *usual\n---\nn: .nan\nid: '007'\n");
        QCOMPARE(read.records, QStringList({"(gpu=h100 n=1 )", "(n=2 gpu=h100 )", "(n=nan id=007 )"}));
        QVERIFY(read.causes.isEmpty());
    }

    void yamlResumesAfterABadItem() {
        const Transcript read = yaml("- a: 1\n- a: 2\n b: [\n- a: 3\n- a: 'cut");
        QVERIFY(read.records.contains("(a=1 )") && read.records.contains("(a=3 )"));
        QCOMPARE(read.problemLines, QList<std::uint32_t>({3, 5}));
    }

    void yamlAliasesCannotExplodeOrLoop() {
        std::string bomb = "a0: &a0 [x, x]\n";
        for (int level = 1; level < 40; ++level)
            bomb += QStringLiteral("a%1: &a%1 [*a%2, *a%2]\n").arg(level).arg(level - 1).toStdString();
        QVERIFY(yaml(bomb).causes.first().contains("limit"));

        // No record passes the limit, but the small file does.
        const std::string records = "- {k: &a [" + QStringLiteral("x, ").repeated(5000).toStdString() + "x]}\n" +
                                    QStringLiteral("- {k: *a}\n").repeated(200).toStdString();
        QVERIFY(yaml(records).causes.first().contains("limit"));
        QCOMPARE(yaml("a: &a [*a]\n").problemLines, QList<std::uint32_t>{1});
    }
};

QTEST_GUILESS_MAIN(SyntaxTest)
#include "tst_syntax.moc"
