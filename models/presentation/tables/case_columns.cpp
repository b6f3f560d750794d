#include "models/presentation/tables/case_columns.h"

#include "models/base/tr.h"
#include "models/presentation/tables/case_tables.h"
#include "models/presentation/tables/group_tables.h"
#include "models/presentation/words/case_text.h"
#include "models/presentation/words/row_text.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

using Rank = CaseColumn::Rank;
using NumberOf = std::function<double(const TreeNode&)>;

/// Which columns have anything to say.
struct Contents {
    bool sizes = false;
    bool intervals = false;
};

Contents contentsOf(const Comparison& comparison) {
    Contents contents;
    for (const RunPtr& run : comparison.allRuns())
        contents.sizes |= !valueOf(run->attributes, names::sizeGb).empty();
    contents.intervals = std::any_of(comparison.rows.begin(), comparison.rows.end(),
                                     [](const Row& row) { return !std::isnan(row.estimate.low); });
    return contents;
}

const Row& representativeRow(const CaseTree& tree, const TreeNode& node) {
    return tree.comparison().representativeRow(node.caseIndex, tree.subject().metric);
}

Cell nodeVerdict(const CaseTree& tree, const TreeNode& node) {
    const Comparison& comparison = tree.comparison();
    const Group* group = node.group();
    if (!group) {
        const Cell cell = caseVerdictCell(comparison, node.caseIndex, comparison.worstRow(node.caseIndex));
        return cell.text.isEmpty() ? quietCell(Tr::tr("passed")) : cell;
    }
    Cell cell = comparison.hasBaseline() || group->counts[Verdict::Failed] > 0
                    ? groupVerdictCell(*group, tree.subject().locale)
                    : Cell();
    if (node.branch->degradedCases > 0)
        cell.text += QStringLiteral(" ⚠");
    return cell;
}

Rank worstFirst(const CaseTree& tree, const TreeNode& node) {
    const Comparison& comparison = tree.comparison();
    const Figures figures = tree.figuresOf(node);
    const Verdict verdict = node.branch ? node.group()->worstVerdict() : comparison[node.caseIndex].verdict;
    double size = figures.better == Direction::Higher ? -figures.change : figures.change;
    if (!node.branch)
        size = severity(comparison, representativeRow(tree, node));
    if (!comparison.hasBaseline())
        size = figures.candidate;
    if (std::isnan(size))
        size = 0;
    return {static_cast<double>(verdict), verdict == Verdict::Improved ? size : -size};
}

QString groupRemark(const CaseTree& tree, const TreeNode::Branch& branch) {
    QStringList parts = otherMembers(branch.groups.front(), tree.subject().locale);
    if (branch.degradedCases > 0)
        parts << Tr::tr("%1 on a degraded machine").arg(QLocale().toString(branch.degradedCases));
    return parts.join(QStringLiteral(", "));
}

/// With several candidates, of the one that did worst.
Cell remarkOf(const CaseTree& tree, const TreeNode& node) {
    const Comparison& comparison = tree.comparison();
    Cell cell = quietCell(node.branch ? groupRemark(tree, *node.branch)
                                      : remarkText(comparison, representativeRow(tree, node)));
    if (const Row* row = node.branch ? nullptr : &representativeRow(tree, node);
        row && row != tree.rowOf(node) &&
        (row->verdict <= Verdict::Inconclusive || row->verdict == Verdict::Improved)) {
        const QString metric = comparison.metricOf(*row).name.text();
        const QString elsewhere =
            std::isnan(row->change())
                ? Tr::tr("In %1.").arg(metric)
                : Tr::tr("%1 in %2.").arg(formatChange(row->change(), tree.subject().locale), metric);
        cell = {(elsewhere + ' ' + cell.text).trimmed(), noValue, row->verdict};
    }
    const QString candidate =
        tree.subject().candidateName(node.branch ? node.group()->variant : comparison.variantOf(node.caseIndex));
    if (!candidate.isEmpty() && !cell.text.isEmpty())
        cell.text = Tr::tr("%1: %2").arg(candidate, cell.text);
    return cell;
}

/// Values in different units have no order, so each unit stays together.
Rank valueRank(const Comparison& comparison, double value, Symbol unit) {
    const auto place = std::ranges::find(comparison.metrics, unit, &Metric::unit);
    return {std::isnan(value) ? noValue : static_cast<double>(comparison.metrics.end() - place), value};
}

class ColumnList {
public:
    explicit ColumnList(const CaseTree& tree) : m_tree(tree) {}

