#pragma once

#include "models/formats/loader.h"

#include <QDialog>

#include <functional>

class QLabel;
class QLineEdit;
class QPushButton;
class QTimer;

namespace benchlens {

class DataView;
class LatestJob;
class MappingModel;
class RunPreviewModel;

/// Corrects what was inferred from a file in no standard format, with a live preview. Accepted means saved.
class MappingDialog : public QDialog {
    Q_OBJECT

public:
    /// Reads the run again. It is called on another thread, so it must own all it uses.
    using Reload = std::function<Runs(const LoadOptions&)>;

    /// `run` has `fieldUses`. Without `reload`, it is read again from its `source`. `rulesPath` need not exist yet.
    MappingDialog(const RunPtr& run, const Rules& rules, QString rulesPath, Reload reload = {},
                  QWidget* parent = nullptr);

    /// As saved, once accepted.
    Rules rules() const;

    void accept() override;

private:
    void arrange(QWidget* buttons);
    void refreshPreview();
    void showRun(const RunPtr& run);
    void showMistake(const QString& text);

    QString m_rulesPath;
    Reload m_reload;
    MappingModel* m_fields;
    RunPreviewModel* m_cases;
    LatestJob* m_job;
    QTimer* m_pause;
    QLineEdit* m_files;
    QLineEdit* m_records;
    DataView* m_preview;
    QLabel* m_summary;
    QLabel* m_mistake;
    QPushButton* m_save = nullptr;
};

} // namespace benchlens
