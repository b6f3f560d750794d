#include "app/cli/pipelines/dana/dana_series.h"

#include "app/cli/pipelines/files.h"
#include "models/analysis/comparison.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "models/formats/input/gather.h"
#include "models/formats/loader.h"
#include "models/formats/readers/iree_entries.h"
#include "models/presentation/words/problem_text.h"
#include "models/run/units.h"

#include <QCryptographicHash>

#include <algorithm>
#include <array>
#include <set>

namespace benchlens {
namespace {

struct DanaUnit {
    std::string_view name;
    /// How many make one held unit.
    double perHeld = 1;
};
constexpr DanaUnit nanoseconds{"ns", 1e9};
constexpr DanaUnit bytes{"bytes"};
constexpr DanaUnit number{"number"};

/// What IREE's dashboard already calls its series: changing any of this would start new ones.
struct IreeSeriesKind {
    std::string_view metric;
    DanaUnit unit;
    std::string_view uuid;
    std::string_view label;
};
constexpr std::array<IreeSeriesKind, 5> ireeSeriesKinds{{
    {"real_time", nanoseconds},
    {"compilation_time_ms", {"ms", 1e3}, "e54cd682-c079-4c42-b4ad-d92c4bedea13", "compilation:module:compilation-time"},
    {"total_dispatch_component_bytes", bytes, "9e15f7e6-383c-47ec-bd38-ecba55a5f10a",
     "compilation:module:component-size:total-dispatch-size"},
    {"file_bytes", bytes, "2c8a9198-c01c-45b9-a7da-69c82cf749f7", "compilation:module:total-artifact-size"},
    {"stream_dispatch_count", number, "7b72cd9e-43ed-4078-b6d3-20b810f9e4ad", "compilation:ir:stream-dispatch-count"},
}};

struct ModelPage {
    std::string_view source, model, url;
};
constexpr std::array<ModelPage, 6> modelPages{{
    {"TensorFlow", "MobileBertSquad", "https://github.com/google-research/google-research/tree/master/mobilebert"},
    {"TensorFlow", "MobileNetV2", "https://www.tensorflow.org/api_docs/python/tf/keras/applications/MobileNetV2"},
    {"TensorFlow", "MobileNetV3Small",
     "https://www.tensorflow.org/api_docs/python/tf/keras/applications/MobileNetV3Small"},
    {"TFLite", "DeepLabV3", "https://tfhub.dev/tensorflow/lite-model/deeplabv3/1/default/1"},
    {"TFLite", "MobileSSD", "https://www.tensorflow.org/lite/performance/gpu#demo_app_tutorials"},
    {"TFLite", "PoseNet", "https://tfhub.dev/tensorflow/lite-model/posenet/mobilenet/float/075/1/default/1"},
}};

// Stored on the server for all its visitors, so it does not follow the uploader's language.
constexpr std::string_view commonDescription = "Each point is one commit, placed by its number in the history.";

std::string descriptionOf(const IreeEntry& entry) {
    for (const ModelPage& page : modelPages)
        if (page.source == entry.modelSource.view() && page.model == entry.model.view())
            return "Model: <a href=\"" + std::string(page.url) + "\">" + std::string(page.model) + "</a>.<br>" +
                   std::string(commonDescription);
    return std::string(commonDescription);
}

/// Drops the binary noise that converting to the held unit and back leaves behind.
double inUnit(double held, DanaUnit unit) {
    return unit.perHeld == 1 ? held : QString::number(held * unit.perHeld, 'g', 15).toDouble();
}

class BatchReader {
public:
    DanaBatch read(const QStringList& paths, const QString& rulesFile) && {
        QStringList otherPaths;
        for (const QString& path : paths)
            if (!readIreePath(path))
                otherPaths << path;
        if (!otherPaths.isEmpty())
            readOtherRuns(otherPaths, findRules({.explicitFile = rulesFile, .baseline = otherPaths}));
        if (m_batch.series.empty())
            throw Error(Tr::tr("The files hold no result to upload."));
        return std::move(m_batch);
    }

private:
    bool readIreePath(const QString& path) {
        // Standard input can be read only once, and so goes the way of any other run.
        if (path == u"-")
            return false;
        Gathered gathered = gatherPath(path, nullptr);
        bool found = false;
        for (Source& source : gathered.sources) {
            if (const std::optional<IreeFile> kind = ireeFileKind(source)) {
                readIreeFile(source, *kind);
                found = true;
            }
        }
        if (found)
            addProblems(gathered.problems);
        return found;
    }

    void readIreeFile(Source& source, IreeFile kind) {
        forEachRecordOrThrow(source, [](Value) {});
        RunBuilder faults;
        faults.beginFile(source.name());
        const std::string commit =
            forEachIreeEntry(source, kind, faults, [&](const IreeEntry& entry) { addIreeEntry(entry, source.name()); });
        if (commit.empty())
            throw Error(Problem{source.name(), 0, Tr::tr("The file names no commit.")});
        setCommit(toQString(commit), source.name());
        addProblems(faults.draft().problems);
        m_batch.hasIreeFiles = true;
    }

