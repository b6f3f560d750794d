#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/presentation/charts/waterfall.h"
#include "models/presentation/tables/case_tables.h"
#include "models/presentation/tables/finding_tables.h"
#include "models/presentation/tables/group_tables.h"
#include "models/presentation/tables/matrix.h"
#include "models/presentation/tables/variant_tables.h"
#include "models/presentation/words/gate_text.h"
#include "models/presentation/words/method_text.h"
#include "models/presentation/words/problem_text.h"
#include "models/presentation/words/row_text.h"
#include "models/presentation/words/summary.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"
#include "views/reports/report_charts.h"
#include "views/reports/writers.h"

#include <cmath>

namespace benchlens {
namespace {

/// How many rows a table holds.
struct RowLimits {
    std::size_t notable;
    /// For the rows in which nothing happened.
    std::size_t quiet;
};

RowLimits limitsFor(OutputFormat format, bool full) {
    if (format == OutputFormat::Html)
        return {2000, 2000};
    return format == OutputFormat::Table ? RowLimits{100, 20} : RowLimits{250, full ? 250U : 50U};
}

/// The rows of a table that stand unfolded in a short report.
constexpr std::size_t rowsOnAScreen = 12;
constexpr std::size_t mostColumns = 60;
constexpr std::size_t mostInferredFields = 12;
constexpr std::size_t mostBreakdowns = 3;

QString sectionTitle(Verdict verdict) {
    const QString titles[] = {
        Tr::tr("Failures"), Tr::tr("Regressions"),  Tr::tr("Inconclusive"), Tr::tr("Removed"), Tr::tr("Still failing"),
        Tr::tr("Fixed"),    Tr::tr("Improvements"), Tr::tr("Unchanged"),    Tr::tr("Added"),   Tr::tr("Not judged")};
    return titles[static_cast<std::size_t>(verdict)];
}

QString totalText(const Group& total, bool single) {
    const QString kind = aggregateTitle(total.metric);
    const QString name = total.metric.name.text();
    const QString candidate = formatValue(total.candidate, total.metric.unit);
    if (single)
        return std::isfinite(total.candidate) ? Tr::tr("%1 of %2: %3.").arg(kind, name, candidate) : QString();
    if (total.matched == 0)
        return {};
    const QString cases = counted(total.matched, Tr::tr("%1 matched case"), Tr::tr("%1 matched cases"));
    if (!std::isfinite(total.candidate))
        return Tr::tr("%1 of the change in %2 over %3: %4.").arg(kind, name, cases, formatChange(total.change));
    return Tr::tr("%1 of %2 over %3: from %4 to %5 (%6).")
        .arg(kind, name, cases, formatValue(total.baseline, total.metric.unit), candidate, formatChange(total.change));
}

/// Puts a report's sections in order.
class Composer {
public:
    Composer(const Subject& subject, const ReportOptions& options, OutputFormat format)
        : m_subject(subject), m_comparison(subject.comparison), m_options(options), m_format(format),
          m_full(options.full || format == OutputFormat::Html), m_limits(limitsFor(format, m_full)),
          m_summary(summarize(subject.selection, subject.metric)), m_findings(m_summary.findings) {}

    /// The answer, the failing cases, and then the rest.
    Document page() && {
        addTitle();
        addAnswer();
        addFacts();
        addExhibit();
        addRanking();
        for (const Verdict verdict : allVerdicts)
            if (leads(verdict) && wants(Section::FailingCases))
                addCases(verdict);
        addTable(notesTable(m_subject), Shown::Open);
        addRequestedGroups();
        addCharts();
        for (const Verdict verdict : allVerdicts)
            if (!leads(verdict) && wants(Section::OtherCases))
                addCases(verdict);
        addTable(renamesTable(m_subject, m_findings, m_limits.notable), detail());
        if (wants(Section::Groups)) {
            addUsualGroups();
            addTable(contributionsTable(m_subject, m_findings), detail());
            for (const Table& parts : breakdownTables(m_subject, mostBreakdowns))
                addTable(parts, detail());
        }
        addProblems();
        if (wants(Section::Context))
            addTable(contextTable(m_subject, m_findings), detail());
        addMethod();
        return std::move(m_document);
    }

