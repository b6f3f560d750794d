#include "app/cli/pipelines/mlx/document.h"

#include "app/cli/pipelines/mlx/sections.h"
#include "models/analysis/selection.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/presentation/words/problem_text.h"

#include <QFileInfo>

namespace benchlens {
namespace {

using mlx::signedTenths;
using mlx::tenths;

QString contextOf(const Run& run, Symbol name) {
    const Symbol value = valueOf(run.context, name);
    return value.empty() ? Tr::tr("unknown") : value.text();
}

QString durationText(double seconds) {
    return Tr::tr("Duration: %1 (%2)").arg(tenths(seconds, "s"), tenths(seconds / 60, " min"));
}

QString shareText(std::size_t part, std::size_t whole) {
    return QString::number(100.0 * static_cast<double>(part) / static_cast<double>(whole), 'f', 0) + '%';
}

QString totalMark(const Group& total) {
    const QString mark = mlx::markOf(total, {.relative = 0.03});
    return mark.isEmpty() ? QStringLiteral("➡️") : mark;
}

class Writer {
public:
    explicit Writer(const MlxReport& report)
        : m_report(report), m_run(*report.run), m_tests(countTests(m_run)), m_health(summarizeHealth(m_run)),
          m_comparison(report.older ? compare({report.older}, {report.run}) : nullptr) {}

    Document write() && {
        addTitle();
        addExecutiveSummary();
        if (m_comparison)
            addComparison();
        addTestSummary();
        addHealth();
        mlx::addModelSections(m_document, m_run, m_comparison.get());
        mlx::addTestSection(m_document, m_run, m_comparison.get());
        if (m_report.withGpu)
            mlx::addGpuSections(m_document, m_run, m_comparison.get());
        addFiles();
        return std::move(m_document);
    }

private:
    void addTitle() {
        m_document.title = Tr::tr("Benchmark Report v%1: %2").arg(mlxReportVersion, contextOf(m_run, names::version));
        m_document.add(Heading{1, m_document.title});
        const Symbol cores = valueOf(m_run.context, names::cores);
        m_document.add(List{
            {Tr::tr("Date: %1").arg(m_report.date),
             Tr::tr("Generated: %1 UTC").arg(m_report.written.toUTC().toString(Qt::ISODate).chopped(1)),
             cores.empty() ? Tr::tr("Hardware: %1").arg(contextOf(m_run, names::machine))
                           : Tr::tr("Hardware: %1, %2 cores").arg(contextOf(m_run, names::machine), cores.text())}});

        m_document.add(Heading{2, Tr::tr("Input Files")});
        List inputs{{Tr::tr("Primary: %1").arg(toQString(m_run.source)),
                     Tr::tr("Schema: v%1").arg(contextOf(m_run, "schema_version"))}};
        if (m_report.older)
            inputs.items << Tr::tr("Comparison: %1").arg(toQString(m_report.older->source));
        m_document.add(std::move(inputs));
        addProblems();
    }

    void addProblems() {
        constexpr std::size_t mostListed = 20;
        List list;
        for (const Problem& problem : m_comparison ? problemsOf(*m_comparison) : m_run.problems) {
            if (static_cast<std::size_t>(list.items.size()) < mostListed)
                list.items << problem.text();
            else
                ++list.omitted;
        }
        if (!list.items.isEmpty())
            m_document.add(Paragraph{Tr::tr("⚠️ Some of the input could not be used:"), true, Tone::Warning});
        m_document.add(std::move(list));
    }

    void addExecutiveSummary() {
        const QString quality = m_health.known == 0
                                    ? Tr::tr("Quality: no health data")
                                    : Tr::tr("Quality: %1 clean (%2/%3)")
                                          .arg(tenths(m_health.cleanShare() * 100, "%"),
                                               QString::number(m_health.clean), QString::number(m_health.known));
        m_document.add(Heading{2, Tr::tr("Executive Summary")});
        m_document.add(
            List{{Tr::tr("Tests: %1 total (%2 passed, %3 failed, %4 skipped)")
                      .arg(QString::number(m_tests.total), QString::number(m_tests.passed),
                           QString::number(m_tests.failed), QString::number(m_tests.skipped)),
                  durationText(m_tests.passedSeconds), quality, Tr::tr("Models: %1 tested").arg(m_tests.models)}});
        if (m_health.clean < m_health.known)
            m_document.add(
                Paragraph{Tr::tr("⚠️ System Health: %1 degraded (under 5 GB of RAM free), %2 degraded (zombies)")
                              .arg(QString::number(m_health.lowRam), QString::number(m_health.withZombies)),
                          false, Tone::Warning});
        else if (m_health.known > 0)
            m_document.add(
                Paragraph{Tr::tr("✅ System Health: no test was short of RAM or had zombies."), false, Tone::Good});
    }

