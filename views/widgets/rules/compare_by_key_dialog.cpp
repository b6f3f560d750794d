#include "views/widgets/rules/compare_by_key_dialog.h"

#include "models/analysis/variants.h"
#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/presentation/words/finding_text.h"
#include "views/charts/plain_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace benchlens {
namespace {

QComboBox* choiceBox(const char* name) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    // Measuring every value would be slow, and one long name would stretch the dialog.
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(36);
    return box;
}

} // namespace

CompareByKeyDialog::CompareByKeyDialog(const Comparison& described, std::vector<KeyValues> keys, QWidget* parent)
    : QDialog(parent), m_matching(described.matching), m_keys(std::move(keys)), m_key(choiceBox("key")),
      m_baseline(choiceBox("baseline")), m_candidate(choiceBox("candidate")), m_ignoredKeys(new QListWidget),
      m_forecast(plainLabel()) {
    setWindowTitle(Tr::tr("Compare by Key"));
    m_ignoredKeys->setObjectName("ignoredKeys");
    m_ignoredKeys->setAccessibleName(Tr::tr("Keys to ignore"));
    m_forecast->setObjectName("forecast");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_compare = buttons->addButton(Tr::tr("Compare"), QDialogButtonBox::AcceptRole);
    m_compare->setObjectName("compare");

    auto* form = new QFormLayout;
    form->addRow(Tr::tr("&Key:"), m_key);
    form->addRow(Tr::tr("&Baseline:"), m_baseline);
    form->addRow(Tr::tr("&Candidate:"), m_candidate);
    form->addRow(Tr::tr("&Ignore:"), m_ignoredKeys);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(Tr::tr("Compare the cases that have one value of a key with those that have another. "
                                        "They pair up on all other keys but the ignored ones.")));
    layout->addLayout(form);
    layout->addWidget(m_forecast);
    layout->addWidget(buttons);

    for (const KeyValues& key : m_keys)
        m_key->addItem(key.name.text());
    // A key with few values is the likeliest choice: two engines, or two bit widths.
    const auto fewest = std::min_element(m_keys.begin(), m_keys.end(), [](const KeyValues& a, const KeyValues& b) {
        return std::pair(a.name == names::test, a.values.size()) < std::pair(b.name == names::test, b.values.size());
    });
    m_key->setCurrentIndex(static_cast<int>(fewest - m_keys.begin()));

    connect(m_key, &QComboBox::currentIndexChanged, this, &CompareByKeyDialog::showKey);
    connect(m_baseline, &QComboBox::currentIndexChanged, this, &CompareByKeyDialog::showValues);
    connect(m_candidate, &QComboBox::currentIndexChanged, this, &CompareByKeyDialog::showValues);
    connect(m_ignoredKeys, &QListWidget::itemChanged, this, &CompareByKeyDialog::showForecast);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    if (!m_keys.empty()) {
        showKey();
        return;
    }
    for (QWidget* control : std::initializer_list<QWidget*>{m_key, m_baseline, m_candidate, m_ignoredKeys, m_compare})
        control->setEnabled(false);
    m_forecast->setText(Tr::tr("No key has more than one value here. A pattern under “keys” in the rules can take one "
                               "from the names of cases or files."));
}

KeyPairing CompareByKeyDialog::pairing() const {
    if (m_keys.empty())
        return {};
    const KeyValues& key = m_keys[static_cast<std::size_t>(m_key->currentIndex())];
    const int firstOther = m_baseline->currentIndex() == 0 ? 1 : 0;
    const int candidate = takesAllValues() ? firstOther : m_candidate->currentIndex();
    KeyPairing chosen{.key = key.name,
                      .baseline = key.values[static_cast<std::size_t>(m_baseline->currentIndex())],
                      .candidate = key.values[static_cast<std::size_t>(candidate)]};
    for (int row = 0; row < m_ignoredKeys->count(); ++row)
        if (m_ignoredKeys->item(row)->checkState() == Qt::Checked)
            chosen.ignoredKeys.emplace_back(m_ignoredKeys->item(row)->text());
    return chosen;
}

bool CompareByKeyDialog::takesAllValues() const {
    return m_candidate->currentIndex() == m_baseline->count();
}

void CompareByKeyDialog::showKey() {
    QStringList values;
    for (const Symbol value : m_keys[static_cast<std::size_t>(m_key->currentIndex())].values)
        values << value.text();
    for (QComboBox* side : {m_baseline, m_candidate}) {
        const QSignalBlocker quiet(side);
        side->clear();
        side->addItems(values);
        side->setCurrentIndex(side == m_baseline ? 0 : 1);
        if (side == m_candidate && values.size() > 2 && static_cast<std::size_t>(values.size()) <= mostVariants) {
            side->addItem(Tr::tr("(all other values)"));
            side->setCurrentIndex(side->count() - 1);
        }
    }
    showValues();
}

/// Keys that follow from the chosen one, as a file's name does from a model, start out ignored.
void CompareByKeyDialog::showValues() {
    KeyPairing chosen = pairing();
    chosen.ignoredKeys.clear();
    m_compare->setEnabled(false);
    m_ignoredKeys->setEnabled(false);
    m_job.start([matching = m_matching, chosen](Progress&) { return forecast(matching->keys, chosen).separatingKeys; },
                [this, chosenKey = chosen.key](const std::vector<Symbol>& separating) {
                    const QSignalBlocker quiet(m_ignoredKeys);
                    m_ignoredKeys->clear();
                    m_ignoredKeys->setEnabled(true);
                    for (const KeyValues& key : m_keys)
                        if (key.name != chosenKey)
                            (new QListWidgetItem(key.name.text(), m_ignoredKeys))
                                ->setCheckState(holds(separating, key.name) ? Qt::Checked : Qt::Unchecked);
                    showForecast();
                });
}

void CompareByKeyDialog::showForecast() {
    const KeyPairing chosen = pairing();
    m_compare->setEnabled(false);
    m_job.start([matching = m_matching, chosen](Progress&) { return forecast(matching->keys, chosen); },
                [this, chosen](const PairingForecast& expected) {
                    const bool differ = chosen.baseline != chosen.candidate;
                    const QString text = differ ? forecastText(expected) : Tr::tr("Choose two different values.");
                    m_forecast->setText(takesAllValues() ? Tr::tr("%1: %2").arg(chosen.candidate.text(), text) : text);
                    m_compare->setEnabled(differ &&
                                          (expected.isUsable() || (takesAllValues() && expected.collisions == 0)));
                });
}

} // namespace benchlens
