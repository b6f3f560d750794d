#pragma once

#include "models/base/problem.h"
#include "models/config/rules.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTimer;

namespace benchlens {

/// Edits a rules file as text, so that its comments stay, and checks it while it is typed. Accepted means saved.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    /// `rules` may hold changes that `path` does not have yet. Without them, or with a mistake, the file opens as it
    /// stands.
    RulesDialog(const std::optional<Rules>& rules, QString path, QWidget* parent = nullptr);

    /// As saved, once accepted.
    const Rules& rules() const { return m_rules; }

    void accept() override;

private:
    void load(const std::optional<Rules>& rules);
    /// Nothing if the text has a mistake, which is then shown.
    std::optional<Rules> check();
    void showStatus(const Problem& status, bool isMistake);

    Rules m_rules;
    QString m_path;
    QPlainTextEdit* m_editor;
    QLabel* m_status;
    QPushButton* m_save;
    QTimer* m_typingPause;
};

} // namespace benchlens
