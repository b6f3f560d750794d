#include "app/cli/inferred_mappings.h"

#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/loader.h"
#include "models/formats/mapping/mappings.h"

#include <QFileInfo>

#include <algorithm>
#include <map>

namespace benchlens {
namespace {

/// The runs in no standard format, by a pattern for their files. A file's own name would leave out the next run's.
std::map<std::string, Runs> byFilePattern(const Runs& runs) {
    std::map<std::string, Runs> groups;
    for (const RunPtr& run : runs) {
        const QString extension = QFileInfo(toQString(fileOf(*run))).suffix();
        if (!run->fieldUses.empty())
            groups[extension.isEmpty() ? "*" : "*." + extension.toStdString()].push_back(run);
    }
    return groups;
}

/// A field that is no key, metric or outcome today may be one in the next file, as `error` is once it holds something.
/// So may the metrics differ that one field such as `value` holds.
bool isWorthListing(const FieldUse& use, const Run& run) {
    if (use.role != FieldRole::Metric)
        return use.role == FieldRole::Key || use.role == FieldRole::Outcome;
    return std::ranges::any_of(run.metrics, [&](const Metric& metric) { return namesField(use, metric.name.view()); });
}

std::vector<FieldUse> unlistedFields(const Runs& runs, const Rules& rules) {
    std::vector<FieldUse> fields;
    for (const RunPtr& run : runs) {
        const std::vector<FieldUse> listed = mappingFor(fileOf(*run), rules.mappings).fields;
        for (FieldUse use : run->fieldUses) {
            const auto names = [&](const FieldUse& other) { return namesField(other, use.field); };
            if (!isWorthListing(use, *run) || std::ranges::any_of(listed, names) ||
                std::ranges::any_of(fields, names) ||
                (use.role == FieldRole::Metric && givesDirection(rules, use.field)))
                continue;
            // The unit stays inferred, since the next file may state another.
            use.unit.clear();
            fields.push_back(std::move(use));
        }
    }
    return fields;
}

/// Empty if it is mapped already, is the top of the file, or differs among the runs.
std::string unlistedRecords(const Runs& runs, const Rules& rules) {
    const std::string& path = runs.front()->recordsPath;
    const bool isCommon = std::ranges::all_of(runs, [&](const RunPtr& run) {
        return run->recordsPath == path && mappingFor(fileOf(*run), rules.mappings).records.empty();
    });
    return isCommon && path != "." ? path : std::string();
}

/// It goes first, since later mappings win and the user's own must.
std::vector<Mapping> withMapping(std::vector<Mapping> mappings, const Mapping& added) {
    if (mappings.empty() || mappings.front().files != added.files)
        mappings.insert(mappings.begin(), {.files = added.files});
    Mapping& first = mappings.front();
    first.records = first.records.empty() ? added.records : first.records;
    addAllOnce(first.fields, added.fields);
    return mappings;
}

bool isReadAlike(const RunPtr& left, const RunPtr& right) {
    const auto sameCase = [](const Case& one, const Case& other) {
        return one.outcome == other.outcome && one.unknownStatus == other.unknownStatus && one.role == other.role;
    };
    return left->metrics == right->metrics && left->problems == right->problems && left->files == right->files &&
           left->measurements.size() == right->measurements.size() && left->reported.size() == right->reported.size() &&
           left->samples.size() == right->samples.size() && std::ranges::equal(left->cases, right->cases, sameCase);
}

} // namespace

Runs loadEach(const QStringList& paths, const std::vector<Mapping>& mappings) {
    Runs runs;
    for (const QString& path : paths)
        addAllOnce(runs, loadSide({path}, {.mappings = mappings, .findMonitor = false}));
    return runs;
}

const std::string& fileOf(const Run& run) {
    return run.files.empty() ? run.source : run.files.front();
}

bool givesDirection(const Rules& rules, std::string_view metric) {
    return std::ranges::any_of(rules.rules, [&](const Rule& rule) {
        return rule.better && rule.where.empty() && globMatches(rule.metric, metric);
    });
}

Rules withInferredMappings(Rules rules, const QStringList& paths, const Runs& runs) {
    const auto changesNothing = [&](const Mapping& added) {
        try {
            return std::ranges::equal(loadEach(paths, withMapping(rules.mappings, added)), runs, isReadAlike);
        } catch (const Error&) {
            return false;
        }
    };
    const auto addIfHarmless = [&](const Mapping& added) {
        const bool adds = (!added.records.empty() || !added.fields.empty()) && changesNothing(added);
        if (adds)
            rules.mappings = withMapping(rules.mappings, added);
        return adds;
    };
    for (const auto& [pattern, group] : byFilePattern(runs)) {
        // Any pattern but * also has files read that a folder's reader would skip.
        const Mapping whole{changesNothing({.files = pattern}) ? pattern : "*", unlistedRecords(group, rules),
                            unlistedFields(group, rules)};
        if (addIfHarmless(whole))
            continue;
        addIfHarmless({whole.files, whole.records});
        for (const FieldUse& use : whole.fields)
            addIfHarmless({.files = whole.files, .fields = {use}});
    }
    return rules;
}

} // namespace benchlens
