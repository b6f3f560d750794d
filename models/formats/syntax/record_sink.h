#pragma once

#include "models/base/problem.h"
#include "models/formats/syntax/value.h"

#include <functional>

namespace benchlens {

using RecordVisitor = std::function<void(Value)>;

/// Where a syntax sends what it finds. Any of the functions may throw to stop the reading.
struct RecordSink {
    /// Each line of JSON Lines, item of a top-level list, top-level object, or row of a table.
    RecordVisitor record;
    /// Text that could not be read; reading goes on after it if it can.
    std::function<void(std::uint32_t line, const QString& cause, Impact)> problem;
    /// Text that is plainly no part of the results, such as a log line before them.
    std::function<void(std::uint32_t line, const QString& remark)> note;
    /// Called now and then with the bytes read since the last call.
    std::function<void(std::size_t bytes)> advance;
};

} // namespace benchlens
