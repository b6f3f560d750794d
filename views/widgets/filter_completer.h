#pragma once

#include "models/items/latest_job.h"
#include "models/presentation/words/filter_terms.h"

#include <QCompleter>
#include <QStringListModel>

class QLineEdit;

namespace benchlens {

/// Offers keys, values and metrics for the term that is being typed at the end of a filter box.
class FilterCompleter : public QCompleter {
    Q_OBJECT

public:
    explicit FilterCompleter(QLineEdit& box);

    void setComparison(const ComparisonPtr& comparison);

private:
    void offer();
    void accept(const QString& term);

    QLineEdit& m_box;
    QStringListModel m_offers;
    /// Of the comparison that the terms are of, or are being gathered for.
    std::weak_ptr<const Matching> m_matching;
    FilterTerms m_terms;
    LatestJob m_job;
};

} // namespace benchlens
