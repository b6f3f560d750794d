#pragma once

#include "app/gui/session/arranging.h"
#include "app/gui/window_context.h"
#include "views/widgets/opening/examples.h"
#include <deque>

namespace benchlens {

/// Opening runs and workspaces, and saving a workspace.
class FileCommands {
public:
    explicit FileCommands(WindowContext& context);

    /// What was dropped or pasted: it joins what is open where that makes sense.
    void take(const Input& input);
    void takeOnSide(Side side, const Input& input);
    /// Replaces what is open.
    void open(const Input& input);
    void openExample(Example example);
    void openRecent(const Recent& recent);

    void chooseFiles();
    void chooseFolder();
    void chooseSide(Side side);
    void chooseCandidate();
    void chooseCandidateFolder();
    void takeAsCandidates(const Input& input);

    bool save();
    bool saveAs();
    /// Offers to save notes and rules that would be lost. False if the user would rather stay.
    bool mayLeave();

private:
    Input askForFiles(const QString& title);
    /// Looks into the files off the GUI thread, and then calls `use`. Inputs are taken in the order in which they came.
    void afterInspecting(const Input& input, std::function<void(const Dropped&)> use);
    void inspectNext();
    void open(const Dropped& dropped);
    void openLocated(const Workspace& workspace, const QString& file, bool relocated = false);
    bool saveTo(const QString& file);

    WindowContext& m_context;
    std::deque<std::pair<Input, std::function<void(const Dropped&)>>> m_waiting;
    LatestJob m_inspecting;
};

/// Empty if the user cancels. `kind` names the type of file.
QString askWhereToSave(WindowContext& context, const QString& title, const QString& kind, const QString& suffix,
                       const QString& name);

} // namespace benchlens
