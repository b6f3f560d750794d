#pragma once

#include <Qt>

namespace benchlens {

/// What an item model may tell a `DataView` beyond Qt's own roles. Tooltips are plain text; the view escapes them.
enum ItemRole {
    /// Of a cell: the `Verdict`, as an int, whose colour its text takes.
    VerdictRole = Qt::UserRole + 1,
    /// Of a cell: the length, from 0 to 1, of a bar under its text.
    BarRole,
    /// Of a cell: its background, from -1 for the worst to 1 for the best.
    ShadeRole,
    /// Of a cell: true to draw it in a quieter colour.
    QuietRole,
    /// Of a header: a name that is the same in every language, under which the user's column choice is kept.
    ColumnIdRole,
    /// Of a header: true if the column is hidden until the user chooses it.
    HiddenByDefaultRole,
    /// Of a header: true if the column gives way where names would be cut short, unless the user chose it.
    DispensableRole,
    /// The first role that is free for one model's own use.
    FirstOwnRole
};

} // namespace benchlens
