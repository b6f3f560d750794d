#pragma once

#include "models/items/latest_job.h"
#include "views/widgets/dialogs/report_export.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;
class QTextBrowser;

namespace benchlens {

/// The Markdown report's choices beside its preview. Accepted means that the user wants it saved.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `displayed` is the table or chart that the user may add; it is ticked if `choices` has it.
    ExportDialog(ReportExport report, const ReportChoices& choices, std::optional<Block> displayed,
                 QWidget* parent = nullptr);

    ReportChoices choices() const;

signals:
    void copyRequested();

private:
    QLayout* makeForm(const ReportChoices& choices);
    QLayout* makePreview();
    void updatePreview();

    ReportExport m_report;
    std::optional<Block> m_displayed;
    LatestJob m_job;
    QTimer m_pause;
    QLineEdit* m_title;
    QPlainTextEdit* m_summary;
    /// In the order of `Section`.
    std::vector<QCheckBox*> m_sections;
    QCheckBox* m_currentView = nullptr;
    QCheckBox* m_chartFiles = nullptr;
    QTextBrowser* m_preview;
    QPlainTextEdit* m_source;
};

} // namespace benchlens