    void add(Column heading, decltype(CaseColumn::content) content, const NumberOf& number = {}) {
        m_columns.push_back({std::move(heading), std::move(content), {}});
        if (number)
            m_columns.back().rank = [number](const TreeNode& node) { return Rank{number(node), 0}; };
    }
    void addValue(const QString& id, const QString& title, bool shown, const NumberOf& number,
                  const QString& explanation = {}) {
        add({title, true, id, !shown, explanation}, [&tree = m_tree, number](const TreeNode& node) {
            return valueCell(number(node), tree.figuresOf(node).unit, tree.subject().locale);
        });
        rankByValue(number);
    }
    /// Empty for a case.
    void addSpread(const QString& id, const QString& title, bool shown, double Group::*figure) {
        add({title, true, id, !shown, {}, true}, [&tree = m_tree, figure](const TreeNode& node) {
            return node.branch ? valueCell(node.group()->*figure, node.group()->metric.unit, tree.subject().locale)
                               : Cell();
        });
        rankByValue([&tree = m_tree, figure](const TreeNode& node) {
            return node.branch ? node.group()->*figure : tree.figuresOf(node).candidate;
        });
    }
    void rankByValue(const NumberOf& number) {
        m_columns.back().rank = [&tree = m_tree, number](const TreeNode& node) {
            return valueRank(tree.comparison(), number(node), tree.figuresOf(node).unit);
        };
    }
    /// Empty for a group.
    void addRowText(Column heading, const std::function<QString(const Row&)>& text, float Estimate::*figure = nullptr) {
        const NumberOf number = [&tree = m_tree, figure](const TreeNode& node) {
            const Row* row = tree.rowOf(node);
            return row ? row->estimate.*figure : noValue;
        };
        add(
            std::move(heading),
            [&tree = m_tree, text](const TreeNode& node) {
                const Row* row = tree.rowOf(node);
                return quietCell(row ? text(*row) : QString());
            },
            figure ? number : NumberOf());
    }
    CaseColumn& last() { return m_columns.back(); }
    std::vector<CaseColumn> take() { return std::move(m_columns); }

private:
    const CaseTree& m_tree;
    std::vector<CaseColumn> m_columns;
};

void addIdentity(ColumnList& columns, const CaseTree& tree, bool withSize) {
    QStringList levels;
    for (const Symbol level : tree.levels())
        levels << level.text();
    columns.add({levels.isEmpty() ? Tr::tr("Case") : levels.join(QStringLiteral(" › ")), false, "name"},
                [&tree](const TreeNode& node) { return Cell(tree.labelOf(node)); });
    columns.add(
        {Tr::tr("Size"), true, "size", !withSize, {}, true},
        [&tree](const TreeNode& node) {
            const bool isSaidAbove = !std::isnan(tree.sizeGbOf(*node.parent));
            return isSaidAbove ? Cell() : quietCell(sizeCell(tree.sizeGbOf(node), tree.subject().locale).text);
        },
        [&tree](const TreeNode& node) { return tree.sizeGbOf(node); });
    columns.add(
        {casesTitle(tree.comparison()), true, "count", !tree.hasGroups(), {}, true},
        [&tree](const TreeNode& node) {
            return node.branch ? countCell(node.branch->caseCount, tree.subject().locale) : Cell();
        },
        [](const TreeNode& node) { return node.branch ? node.branch->caseCount : 1.0; });
}

void addValues(ColumnList& columns, const CaseTree& tree, TreeKind kind) {
    const Comparison& comparison = tree.comparison();
    const auto metric = std::find_if(comparison.metrics.begin(), comparison.metrics.end(),
                                     [&](const Metric& each) { return each.name == tree.subject().metric; });
    const bool isTime = metric != comparison.metrics.end() && metric->unit == secondsUnit;
    const bool withSpread = (kind == TreeKind::Tests || !comparison.hasBaseline()) && tree.hasGroups() &&
                            !comparison.hasSeveralCandidates();
    columns.addSpread("lowest", isTime ? Tr::tr("Fastest") : Tr::tr("Lowest"), withSpread, &Group::lowest);
    columns.addSpread("highest", isTime ? Tr::tr("Slowest") : Tr::tr("Highest"), withSpread, &Group::highest);
    columns.addSpread("median", Tr::tr("Median"), withSpread, &Group::median);

    const QString explanation = Tr::tr("For a group: the total where the metric adds up, else the geometric mean, of "
                                       "the cases that passed on both sides.");
    const NumberOf candidate = [&tree](const TreeNode& node) { return tree.figuresOf(node).candidate; };
    if (!comparison.hasBaseline()) {
        columns.addValue("value", Tr::tr("Value"), true, candidate,
                         Tr::tr("For a group: the total where the metric adds up, else the geometric mean."));
        return;
    }
    columns.addValue(
        "baseline", Tr::tr("Baseline"), true, [&tree](const TreeNode& node) { return tree.figuresOf(node).baseline; },
        explanation);
    if (comparison.hasSeveralCandidates())
        return;
    columns.addValue("candidate", Tr::tr("Candidate"), true, candidate, explanation);
    columns.add(
        {Tr::tr("Change"), true, "change"},
        [&tree](const TreeNode& node) {
            const Figures figures = tree.figuresOf(node);
            return changeCell(figures.change, figures.verdict.value_or(Verdict::Unjudged), tree.subject().locale);
        },
        [&tree](const TreeNode& node) { return tree.figuresOf(node).change; });
}

