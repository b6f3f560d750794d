#include "app/cli/run_cases.h"

#include <QRegularExpression>

namespace benchlens {
namespace {

/// What the tool's own filter is matched against; empty if the case has no name.
QString filteredName(const Run& run, CaseId id) {
    const KeySpan keys = run.keysOf(id);
    const Symbol test = keys.size() == 1 ? keys.front().value : valueOf(keys, names::test);
    // Go matches a function's name apart from its sub-benchmarks, and without its package or its number of processors.
    if (run.format == "go") {
        static const QRegularExpression function(R"((?<=^|\.)Benchmark[^/.-]*(?=$|[/-]))");
        return function.match(run[id].name.text()).captured();
    }
    return (run[id].name.empty() ? test : run[id].name).text();
}

} // namespace

QString patternFor(const Comparison& comparison, std::span<const CaseIndex> cases) {
    // Systems limit the length of one argument to as little as 128 KiB.
    constexpr qsizetype longestPattern = 30'000;
    static const QRegularExpression special(R"(([\\.\[{()*+?^$|]))");
    QStringList names;
    for (const CaseIndex index : cases)
        for (const Side side : {Side::Baseline, Side::Candidate})
            if (const RunCase found = comparison.inSide(index, side))
                names << filteredName(*found.run, found.id).replace(special, R"(\\1)");
    names.removeDuplicates();
    const QString pattern = "^(" + names.join(u'|') + ")$";
    const bool isAll = cases.size() == comparison.cases.size();
    return isAll || names.contains(QString()) || pattern.size() > longestPattern ? everyCase.toString() : pattern;
}

} // namespace benchlens
