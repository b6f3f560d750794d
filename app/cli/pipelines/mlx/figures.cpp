#include "app/cli/pipelines/mlx/figures.h"

#include "models/base/numbers.h"
#include "models/formats/readers/mlx_gauges.h"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace benchlens {
namespace {

/// Items found by a pair of names, in order of first appearance.
template <class Item>
class Tally {
public:
    Item& operator()(Symbol first, Symbol second = {}) {
        const auto [place, isNew] = m_places.try_emplace({first.id(), second.id()}, items.size());
        if (isNew)
            items.emplace_back();
        return items[place->second];
    }
    std::vector<Item> items;

private:
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> m_places;
};

template <class Visit>
void forEachInference(const Run& run, const Visit& visit) {
    for (const Record& record : run.records) {
        const KeySpan keys = run.keysOf(record.caseId);
        if (record.outcome == Outcome::Passed && run.timeOf(record).duration >= shortestInference &&
            !valueOf(keys, names::model).empty())
            visit(record, keys);
    }
}

/// A case that is an inference on either side counts, so that crossing the limit cannot hide a change.
std::vector<CaseIndex> comparedInferences(const Comparison& comparison) {
    std::vector<CaseIndex> cases;
    for (std::uint32_t number = 0; number < comparison.cases.size(); ++number) {
        const CaseIndex index{number};
        const Row* row = comparison.find(index, durationMetric);
        const bool isLong =
            row != nullptr && std::fmax(row->estimate.baseline, row->estimate.candidate) >= shortestInference;
        if ((isLong || comparison[index].candidateOutcome == Outcome::Failed) &&
            !valueOf(comparison.keysOf(index), names::model).empty())
            cases.push_back(index);
    }
    return cases;
}

/// A size is the model's, though only some of its records may state it.
std::unordered_map<Symbol, double> modelSizes(const Run& run) {
    std::unordered_map<Symbol, double> sizes;
    for (std::uint32_t number = 0; number < run.cases.size(); ++number) {
        const CaseId id{number};
        const double size = parseNumber(valueOf(run.attributesOf(id), names::sizeGb).view()).value_or(0);
        if (std::isfinite(size) && size > 0)
            sizes.try_emplace(valueOf(run.keysOf(id), names::model), size);
    }
    return sizes;
}

SizeClass classOf(double sizeGb) {
    constexpr double large = 20;
    constexpr double medium = 10;
    if (std::isnan(sizeGb))
        return SizeClass::Unknown;
    return sizeGb >= large ? SizeClass::Large : sizeGb >= medium ? SizeClass::Medium : SizeClass::Small;
}

Symbol functionOf(KeySpan keys) {
    const std::string_view test = valueOf(keys, names::test).view();
    return test.substr(0, test.find('['));
}

} // namespace

TestCounts countTests(const Run& run) {
    TestCounts counts{.total = run.records.size()};
    for (const Record& record : run.records) {
        if (record.outcome != Outcome::Passed) {
            ++(record.outcome == Outcome::Failed ? counts.failed : counts.skipped);
            continue;
        }
        ++counts.passed;
        counts.passedWithModel += valueOf(run.keysOf(record.caseId), names::model).empty() ? 0 : 1;
        counts.passedSeconds += std::isfinite(run.timeOf(record).duration) ? run.timeOf(record).duration : 0;
    }
    std::unordered_set<Symbol> models;
    forEachInference(run, [&](const Record&, KeySpan keys) { models.insert(valueOf(keys, names::model)); });
    counts.models = models.size();
    return counts;
}

std::vector<ModelFigures> figuresPerModel(const Run& run, const Comparison* comparison) {
    Tally<ModelFigures> tally;
    const auto figuresOf = [&](KeySpan keys) -> ModelFigures& {
        ModelFigures& figures = tally(valueOf(keys, names::model), valueOf(keys, names::modality));
        figures.model = valueOf(keys, names::model);
        figures.modality = valueOf(keys, names::modality);
        return figures;
    };
    forEachInference(run, [&](const Record& record, KeySpan keys) {
        ModelFigures& figures = figuresOf(keys);
        figures.seconds.add(run.timeOf(record).duration);
        figures.ramFree.add(readingOf(run, record, mlxGauges().ramFree));
    });
    if (comparison != nullptr) {
        const std::array by{names::model, names::modality};
        for (const Group& group : groupCases(*comparison, comparedInferences(*comparison), by, durationMetric))
            figuresOf(group.keys).compared = group;
    }

    const std::unordered_map<Symbol, double> sizes = modelSizes(run);
    for (ModelFigures& figures : tally.items)
        figures.sizeGb = sizes.contains(figures.model) ? sizes.at(figures.model) : figures.compared.sizeGb;
    std::ranges::stable_sort(tally.items, std::greater(), [](const ModelFigures& figures) {
        const bool hasChange = std::isfinite(figures.compared.change);
        return std::tuple(hasChange, hasChange ? figures.compared.change : 0, figures.seconds.sum);
    });
    return std::move(tally.items);
}

