#include "models/formats/arrangement/duplicates.h"

#include "models/base/tr.h"
#include "models/formats/folder_names.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace benchlens {
namespace {

/// A tool's CSV may have as few as six significant digits.
constexpr double exportRounding = 1e-5;

bool isClose(double a, double b, double tolerance) {
    return a == b || (std::isnan(a) && std::isnan(b)) || std::abs(a - b) <= tolerance * std::abs(a);
}

double meanOf(std::span<const double> samples) {
    return std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size());
}

std::string_view extensionOf(const Run& run) {
    return lastPartOf(run.source).substr(stemOf(run.source).size());
}

Problem countedOnce(const Run& copy, const Run& original) {
    return {copy.source, 0, Tr::tr("Counted once: it holds the same run as %1").arg(toQString(original.source)),
            Impact::NothingLost};
}

/// Whether the median or mean of each case's main metric is among the numbers of `inferred`, which has no further
/// cases.
bool repeatsValuesOf(const Run& inferred, const Run& named) {
    if (inferred.cases.size() > named.measurements.size() || inferred.lostRecords())
        return false;
    std::vector<double> numbers = inferred.samples;
    std::erase_if(numbers, [](double number) { return !std::isfinite(number); });
    std::sort(numbers.begin(), numbers.end());
    const auto isThere = [&](double value) {
        const auto next = std::lower_bound(numbers.begin(), numbers.end(), value - exportRounding * std::abs(value));
        return next != numbers.end() && isClose(value, *next, exportRounding);
    };
    std::size_t found = 0;
    for (const Case& own : named.cases) {
        if (own.measurements.count == 0)
            continue;
        const Measurement& main = own.measurements.in(named.measurements).front();
        if (!isThere(main.value) && !isThere(meanOf(named.samplesOf(main))))
            return false;
        ++found;
    }
    // One equal number may be chance.
    return found > 1 || (found == 1 && stemOf(inferred.source) == stemOf(named.source));
}

bool haveSameValues(const Run& a, CaseId inA, const Run& b, CaseId inB) {
    const bool isOtherExport = extensionOf(a) != extensionOf(b);
    const auto isSame = [&](double x, double y) { return isClose(x, y, isOtherExport ? exportRounding : 0); };
    std::size_t shared = 0;
    for (const Measurement& ours : a.measurementsOf(inA)) {
        const Measurement* theirs = b.find(inB, a[ours.metric].name);
        if (!theirs)
            continue;
        const std::span<const double> left = a.samplesOf(ours);
        const std::span<const double> right = b.samplesOf(*theirs);
        const bool isSummary = isOtherExport && std::min(left.size(), right.size()) == 1;
        if (!std::ranges::equal(left, right, isSame) && !(isSummary && isSame(meanOf(left), meanOf(right))))
            return false;
        ++shared;
    }
    return shared == std::max(a[inA].measurements.count, b[inB].measurements.count) || (isOtherExport && shared > 0);
}

bool isSameRun(const Run& a, const Run& b) {
    if (a.cases.size() != b.cases.size() || a.format != b.format || std::abs(a.timestamp - b.timestamp) > 0 ||
        b.lostRecords())
        return false;
    for (std::uint32_t index = 0; index < a.cases.size(); ++index) {
        const auto other = b.keys.find(a.keys[index]);
        if (!other || a.cases[index].outcome != b.cases[*other].outcome ||
            a.cases[index].unknownStatus != b.cases[*other].unknownStatus ||
            !haveSameValues(a, CaseId{index}, b, CaseId{*other}))
            return false;
    }
    return true;
}

/// Equal for runs with exactly the same values, in whatever order.
std::size_t fingerprintOf(const Run& run) {
    std::size_t sum = run.cases.size();
    for (const double sample : run.samples)
        sum += std::hash<double>()(sample);
    return sum;
}

} // namespace

void dropSecondExports(std::vector<Part>& parts) {
    const auto isInferred = [](const Part& part) { return !part.run.recordsPath.empty(); };
    std::multimap<std::string, Run*> named;
    for (Part& part : parts)
        if (!isInferred(part) && !part.run.cases.empty())
            named.emplace(folderOf(part.run.source), &part.run);
    for (Part& copy : parts) {
        if (!isInferred(copy) || copy.run.cases.empty())
            continue;
        const auto [first, end] = named.equal_range(folderOf(copy.run.source));
        const auto original =
            std::find_if(first, end, [&](const auto& entry) { return repeatsValuesOf(copy.run, *entry.second); });
        if (original == end)
            continue;
        original->second->notes.push_back(countedOnce(copy.run, *original->second));
        copy.run = {};
    }
}

void dropDuplicateRuns(std::vector<Run>& runs) {
    if (runs.size() < 2)
        return;
    // Another export has rounded values, and can only be found by trying. Among many runs it must share the name.
    constexpr std::size_t fewRuns = 100;
    std::multimap<std::size_t, std::size_t> byValues;
    std::multimap<std::string, std::size_t> byName;
    std::vector<Run> kept;
    for (Run& run : runs) {
        const std::size_t fingerprint = fingerprintOf(run);
        const std::string name = runs.size() <= fewRuns ? "" : folderOf(run.source) + std::string(stemOf(run.source));
        Run* original = nullptr;
        const auto tryAll = [&](auto range) {
            for (; range.first != range.second && !original; ++range.first)
                if (isSameRun(kept[range.first->second], run))
                    original = &kept[range.first->second];
        };
        tryAll(byValues.equal_range(fingerprint));
        tryAll(byName.equal_range(name));
        if (!original) {
            byValues.emplace(fingerprint, kept.size());
            byName.emplace(name, kept.size());
            kept.push_back(std::move(run));
            continue;
        }
        // A tool's JSON holds the samples that its CSV sums up.
        if (run.samples.size() > original->samples.size() && !original->lostRecords())
            std::swap(run, *original);
        original->notes.insert(original->notes.end(), run.notes.begin(), run.notes.end());
        original->notes.push_back(countedOnce(run, *original));
        // Its results are there, so it must not be missed among the files that were read.
        original->files.insert(original->files.end(), run.files.begin(), run.files.end());
    }
    runs = std::move(kept);
}

} // namespace benchlens
