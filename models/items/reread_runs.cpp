#include "models/items/reread_runs.h"

#include "models/base/lists.h"

#include <algorithm>

namespace benchlens {

int placeAfterReading(int place, const Runs& before, const Runs& now) {
    if (place < 0 || place >= std::ssize(before))
        return -1;
    const RunPtr& run = before[place];
    if (const auto same = std::find(now.begin(), now.end(), run); same != now.end())
        return static_cast<int>(same - now.begin());
    // One file may hold many runs: their times tell them apart, or else their order.
    for (const bool byTime : {true, false}) {
        const auto isAlike = [&](const RunPtr& other) {
            return other->source == run->source && (!byTime || other->timestamp == run->timestamp);
        };
        auto earlier = std::count_if(before.begin(), before.begin() + place, isAlike);
        for (int other = 0; other < std::ssize(now); ++other)
            if (isAlike(now[other]) && earlier-- == 0)
                return other;
    }
    return -1;
}

Runs choiceAfterReading(const Runs& chosen, const Runs& before, const Runs& now) {
    Runs runs;
    for (const RunPtr& run : chosen) {
        const auto old = static_cast<int>(std::find(before.begin(), before.end(), run) - before.begin());
        if (const int place = placeAfterReading(old, before, now); place >= 0)
            addOnce(runs, now[place]);
    }
    for (int place = 0; place < std::ssize(now); ++place)
        if (placeAfterReading(place, now, before) < 0)
            addOnce(runs, now[place]);
    return runs;
}

} // namespace benchlens
