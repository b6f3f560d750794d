#include "models/items/run_preview_model.h"

#include "models/base/tr.h"
#include "models/items/latest_job.h"
#include "models/run/units.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace benchlens {

namespace {

constexpr std::size_t mostColumns = 200;

QString titleOf(const Metric& metric) {
    const QString name = metric.name.text();
    return metric.better == Direction::None ? name : name + (metric.better == Direction::Lower ? " ↓" : " ↑");
}

} // namespace

void RunPreviewModel::setRun(RunPtr run) {
    beginResetModel();
    releaseInBackground(std::exchange(m_run, std::move(run)));
    m_columns = m_run ? columnsOf(*m_run) : std::vector<Column>();
    endResetModel();
}

std::vector<RunPreviewModel::Column> RunPreviewModel::columnsOf(const Run& run) {
    std::vector<Column> columns;
    std::unordered_set<Symbol> seen;
    for (std::uint32_t index = 0; index < run.keys.size(); ++index)
        for (const Key& key : run.keys[index])
            if (columns.size() < mostColumns && seen.insert(key.name).second)
                columns.push_back({Content::Key, key.name, key.name.text()});
    if (columns.empty())
        columns.push_back({Content::Name, {}, Tr::tr("Case")});
    if (std::any_of(run.cases.begin(), run.cases.end(),
                    [](const Case& item) { return item.outcome != Outcome::Passed; }))
        columns.push_back({Content::Outcome, {}, Tr::tr("Outcome")});
    seen.clear();
    for (const Metric& metric : run.metrics)
        if (columns.size() < mostColumns && seen.insert(metric.name).second)
            columns.push_back({Content::Metric, metric.name, titleOf(metric)});
    return columns;
}

QString RunPreviewModel::summary() const {
    if (!m_run || m_run->cases.empty())
        return Tr::tr("No measurement is found this way.");
    const auto judged = std::count_if(m_run->metrics.begin(), m_run->metrics.end(),
                                      [](const Metric& metric) { return metric.better != Direction::None; });
    return Tr::tr("%1 from %2, with %3 (%4 judged).")
        .arg(counted(m_run->cases.size(), Tr::tr("%1 case"), Tr::tr("%1 cases")),
             counted(m_run->records.size(), Tr::tr("%1 record"), Tr::tr("%1 records")),
             counted(m_run->metrics.size(), Tr::tr("%1 metric"), Tr::tr("%1 metrics")), QString::number(judged));
}

int RunPreviewModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_run ? 0 : static_cast<int>(m_run->cases.size());
}

int RunPreviewModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QString RunPreviewModel::textOf(CaseId id, const Column& column) const {
    const Run& run = *m_run;
    if (column.content == Content::Name)
        return toQString(run.nameOf(id));
    if (column.content == Content::Key)
        return valueOf(run.keysOf(id), column.name).text();
    if (column.content == Content::Outcome)
        return run[id].outcome == Outcome::Passed   ? Tr::tr("passed")
               : run[id].outcome == Outcome::Failed ? Tr::tr("failed")
                                                    : Tr::tr("skipped");
    const Measurement* measurement = run.find(id, column.name);
    if (!measurement)
        return {};
    const QString value = formatValue(measurement->value, run[measurement->metric].unit, QLocale());
    const std::uint32_t samples = measurement->samples.count;
    return samples > 1 ? Tr::tr("%1 (n=%2)").arg(value, QString::number(samples)) : value;
}

QVariant RunPreviewModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return textOf(static_cast<CaseId>(index.row()), m_columns[static_cast<std::size_t>(index.column())]);
    return role == Qt::TextAlignmentRole ? headerData(index.column(), Qt::Horizontal, role) : QVariant();
}

QVariant RunPreviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Column& column = m_columns[static_cast<std::size_t>(section)];
    if (role == Qt::TextAlignmentRole)
        return ((column.content == Content::Metric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    return role == Qt::DisplayRole ? column.title : QVariant();
}

} // namespace benchlens
