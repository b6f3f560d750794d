#include "models/presentation/overview.h"
#include "models/presentation/tables/matrix.h"
#include "models/presentation/words/problem_text.h"
#include "models/session/result.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <future>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

std::string results(const std::string& loadMs) {
    return "test,latency_ms\nload," + loadMs + "\nrun,10.5\n";
}

Result answered(const Request& request, Result before = {}, Stage from = Stage::Read) {
    Progress progress;
    return answer(request, progress, std::move(before), from);
}

QString variantNames(const Result& result) {
    QStringList names;
    for (const Variant& variant : result.comparison()->variants)
        names << variant.name.text();
    return names.join(u' ');
}

/// The second candidate is twice as slow in one case.
Request threeVariants(const Scratch& scratch) {
    return {.inputs = {.baseline = {{scratch.write("main.csv", results("10.5"))}},
                       .candidates = {{{scratch.write("gcc/r.csv", results("10.6"))}},
                                      {{scratch.write("clang/r.csv", results("21.0"))}}}}};
}

} // namespace

class TestSession : public QObject {
    Q_OBJECT

private slots:
    void everyCandidateIsJudgedAndFiltered() {
        const Scratch scratch;
        Request request = threeVariants(scratch);
        const Result all = answered(request);
        QCOMPARE(variantNames(all), "main gcc/r clang/r");
        QCOMPARE(all.selection->counts[Verdict::Regressed], 1U);
        QCOMPARE(all.selection->counts[Verdict::Unchanged], 3U);

        request.filter = Filter("test=run");
        const Result narrowed = answered(request, all, Stage::Select);
        QCOMPARE(narrowed.comparison(), all.comparison());
        QCOMPARE(narrowed.selection->cases.size(), 2U);
        QCOMPARE(narrowed.selection->counts[Verdict::Regressed], 0U);
    }

    void leavingOutTheSlowCasesWinsNothing() {
        const Scratch scratch;
        const std::string header = "test,latency_ms\n";
        const Result result = answered(
            {.inputs = {.baseline = {{scratch.write("main.csv", header + "load,100.5\nsave,100.5\nrun,100.5\n")}},
                        .candidates = {{{scratch.write("partial.csv", header + "load,60.5\nsave,60.5\n")}},
                                       {{scratch.write("whole.csv", header + "load,50.5\nsave,50.5\nrun,150.5\n")}}}}});
        const Subject subject(*result.selection, "latency_ms");
        QCOMPARE(makeOverview(subject).headline, "whole is best in latency_ms.");
    }

    void aRankingAgainstAGuessedBaselineIsNoFailedCheck() {
        const Scratch scratch;
        scratch.write("clang.csv", "test,latency_ms\nload,10.5\n");
        scratch.write("gcc.csv", "test,latency_ms\nload,20.5\n");
        scratch.write("msvc.csv", "test,latency_ms\nload,30.5\n");
        const Result result = answered({.inputs = {.collection = {{scratch.path()}}}});
        const Subject subject(*result.selection);
        const Overview overview = makeOverview(subject, result.isBaselineGuessed);
        QCOMPARE(overview.sign + overview.headline, "★clang is best in latency_ms.");
        QVERIFY(!overview.tone);
        QCOMPARE(makeOverview(subject, false).tone, Verdict::Failed);
    }

    void whatSeveralCandidatesLeaveInDoubtIsSaidOnce() {
        const Scratch scratch;
        const auto doubts = [&](const std::string& first, const std::string& second) {
            const std::string header = "test,latency_ms,blips\n";
            const Result result =
                answered({.inputs = {.baseline = {{scratch.write("main.csv", header + "load,10.5,1.5\n")}},
                                     .candidates = {{{scratch.write("a.csv", header + first)}},
                                                    {{scratch.write("b.csv", header + second)}}}}});
            return summarize(*result.selection, "latency_ms").doubts;
        };
        QStringList texts = doubts("load,10.5,3.5\n", "load,10.5,9.5\n");
        QCOMPARE(texts.size(), 1);
        QVERIFY2(texts.front().startsWith("“blips” went from 1.50 to 9.50 in load / b,"), qPrintable(texts.front()));
        texts = doubts("save,10.5,1.5\n", "find,10.5,1.5\n");
        QCOMPARE(texts.size(), 1);
        QVERIFY2(texts.front().startsWith("a, b: No case is on both sides."), qPrintable(texts.front()));
    }

    void theMatrixLeavesOutCasesThatMeasureOtherThings() {
        const Scratch scratch;
        const std::string table = "test,latency_ms,accuracy\nload,10.5,\nsave,20.5,\nquiz,,0.755\n";
        const Result result = answered({.inputs = {.baseline = {{scratch.write("old.csv", table)}},
                                                   .candidates = {{{scratch.write("new.csv", table)}}}}});
        const Matrix matrix = makeMatrix(Subject(*result.selection, "latency_ms"), {{names::test}}, 10, 10);
        QCOMPARE(matrix.table.rows.size(), 3U);
        QCOMPARE(matrix.table.rows.back().back().text, "0.0%");
        QCOMPARE(matrix.table.note, "Cases without latency_ms are left out.");
    }

