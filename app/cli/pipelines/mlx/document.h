#pragma once

#include "models/run/run.h"
#include "views/reports/document.h"

#include <QDateTime>

namespace benchlens {

/// The version of the report's layout, which is part of its title and its file's name.
inline const QString mlxReportVersion = QStringLiteral("1.1");

struct MlxReport {
    RunPtr run;
    /// Null for a report on one run.
    RunPtr older;
    /// As the file's name gives it.
    QString date;
    QDateTime written;
    bool withGpu = false;
};

/// The report that mlx-knife keeps for each run.
Document mlxDocument(const MlxReport& report);

} // namespace benchlens
