#pragma once

#include "app/gui/compare_commands.h"
#include "app/gui/export_commands.h"
#include "app/gui/file_commands.h"

#include <QKeySequence>

class QAction;
class QMenu;
class QMenuBar;

namespace benchlens {

class Explorer;

/// The window's actions, their shortcuts, and when each can be used.
class Menus : public QObject {
    Q_OBJECT

public:
    struct Commands {
        FileCommands& files;
        ExportCommands& exports;
        CompareCommands& comparing;
    };
    Menus(QMenuBar& bar, WindowContext& context, Commands commands, Explorer& explorer);

    QAction* swapAction() const { return m_swap; }
    QMenu* exportMenu() const { return m_export; }
    QMenu* candidatesMenu() const { return m_candidates; }

signals:
    void recentsCleared();

private:
    using Condition = std::function<bool()>;
    /// `id` names the action for tests. Without a condition it can always be used.
    QAction* add(QMenu* menu, const char* id, const QString& text, const QKeySequence& keys, std::function<void()> run,
                 Condition condition = {});
    Condition whenOpen() const;
    void addFileMenu(QMenu* menu);
    void addEditMenu(QMenu* menu);
    void addCompareMenu(QMenu* menu);
    void addViewMenu(QMenu* menu);
    void addPreferences(QMenu* menu);
    void fillRecents(QMenu& menu);
    void fillCandidates();
    void updateActions();

    WindowContext& m_context;
    Commands m_commands;
    Explorer& m_explorer;
    std::vector<std::pair<QAction*, Condition>> m_conditions;
    QAction* m_swap = nullptr;
    QAction* m_addCandidate = nullptr;
    QAction* m_addCandidateFolder = nullptr;
    QMenu* m_export = nullptr;
    QMenu* m_candidates = nullptr;
};

} // namespace benchlens