    void countsThatStartFromZeroShowTheirRange() {
        const Scratch scratch;
        const Result result = answered(
            {.inputs = {.baseline = {{scratch.write("old.csv", "test,latency_ms,errors\na,1.5,0\nb,1.5,0\n")}},
                        .candidates = {{{scratch.write("new.csv", "test,latency_ms,errors\na,1.5,0\nb,1.5,5\n")}}}}});
        const Table table = makeMatrix(Subject(*result.selection, "errors"), {{}, {names::variant}}, 10, 10).table;
        QCOMPARE(table.rows.front()[1].text, "0");
        QVERIFY2(table.rows.front()[2].text.startsWith("0 to 5"), qPrintable(table.rows.front()[2].text));
    }

    void aCellOfOtherCasesShowsItsValueUnranked() {
        const Scratch scratch;
        const std::string header = "model,batch,latency_ms\nb,1,5.5\nb,2,5.5\n";
        const Result result =
            answered({.inputs = {.baseline = {{scratch.write("old.csv", header + "a,1,10.5\n")}},
                                 .candidates = {{{scratch.write("new.csv", header + "a,2,1.5\n")}}}}});
        const Subject subject(*result.selection, "latency_ms");
        const Table table = makeMatrix(subject, {{names::model}, {names::variant}, CellFigure::Value}, 9, 9).table;
        QCOMPARE(table.rows[0][1].text, "10.5 ms");
        QCOMPARE(table.rows[0][2].text, "≠ 1.50 ms");
    }

    void aLaterStageGivesWhatReadingAgainWould() {
        const Scratch scratch;
        Request request = threeVariants(scratch);
        const Result first = answered(request);
        request.threshold = 0.005;
        const Result rejudged = answered(request, first, Stage::Threshold);
        const Result afresh = answered(request);
        QCOMPARE(rejudged.selection->counts[Verdict::Regressed], 2U);
        for (const Verdict verdict : allVerdicts)
            QCOMPARE(rejudged.selection->counts[verdict], afresh.selection->counts[verdict]);
    }

    void namesChooseTheBaselineInEitherOrder() {
        const Scratch scratch;
        const Input old{{scratch.write("old.csv", results("10.5"))}};
        const Input fresh{{scratch.write("new.csv", results("21.0"))}};
        QCOMPARE(variantNames(answered({.inputs = {fresh, {old}}, .chooseSides = true})), "old new");
        QCOMPARE(variantNames(answered({.inputs = {old, {fresh}}, .chooseSides = true})), "old new");
        QCOMPARE(variantNames(answered({.inputs = {fresh, {old}}})), "new old");
    }

    void aSequenceIsAHistoryAndOtherNamesAreAlternatives() {
        const Scratch scratch;
        const auto collectionOf = [&](const QStringList& names) {
            Request request;
            for (const QString& name : names)
                request.inputs.collection.paths << scratch.write(
                    name + ".csv", results(std::to_string(10 + request.inputs.collection.paths.size()) + ".5"));
            return answered(request);
        };
        const Result nights = collectionOf({"2026-01-05", "2026-01-06", "2026-01-07"});
        QVERIFY(nights.history);
        QCOMPARE(nights.historyRuns.size(), 3U);
        const Result compilers = collectionOf({"clang", "gcc", "msvc"});
        QVERIFY(!compilers.history);
        QCOMPARE(variantNames(compilers), "clang gcc msvc");
    }

    void anObstacleIsWordedWithItsTerms() {
        const Scratch scratch;
        Request request = threeVariants(scratch);
        request.ignoredKeys = {"tset"};
        QString message;
        try {
            answered(request);
        } catch (const Error& error) {
            message = problemOf(error).text();
        }
        QCOMPARE(message, "No case has the key “tset”; the nearest is “test”");
    }

    /// The window works on a result that is displayed while it prepares the next.
    void threadsShareAResult() {
        const Scratch scratch;
        const Request request = threeVariants(scratch);
        const Result shared = answered(request);
        std::vector<std::future<Result>> jobs;
        for (const Stage from : {Stage::Read, Stage::Arrange, Stage::Compare, Stage::Threshold, Stage::Select})
            jobs.push_back(std::async(std::launch::async, [&, from] { return answered(request, shared, from); }));
        for (std::future<Result>& job : jobs)
            QCOMPARE(job.get().selection->counts[Verdict::Regressed], 1U);
    }
};

QTEST_GUILESS_MAIN(TestSession)
#include "tst_session.moc"