    /// About one screen of a terminal, which ends with the answer.
    Document screen() && {
        addTitle();
        addFacts();
        addRanking();
        addRequestedGroups();
        if (!asksForGroups())
            addNotableCases();
        addTable(notesTable(m_subject), Shown::Open);
        if (const RunPtr run = m_comparison.hasBaseline() ? nullptr : m_comparison.inferredRun())
            m_document.add(Paragraph{.text = inferenceText(*run, mostInferredFields), .tone = Tone::Muted});
        m_document.add(
            Paragraph{.text = Tr::tr("Add --full for every metric, the groups and the method."), .tone = Tone::Muted});
        addCaveats();
        addVerdict();
        return std::move(m_document);
    }

private:
    enum class Shown : std::uint8_t { Open, Folded };

    Shown detail() const { return m_full ? Shown::Open : Shown::Folded; }
    int level(int depth) const { return m_options.isCheck && m_format == OutputFormat::Markdown ? depth + 1 : depth; }
    bool wants(Section section) const { return !holds(m_options.leftOut, section); }
    bool asksForGroups() const { return !m_options.by.empty() || !m_options.columns.empty(); }
    bool leads(Verdict verdict) const {
        const Gate& gate = m_findings.gate;
        const bool looksWorse = gate.unconfirmedCases > 0 || gate.doubt(Doubt::Cause::Unconfirmed);
        return defaultFailOn.contains(verdict) || gate.failing[verdict] > 0 ||
               (verdict == Verdict::Inconclusive && looksWorse);
    }

    void addSection(const QString& title, Block content, Shown shown) {
        if (isEmpty(content))
            return;
        if (const auto* table = std::get_if<Table>(&content))
            m_cutShort = m_cutShort || table->omitted > 0;
        m_document.add(shown == Shown::Folded ? Block(FoldStart{title}) : Block(Heading{level(2), title}));
        m_document.add(std::move(content));
        if (shown == Shown::Folded)
            m_document.add(FoldEnd{});
    }

    void addTable(const Table& table, Shown shown) { addSection(table.title, table, shown); }

    QString candidateLabels() const {
        QStringList labels;
        for (const VariantId candidate : m_comparison.candidates())
            labels << variantLabel(m_comparison, candidate);
        return labels.join(", ");
    }

    void addTitle() {
        const bool compared = m_comparison.hasBaseline();
        const QString usual = m_options.isCheck ? answerTitle(m_findings.gate.answer)
                              : compared        ? Tr::tr("Benchmark comparison")
                                                : Tr::tr("Benchmark results");
        m_document.title = compared ? Tr::tr("%1 against %2").arg(candidateLabels(), variantLabel(m_comparison, {}))
                                    : candidateLabels();
        m_document.add(Heading{level(1), usual});
    }

    void addVerdict() {
        const Answer answer = m_findings.gate.answer;
        m_document.add(Paragraph{m_summary.noiseWarning, true, Tone::Warning});
        m_document.add(Paragraph{bestVariantText(m_subject, m_findings), true});
        const QString outlook = !m_options.isCheck                           ? answerOutlook(answer) + u' '
                                : m_format == OutputFormat::Table && !m_full ? answerTitle(answer) + ". "
                                                                             : QString();
        m_document.add(Paragraph{m_summary.headline, true, answer == Answer::Failed ? Tone::Bad : Tone::Plain});
        if (m_comparison.hasBaseline())
            m_document.add(Paragraph{outlook + judgedText(m_findings.gate)});
    }

