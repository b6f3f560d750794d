#pragma once

#include "models/analysis/key_pairing.h"
#include "models/items/latest_job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace benchlens {

/// Chooses two values of one key to compare with each other, or makes each of its values a variant.
class CompareByKeyDialog : public QDialog {
    Q_OBJECT

public:
    /// Takes the description of the runs, and its `varyingKeys`, so that keys are offered as the rules leave them.
    CompareByKeyDialog(const Comparison& described, std::vector<KeyValues> keys, QWidget* parent = nullptr);

    /// With all values, its candidate is the first of the others.
    KeyPairing pairing() const;
    bool takesAllValues() const;

private:
    void showKey();
    void showValues();
    void showForecast();

    std::shared_ptr<const Matching> m_matching;
    std::vector<KeyValues> m_keys;
    QComboBox* m_key;
    QComboBox* m_baseline;
    QComboBox* m_candidate;
    QListWidget* m_ignoredKeys;
    QLabel* m_forecast;
    QPushButton* m_compare;
    LatestJob m_job;
};

} // namespace benchlens
