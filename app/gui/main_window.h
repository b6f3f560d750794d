#pragma once

#include "app/gui/input_commands.h"
#include "app/gui/menus.h"

#include <QMainWindow>

class QStackedWidget;

namespace benchlens {

class DataView;
class Explorer;
class Notice;
class SidesBar;
class StartPage;

/// Connects the pages, the actions and the session.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Settings& settings);
    ~MainWindow() override;

    /// As the command line gives them. The view, if given, is shown once they are read.
    void open(const Input& input, std::optional<View> view = {});
    void openExample(std::optional<View> view = {});

    Session& session() { return m_session; }
    ViewState& state() { return m_state; }
    Explorer& explorer() { return *m_explorer; }
    ExportCommands& exports() { return m_exports; }
    /// Empty if no error is displayed.
    QString errorText() const;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void arrange();
    void connectOpening();
    void connectControls();
    void connectSession();
    void showLoaded(bool replaced, bool onRequest);
    void showSession();
    void showRecents();
    void showError(const QString& text, const QString& button, std::function<void()> remedy);
    void restoreLayout(QWidget* page);
    void restoreColumns(DataView& view);

    ViewState m_state;
    Session m_session{m_state};
    WindowContext m_context;
    FileCommands m_files{m_context};
    ExportCommands m_exports{m_context};
    CompareCommands m_comparing{m_context};
    InputCommands m_choosing{m_context};

    QStackedWidget* m_stack;
    StartPage* m_start;
    Explorer* m_explorer;
    Notice* m_error;
    Menus m_menus;
    SidesBar* m_sides = nullptr;
    std::function<void()> m_remedy;
    bool m_errorIsOfReload = false;
    std::optional<View> m_firstView;
};

} // namespace benchlens
