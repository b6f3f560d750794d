#include "views/widgets/rules/rules_dialog.h"

#include "models/base/atomic_write.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "views/charts/plain_text.h"
#include "views/charts/theme.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>
#include <QTimer>

namespace benchlens {
namespace {

constexpr int typingPauseMs = 300;

QString exampleText() {
    return QStringLiteral("# %1\n"
                          "threshold: 5%\n\n"
                          "# %2\n"
                          "rules:\n"
                          "  - metric: p99_*\n"
                          "    where: model=llama*\n"
                          "    threshold: 10%\n"
                          "    absolute: 2 ms\n"
                          "    max: 200 ms\n"
                          "  - metric: hit_ratio\n"
                          "    better: higher\n"
                          "    min: 0.9\n\n"
                          "# %3\n"
                          "ignore:\n"
                          "  - test=download_*\n\n"
                          "# %4\n"
                          "aliases:\n"
                          "  keys: {bs: batch}\n"
                          "  values:\n"
                          "    test: {old_name: new_name}\n"
                          "  metrics: {wall: real_time}\n\n"
                          "# %5\n"
                          "keys:\n"
                          "  - from: model\n"
                          "    pattern: '(?<quant>\\d+bit)'")
        .arg(Tr::tr("The smallest change that matters"), Tr::tr("Where rules overlap, the last wins"),
             Tr::tr("Cases to leave out"), Tr::tr("Other names for the same thing"), Tr::tr("Keys taken from names"));
}

QPlainTextEdit* codeBox(const char* name) {
    auto* box = new QPlainTextEdit;
    box->setObjectName(name);
    box->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    box->setLineWrapMode(QPlainTextEdit::NoWrap);
    // YAML forbids tabs, so the key is free to leave the box.
    box->setTabChangesFocus(true);
    return box;
}

QLabel* headingOf(QWidget* box, const QString& text) {
    auto* label = new QLabel(text);
    label->setBuddy(box);
    return label;
}

} // namespace

RulesDraft RulesDraft::of(const std::optional<Rules>& rules, const QString& path) {
    RulesDraft draft{path};
    std::optional<std::string> text;
    try {
        text = readRulesText(path);
        if (rules)
            text = rulesText(*rules, *text);
    } catch (const Error& error) {
        (text ? draft.changeError : draft.readError) = text ? error.problem().message : error.text();
    }
    draft.text = toQString(text.value_or(std::string()));
    return draft;
}

RulesDialog::RulesDialog(const RulesDraft& draft, QWidget* parent)
    : QDialog(parent), m_path(draft.path), m_editor(codeBox("editor")), m_status(plainLabel()),
      m_typingPause(new QTimer(this)) {
    setWindowTitle(Tr::tr("Rules"));
    m_status->setObjectName("status");
    QPlainTextEdit* example = codeBox("example");
    example->setPlainText(exampleText());
    example->setReadOnly(true);
    example->setFrameShape(QFrame::NoFrame);
    example->viewport()->setBackgroundRole(QPalette::Window);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_save = buttons->button(QDialogButtonBox::Save);
    m_save->setObjectName("save");
    m_save->setShortcut(QKeySequence::Save);

    auto* layout = new QGridLayout(this);
    layout->addWidget(headingOf(m_editor, Tr::tr("&Rules:")), 0, 0);
    layout->addWidget(headingOf(example, Tr::tr("&Example:")), 0, 1);
    layout->addWidget(m_editor, 1, 0);
    layout->addWidget(example, 1, 1);
    layout->addWidget(m_status, 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 2);
    resize(880, 600);

    m_typingPause->setSingleShot(true);
    m_typingPause->setInterval(typingPauseMs);
    load(draft);
    connect(m_editor, &QPlainTextEdit::textChanged, m_typingPause, qOverload<>(&QTimer::start));
    connect(m_typingPause, &QTimer::timeout, this, &RulesDialog::check);
    connect(buttons, &QDialogButtonBox::accepted, this, &RulesDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void RulesDialog::load(const RulesDraft& draft) {
    if (!draft.readError.isEmpty()) {
        // Saving would replace a file that was never shown.
        m_editor->setEnabled(false);
        m_save->setEnabled(false);
        return showStatus({.message = draft.readError}, true);
    }
    m_editor->setPlainText(draft.text);
    // A mistake in the file is shown with its line. Otherwise the changes did not fit into it, and the user must know.
    if (check() && !draft.changeError.isEmpty())
        showStatus({.message = draft.changeError}, true);
}

std::optional<Rules> RulesDialog::check() {
    m_typingPause->stop();
    std::optional<Rules> rules;
    try {
        rules = parseRules(m_editor->toPlainText().toStdString(), m_path);
        showStatus(
            {.message = Tr::tr("The rules are valid. They will be saved to %1").arg(QDir::toNativeSeparators(m_path))},
            false);
    } catch (const Error& error) {
        showStatus(error.problem(), true);
    }
    m_save->setEnabled(rules.has_value());
    return rules;
}

void RulesDialog::showStatus(const Problem& status, bool isMistake) {
    m_status->setText(status.line == 0 ? status.message
                                       : Tr::tr("Line %1: %2").arg(QString::number(status.line), status.message));
    QPalette colors = palette();
    if (isMistake)
        colors.setColor(QPalette::WindowText, verdictColor(Verdict::Regressed, palette()));
    m_status->setPalette(colors);

    QList<QTextEdit::ExtraSelection> marks;
    if (status.line > 0) {
        const int block = std::min(static_cast<int>(status.line), m_editor->blockCount()) - 1;
        QTextEdit::ExtraSelection mark{QTextCursor(m_editor->document()->findBlockByNumber(block)), {}};
        mark.format.setBackground(verdictTint(Verdict::Regressed, palette()));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        marks << mark;
    }
    m_editor->setExtraSelections(marks);
}

void RulesDialog::accept() {
    const std::optional<Rules> rules = m_editor->isEnabled() ? check() : std::nullopt;
    if (!rules)
        return;
    const QString text = m_editor->toPlainText();
    try {
        writeAtomically(m_path, (text.endsWith('\n') ? text : text + '\n').toStdString());
    } catch (const Error& error) {
        return showStatus({.message = error.text()}, true);
    }
    m_rules = *rules;
    QDialog::accept();
}

} // namespace benchlens