    void addComparison() {
        const Selection all = select(m_comparison);
        const std::vector<Group> totals = groupCases(*m_comparison, all.cases, {}, durationMetric);
        List list{{Tr::tr("Against: %1").arg(QFileInfo(toQString(m_report.older->source)).fileName())}};
        if (totals.empty() || totals.front().matched == 0) {
            list.items << Tr::tr("⚠️ No test passed in both runs, so no time can be compared.");
        } else {
            const Group& total = totals.front();
            list.items << Tr::tr("Duration: %1 → %2 (%3) %4, over the tests that passed in both runs (%5)")
                              .arg(tenths(total.baseline / 60, " min"), tenths(total.candidate / 60, " min"),
                                   signedTenths(total.change * 100, "%"), totalMark(total),
                                   QString::number(total.matched));
        }
        if (const ModelShifts models = countModelShifts(*m_comparison); models.compared > 0)
            list.items << Tr::tr("Models: %1/%2 slower (%3), %4/%2 faster (%5)")
                              .arg(QString::number(models.slower), QString::number(models.compared),
                                   shareText(models.slower, models.compared), QString::number(models.faster),
                                   shareText(models.faster, models.compared));
        list.items << Tr::tr("Not compared: %1 newly failed, %2 still failing, %3 fixed, %4 removed, %5 added")
                          .arg(QString::number(all.counts[Verdict::Failed]),
                               QString::number(all.counts[Verdict::StillFailing]),
                               QString::number(all.counts[Verdict::Fixed]),
                               QString::number(all.counts[Verdict::Removed]),
                               QString::number(all.counts[Verdict::Added]));
        m_document.add(Heading{3, Tr::tr("Comparison")});
        m_document.add(std::move(list));
    }

    void addTestSummary() {
        m_document.add(Heading{2, Tr::tr("Test Summary")});
        m_document.add(List{{Tr::tr("Total tests: %1").arg(m_tests.total), Tr::tr("Passed: %1").arg(m_tests.passed),
                             Tr::tr("With model: %1").arg(m_tests.passedWithModel),
                             Tr::tr("Infrastructure: %1").arg(m_tests.passed - m_tests.passedWithModel),
                             Tr::tr("Failed: %1").arg(m_tests.failed), Tr::tr("Skipped: %1").arg(m_tests.skipped),
                             durationText(m_tests.passedSeconds)}});
        addRecords(Tr::tr("Failed Tests"), Tr::tr("Line"), [](const Record& record) {
            return record.outcome == Outcome::Failed ? QString::number(record.line) : QString();
        });
        if (!m_comparison)
            return;
        Table removed{mlx::caseColumns()};
        for (const CaseIndex index : select(m_comparison, {}, {Verdict::Removed}).cases)
            removed.rows.push_back(mlx::caseCells(m_comparison->keysOf(index)));
        addTitled(Tr::tr("Removed Tests"), std::move(removed));
    }

    void addHealth() {
        m_document.add(Heading{2, Tr::tr("System Health")});
        if (m_health.known == 0 && m_health.swapUsed.count == 0) {
            m_document.add(Paragraph{Tr::tr("The run has no health data.")});
            return;
        }
        Table table{
            {{Tr::tr("Reading")}, {Tr::tr("Minimum"), true}, {Tr::tr("Maximum"), true}, {Tr::tr("Mean"), true}}};
        const auto addRow = [&](const QString& title, const ValueRange& extent, double scale, int decimals) {
            if (extent.count > 0)
                table.rows.push_back({title, QString::number(extent.lowest / scale, 'f', decimals),
                                      QString::number(extent.highest / scale, 'f', decimals),
                                      tenths(extent.mean() / scale)});
        };
        addRow(Tr::tr("Swap (MB)"), m_health.swapUsed, 0x1p20, 0);
        addRow(Tr::tr("RAM free (GB)"), m_health.ramFree, mlx::bytesPerGb, 1);
        addRow(Tr::tr("Zombies"), m_health.zombies, 1, 0);
        m_document.add(std::move(table));
        m_document.add(
            List{{Tr::tr("Clean: %1/%2").arg(QString::number(m_health.clean), QString::number(m_health.known)),
                  Tr::tr("Degraded (RAM): %1").arg(m_health.lowRam),
                  Tr::tr("Degraded (zombies): %1").arg(m_health.withZombies)}});
        addRecords(Tr::tr("Tests on a Degraded Machine"), Tr::tr("Cause"),
                   [&](const Record& record) { return joined(m_run.flagsOf(record.health)); });
    }

    /// Lists the records of which `remarkOn` has something to say.
    void addRecords(const QString& title, const QString& column,
                    const std::function<QString(const Record&)>& remarkOn) {
        Table table{mlx::caseColumns()};
        table.columns.push_back({column});
        for (const Record& record : m_run.records) {
            if (const QString remark = remarkOn(record); !remark.isEmpty()) {
                table.rows.push_back(mlx::caseCells(m_run.keysOf(record.caseId)));
                table.rows.back().emplace_back(remark);
            }
        }
        addTitled(title, std::move(table));
    }

    void addTitled(const QString& title, Table table) {
        if (!table.rows.empty())
            m_document.add(Heading{3, title});
        m_document.add(std::move(table));
    }

    void addFiles() {
        const bool usedMonitor = m_report.withGpu && !gpuUsePerTest(m_run).empty();
        const std::string& monitor = m_run.timeline.source.empty() ? m_run.source : m_run.timeline.source;
        m_document.add(Heading{2, Tr::tr("Files")});
        m_document.add(
            List{{Tr::tr("Benchmark report: %1").arg(toQString(m_run.source)),
                  Tr::tr("Schema: %1")
                      .arg("benchmarks/schemas/report-v" + contextOf(m_run, "schema_version") + ".schema.json"),
                  usedMonitor ? Tr::tr("Memory data: %1").arg(toQString(monitor)) : Tr::tr("Memory data: not used")}});
    }

    const MlxReport& m_report;
    const Run& m_run;
    TestCounts m_tests;
    HealthSummary m_health;
    ComparisonPtr m_comparison;
    Document m_document;
};

} // namespace

Document mlxDocument(const MlxReport& report) {
    return Writer(report).write();
}

} // namespace benchlens
