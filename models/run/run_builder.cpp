#include "models/run/run_builder.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"

#include <QStringList>

namespace benchlens {
namespace {

/// A file that is wrong throughout must not fill the memory with saying so.
constexpr std::size_t maxProblems = 10'000;

void addCapped(std::vector<Problem>& list, Problem problem) {
    if (list.size() < maxProblems) {
        list.push_back(std::move(problem));
    } else if (list.size() == maxProblems) {
        problem.message = Tr::tr("There are more from here on; only the first %1 are listed").arg(maxProblems);
        list.push_back(std::move(problem));
    } else {
        list.back().impact = std::min(list.back().impact, problem.impact);
    }
}

} // namespace

void RunBuilder::beginFile(const std::string& name) {
    const auto [known, isNew] = m_fileIds.try_emplace(name, static_cast<FileId>(m_run.files.size()));
    m_file = known->second;
    if (indexOf(m_file) >> Record::fileBits != 0)
        throw Error(Tr::tr("One run has more files than the limit of %1.").arg(1U << Record::fileBits));
    if (isNew)
        m_run.files.push_back(name);
}

void RunBuilder::setContext(Symbol name, std::string_view value) {
    if (!value.empty() && valueOf(m_run.context, name).empty())
        m_run.context.push_back({name, value});
}

void RunBuilder::setTimestamp(std::string_view text) {
    if (const auto seconds = parseTimestamp(text))
        setTimestamp(*seconds);
}

void RunBuilder::setTimestamp(double unixSeconds) {
    constexpr double year10000 = 253'402'300'800;
    if (std::abs(unixSeconds) < year10000 && !(m_run.timestamp <= unixSeconds))
        m_run.timestamp = unixSeconds;
}

MetricId RunBuilder::metric(const Metric& metric) {
    for (auto [known, end] = m_metricIds.equal_range(metric.name); known != end; ++known)
        if (m_run[known->second] == metric)
            return known->second;
    const auto id = static_cast<MetricId>(m_run.metrics.size());
    m_run.metrics.push_back(metric);
    m_samples.emplace_back();
    m_metricIds.emplace(metric.name, id);
    return id;
}

CaseId RunBuilder::caseFor(KeySpan keys) {
    const KeyTable::Entry entry = m_run.keys.insert(keys);
    m_isNewCase = entry.isNew;
    if (entry.isNew)
        m_run.cases.push_back({.firstRecord = static_cast<std::uint32_t>(m_run.records.size())});
    return static_cast<CaseId>(entry.index);
}

CaseId RunBuilder::addRecord(KeySpan keys, std::uint32_t line, Outcome outcome) {
    if (m_run.files.empty())
        beginFile({});
    // Repeats mostly follow each other, or come round in the order of the first time. Trying those two first spares
    // the hash table, whose slots are rarely in the cache.
    const auto isCase = [&](std::uint32_t index) {
        return index < m_run.cases.size() &&
               std::equal(keys.begin(), keys.end(), m_run.keys[index].begin(), m_run.keys[index].end());
    };
    const std::uint32_t last = m_run.records.empty() ? 0 : indexOf(m_run.records.back().caseId);
    m_isNewCase = false;
    const CaseId id = isCase(last) ? CaseId{last} : isCase(last + 1) ? CaseId{last + 1} : caseFor(keys);
    (*this)[id].outcome = std::max((*this)[id].outcome, outcome);
    m_run.records.push_back(Record{.caseId = id, .line = line, .file = m_file, .outcome = outcome});
    return id;
}

void RunBuilder::setAttribute(CaseId id, Symbol name, Symbol value) {
    if (!value.empty())
        m_attributes.push_back({id, {name, value}});
}

void RunBuilder::mergeUnknownStatus(Case& own, Symbol status) {
    constexpr qsizetype maxStatuses = 16;
    QStringList all = (own.unknownStatus.text() + ", " + status.text()).split(", ", Qt::SkipEmptyParts);
    all.sort();
    all.removeDuplicates();
    own.unknownStatus = Symbol(all.mid(0, maxStatuses).join(", "));
}

void RunBuilder::problem(std::uint32_t line, const QString& message, Impact impact) {
    addCapped(m_run.problems,
              {m_run.files.empty() ? std::string() : m_run.files[indexOf(m_file)], line, message, impact});
}

void RunBuilder::note(std::uint32_t line, const QString& message) {
    addCapped(m_run.notes,
              {m_run.files.empty() ? std::string() : m_run.files[indexOf(m_file)], line, message, Impact::NothingLost});
}

/// Takes in everything but samples, reported figures and attributes, and returns each of the part's cases' id here.
std::vector<CaseId> RunBuilder::mergeCasesAndContext(const Run& part, std::span<const Keys> keys,
                                                     std::uint32_t linesBefore) {
    for (const Key& entry : part.context)
        if (entry.name != names::date || std::isnan(part.timestamp))
            setContext(entry.name, entry.value.view());
    setTimestamp(part.timestamp);

    std::vector<FileId> files;
    for (const std::string& file : part.files) {
        beginFile(file);
        files.push_back(m_file);
    }

    std::vector<CaseId> ids;
    ids.reserve(part.cases.size());
    m_run.keys.reserve(m_run.cases.size() + part.cases.size());
    for (std::uint32_t index = 0; index < part.cases.size(); ++index) {
        const Case& theirs = part.cases[index];
        Case& ours = (*this)[ids.emplace_back(caseFor(keys.empty() ? part.keys[index] : keys[index]))];
        if (m_isNewCase) {
            ours.name = theirs.name;
            ours.role = theirs.role;
            ours.firstRecord += theirs.firstRecord;
        }
        if (theirs.outcome > ours.outcome || ours.message.empty())
            ours.message = theirs.outcome >= ours.outcome ? theirs.message : ours.message;
        addUnknownStatus(ids.back(), theirs.unknownStatus);
        ours.outcome = std::max(ours.outcome, theirs.outcome);
    }
    m_run.recordReadings.append(part.recordReadings, m_run.records.size());
    if (!part.recordTimes.empty()) {
        m_run.recordTimes.resize(m_run.records.size());
        m_run.recordTimes.insert(m_run.recordTimes.end(), part.recordTimes.begin(), part.recordTimes.end());
    }
    for (Record record : part.records) {
        record.health = 0;
        record.caseId = ids[indexOf(record.caseId)];
        record.file = files[indexOf(record.file)];
        record.line += linesBefore;
        m_run.records.push_back(record);
    }

    for (const auto list : {&Run::problems, &Run::notes})
        for (Problem problem : part.*list) {
            problem.line += problem.line == 0 ? 0 : linesBefore;
            addCapped(m_run.*list, std::move(problem));
        }

    m_run.timeline.append(part.timeline);
    if (m_run.recordsPath.empty())
        m_run.recordsPath = part.recordsPath;
    if (m_run.fieldUses.empty())
        m_run.fieldUses = part.fieldUses;
    else if (m_run.fieldUses != part.fieldUses)
        addAllOnce(m_run.fieldUses, part.fieldUses);
    addAllOnce(m_run.commonKeyNames, part.commonKeyNames);
    addAllOnce(m_run.commonMetricNames, part.commonMetricNames);
    addAllOnce(m_run.conditions, part.conditions);
    addAllOnce(m_run.settings, part.settings);
    return ids;
}

std::vector<MetricId> RunBuilder::mergeMetrics(const Run& part) {
    std::vector<MetricId> ids;
    for (const Metric& theirs : part.metrics)
        ids.push_back(metric(theirs));
    return ids;
}

void RunBuilder::expectGrowth(double factor) {
    const auto grow = [factor](auto& items) {
        items.reserve(static_cast<std::size_t>(static_cast<double>(items.size()) * factor));
    };
    grow(m_run.records);
    grow(m_run.cases);
    grow(m_run.recordTimes);
    m_run.recordReadings.reserve(m_run.records.capacity());
    for (Samples& samples : m_samples) {
        grow(samples.values);
        grow(samples.cases);
    }
    grow(m_attributes);
}

void RunBuilder::append(RunBuilder&& part, std::uint32_t linesBefore) {
    RunBuilder taken = std::move(part);
    const std::vector<CaseId> cases = mergeCasesAndContext(taken.m_run, {}, linesBefore);
    const std::vector<MetricId> metrics = mergeMetrics(taken.m_run);
    const std::uint32_t processesBefore = m_process;
    for (std::size_t metric = 0; metric < metrics.size(); ++metric) {
        const Samples theirs = std::move(taken.m_samples[metric]);
        for (std::size_t place = 0; place < theirs.values.size(); ++place) {
            m_process = processesBefore + (theirs.processes.empty() ? 0 : theirs.processes[place]);
            addSample(cases[indexOf(theirs.cases[place])], metrics[metric], theirs.values[place]);
        }
    }
    m_process = processesBefore + taken.m_process;
    for (const Attribute& attribute : taken.m_attributes)
        m_attributes.push_back({cases[indexOf(attribute.caseId)], attribute.key});
    m_reported.merge(taken.m_reported, cases, metrics);
}

void RunBuilder::absorb(const Run& part, std::span<const Keys> keys) {
    if (!part.cases.empty())
        m_run.writesBaseUnits = part.writesBaseUnits && (m_run.cases.empty() || m_run.writesBaseUnits);
    const std::vector<CaseId> cases = mergeCasesAndContext(part, keys, 0);
    const std::vector<MetricId> metrics = mergeMetrics(part);
    for (std::uint32_t index = 0; index < cases.size(); ++index) {
        const auto theirs = static_cast<CaseId>(index);
        for (const Key& attribute : part.attributesOf(theirs))
            setAttribute(cases[index], attribute.name, attribute.value);
        for (const Measurement& measurement : part.measurementsOf(theirs)) {
            const MetricId id = metrics[indexOf(measurement.metric)];
            const std::span<const double> samples = part.samplesOf(measurement);
            const std::span<const std::uint32_t> processes = part.processesOf(measurement);
            for (std::size_t place = 0; place < samples.size(); ++place) {
                if (!processes.empty() && (place == 0 || processes[place] != processes[place - 1]))
                    beginProcess();
                addSample(cases[index], id, samples[place]);
            }
            if (measurement.samples.count == 0)
                addSample(cases[index], id, measurement.value);
            if (measurement.reported != 0)
                reported(cases[index], id) = part.reportedOf(measurement);
        }
    }
}

} // namespace benchlens
