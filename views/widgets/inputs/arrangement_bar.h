#pragma once

class QButtonGroup;
class QLabel;

#include "views/widgets/page.h"

namespace benchlens {

/// Says what several files were taken for, with a button for each other thing that they could be.
class ArrangementBar : public Page {
    Q_OBJECT

public:
    explicit ArrangementBar(ViewState& state, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QButtonGroup* m_buttons;
    QLabel* m_reason;
};

} // namespace benchlens
