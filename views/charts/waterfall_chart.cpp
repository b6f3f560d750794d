#include "views/charts/waterfall_chart.h"

#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/presentation/words/case_text.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"

#include <QKeyEvent>
#include <QPainter>
#include <algorithm>

namespace benchlens {
namespace {

constexpr double barReach = 0.32;

} // namespace

WaterfallChart::WaterfallChart(QWidget* parent) : RowChart(Tr::tr("Parts"), parent) {}

void WaterfallChart::setCase(ComparisonPtr comparison, std::optional<CaseIndex> index, Symbol metric) {
    m_comparison = std::move(comparison);
    m_breakdowns.clear();
    m_unfolded.clear();
    if (const std::optional<Breakdown> own = index ? breakdownOf(*m_comparison, *index, metric) : std::nullopt) {
        for (const VariantId candidate : m_comparison->candidates()) {
            const CaseIndex same = m_comparison->inCandidate(own->index, candidate);
            m_own = same == own->index ? m_breakdowns.size() : m_own;
            if (std::optional<Breakdown> one = breakdownOf(*m_comparison, same, own->metric.name);
                one && one->metric.name == own->metric.name && one->metric.unit == own->metric.unit)
                m_breakdowns.push_back(std::move(*one));
        }
        m_unfolded.push_back(&m_breakdowns[m_own].whole);
    }
    m_bars = waterfallBars(m_breakdowns, m_unfolded);
    resetZoom();
    rowsChanged();
}

void WaterfallChart::toggle(std::size_t row) {
    const BreakdownEntry* entry = m_bars[row].entry;
    if (entry->parts.empty() || (m_bars[row].depth == 0 && m_breakdowns.size() == 1))
        return;
    if (std::erase(m_unfolded, entry) == 0)
        m_unfolded.push_back(entry);
    m_bars = waterfallBars(m_breakdowns, m_unfolded);
    rowsChanged();
    setCurrent(row);
}

QString WaterfallChart::labelOf(std::size_t row) const {
    const WaterfallBar& bar = m_bars[row];
    const bool folds = !bar.entry->parts.empty() && (bar.depth > 0 || m_breakdowns.size() > 1);
    const QString name = bar.depth == 0 && m_comparison->hasSeveralCandidates()
                             ? (*m_comparison)[m_comparison->variantOf(bar.breakdown->index)].name.text()
                             : entryName(*bar.entry);
    const QString sign = !folds                         ? QString()
                         : holds(m_unfolded, bar.entry) ? QStringLiteral("⊟ ")
                                                        : QStringLiteral("⊞ ");
    return QString(3 * qsizetype{bar.depth}, u' ') + sign + name;
}

Verdict WaterfallChart::toneAt(std::size_t row) const {
    const WaterfallBar& bar = m_bars[row];
    if (bar.entry->row && bar.entry->row->verdict != Verdict::Unjudged)
        return bar.entry->row->verdict;
    if (!m_comparison->hasBaseline() || bar.entry->kind != BreakdownEntry::Kind::Part || bar.entry->amount == 0 ||
        bar.breakdown->metric.better == Direction::None)
        return Verdict::Unjudged;
    return bar.breakdown->isLoss(*bar.entry) ? Verdict::Regressed : Verdict::Improved;
}

QColor WaterfallChart::fillAt(std::size_t row) const {
    const WaterfallBar& bar = m_bars[row];
    if (bar.depth == 0 || (!m_comparison->hasBaseline() && bar.entry->kind == BreakdownEntry::Kind::Part))
        return variantColor(*m_comparison, m_comparison->variantOf(bar.breakdown->index), palette());
    return verdictFill(toneAt(row), palette());
}

RowChart::Figure WaterfallChart::figureOf(std::size_t row) const {
    const WaterfallBar& bar = m_bars[row];
    const QString amount = amountText(*bar.breakdown, *bar.entry, QLocale());
    const bool isNotable = bar.entry->row && !isQuiet(bar.entry->row->verdict);
    return {isNotable ? verdictSign(bar.entry->row->verdict) + u' ' + amount : amount,
            verdictColor(toneAt(row), palette())};
}

void WaterfallChart::describeRows(ChartLabels& labels) {
    if (m_bars.empty())
        return;
    labels.title = breakdownText(m_breakdowns[m_own], QLocale());
    labels.x = valueAxis({}, m_breakdowns[m_own].metric.unit, waterfallScale(m_bars));
}

void WaterfallChart::paintUnder(QPainter& painter, const Viewport& viewport) {
    const Rows rows = rowsIn(viewport);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(mutedColor(palette()), 1));
    painter.drawLine(QLineF(viewport.pixelX(0), viewport.area.top(), viewport.pixelX(0), viewport.area.bottom()));
    for (std::size_t row = rows.first; row < rows.end; ++row) {
        const WaterfallBar& bar = m_bars[row];
        const auto y = static_cast<double>(row);
        const double reach = bar.depth > 1 ? barReach / 2 : barReach;
        if (row > 0 && bar.depth > 0)
            painter.drawLine(viewport.pixelAt(bar.from, y - 1 + barReach), viewport.pixelAt(bar.from, y));
        QRectF box =
            QRectF(viewport.pixelWithin(bar.from, y - reach), viewport.pixelWithin(bar.to(), y + reach)).normalized();
        box.setWidth(std::max(box.width(), 1.5));
        painter.fillRect(box, fillAt(row));
    }
}

QString WaterfallChart::textOf(std::size_t row) const {
    const WaterfallBar& bar = m_bars[row];
    if (bar.entry->row)
        return rowDescription(*m_comparison, *bar.entry->row, QLocale());
    const auto valueText = [&](double value) { return formatValue(value, bar.breakdown->metric.unit, QLocale()); };
    const QString before =
        m_comparison->hasBaseline() ? valueText(bar.entry->baseline) + QStringLiteral(" → ") : QString();
    return Tr::tr("%1: %2").arg(entryName(*bar.entry), before + valueText(bar.entry->candidate));
}

void WaterfallChart::clickAt(QPointF pixel, const Viewport& viewport) {
    const std::optional<std::size_t> row = itemAt(pixel, viewport);
    RowChart::clickAt(pixel, viewport);
    if (row)
        toggle(*row);
}

void WaterfallChart::keyPressEvent(QKeyEvent* event) {
    const bool toggles =
        event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (const std::optional<std::size_t> row = current(); row && toggles)
        toggle(*row);
    else
        RowChart::keyPressEvent(event);
}

} // namespace benchlens
