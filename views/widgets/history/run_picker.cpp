#include "views/widgets/history/run_picker.h"

#include "models/base/tr.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace benchlens {

RunPicker::RunPicker(QWidget* parent)
    : QWidget(parent), m_baseline(new QComboBox), m_candidate(new QComboBox),
      m_compare(new QPushButton(Tr::tr("Compare"))) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    const auto addBox = [&](QComboBox* box, const QString& id, const QString& title) {
        box->setObjectName(id);
        box->setAccessibleName(title);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(6);
        box->setToolTip(Tr::tr("You can also click two runs in the chart."));
        layout->addWidget(new QLabel(title));
        layout->addWidget(box, 1);
        connect(box, &QComboBox::currentIndexChanged, this, &RunPicker::announcePair);
    };
    addBox(m_baseline, QStringLiteral("baselineRun"), Tr::tr("Baseline"));
    addBox(m_candidate, QStringLiteral("candidateRun"), Tr::tr("Candidate"));
    m_compare->setObjectName(QStringLiteral("compareRuns"));
    m_compare->setToolTip(Tr::tr("Compare these two runs, judged against the noise that the history shows."));
    layout->addWidget(m_compare);
    connect(m_compare, &QPushButton::clicked, this,
            [this] { emit compareRequested(m_baseline->currentIndex(), m_candidate->currentIndex()); });
}

void RunPicker::setRuns(const QStringList& labels) {
    for (QComboBox* box : {m_baseline, m_candidate}) {
        box->clear();
        box->addItems(labels);
    }
    setPair(m_baseline->count() - 2, m_candidate->count() - 1);
}

std::pair<int, int> RunPicker::pair() const {
    return {m_baseline->currentIndex(), m_candidate->currentIndex()};
}

void RunPicker::setPair(int baseline, int candidate) {
    m_baseline->setCurrentIndex(baseline);
    m_candidate->setCurrentIndex(candidate);
    m_lastPicked = candidate;
    announcePair();
}

void RunPicker::pick(int run) {
    if (run == m_lastPicked)
        return;
    setPair(std::min(run, m_lastPicked), std::max(run, m_lastPicked));
    m_lastPicked = run;
}

void RunPicker::announcePair() {
    const int baseline = m_baseline->currentIndex();
    const int candidate = m_candidate->currentIndex();
    m_compare->setEnabled(baseline >= 0 && candidate >= 0 && baseline != candidate);
    emit pairChanged(baseline, candidate);
}

} // namespace benchlens
