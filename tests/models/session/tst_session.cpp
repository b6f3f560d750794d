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
