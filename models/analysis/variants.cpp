#include "models/analysis/variants.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/run/run_builder.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <cmath>

namespace benchlens {
namespace {

QStringList partsOf(const QString& path, bool keepExtension) {
    static const QRegularExpression extension(R"((?<=[^/])(\.tar)?\.[A-Za-z][A-Za-z0-9]{0,4}(\.(gz|zst|xz|bz2))?$)");
    const QFileInfo file(path);
    QString whole = QDir::cleanPath(file.absoluteFilePath());
    if (!keepExtension && !file.isDir())
        whole.remove(extension);
    return whole.split(u'/', Qt::SkipEmptyParts);
}

/// The parts that all the paths share. Names such as main-1 and main-2 share "main".
QStringList sharedParts(const QStringList& paths, bool keepExtension) {
    static const QRegularExpression counter(R"([-_. ]*\d*$)");
    QStringList shared = partsOf(paths.value(0), keepExtension);
    for (const QString& path : paths) {
        const QStringList parts = partsOf(path, keepExtension);
        const auto [own, other] = std::mismatch(shared.cbegin(), shared.cend(), parts.cbegin(), parts.cend());
        if (own == shared.cend())
            continue;
        const QString stem = QString(*own).remove(counter);
        const bool sharesStem = other != parts.cend() && !stem.isEmpty() && QString(*other).remove(counter) == stem;
        shared.erase(own, shared.cend());
        if (sharesStem)
            shared << stem;
    }
    return shared;
}

QString lastParts(const QStringList& parts, qsizetype count) {
    return parts.mid(std::max<qsizetype>(0, parts.size() - count)).join(u'/');
}

/// Empty if another has the very same parts.
QString shortestEnd(const std::vector<QStringList>& all, std::size_t place) {
    for (qsizetype count = 1; count <= all[place].size(); ++count) {
        const QString end = lastParts(all[place], count);
        if (std::ranges::count(all, end, [count](const QStringList& parts) { return lastParts(parts, count); }) == 1)
            return end;
    }
    return {};
}

/// "4bit" for quant=4bit; any other filter as it is written.
Symbol nameOfFilter(const Filter& where) {
    static const QRegularExpression oneValue(R"re(^[^\s=!<>]+=(?|"([^"]+)"|([^\s"]+))$)re");
    const QRegularExpressionMatch match = oneValue.match(toQString(where.expression()));
    return match.hasMatch() ? Symbol(match.captured(1)) : Symbol(where.expression());
}

/// Adds the cases that ran, with those of their stated baselines that are not in `seen`.
RunPtr carriedRun(const Run& run, KeyTable& seen) {
    RunBuilder builder;
    builder.draft().format = run.format;
    builder.draft().source = run.source;
    builder.draft().context = run.context;
    builder.draft().commonKeyNames = run.commonKeyNames;
    builder.draft().commonMetricNames = run.commonMetricNames;
    builder.draft().writesBaseUnits = run.writesBaseUnits;
    for (std::uint32_t index = 0; index < run.cases.size(); ++index) {
        const CaseId own{index};
        std::optional<CaseId> added;
        for (const Measurement& measurement : run.measurementsOf(own)) {
            const Reported& stated = run.reportedOf(measurement);
            Keys identity(run.keysOf(own).begin(), run.keysOf(own).end());
            identity.push_back({"", run[measurement.metric].name});
            for (const Symbol hardware : {names::machine, names::gpu, names::cores})
                identity.push_back({' ' + hardware.str(), valueOf(run.context, hardware)});
            if (!std::isfinite(stated.baseline) || run[own].outcome == Outcome::Skipped || !seen.insert(identity).isNew)
                continue;
            if (!added) {
                const Record& record = run.records[run[own].firstRecord];
                builder.beginFile(run.fileOf(record));
                added = builder.addRecord(run.keysOf(own), record.line);
                builder[*added].name = run[own].name;
                builder[*added].role = run[own].role;
                for (const Key& attribute : run.attributesOf(own))
                    builder.setAttribute(*added, attribute.name, attribute.value);
            }
            const MetricId metric = builder.metric(run[measurement.metric]);
            builder.addSample(*added, metric, stated.baseline);
            builder.reported(*added, metric).threshold = stated.threshold;
        }
    }
    return std::make_shared<const Run>(std::move(builder).finish());
}

} // namespace

std::vector<Symbol> namesOfPaths(std::span<const QStringList> paths) {
    std::vector<QStringList> stems;
    std::vector<QStringList> wholes;
    for (const QStringList& own : paths) {
        stems.push_back(sharedParts(own, false));
        wholes.push_back(sharedParts(own, true));
    }
    std::vector<Symbol> names;
    for (std::size_t place = 0; place < paths.size(); ++place) {
        QString name = shortestEnd(stems, place);
        name = name.isEmpty() ? shortestEnd(wholes, place) : name;
        // Several files are not named after a folder that holds the others' too.
        if (name.isEmpty())
            name = lastParts(partsOf(paths[place].value(0), false), 1) + (paths[place].size() > 1 ? ", …" : "");
        names.emplace_back(name);
    }
    return names;
}

void nameVariants(std::span<Variant> variants) {
    std::vector<QStringList> paths;
    for (const Variant& variant : variants) {
        QStringList& own = paths.emplace_back();
        for (const RunPtr& run : variant.name.empty() ? variant.runs : Runs())
            own << toQString(run->source);
    }
    const std::vector<Symbol> ofPaths = namesOfPaths(paths);
    std::vector<Symbol> taken;
    for (Variant& variant : variants) {
        if (variant.name.empty())
            variant.name = variant.where.empty() ? ofPaths[taken.size()] : nameOfFilter(variant.where);
        if (holds(taken, variant.name))
            variant.name = variant.name.str() + " #" + std::to_string(taken.size() + 1);
        taken.push_back(variant.name);
    }
}

Variant carriedBaseline(const Runs& runs) {
    Variant baseline{.name = "baseline", .isCarried = true};
    // Each repeat states the same baseline, which must not pass for several runs of it. The newest one counts.
    KeyTable seen;
    for (auto run = runs.rbegin(); run != runs.rend(); ++run)
        if (RunPtr carried = carriedRun(**run, seen); !carried->cases.empty() || run == runs.rbegin())
            baseline.runs.insert(baseline.runs.begin(), std::move(carried));
    return baseline;
}

} // namespace benchlens
