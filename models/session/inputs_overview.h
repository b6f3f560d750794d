#pragma once

#include "models/presentation/tables/table.h"
#include "models/session/result.h"

#include <QLocale>

namespace benchlens {

/// A table whose rows can be ticked.
struct ChoiceTable {
    struct Choice {
        Symbol subject;
        bool isTicked = false;
        bool canChange = true;
    };

    Table table;
    /// One for each row.
    std::vector<Choice> choices;
};

/// What the Inputs view says: how the files were understood, and what can be chosen about that.
struct InputsOverview {
    /// How many cases match.
    QString headline;
    QString skippedText;
    /// Why few do, and the keys whose ignoring would pair more.
    QString mismatchText;
    std::vector<Symbol> keysToIgnore;
    /// By their own names. The baseline is ticked.
    ChoiceTable variants;
    /// Those on which cases are matched are ticked.
    ChoiceTable keys;
    /// The parts in which the names of one input's files differ. Those that are keys are ticked.
    ChoiceTable nameParts;
    Table files;
    /// For each of those files, the run that it went into; null if it was skipped.
    Runs runsOfFiles;
    QStringList pathsOfFiles;
};

InputsOverview describeInputs(const Result& result, const QLocale& locale = QLocale::c());

/// Nothing for a single file, pasted text, or runs that were measured in pairs. `Automatic` if none of the four
/// describes the inputs.
std::optional<Arrangement> arrangementOnOffer(const Loaded& loaded);

} // namespace benchlens
