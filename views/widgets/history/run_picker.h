#pragma once

#include <QWidget>

#include <utility>

class QComboBox;
class QPushButton;

namespace benchlens {

/// Chooses two runs of a history to compare.
class RunPicker : public QWidget {
    Q_OBJECT

public:
    explicit RunPicker(QWidget* parent = nullptr);

    /// Starts with the two newest.
    void setRuns(const QStringList& labels);
    /// The baseline and the candidate.
    std::pair<int, int> pair() const;
    void setPair(int baseline, int candidate);
    /// Pairs `run` with the run picked before it; the older is the baseline.
    void pick(int run);

signals:
    void pairChanged(int baseline, int candidate);
    void compareRequested(int baseline, int candidate);

private:
    void announcePair();

    QComboBox* m_baseline;
    QComboBox* m_candidate;
    QPushButton* m_compare;
    int m_lastPicked = -1;
};

} // namespace benchlens
