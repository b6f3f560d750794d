#pragma once

#include "app/gui/window_context.h"

namespace benchlens {

/// Opening runs and workspaces, and saving a workspace.
class FileCommands {
public:
    explicit FileCommands(WindowContext& context) : m_context(context) {}

    /// What was dropped or pasted: it joins what is open where that makes sense.
    void take(const Input& input);
    void takeOnSide(Side side, const Input& input);
    /// Replaces what is open.
    void open(const Input& input);
    void openExample();
    void openRecent(const Recent& recent);

    void chooseFiles();
    void chooseFolder();
    void chooseSide(Side side);
    void chooseCandidate();

    bool save();
    bool saveAs();
    /// Offers to save notes and rules that would be lost. False if the user would rather stay.
    bool mayLeave();

private:
    Input askForFiles(const QString& title);
    void openWorkspaceFile(const QString& file);
    void openLocated(const Workspace& workspace, const QString& file, bool relocated = false);
    bool saveTo(const QString& file);

    WindowContext& m_context;
};

/// Empty if the user cancels. `kind` names the type of file.
QString askWhereToSave(WindowContext& context, const QString& title, const QString& kind, const QString& suffix,
                       const QString& name);

} // namespace benchlens
