#pragma once

#include "models/analysis/comparison.h"
#include "models/presentation/charts/thinning.h"

namespace benchlens {

/// One reading of the machine through a run.
struct HealthTrack {
    Gauge gauge;
    /// Not a number where the reading is missing.
    std::vector<PlotPoint> points;
    Extent values;

    /// The reading nearest to `x`; not a number beyond the track's ends.
    double valueNear(double x) const;
};

/// One execution of a test.
struct TestSpan {
    Extent time;
    const Record* record = nullptr;
    /// Empty for a test that the comparison leaves out, such as a set-up check.
    [[no_unique_address]] std::optional<CaseIndex> caseIndex;
    /// Failed, regressed or improved. All else is unchanged here, so that those stand out.
    Verdict verdict = Verdict::Unchanged;
};

/// The machine's state through one run. Its x is seconds from the start, or else the places of the records.
struct HealthPlot {
    RunPtr run;
    /// Otherwise the tracks are the records' own figures.
    bool fromMonitor = false;
    /// No record tells its time, so record n spans n - 0.5 to n + 0.5, counted from 1.
    bool byOrder = false;
    Extent time;
    /// Only those with a reading.
    std::vector<HealthTrack> tracks;
    /// In order of their start.
    std::vector<TestSpan> spans;
    std::size_t degradedSpans = 0;
    /// Those of the spans.
    VerdictSet verdicts;

    /// The shortest span that holds `x`, else the nearest within `reach`.
    std::optional<std::size_t> spanAt(double x, double reach) const;
};

struct RunPlace {
    VariantId variant{};
    /// A place in the variant's runs.
    std::size_t run = 0;
};

/// All runs: those with a monitor first, and among those alike the candidate's.
std::vector<RunPlace> runsByHealth(const Comparison& comparison);
HealthPlot healthPlot(const Comparison& comparison, RunPlace where);

/// The spans in view that `wanted` picks. Those that would fall within one of `columns` columns are joined.
std::vector<Extent> thinSpans(std::span<const TestSpan> spans, Extent visible, int columns,
                              const std::function<bool(const TestSpan&)>& wanted);

} // namespace benchlens
