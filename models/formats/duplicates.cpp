#include "models/formats/duplicates.h"

#include "models/base/tr.h"
#include "models/formats/folder_names.h"

#include <algorithm>
#include <cmath>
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

std::string_view stemOf(const Run& run) {
    const std::string_view name = lastPartOf(run.source);
    return name.substr(0, name.rfind('.'));
}

std::string_view extensionOf(const Run& run) {
    return lastPartOf(run.source).substr(stemOf(run).size());
}

Problem countedOnce(const Run& copy, const Run& original) {
    return {copy.source, 0, Tr::tr("Counted once: it holds the same run as %1").arg(toQString(original.source)),
            Harm::NothingLost};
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
    return found > 1 || (found == 1 && stemOf(inferred) == stemOf(named));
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

} // namespace

void dropSecondExports(std::vector<Part>& parts) {
    const auto isInferred = [](const Part& part) { return !part.run.recordsPath.empty(); };
    for (Part& copy : parts) {
        if (!isInferred(copy) || copy.run.cases.empty())
            continue;
        const auto original = std::ranges::find_if(parts, [&](const Part& part) {
            return !isInferred(part) && folderOf(part.run.source) == folderOf(copy.run.source) &&
                   repeatsValuesOf(copy.run, part.run);
        });
        if (original == parts.end())
            continue;
        original->run.notes.push_back(countedOnce(copy.run, original->run));
        copy.run = {};
    }
}

Runs withoutDuplicateRuns(const Runs& runs) {
    Runs kept;
    for (const RunPtr& run : runs) {
        const auto original = std::ranges::find_if(kept, [&](const RunPtr& other) { return isSameRun(*other, *run); });
        if (original == kept.end()) {
            kept.push_back(run);
            continue;
        }
        // A tool's JSON holds the samples that its CSV sums up.
        const bool isFuller = run->samples.size() > (*original)->samples.size() && !(*original)->lostRecords();
        const Run& copy = isFuller ? **original : *run;
        Run noted = isFuller ? *run : **original;
        noted.notes.insert(noted.notes.end(), copy.notes.begin(), copy.notes.end());
        noted.notes.push_back(countedOnce(copy, noted));
        *original = std::make_shared<const Run>(std::move(noted));
    }
    return kept;
}

} // namespace benchlens
