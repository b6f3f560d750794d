#pragma once

#include "models/presentation/overview.h"
#include "views/widgets/look/card.h"

class QLabel;

namespace benchlens {

class LineLabel;

/// The answer: the headline, what a gate would say, and the total.
class VerdictCard : public Card {
    Q_OBJECT

public:
    explicit VerdictCard(QWidget* parent = nullptr);
    void setOverview(const Overview& overview);

private:
    LineLabel* m_sign;
    QLabel* m_headline;
    QLabel* m_explanation;
    QLabel* m_figureTitle;
    LineLabel* m_figure;
    QLabel* m_figureDetail;
};

} // namespace benchlens
