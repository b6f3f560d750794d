#include "app/cli/pipelines/mlx/sections.h"
#include "models/base/numbers.h"
#include "models/base/tr.h"

#include <array>
#include <charconv>

namespace benchlens::mlx {
namespace {

Cell secondsCell(double seconds) {
    return {tenths(seconds, "s"), seconds};
}

Cell ramCell(const ValueRange& ramFree) {
    const QString lowest = tenths(ramFree.lowest / bytesPerGb);
    const QString highest = tenths(ramFree.highest / bytesPerGb);
    return {lowest == highest ? lowest : lowest + '-' + highest, ramFree.lowest};
}

/// For a row without a change: why there is none.
Cell unmatchedCell(const VerdictCounts& counts, bool ranNow) {
    if (counts[Verdict::Failed] + counts[Verdict::StillFailing] > 0)
        return {Tr::tr("FAILED"), noValue, Verdict::Failed};
    if (!ranNow)
        return {Tr::tr("REMOVED"), noValue, Verdict::Inconclusive};
    return {counts[Verdict::Fixed] > 0 ? Tr::tr("FIXED") : Tr::tr("NEW")};
}

Cell markedChangeCell(const Group& group) {
    return {(signedTenths(group.change * 100, "%") + ' ' + markOf(group, {.relative = 0.05})).trimmed(), group.change};
}

Table modelTable(const Run& run, const Comparison* comparison) {
    Table table{
        {{Tr::tr("Model")}, {Tr::tr("Size"), true}, {Tr::tr("Mode")}, {Tr::tr("Tests"), true}, {Tr::tr("Time"), true}}};
    if (comparison != nullptr)
        for (const QString& title :
             {Tr::tr("Matched"), Tr::tr("Old"), Tr::tr("Now"), QStringLiteral("Δ"), Tr::tr("Change")})
            table.columns.push_back({title, true});
    table.columns.push_back({Tr::tr("Free RAM (GB)"), true});

    for (const ModelFigures& model : figuresPerModel(run, comparison)) {
        const bool ranNow = model.seconds.count > 0;
        std::vector<Cell> row{model.model.text(), Cell(tenths(model.sizeGb, "GB"), model.sizeGb),
                              modalityLabel(model.modality), countCell(model.seconds.count),
                              secondsCell(ranNow ? model.seconds.sum : noValue)};
        if (const Group& group = model.compared; group.matched > 0) {
            const double difference = group.candidate - group.baseline;
            row.insert(row.end(), {countCell(group.matched), secondsCell(group.baseline), secondsCell(group.candidate),
                                   Cell(signedTenths(difference, "s"), difference), markedChangeCell(group)});
        } else if (comparison != nullptr) {
            row.insert(row.end(), {countCell(0), Cell(), Cell(), Cell(), unmatchedCell(group.counts, ranNow)});
        }
        row.push_back(ramCell(model.ramFree));
        table.rows.push_back(std::move(row));
    }
    return table;
}

QString sizeTitle(const SizeFigures& size) {
    const QString models = counted(size.models, Tr::tr("%1 model"), Tr::tr("%1 models"));
    const QString mean = tenths(size.sizeGb.mean(), " GB");
    switch (size.sizeClass) {
    case SizeClass::Large:
        return Tr::tr("Large models (≥20 GB): %1, mean size %2").arg(models, mean);
    case SizeClass::Medium:
        return Tr::tr("Medium models (10-20 GB): %1, mean size %2").arg(models, mean);
    case SizeClass::Small:
        return Tr::tr("Small models (under 10 GB): %1, mean size %2").arg(models, mean);
    case SizeClass::Unknown:
        break;
    }
    return Tr::tr("Unknown size: %1").arg(models);
}

Cell timingCell(const TestFigures::Timing& timing) {
    return timing.model.empty() ? Cell()
                                : Cell(timing.model.text() + " (" + tenths(timing.seconds, "s") + ')', timing.seconds);
}

} // namespace

QString tenths(double value, const char* suffix) {
    if (!std::isfinite(value))
        return Tr::tr("N/A");
    // Records hold floats, whose last digits are noise. Unlike Qt, to_chars rounds a tie to even, as earlier reports
    // did.
    const double stated = QString::number(value, 'g', std::numeric_limits<float>::digits10 + 1).toDouble();
    std::array<char, std::numeric_limits<double>::max_exponent10 + 8> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), stated, std::chars_format::fixed, 1).ptr;
    return QString::fromLatin1(text.data(), end - text.data()) + suffix;
}

