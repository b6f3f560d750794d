#include "views/widgets/overview/verdict_card.h"

#include "views/charts/plain_text.h"
#include "views/widgets/look/labels.h"

#include <QBoxLayout>

namespace benchlens {

VerdictCard::VerdictCard(QWidget* parent)
    : Card(parent), m_sign(strong(new LineLabel, 2.4)), m_headline(strong(plainLabel(), 1.5)),
      m_explanation(plainLabel()), m_figureTitle(quiet(new LineLabel)), m_figure(strong(new LineLabel, 1.9)),
      m_figureDetail(quiet(new LineLabel)) {
    m_headline->setObjectName("headline");
    m_explanation->setObjectName("explanation");
    m_sign->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    auto* words = new QVBoxLayout;
    words->setSpacing(4);
    words->addStretch();
    for (QLabel* label : {m_headline, m_explanation}) {
        label->setMinimumWidth(1);
        words->addWidget(label);
    }
    words->addStretch();

    auto* figures = new QVBoxLayout;
    figures->setSpacing(0);
    figures->addStretch();
    for (QLabel* label : std::initializer_list<QLabel*>{m_figureTitle, m_figure, m_figureDetail}) {
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        figures->addWidget(label);
    }
    figures->addStretch();

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(cardMargins + 4);
    layout->setSpacing(pageSpacing + 4);
    layout->addWidget(m_sign);
    layout->addLayout(words, 1);
    layout->addLayout(figures);
    hide();
}

void VerdictCard::setOverview(const Overview& overview) {
    setTone(overview.tone);
    m_sign->setTone(overview.tone);
    showText(m_sign, overview.sign);
    m_headline->setText(overview.headline);
    const QStringList lines((overview.gateText + ' ' + overview.summary.clusterText).trimmed());
    showText(m_explanation, (lines + overview.summary.doubts).join('\n'));

    const bool hasFigure = !overview.figure.text.isEmpty();
    m_figure->setTone(overview.figure.verdict);
    showText(m_figure, overview.figure.text);
    showText(m_figureTitle, hasFigure ? overview.figureTitle : QString());
    showText(m_figureDetail, overview.figureDetail);
    show();
}

} // namespace benchlens
