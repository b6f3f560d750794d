#include "app/gui/input_commands.h"

#include "app/gui/session/arranging.h"
#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/config/rules_file.h"
#include "models/session/input_choices.h"

#include <QDir>

namespace benchlens {

InputCommands::InputCommands(WindowContext& context) : m_context(context) {
    const ViewState* state = &context.state;
    Session& session = context.session;
    connect(state, &ViewState::arrangementChosen, this,
            [&session](Arrangement arrangement) { arrangeAs(session, arrangement); });
    connect(state, &ViewState::ignoreKeysRequested, this, [&session](const std::vector<Symbol>& keys) {
        session.change(Stage::Compare, [&](Workspace& workspace) { addAllOnce(workspace.ignoredKeys, keys); });
    });
    connect(state, &ViewState::keyChosen, this, [&session](Symbol key, bool isMatched) {
        session.change(Stage::Read, [&](Workspace& workspace) { chooseKey(workspace, key, isMatched); });
    });
    connect(state, &ViewState::namePartChosen, this, [&session](Symbol part, bool isKey) {
        session.change(Stage::Read, [&](Workspace& workspace) {
            workspace.nameChoices[part.str()] = isKey;
            // A key that no longer exists cannot be ignored.
            std::erase_if(workspace.ignoredKeys,
                          [&](Symbol key) { return key == part || key.view() == part.str() + "_part"; });
        });
    });
    connect(state, &ViewState::variantRenamed, this, [&session](Symbol variant, const QString& name) {
        session.change(Stage::Compare, [&](Workspace& workspace) { renameVariant(workspace, variant, name); });
    });
    connect(state, &ViewState::baselineChosen, this, &InputCommands::chooseBaseline);
    connect(state, &ViewState::savingChoicesRequested, this, &InputCommands::saveChoices);
    connect(&m_saving, &LatestJob::failed, this,
            [this](const Problem& problem) { m_context.showError(problem.text(), {}, {}); });
    connect(&session, &Session::closed, &m_saving, &LatestJob::cancel);
}

void InputCommands::chooseBaseline(Symbol variant) {
    const std::vector<Symbol>& names = m_context.session.result().ownNames;
    if (const auto place = std::ranges::find(names, variant); place != names.end() && place != names.begin())
        chooseBaselineVariant(m_context.session, VariantId{static_cast<std::uint32_t>(place - names.begin())});
}

void InputCommands::saveChoices() {
    Session& session = m_context.session;
    m_saving.start(
        [workspace = session.workspace(), result = m_context.state.shown().result](Progress&) {
            const QString path = rulesPathFor(*result);
            writeRules(rulesWithChoices(workspace.request(), *result), path);
            return path;
        },
        [this, &session](const QString& path) {
            session.change(Stage::Done, dropSavedChoices);
            session.setRules(path);
            m_context.showStatus(Tr::tr("Saved in %1.").arg(QDir::toNativeSeparators(path)));
        });
}

} // namespace benchlens
