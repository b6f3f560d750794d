#include "models/items/case_columns.h"

#include "models/analysis/explain/row_text.h"
#include "models/analysis/plots/case_text.h"
#include "models/base/tr.h"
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
    for (const RunPtr& run : comparison.candidate)
        contents.sizes |= !valueOf(run->attributes, names::sizeGb).empty();
    contents.intervals = std::any_of(comparison.rows.begin(), comparison.rows.end(),
                                     [](const Row& row) { return !std::isnan(row.estimate.low); });
    return contents;
}

const Row& tellingRow(const CaseTree& tree, const TreeNode& node) {
    return tree.comparison().tellingRow(node.caseIndex, tree.shown().metric);
}

bool isDegraded(const CaseTree& tree, const TreeNode& node) {
    if (node.branch)
        return node.branch->degradedCases > 0;
    return wasDegraded(tree.comparison()[node.caseIndex]);
}

CellContent outcomeContent(const CaseTree& tree, const TreeNode& node) {
    if (const Group* group = node.group())
        return group->counts[Verdict::Failed] > 0 ? groupVerdictContent(*group) : CellContent{};
    const ComparedCase& compared = tree.comparison()[node.caseIndex];
    if (compared.verdict == Verdict::Failed)
        return verdictContent(Verdict::Failed);
    return {.text = compared.candidateOutcome == Outcome::Passed ? Tr::tr("passed") : Tr::tr("skipped"), .quiet = true};
}

CellContent nodeVerdict(const CaseTree& tree, const TreeNode& node) {
    CellContent content = tree.comparison().isSingle() ? outcomeContent(tree, node)
                          : node.branch                ? groupVerdictContent(node.branch->group)
                                                       : verdictContent(tree.comparison()[node.caseIndex].verdict);
    if (isDegraded(tree, node))
        content.text += QStringLiteral(" ⚠");
    return content;
}

Rank worstFirst(const CaseTree& tree, const TreeNode& node) {
    const Comparison& comparison = tree.comparison();
    const Figures figures = tree.figuresOf(node);
    Verdict verdict = node.branch ? node.branch->group.verdict : comparison[node.caseIndex].verdict;
    double size = figures.better == Direction::Higher ? -figures.change : figures.change;
    if (const Group* group = node.group()) {
        for (const Verdict member : {Verdict::Regressed, Verdict::Failed})
            if (group->counts[member] > 0)
                verdict = std::min(verdict, member);
    } else {
        size = severity(comparison, tellingRow(tree, node));
    }
    if (comparison.isSingle())
        size = figures.candidate;
    if (std::isnan(size))
        size = 0;
    return {static_cast<double>(verdict), verdict == Verdict::Improved ? size : -size};
}

QString groupRemark(const CaseTree& tree, const TreeNode::Branch& branch) {
    QStringList parts;
    for (const Verdict verdict : allVerdicts)
        if (branch.group.counts[verdict] > 0 && verdict != Verdict::Unchanged && verdict != Verdict::Unjudged &&
            !tree.comparison().isSingle())
            parts << verdictCountText(verdict, branch.group.counts[verdict]);
    const QString saidBeside = groupVerdictContent(branch.group).text;
    parts.removeIf([&](const QString& part) { return saidBeside.endsWith(' ' + part); });
    if (branch.degradedCases > 0)
        parts << Tr::tr("%1 on a degraded machine").arg(QLocale().toString(branch.degradedCases));
    return parts.join(QStringLiteral(", "));
}

CellContent remarkOf(const CaseTree& tree, const TreeNode& node) {
    if (node.branch)
        return {.text = groupRemark(tree, *node.branch), .quiet = true};
    const Comparison& comparison = tree.comparison();
    const Row& row = tellingRow(tree, node);
    const QString remark = remarkText(comparison, row);
    const bool moved =
        row.verdict == Verdict::Regressed || row.verdict == Verdict::Improved || row.verdict == Verdict::Inconclusive;
    if (&row == tree.rowOf(node) || !(moved || isAlarming(row.verdict)))
        return {.text = remark, .quiet = true};
    const QString metric = comparison.metricOf(row).name.text();
    const QString elsewhere = std::isnan(row.change())
                                  ? Tr::tr("In %1.").arg(metric)
                                  : Tr::tr("%1 in %2.").arg(formatChange(row.change(), QLocale()), metric);
    return {.text = (elsewhere + ' ' + remark).trimmed(), .verdict = row.verdict};
}

