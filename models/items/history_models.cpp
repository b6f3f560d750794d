#include "models/items/history_models.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/items/roles.h"
#include "models/items/table_model.h"
#include "models/presentation/words/history_text.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace benchlens {
namespace {

Column seriesHeader(int column) {
    return std::array<Column, HistorySeriesModel::ColumnCount>{
        {{.title = Tr::tr("Case"), .id = "case"},
         {.title = Tr::tr("Metric"), .id = "metric"},
         {.title = Tr::tr("Trend"), .id = "trend"},
         {.title = Tr::tr("Latest"), .numeric = true, .id = "latest"},
         {.title = Tr::tr("Last change"), .id = "change"},
         {.title = Tr::tr("Noise"), .numeric = true, .id = "noise"},
         {.title = Tr::tr("Steps"), .numeric = true, .id = "steps"}}}[static_cast<std::size_t>(column)];
}

QString withSign(Verdict verdict, const QString& text) {
    return text.isEmpty() ? text : verdictSign(verdict) + u' ' + text;
}

/// What a numeric column sorts by; no value comes first.
double sortNumber(const History& history, SeriesIndex index, int column) {
    const Levels& levels = history[index].levels;
    const double number = column == HistorySeriesModel::Latest  ? history.valuesOf(index).back()
                          : column == HistorySeriesModel::Noise ? levels.noise
                                                                : static_cast<double>(levels.steps.size());
    return std::isnan(number) ? -HUGE_VAL : number;
}

} // namespace

void HistorySeriesModel::setSeries(HistoryPtr history, std::vector<SeriesIndex> series) {
    beginResetModel();
    m_history = std::move(history);
    m_series = std::move(series);
    applyOrder();
    endResetModel();
}

QModelIndex HistorySeriesModel::indexOfSeries(SeriesIndex series) const {
    const auto found = std::find(m_series.begin(), m_series.end(), series);
    return found == m_series.end() ? QModelIndex() : index(static_cast<int>(found - m_series.begin()), 0);
}

QModelIndex HistorySeriesModel::firstChanged() const {
    const auto found = std::find_if(m_series.begin(), m_series.end(),
                                    [&](SeriesIndex one) { return (*m_history)[one].levels.latestChange(); });
    return found == m_series.end() ? index(0, 0) : indexOfSeries(*found);
}

int HistorySeriesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_series.size());
}

QString HistorySeriesModel::text(SeriesIndex index, int column) const {
    const Series& series = (*m_history)[index];
    switch (column) {
    case Name:
        return toQString(m_history->labelOf(index));
    case MetricName:
        return series.metric.name.text();
    case Latest:
        return formatValue(m_history->valuesOf(index).back(), series.metric.unit, QLocale());
    case Change:
        return withSign(m_history->latestVerdict(index), latestChangeText(*m_history, index, QLocale()));
    case Noise:
        return noiseText(series, QLocale());
    case StepCount:
        return QLocale().toString(static_cast<qulonglong>(series.levels.steps.size()));
    default:
        return {};
    }
}

QVariant HistorySeriesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return text(seriesAt(index.row()), index.column());
    if (role == Qt::TextAlignmentRole)
        return dataOf(seriesHeader(index.column()), role);
    if (role == VerdictRole && index.column() == Change)
        return static_cast<int>(m_history->latestVerdict(seriesAt(index.row())));
    return {};
}

QVariant HistorySeriesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role != HiddenByDefaultRole)
        return dataOf(seriesHeader(section), role);
    // The names need the room, so the metric's column takes the place of the latest value's.
    const bool oneMetric = !m_history || m_history->shareMetric(m_series);
    return section >= Noise || section == (oneMetric ? MetricName : Latest);
}

void HistorySeriesModel::sort(int column, Qt::SortOrder order) {
    emit layoutAboutToBeChanged();
    const std::vector<SeriesIndex> before = m_series;
    m_sortColumn = column;
    m_sortOrder = order;
    applyOrder();
    std::vector<int> rowOf(m_history ? m_history->series.size() : 0);
    for (int row = 0; row < rowCount(); ++row)
        rowOf[indexOf(seriesAt(row))] = row;
    const QModelIndexList from = persistentIndexList();
    QModelIndexList to;
    for (const QModelIndex& old : from)
        to.append(index(rowOf[indexOf(before[static_cast<std::size_t>(old.row())])], old.column()));
    changePersistentIndexList(from, to);
    emit layoutChanged();
}

void HistorySeriesModel::applyOrder() {
    if (m_series.empty())
        return;
    const History& history = *m_history;
    std::vector<std::string> texts;
    if (m_sortColumn == Name || m_sortColumn == MetricName) {
        texts.resize(history.series.size());
        for (const SeriesIndex index : m_series)
            texts[indexOf(index)] = lowered(text(index, m_sortColumn).toStdString());
    }
    std::vector<SeriesRank> ranks;
    if (m_sortColumn == Change || m_sortColumn == Trend) {
        ranks.resize(history.series.size());
        for (const SeriesIndex index : m_series)
            ranks[indexOf(index)] = rankOf(history, index);
    }
    const auto less = [&](SeriesIndex left, SeriesIndex right) {
        if (!texts.empty())
            return naturalLess(texts[indexOf(left)], texts[indexOf(right)]);
        if (!ranks.empty())
            return ranks[indexOf(left)] < ranks[indexOf(right)];
        if (const Symbol unit = history[left].metric.unit; m_sortColumn == Latest && unit != history[right].metric.unit)
            return unit.view() < history[right].metric.unit.view();
        return sortNumber(history, left, m_sortColumn) < sortNumber(history, right, m_sortColumn);
    };
    std::stable_sort(m_series.begin(), m_series.end(), [&](SeriesIndex left, SeriesIndex right) {
        return m_sortOrder == Qt::AscendingOrder ? less(left, right) : less(right, left);
    });
}

} // namespace benchlens
