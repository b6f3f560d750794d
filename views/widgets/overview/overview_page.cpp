#include "views/widgets/overview/overview_page.h"

#include "models/run/tr.h"
#include "views/widgets/look/labels.h"
#include "views/widgets/notice.h"
#include "views/widgets/overview/digest_card.h"
#include "views/widgets/overview/verdict_card.h"
#include "views/widgets/plain_text.h"

#include <QBoxLayout>
#include <QScrollArea>

#include <algorithm>

namespace benchlens {
namespace {

/// In characters: below it, the cards stand in one column.
constexpr int twoColumnWidth = 170;

bool standsAside(int part) {
    return part == Overview::Breakdown || part == Overview::Contributions || part == Overview::Context;
}

} // namespace

OverviewPage::OverviewPage(ViewState& state, QWidget* parent)
    : Page(state, parent), m_noise(new Notice(Notice::Kind::Warning)), m_verdict(new VerdictCard),
      m_warnings(new Notice(Notice::Kind::Warning)), m_renames(new Notice(Notice::Kind::Hint)),
      m_setAside(new Notice(Notice::Kind::Hint)), m_inferred(new Notice(Notice::Kind::Hint)), m_methodCard(new Card),
      m_method(quiet(plainLabel())) {
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(pageSpacing);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_noise, m_verdict, m_warnings, m_setAside, m_renames, m_inferred})
        layout->addWidget(widget);
    auto* columns = new QHBoxLayout;
    layout->addLayout(columns);
    for (QBoxLayout*& column : m_columns) {
        column = new QVBoxLayout;
        column->addStretch(1);
        columns->addLayout(column);
    }
    layout->addStretch(1);
    columns->setStretch(0, 4);
    for (DigestCard*& card : m_cards)
        card = new DigestCard(state, content);

    m_method->setMinimumWidth(1);
    auto* method = new QVBoxLayout(m_methodCard);
    method->setContentsMargins(cardMargins);
    method->addWidget(strong(new QLabel(Tr::tr("Method"))));
    method->addWidget(m_method);
    m_methodCard->hide();
    arrangeCards();

    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(viewTitle(View::Overview));
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(content);
    setFocusProxy(scroll);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(scroll);
    connectOffers();
}

void OverviewPage::connectOffers() {
    m_renames->setObjectName("renames");
    m_setAside->setObjectName("setAside");
    connect(m_renames, &Notice::buttonClicked, this, [this] {
        std::vector<Aliases::ValueAlias> aliases;
        for (const Rename& rename : m_summary.renames)
            if (std::find(aliases.begin(), aliases.end(), rename.alias) == aliases.end())
                aliases.push_back(rename.alias);
        emit state().aliasesRequested(aliases);
    });
    connect(m_setAside, &Notice::buttonClicked, this,
            [this] { emit state().setAsideRequested(m_summary.keysToSetAside); });
    connect(m_inferred, &Notice::buttonClicked, &state(), &ViewState::mappingRequested);
    connect(&m_job, &LatestJob::failed, this, [this](const Problem& problem) { m_warnings->say(problem.text()); });
}

void OverviewPage::refresh() {
    if (!state().comparison())
        return m_job.cancel();
    m_job.start([shown = state().shown()](Progress&) { return makeOverview(shown); },
                [this](Overview overview) { present(std::move(overview)); });
}

void OverviewPage::present(Overview overview) {
    m_noise->say(overview.summary.noiseWarning);
    m_verdict->setOverview(overview);
    m_warnings->say(overview.summary.warnings.join('\n'));
    m_renames->say(overview.renameText, Tr::tr("Pair Them"));
    m_setAside->say(overview.setAsideText, Tr::tr("Pair Them"));
    m_inferred->say(overview.inferredText, Tr::tr("Correct the Mapping…"));
    for (std::size_t part = 0; part < m_cards.size(); ++part)
        m_cards[part]->setDigest(std::move(overview.digests[part]));
    m_method->setText(overview.summary.method.join(' '));
    m_methodCard->setHidden(overview.summary.method.isEmpty());
    m_summary = std::move(overview.summary);
}

void OverviewPage::arrangeCards() {
    const auto place = [this](QWidget* card, bool aside) {
        for (QBoxLayout* column : m_columns)
            column->removeWidget(card);
        QBoxLayout* column = m_columns[aside && m_twoColumns ? 1 : 0];
        column->insertWidget(column->count() - 1, card);
    };
    for (int part = 0; part < Overview::PartCount; ++part)
        place(m_cards[part], standsAside(part));
    place(m_methodCard, false);
    static_cast<QBoxLayout*>(m_columns[1]->parent())->setStretch(1, m_twoColumns ? 3 : 0);
}

void OverviewPage::resizeEvent(QResizeEvent* event) {
    Page::resizeEvent(event);
    const bool twoColumns = width() >= twoColumnWidth * fontMetrics().averageCharWidth();
    if (twoColumns != m_twoColumns) {
        m_twoColumns = twoColumns;
        arrangeCards();
    }
}

} // namespace benchlens