    void addCaveats() {
        for (const QString& text : m_summary.doubts + m_summary.remarks)
            m_document.add(Paragraph{.text = text, .tone = Tone::Warning});
        for (const QString& warning : m_summary.warnings)
            m_document.add(Paragraph{.text = Tr::tr("Warning: %1").arg(warning), .tone = Tone::Warning});
    }

    void addAnswer() {
        addVerdict();
        addCaveats();
    }

    void addFacts() {
        const Selection& selection = m_subject.selection;
        QStringList facts{m_summary.clusterText};
        if (m_findings.totals.size() == 1 && !m_comparison.hasSeveralCandidates())
            facts << totalText(m_findings.totals.front(), !m_comparison.hasBaseline());
        if (m_comparison.hasBaseline())
            facts << Tr::tr("Baseline: %1").arg(variantLabel(m_comparison, {}))
                  << (m_comparison.hasSeveralCandidates() ? Tr::tr("Candidates: %1") : Tr::tr("Candidate: %1"))
                         .arg(candidateLabels());
        else
            facts << Tr::tr("Run: %1").arg(candidateLabels());
        facts << m_options.arrangement;
        if (const QString& rules = m_comparison.options.rules.file;
            !rules.isEmpty() && m_format == OutputFormat::Table && !m_full)
            facts << Tr::tr("Rules from %1.").arg(rules);
        if (!selection.filter.empty())
            facts << Tr::tr("Only cases that match: %1").arg(toQString(selection.filter.expression()));
        QStringList verdicts;
        for (const Verdict verdict : allVerdicts)
            if (selection.verdicts.contains(verdict))
                verdicts << verdictLabel(verdict);
        if (!verdicts.isEmpty())
            facts << Tr::tr("Only cases with these verdicts: %1").arg(verdicts.join(", "));
        facts.removeAll(QString());
        m_document.add(List{facts});
    }

    void addExhibit() {
        if (const auto* table = m_options.currentView ? std::get_if<Table>(&*m_options.currentView) : nullptr)
            addTable(*table, Shown::Open);
        else if (m_options.currentView)
            m_document.add(*m_options.currentView);
    }

    void addRanking() {
        addTable(rankingTable(m_subject, m_findings), Shown::Open);
        if (!asksForGroups())
            addTable(variantMetricsTable(m_subject, m_full ? m_limits.notable : rowsOnAScreen / 2), Shown::Open);
    }

    /// A few cases of a variant alone have room for all their metrics.
    Table listOfLoneCases(std::size_t most) const {
        Table rows = rowsTable(m_subject, Verdict::Unjudged, most, Detail::Brief);
        return m_full || rows.omitted == 0 || m_subject.selection.cases.size() == 1
                   ? rows
                   : casesTable(m_subject, std::array{Verdict::Unjudged}, most, Detail::Brief);
    }

    void addNotableCases() {
        if (m_comparison.hasBaseline())
            return m_document.add(casesTable(
                m_subject, allVerdicts, rowsOnAScreen / (m_comparison.hasSeveralCandidates() ? 2 : 1), Detail::Brief));
        m_document.add(casesTable(m_subject, std::array{Verdict::Failed}, rowsOnAScreen, Detail::Brief));
        m_document.add(listOfLoneCases(2 * rowsOnAScreen));
    }

    void addCases(Verdict verdict) {
        if (!m_comparison.hasBaseline() && verdict == Verdict::Unjudged)
            return addSection(Tr::tr("Cases"), listOfLoneCases(m_limits.notable), Shown::Open);
        const std::size_t most = isQuiet(verdict) ? m_limits.quiet : m_limits.notable;
        const QString title = sectionTitle(verdict);
        if (m_full)
            return addSection(
                title,
                rowsTable(m_subject, verdict, most, m_format == OutputFormat::Table ? Detail::Brief : Detail::Full),
                isQuiet(verdict) ? Shown::Folded : Shown::Open);

        Table table = casesTable(m_subject, {&verdict, 1}, most, Detail::Full);
        const auto countOf = [](const Table& some) {
            return counted(some.rows.size() + some.omitted, Tr::tr("%1 case"), Tr::tr("%1 cases"));
        };
        if (!leads(verdict))
            return addSection(QStringLiteral("%1 (%2)").arg(title, countOf(table)), table, Shown::Folded);
        const Table rest = table.splitAfter(rowsOnAScreen);
        addSection(title, std::move(table), Shown::Open);
        addSection(counted(rest.rows.size() + rest.omitted, Tr::tr("%1 more case"), Tr::tr("%1 more cases")), rest,
                   Shown::Folded);
    }

