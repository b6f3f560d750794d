#include "models/base/problem.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "models/config/yaml_edit.h"
#include "models/run/units.h"
#include "tests/support/scratch.h"

#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTest>

#include <functional>

using namespace benchlens;

namespace {

const QString frozen = "tests/models/config/fixtures/version-1.yaml";

Problem mistakeIn(const std::string& yaml) {
    try {
        parseRules(yaml, "rules.yaml");
    } catch (const Error& error) {
        return error.problem();
    }
    return {};
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

    static void verifyFrozen(const Rules& rules) {
        QCOMPARE(rules.threshold.value_or(0), 0.07);
        QCOMPARE(rules.rules.size(), 2U);
        const Rule& tail = rules.rules[0];
        QCOMPARE(tail.metric, "p99_*");
        QCOMPARE(tail.where.expression(), "model=llama* batch>=8");
        QCOMPARE(tail.threshold.value_or(0), 0.1);
        QVERIFY(tail.absolute == (Amount{"2 ms", 0.002, secondsUnit}));
        QVERIFY(tail.max == (Amount{"200 ms", 0.2, secondsUnit}));
        QVERIFY(rules.rules[1].better == Direction::Higher);
        QVERIFY(rules.rules[1].min == (Amount{"0.9", 0.9, {}}));
        QVERIFY(rules.ignore == std::vector{Filter("test=download_*")});
        QVERIFY(rules.aliases == (Aliases{.keys = {{"bs", "batch"}},
                                          .metrics = {{"wall", "real_time"}},
                                          .values = {{"test", "parse_config", "parse_configuration"}}}));
        QVERIFY(rules.keyPatterns == (std::vector{KeyPattern{"model", R"(-(?<bits>\d+)bit)"}}));
        const Mapping mapping{"*.csv",
                              "report.rows",
                              {{"batch", FieldRole::Key},
                               {"step_time", FieldRole::Metric, "ms", Direction::Lower},
                               {"notes", FieldRole::Ignore}}};
        QVERIFY(rules.mappings == std::vector{mapping});
    }

private slots:
    void readsVersion1() {
        const Rules rules = readRules(frozen);
        verifyFrozen(rules);
        QCOMPARE(rules.file, frozen);
        QCOMPARE(rules.rules[1].line, 12U);
    }

    void readsWhatItWrites() {
        const std::string text = rulesText(readRules(frozen));
        QVERIFY(text.starts_with("version: 1\n\nthreshold: 7%\n"));
        verifyFrozen(parseRules(text, {}));
    }

    void anyTextSurvivesWriting() {
        const std::vector<std::string> pieces{"a", "*", ": ", " #", "'", "\"", "\\", "\n", "- ", "null", "~", "[",
                                              "{", "&", "!",  "%",  "é", ",",  "?",  "|",  ">",  "\t",   " ", "@"};
        QRandomGenerator random(7);
        for (int round = 0; round < 400; ++round) {
            std::string text;
            for (int count = random.bounded(1, 5); count > 0; --count)
                text += pieces[random.bounded(static_cast<quint32>(pieces.size()))];
            if (trimmed(text).empty())
                continue;
            Rules rules;
            rules.aliases.values = {{text, text, text}};
            QVERIFY2(parseRules(rulesText(rules), {}).aliases == rules.aliases, rulesText(rules).c_str());
        }
    }

    void namesEachMistake_data() {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<uint>("line");
        QTest::addColumn<QString>("words");
        QTest::newRow("section") << "version: 1\ntreshold: 5%" << 2U << "Did you mean “threshold”";
        QTest::newRow("setting") << "rules:\n  - metric: a\n    maxx: 1" << 3U << "Did you mean “max”";
        QTest::newRow("direction") << "rules:\n  - better: hihger" << 2U << "Did you mean “higher”";
        QTest::newRow("role") << "mappings:\n  - fields:\n      a: metrc" << 3U << "Did you mean “metric”";
        QTest::newRow("alias kind") << "aliases:\n  metric: {a: b}" << 2U << "Did you mean “metrics”";
        QTest::newRow("verdict") << "\nfail_on: failed, regresed" << 2U << "Did you mean “regressed”";
        QTest::newRow("no verdict") << "fail_on: []" << 1U << "names no verdict";
        QTest::newRow("no run") << "accept:\n  - metric: a" << 2U << "names no run";
        QTest::newRow("newer") << "future: 1\nversion: 2" << 2U << "Update benchlens";
        QTest::newRow("bare threshold") << "threshold: 5" << 1U << "5%";
        QTest::newRow("negative") << "threshold: -5%" << 1U << "not a threshold";
        QTest::newRow("no value") << "\nthreshold:\nrules:" << 2U << "has no value";
        QTest::newRow("amount") << "rules:\n  - max: soon" << 2U << "not an amount";
        QTest::newRow("decimal comma") << "rules:\n  - max: 1,5 s" << 2U << "not an amount";
        QTest::newRow("idle rule") << "rules:\n  - max: 1\n  - metric: a" << 3U << "sets nothing";
        QTest::newRow("crossed") << "rules:\n  - {min: 2 s, max: 30 ms}" << 2U << "above its max";
        QTest::newRow("twice") << "threshold: 1%\nthreshold: 2%" << 2U << "twice";
        QTest::newRow("regex") << "keys:\n  - pattern: '(?<a>'" << 2U << "regular expression";
        QTest::newRow("no group") << "keys:\n  - pattern: '(a)'" << 2U << "named group";
        QTest::newRow("star") << "rules:\n  - metric: *_ms" << 2U << "needs quotes";
        QTest::newRow("documents") << "threshold: 1%\n---\nthreshold: 2%" << 2U << "one YAML document";
        QTest::newRow("stray comma") << "," << 1U << "YAML";
        QTest::newRow("deep") << "rules: " + QString(5000, u'[') + QString(5000, u']') << 1U << "limit of 200";
        QTest::newRow("merge loop") << "rules:\n  - &a {<<: *a}" << 2U << "limit";
        QTest::newRow("not settings") << "- a" << 1U << "name: value";
    }
    void namesEachMistake() {
        QFETCH(QString, yaml);
        QFETCH(uint, line);
        QFETCH(QString, words);
        const Problem problem = mistakeIn(yaml.toStdString());
        QVERIFY2(problem.message.contains(words), qPrintable(problem.message));
        QCOMPARE(problem.line, line);
        QCOMPARE(problem.file, "rules.yaml");
    }

    void takesMergeKeysAndEmptyFiles() {
        const Rules rules = parseRules("rules:\n  - &a {metric: x, max: 1 s}\n  - {<<: *a, metric: y}\nignore:\n", {});
        QCOMPARE(rules.rules[1].metric, "y");
        QCOMPARE(rules.rules[1].max->value, 1.0);
        QVERIFY(parseRules("# nothing yet\n", {}).rules.empty());
    }

    void aMappedUnitGivesADirectionUnlessOneIsSet() {
        const Rules rules = parseRules("mappings:\n  - fields: {a: {unit: ms}, b: {unit: ms, better: none}}", {});
        QVERIFY(rules.mappings[0].fields[0].better == Direction::Lower);
        QVERIFY(rules.mappings[0].fields[1].better == Direction::None);
        QVERIFY(parseRules(rulesText(rules), {}).mappings == rules.mappings);
    }

    void readsUtf16() {
        const testing::Scratch scratch;
        const QString text = QChar(0xFEFF) + QString("threshold: 9%\r\n");
        const QString file = scratch.write("r.yaml", {reinterpret_cast<const char*>(text.utf16()), text.size() * 2UL});
        QCOMPARE(readRules(file).threshold.value_or(0), 0.09);
    }

    void refusesTextThatSavingWouldDamage() {
        const testing::Scratch scratch;
        QVERIFY_THROWS_EXCEPTION(Error, readRules(scratch.write("r.yaml", "# caf\xE9 in Latin-1\n")));
    }

    void findsTheNearestFile() {
        const testing::Scratch scratch;
        const QString far = scratch.write("benchlens.yaml", "threshold: 1%");
        const QString near = scratch.write("a/benchlens.yml", "threshold: 2%");
        const QString run = scratch.write("a/b/run.json", "{}");
        QCOMPARE(findRules({.baseline = {run}}).file, near);
        QCOMPARE(findRules({.baseline = {scratch.path("a")}}).file, near);
        QCOMPARE(findRules({far, {run}}).file, far);
        QVERIFY_THROWS_EXCEPTION(Error, findRules({scratch.path("missing.yaml"), {run}}));

        scratch.write("a/benchlens.yaml", "threshold: 0.02 # the same");
        QCOMPARE(findRules({.baseline = {run}}).threshold.value_or(0), 0.02);
        scratch.write("a/benchlens.yaml", "threshold: 3%");
        QVERIFY_THROWS_EXCEPTION(Error, findRules({.baseline = {run}}));
    }

    void theCandidatesRulesComeLast() {
        const testing::Scratch scratch;
        const QString base = scratch.write("base/run.json", "{}");
        const QString candidate = scratch.write("pr/run.json", "{}");
        const QString loose = scratch.write("pr/benchlens.yaml", "threshold: 900%");
        scratch.write("work/.keep", "");
        const auto restore = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(scratch.path("work"));
        const RulesSearch search{.baseline = {candidate, base}, .candidate = {candidate}};
        QCOMPARE(findRules(search).file, loose);

        scratch.write("work/benchlens.yaml", "threshold: 2%");
        QCOMPARE(findRules(search).threshold.value_or(0), 0.02);
        QCOMPARE(findRules(search).unusedFiles, QStringList{loose});

        const QString strict = scratch.write("base/benchlens.yaml", "# The same.\nthreshold: 2%");
        scratch.write("pr/benchlens.yaml", "not: [valid");
        QCOMPARE(findRules(search).file, strict);
        QCOMPARE(findRules(search).unusedFiles, QStringList{loose});
    }

    void readsAndWritesWhatFailsAndWhatIsAccepted() {
        const Rules read = parseRules("fail_on: Regressed, failed\naccept:\n  - v1.2\n"
                                      "  - {run: 'run-7*', metric: time, where: model=a}\n",
                                      {});
        for (const Rules& rules : {read, parseRules(rulesText(read), {})}) {
            QVERIFY(rules.failOn == (std::vector<std::string>{"regressed", "failed"}));
            QVERIFY(rules.accepted == (std::vector<Acceptance>{{"v1.2"}, {"run-7*", "time", Filter("model=a")}}));
        }
    }

    void aMappedNumberIsUnknownUntilSettled() {
        const Rules rules =
            parseRules("mappings:\n  - fields: {a: metric, b: {unit: 'a, b'}, c: {unit: ms, better: unknown},"
                       " d: {better: none}, e: {unit: ms}, f: key}",
                       {});
        std::string unknown;
        for (const FieldUse& use : rules.mappings[0].fields)
            unknown += use.meaningUnknown && use.better == Direction::None ? use.field : "";
        QCOMPARE(unknown, "abc");
        QVERIFY(parseRules(rulesText(rules), {}).mappings == rules.mappings);
    }

    void savingKeepsOtherSectionsAsWritten() {
        const testing::Scratch scratch;
        const QString file = scratch.write("benchlens.yaml", readRulesText(frozen));
        Rules rules = readRules(file);
        writeRules(rules, file);
        QCOMPARE(scratch.read("benchlens.yaml"), readRulesText(frozen));

        rules.rules.pop_back();
        rules.threshold.reset();
        writeRules(rules, file);
        const std::string saved = scratch.read("benchlens.yaml");
        QVERIFY(saved.starts_with("# Frozen"));
        QVERIFY(contains(saved, "\n\n# These wait for the network.\nignore:"));
        QVERIFY(contains(saved, "step_time: {unit: ms, better: lower}"));
        QCOMPARE(rulesText(readRules(file)), rulesText(rules));
    }

    void savingKeepsEveryComment_data() {
        QTest::addColumn<QString>("yaml");
        QTest::newRow("block") << "# 1\naliases: # 2\n  # 3\n  values:\n    test: # 4 é\n      a: b # 5\n      # 6\n"
                                  "mappings:\n# 7\n- files: '*.csv' # 8\n  fields:\n     # 9\n     x: key # 10\n# 11";
        QTest::newRow("flow") << "aliases: {values: {test: {a: b}}} # 1\nmappings: [ # 2\n  {files: '*.csv', # 3\n"
                                 "   fields: {x: key, 'it''s ]': key}}, # 4\n]\n";
        QTest::newRow("empty sections") << "aliases: # 1\nmappings: [] # 2\n";
        QTest::newRow("lone mapping") << "mappings:\n  fields: # 1\n    x: key # 2\n";
        QTest::newRow("comments alone") << "# 1\n# 2";
        QTest::newRow("document marks") << "---\nthreshold: 1% # 1\n...\n";
        QTest::newRow("anchors") << "rules:\n  - &a {metric: x, max: 1 s} # 1\n  - {<<: *a, metric: y}\n";
    }
    void savingKeepsEveryComment() {
        QFETCH(const QString, yaml);
        const FieldUse score{.field = "score", .role = FieldRole::Metric, .meaningUnknown = true};
        const std::vector<std::function<void(Rules&)>> changes{
            [](Rules& rules) {
                rules.aliases.values.push_back({"test", "old, name", "new"});
            },
            [](Rules& rules) {
                rules.aliases.values.push_back({"test", "a", "c"});
            },
            [](Rules& rules) {
                rules.aliases.keys.push_back({"bs", "batch"});
            },
            [&](Rules& rules) {
                rules.mappings.push_back({"*.json", "rows", {score}});
            },
            [&](Rules& rules) {
                rules.mappings.front().fields.push_back({"y", FieldRole::Key});
            },
            [&](Rules& rules) {
                rules.mappings.insert(rules.mappings.begin(), {"*.yaml", {}, {score}});
            },
            [](Rules& rules) {
                FieldUse& use = rules.mappings[1].fields.front();
                use = {use.field, FieldRole::Metric, "ms", Direction::Lower};
            },
            [](Rules& rules) { rules.mappings.erase(rules.mappings.begin() + 1); },
            [](Rules& rules) { rules.mappings.clear(); }};
        std::string text = yaml.toStdString();
        for (const auto& change : changes) {
            Rules rules = parseRules(text, {});
            change(rules);
            text = rulesText(rules, text);
            QVERIFY2(parseRules(text, {}).mappings == rules.mappings, text.c_str());
            QVERIFY2(isSameYaml(rulesText(parseRules(text, {})), rulesText(rules)), text.c_str());
            QVERIFY2(toQString(text).count("# ") == yaml.count("# "), text.c_str());
        }
    }

    void savingInsertsInPlace() {
        const std::string block = "aliases:\n    keys:\n        a: b  # why\n";
        for (const auto& [before, after] :
             {std::pair<std::string, std::string>{block + "# end\n", block + "        c: d\n# end\n"},
              {"{aliases: {keys: {a: b}}} # why\n", "{aliases: {keys: {a: b, c: d}}} # why\n"}}) {
            Rules rules = parseRules(before, {});
            rules.aliases.keys.push_back({"c", "d"});
            QCOMPARE(rulesText(rules, before), after);
        }
    }

    void savingRefusesToDropAComment() {
        const testing::Scratch scratch;
        const std::string text = "{threshold: 1%} # why\n";
        const QString file = scratch.write("benchlens.yaml", text);
        QVERIFY_THROWS_EXCEPTION(Error, writeRules({.threshold = 0.02}, file));
        QCOMPARE(scratch.read("benchlens.yaml"), text);
    }

    void savingRewritesFlowStyle() {
        Rules rules = parseRules("{threshold: 1%, ignore: [a]}", {});
        rules.threshold = 0.02;
        QCOMPARE(rulesText(rules, "{threshold: 1%, ignore: [a]}"), rulesText(rules));
    }

    void savingLeavesAMistakenFileWhole() {
        const testing::Scratch scratch;
        const QString file = scratch.write("benchlens.yaml", "treshold: 1%");
        QVERIFY_THROWS_EXCEPTION(Error, writeRules({}, file));
        QCOMPARE(scratch.read("benchlens.yaml"), "treshold: 1%");
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "tst_rules.moc"
