#include "models/presentation/words/sweep_text.h"

#include "models/analysis/sweeps/variables.h"
#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/presentation/words/case_text.h"
#include "models/run/units.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

QString labelText(const Sweep& sweep, const Point& point, std::span<const Symbol> keyNames) {
    return toQString(labelOf(sweep.keysNamed(point, keyNames)));
}

QString joinedParts(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" / "));
}

QString headed(const QString& heading, const QString& text) {
    return heading.isEmpty() ? text : Tr::tr("%1: %2").arg(heading, text);
}

/// Empty unless it takes the variant to tell the lines of a panel apart.
QString variantName(const Sweep& sweep, VariantId variant) {
    const bool tells = sweep.variants.size() > 1 && !holds(sweep.panelKeys, names::variant);
    return tells ? (*sweep.comparison)[variant].name.text() : QString();
}

QString groupName(const Sweep& sweep, const SweepLine& line) {
    return joinedParts(
        {variantName(sweep, line.variant), sweep.colors.empty() ? QString() : colorName(sweep, line.color)});
}

/// "20 requests/s", or "batch=8".
QString loadText(const Sweep& sweep, const Point& point) {
    const Symbol value = valueOf(sweep.keysOf(point), sweep.along);
    if (isRequestRate(sweep.along) && std::isfinite(parseNumber(value.view()).value_or(noValue)))
        return Tr::tr("%1 requests/s").arg(value.text());
    return value.empty() ? QString() : sweep.along.text() + u'=' + value.text();
}

QString fullName(const Sweep& sweep, const Point& point) {
    const QString name = joinedParts(
        {variantName(sweep, point.variant), sweep.along.empty() && sweep.colorKeys.empty() && sweep.otherKeys.empty()
                                                ? QString()
                                                : pointName(sweep, point)});
    return name.isEmpty() ? pointName(sweep, point) : name;
}

QString amountOf(const Metric& metric, double value, const QLocale& locale) {
    return metric.name.text() + u' ' + formatValue(value, metric.unit, locale);
}

QString bestText(const Sweep& sweep, const BestPoint& best, const Limits& limits, const QLocale& locale) {
    QStringList bounds;
    if (!std::isnan(limits.x))
        bounds << amountOf(sweep.x, limits.x, locale);
    if (!std::isnan(limits.y))
        bounds << amountOf(sweep.y, limits.y, locale);
    const QString within = bounds.join(QStringLiteral(", "));
    if (!best.point)
        return Tr::tr("no point is within %1").arg(within);

    const Metric& metric = optimisesX(limits) ? sweep.x : sweep.y;
    const double value = optimisesX(limits) ? best.point->x : best.point->y;
    // A rate's unit says what it is.
    const QString amount =
        metric.unit.view().ends_with("/s") ? formatValue(value, metric.unit, locale) : amountOf(metric, value, locale);
    const QString place = joinedParts({labelText(sweep, *best.point, sweep.otherKeys), loadText(sweep, *best.point)});
    return place.isEmpty() || !best.line ? Tr::tr("%1, within %2").arg(amount, within)
                                         : Tr::tr("%1 at %2, within %3").arg(amount, place, within);
}

QString frontText(const Sweep& sweep, const SweepPanel& panel, const QLocale& locale) {
    constexpr std::size_t mostNamed = 6;
    std::vector<const Point*> front;
    for (const Point& point : panel.points.in(sweep.points))
        if (point.onFront)
            front.push_back(&point);
    std::ranges::stable_sort(front, {}, &Point::x);
    QStringList named;
    if (front.size() > mostNamed)
        named << Tr::tr("%1 to %2").arg(fullName(sweep, *front.front()), fullName(sweep, *front.back()));
    else
        for (const Point* point : front)
            named << fullName(sweep, *point);
    return Tr::tr("Pareto front (%1 of %2 points): %3")
        .arg(locale.toString(qulonglong{front.size()}), locale.toString(panel.points.count), named.join(Tr::tr("; ")));
}