    void addCharts() {
        if (m_format != OutputFormat::Html && !m_options.chartFiles)
            return;
        std::vector<Chart> charts = reportCharts(m_subject.selection, m_subject.metric);
        if (!charts.empty())
            m_document.add(Heading{level(2), Tr::tr("Charts")});
        for (Chart& chart : charts)
            m_document.add(std::move(chart));
    }

    void addRequestedGroups() {
        if (asksForGroups())
            addGroups({m_options.by, m_options.columns}, !m_comparison.hasBaseline(), Shown::Open);
    }

    void addUsualGroups() {
        const Facets facets = asksForGroups() ? Facets() : facetsOf(m_comparison);
        if (!facets.modality.empty())
            addGroups({{facets.modality}}, !m_comparison.hasBaseline(), detail());
        if (!facets.model.empty())
            addGroups({facets.modality == names::modality ? std::vector{facets.model, facets.modality}
                                                          : std::vector{facets.model}},
                      !m_comparison.hasBaseline(), detail());
        if (!facets.test.empty())
            addGroups({{facets.test}}, true, detail());
    }

    void addGroups(MatrixLayout layout, bool spread, Shown shown) {
        const bool placesVariants = holds(layout.rows, names::variant) || holds(layout.columns, names::variant);
        if (layout.columns.empty() && !holds(layout.rows, names::metric) &&
            (placesVariants || !m_comparison.hasSeveralCandidates())) {
            std::vector<Group> groups =
                groupCases(m_comparison, m_subject.selection.cases, layout.rows, m_subject.metric);
            // Groups of one case each would only repeat the rows.
            if (asksForGroups() || groups.size() < m_subject.selection.cases.size())
                addTable(groupsTable(m_subject, std::move(groups), m_limits.notable, spread), shown);
            return;
        }
        layout.figure = CellFigure::ValueAndChange;
        addTable(makeMatrix(m_subject, layout, m_limits.notable, mostColumns).table, shown);
    }

    void addProblems() {
        // Beside a terminal's table, the command lists them on standard error.
        if (m_format == OutputFormat::Table || !wants(Section::Problems))
            return;
        addSection(Tr::tr("Problems"), problemsTable(problemsOf(m_comparison), m_limits.notable), detail());
        addSection(Tr::tr("Skipped"), problemsTable(notesOf(m_comparison), m_limits.quiet), Shown::Folded);
    }

    void addMethod() {
        QStringList method = m_summary.method;
        if (m_cutShort)
            method << Tr::tr("Long tables are cut short here. The JSON and CSV formats hold every row.");
        if (wants(Section::Method))
            addSection(Tr::tr("Method"), List{method}, detail());
    }

    const Subject& m_subject;
    const Comparison& m_comparison;
    const ReportOptions& m_options;
    OutputFormat m_format;
    bool m_full;
    RowLimits m_limits;
    Summary m_summary;
    const Findings& m_findings;
    bool m_cutShort = false;
    Document m_document;
};

} // namespace

Document reportDocument(const Subject& subject, const ReportOptions& options, OutputFormat format) {
    Composer composer(subject, options, format);
    return format == OutputFormat::Table && !options.full ? std::move(composer).screen() : std::move(composer).page();
}

} // namespace benchlens