ModelShifts countModelShifts(const Comparison& comparison) {
    ModelShifts shifts;
    for (const Group& group :
         groupCases(comparison, comparedInferences(comparison), {&names::model, 1}, durationMetric)) {
        if (group.matched == 0)
            continue;
        ++shifts.compared;
        shifts.slower += group.candidate > group.baseline ? 1 : 0;
        shifts.faster += group.candidate < group.baseline ? 1 : 0;
    }
    return shifts;
}

std::vector<SizeFigures> figuresPerSize(const Run& run) {
    std::map<SizeClass, SizeFigures> classes;
    std::unordered_set<Symbol> counted;
    for (const ModelFigures& model : figuresPerModel(run)) {
        SizeFigures& size = classes[classOf(model.sizeGb)];
        size.sizeClass = classOf(model.sizeGb);
        if (counted.insert(model.model).second) {
            ++size.models;
            size.sizeGb.add(model.sizeGb);
        }
        auto modality = std::ranges::find(size.modalities, model.modality, &SizeFigures::Modality::name);
        if (modality == size.modalities.end())
            modality = size.modalities.insert(modality, {.name = model.modality});
        modality->meanSeconds.add(model.seconds.mean());
        modality->ramFree.add(model.ramFree.lowest);
        modality->ramFree.add(model.ramFree.highest);
    }
    std::vector<SizeFigures> figures;
    figures.reserve(classes.size());
    for (auto& entry : classes)
        figures.push_back(std::move(entry.second));
    return figures;
}

std::vector<TestFigures> figuresPerTest(const Run& run, const Comparison* comparison) {
    struct Collected {
        TestFigures figures;
        std::unordered_set<Symbol> models;
        std::vector<double> seconds, matchedOld, matchedNew;
    };
    Tally<Collected> tally;
    const auto testOf = [&](KeySpan keys) -> Collected& {
        Collected& test = tally(functionOf(keys), valueOf(keys, names::modality));
        test.figures.function = functionOf(keys);
        test.figures.modality = valueOf(keys, names::modality);
        return test;
    };
    forEachInference(run, [&](const Record& record, KeySpan keys) {
        Collected& test = testOf(keys);
        const TestFigures::Timing timing{valueOf(keys, names::model), run.timeOf(record).duration};
        if (test.seconds.empty() || timing.seconds < test.figures.fastest.seconds)
            test.figures.fastest = timing;
        if (test.seconds.empty() || timing.seconds > test.figures.slowest.seconds)
            test.figures.slowest = timing;
        test.models.insert(timing.model);
        test.seconds.push_back(timing.seconds);
    });
    for (const CaseIndex index : comparison != nullptr ? comparedInferences(*comparison) : std::vector<CaseIndex>()) {
        Collected& test = testOf(comparison->keysOf(index));
        ++test.figures.counts[(*comparison)[index].verdict];
        if (const Row* row = comparison->find(index, durationMetric); row != nullptr && row->paired) {
            test.matchedOld.push_back(row->estimate.baseline);
            test.matchedNew.push_back(row->estimate.candidate);
        }
    }

    std::vector<TestFigures> figures;
    for (Collected& test : tally.items) {
        test.figures.models = test.models.size();
        test.figures.median = median(test.seconds);
        test.figures.matched = test.matchedOld.size();
        test.figures.matchedOldMedian = median(test.matchedOld);
        test.figures.matchedNewMedian = median(test.matchedNew);
        figures.push_back(test.figures);
    }
    std::ranges::stable_sort(figures, std::greater(), &TestFigures::models);
    return figures;
}

GpuFigures gpuFigures(std::span<const GpuUse> uses) {
    GpuFigures figures;
    for (const GpuUse& use : uses) {
        figures.device.add(use.device);
        figures.renderer.add(use.renderer);
    }
    return figures;
}

GpuFigures matchedGpuFigures(const Comparison& comparison, Side side) {
    const auto usesOf = [&](Side which) {
        std::map<CaseId, std::vector<GpuUse>> uses;
        for (const GpuUse& use : gpuUsePerTest(*comparison.variants[which == Side::Baseline ? 0 : 1].runs.front()))
            if (use.record->outcome == Outcome::Passed)
                uses[use.record->caseId].push_back(use);
        return uses;
    };
    const Side otherSide = side == Side::Baseline ? Side::Candidate : Side::Baseline;
    const auto own = usesOf(side);
    const auto other = usesOf(otherSide);

    // A case counts once, however often each side repeats it.
    GpuFigures figures;
    for (std::uint32_t number = 0; number < comparison.cases.size(); ++number) {
        const RunCase here = comparison.inRun(CaseIndex{number}, side, 0);
        const RunCase there = comparison.inRun(CaseIndex{number}, otherSide, 0);
        if (!here || !there || !own.contains(here.id) || !other.contains(there.id))
            continue;
        const GpuFigures repeats = gpuFigures(own.at(here.id));
        figures.device.add(repeats.device.mean());
        figures.renderer.add(repeats.renderer.mean());
    }
    return figures;
}

} // namespace benchlens
