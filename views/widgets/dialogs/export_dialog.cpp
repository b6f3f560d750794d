#include "views/widgets/dialogs/export_dialog.h"

#include "models/base/tr.h"
#include "views/widgets/dialogs/code_view.h"
#include "views/widgets/look/card.h"
#include "views/widgets/look/flat_style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QStackedWidget>
#include <QTabBar>
#include <QTextBrowser>
#include <QTextTable>

namespace benchlens {
namespace {

/// Laying out a longer text would stall the window.
constexpr qsizetype longestPreview = 40'000;

QString previewOf(const std::string& markdown) {
    QString text = QString::fromStdString(markdown);
    if (text.size() <= longestPreview)
        return text;
    text.truncate(text.lastIndexOf('\n', longestPreview));
    return text + QStringLiteral("\n\n") + Tr::tr("The preview ends here. The report goes on.");
}

/// Qt's Markdown reader loses all text after an HTML block that it does not know, so folds become headings.
QString unfolded(QString markdown) {
    static const QRegularExpression fold(QStringLiteral("^</?details>$"), QRegularExpression::MultilineOption);
    static const QRegularExpression title(QStringLiteral("^<summary>(.*)</summary>$"),
                                          QRegularExpression::MultilineOption);
    return markdown.remove(fold).replace(title, QStringLiteral("## \\1"));
}

void ruleTables(QTextDocument& document, const QPalette& palette) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(outlineColor(palette));
            format.setCellPadding(4);
            format.setBottomMargin(pageSpacing);
            table->setFormat(format);
        }
    }
}

} // namespace

ExportDialog::ExportDialog(const ReportExport& report, QWidget* parent)
    : QDialog(parent), m_chartFiles(new QCheckBox(Tr::tr("Save &charts as files beside it"))) {
    setWindowTitle(Tr::tr("Export Markdown"));
    auto* preview = new QTextBrowser;
    preview->setAccessibleName(Tr::tr("Preview"));
    preview->setOpenLinks(false);
    preview->setWordWrapMode(QTextOption::WordWrap);
    preview->setFrameShape(QFrame::NoFrame);

    QPlainTextEdit* source = codeView(Tr::tr("Markdown"));
    source->setFrameShape(QFrame::NoFrame);

    auto* tabs = new QTabBar;
    auto* stack = new QStackedWidget;
    tabs->setAccessibleName(Tr::tr("Views"));
    tabs->setExpanding(false);
    for (QWidget* page : std::initializer_list<QWidget*>{preview, source}) {
        tabs->addTab(page->accessibleName());
        stack->addWidget(page);
    }
    connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton(Tr::tr("Copy"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this, [this] {
        emit copyRequested();
        reject();
    });
    QPushButton* save = buttons->addButton(Tr::tr("Save…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_chartFiles);
    bottom->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(cardAround(stack), 1);
    layout->addLayout(bottom);
    save->setDefault(true);
    resize(1000, 660);

    connect(&m_job, &LatestJob::failed, preview,
            [preview](const Problem& problem) { preview->setPlainText(problem.text()); });
    m_job.start([report](Progress&) { return previewOf(report.text(OutputFormat::Markdown)); },
                [this, preview, source](const QString& markdown) {
                    source->setPlainText(markdown);
                    // A document that is on show would be laid out again for every cell that is added.
                    auto* document = new QTextDocument(preview);
                    document->setLayoutEnabled(false);
                    document->setMarkdown(unfolded(markdown));
                    document->setDocumentMargin(pageSpacing);
                    ruleTables(*document, palette());
                    document->setLayoutEnabled(true);
                    preview->setDocument(document);
                });
}

bool ExportDialog::wantsChartFiles() const {
    return m_chartFiles->isChecked();
}

} // namespace benchlens
