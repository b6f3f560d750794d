#include "app/cli/pipelines/mlx/sections.h"
#include "models/base/tr.h"

#include <algorithm>

namespace benchlens::mlx {
namespace {

constexpr std::size_t mostColdStarts = 15;
constexpr std::size_t mostBusyTests = 10;
constexpr double busyPercent = 50;

Cell percentCell(double percent) {
    return {tenths(percent, "%"), percent};
}

Table useTable(const Run& run, std::span<const GpuUse> uses, std::size_t most) {
    Table table{caseColumns()};
    table.columns.insert(table.columns.end(), {{Tr::tr("GPU device"), true},
                                               {Tr::tr("GPU renderer"), true},
                                               {Tr::tr("Samples"), true},
                                               {Tr::tr("Pressure")}});
    for (const GpuUse& use : uses.first(std::min(most, uses.size()))) {
        std::vector<Cell> row = caseCells(run.keysOf(use.record->caseId));
        const Cell pressure = use.underPressure ? Cell(Tr::tr("WARN"), noValue, Verdict::Inconclusive)
                                                : Cell(use.samples > 0 ? Tr::tr("OK") : QString());
        row.insert(row.end(), {percentCell(use.device), percentCell(use.renderer), countCell(use.samples), pressure});
        table.rows.push_back(std::move(row));
    }
    table.omitted = uses.size() - table.rows.size();
    return table;
}

/// `old` may be null.
Table summaryTable(const GpuFigures& now, const GpuFigures* old) {
    Table table{{{Tr::tr("Figure")}, {Tr::tr("Now"), true}, {Tr::tr("Old"), true}, {Tr::tr("Δ (points)"), true}}};
    const auto addRow = [&](const QString& title, auto figureOf) {
        table.rows.push_back({title, percentCell(figureOf(now)), old ? percentCell(figureOf(*old)) : Cell(),
                              old ? Cell(signedTenths(figureOf(now) - figureOf(*old), "")) : Cell()});
    };
    addRow(Tr::tr("GPU device, mean"), [](const GpuFigures& gpu) { return gpu.device.mean(); });
    addRow(Tr::tr("GPU device, maximum"), [](const GpuFigures& gpu) { return gpu.device.highest; });
    addRow(Tr::tr("GPU renderer, mean"), [](const GpuFigures& gpu) { return gpu.renderer.mean(); });
    addRow(Tr::tr("GPU renderer, maximum"), [](const GpuFigures& gpu) { return gpu.renderer.highest; });
    table.dropEmptyColumns();
    return table;
}

void addSummary(Document& document, const GpuFigures& now, const Comparison* comparison) {
    const GpuFigures old = comparison ? gpuFigures(gpuUsePerTest(*comparison->baselineRuns().front())) : GpuFigures();
    document.add(Paragraph{Tr::tr("Over all tests with samples:")});
    document.add(summaryTable(now, old.device.count > 0 ? &old : nullptr));
    if (comparison == nullptr)
        return;
    if (old.device.count == 0) {
        document.add(Paragraph{Tr::tr("The older run has no GPU samples to compare with.")});
        return;
    }
    const GpuFigures matchedOld = matchedGpuFigures(*comparison, Side::Baseline);
    if (matchedOld.device.count == 0)
        return;
    document.add(Paragraph{counted(matchedOld.device.count, Tr::tr("Over the %1 test that passed in both runs:"),
                                   Tr::tr("Over the %1 tests that passed in both runs:"))});
    document.add(summaryTable(matchedGpuFigures(*comparison, Side::Candidate), &matchedOld));
}

} // namespace

void addGpuSections(Document& document, const Run& run, const Comparison* comparison) {
    document.add(Heading{2, Tr::tr("GPU Analysis")});
    const std::vector<GpuUse> uses = gpuUsePerTest(run);
    if (uses.empty()) {
        document.add(Paragraph{Tr::tr("No monitor sample was taken while a test ran."), false, Tone::Warning});
        return;
    }
    document.add(Paragraph{Tr::tr("Each figure is the mean of the monitor's samples while that test ran.")});

    const std::vector<GpuUse> starts = coldStarts(run);
    document.add(Heading{3, Tr::tr("Cold-Start Tests")});
    document.add(Paragraph{Tr::tr("Each model's first test of 0.5 s or more, which had to load it.")});
    document.add(useTable(run, starts, mostColdStarts));

    std::vector<GpuUse> busy = uses;
    std::erase_if(busy, [](const GpuUse& use) { return !(use.device > busyPercent); });
    std::ranges::stable_sort(busy, std::greater(), &GpuUse::device);
    document.add(Heading{3, Tr::tr("High GPU Utilization Tests")});
    document.add(Paragraph{busy.empty() ? Tr::tr("No test kept the GPU more than 50% busy.")
                                        : Tr::tr("The tests that kept the GPU more than 50% busy, busiest first.")});
    document.add(useTable(run, busy, mostBusyTests));

    // What the monitor uses unless it says otherwise.
    constexpr double usualInterval = 0.2;
    const double interval = std::isfinite(run.timeline.interval) ? run.timeline.interval : usualInterval;
    const auto pressed = std::ranges::count(uses, true, &GpuUse::underPressure);
    document.add(Heading{3, Tr::tr("GPU Utilization Summary")});
    document.add(List{
        {Tr::tr("Sample interval: %1ms").arg(interval * 1000), Tr::tr("Correlated tests: %1").arg(uses.size()),
         Tr::tr("Cold-start tests: %1").arg(starts.size()), Tr::tr("Tests under memory pressure: %1").arg(pressed)}});
    addSummary(document, gpuFigures(uses), comparison);
    document.add(FoldStart{Tr::tr("GPU use of every test")});
    document.add(useTable(run, uses, uses.size()));
    document.add(FoldEnd{});
}

} // namespace benchlens::mlx
