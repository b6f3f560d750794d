#include "views/widgets/opening/sides_bar.h"

#include "models/analysis/history/run_order.h"
#include "models/base/tr.h"
#include "models/presentation/words/row_text.h"
#include "models/session/inputs_overview.h"
#include "views/charts/plain_text.h"
#include "views/widgets/inputs/arrangement_bar.h"
#include "views/widgets/look/card.h"
#include "views/widgets/look/labels.h"
#include "views/widgets/opening/drop_zone.h"

#include <QAction>
#include <QDir>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace benchlens {
namespace {

QString detailOf(const Run& run) {
    constexpr qsizetype dayLength = 10;
    QStringList parts{valueOf(run.context, names::version).text(),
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

SidesBar::SidesBar(ViewState& state, QAction* swap, QMenu* candidates, const QList<QWidget*>& trailing, QWidget* parent)
    : Page(state, parent), m_baseline(makeZone(Side::Baseline)), m_candidate(makeZone(Side::Candidate)),
      m_reason(quiet(plainLabel())), m_arrangement(new ArrangementBar(state)) {
    auto* further = new DropZone(Side::Candidate, DropZone::Form::Further);
    further->setObjectName("moreCandidates");
    further->setToolTip(Tr::tr("Drop files or folders here, or click, to add candidates."));
    connect(further, &DropZone::dropped, this, &SidesBar::candidatesDropped);
    connect(further, &DropZone::clicked, this,
            [further, candidates] { candidates->popup(further->mapToGlobal(further->rect().bottomLeft())); });

    auto* swapButton = new QToolButton;
    swapButton->setDefaultAction(swap);
    swapButton->setAutoRaise(true);
    swapButton->setAccessibleName(swap->toolTip());
    strong(swapButton, 1.3);
    m_reason->setObjectName("reason");
    m_reason->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* layout = new QHBoxLayout;
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addLayout(layout);
    rows->addWidget(m_arrangement);
    layout->addWidget(m_baseline, 1);
    layout->addWidget(swapButton);
    layout->addWidget(m_candidate, 1);
    layout->addWidget(further);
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
    const Result* result = state().shown().result.get();
    const bool offersArrangements =
        result && result->loaded.inputs.all().size() == 1 && arrangementOnOffer(result->loaded);
    m_arrangement->setVisible(offersArrangements);
    m_reason->setHidden(offersArrangements);
    describe(*m_baseline, Side::Baseline);
    describe(*m_candidate, Side::Candidate);
}

void SidesBar::describe(DropZone& zone, Side side) {
    const Comparison* comparison = state().comparison();
    if (!comparison || (!comparison->hasBaseline() && side != m_sideOfSingle)) {
        zone.setContents({});
        zone.setToolTip({});
        return;
    }
    const VariantId variant = side == Side::Baseline ? VariantId{} : comparison->candidates().front();
    const Runs& runs = (*comparison)[variant].runs;
    const bool isOneOfSeveral = comparison->hasSeveralCandidates() && side == Side::Candidate;
    const bool hasOwnRun = !(*comparison)[variant].isCarried && !isOneOfSeveral;
    QString name = variantLabel(*comparison, variant);
    if (isOneOfSeveral)
        name = Tr::tr("%1 and %2 more")
                   .arg((*comparison)[variant].name.text(), QString::number(comparison->variants.size() - 2));
    zone.setContents(name, hasOwnRun ? detailOf(*runs.back()) : QString());
    zone.setToolTip(
        plainToolTip(sourcesOf(runs) + '\n' + Tr::tr("Drop a run here, or click, to put it on this side.")));
}

} // namespace benchlens
