#include "models/run/run.h"

#include <QStringList>

namespace benchlens {

std::string_view outcomeId(Outcome outcome) {
    return outcome == Outcome::Passed ? "passed" : outcome == Outcome::Failed ? "failed" : "skipped";
}

std::optional<Outcome> outcomeFromId(std::string_view id) {
    for (const Outcome outcome : {Outcome::Passed, Outcome::Failed, Outcome::Skipped})
        if (outcomeId(outcome) == id)
            return outcome;
    return std::nullopt;
}

std::string Run::nameOf(CaseId id) const {
    const Symbol name = (*this)[id].name;
    return name.empty() ? labelOf(keysOf(id)) : name.str();
}

const Measurement* Run::find(CaseId id, Symbol metric) const {
    for (const Measurement& measurement : measurementsOf(id))
        if ((*this)[measurement.metric].name == metric)
            return &measurement;
    return nullptr;
}

std::vector<Symbol> Run::flagsOf(HealthBits health) const {
    std::vector<Symbol> flags;
    for (std::size_t bit = 0; bit < healthFlags.size(); ++bit)
        if ((health >> bit & 1U) != 0)
            flags.push_back(healthFlags[bit]);
    return flags;
}

bool Run::carriesBaseline() const {
    return std::any_of(reported.begin(), reported.end(),
                       [](const Reported& reported) { return std::isfinite(reported.baseline); });
}

bool Run::lostRecords() const {
    return firstLoss(problems) != nullptr;
}

} // namespace benchlens
