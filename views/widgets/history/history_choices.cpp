#include "views/widgets/history/history_choices.h"

#include "views/widgets/choices.h"

#include <algorithm>

namespace benchlens {

HistoryFocus historyFocusIn(const ViewState& state) {
    const QStringList choice = state.choice(historyMetricId);
    HistoryFocus focus{.regressionsOnly = isSet(state.choice(historyRegressionsId))};
    const Symbol name(choice.value(0));
    const std::optional<Symbol> unit = choice.size() > 1 ? std::optional(Symbol(choice[1])) : std::nullopt;
    if (state.history() && std::ranges::any_of(state.history()->cases->metrics, [&](const Metric& metric) {
            return metric.name == name && unit.value_or(metric.unit) == metric.unit;
        })) {
        focus.metric = name;
        focus.unit = unit;
    }
    return focus;
}

} // namespace benchlens
