#include "views/widgets/overview/overview_page.h"

#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/session/result.h"
#include "views/charts/plain_text.h"
#include "views/widgets/look/labels.h"
#include "views/widgets/notice.h"
#include "views/widgets/overview/table_card.h"
#include "views/widgets/overview/verdict_card.h"

#include <QBoxLayout>
#include <QScrollArea>

#include <QPushButton>
#include <algorithm>
#include <utility>

namespace benchlens {
namespace {

/// In characters. The context and the contributions may be shortened to this, since they have no figures to lose.
constexpr int asideWidth = 62;

bool standsAside(int part) {
    return part == Overview::Breakdown || part == Overview::Contributions || part == Overview::Context;
}

} // namespace

OverviewPage::OverviewPage(ViewState& state, QWidget* parent)
    : Page(state, parent), m_noise(new Notice(Notice::Kind::Warning)), m_verdict(new VerdictCard),
      m_direction(new Notice(Notice::Kind::Hint)), m_warnings(new Notice(Notice::Kind::Warning)),
      m_renames(new Notice(Notice::Kind::Hint)), m_ignoredKeys(new Notice(Notice::Kind::Warning)),
      m_inferred(new Notice(Notice::Kind::Hint)), m_methodCard(new Card), m_method(quiet(plainLabel())) {
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(pageSpacing);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_noise, m_verdict, m_direction, m_warnings, m_ignoredKeys,
                                                           m_renames, m_inferred})
        layout->addWidget(widget);
    auto* columns = new QHBoxLayout;
    layout->addLayout(columns);
    for (QBoxLayout*& column : m_columns) {
        column = new QVBoxLayout;
        column->addStretch(1);
        columns->addLayout(column);
    }
    layout->addStretch(1);

    const char* const ids[Overview::PartCount] = {"ranking",       "variantMetrics", "worst",   "doubtful", "breakdown",
                                                  "contributions", "improved",       "largest", "changed",  "context"};
    for (std::size_t part = 0; part < m_cards.size(); ++part)
        (m_cards[part] = new TableCard(state, content))->setObjectName(ids[part]);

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
    m_direction->setObjectName("direction");
    const auto offer = [this](const QString& text, Direction better) {
        connect(m_direction->addButton(text), &QPushButton::clicked, this,
                [this, better] { emit state().directionChosen(m_metricInQuestion, better); });
    };
    offer(Tr::tr("Lower"), Direction::Lower);
    offer(Tr::tr("Higher"), Direction::Higher);
    offer(Tr::tr("Don’t Judge"), Direction::None);
    m_renames->setObjectName("renames");
    m_ignoredKeys->setObjectName("ignoredKeys");
    connect(m_renames, &Notice::buttonClicked, this, [this] {
        std::vector<Aliases::ValueAlias> aliases;
        for (const Rename& rename : m_summary.findings.renames)
            addOnce(aliases, rename.alias);
        emit state().aliasesRequested(aliases);
    });
    connect(m_ignoredKeys, &Notice::buttonClicked, this,
            [this] { emit state().ignoreKeysRequested(m_summary.findings.mismatch->keysToIgnore); });
    connect(m_inferred, &Notice::buttonClicked, &state(), &ViewState::mappingRequested);
}

void OverviewPage::refresh() {
    if (state().comparison())
        prepare(
            [shown = state().shown()] {
                return makeOverview(shown.subject(), shown.result && shown.result->isBaselineGuessed);
            },
            [this](Overview overview) { present(std::move(overview)); });
}

void OverviewPage::showFailure(const QString& cause) {
    m_warnings->say(cause);
}

void OverviewPage::present(Overview overview) {
    m_noise->say(overview.summary.noiseWarning);
    m_verdict->setOverview(overview);
    m_metricInQuestion = overview.metricInQuestion;
    m_direction->say(m_metricInQuestion.empty()
                         ? QString()
                         : Tr::tr("Which way is “%1” better? The choice is saved in benchlens.yaml.")
                               .arg(m_metricInQuestion.text()));
    m_warnings->say((overview.summary.remarks + overview.summary.warnings).join('\n'));
    m_renames->say(overview.renameText, Tr::tr("Pair Them"));
    m_ignoredKeys->say(overview.ignoreKeysText, Tr::tr("Pair Them"));
    m_inferred->say(overview.inferredText, Tr::tr("Correct the Mapping…"));
    for (std::size_t part = 0; part < m_cards.size(); ++part)
        m_cards[part]->setTable(std::move(overview.tables[part]));
    m_method->setText(overview.summary.method.join(' '));
    m_methodCard->setHidden(overview.summary.method.isEmpty());
    m_summary = std::move(overview.summary);
    arrangeCards();
}

void OverviewPage::arrangeCards() {
    const int modest = asideWidth * fontMetrics().averageCharWidth();
    int main = modest;
    int aside = modest;
    bool anyAside = false;
    for (int part = 0; part < Overview::PartCount; ++part) {
        anyAside = anyAside || (standsAside(part) && !m_cards[part]->isHidden());
        if (part == Overview::Breakdown)
            aside = std::max(aside, m_cards[part]->wantedWidth());
        else if (!standsAside(part))
            main = std::max(main, m_cards[part]->wantedWidth());
    }
    const bool twoColumns = anyAside && main + aside + 2 * pageSpacing <= width();
    auto* columns = static_cast<QBoxLayout*>(m_columns[0]->parent());
    columns->setStretch(0, main);
    columns->setStretch(1, twoColumns ? aside : 0);
    if (std::exchange(m_twoColumns, twoColumns) == twoColumns)
        return;
    const auto place = [&](QWidget* card, bool goesAside) {
        for (QBoxLayout* column : m_columns)
            column->removeWidget(card);
        QBoxLayout* column = m_columns[goesAside && twoColumns ? 1 : 0];
        column->insertWidget(column->count() - 1, card);
    };
    for (int part = 0; part < Overview::PartCount; ++part)
        place(m_cards[part], standsAside(part));
    place(m_methodCard, false);
}

void OverviewPage::resizeEvent(QResizeEvent* event) {
    Page::resizeEvent(event);
    arrangeCards();
}

} // namespace benchlens
