#include "views/widgets/list_chooser.h"

#include "models/base/lists.h"
#include "views/charts/plain_text.h"

#include <QMenu>
#include <utility>

namespace benchlens {

ListChooser::ListChooser(const QString& accessibleName, QString emptyText, QWidget* parent)
    : QPushButton(parent), m_emptyText(std::move(emptyText)) {
    setAccessibleName(accessibleName);
    setMenu(new QMenu(this));

    connect(menu(), &QMenu::aboutToShow, this, &ListChooser::fillMenu);
    setChoices({}, {});
}

void ListChooser::setChoices(std::vector<Symbol> all, std::vector<Symbol> ticked) {
    constexpr int widestText = 24;
    m_all = std::move(all);
    m_ticked = std::move(ticked);
    QStringList names;
    for (const Symbol name : m_ticked)
        names << name.text();
    const QString whole = names.join(QStringLiteral(", "));
    setText(names.isEmpty() ? m_emptyText
                            : plainCaption(fontMetrics().elidedText(whole, Qt::ElideRight,
                                                                    widestText * fontMetrics().averageCharWidth())));
    setToolTip(plainToolTip(whole));
    setEnabled(!m_all.empty());
}

void ListChooser::fillMenu() {
    menu()->clear();
    for (const Symbol name : m_all) {
        QAction* action = menu()->addAction(plainCaption(name.text()), this, [this, name] {
            std::vector<Symbol> ticked = m_ticked;
            if (std::erase(ticked, name) == 0)
                ticked.push_back(name);
            setChoices(m_all, ticked);
            emit chosen(ticked);
        });
        action->setCheckable(true);
        action->setChecked(holds(m_ticked, name));
    }
}

} // namespace benchlens
