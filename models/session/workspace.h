#pragma once

#include "models/presentation/tables/case_tree.h"
#include "models/session/request.h"
#include "models/session/view.h"

#include <QMap>

namespace benchlens {

/// What the user chose within the views, such as "matrix.rows", as each view words it.
using ViewChoices = QMap<QString, QStringList>;

/// All that the user has opened and chosen: what a workspace file holds.
struct Workspace : Request {
    View view = View::Overview;
    /// Empty for the deciding one.
    Symbol metric;
    TreeLayout models;
    TreeLayout tests;
    ViewChoices choices;
    std::vector<RowNote> notes;

    /// Without the rules file if that is gone, so that another is looked for.
    Request request() const;
    QString noteOn(KeySpan keys) const;
    /// An empty text removes the note.
    void setNote(KeySpan keys, const QString& text);
};

/// The paths that lead nowhere.
QStringList missingPaths(const Inputs& inputs);
/// Puts `chosen` in the place of `missing`: or, if that has the missing name, the folder around it or the file within.
/// Other missing paths are looked for after the same move.
void relocate(Inputs& inputs, const QString& missing, const QString& chosen);

} // namespace benchlens
