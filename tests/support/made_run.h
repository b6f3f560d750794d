#pragma once

#include "models/base/text.h"
#include "models/run/run_builder.h"
#include "models/run/units.h"

namespace benchlens::testing {

inline const Metric timeMetric{"time", secondsUnit, Direction::Lower, true};

/// "model=a test=b" as keys; a bare word is the test.
inline Keys keysFrom(std::string_view written) {
    Keys keys;
    for (const std::string_view term : split(written, ' ')) {
        const std::size_t equals = term.find('=');
        keys.push_back(equals == std::string_view::npos ? Key{names::test, term}
                                                        : Key{term.substr(0, equals), term.substr(equals + 1)});
    }
    return keys;
}

/// Builds a run for a test, case by case.
class MadeRun {
public:
    MadeRun& add(std::string_view keys, double value, const Metric& metric = timeMetric,
                 const Reported& reported = {}) {
        const CaseId id = m_builder.addRecord(keysFrom(keys), ++m_line);
        m_builder.addSample(id, m_builder.metric(metric), value);
        m_builder.reported(id, m_builder.metric(metric)) = reported;
        return *this;
    }
    MadeRun& add(std::string_view keys, Outcome outcome) {
        m_builder.addRecord(keysFrom(keys), ++m_line, outcome);
        return *this;
    }
    MadeRun& context(Symbol name, std::string_view value) {
        m_builder.setContext(name, value);
        return *this;
    }
    RunBuilder& builder() { return m_builder; }

    RunPtr run() const { return std::make_shared<const Run>(RunBuilder(m_builder).finish()); }
    operator Runs() const { return {run()}; }

private:
    RunBuilder m_builder;
    std::uint32_t m_line = 0;
};

} // namespace benchlens::testing
