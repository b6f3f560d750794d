#pragma once

#include "views/widgets/look/card.h"

#include <QTimer>

#include <functional>

namespace benchlens {

/// Progress with a Cancel button. Appears only if the wait is long enough to be noticed.
class LoadingBar : public Card {
    Q_OBJECT

public:
    /// `fraction` is asked while the bar runs.
    explicit LoadingBar(std::function<double()> fraction, QWidget* parent = nullptr);
    void setRunning(bool running);

signals:
    void cancelled();

private:
    QTimer m_timer;
};

} // namespace benchlens
