#include "views/widgets/loading_bar.h"

#include "models/base/tr.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace benchlens {

LoadingBar::LoadingBar(std::function<double()> fraction, QWidget* parent) : Card(parent) {
    constexpr int steps = 1000;
    constexpr int firstTickMs = 120;
    auto* stage = new QLabel;
    auto* bar = new QProgressBar;
    bar->setAccessibleName(Tr::tr("Progress"));
    bar->setRange(0, steps);
    bar->setTextVisible(false);
    bar->setFixedHeight(8);
    auto* cancel = new QPushButton(Tr::tr("Cancel"));
    cancel->setObjectName("cancel");
    connect(cancel, &QPushButton::clicked, this, &LoadingBar::cancelled);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(cardMargins - QMargins(0, 4, 4, 4));
    layout->setSpacing(pageSpacing);
    layout->addWidget(stage);
    layout->addWidget(bar, 1);
    layout->addWidget(cancel);

    m_timer.setInterval(firstTickMs);
    connect(&m_timer, &QTimer::timeout, this, [this, stage, bar, fraction = std::move(fraction)] {
        const double done = fraction();
        stage->setText(done < 1 ? Tr::tr("Reading…") : Tr::tr("Working…"));
        bar->setValue(static_cast<int>(done * steps));
        show();
    });
    hide();
}

void LoadingBar::setRunning(bool running) {
    if (running) {
        m_timer.start();
    } else {
        m_timer.stop();
        hide();
    }
}

} // namespace benchlens
