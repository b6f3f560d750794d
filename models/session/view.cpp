#include "models/session/view.h"

#include "models/analysis/pivot.h"
#include "models/analysis/sweeps/variables.h"
#include "models/base/tr.h"
#include <algorithm>

namespace benchlens {
namespace {

bool tellsOfTheMachine(const RunPtr& run) {
    return !run->timeline.empty() || !run->recordReadings.columns().empty() ||
           std::ranges::any_of(run->recordTimes, [](const RecordTime& time) { return time.end > time.start; });
}

} // namespace

QString viewId(View view) {
    constexpr const char* ids[] = {"overview", "models", "tests",   "matrix", "deltas",
                                   "sweeps",   "health", "history", "inputs"};
    return QString::fromLatin1(ids[static_cast<std::size_t>(view)]);
}

std::optional<View> viewFromId(const QString& id) {
    for (const View view : allViews)
        if (viewId(view) == id || (view == View::Inputs && id == u"problems"))
            return view;
    return {};
}

QString viewTitle(View view) {
    const QString titles[] = {Tr::tr("Overview"), Tr::tr("Models"),  Tr::tr("Tests"),
                              Tr::tr("Matrix"),   Tr::tr("Deltas"),  Tr::tr("Sweeps"),
                              Tr::tr("Health"),   Tr::tr("History"), Tr::tr("Inputs")};
    return titles[static_cast<std::size_t>(view)];
}

std::vector<View> viewsWithContent(const Selection& all, bool hasHistory) {
    const Comparison& comparison = *all.comparison;
    const bool hasSeveralCases = comparison.matching->keys.size() > 1;
    const bool hasSeveralMetrics = comparison.metricNames().size() > 1;
    const auto hasContent = [&](View view) {
        switch (view) {
        case View::Tests:
            return !facetsOf(comparison).test.empty();
        case View::Matrix:
            return hasSeveralCases || hasSeveralMetrics;
        case View::Sweeps:
            return (hasSeveralMetrics && (hasSeveralCases || comparison.hasSeveralCandidates())) ||
                   std::ranges::any_of(sweepVariables(all, comparison.mainMetric()), [](const Variable& variable) {
                       return variable.kind != Variable::Kind::Metric;
                   });
        case View::Health:
            return std::ranges::any_of(comparison.allRuns(), tellsOfTheMachine);
        case View::History:
            return hasHistory;
        default:
            return true;
        }
    };
    std::vector<View> views;
    std::ranges::copy_if(allViews, std::back_inserter(views), hasContent);
    return views;
}

} // namespace benchlens
