#include "models/formats/readers/google_benchmark_rows.h"

#include "models/base/tr.h"
#include "models/run/units.h"

#include <utility>

namespace benchlens {
namespace {

using namespace std::string_view_literals;
using Type = GoogleBenchmarkRow::Type;

struct Members {
    Value name, runName, runType, aggregateName, realTime, cpuTime, timeUnit, repetitions, label;
    Value errorOccurred, errorMessage, skipped, skipMessage;
    bool isFit = false;
};

bool isBookkeeping(std::string_view key) {
    return key == "iterations"sv || key == "threads"sv || key == "family_index"sv || key == "repetition_index"sv ||
           key == "per_family_instance_index"sv || key == "aggregate_unit"sv || key == "cpu_coefficient"sv ||
           key == "real_coefficient"sv;
}

/// One pass over the row: looking each member up by name would walk it a dozen times.
Members sortMembers(Value row, std::vector<Value>& counters) {
    Members found;
    for (const Value member : row) {
        const std::string_view key = member.key();
        if (key == "name"sv)
            found.name = member;
        else if (key == "run_name"sv)
            found.runName = member;
        else if (key == "run_type"sv)
            found.runType = member;
        else if (key == "real_time"sv)
            found.realTime = member;
        else if (key == "cpu_time"sv)
            found.cpuTime = member;
        else if (key == "time_unit"sv)
            found.timeUnit = member;
        else if (key == "repetitions"sv)
            found.repetitions = member;
        else if (isBookkeeping(key))
            continue;
        else if (key == "aggregate_name"sv)
            found.aggregateName = member;
        else if (key == "label"sv)
            found.label = member;
        else if (key == "error_occurred"sv)
            found.errorOccurred = member;
        else if (key == "error_message"sv)
            found.errorMessage = member;
        else if (key == "skipped"sv)
            found.skipped = member;
        else if (key == "skip_message"sv)
            found.skipMessage = member;
        else if (key == "big_o"sv)
            found.isFit = true;
        else
            counters.push_back(member);
    }
    return found;
}

Type aggregateType(std::string_view name) {
    if (name == "mean"sv)
        return Type::Mean;
    if (name == "median"sv)
        return Type::Median;
    return name == "stddev"sv ? Type::StandardDeviation : Type::OtherAggregate;
}

void classify(GoogleBenchmarkRow& row, const Members& members) {
    row.type = Type::Iteration;
    row.typeIsGuessed = false;
    row.caseName = members.runName.text().empty() ? row.name : members.runName.text();
    if (members.runType.text() != "iteration"sv) {
        const std::size_t underscore = row.name.rfind('_');
        const std::string_view suffix = underscore == std::string_view::npos ? ""sv : row.name.substr(underscore + 1);
        const bool stated = members.runType.text() == "aggregate"sv || members.aggregateName.isSet();
        const bool isFit = members.isFit || (suffix == "RMS"sv && !members.realTime.exists()) ||
                           (!members.runType.isSet() && (suffix == "RMS"sv || suffix == "BigO"sv));
        const Type named = aggregateType(members.aggregateName.isSet() ? members.aggregateName.text() : suffix);
        row.typeIsGuessed = !stated && !isFit && !members.runName.isSet() && named != Type::OtherAggregate;
        if (stated || isFit || row.typeIsGuessed) {
            row.type = named;
            if (!members.runName.isSet())
                row.caseName = row.name.substr(0, underscore);
        }
    }
    if (members.errorOccurred.isSet() && members.errorOccurred.boolean().value_or(true)) {
        row.type = Type::Failed;
        row.message = members.errorMessage.text();
    } else if (members.skipped.isSet() && members.skipped.boolean().value_or(false)) {
        row.type = Type::Skipped;
        row.message = members.skipMessage.text();
    }
}

/// 0 for an unknown unit. The oldest files have none, and mean nanoseconds.
double unitsPerSecond(std::string_view unit) {
    if (unit == "ns"sv || unit.empty())
        return 1e9;
    if (unit == "us"sv)
        return 1e6;
    if (unit == "ms"sv)
        return 1e3;
    const Unit other = parseUnit(unit);
    return other.held == secondsUnit ? other.fromHeld(1) : 0;
}

bool readTimes(GoogleBenchmarkRow& row, const Members& members) {
    const double divisor = unitsPerSecond(members.timeUnit.text());
    if (divisor == 0) {
        row.fault = Tr::tr("%1 has the time unit “%2”, which is none of ns, us, ms and s.")
                        .arg(toQString(row.name), toQString(members.timeUnit.text()));
        return false;
    }
    if (!members.realTime.exists() && !members.cpuTime.exists()) {
        row.fault = Tr::tr("%1 has neither real_time nor cpu_time.").arg(toQString(row.name));
        return false;
    }
    for (const auto& [member, time] : {std::pair{members.realTime, &row.realTime}, {members.cpuTime, &row.cpuTime}}) {
        if (!member.exists())
            continue;
        const std::optional<double> number = member.number();
        if (!number) {
            row.fault = Tr::tr("%1 of %2 is not a number.").arg(toQString(member.key()), toQString(row.name));
            return false;
        }
        *time = *number / divisor;
    }
    return true;
}

} // namespace

bool GoogleBenchmarkRow::read(Value row) {
    counters.clear();
    realTime.reset();
    cpuTime.reset();
    message = {};
    repetitions = 0;
    const Members members = row.isObject() ? sortMembers(row, counters) : Members();
    name = members.name.orElse(members.runName).text();
    label = members.label.text();
    if (name.empty()) {
        fault = Tr::tr("This benchmark has no name.");
        return false;
    }
    classify(*this, members);
    if (type == Type::OtherAggregate || type == Type::Failed || type == Type::Skipped)
        return true;
    if (type != Type::Iteration) {
        const double stated = members.repetitions.numberOr(0);
        repetitions = stated >= 1 && stated < 1e9 ? static_cast<std::uint32_t>(stated) : 0;
    }
    return readTimes(*this, members);
}

} // namespace benchlens