    void addIreeEntry(const IreeEntry& entry, const std::string& file) {
        if (!entry.failure.isEmpty()) {
            remarkOnFailure(entry.name);
            return;
        }
        requireNew(m_names, entry.name, entry.name, {file, entry.line});
        // Before benchmarks had ids, their names served as such.
        const std::string& id = entry.id.empty() ? entry.name : entry.id;
        for (const IreeMeasurement& measurement : entry.measurements) {
            const auto kind =
                std::ranges::find(ireeSeriesKinds, measurement.metric.name.view(), &IreeSeriesKind::metric);
            if (kind == ireeSeriesKinds.end())
                continue;
            const bool isPlain = kind->uuid.empty();
            add({.id = isPlain ? id : id + '-' + std::string(kind->uuid),
                 .name = isPlain ? entry.name : entry.name + " [" + std::string(kind->label) + ']',
                 .description = descriptionOf(entry),
                 .value = measurement.mean,
                 .threshold = measurement.threshold},
                kind->unit, {file, entry.line});
        }
    }

    void readOtherRuns(const QStringList& paths, const Rules& rules) {
        const ComparisonPtr described = describe(loadSide(paths, {.mappings = rules.mappings}), {.rules = rules});
        for (const RunPtr& run : described->allRuns())
            if (const Symbol commit = valueOf(run->context, names::commit); !commit.empty())
                setCommit(commit.text(), run->source);
        for (std::uint32_t index = 0; index < described->cases.size(); ++index)
            addCase(*described, CaseIndex{index});
        addProblems(problemsOf(*described));
        m_batch.hasOtherFiles = true;
    }

    void addCase(const Comparison& described, CaseIndex index) {
        const std::string name = labelOf(described.keysOf(index));
        if (described[index].candidateOutcome == Outcome::Failed)
            remarkOnFailure(name);
        if (described[index].candidateOutcome != Outcome::Passed || described[index].role == CaseRole::Infrastructure)
            return;
        for (const Row& row : described.rowsOf(index)) {
            const Metric& metric = described.metricOf(row);
            if (metric.better == Direction::None)
                continue;
            const DanaUnit unit = metric.unit == secondsUnit ? nanoseconds : metric.unit == bytesUnit ? bytes : number;
            const bool unitIsLost = unit.name == number.name && !metric.unit.empty();
            add({.id = seriesId(described.keysOf(index), metric),
                 .name = name + " [" + metric.name.str() + (unitIsLost ? ", " + metric.unit.str() : "") + ']',
                 .description = std::string(commonDescription),
                 .value = row.estimate.candidate,
                 .threshold = row.threshold,
                 .better = metric.better},
                unit, {described.origin(index).run->source});
        }
    }

    /// The same in every upload, whatever the order of the keys.
    static std::string seriesId(KeySpan keys, const Metric& metric) {
        std::set<std::string> sorted;
        for (const Key& key : keys)
            sorted.insert(key.name.str() + '\0' + key.value.str() + '\0');
        std::string identity;
        for (const std::string& key : sorted)
            identity += key;
        identity += metric.name.str() + '\0' + metric.unit.str();
        return QCryptographicHash::hash(QByteArray::fromStdString(identity), QCryptographicHash::Sha256)
            .toHex()
            .toStdString();
    }

    static void requireNew(std::set<std::string>& seen, const std::string& text, const std::string& name,
                           const Problem& place) {
        if (!seen.insert(text).second)
            throw Error(
                Problem{place.file, place.line, Tr::tr("The name or id of %1 occurs twice.").arg(toQString(name))});
    }

    /// `series` comes in held units.
    void add(DanaSeries series, DanaUnit unit, const Problem& place) {
        requireNew(m_ids, series.id, series.name, place);
        series.unit = unit.name;
        series.value = inUnit(series.value, unit);
        series.threshold.absolute = inUnit(series.threshold.absolute, unit);
        m_batch.series.push_back(std::move(series));
    }

    void setCommit(const QString& commit, const std::string& file) {
        if (!m_batch.commit.isEmpty() && m_batch.commit != commit)
            throw Error(
                Problem{file, 0,
                        Tr::tr("This file is of commit %1, but an earlier one is of %2.").arg(commit, m_batch.commit)});
        m_batch.commit = commit;
    }

    void remarkOnFailure(const std::string& name) {
        m_batch.remarks << Tr::tr("%1 failed, and has no value to upload.").arg(toQString(name));
    }

    void addProblems(const std::vector<Problem>& problems) {
        m_batch.problems.insert(m_batch.problems.end(), problems.begin(), problems.end());
    }

    DanaBatch m_batch;
    std::set<std::string> m_ids;
    std::set<std::string> m_names;
};

} // namespace

DanaBatch readDanaBatch(const QStringList& paths, const QString& rulesFile) {
    return BatchReader().read(paths, rulesFile);
}

} // namespace benchlens
