#include "views/widgets/overview/digest_card.h"

#include "views/widgets/data_view.h"
#include "views/widgets/look/labels.h"
#include "views/widgets/trees/case_menu.h"

#include <QApplication>
#include <QHeaderView>
#include <QMenu>
#include <QVBoxLayout>

namespace benchlens {

DigestCard::DigestCard(ViewState& state, QWidget* parent)
    : Card(parent), m_title(strong(new LineLabel)), m_table(new DataView({}, {})), m_footnote(quiet(new LineLabel)) {
    // In line with the text of the cells.
    constexpr int textInset = 7;
    m_title->setContentsMargins(textInset, 0, 0, 0);
    m_footnote->setContentsMargins(textInset, 0, 0, 0);
    m_table->setRootIsDecorated(false);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setAutoScroll(false);
    m_table->setModel(&m_model);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(cardMargins - QMargins(textInset, 0, textInset, 4));
    layout->setSpacing(4);
    layout->addWidget(m_title);
    layout->addWidget(m_table);
    layout->addWidget(m_footnote);

    const auto follow = [this, &state](const QModelIndex& index) {
        // With a modifier, the click only selects, for copying.
        if (QApplication::keyboardModifiers() & (Qt::ControlModifier | Qt::ShiftModifier))
            return;
        const Digest::Line& line = m_model.lineAt(index);
        if (const auto found = state.findCase(line.caseKeys))
            emit state.caseRequested(*found);
        else if (!line.filter.isEmpty())
            emit state.filterRequested(line.filter);
    };
    connect(m_table, &DataView::clicked, this, follow);
    connect(m_table, &DataView::activated, this, follow);
    connect(m_table, &DataView::menuOpening, this, [this, &state](QMenu* menu, const QModelIndex& index) {
        if (const auto caseIndex = state.findCase(m_model.lineAt(index).caseKeys))
            addCaseActions(*menu, state, *caseIndex);
    });
    hide();
}

int DigestCard::wantedWidth() const {
    const QMargins margins = layout()->contentsMargins();
    return isHidden() ? 0 : m_table->wantedWidth() + margins.left() + margins.right();
}

void DigestCard::setDigest(Digest digest) {
    const int rows = static_cast<int>(digest.lines.size());
    setHidden(rows == 0);
    if (rows > 0) {
        setObjectName(digest.id);
        m_title->setText(digest.title);
        m_table->setAccessibleName(digest.title);
        showText(m_footnote, digest.footnote);
        const bool leads = !digest.lines.front().caseKeys.empty() || !digest.lines.front().filter.isEmpty();
        m_table->viewport()->setCursor(leads ? Qt::PointingHandCursor : Qt::ArrowCursor);
        m_table->setStretchColumn(leads ? 0 : static_cast<int>(digest.headings.size()) - 1);
    }
    m_model.setDigest(std::move(digest));
    m_table->setFixedHeight(m_table->header()->sizeHint().height() + rows * std::max(0, m_table->sizeHintForRow(0)));
}

} // namespace benchlens
