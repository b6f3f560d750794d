#include "app/cli/pipelines/paddle/paddle_log_pair.h"

#include "models/base/numbers.h"
#include "models/base/tr.h"
#include "models/formats/readers/paddle.h"
#include "models/run/units.h"

namespace benchlens {
namespace {

Outcome outcome(RunCase log) {
    return log ? (*log.run)[log.id].outcome : Outcome::Skipped;
}

Symbol attribute(RunCase log, Symbol name) {
    return valueOf(log.run->attributesOf(log.id), name);
}

double value(RunCase log, Symbol metric) {
    const Measurement* measurement = log.run->find(log.id, metric);
    return measurement != nullptr ? measurement->value : noValue;
}

/// An inconsistent result is a failure too, but one that was measured.
bool crashed(RunCase log) {
    return outcome(log) == Outcome::Failed && log.run->measurementsOf(log.id).empty();
}

bool hasResult(RunCase log) {
    return outcome(log) != Outcome::Skipped && !crashed(log);
}

} // namespace

LogPair::LogPair(const Comparison& comparison, CaseIndex index)
    : m_comparison(comparison), m_index(index), m_develop(find(Side::Baseline)), m_pr(find(Side::Candidate)) {}

bool LogPair::isSpeed() const {
    return key(paddle::task) == "speed";
}

QString LogPair::name() const {
    const Symbol precision = key(paddle::precision);
    const QString suffix = precision.empty() || precision == "fp32" ? QString() : ", " + precision.text();
    return key(names::test).text() + " (" + key(paddle::direction).text() + suffix + ')';
}

QString LogPair::tags() const {
    const QStringList parts{key(paddle::framework).text(), key(paddle::device).text(), key(paddle::task).text()};
    return '[' + parts.join(' ').trimmed() + ']';
}

QString LogPair::failure() const {
    if (!m_pr)
        return outcome(m_develop) == Outcome::Skipped ? QString() : Tr::tr("The PR has no log for it.");
    if (outcome(m_pr) == Outcome::Failed)
        return crashed(m_pr) && crashed(m_develop) ? QString() : (*m_pr.run)[m_pr.id].message.text();
    if (outcome(m_pr) == Outcome::Skipped || !isSpeed())
        return {};
    const Symbol metric = key(paddle::device) == "cpu" ? paddle::total : paddle::gpuTime;
    if (!std::isfinite(value(m_pr, metric)))
        return Tr::tr("The PR's %1 was not measured.").arg(metric.text());
    if (outcome(m_develop) == Outcome::Passed && !std::isfinite(value(m_develop, metric)))
        return Tr::tr("Develop's %1 was not measured, so the PR's cannot be judged.").arg(metric.text());
    const Row* row = m_comparison.find(m_index, metric);
    if (row == nullptr || row->verdict != Verdict::Regressed)
        return {};
    return Tr::tr("%1 changed by %2; the threshold is %3.")
        .arg(metric.text(), formatChange(row->change()), formatShare(row->threshold.relative));
}

QString LogPair::remark() const {
    if (outcome(m_pr) == Outcome::Skipped)
        return Tr::tr("The case is disabled.");
    if (crashed(m_develop))
        return crashed(m_pr) ? Tr::tr("It has no result on develop or in the PR, so the crash is not new.")
                             : Tr::tr("It has no result on develop.");
    return outcome(m_develop) == Outcome::Skipped ? Tr::tr("It did not run on develop.") : QString();
}

QStringList LogPair::block() const {
    if (!hasResult(m_develop) || !hasResult(m_pr))
        return {};
    QStringList lines{"------ OP: " + name() + " ------ " + tags()};
    if (isSpeed()) {
        if (key(paddle::device) != "cpu")
            lines << "GPU time change: " + timeChange(paddle::gpuTime);
        lines << "Total time change: " + timeChange(paddle::total);
    } else {
        const double diff = value(m_pr, paddle::diff);
        lines << "Accuracy diff: " + (std::isfinite(diff) ? toQString(numberText(diff)) : QString::number(diff));
    }
    lines << (attribute(m_pr, paddle::backward) == "true" ? "backward: True" : "backward: False") << "parameters:";
    for (const QString& line : attribute(m_pr, paddle::parameters).text().split('\n', Qt::SkipEmptyParts))
        lines << "    " + line;
    return lines;
}

/// Unlike the comparison's own look-up, this finds a disabled case too.
RunCase LogPair::find(Side side) const {
    for (const RunPtr& run : m_comparison.runs(m_index, side))
        if (const std::optional<std::uint32_t> found = run->keys.find(m_comparison.keysOf(m_index)))
            return {run.get(), CaseId{*found}};
    return m_comparison.inSide(m_index, side);
}

QString LogPair::timeChange(Symbol metric) const {
    const double develop = value(m_develop, metric);
    const double pr = value(m_pr, metric);
    const auto fixed = [](double number, int decimals, const char* suffix) {
        return std::isfinite(number) ? QString::number(number, 'f', decimals) + suffix : QStringLiteral("N/A");
    };
    return QStringLiteral("%1 (develop: %2 -> PR: %3)")
        .arg(fixed(relativeChange(develop, pr) * 100, 5, "%"), fixed(develop * 1000, 7, ""), fixed(pr * 1000, 7, ""));
}

} // namespace benchlens