/// Empty for a line without two changes.
QString changeText(const Sweep& sweep, const SweepLine& line, const QLocale& locale) {
    std::vector<const Point*> known;
    for (const Point& point : sweep.pointsOf(line))
        if (std::isfinite(point.y))
            known.push_back(&point);
    if (known.size() < 2)
        return {};
    QString text = Tr::tr("from %1 at %2 to %3 at %4")
                       .arg(formatChange(known.front()->y, locale), loadText(sweep, *known.front()),
                            formatChange(known.back()->y, locale), loadText(sweep, *known.back()));
    // A change within the threshold has no side.
    std::erase_if(known, [](const Point* point) { return std::abs(point->y) <= point->row->threshold.relative; });
    const auto crossing =
        std::ranges::adjacent_find(known, [](const Point* a, const Point* b) { return (a->y < 0) != (b->y < 0); });
    if (crossing != known.end())
        text = Tr::tr("%1, crossing over between %2 and %3")
                   .arg(text, loadText(sweep, **crossing), loadText(sweep, **(crossing + 1)));
    return text;
}

void addAnswers(QStringList& answers, const Sweep& sweep, const SweepPanel& panel, const Limits& limits,
                std::size_t most, const QLocale& locale) {
    const QString place = panelName(sweep, panel);
    if (sweep.showsChange) {
        for (const SweepLine& line : sweep.linesOf(panel))
            if (!sweep.isReference(line) && static_cast<std::size_t>(answers.size()) <= most)
                if (const QString text = changeText(sweep, line, locale); !text.isEmpty())
                    answers << headed(joinedParts({place, groupName(sweep, line),
                                                   labelText(sweep, sweep.pointsOf(line).front(), sweep.otherKeys)}),
                                      text);
    } else if (!limits.any()) {
        answers << headed(place, frontText(sweep, panel, locale));
    } else {
        for (const BestPoint& best : bestWithin(sweep, panel, limits)) {
            const QString name = best.line    ? groupName(sweep, *best.line)
                                 : best.point ? fullName(sweep, *best.point)
                                              : QString();
            answers << headed(joinedParts({place, name}), bestText(sweep, best, limits, locale));
        }
    }
}

} // namespace

QString sweepTitle(const Sweep& sweep) {
    const QString metric = sweep.showsChange ? Tr::tr("Change in %1").arg(sweep.y.name.text()) : sweep.y.name.text();
    return Tr::tr("%1 against %2").arg(metric, sweep.x.name.text());
}

QString panelName(const Sweep& sweep, const SweepPanel& panel) {
    if (sweep.panels.size() < 2)
        return {};
    const QString name = labelText(sweep, sweep.points[panel.points.first], sweep.panelKeys);
    return name.isEmpty() ? Tr::tr("other cases") : name;
}

QString colorName(const Sweep& sweep, std::size_t color) {
    return sweep.colors[color].empty() ? Tr::tr("other cases") : toQString(labelOf(sweep.colors[color]));
}

QString pointName(const Sweep& sweep, const Point& point) {
    const QString name = joinedParts(
        {labelText(sweep, point, sweep.colorKeys), labelText(sweep, point, sweep.otherKeys), loadText(sweep, point)});
    return name.isEmpty() ? toQString(sweep.comparison->nameOf(point.row->caseIndex)) : name;
}

QString pointLabel(const Sweep& sweep, const Point& point) {
    const QString others = labelText(sweep, point, sweep.otherKeys);
    if (!sweep.along.empty())
        return joinedParts({others, valueOf(sweep.keysOf(point), sweep.along).text()});
    return others.isEmpty() ? fullName(sweep, point) : others;
}

