#pragma once

#include "models/base/problem.h"
#include "models/config/rules.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTimer;

namespace benchlens {

/// The text that the dialog opens with.
struct RulesDraft {
    QString path;
    QString text;
    /// Why the file could not be read, or why it could not take the changes.
    QString readError;
    QString changeError;

    /// Reads the file, so it is for a worker thread. `rules` may hold changes that `path` does not have yet. Without
    /// them, or with a mistake, the text is the file's as it stands.
    static RulesDraft of(const std::optional<Rules>& rules, const QString& path);
};

/// Edits a rules file as text, so that its comments stay, and checks it while it is typed. Accepted means saved.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    explicit RulesDialog(const RulesDraft& draft, QWidget* parent = nullptr);

    /// As saved, once accepted.
    const Rules& rules() const { return m_rules; }

    void accept() override;

private:
    void load(const RulesDraft& draft);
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