/// The change or, where there is none, the value or what became of it.
Cell briefCell(const CaseTree& tree, const Figures& figures) {
    if (!figures.verdict)
        return {};
    if (!std::isnan(figures.change))
        return changeCell(figures.change, *figures.verdict, tree.subject().locale);
    return std::isnan(figures.candidate) || *figures.verdict == Verdict::Failed
               ? verdictCell(*figures.verdict)
               : valueCell(figures.candidate, figures.unit, tree.subject().locale);
}

/// A column for each candidate and metric that `addValues` leaves out.
void addFurtherFigures(ColumnList& columns, const CaseTree& tree) {
    const Comparison& comparison = tree.comparison();
    for (const Symbol metric : std::span(tree.metrics()).subspan(comparison.hasSeveralCandidates() ? 0 : 1))
        for (const VariantId candidate : selectedCandidates(tree.subject().selection)) {
            QStringList title{metric == tree.subject().metric ? QString() : metric.text(),
                              tree.subject().candidateName(candidate)};
            title.removeAll(QString());
            const auto figuresOf = [&tree, candidate, metric](const TreeNode& node) {
                return tree.figuresOf(node, candidate, metric);
            };
            columns.add({title.join(QStringLiteral(" / ")), true,
                         QStringLiteral("candidate%1:%2")
                             .arg(QString::number(indexOf(candidate)),
                                  QString::fromLatin1(metric.text().toUtf8().toPercentEncoding()))},
                        [&tree, figuresOf](const TreeNode& node) { return briefCell(tree, figuresOf(node)); });
            columns.last().rank = [&tree, figuresOf](const TreeNode& node) {
                const Figures figures = figuresOf(node);
                if (tree.comparison().hasBaseline())
                    return Rank{figures.change, 0};
                return valueRank(tree.comparison(), figures.candidate, figures.unit);
            };
        }
}

void addEvidence(ColumnList& columns, const CaseTree& tree, bool withIntervals) {
    columns.addRowText(
        {Tr::tr("Interval"), true, "interval", !withIntervals, Tr::tr("The confidence interval of the change.")},
        [](const Row& row) { return intervalText(row, QLocale()); }, &Estimate::low);
    columns.addRowText(
        {Tr::tr("Detectable"), true, "detectable", true,
         Tr::tr("The smallest change that this data could have told from noise.")},
        [](const Row& row) {
            return std::isfinite(row.estimate.detectable) ? formatShare(row.estimate.detectable, QLocale()) : QString();
        },
        &Estimate::detectable);
    columns.addRowText({Tr::tr("Evidence"), false, "evidence", true}, evidenceText);
    columns.addRowText({Tr::tr("Rule"), false, "rule", true},
                       [&tree](const Row& row) { return ruleText(tree.comparison(), row, QLocale()); });
}

} // namespace

std::vector<CaseColumn> caseColumns(const CaseTree& tree, TreeKind kind) {
    const bool isSingle = !tree.comparison().hasBaseline();
    const Contents contents = contentsOf(tree.comparison());
    ColumnList columns(tree);
    addIdentity(columns, tree, contents.sizes && kind == TreeKind::Models && !tree.comparison().hasSeveralCandidates());
    addValues(columns, tree, kind);
    addFurtherFigures(columns, tree);
    if (!isSingle && !tree.comparison().hasSeveralCandidates())
        addEvidence(columns, tree, contents.intervals && kind == TreeKind::Models);
    columns.add({isSingle ? Tr::tr("Outcome") : Tr::tr("Verdict"), false, "verdict", false,
                 Tr::tr("Covers all metrics. ⚠ marks what was measured on a degraded machine.")},
                [&tree](const TreeNode& node) { return nodeVerdict(tree, node); });
    columns.last().rank = [&tree](const TreeNode& node) { return worstFirst(tree, node); };

    columns.add({Tr::tr("Note"), false, "note", !tree.subject().hasNotes()}, [&tree](const TreeNode& node) {
        return node.branch ? quietCell(tree.noteOf(node)) : Cell(tree.noteOf(node));
    });
    columns.add({Tr::tr("Remark"), false, "remark", false, {}, tree.comparison().hasSeveralCandidates()},
                [&tree](const TreeNode& node) { return remarkOf(tree, node); });
    return columns.take();
}

QString nodeToolTip(const CaseTree& tree, const TreeNode& node) {
    const Comparison& comparison = tree.comparison();
    const Row* row = tree.rowOf(node);
    QStringList lines{row ? rowDescription(comparison, *row, QLocale()) : tree.labelOf(node)};
    if (const Group* group = node.group(); group && comparison.hasBaseline()) {
        lines << Tr::tr("Cases that passed on both sides: %1 of %2. Together: %3.")
                     .arg(countCell(group->matched, QLocale()).text, countCell(group->cases.size(), QLocale()).text,
                          verdictLabel(group->verdict));
    }
    if (!row || row != &representativeRow(tree, node))
        lines << remarkOf(tree, node).text;
    lines << tree.noteOf(node);
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace benchlens
