#pragma once

#include "models/formats/syntax/value.h"

namespace benchlens {

/// Whether a value shows what kind of field holds it, as null, "n/a" and an empty list do not.
bool isTelling(Value value);

/// What the telling values of one field look like, taken together. Their order makes no difference.
class ValueKinds {
public:
    ValueKinds() = default;
    explicit ValueKinds(Value value) { add(value); }
    void add(Value given);
    void merge(const ValueKinds& other);

    /// The number of the value's type: nothing, a number, true or false, text, or a list of one of those.
    static std::size_t typeOf(Value value);
    static constexpr std::size_t typeCount = 8;
    /// What is known of a value from its type alone.
    static ValueKinds ofType(std::size_t type);

    /// At least half are numbers, with or without a unit.
    bool numeric() const { return m_numbers > 0 && m_numbers * 2 >= count - m_gaps; }
    bool boolean() const { return most(m_booleans); }
    /// Dates or times of day, or numbers that can only be Unix times.
    bool moments() const { return most(m_dates) || all(m_unixTimes); }
    bool clockTimes() const { return most(m_clocks); }
    /// Hashes, UUIDs, and names that start with a date.
    bool generatedIds() const { return most(m_ids); }
    /// "baseline", "after" and the like.
    bool sideNames() const { return all(m_sideNames); }
    /// Mostly words such as "ok" and "failed".
    bool statuses() const { return most(m_statuses); }
    /// Nothing but "OOM", "None" and the like.
    bool onlyGaps() const { return all(m_gaps); }

    std::size_t count = 0;
    std::size_t longestList = 0;
    /// A unit is written after some number.
    bool hasUnit = false;
    bool whole = true;
    bool zeroOrOne = true;
    /// 4, 8, 16, 32 or 64.
    bool bitWidths = true;
    /// Some fraction has more digits than anyone would type.
    bool manyDigits = false;
    bool hasZero = false;
    bool endsInDigit = true;
    bool list = false;
    bool prose = false;

private:
    bool most(std::size_t part) const { return part * 2 > count; }
    bool all(std::size_t part) const { return count > 0 && part == count; }

    std::size_t m_numbers = 0;
    std::size_t m_gaps = 0;
    std::size_t m_booleans = 0;
    std::size_t m_dates = 0;
    std::size_t m_unixTimes = 0;
    std::size_t m_clocks = 0;
    std::size_t m_ids = 0;
    std::size_t m_statuses = 0;
    std::size_t m_sideNames = 0;
};

/// Unix seconds from seconds, milliseconds, microseconds or nanoseconds of the years 2008 to 2039.
std::optional<double> unixSecondsOf(double number);

} // namespace benchlens
