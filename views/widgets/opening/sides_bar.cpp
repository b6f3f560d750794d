#include "views/widgets/opening/sides_bar.h"

#include "models/analysis/explain/row_text.h"
#include "models/analysis/history/run_order.h"
#include "models/base/tr.h"
#include "views/charts/plain_text.h"
#include "views/widgets/look/card.h"
#include "views/widgets/look/labels.h"
#include "views/widgets/opening/drop_zone.h"

#include <QAction>
#include <QDir>
#include <QHBoxLayout>
#include <QToolButton>

namespace benchlens {
namespace {

QString detailOf(const Run& run) {
    constexpr qsizetype dayLength = 10;
    QStringList parts{valueOf(run.context, names::version).text(), shortCommit(run),
                      valueOf(run.context, names::date).text().left(dayLength)};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString sourcesOf(const Runs& runs) {
    constexpr std::size_t most = 12;
    QStringList sources;
    for (const RunPtr& run : std::span(runs).first(std::min(most, runs.size())))
        sources << QDir::toNativeSeparators(toQString(run->source));
    sources.removeDuplicates();
    return sources.join('\n') + (runs.size() > most ? QStringLiteral("\n…") : QString());
}

} // namespace

SidesBar::SidesBar(ViewState& state, QAction* swap, const QList<QWidget*>& trailing, QWidget* parent)
    : Page(state, parent), m_baseline(makeZone(Side::Baseline)), m_candidate(makeZone(Side::Candidate)),
      m_reason(quiet(plainLabel())) {
    auto* swapButton = new QToolButton;
    swapButton->setDefaultAction(swap);
    swapButton->setAutoRaise(true);
    swapButton->setAccessibleName(swap->toolTip());
    strong(swapButton, 1.3);
    m_reason->setObjectName("reason");
    m_reason->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_baseline, 1);
    layout->addWidget(swapButton);
    layout->addWidget(m_candidate, 1);
    layout->addSpacing(pageSpacing / 2);
    layout->addWidget(m_reason, 1);
    for (QWidget* widget : trailing)
        layout->addWidget(widget);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

DropZone* SidesBar::makeZone(Side side) {
    auto* zone = new DropZone(side, DropZone::Form::Compact);
    connect(zone, &DropZone::dropped, this, [this, side](const Input& input) { emit dropped(side, input); });
    connect(zone, &DropZone::clicked, this, [this, side] { emit sideRequested(side); });
    return zone;
}

void SidesBar::setChoice(const QString& reason, Side sideOfSingle) {
    m_reason->setText(reason);
    m_reason->setToolTip(plainToolTip(reason));
    m_sideOfSingle = sideOfSingle;
    invalidate();
}

void SidesBar::refresh() {
    describe(*m_baseline, Side::Baseline);
    describe(*m_candidate, Side::Candidate);
}

void SidesBar::describe(DropZone& zone, Side side) {
    const Comparison* comparison = state().comparison();
    if (!comparison || (comparison->isSingle() && side != m_sideOfSingle)) {
        zone.setContents({});
        zone.setToolTip({});
        return;
    }
    if (comparison->isSingle())
        side = Side::Candidate;
    const Runs& runs = comparison->runs(side);
    const bool hasOwnRun = side == Side::Candidate || !comparison->carriedBaseline;
    QString name = sideLabel(*comparison, side);
    if (const std::size_t others = state().shown().otherCandidates.size(); others > 0 && side == Side::Candidate)
        name = Tr::tr("%1 and %2 more").arg(name, QString::number(others));
    zone.setContents(name, hasOwnRun ? detailOf(*runs.back()) : QString());
    zone.setToolTip(
        plainToolTip(sourcesOf(runs) + '\n' + Tr::tr("Drop a run here, or click, to put it on this side.")));
}

} // namespace benchlens
