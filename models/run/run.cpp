#include "models/run/run.h"

#include "models/base/tr.h"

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

Degradation& Degradation::operator|=(Degradation other) {
    lowRam = lowRam || other.lowRam;
    zombies = zombies || other.zombies;
    pressure = pressure || other.pressure;
    return *this;
}

QString Degradation::text() const {
    QStringList causes;
    if (lowRam)
        causes << Tr::tr("under 5 GB of RAM free");
    if (zombies)
        causes << Tr::tr("zombie processes");
    if (pressure)
        causes << Tr::tr("memory pressure");
    return causes.join(QStringLiteral(", "));
}

std::span<const TimelineSample> Timeline::between(double start, double end) const {
    if (!(start <= end))
        return {};
    const auto first =
        std::partition_point(samples.begin(), samples.end(), [&](const auto& sample) { return sample.time < start; });
    const auto last =
        std::partition_point(first, samples.end(), [&](const auto& sample) { return sample.time <= end; });
    return {first, last};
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

Degradation Run::degradationOf(const Record& record) const {
    constexpr float littleRam = 5 * 0x1p30F;
    Degradation found{.lowRam = record.ramFree<littleRam, .zombies = record.zombies> 0};
    if (!timeline.samples.empty())
        for (const TimelineSample& sample : timeline.between(record.start, record.end))
            found.pressure = found.pressure || sample.pressure > 1;
    return found;
}

bool Run::carriesBaseline() const {
    return std::any_of(statements.begin(), statements.end(),
                       [](const Statement& statement) { return std::isfinite(statement.baseline); });
}

bool Run::lostRecords() const {
    return firstLoss(problems) != nullptr;
}

} // namespace benchlens