QString signedTenths(double value, const char* suffix) {
    if (!std::isfinite(value))
        return tenths(value);
    const bool showsAsNegative = value <= -0.05;
    return (showsAsNegative ? '-' : '+') + tenths(std::abs(value), suffix);
}

QString markOf(const Group& group, Threshold slower) {
    constexpr Threshold faster{.relative = 0.01};
    if (group.candidate > group.baseline)
        return slower.exceededBy(group.baseline, group.candidate) ? QStringLiteral("⚠️") : QString();
    return faster.exceededBy(group.baseline, group.candidate) ? QStringLiteral("✅") : QString();
}

QString modalityLabel(Symbol modality) {
    const QString text = modality.text();
    return text.left(1).toUpper() + text.mid(1);
}

std::vector<Cell> caseCells(KeySpan keys) {
    return {valueOf(keys, names::model).text(), valueOf(keys, names::test).text(),
            modalityLabel(valueOf(keys, names::modality))};
}

std::vector<Column> caseColumns() {
    return {{Tr::tr("Model")}, {Tr::tr("Test")}, {Tr::tr("Mode")}};
}

void addModelSections(Document& document, const Run& run, const Comparison* comparison) {
    document.add(Heading{2, Tr::tr("Per-Model Statistics")});
    document.add(Paragraph{Tr::tr("Passed tests of 0.5 s or more.")});
    if (comparison != nullptr)
        document.add(
            Paragraph{Tr::tr("Old, Now and the change cover the matched tests: those that passed in both runs.")});
    document.add(modelTable(run, comparison));

    document.add(Heading{3, Tr::tr("Model Categories")});
    for (const SizeFigures& size : figuresPerSize(run)) {
        document.add(Paragraph{sizeTitle(size), true});
        Table table{{{Tr::tr("Mode")},
                     {Tr::tr("Models"), true},
                     {Tr::tr("Mean test time"), true},
                     {Tr::tr("Free RAM (GB)"), true}}};
        for (const SizeFigures::Modality& modality : size.modalities)
            table.rows.push_back({modalityLabel(modality.name), countCell(modality.meanSeconds.count),
                                  secondsCell(modality.meanSeconds.mean()), ramCell(modality.ramFree)});
        document.add(std::move(table));
    }
}

void addTestSection(Document& document, const Run& run, const Comparison* comparison) {
    Table table{{{Tr::tr("Test")},
                 {Tr::tr("Mode")},
                 {Tr::tr("Models"), true},
                 {Tr::tr("Fastest")},
                 {Tr::tr("Slowest")},
                 {Tr::tr("Median"), true}}};
    if (comparison != nullptr)
        for (const QString& title : {Tr::tr("Matched"), Tr::tr("Old"), Tr::tr("Now"), Tr::tr("Change")})
            table.columns.push_back({title, true});
    for (const TestFigures& test : figuresPerTest(run, comparison)) {
        std::vector<Cell> row{test.function.text(),     modalityLabel(test.modality), countCell(test.models),
                              timingCell(test.fastest), timingCell(test.slowest),     secondsCell(test.median)};
        if (test.matched > 0) {
            const double change = relativeChange(test.matchedOldMedian, test.matchedNewMedian);
            row.insert(row.end(), {countCell(test.matched), secondsCell(test.matchedOldMedian),
                                   secondsCell(test.matchedNewMedian), Cell(signedTenths(change * 100, "%"), change)});
        } else if (comparison != nullptr) {
            row.insert(row.end(), {countCell(0), Cell(), Cell(), unmatchedCell(test.counts, test.models > 0)});
        }
        table.rows.push_back(std::move(row));
    }
    document.add(Heading{2, Tr::tr("Per-Test Statistics")});
    document.add(Paragraph{
        comparison != nullptr ? Tr::tr("Each test across its models. Old and Now are the medians of the matched cases.")
                              : Tr::tr("Each test across its models.")});
    document.add(std::move(table));
}

} // namespace benchlens::mlx
