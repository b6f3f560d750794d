#pragma once

#include "models/items/view_state.h"

class QMenu;

namespace benchlens {

/// The next questions about a case: its source records, a note, other views, and filters by its keys.
void addCaseActions(QMenu& menu, ViewState& state, CaseIndex index);
/// "Show only" and "Hide" for each key.
void addFilterActions(QMenu& menu, ViewState& state, KeySpan keys);
/// Asks for the case's first record on that side; does nothing if the side lacks the case.
void requestSource(ViewState& state, RunCase source);

/// In `wording`, %1 stands for the file and line. Adds nothing if there is no source.
void addSourceAction(QMenu& menu, ViewState& state, RunCase source, const QString& wording);

} // namespace benchlens
