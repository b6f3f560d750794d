#include "views/widgets/mapping/mapping_dialog.h"

#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "models/items/latest_job.h"
#include "models/items/mapping_model.h"
#include "models/items/run_preview_model.h"
#include "views/charts/plain_text.h"
#include "views/charts/theme.h"
#include "views/widgets/data_view.h"
#include "views/widgets/mapping/field_table.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTimer>
#include <QVBoxLayout>

namespace benchlens {

namespace {

constexpr int typingPauseMs = 150;

QWidget* headed(QLabel* heading, QWidget* body) {
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->addWidget(heading);
    layout->addWidget(body, 1);
    return pane;
}

} // namespace

MappingDialog::MappingDialog(const RunPtr& run, const Rules& rules, QString rulesPath, Reload reload, QWidget* parent)
    : QDialog(parent), m_rulesPath(std::move(rulesPath)), m_reload(std::move(reload)),
      m_fields(new MappingModel(*run, rules, this)), m_cases(new RunPreviewModel(this)), m_job(new LatestJob(this)),
      m_pause(new QTimer(this)), m_files(new QLineEdit(toQString(m_fields->mapping().files))),
      m_records(new QLineEdit(toQString(m_fields->mapping().records))),
      m_preview(new DataView("mappingPreview", Tr::tr("Preview"))), m_summary(plainLabel()), m_mistake(plainLabel()) {
    setWindowTitle(Tr::tr("Mapping"));
    if (!m_reload)
        m_reload = [path = toQString(run->source)](const LoadOptions& options) { return loadSide({path}, options); };
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel | QDialogButtonBox::Reset);
    m_save = buttons->button(QDialogButtonBox::Save);
    m_save->setObjectName("save");
    QPushButton* reset = buttons->button(QDialogButtonBox::Reset);
    reset->setObjectName("reset");
    reset->setText(Tr::tr("&Infer Again"));
    arrange(buttons);
    showRun(run);

    m_pause->setSingleShot(true);
    m_pause->setInterval(typingPauseMs);
    connect(m_pause, &QTimer::timeout, this, &MappingDialog::refreshPreview);
    connect(m_fields, &MappingModel::mappingChanged, this, [this] {
        // A preview of the mapping before would put the old role back in the table.
        m_job->cancel();
        m_pause->start();
    });
    connect(m_job, &LatestJob::failed, this, [this](const Problem& problem) { showMistake(problem.text()); });
    connect(m_files, &QLineEdit::textChanged, m_fields, &MappingModel::setFiles);
    connect(m_records, &QLineEdit::textChanged, m_fields, &MappingModel::setRecords);
    connect(reset, &QPushButton::clicked, this, [this] {
        m_records->clear();
        m_fields->clearCorrections();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &MappingDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void MappingDialog::arrange(QWidget* buttons) {
    m_files->setObjectName("files");
    m_files->setToolTip(Tr::tr("A pattern for the names of the files, in which * stands for any text."));
    m_records->setObjectName("records");
    m_records->setToolTip(Tr::tr("The way to the records, such as data.results. A * takes every member of an object, "
                                 "and a lone dot the top of the file."));
    m_summary->setObjectName("summary");
    m_mistake->setObjectName("mistake");
    m_preview->setModel(m_cases);
    m_preview->setRootIsDecorated(false);
    m_preview->setFrameShape(QFrame::StyledPanel);
    m_preview->setEmptyText(Tr::tr("Choose where the records are, and use at least one field as a metric."));

    auto* form = new QFormLayout;
    form->addRow(Tr::tr("&Files:"), m_files);
    form->addRow(Tr::tr("&Records at:"), m_records);
    auto* panes = new QSplitter(Qt::Vertical);
    panes->setChildrenCollapsible(false);
    panes->addWidget(
        headed(plainLabel(Tr::tr("Keys identify a case and metrics are compared. Corrections are in bold.")),
               new FieldTable(*m_fields)));
    panes->addWidget(headed(m_summary, m_preview));
    panes->setSizes({350, 250});

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(panes, 1);
    layout->addWidget(m_mistake);
    layout->addWidget(plainLabel(Tr::tr("The mapping will be saved to %1, which the command line uses too.")
                                     .arg(QDir::toNativeSeparators(m_rulesPath))));
    layout->addWidget(buttons);
    resize(900, 640);
}

Rules MappingDialog::rules() const {
    Rules rules = m_fields->rules();
    rules.file = m_rulesPath;
    return rules;
}

void MappingDialog::refreshPreview() {
    m_save->setEnabled(m_fields->appliesToFile());
    if (!m_fields->appliesToFile())
        return showMistake(Tr::tr("The pattern “%1” does not match this file’s name.").arg(m_files->text()));
    m_summary->setText(Tr::tr("Reading…"));
    m_job->start(
        [reload = m_reload, mappings = rules().mappings](Progress& progress) {
            return reload({.mappings = mappings, .findMonitor = false, .allowEmpty = true, .progress = &progress});
        },
        [this](const Runs& runs) { showRun(runs.back()); });
}

void MappingDialog::showRun(const RunPtr& run) {
    m_fields->showFields(run->fieldUses);
    m_cases->setRun(run);
    m_preview->fitColumns();
    m_summary->setText(Tr::tr("Preview: %1").arg(m_cases->summary()));
    m_records->setPlaceholderText(run->recordsPath == "." ? Tr::tr("Inferred: the top of the file")
                                                          : Tr::tr("Inferred: %1").arg(toQString(run->recordsPath)));
    m_save->setEnabled(!run->cases.empty());
    const std::vector<Problem>& problems = run->problems;
    showMistake(
        problems.size() > 1
            ? Tr::tr("%1 problems, of which the first is: %2").arg(QString::number(problems.size()), problems[0].text())
        : problems.empty() ? QString()
                           : problems[0].text());
}

void MappingDialog::showMistake(const QString& text) {
    QPalette colors = palette();
    colors.setColor(QPalette::WindowText, verdictColor(Verdict::Regressed, palette()));
    m_mistake->setPalette(colors);
    m_mistake->setText(text);
    m_mistake->setVisible(!text.isEmpty());
}

void MappingDialog::accept() {
    // A unit that is still being typed counts too.
    m_save->setFocus();
    if (!m_fields->appliesToFile())
        return refreshPreview();
    m_pause->stop();
    m_job->start(
        [edited = rules()](Progress&) {
            // Only the mappings are this dialog's to change: the rest stays as the file has it now.
            Rules saved = QFileInfo::exists(edited.file) ? readRules(edited.file) : edited;
            saved.mappings = edited.mappings;
            writeRules(saved, edited.file);
            return true;
        },
        [this](bool) { QDialog::accept(); });
}

} // namespace benchlens