QString pointDescription(const Sweep& sweep, const Point& point, const QLocale& locale) {
    const Comparison& comparison = *sweep.comparison;
    std::vector<Fact> facts;
    if (sweep.variants.size() > 1)
        facts.push_back({Tr::tr("Variant"), comparison[point.variant].name.text()});
    if (sweep.against.kind != Variable::Kind::Key || sweep.along.empty())
        facts.push_back({sweep.x.name.text(), formatValue(point.x, sweep.x.unit, locale)});
    facts.push_back({sweep.y.name.text(),
                     sweep.showsChange ? formatChange(point.y, locale) : formatValue(point.y, sweep.y.unit, locale)});
    if (point.row->paired && point.variant != VariantId{})
        facts.push_back({Tr::tr("Change"), changeFigure(*point.row, locale)});
    if (point.onFront || point.isSuspect)
        facts.push_back(
            {Tr::tr("Remark"), point.isSuspect ? Tr::tr("lost requests, or took no time") : Tr::tr("Pareto front")});
    return headed(panelName(sweep, *std::ranges::find_if(sweep.panels,
                                                         [&](const SweepPanel& panel) {
                                                             return &point < sweep.points.data() + panel.points.first +
                                                                                 panel.points.count;
                                                         })),
                  pointName(sweep, point)) +
           u'\n' + factLines(facts);
}

QStringList sweepAnswers(const Sweep& sweep, const Limits& limits, std::size_t most, const QLocale& locale) {
    QStringList answers;
    if (!sweep.showsChange && !hasFront(sweep))
        return answers;
    for (auto panel = sweep.panels.begin();
         panel != sweep.panels.end() && static_cast<std::size_t>(answers.size()) <= most; ++panel)
        addAnswers(answers, sweep, *panel, limits, most, locale);
    if (static_cast<std::size_t>(answers.size()) > most)
        answers = answers.first(static_cast<qsizetype>(most)) << Tr::tr("There are more. Filter to see them.");
    return answers;
}

QStringList sweepRemarks(const Sweep& sweep) {
    QStringList remarks;
    const auto add = [&](std::size_t count, const QString& text) {
        if (count > 0)
            remarks << text.arg(count);
    };
    if (!sweep.joinedOn.empty())
        remarks << Tr::tr("The files are joined on: %1.").arg(joined(sweep.joinedOn));
    add(sweep.omitted.failed, Tr::tr("Left out because they failed: %1."));
    add(sweep.omitted.withoutValue, Tr::tr("Left out because they lack a number for one of the axes: %1."));
    add(sweep.omitted.inOtherUnits, Tr::tr("Left out because their unit differs: %1. Filter for them to see them."));
    add(sweep.withoutReference, Tr::tr("Left out because they have nothing to be compared with: %1."));
    add(static_cast<std::size_t>(std::ranges::count_if(sweep.points, &Point::isSuspect)),
        Tr::tr("Points that lost requests or took no time, and so look better than they are: %1."));
    return remarks;
}

QString whyNoPoints(const PointSet& set) {
    if (!set.spansFiles)
        return Tr::tr("No case has both %1 and %2.").arg(set.x.name.text(), set.y.name.text());
    if (set.joinedOn.empty())
        return Tr::tr("%1 and %2 are in files that share no key. An alias in the rules can give them one.")
            .arg(set.x.name.text(), set.y.name.text());
    return Tr::tr("%1 and %2 are in different files, and no two cases agree in: %3.")
        .arg(set.x.name.text(), set.y.name.text(), joined(set.joinedOn));
}

QString whyNoFront(const PointSet& set) {
    if (!set.isTradeOff() || set.points.empty() || hasFront(set))
        return {};
    return Tr::tr("There is no Pareto front, since %1 has no better direction. A rule can give it one.")
        .arg((set.x.better == Direction::None ? set.x : set.y).name.text());
}

QString limitText(double limit, double precision, Symbol unit) {
    const DisplayUnit shown = needsWrittenUnit(unit) ? displayUnit(limit, unit) : DisplayUnit();
    const double step = std::pow(10.0, std::floor(std::log10(precision / shown.scale)));
    const double rounded = std::round(limit / shown.scale / step) * step;
    return (QString::number(std::isfinite(rounded) ? rounded : limit / shown.scale, 'g', 10) + u' ' + shown.label)
        .trimmed();
}

} // namespace benchlens
