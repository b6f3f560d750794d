#pragma once

#include "models/formats/mapping/field_catalog.h"
#include "models/formats/mapping/metric_resolver.h"
#include "models/formats/mapping/row_plan.h"

namespace benchlens {

/// Thrown when a circumstance turns out to need a stronger role, after which the file is read again.
struct CircumstanceVaries {
    const Field* field;
};

/// Adds the rows of one walker to one run.
class RowReader {
public:
    RowReader(FieldCatalog& catalog, RunBuilder& run) : m_catalog(catalog), m_run(run) {}

    void read(const FlatRow& row);

    /// Whether what was read looks like results, and not like some file that happens to hold a number.
    bool foundResults() const { return m_foundPlainResult || m_rowsWithNumbers > 1; }
    /// Completes `uses` with units and directions that stood in the records, where all records agree on them.
    void describeMetrics(std::vector<FieldUse>& uses) const;

private:
    struct Variant {
        ResolvedMetric resolved;
        std::optional<MetricId> id;
    };
    /// What this reader remembers of a field.
    struct Slot {
        FieldCatalog::Entry entry;
        /// The value that was put in the run's context.
        Symbol inContext;
        /// For a circumstance that is an attribute: its value in each case.
        std::vector<Symbol> valueByCase;
        /// For a metric: one for each set of hints met.
        std::map<std::string, Variant, std::less<>> variants;
        Variant* plain = nullptr;
    };
    struct Use {
        Slot* slot;
        Value value;
        const Field& field() const { return *slot->entry.field; }
    };
    struct Measured {
        Use use;
        Variant* variant;
        double value;
    };

    bool plan(const FlatRow& row);
    void collect(const FlatRow& row);
    Slot& slotFor(const FlatCell& cell);
    void sortCell(const FlatCell& cell, bool isOwn);
    void addKey(Use use);
    void addContext(Use use);
    void addOutcome(Outcome outcome, Use use);
    void measure(Use use, Value value);
    Variant& variantFor(Use use, std::string_view ownUnit);
    MetricHints hintsFor(const Field& field) const;
    void addCase(const FlatRow& row);
    void describeCase(CaseId id, const FlatRow& row);
    void stateErrors(CaseId id);
    MetricId idOf(Variant& variant);

    FieldCatalog& m_catalog;
    RunBuilder& m_run;
    std::vector<std::unique_ptr<Slot>> m_slots;
    bool m_foundPlainResult = false;
    std::size_t m_rowsWithNumbers = 0;

    RowPlan m_plan;
    bool m_planDescribesCases = false;
    Symbol m_plannedStatus;
    /// Rows in succession that did not follow the plan.
    std::size_t m_misses = 0;

    // The current row.
    Keys m_keys;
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
    std::string m_hintsText;
};

} // namespace benchlens
