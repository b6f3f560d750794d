#pragma once

#include "views/widgets/page.h"

class QLabel;
class QLineEdit;

namespace benchlens {

class FilterCompleter;
class LineLabel;
class VerdictChip;

/// The filter box, and a switch for each verdict with its count.
class FilterBar : public Page {
    Q_OBJECT

public:
    explicit FilterBar(ViewState& state, QWidget* parent = nullptr);

    /// Does not emit.
    void setFilters(const Filter& filter, VerdictSet verdicts);
    void addTerm(const QString& term);
    void clear();
    void setVerdictsShown(bool shown);

signals:
    void filterChosen(const benchlens::Filter& filter);
    void verdictsChosen(benchlens::VerdictSet verdicts);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void readFilter();
    void fitChips();

    QLineEdit* m_box;
    FilterCompleter* m_completer;
    LineLabel* m_remark;
    std::vector<VerdictChip*> m_chips;
    /// The last one that was chosen or set.
    Filter m_filter;
    QString m_mistake;
    bool m_verdictsShown = true;
};

} // namespace benchlens
