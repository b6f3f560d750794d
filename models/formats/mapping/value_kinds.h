#pragma once

#include "models/formats/syntax/value.h"

#include <span>

namespace benchlens {

/// What the values of one field look like, taken together.
struct ValueKinds {
    explicit ValueKinds(std::span<const Value> values);

    std::size_t count = 0;
    /// At least half are numbers, with or without a unit.
    bool numeric = false;
    /// The first unit written after a number.
    std::string unit;
    bool whole = true;
    bool zeroOrOne = true;
    /// 4, 8, 16, 32 or 64.
    bool bitWidths = true;
    bool boolean = false;
    bool list = false;
    std::size_t longestList = 0;
    /// Dates or times of day, or numbers that can only be Unix times.
    bool moments = false;
    bool clockTimes = false;
    /// Hashes, UUIDs, and names that start with a date.
    bool generatedIds = false;
    bool prose = false;
    /// "baseline", "after" and the like.
    bool sideNames = false;
};

/// Unix seconds from seconds, milliseconds, microseconds or nanoseconds of the years 2008 to 2039.
std::optional<double> unixSecondsOf(double number);

} // namespace benchlens
