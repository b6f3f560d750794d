#include "views/widgets/filter_completer.h"

#include <QAbstractItemView>
#include <QLineEdit>

namespace benchlens {

FilterCompleter::FilterCompleter(QLineEdit& box) : QCompleter(&box), m_box(box) {
    setModel(&m_offers);
    setWidget(&box);
    // The offers are chosen here, since they complete one term and not the whole text.
    setCompletionPrefix({});
    connect(&box, &QLineEdit::textEdited, this, &FilterCompleter::offer);
    connect(this, qOverload<const QString&>(&QCompleter::activated), this, &FilterCompleter::accept);
}

void FilterCompleter::setComparison(const ComparisonPtr& comparison) {
    if (m_matching.lock() == comparison->matching)
        return;
    m_matching = comparison->matching;
    m_job.start([comparison](Progress&) { return FilterTerms(*comparison); },
                [this](FilterTerms terms) { m_terms = std::move(terms); });
}

void FilterCompleter::offer() {
    constexpr qsizetype mostOffers = 40;
    const QString term = m_box.text().mid(startOfLastTerm(m_box.text()));
    const bool isAtEnd = m_box.cursorPosition() == m_box.text().size();
    m_offers.setStringList(isAtEnd && !term.isEmpty() ? m_terms.completions(term, mostOffers) : QStringList());
    if (m_offers.rowCount() > 0)
        complete();
    else
        popup()->hide();
}

void FilterCompleter::accept(const QString& term) {
    m_box.setText(m_box.text().left(startOfLastTerm(m_box.text())) + term);
    // Queued, since the list is still closing.
    if (term.endsWith(u'='))
        QMetaObject::invokeMethod(this, &FilterCompleter::offer, Qt::QueuedConnection);
}

} // namespace benchlens
