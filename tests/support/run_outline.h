#pragma once

#include "models/formats/loader.h"
#include "models/run/units.h"

namespace benchlens::testing {

/// A run as text, a line a case: "model=a batch=8: latency 0.0015 s lower; accuracy 0.9 higher x3".
inline QString outlineOf(const Run& run) {
    QStringList lines;
    for (std::uint32_t index = 0; index < run.cases.size(); ++index) {
        const auto id = static_cast<CaseId>(index);
        QStringList keys;
        for (const Key& key : run.keysOf(id))
            keys << key.name.text() + '=' + key.value.text();
        QStringList parts;
        if (run[id].outcome != Outcome::Passed)
            parts << Symbol(outcomeId(run[id].outcome)).text();
        for (const Measurement& measurement : run.measurementsOf(id)) {
            const Metric& metric = run[measurement.metric];
            QStringList words{metric.name.text(), QString::number(measurement.value, 'g', 10), metric.unit.text()};
            if (metric.better != Direction::None)
                words << Symbol(directionId(metric.better)).text();
            if (measurement.samples.count > 1)
                words << 'x' + QString::number(measurement.samples.count);
            words.removeAll(QString());
            parts << words.join(' ');
        }
        lines << keys.join(' ') + ": " + parts.join("; ");
    }
    for (const Problem& problem : run.problems)
        lines << QStringLiteral("problem at %1").arg(problem.line);
    return lines.join('\n');
}

inline RunPtr runOf(const QByteArray& text, std::vector<Mapping> mappings = {}) {
    return loadBytes("results.txt", text.toStdString(), {.mappings = std::move(mappings), .allowEmpty = true}).back();
}

/// The text of the error that the work throws; empty if it throws none.
template <class Work>
QString errorOf(Work work) {
    try {
        work();
    } catch (const Error& error) {
        return error.text();
    }
    return {};
}

} // namespace benchlens::testing
