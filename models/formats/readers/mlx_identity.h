#pragma once

#include "models/run/run_builder.h"

#include <deque>

// Which case an mlx-knife record belongs to.

namespace benchlens {

struct MlxTestName {
    /// The function, with its parameters but without positions.
    Symbol test;
    /// Such as "text_03"; empty if there is none.
    Symbol position;
};

MlxTestName parseMlxTestId(std::string_view id);
Symbol mlxModelOf(std::string_view id);
Symbol mlxModalityOf(std::string_view stated);

/// A record, with what it states about the machine.
struct MlxRecord : RecordTime {
    std::uint32_t line = 0;
    Outcome outcome = Outcome::Passed;
    double ramFree = noValue;
    double swapUsed = noValue;
    double zombies = noValue;
};

/// `model` may be empty. Takes the line, outcome, span and health from `record`.
CaseId addMlxCase(RunBuilder& run, Symbol model, Symbol test, Symbol modality, Symbol message, const MlxRecord& record);

/// A failure that named no model. It waits until the whole file has shown which model its position stands for.
struct MlxOrphan {
    MlxTestName name;
    Symbol modality;
    Symbol message;
    MlxRecord record;
};

/// What one chunk of the file leaves for the end.
struct MlxLeftovers {
    std::vector<MlxOrphan> orphans;
    /// The model at each position; empty where records disagree.
    std::unordered_map<Symbol, Symbol> models;

    void notePosition(Symbol position, Symbol model) {
        if (const auto [known, isNew] = models.try_emplace(position, model); !isNew && known->second != model)
            known->second = {};
    }
};

void adoptMlxOrphans(RunBuilder& run, const std::deque<MlxLeftovers>& chunks,
                     std::span<const std::uint32_t> linesBefore);

} // namespace benchlens
