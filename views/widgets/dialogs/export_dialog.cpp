#include "views/widgets/dialogs/export_dialog.h"

#include "models/base/lists.h"
#include "models/base/tr.h"
#include "views/widgets/dialogs/code_view.h"
#include "views/widgets/look/card.h"
#include "views/widgets/look/flat_style.h"
#include "views/widgets/look/labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTabBar>
#include <QTextBlock>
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
/// The charts' files are not written yet, so their titles stand for them.
QString readable(QString markdown) {
    static const QRegularExpression chart(QStringLiteral(R"(^!\[(.*)\]\(.*\)$)"), QRegularExpression::MultilineOption);
    static const QRegularExpression fold(QStringLiteral("^</?details>$"), QRegularExpression::MultilineOption);
    static const QRegularExpression title(QStringLiteral("^<summary>(.*)</summary>$"),
                                          QRegularExpression::MultilineOption);
    return markdown.remove(fold).replace(title, QStringLiteral("## \\1")).replace(chart, QStringLiteral("▣ \\1"));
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
            // A wide table scrolls. Wrapped, its last columns would make every row several lines tall.
            QTextBlockFormat unwrapped;
            unwrapped.setNonBreakableLines(true);
            QTextCursor cursor(&document);
            cursor.beginEditBlock();
            for (QTextBlock block = table->firstCursorPosition().block();
                 block.isValid() && block.position() <= table->lastPosition(); block = block.next())
                QTextCursor(block).mergeBlockFormat(unwrapped);
            cursor.endEditBlock();
        }
    }
}

} // namespace

ExportDialog::ExportDialog(ReportExport report, const ReportChoices& choices, std::optional<Block> displayed,
                           QWidget* parent)
    : QDialog(parent), m_report(std::move(report)), m_displayed(std::move(displayed)),
      m_title(new QLineEdit(choices.title)), m_summary(new QPlainTextEdit(choices.summary)),
      m_preview(new QTextBrowser), m_source(codeView(Tr::tr("Markdown"))) {
    constexpr int typingPauseMs = 200;
    setWindowTitle(Tr::tr("Export Markdown"));
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPauseMs);
    connect(&m_pause, &QTimer::timeout, this, &ExportDialog::updatePreview);
    connect(&m_job, &LatestJob::failed, this,
            [this](const Problem& problem) { m_preview->setPlainText(problem.text()); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton(Tr::tr("Copy"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this, [this] {
        emit copyRequested();
        reject();
    });
    QPushButton* save = buttons->addButton(Tr::tr("Save…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* columns = new QHBoxLayout;
    columns->setSpacing(pageSpacing);
    columns->addLayout(makeForm(choices));
    columns->addLayout(makePreview(), 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addWidget(buttons);
    save->setDefault(true);
    resize(1000, 660);
    updatePreview();
}

QLayout* ExportDialog::makeForm(const ReportChoices& choices) {
    constexpr int formWidth = 240;
    auto* form = new QVBoxLayout;
    const auto addField = [&](QWidget* field, const char* id, const QString& label) {
        field->setObjectName(id);
        field->setAccessibleName(label);
        field->setFixedWidth(formWidth);
        form->addWidget(quiet(new QLabel(label)));
        form->addWidget(field);
    };
    addField(m_title, "reportTitle", Tr::tr("Title"));
    addField(m_summary, "reportSummary", Tr::tr("Summary"));
    m_summary->setTabChangesFocus(true);
    m_summary->setFixedHeight(7 * fontMetrics().height());
    connect(m_title, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_summary, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));

    const auto addTick = [&](const QString& text, bool isTicked, bool isOffered) {
        auto* tick = new QCheckBox(text, this);
        tick->setChecked(isTicked);
        tick->setVisible(isOffered);
        connect(tick, &QCheckBox::toggled, this, &ExportDialog::updatePreview);
        form->addWidget(tick);
        return tick;
    };
    form->addSpacing(pageSpacing / 2);
    form->addWidget(quiet(new QLabel(Tr::tr("Include"))));
    const bool isChart = m_displayed && std::holds_alternative<Chart>(*m_displayed);
    m_currentView = addTick(isChart ? Tr::tr("The current chart, as a file") : Tr::tr("The current table"),
                            choices.currentView.has_value(), m_displayed.has_value());
    m_currentView->setObjectName("currentView");
    for (const QString& title : {Tr::tr("Failing cases"), Tr::tr("Other cases"), Tr::tr("Groups"), Tr::tr("Context"),
                                 Tr::tr("Problems"), Tr::tr("Method")})
        m_sections.push_back(
            addTick(title, !holds(choices.leftOut, static_cast<Section>(m_sections.size())), !m_report.isOfHistory()));
    m_chartFiles = addTick(Tr::tr("Charts, as files beside it"), choices.chartFiles, true);
    form->addStretch();
    return form;
}

QLayout* ExportDialog::makePreview() {
    m_preview->setAccessibleName(Tr::tr("Preview"));
    m_preview->setOpenLinks(false);
    m_preview->setWordWrapMode(QTextOption::WordWrap);
    m_preview->setFrameShape(QFrame::NoFrame);
    m_source->setFrameShape(QFrame::NoFrame);
    auto* tabs = new QTabBar;
    auto* stack = new QStackedWidget;
    tabs->setAccessibleName(Tr::tr("Views"));
    tabs->setExpanding(false);
    for (QWidget* page : std::initializer_list<QWidget*>{m_preview, m_source}) {
        tabs->addTab(page->accessibleName());
        stack->addWidget(page);
    }
    connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    auto* layout = new QVBoxLayout;
    layout->addWidget(tabs);
    layout->addWidget(cardAround(stack), 1);
    return layout;
}

ReportChoices ExportDialog::choices() const {
    ReportChoices chosen{.title = m_title->text(),
                         .summary = m_summary->toPlainText(),
                         .chartFiles = m_chartFiles->isChecked(),
                         .currentView = m_currentView->isChecked() ? m_displayed : std::nullopt};
    for (std::size_t place = 0; place < m_sections.size(); ++place)
        if (!m_sections[place]->isChecked())
            chosen.leftOut.push_back(static_cast<Section>(place));
    return chosen;
}

void ExportDialog::updatePreview() {
    m_job.start(
        [report = m_report, chosen = choices()](Progress&) {
            return previewOf(report.markdown(chosen, chosen.writesCharts() ? QStringLiteral("report") : QString()));
        },
        [this](const QString& markdown) {
            const int scrolled = m_preview->verticalScrollBar()->value();
            m_source->setPlainText(markdown);
            // A document that is displayed would be laid out again for every cell that is added.
            auto* document = new QTextDocument(m_preview);
            document->setLayoutEnabled(false);
            document->setMarkdown(readable(markdown));
            document->setDocumentMargin(pageSpacing);
            ruleTables(*document, palette());
            document->setLayoutEnabled(true);
            if (QTextDocument* before = m_preview->document(); before->parent() == m_preview)
                before->deleteLater();
            m_preview->setDocument(document);
            m_preview->verticalScrollBar()->setValue(scrolled);
        });
}

} // namespace benchlens
