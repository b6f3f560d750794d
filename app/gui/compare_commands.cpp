#include "app/gui/compare_commands.h"

#include "models/analysis/key_pairing.h"
#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "models/formats/loader.h"
#include "models/presentation/words/case_labels.h"
#include "models/session/input_choices.h"
#include "views/charts/plain_text.h"
#include "views/widgets/dialogs/source_dialog.h"
#include "views/widgets/mapping/mapping_dialog.h"
#include "views/widgets/rules/compare_by_key_dialog.h"
#include "views/widgets/rules/rules_dialog.h"

#include <QDir>
#include <QInputDialog>
#include <QPlainTextEdit>

namespace benchlens {
namespace {

/// Opens it over the window without an event loop of its own.
template <class Dialog, class Accepted>
void ask(Dialog* dialog, Accepted accepted) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, accepted] { accepted(*dialog); });
    dialog->open();
}

/// For a dialog that saves them: the file may have changed since the runs were read.
Rules freshRules(const Workspace& workspace, const Rules& earlier) {
    try {
        return rulesFor(workspace.request());
    } catch (const Error&) {
        // The dialogs meet the file's mistake themselves, and show it.
        return earlier;
    }
}

} // namespace

CompareCommands::CompareCommands(WindowContext& context) : m_context(context) {
    const ViewState* state = &context.state;
    connect(state, &ViewState::sourceRequested, this, &CompareCommands::showSource);
    connect(state, &ViewState::noteRequested, this, &CompareCommands::editNote);
    connect(state, &ViewState::mappingRequested, this, &CompareCommands::editMapping);
    connect(state, &ViewState::runMappingRequested, this, &CompareCommands::editMappingOf);
    connect(state, &ViewState::directionChosen, this, &CompareCommands::saveDirection);
    connect(state, &ViewState::aliasesRequested, this, &CompareCommands::addAliases);
    connect(&m_preparing, &LatestJob::failed, this,
            [this](const Problem& problem) { m_context.showError(problem.text(), {}, {}); });
    connect(&context.session, &Session::closed, &m_preparing, &LatestJob::cancel);
    connectHistory();
}

void CompareCommands::connectHistory() {
    Session& session = m_context.session;
    connect(&m_context.state, &ViewState::historyComparisonRequested, this,
            [this, &session](const Runs& baseline, const Runs& candidate) {
                session.change(Stage::Compare, [&](Workspace& workspace) {
                    workspace.inputs.baselineRuns = namesOfRuns(session.result().loaded, baseline);
                    workspace.inputs.candidateRuns = namesOfRuns(session.result().loaded, candidate);
                    workspace.pairByAllKeys();
                });
                emit m_context.state.viewRequested(View::Overview);
            });
    connect(&m_context.state, &ViewState::historyRunsRequested, this, [&session](const Runs& runs) {
        Runs leftOut = session.result().historyRuns;
        std::erase_if(leftOut, [&](const RunPtr& run) { return holds(runs, run); });
        session.change(Stage::Arrange, [&](Workspace& workspace) {
            workspace.inputs.runOrder = namesOfRuns(session.result().loaded, runs);
            workspace.inputs.runsLeftOut = namesOfRuns(session.result().loaded, leftOut);
            workspace.inputs.baselineRuns = workspace.inputs.candidateRuns = QStringList();
        });
    });
}

Input CompareCommands::pastedInput(const QString& name) const {
    for (const Input& input : m_context.session.workspace().inputs.all())
        if (input.paths.isEmpty() && pastedName(input) == name)
            return input;
    return {};
}

void CompareCommands::editRules() {
    m_preparing.start([workspace = m_context.session.workspace(), earlier = m_context.session.result().loaded.rules,
                       path = rulesPathFor(m_context.session.result())](
                          Progress&) { return RulesDraft::of(freshRules(workspace, earlier), path); },
                      [this](const RulesDraft& draft) {
                          ask(new RulesDialog(draft, &m_context.window),
                              [this, path = draft.path](const RulesDialog&) { m_context.session.setRules(path); });
                      });
}

void CompareCommands::repairRules(const QString& file, const std::function<void()>& retry) {
    m_preparing.start([file](Progress&) { return RulesDraft::of({}, file); },
                      [this, retry](const RulesDraft& draft) {
                          ask(new RulesDialog(draft, &m_context.window), [retry](const RulesDialog&) { retry(); });
                      });
}

void CompareCommands::addAliases(const std::vector<Aliases::ValueAlias>& aliases) {
    m_context.session.addAliases(aliases);
    m_context.showStatus(
        Tr::tr("Paired. To have the command line pair them too, save the rules under Compare, Edit Rules."));
}

