#include "views/widgets/filter_bar.h"

#include "models/base/tr.h"
#include "models/items/table_model.h"
#include "models/presentation/words/problem_text.h"
#include "models/presentation/words/verdict_text.h"
#include "views/charts/theme.h"
#include "views/widgets/filter_completer.h"
#include "views/widgets/look/card.h"
#include "views/widgets/look/flat_style.h"
#include "views/widgets/look/labels.h"

#include <QAbstractButton>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPainter>

#include <utility>

namespace benchlens {
namespace {

constexpr int narrowestBox = 220;

} // namespace

class VerdictChip : public QAbstractButton {
public:
    explicit VerdictChip(Verdict verdict) : m_verdict(verdict) {
        setObjectName(toQString(verdictId(verdict)));
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        hide();
    }

    Verdict verdict() const { return m_verdict; }

    void setCount(std::uint32_t count) {
        m_count = count;
        setAccessibleName(verdictCountText(m_verdict, count));
        setToolTip(Tr::tr("Show only: %1").arg(accessibleName()));
        setBrief(false);
    }

    /// Leaves the word out.
    void setBrief(bool brief) { setText(brief ? countCell(m_count, QLocale()).text : accessibleName()); }

    QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance(sign() + text()) + 2 * pageSpacing - 2,
                fontMetrics().height() + pageSpacing - 2};
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const QColor color = verdictColor(m_verdict, palette());
        const QColor base = palette().color(QPalette::Base);
        const QColor outline = hasFocus()                    ? palette().color(QPalette::Highlight)
                               : isChecked() || underMouse() ? color
                                                             : outlineColor(palette());
        QPainter painter(this);
        paintPanel(painter, rect(), isChecked() ? color : base, QPen(outline, hasFocus() ? 2 : 1), height() / 2.0);
        const QRect room = rect().adjusted(pageSpacing - 1, 0, 0, 0);
        painter.setPen(isChecked() ? base : color);
        painter.drawText(room, Qt::AlignVCenter, sign());
        painter.setPen(isChecked() ? base : palette().color(QPalette::Text));
        painter.drawText(room.adjusted(fontMetrics().horizontalAdvance(sign()), 0, 0, 0), Qt::AlignVCenter, text());
    }

private:
    QString sign() const { return verdictSign(m_verdict) + ' '; }

    Verdict m_verdict;
    std::uint32_t m_count = 0;
};

FilterBar::FilterBar(ViewState& state, QWidget* parent)
    : Page(state, parent), m_box(new QLineEdit), m_completer(new FilterCompleter(*m_box)),
      m_remark(quiet(new LineLabel)) {
    m_box->setObjectName("filter");
    m_box->setAccessibleName(Tr::tr("Filter"));
    m_box->setPlaceholderText(Tr::tr("Filter: word, key=glob, metric<500ms"));
    m_box->setToolTip(
        Tr::tr("All terms must hold. Put quotes around spaces. For example: vision model=llama* batch>=8"));
    m_box->setClearButtonEnabled(true);
    m_box->setTextMargins(pageSpacing / 2, 0, 0, 0);
    m_remark->setObjectName("filterRemark");
    setFocusProxy(m_box);
    connect(m_box, &QLineEdit::textChanged, this, &FilterBar::readFilter);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(m_box, 1);
    layout->addWidget(m_remark);
    layout->addSpacing(pageSpacing / 2);
    for (const Verdict verdict : allVerdicts) {
        auto* chip = m_chips.emplace_back(new VerdictChip(verdict));
        layout->addWidget(chip);
        connect(chip, &VerdictChip::clicked, this, [this] {
            VerdictSet verdicts;
            for (const VerdictChip* each : m_chips)
                if (each->isChecked())
                    verdicts.insert(each->verdict());
            emit verdictsChosen(verdicts);
        });
    }
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FilterBar::setFilters(const Filter& filter, VerdictSet verdicts) {
    if (std::exchange(m_filter, filter) != filter)
        m_box->setText(toQString(filter.expression()));
    for (VerdictChip* chip : m_chips)
        chip->setChecked(verdicts.contains(chip->verdict()));
    invalidate();
}

void FilterBar::addTerm(const QString& term) {
    if (!(' ' + m_box->text() + ' ').contains(' ' + term + ' '))
        m_box->setText((m_box->text() + ' ' + term).trimmed());
}

void FilterBar::clear() {
    m_box->clear();
    emit verdictsChosen({});
}

void FilterBar::setVerdictsShown(bool shown) {
    if (std::exchange(m_verdictsShown, shown) != shown)
        invalidate();
}

void FilterBar::readFilter() {
    m_mistake.clear();
    try {
        const Filter filter(m_box->text().toStdString());
        if (state().comparison())
            requireUsableFilter(*state().comparison(), filter);
        if (std::exchange(m_filter, filter) != filter)
            emit filterChosen(filter);
    } catch (const Error& error) {
        m_mistake = problemOf(error).text();
    }
    invalidate();
}

void FilterBar::refresh() {
    const Selection& selection = state().selection();
    if (!selection.comparison)
        return;
    m_completer->setComparison(selection.comparison);
    const bool narrowed = m_verdictsShown && (!selection.filter.empty() || !selection.verdicts.empty());
    const QString matches =
        Tr::tr("%1 of %2")
            .arg(countCell(selection.cases.size(), QLocale()).text,
                 countCell(std::ranges::count_if(selection.comparison->cases,
                                                 [](const ComparedCase& one) { return one.rows.count > 0; }),
                           QLocale())
                     .text);
    showText(m_remark, !m_mistake.isEmpty() ? m_mistake : narrowed ? matches : QString());
    m_remark->setTone(m_mistake.isEmpty() ? std::nullopt : std::optional(Verdict::Failed));

    for (VerdictChip* chip : m_chips) {
        const std::uint32_t count = selection.counts[chip->verdict()];
        const bool saysNothing = !selection.comparison->hasBaseline() && chip->verdict() == Verdict::Unjudged;
        chip->setCount(count);
        chip->setVisible(m_verdictsShown && (chip->isChecked() || (count > 0 && !saysNothing)));
    }
    fitChips();
}

void FilterBar::fitChips() {
    int room = width() - narrowestBox - (m_remark->isHidden() ? 0 : m_remark->sizeHint().width());
    for (VerdictChip* chip : m_chips) {
        chip->setBrief(false);
        room -= chip->isHidden() ? 0 : chip->sizeHint().width() + layout()->spacing();
    }
    // The least alarming lose their words first.
    for (auto chip = m_chips.rbegin(); chip != m_chips.rend() && room < 0; ++chip) {
        const int before = (*chip)->sizeHint().width();
        (*chip)->setBrief(true);
        room += (*chip)->isHidden() ? 0 : before - (*chip)->sizeHint().width();
    }
}

void FilterBar::resizeEvent(QResizeEvent* event) {
    Page::resizeEvent(event);
    fitChips();
}

} // namespace benchlens
