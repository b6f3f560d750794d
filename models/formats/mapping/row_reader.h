#pragma once

#include "models/formats/mapping/file_mapping.h"
#include "models/formats/mapping/metric_resolver.h"
#include "models/formats/mapping/row_plan.h"
#include "models/formats/mapping/spreads.h"

#include <array>

namespace benchlens {

/// Adds the rows of one walker to one run.
class RowReader {
public:
    RowReader(const FileMapping& mapping, RunBuilder& run) : m_mapping(mapping), m_run(run) {}

    void read(const FlatRow& row);
    /// Whether what was read looks like results, and not like some file that happens to hold a number.
    bool foundResults() const { return m_foundPlainResult || m_rowsWithNumbers > 1; }
    /// The fields met, in the file's order, with the units and directions that all their records agree on.
    friend std::vector<FieldUse> fieldUsesOf(const std::deque<RowReader>& readers);

private:
    /// A metric field under one set of hints.
    struct Resolution {
        ResolvedMetric resolved;
        std::optional<MetricId> id;
    };

    /// What this reader remembers of a field.
    struct Slot {
        Field field;
        /// The mapping does not have it, so `field` holds only for values of one type.
        bool isLate = false;
        bool isEmpty = false;
        bool isShadowed = false;
        bool isInContext = false;
        std::map<std::string, Resolution, std::less<>> resolutions;
        Resolution* plain = nullptr;
    };

    struct Use {
        Slot* slot;
        Value value;

        const Field& field() const { return slot->field; }
    };

    struct Measured {
        Use use;
        Resolution* resolution;
        double value;
    };

    bool plan(const FlatRow& row);
    /// False if the mapping leaves the row out.
    bool collect(const FlatRow& row);
    Slot& slotFor(const FlatCell& cell);

    void sortCell(const FlatCell& cell, bool isOwn);
    void addKey(Use use);
    void addContext(Use use);
    void addOutcome(Outcome outcome, Use use);
    void measure(Use use, Value value);
    Resolution& resolutionFor(Use use, std::string_view ownUnit);
    MetricHints hintsFor(const Field& field) const;
    void addCase(const FlatRow& row);
    void describeCase(CaseId id, const FlatRow& row);
    MetricId idOf(Resolution& resolution);

    const FileMapping& m_mapping;
    RunBuilder& m_run;
    /// In the order met.
    std::deque<Slot> m_slots;
    /// By the field's number and, for a late field, the value's type.
    std::vector<std::array<Slot*, ValueKinds::typeCount>> m_slotsByField;
    std::unordered_map<CaseId, std::size_t> m_occurrences;
    bool m_foundPlainResult = false;
    std::size_t m_rowsWithNumbers = 0;
    RowPlan m_plan;
    bool m_planDescribesCases = false;
    Symbol m_plannedStatus;
    /// Rows in succession that did not follow the plan.
    std::size_t m_misses = 0;

    // The current row.
    Keys m_keys;
    std::vector<const Slot*> m_keySlots;
    std::vector<Use> m_metrics;
    std::vector<Use> m_companions;
    std::vector<Use> m_attributes;
    std::vector<Measured> m_measured;
    std::string_view m_recordName;
    /// Its name is the one under which it stands in an object.
    bool m_isMember = false;
    Symbol m_unknownStatus;
    Outcome m_outcome = Outcome::Passed;
    std::string m_message;
    bool m_isExplained = false;
    std::string m_hintsText;
};

} // namespace benchlens
