#include "views/widgets/overview/table_card.h"

#include "models/base/tr.h"
#include "views/widgets/data_view.h"
#include "views/widgets/look/labels.h"
#include "views/widgets/trees/case_menu.h"

#include <QApplication>
#include <QHeaderView>
#include <QMenu>
#include <QVBoxLayout>

namespace benchlens {

namespace {

Link linkAt(const TableModel& model, const QModelIndex& index) {
    return model.table().links.empty() ? Link() : model.table().links[model.rowAt(index)];
}

} // namespace

TableCard::TableCard(ViewState& state, QWidget* parent)
    : Card(parent), m_title(strong(new LineLabel)), m_table(new DataView({}, {})), m_footnote(quiet(new LineLabel)) {
    // In line with the text of the cells.
    constexpr int textInset = 7;
    m_title->setContentsMargins(textInset, 0, 0, 0);
    m_footnote->setContentsMargins(textInset, 0, 0, 0);
    m_table->setRootIsDecorated(false);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setAutoScroll(false);
    m_table->keepTextWhole();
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
        const Link line = linkAt(m_model, index);
        if (const auto found = state.findCase(line.caseKeys, line.candidate))
            emit state.caseRequested(*found);
        else if (!line.filter.isEmpty())
            emit state.filterRequested(line.filter);
    };
    connect(m_table, &DataView::clicked, this, follow);
    connect(m_table, &DataView::activated, this, follow);
    connect(m_table, &DataView::menuOpening, this, [this, &state](QMenu* menu, const QModelIndex& index) {
        if (const auto caseIndex = state.findCase(linkAt(m_model, index).caseKeys, linkAt(m_model, index).candidate))
            addCaseActions(*menu, state, *caseIndex);
    });
    hide();
}

int TableCard::wantedWidth() const {
    const QMargins margins = layout()->contentsMargins();
    return isHidden() ? 0 : m_table->wantedWidth() + margins.left() + margins.right();
}

void TableCard::setTable(Table table) {
    const int rows = static_cast<int>(table.rows.size());
    setHidden(rows == 0);
    m_title->setText(table.title);
    m_table->setAccessibleName(table.title);
    const QString more = table.omitted > 0
                             ? Tr::tr("%1 more are in the other views.").arg(countCell(table.omitted, QLocale()).text)
                             : QString();
    showText(m_footnote, (table.note + u' ' + more).trimmed());
    const bool leads = !table.links.empty();
    m_table->viewport()->setCursor(leads ? Qt::PointingHandCursor : Qt::ArrowCursor);
    // Spare width goes to names or to a last column of words. Figures stay beside each other.
    const bool endsInWords = !table.columns.empty() && !table.columns.back().numeric;
    m_table->setStretchColumn(leads ? 0 : endsInWords ? static_cast<int>(table.columns.size()) - 1 : -1);
    m_model.setTable(std::move(table));
    m_table->setFixedHeight(m_table->header()->sizeHint().height() + rows * std::max(0, m_table->sizeHintForRow(0)));
}

} // namespace benchlens
