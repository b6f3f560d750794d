#pragma once

#include "models/items/latest_job.h"
#include "views/widgets/dialogs/report_export.h"

#include <QDialog>

class QCheckBox;

namespace benchlens {

/// A preview of the Markdown report. Accepted means that the user wants it saved.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(const ReportExport& report, QWidget* parent = nullptr);
    bool wantsChartFiles() const;

signals:
    void copyRequested();

private:
    LatestJob m_job;
    QCheckBox* m_chartFiles;
};

} // namespace benchlens
