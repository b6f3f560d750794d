#pragma once

#include "models/session/result.h"

namespace benchlens {

// What the user chooses about the inputs lies in the request, on top of the rules, until it is saved in them.

/// Whether cases are matched on that key.
void chooseKey(Request& request, Symbol key, bool isMatched);
/// `ownName` is among `Result::ownNames`. An empty name gives the variant its own again.
void renameVariant(Request& request, Symbol ownName, const QString& name);

/// The file in force, else a new one in the folder that was opened, or beside the candidate.
QString rulesPathFor(const Result& result);
/// The rules as their file stands now, changed so that the command line pairs and names things as `result` does.
/// Throws `Error`.
Rules rulesWithChoices(const Request& request, const Result& result);
/// Takes back the choices that those rules hold.
void dropSavedChoices(Request& request);

} // namespace benchlens
