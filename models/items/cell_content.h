#pragma once

#include "models/analysis/groups.h"

#include <QVariant>

namespace benchlens {

/// One cell on screen, answering the roles of roles.h.
struct CellContent {
    QString text;
    /// Gives the text its colour.
    std::optional<Verdict> verdict;
    /// From 0, for none, to 1.
    double bar = 0;
    bool quiet = false;

    static bool serves(int role);
    QVariant data(int role) const;
};

struct ColumnHeading {
    QString title;
    bool numeric = false;
    QString id;
    bool hiddenByDefault = false;
    QString explanation;
    bool dispensable = false;

    QVariant alignment() const;
    QVariant data(int role) const;
};

/// "2 regressed"
QString verdictCountText(Verdict verdict, std::uint32_t count);
/// A failure or a regression.
bool isAlarming(Verdict verdict);

CellContent valueContent(double value, Symbol unit);
CellContent countContent(std::size_t count);
CellContent changeContent(double change, Verdict verdict);
CellContent verdictContent(Verdict verdict);
/// The verdict of the group's change, unless a member failed or regressed: a calm total must not hide that.
CellContent groupVerdictContent(const Group& group);
/// The value of the key that the group was made by, or that its cases lack it.
QString groupLabel(const Group& group);
/// For what counts cases: "Tests" where they are tests, else "Cases".
QString casesTitle(const Comparison& comparison);

} // namespace benchlens
