#include "models/analysis/explain/gate_text.h"
#include "models/analysis/explain/row_text.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/run/units.h"
#include "views/reports/report_charts.h"
#include "views/reports/tables.h"
#include "views/reports/writers.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

/// How many rows a table holds.
struct RowLimits {
    std::size_t notable;
    /// For the rows in which nothing happened.
    std::size_t quiet;
};

RowLimits limitsFor(OutputFormat format) {
    if (format == OutputFormat::Html)
        return {2000, 2000};
    return format == OutputFormat::Markdown ? RowLimits{250, 250} : RowLimits{100, 20};
}

QString sectionTitle(Verdict verdict) {
    const QString titles[] = {
        Tr::tr("Failures"), Tr::tr("Regressions"),  Tr::tr("Inconclusive"), Tr::tr("Removed"), Tr::tr("Still failing"),
        Tr::tr("Fixed"),    Tr::tr("Improvements"), Tr::tr("Unchanged"),    Tr::tr("Added"),   Tr::tr("Not judged")};
    return titles[static_cast<std::size_t>(verdict)];
}

/// " (4 cases)", for a fold whose rows cannot be seen.
QString caseCountOf(const RowList& rows) {
    std::size_t count = 0;
    for (std::size_t place = 0; place < rows.size(); ++place)
        count += place == 0 || rows[place]->caseIndex != rows[place - 1]->caseIndex;
    return " (" + counted(count, Tr::tr("%1 case"), Tr::tr("%1 cases")) + u')';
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
    Composer(const ReportSubject& subject, OutputFormat format)
        : m_subject(subject), m_comparison(subject.comparison), m_format(format), m_limits(limitsFor(format)),
          m_summary(summarize(subject.selection, subject.metric)), m_rows(rowsByVerdict(subject)),
          m_forComment(subject.options.isCheck && format == OutputFormat::Markdown) {}

    Document compose() && {
        addOpening();
        addRows(Verdict::Regressed);
        addRows(Verdict::Failed);
        addRows(Verdict::Removed);
        addSection(Tr::tr("Notes"), notesTable(m_subject), Shown::Open);
        addCharts();
        for (const Verdict verdict :
             {Verdict::Inconclusive, Verdict::StillFailing, Verdict::Improved, Verdict::Fixed, Verdict::Added})
            addRows(verdict);
        addSection(Tr::tr("Possible renames (an alias in the rules pairs them)"),
                   renamesTable(m_subject, m_summary, m_limits.notable), detail());
        addGroups();
        if (m_summary.contributions.size() > 1)
            addSection(Tr::tr("Largest parts of the change in total %1").arg(m_subject.metric.text()),
                       contributionsTable(m_subject, m_summary), detail());
        addRows(Verdict::Unchanged);
        addRows(Verdict::Unjudged);
        addProblems();
        addSection(Tr::tr("Context"), contextTable(m_subject, m_summary), detail());
        addMethod();
        return std::move(m_document);
    }

private:
    enum class Shown : std::uint8_t { Open, Folded };
    Shown detail() const { return m_forComment ? Shown::Folded : Shown::Open; }
    int level(int depth) const { return m_forComment ? depth + 1 : depth; }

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

    void addOpening() {
        const bool single = m_comparison.isSingle();
        const QString candidate = sideLabel(m_comparison, Side::Candidate);
        const QString baseline = single ? QString() : sideLabel(m_comparison, Side::Baseline);
        const QString heading = single ? Tr::tr("Benchmark results") : Tr::tr("Benchmark comparison");
        const Answer answer = m_summary.gate.answer;
        m_document.title = single ? candidate : Tr::tr("%1 against %2").arg(candidate, baseline);
        m_document.add(Heading{level(1), m_subject.options.isCheck ? answerTitle(answer) : heading});
        addCandidates();
        m_document.add(Paragraph{m_summary.noiseWarning, true, Tone::Warning});
        m_document.add(Paragraph{m_summary.headline, true, answer == Answer::Failed ? Tone::Bad : Tone::Plain});
        if (!single) {
            const QString outlook = m_subject.options.isCheck ? QString() : answerOutlook(answer) + u' ';
            m_document.add(Paragraph{outlook + judgedText(m_summary.gate)});
        }
        for (const QString& text : m_summary.doubts + m_summary.remarks)
            m_document.add(Paragraph{.text = text, .tone = Tone::Warning});
        for (const QString& warning : m_summary.warnings)
            m_document.add(Paragraph{.text = Tr::tr("Warning: %1").arg(warning), .tone = Tone::Warning});

        QStringList facts{m_summary.clusterText, totalText(m_summary.total, single)};
        facts += single ? Tr::tr("Run: %1").arg(candidate) : Tr::tr("Baseline: %1").arg(baseline);
        facts += single ? QString() : Tr::tr("Candidate: %1").arg(candidate);
        facts += selectionFacts();
        facts.removeAll(QString());
        m_document.add(List{facts});
    }

    /// They come first, or a first candidate that did well would speak for all.
    void addCandidates() {
        if (m_subject.options.otherCandidates.empty())
            return;
        const std::vector<Selection> selections = candidateSelections(m_subject);
        addSection(Tr::tr("Candidates"), candidatesTable(m_subject, selections), Shown::Open);
        addSection(Tr::tr("Changed cases: %1").arg(m_subject.metric.text()),
                   sideBySideTable(m_subject, selections, m_limits.notable), Shown::Open);
        m_document.add(Heading{level(1), Tr::tr("In full: %1").arg(m_subject.candidateLabels().front())});
    }

    QStringList selectionFacts() const {
        const Selection& selection = m_subject.selection;
        QStringList facts;
        if (!selection.filter.empty())
            facts += Tr::tr("Only cases that match: %1").arg(toQString(selection.filter.expression()));
        QStringList verdicts;
        for (const Verdict verdict : allVerdicts)
            if (selection.verdicts.contains(verdict))
                verdicts += verdictLabel(verdict);
        if (!verdicts.isEmpty())
            facts += Tr::tr("Only cases with these verdicts: %1").arg(verdicts.join(", "));
        return facts;
    }

    void addRows(Verdict verdict) {
        RowList& rows = m_rows[verdict];
        if (rows.empty())
            return;
        const bool quiet = verdict == Verdict::Unchanged || verdict == Verdict::Unjudged;
        if (m_comparison.isSingle())
            return addSection(quiet ? Tr::tr("Cases") : sectionTitle(verdict),
                              singleRowsTable(m_subject, std::move(rows), m_limits.notable), Shown::Open);
        const bool leads = defaultFailOn.contains(verdict) || m_summary.gate.failing[verdict] > 0;
        const Shown shown = leads ? Shown::Open : quiet ? Shown::Folded : detail();
        const QString title =
            sectionTitle(verdict) + (shown == Shown::Folded && !quiet ? caseCountOf(rows) : QString());
        addSection(title,
                   comparedRowsTable(m_subject, std::move(rows), quiet ? m_limits.quiet : m_limits.notable,
                                     m_format != OutputFormat::Table),
                   shown);
    }

    void addCharts() {
        if (m_format != OutputFormat::Html && !m_subject.options.chartFiles)
            return;
        std::vector<Chart> charts = reportCharts(m_subject.selection, m_subject.metric);
        if (!charts.empty())
            m_document.add(Heading{level(2), Tr::tr("Charts")});
        for (Chart& chart : charts)
            m_document.add(std::move(chart));
    }

    void addGroups() {
        const bool single = m_comparison.isSingle();
        if (!m_subject.options.by.empty())
            return addGroupsBy(m_subject.options.by, single);
        const Facets facets = facetsOf(m_comparison);
        if (!facets.modality.empty())
            addGroupsBy({facets.modality}, single);
        if (!facets.model.empty())
            addGroupsBy(facets.modality == names::modality ? std::vector{facets.model, facets.modality}
                                                           : std::vector{facets.model},
                        single);
        if (!facets.test.empty())
            addGroupsBy({facets.test}, true);
    }

    void addGroupsBy(const std::vector<Symbol>& keys, bool spread) {
        const std::vector<CaseIndex>& cases = m_subject.selection.cases;
        std::vector<Group> groups = groupCases(m_comparison, cases, keys, m_subject.metric);
        // Groups of one case each would only repeat the rows.
        if (m_subject.options.by.empty() && groups.size() == cases.size())
            return;

        addSection(Tr::tr("Per %1: %2").arg(joined(keys), m_subject.metric.text()),
                   groupsTable(m_subject, std::move(groups), m_limits.notable, spread), detail());
    }

    void addProblems() {
        // Beside a terminal's table, the command lists them on standard error.
        if (m_format == OutputFormat::Table)
            return;
        addSection(Tr::tr("Problems"), problemsTable(m_comparison.problems, m_limits.notable), detail());
        addSection(Tr::tr("Passed over"), problemsTable(m_comparison.notes, m_limits.quiet), Shown::Folded);
    }

    void addMethod() {
        QStringList method = m_summary.method;
        if (m_cutShort)
            method += Tr::tr("Long tables are cut short here. The JSON and CSV formats hold every row.");
        addSection(Tr::tr("Method"), List{method}, detail());
    }

    const ReportSubject& m_subject;
    const Comparison& m_comparison;
    OutputFormat m_format;
    RowLimits m_limits;
    Summary m_summary;
    std::unordered_map<Verdict, RowList> m_rows;
    bool m_forComment;
    bool m_cutShort = false;
    Document m_document;
};

} // namespace

Document reportDocument(const ReportSubject& subject, OutputFormat format) {
    return Composer(subject, format).compose();
}

} // namespace benchlens