bool CompareCommands::askToSaveOwnRules() {
    if (!m_context.session.workspace().ownRules)
        return false;
    m_context.showStatus(Tr::tr("This workspace has rules of its own. Check and save them, then try again."));
    editRules();
    return true;
}

void CompareCommands::saveDirection(Symbol metric, Direction better) {
    if (askToSaveOwnRules())
        return;
    m_preparing.start(
        [workspace = m_context.session.workspace(), path = rulesPathFor(m_context.session.result()), metric,
         better](Progress&) {
            Rules rules = rulesFor(workspace.request());
            rules.rules.push_back({.metric = metric.str(), .better = better});
            writeRules(rules, path);
            return path;
        },
        [this](const QString& path) {
            m_context.session.setRules(path);
            m_context.showStatus(Tr::tr("Saved in %1.").arg(QDir::toNativeSeparators(path)));
        });
}

void CompareCommands::compareByKey() {
    m_preparing.start(
        [runs = m_context.state.comparison()->variants.back().runs,
         rules = m_context.session.result().loaded.rules](Progress&) {
            const ComparisonPtr described = describe(runs, {.rules = rules});
            return std::pair(described, varyingKeys(described->matching->keys));
        },
        [this](const std::pair<ComparisonPtr, std::vector<KeyValues>>& found) {
            ask(new CompareByKeyDialog(*found.first, found.second, &m_context.window),
                [this](const CompareByKeyDialog& dialog) { pairBy(dialog.pairing(), dialog.takesAllValues()); });
        });
}

void CompareCommands::pairBy(const KeyPairing& pairing, bool takesAllValues) {
    m_context.session.change(Stage::Compare, [&](Workspace& workspace) {
        workspace.pairByAllKeys();
        if (takesAllValues) {
            workspace.variantKey = pairing.key;
            workspace.reference = pairing.baseline;
        } else {
            workspace.baselineWhere = Filter(Filter::expressionFor(Keys{{pairing.key, pairing.baseline}}));
            workspace.candidateWhere = Filter(Filter::expressionFor(Keys{{pairing.key, pairing.candidate}}));
        }
        workspace.ignoredKeys = pairing.ignoredKeys;
    });
}

void CompareCommands::resetPairing() {
    m_context.session.change(Stage::Compare, &Workspace::pairByAllKeys);
}

void CompareCommands::editMapping() {
    editMappingOf(m_context.state.comparison()->inferredRun());
}

void CompareCommands::editMappingOf(const RunPtr& run) {
    if (askToSaveOwnRules())
        return;
    MappingDialog::Reload reload;
    if (const QByteArray text = pastedInput(toQString(run->source)).content(); !text.isEmpty())
        reload = [name = run->source, text](const LoadOptions& options) {
            return loadBytes(name, text.toStdString(), options);
        };
    m_preparing.start([workspace = m_context.session.workspace(), earlier = m_context.session.result().loaded.rules](
                          Progress&) { return freshRules(workspace, earlier); },
                      [this, run, reload, path = rulesPathFor(m_context.session.result())](const Rules& rules) {
                          ask(new MappingDialog(run, rules, path, reload, &m_context.window),
                              [this, path](const MappingDialog&) {
                                  m_context.session.setRules(path, m_context.session.workspace().addedAliases);
                              });
                      });
}

void CompareCommands::editNote(CaseIndex index) {
    const KeySpan span = m_context.state.comparison()->keysOf(index);
    const Keys keys(span.begin(), span.end());
    auto* dialog = new QInputDialog(&m_context.window);
    dialog->setWindowTitle(Tr::tr("Note"));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setLabelText(plainToolTip(Tr::tr("A note on %1, for the workspace and the report:")
                                          .arg(caseTitle(*m_context.state.comparison(), index))));
    dialog->setTextValue(m_context.session.workspace().noteOn(keys));
    auto* box = dialog->findChild<QPlainTextEdit*>();
    box->setAccessibleName(dialog->windowTitle());
    box->setTabChangesFocus(true);
    for (const Qt::Key enter : {Qt::Key_Return, Qt::Key_Enter})
        dialog->addAction(QString(), Qt::CTRL | enter, dialog, &QDialog::accept);
    ask(dialog, [this, keys](const QInputDialog& answered) { m_context.session.setNote(keys, answered.textValue()); });
}

void CompareCommands::showSource(const QString& file, std::uint32_t line) {
    auto* dialog = new SourceDialog(file, line, pastedInput(file).text, &m_context.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
}

} // namespace benchlens
