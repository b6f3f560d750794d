#include "models/presentation/charts/waterfall.h"
#include "models/presentation/overview.h"
#include "models/presentation/words/row_text.h"
#include "tests/support/plotted_runs.h"

#include <QTest>
#include <random>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

using Parts = std::vector<std::pair<std::string, double>>;

/// A case whose parts named "steps.N" lie within the stage "stages.denoise".
std::vector<Plotted> caseOf(double whole, const Parts& parts, Direction ofParts = Direction::Lower) {
    std::vector<Plotted> metrics{named("a", {whole})};
    for (const auto& part : parts)
        metrics.push_back(named("a", {part.second},
                                {.name = part.first,
                                 .unit = secondsUnit,
                                 .better = ofParts,
                                 .partOf = part.first.starts_with("steps.") ? "stages.denoise" : "time"}));
    return metrics;
}

QString outline(const Breakdown& breakdown, const BreakdownEntry& entry) {
    QStringList parts;
    for (const BreakdownEntry& part : entry.parts)
        parts << entryName(part) + u' ' + amountText(breakdown, part, QLocale::c());
    return parts.join(", ");
}

} // namespace

class WaterfallTest : public QObject {
    Q_OBJECT
private slots:
    void stepsFoldUnderTheirStageAndTheRestShows() {
        const Selection selection =
            plottedPair(caseOf(20, {{"stages.encode", 4}, {"stages.denoise", 12}, {"steps.0", 3}, {"steps.9", 2}}),
                        caseOf(25, {{"stages.encode", 3}, {"stages.denoise", 16}, {"steps.0", 4}, {"steps.5", 2}}));
        const Breakdown breakdown = breakdownOf(*selection.comparison, {}, "steps.0").value();
        QCOMPARE(outline(breakdown, breakdown.whole), "denoise +4.00 s, encode -1.00 s, unexplained rest +2.00 s");
        const BreakdownEntry& denoise = breakdown.whole.parts.front();
        QCOMPARE(outline(breakdown, denoise), "steps.0 +1.00 s, unexplained rest +3.00 s");
        QCOMPARE(breakdownText(breakdown, QLocale::c()), "time +5.00 s (+25.0%), mostly from denoise +4.00 s");

        const std::vector<WaterfallBar> bars = waterfallBars({&breakdown, 1}, std::array{&breakdown.whole, &denoise});
        std::vector<double> starts;
        std::ranges::transform(bars, std::back_inserter(starts), &WaterfallBar::from);
        QCOMPARE(starts, (std::vector<double>{0, 0, 0, 1, 4, 3}));
    }

    void aFasterWholeWithASlowerPartSaysBoth() {
        for (const Direction ofParts : {Direction::Lower, Direction::None}) {
            const Selection selection = plottedPair(caseOf(10, {{"stages.decode", 1}, {"stages.denoise", 9}}, ofParts),
                                                    caseOf(8, {{"stages.decode", 2}, {"stages.denoise", 6}}, ofParts));
            QCOMPARE(breakdownText(breakdownOf(*selection.comparison, {}, "time").value(), QLocale::c()),
                     "time -2.00 s (-20.0%), though decode +1.00 s");
            QCOMPARE(breakdownTables(Subject(selection), 3).at(0).rows.size(), 3U);
        }
    }

    void aSlowerStepTellsOfTheFasterWhole() {
        const Selection selection = plottedPair(caseOf(10, {{"stages.denoise", 5}, {"steps.0", 1}}),
                                                caseOf(8, {{"stages.denoise", 5}, {"steps.0", 2}}));
        const Comparison& comparison = *selection.comparison;
        QVERIFY(otherMetricsText(comparison, *comparison.find({}, "steps.0"), QLocale::c())
                    .contains("time as a whole improved"));
        const Table worst = makeOverview(Subject(selection)).tables[Overview::Worst];
        QVERIFY(worst.rows.front().back().text.contains("as a whole") && !worst.columns.back().hiddenByDefault);
    }

    void aPartThatComesOrGoesCounts() {
        const Selection selection =
            plottedPair(caseOf(5, {{"fn.old", 2}, {"fn.main", 3}}), caseOf(9, {{"fn.new", 6}, {"fn.main", 3}}));
        const Breakdown breakdown = breakdownOf(*selection.comparison, {}, "time").value();
        QCOMPARE(outline(breakdown, breakdown.whole), "new +6.00 s, main 0 s, old -2.00 s, unexplained rest 0 s");
    }

    void aFunctionThatSlipsOffTheListIsNoGain() {
        const std::string sum = "fn.sum(std::vector<int, std::allocator<int> > const&)";
        const Selection selection = plottedPair(caseOf(999, {{sum, 998}, {"fn.tiny", 1}}), caseOf(1099, {{sum, 1098}}));
        const Breakdown breakdown = breakdownOf(*selection.comparison, {}, "time").value();
        QCOMPARE(outline(breakdown, breakdown.whole), "sum(…) +100 s, unexplained rest 0 s");
    }

    void aSideWithoutPartsExplainsNothing() {
        QVERIFY(!breakdownOf(*plottedPair(caseOf(5, {}), caseOf(9, {{"fn.main", 9}})).comparison, {}, "time"));
    }

    void stepsBesideStagesDoNotCountTwice() {
        const Selection selection =
            plottedPair(caseOf(5, {{"stages.run", 5}, {"list.0", 2}}), caseOf(6, {{"stages.run", 6}, {"list.0", 3}}));
        const Breakdown breakdown = breakdownOf(*selection.comparison, {}, "time").value();
        QCOMPARE(outline(breakdown, breakdown.whole), "run +1.00 s, unexplained rest 0 s");
    }

    void theBarsEndWhereTheWholeDoes() {
        std::mt19937 random(1);
        for (int trial = 0; trial < 20; ++trial) {
            std::array<Parts, 2> sides;
            for (Parts& parts : sides)
                for (int part = 0; part < 60; ++part)
                    if (random() % 10 > 0)
                        parts.emplace_back("fn.f" + std::to_string(part),
                                           std::exp(static_cast<double>(random() % 100) / 10));
            const Selection selection = plottedPair(caseOf(1e6, sides[0]), caseOf(2e6, sides[1]));
            const Breakdown breakdown = breakdownOf(*selection.comparison, {}, "time").value();
            const std::vector<WaterfallBar> bars = waterfallBars({&breakdown, 1}, std::array{&breakdown.whole});
            QCOMPARE(bars.back().to(), 1e6);
            QCOMPARE(bars.back().entry->kind, BreakdownEntry::Kind::Rest);
        }
    }
};

QTEST_GUILESS_MAIN(WaterfallTest)
#include "tst_waterfall.moc"
