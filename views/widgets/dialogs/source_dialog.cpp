#include "views/widgets/dialogs/source_dialog.h"

#include "models/base/tr.h"
#include "views/charts/theme.h"
#include "views/widgets/dialogs/code_view.h"
#include "views/widgets/look/labels.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>
#include <QVBoxLayout>

namespace benchlens {

SourceDialog::SourceDialog(const QString& file, std::uint32_t line, const QString& pastedText, QWidget* parent)
    : QDialog(parent), m_lines(codeView(Tr::tr("Lines of the file"))),
      m_record(codeView(Tr::tr("The record, laid out"))) {
    setWindowTitle(Tr::tr("Source Record"));
    const QString path = QDir::toNativeSeparators(file);
    const QString place = line > 0 ? QStringLiteral("%1:%2").arg(path, QString::number(line)) : path;
    auto* title = strong(new LineLabel(place));
    title->setElision(Qt::ElideLeft);
    m_lines->setObjectName("lines");
    m_lines->setPlaceholderText(Tr::tr("Reading…"));
    m_record->hide();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->addButton(Tr::tr("Copy Location"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [place] { QApplication::clipboard()->setText(place); });
    buttons->button(QDialogButtonBox::Close)->setDefault(true);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(title);
    layout->addWidget(m_lines, 1);
    layout->addWidget(m_record, 3);
    layout->addWidget(buttons);
    resize(860, 620);

    connect(&m_job, &LatestJob::failed, this,
            [this](const Problem& problem) { m_lines->setPlainText(problem.message); });
    m_job.start(
        [file, line, pastedText](Progress& progress) {
            return pastedText.isEmpty() ? excerptOfFile(file, line, progress)
                                        : excerptOfText(pastedText.toStdString(), line);
        },
        [this, line](const SourceExcerpt& excerpt) { present(excerpt, line); });
}

void SourceDialog::present(const SourceExcerpt& excerpt, std::uint32_t line) {
    const auto digits = static_cast<int>(QString::number(excerpt.firstLine + excerpt.lines.size()).size());
    QStringList numbered;
    for (const QString& text : excerpt.lines)
        numbered << QString::number(excerpt.firstLine + numbered.size()).rightJustified(digits) +
                        QStringLiteral(" │ ") + text;
    m_lines->setPlainText(numbered.join('\n'));
    m_record->setPlainText(excerpt.unfolded);
    m_record->setHidden(excerpt.unfolded.isEmpty());
    if (line == 0)
        return;

    QTextEdit::ExtraSelection mark;
    mark.cursor = QTextCursor(m_lines->document()->findBlockByNumber(static_cast<int>(line - excerpt.firstLine)));
    mark.format.setBackground(blend(palette().color(QPalette::Base), palette().color(QPalette::Highlight), 0.2));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    m_lines->setExtraSelections({mark});
}

} // namespace benchlens
