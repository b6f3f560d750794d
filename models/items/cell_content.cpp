#include "models/items/cell_content.h"

#include "models/analysis/plots/case_text.h"
#include "models/analysis/selection.h"
#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/items/roles.h"
#include "models/run/units.h"

#include <algorithm>
#include <cmath>

namespace benchlens {

bool CellContent::serves(int role) {
    return role == Qt::DisplayRole || role == VerdictRole || role == BarRole || role == QuietRole;
}

QVariant CellContent::data(int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return text;
    case VerdictRole:
        return verdict ? QVariant(static_cast<int>(*verdict)) : QVariant();
    case BarRole:
        return bar;
    case QuietRole:
        return quiet;
    default:
        return {};
    }
}

QVariant ColumnHeading::alignment() const {
    return ((numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

QVariant ColumnHeading::data(int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return title;
    case Qt::ToolTipRole:
        return explanation.isEmpty() ? QVariant() : explanation;
    case Qt::TextAlignmentRole:
        return alignment();
    case ColumnIdRole:
        return id;
    case HiddenByDefaultRole:
        return hiddenByDefault;
    case DispensableRole:
        return dispensable;
    default:
        return {};
    }
}

QString verdictCountText(Verdict verdict, std::uint32_t count) {
    //: A number of cases and their verdict: "2 regressed".
    return Tr::tr("%1 %2").arg(QLocale().toString(count), verdictLabel(verdict));
}

bool isAlarming(Verdict verdict) {
    return verdict <= Verdict::Regressed;
}

CellContent valueContent(double value, Symbol unit) {
    return {.text = formatValue(value, unit, QLocale()), .quiet = std::isnan(value)};
}

CellContent countContent(std::size_t count) {
    return {.text = QLocale().toString(static_cast<qulonglong>(count))};
}

CellContent changeContent(double change, Verdict verdict) {
    // One fixed scale, so that a bar means the same in every table.
    constexpr double fullBar = 0.5;
    const QString text = formatChange(change, QLocale());
    if (std::isnan(change) || verdict == Verdict::Unchanged)
        return {.text = text, .quiet = true};
    if (verdict == Verdict::Unjudged)
        return {.text = text};
    return {.text = text, .verdict = verdict, .bar = std::min(1.0, std::abs(change) / fullBar)};
}

CellContent verdictContent(Verdict verdict) {
    if (verdict == Verdict::Unchanged || verdict == Verdict::Unjudged)
        return {.text = signedVerdict(verdict), .quiet = true};
    return {.text = signedVerdict(verdict), .verdict = verdict};
}

CellContent groupVerdictContent(const Group& group) {
    for (const Verdict verdict : {Verdict::Failed, Verdict::Regressed})
        if (group.counts[verdict] > 0 && group.verdict > verdict)
            return {.text = verdictSign(verdict) + ' ' + verdictCountText(verdict, group.counts[verdict]),
                    .verdict = verdict};
    return verdictContent(group.verdict);
}

QString groupLabel(const Group& group) {
    const Key& key = group.keys.back();
    return key.value.empty() ? Tr::tr("(no %1)").arg(key.name.text()) : toQString(labelOf({&key, 1}));
}

QString casesTitle(const Comparison& comparison) {
    const std::vector<Symbol>& keys = comparison.matching->keyNames;
    return holds(keys, names::test) ? Tr::tr("Tests") : Tr::tr("Cases");
}

} // namespace benchlens
