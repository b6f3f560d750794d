#pragma once

#include "models/items/latest_job.h"
#include "models/items/source_excerpt.h"

#include <QDialog>

class QPlainTextEdit;

namespace benchlens {

/// A record in its file, with its line marked.
class SourceDialog : public QDialog {
    Q_OBJECT

public:
    /// `pastedText` stands for the file's contents if it is not empty.
    SourceDialog(const QString& file, std::uint32_t line, const QString& pastedText, QWidget* parent = nullptr);

private:
    void present(const SourceExcerpt& excerpt, std::uint32_t line);

    LatestJob m_job;
    QPlainTextEdit* m_lines;
    QPlainTextEdit* m_record;
};

} // namespace benchlens
