#pragma once

#include "models/formats/mapping/row_walker.h"
#include "models/run/run_builder.h"
#include "models/run/units.h"

namespace benchlens {

/// The value of a key or attribute: trimmed, with composed accents and plain spaces. Empty for "n/a" and the like.
Symbol keyValueOf(const Field& field, Value value);

/// How one row was read, so that rows like it can be read without deciding it all again.
class RowPlan {
public:
    void clear();
    /// One call for each cell of the row, in order.
    void expectAnything(const FlatCell& cell);
    void expectSameValue(const FlatCell& cell);
    void expectKey(const FlatCell& cell, const Field& field);
    void expectNumber(const FlatCell& cell, MetricId metric, const Unit& unit);

    /// Whether the row is like the planned one, in which case its keys and samples are now at hand.
    /// `likely` are keys that it may well have, which spares looking those up.
    bool follow(const FlatRow& row, KeySpan likely);
    KeySpan keys() const { return m_keys; }
    void addSamples(RunBuilder& run, CaseId id) const {
        for (const Sample& sample : m_samples)
            run.addSample(id, sample.metric, sample.unit.toHeld(sample.written));
    }

private:
    enum class Expected : std::uint8_t { Anything, SameValue, Key, Number };
    struct Step {
        std::uint32_t cellField = 0;
        Expected expected = Expected::Anything;
        Kind kind = Kind::Absent;
        /// The value that is expected, or that of the key in the row before.
        std::string_view text;
        const Field* field = nullptr;
    };
    struct Sample {
        MetricId metric{};
        Unit unit;
        double written = 0;
    };

    std::vector<Step> m_steps;
    std::deque<std::string> m_texts;
    Keys m_keys;
    std::vector<Sample> m_samples;
};

} // namespace benchlens
