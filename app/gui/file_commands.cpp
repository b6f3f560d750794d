#include "app/gui/file_commands.h"

#include "app/gui/session/arranging.h"
#include "models/base/tr.h"
#include "models/session/workspace_file.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>

namespace benchlens {
FileCommands::FileCommands(WindowContext& context) : m_context(context) {
    QObject::connect(&m_inspecting, &LatestJob::failed, &m_inspecting, [this](const Problem& problem) {
        m_context.showError(problem.text(), {}, {});
        m_waiting.pop_front();
        inspectNext();
    });
}

void FileCommands::afterInspecting(const Input& input, std::function<void(const Dropped&)> use) {
    if (input.empty())
        return;
    m_waiting.emplace_back(input, std::move(use));
    if (m_waiting.size() == 1)
        inspectNext();
}

void FileCommands::inspectNext() {
    if (m_waiting.empty())
        return;
    m_inspecting.start([input = m_waiting.front().first](Progress&) { return inspect(input); },
                       [this](const Dropped& dropped) {
                           m_waiting.front().second(dropped);
                           m_waiting.pop_front();
                           inspectNext();
                       });
}

void FileCommands::take(const Input& input) {
    afterInspecting(input, [this](const Dropped& dropped) {
        if (dropped.workspace || !joinOpenRuns(m_context.session, dropped))
            open(dropped);
    });
}

void FileCommands::open(const Input& input) {
    afterInspecting(input, [this](const Dropped& dropped) { open(dropped); });
}

void FileCommands::open(const Dropped& dropped) {
    if (!mayLeave())
        return;
    if (dropped.workspace)
        openLocated(*dropped.workspace, dropped.whole.paths.front());
    else
        m_context.session.open(requestFor(dropped));
}

void FileCommands::openExample(Example example) {
    open(exampleInput(example));
}

void FileCommands::openRecent(const Recent& recent) {
    if (!recent.workspaceFile.isEmpty())
        open(Input{.paths = {recent.workspaceFile}});
    else if (mayLeave())
        openLocated({{.inputs = recent.inputs}}, {});
}

void FileCommands::openLocated(const Workspace& workspace, const QString& file, bool relocated) {
    const QStringList missing = missingPaths(workspace.inputs);
    if (missing.isEmpty())
        return m_context.session.open({.workspace = workspace, .relocated = relocated}, file);

    const QString& path = missing.front();
    m_context.showError(Tr::tr("The run %1 is missing.").arg(QDir::toNativeSeparators(path)), Tr::tr("Locate…"),
                        [this, workspace, file, path] {
                            const QString title = Tr::tr("Locate %1").arg(QFileInfo(path).fileName());
                            const QString start = file.isEmpty() ? m_context.settings.folder() : QFileInfo(file).path();
                            // Nothing but its name is left to tell whether it was a folder.
                            const QString suffix = QFileInfo(path).suffix();
                            const bool wasFolder = suffix.isEmpty() || suffix.front().isDigit();
                            const QString found =
                                wasFolder ? QFileDialog::getExistingDirectory(&m_context.window, title, start)
                                          : QFileDialog::getOpenFileName(&m_context.window, title, start);
                            if (found.isEmpty())
                                return;
                            Workspace located = workspace;
                            relocate(located.inputs, path, found);
                            openLocated(located, file, true);
                        });
}

Input FileCommands::askForFiles(const QString& title) {
    // No filter by extension: formats are told by content.
    const QStringList paths = QFileDialog::getOpenFileNames(&m_context.window, title, m_context.settings.folder());
    if (!paths.isEmpty())
        m_context.settings.setFolder(QFileInfo(paths.front()).path());
    return {.paths = paths};
}

void FileCommands::chooseFiles() {
    open(askForFiles(Tr::tr("Open Runs or a Workspace")));
}

void FileCommands::chooseFolder() {
    const QString folder =
        QFileDialog::getExistingDirectory(&m_context.window, Tr::tr("Open Folder"), m_context.settings.folder());
    if (folder.isEmpty())
        return;
    m_context.settings.setFolder(QFileInfo(folder).path());
    open(Input{.paths = {folder}});
}

void FileCommands::chooseSide(Side side) {
    takeOnSide(side,
               askForFiles(side == Side::Baseline ? Tr::tr("Choose the Baseline") : Tr::tr("Choose the Candidate")));
}

void FileCommands::takeOnSide(Side side, const Input& input) {
    afterInspecting(input, [this, side](const Dropped& dropped) {
        if (dropped.workspace)
            open(dropped);
        else
            setSide(m_context.session, side, dropped);
    });
}

void FileCommands::chooseCandidate() {
    afterInspecting(askForFiles(Tr::tr("Add a Candidate")),
                    [this](const Dropped& dropped) { addCandidate(m_context.session, dropped.whole); });
}

void FileCommands::chooseCandidateFolder() {
    if (const QString folder = QFileDialog::getExistingDirectory(&m_context.window, Tr::tr("Add a Candidate"),
                                                                 m_context.settings.folder());
        !folder.isEmpty())
        takeAsCandidates({.paths = {folder}});
}

void FileCommands::takeAsCandidates(const Input& input) {
    // Each folder is a candidate of its own, while files dropped together are the runs of one.
    const bool areFolders = !input.paths.isEmpty() && std::ranges::all_of(input.paths, [](const QString& path) {
        return QFileInfo(path).isDir();
    });
    const auto add = [this](const Dropped& dropped) { addCandidate(m_context.session, dropped.whole); };
    if (!areFolders)
        return afterInspecting(input, add);
    for (const QString& folder : input.paths)
        afterInspecting({.paths = {folder}}, add);
}

bool FileCommands::save() {
    return m_context.session.file().isEmpty() ? saveAs() : saveTo(m_context.session.file());
}

bool FileCommands::saveAs() {
    const QString& current = m_context.session.file();
    const QString file =
        askWhereToSave(m_context, Tr::tr("Save Workspace"), Tr::tr("benchlens workspace"), workspaceSuffix,
                       current.isEmpty() ? QStringLiteral("comparison") : QFileInfo(current).completeBaseName());
    return !file.isEmpty() && saveTo(file);
}

bool FileCommands::saveTo(const QString& file) {
    try {
        m_context.session.save(file);
    } catch (const Error& error) {
        m_context.showError(error.text(), {}, {});
        return false;
    }
    m_context.settings.addRecent({.workspaceFile = file});
    m_context.showStatus(Tr::tr("Saved %1").arg(QDir::toNativeSeparators(file)));
    return true;
}

bool FileCommands::mayLeave() {
    if (!m_context.session.hasUnsavedWork())
        return true;
    const auto answer =
        QMessageBox::question(&m_context.window, Tr::tr("Save Workspace"),
                              Tr::tr("Your changes are not saved. Keep them in a workspace file?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString askWhereToSave(WindowContext& context, const QString& title, const QString& kind, const QString& suffix,
                       const QString& name) {
    QFileDialog dialog(&context.window, title, context.settings.folder(),
                       QStringLiteral("%1 (*.%2)").arg(kind, suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(name + '.' + suffix);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    context.settings.setFolder(QFileInfo(dialog.selectedFiles().front()).path());
    return dialog.selectedFiles().front();
}

} // namespace benchlens