class ColumnList {
public:
    explicit ColumnList(const CaseTree& tree) : m_tree(tree) {}

    void add(ColumnHeading heading, decltype(CaseColumn::content) content, const NumberOf& number = {}) {
        m_columns.push_back({std::move(heading), std::move(content), {}});
        if (number)
            m_columns.back().rank = [number](const TreeNode& node) { return Rank{number(node), 0}; };
    }
    void addValue(const QString& id, const QString& title, bool shown, const NumberOf& number,
                  const QString& explanation = {}) {
        add({title, true, id, !shown, explanation}, [&tree = m_tree, number](const TreeNode& node) {
            return valueContent(number(node), tree.figuresOf(node).unit);
        });
        rankByValue(number);
    }
    /// Empty for a case.
    void addSpread(const QString& id, const QString& title, bool shown, double Group::*figure) {
        add({title, true, id, !shown, {}, true}, [figure](const TreeNode& node) {
            return node.branch ? valueContent(node.group()->*figure, node.group()->metric.unit) : CellContent{};
        });
        rankByValue([&tree = m_tree, figure](const TreeNode& node) {
            return node.branch ? node.group()->*figure : tree.figuresOf(node).candidate;
        });
    }
    /// Values in different units have no order, so each unit stays together.
    void rankByValue(const NumberOf& number) {
        m_columns.back().rank = [&tree = m_tree, number](const TreeNode& node) {
            const auto& metrics = tree.comparison().metrics;
            const auto unit = std::ranges::find(metrics, tree.figuresOf(node).unit, &Metric::unit);
            const double value = number(node);
            return Rank{std::isnan(value) ? noValue : static_cast<double>(metrics.end() - unit), value};
        };
    }
    /// Empty for a group.
    void addRowText(ColumnHeading heading, const std::function<QString(const Row&)>& text,
                    float Estimate::*figure = nullptr) {
        const NumberOf number = [&tree = m_tree, figure](const TreeNode& node) {
            const Row* row = tree.rowOf(node);
            return row ? row->estimate.*figure : noValue;
        };
        add(
            std::move(heading),
            [&tree = m_tree, text](const TreeNode& node) {
                const Row* row = tree.rowOf(node);
                return CellContent{.text = row ? text(*row) : QString(), .quiet = true};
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
                [&tree](const TreeNode& node) { return CellContent{.text = tree.labelOf(node)}; });
    columns.add(
        {Tr::tr("Size"), true, "size", !withSize, {}, true},
        [&tree](const TreeNode& node) {
            const double size = tree.sizeGbOf(node);
            const bool isSaidAbove = !std::isnan(tree.sizeGbOf(*node.parent));
            if (std::isnan(size) || isSaidAbove)
                return CellContent{};
            return CellContent{.text = Tr::tr("%1 GB").arg(QLocale().toString(size, 'f', 1)), .quiet = true};
        },
        [&tree](const TreeNode& node) { return tree.sizeGbOf(node); });
    columns.add(
        {casesTitle(tree.comparison()), true, "count", !tree.hasGroups(), {}, true},
        [](const TreeNode& node) { return node.branch ? countContent(node.group()->cases.size()) : CellContent{}; },
        [&tree](const TreeNode& node) { return static_cast<double>(tree.casesOf(node).size()); });
}

void addValues(ColumnList& columns, const CaseTree& tree, TreeKind kind) {
    const Comparison& comparison = tree.comparison();
    const auto metric = std::find_if(comparison.metrics.begin(), comparison.metrics.end(),
                                     [&](const Metric& each) { return each.name == tree.shown().metric; });
    const bool isTime = metric != comparison.metrics.end() && metric->unit == secondsUnit;
    const bool withSpread = (kind == TreeKind::Tests || comparison.isSingle()) && tree.hasGroups();
    columns.addSpread("lowest", isTime ? Tr::tr("Fastest") : Tr::tr("Lowest"), withSpread, &Group::lowest);
    columns.addSpread("highest", isTime ? Tr::tr("Slowest") : Tr::tr("Highest"), withSpread, &Group::highest);
    columns.addSpread("median", Tr::tr("Median"), withSpread, &Group::median);

    const QString explanation = Tr::tr("For a group: the total where the metric adds up, else the geometric mean, of "
                                       "the cases that passed on both sides.");
    const NumberOf candidate = [&tree](const TreeNode& node) { return tree.figuresOf(node).candidate; };
    if (comparison.isSingle()) {
        columns.addValue("value", Tr::tr("Value"), true, candidate,
                         Tr::tr("For a group: the total where the metric adds up, else the geometric mean."));
        return;
    }
    columns.addValue(
        "baseline", Tr::tr("Baseline"), true, [&tree](const TreeNode& node) { return tree.figuresOf(node).baseline; },
        explanation);
    columns.addValue("candidate", Tr::tr("Candidate"), true, candidate, explanation);
    columns.add(
        {Tr::tr("Change"), true, "change"},
        [&tree](const TreeNode& node) {
            const Figures figures = tree.figuresOf(node);
            return changeContent(figures.change, figures.verdict.value_or(Verdict::Unjudged));
        },
        [&tree](const TreeNode& node) { return tree.figuresOf(node).change; });
}

void addOtherCandidates(ColumnList& columns, const CaseTree& tree) {
    const QStringList& labels = tree.shown().candidateLabels;
    for (std::size_t other = 0; other < tree.shown().otherCandidates.size(); ++other) {
        columns.add(
            {labels[static_cast<qsizetype>(other) + 1], true, QStringLiteral("candidate%1").arg(other + 2), false,
             Tr::tr("This candidate's change from the baseline. The sign tells its worst verdict.")},
            [&tree, other](const TreeNode& node) {
                const Figures figures = tree.otherFiguresOf(node, other);
                if (figures.verdict && std::isnan(figures.change))
                    return verdictContent(*figures.verdict);
                CellContent content = changeContent(figures.change, figures.verdict.value_or(Verdict::Unjudged));
                if (content.verdict)
                    content.text = verdictSign(*content.verdict) + ' ' + content.text;
                return content;
            },
            [&tree, other](const TreeNode& node) { return tree.otherFiguresOf(node, other).change; });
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
    const bool isSingle = tree.comparison().isSingle();
    const Contents contents = contentsOf(tree.comparison());
    ColumnList columns(tree);
    addIdentity(columns, tree, contents.sizes && kind == TreeKind::Models);
    addValues(columns, tree, kind);
    if (!isSingle)
        addEvidence(columns, tree, contents.intervals && kind == TreeKind::Models);
    columns.add({isSingle ? Tr::tr("Outcome") : Tr::tr("Verdict"), false, "verdict", false,
                 Tr::tr("Covers all metrics. ⚠ marks what was measured on a degraded machine.")},
                [&tree](const TreeNode& node) { return nodeVerdict(tree, node); });
    columns.last().rank = [&tree](const TreeNode& node) { return worstFirst(tree, node); };
    addOtherCandidates(columns, tree);
    columns.add({Tr::tr("Note"), false, "note", tree.shown().notes.empty()}, [&tree](const TreeNode& node) {
        return CellContent{.text = tree.noteOf(node), .quiet = node.branch != nullptr};
    });
    columns.add({Tr::tr("Remark"), false, "remark"}, [&tree](const TreeNode& node) { return remarkOf(tree, node); });
    return columns.take();
}

QString nodeToolTip(const CaseTree& tree, const TreeNode& node) {
    const Comparison& comparison = tree.comparison();
    const Row* row = tree.rowOf(node);
    QStringList lines{row ? rowDescription(comparison, *row, QLocale()) : tree.labelOf(node)};
    if (const Group* group = node.group(); group && !comparison.isSingle()) {
        lines << Tr::tr("Cases that passed on both sides: %1 of %2. Together: %3.")
                     .arg(countContent(group->matched).text, countContent(group->cases.size()).text,
                          verdictLabel(group->verdict));
    }
    if (!row || row != &tellingRow(tree, node))
        lines << remarkOf(tree, node).text;
    lines << tree.noteOf(node);
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace benchlens
