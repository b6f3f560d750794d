#include "app/gui/menus.h"

#include "app/gui/appearance.h"
#include "app/gui/session/arranging.h"
#include "models/base/tr.h"
#include "models/formats/format.h"
#include "views/charts/plain_text.h"
#include "views/widgets/data_view.h"
#include "views/widgets/explorer.h"
#include "views/widgets/filter_bar.h"
#include "views/widgets/opening/drop_zone.h"
#include "views/widgets/trees/case_menu.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMessageBox>

namespace benchlens {
namespace {

/// Some desktops define no key for a standard action.
QKeySequence standardOr(QKeySequence::StandardKey key, const QKeySequence& fallback) {
    return QKeySequence(key).isEmpty() ? fallback : QKeySequence(key);
}

void addChoice(QActionGroup& group, QAction* action, bool checked) {
    action->setCheckable(true);
    action->setChecked(checked);
    group.addAction(action);
}

} // namespace

Menus::Menus(QMenuBar& bar, WindowContext& context, Commands commands, Explorer& explorer)
    : m_context(context), m_commands(commands), m_explorer(explorer) {
    addFileMenu(bar.addMenu(Tr::tr("&File")));
    addEditMenu(bar.addMenu(Tr::tr("&Edit")));
    addCompareMenu(bar.addMenu(Tr::tr("&Compare")));
    addViewMenu(bar.addMenu(Tr::tr("&View")));
    add(bar.addMenu(Tr::tr("&Help")), "about", Tr::tr("&About benchlens"), {}, [this] {
        QMessageBox::about(&m_context.window, Tr::tr("About benchlens"),
                           Tr::tr("benchlens %1 shows what really changed between benchmark runs.\n\nIt reads %2.")
                               .arg(QApplication::applicationVersion(), supportedFormats()));
    })->setMenuRole(QAction::AboutRole);

    connect(&context.session, &Session::changed, this, &Menus::updateActions);
    connect(&context.session, &Session::loadingChanged, this, &Menus::updateActions);
    connect(&context.state, &ViewState::currentCaseChanged, this, &Menus::updateActions);
    updateActions();
}

QAction* Menus::add(QMenu* menu, const char* id, const QString& text, const QKeySequence& keys,
                    std::function<void()> run, Condition condition) {
    auto* action = new QAction(text, &m_context.window);
    action->setObjectName(id);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, std::move(run));
    menu->addAction(action);
    if (condition)
        m_conditions.emplace_back(action, std::move(condition));
    return action;
}

Menus::Condition Menus::whenOpen() const {
    return [&session = m_context.session] { return session.isOpen(); };
}

void Menus::updateActions() {
    for (const auto& [action, condition] : m_conditions)
        action->setEnabled(condition());
}

void Menus::addFileMenu(QMenu* menu) {
    FileCommands& files = m_commands.files;
    ExportCommands& exports = m_commands.exports;
    Session& session = m_context.session;
    add(menu, "open", Tr::tr("&Open…"), QKeySequence::Open, [&files] { files.chooseFiles(); });
    add(menu, "openFolder", Tr::tr("Open &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
        [&files] { files.chooseFolder(); });
    QMenu* recents = menu->addMenu(Tr::tr("Open Rece&nt"));
    connect(recents, &QMenu::aboutToShow, this, [this, recents] { fillRecents(*recents); });
    QMenu* examples = menu->addMenu(Tr::tr("Open an Exam&ple"));
    for (const Example example : allExamples)
        add(examples, example == Example::Pair ? "openExample" : "", exampleTitle(example), {},
            [&files, example] { files.openExample(example); });
    menu->addSeparator();
    add(
        menu, "reload", Tr::tr("&Reload"), QKeySequence::Refresh, [&session] { session.reload(); }, whenOpen());
    QAction* watch = menu->addAction(Tr::tr("Reload &When Files Change"));
    watch->setCheckable(true);
    watch->setChecked(m_context.settings.watchesFiles());
    connect(watch, &QAction::toggled, this, [this](bool watches) {
        m_context.settings.setWatchesFiles(watches);
        m_context.session.setWatching(watches);
    });
    add(
        menu, "cancelLoading", Tr::tr("Stop Loading"), QKeySequence::Cancel, [&session] { session.cancelLoading(); },
        [&session] { return session.isLoading(); });
    menu->addSeparator();
    add(
        menu, "save", Tr::tr("&Save Workspace"), QKeySequence::Save, [&files] { files.save(); }, whenOpen());
    add(
        menu, "saveAs", Tr::tr("Save Workspace &As…"),
        standardOr(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S), [&files] { files.saveAs(); }, whenOpen());
    menu->addSeparator();

    m_export = new QMenu(&m_context.window);
    add(
        m_export, "exportMarkdown", Tr::tr("Export &Markdown…"), Qt::CTRL | Qt::Key_E,
        [this, &exports] { exports.previewMarkdown(m_explorer); }, whenOpen());
    add(
        m_export, "copyMarkdown", Tr::tr("Cop&y as Markdown"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
        [this, &exports] { exports.copyMarkdown(ReportChoices::keptIn(m_context.state)); }, whenOpen());
    add(
        m_export, "exportHtml", Tr::tr("Export &HTML…"), {}, [&exports] { exports.saveAs(OutputFormat::Html); },
        whenOpen());
    add(
        m_export, "exportJson", Tr::tr("Export &JSON…"), {}, [&exports] { exports.saveAs(OutputFormat::Json); },
        whenOpen());
    add(
        m_export, "exportCsv", Tr::tr("Export CS&V…"), {}, [&exports] { exports.saveAs(OutputFormat::Csv); },
        whenOpen());
    menu->addActions(m_export->actions());
    menu->addSeparator();
    add(
        menu, "close", Tr::tr("&Close"), QKeySequence::Close,
        [&files, &session] {
            if (files.mayLeave())
                session.close();
        },
        whenOpen());
    add(menu, "quit", Tr::tr("&Quit"), standardOr(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q), [this] {
        m_context.window.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::fillRecents(QMenu& menu) {
    menu.clear();
    const std::vector<Recent> recents = m_context.settings.recents();
    for (const Recent& recent : recents)
        menu.addAction(plainCaption(recent.label()), this, [this, recent] { m_commands.files.openRecent(recent); });
    menu.addSeparator();
    menu.addAction(Tr::tr("Clear List"), this,
                   [this] {
                       m_context.settings.clearRecents();
                       emit recentsCleared();
                   })
        ->setEnabled(!recents.empty());
}

void Menus::addEditMenu(QMenu* menu) {
    ViewState& state = m_context.state;
    FilterBar& filter = m_explorer.filterBar();
    const Condition withCase = [&state] { return state.currentCase().has_value(); };
    // The key stays with whatever has the focus, so that charts and text can be copied too.
    add(
        menu, "copy", Tr::tr("&Copy Rows") + '\t' + QKeySequence(QKeySequence::Copy).toString(QKeySequence::NativeText),
        {},
        [this] {
            if (const auto* view = qobject_cast<DataView*>(m_context.window.focusWidget()))
                view->copy();
        },
        whenOpen());
    add(menu, "paste", Tr::tr("&Paste Results"), QKeySequence::Paste,
        [this] { m_commands.files.take(inputFrom(QApplication::clipboard()->mimeData())); });
    menu->addSeparator();
    add(
        menu, "find", Tr::tr("&Filter"), QKeySequence::Find, [&filter] { filter.setFocus(Qt::ShortcutFocusReason); },
        whenOpen());
    add(
        menu, "clearFilters", Tr::tr("C&lear Filters"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, [&filter] { filter.clear(); },
        whenOpen());
    menu->addSeparator();
    add(
        menu, "note", Tr::tr("&Note on Case…"), Qt::Key_F2,
        [&state] { emit state.noteRequested(*state.currentCase()); }, withCase);
    add(
        menu, "source", Tr::tr("&Source Record"), Qt::CTRL | Qt::Key_U,
        [&state] { requestSource(state, state.comparison()->origin(*state.currentCase())); }, withCase);
}

void Menus::addCompareMenu(QMenu* menu) {
    FileCommands& files = m_commands.files;
    CompareCommands& comparing = m_commands.comparing;
    Session& session = m_context.session;
    add(menu, "chooseBaseline", Tr::tr("Choose &Baseline…"), Qt::CTRL | Qt::Key_B,
        [&files] { files.chooseSide(Side::Baseline); });
    add(menu, "chooseCandidate", Tr::tr("Choose &Candidate…"), Qt::CTRL | Qt::SHIFT | Qt::Key_B,
        [&files] { files.chooseSide(Side::Candidate); });
    m_candidates = menu->addMenu(Tr::tr("C&andidates"));
    m_conditions.emplace_back(m_candidates->menuAction(), whenOpen());
    m_addCandidate = add(
        m_candidates, "addCandidate", Tr::tr("&Add a Candidate…"), {}, [&files] { files.chooseCandidate(); },
        whenOpen());
    m_addCandidateFolder = add(
        m_candidates, "addCandidateFolder", Tr::tr("Add a &Folder as a Candidate…"), {},
        [&files] { files.chooseCandidateFolder(); }, whenOpen());
    connect(m_candidates, &QMenu::aboutToShow, this, &Menus::fillCandidates);
    m_swap = add(
        menu, "swap", Tr::tr("&Swap Baseline and Candidate"), Qt::CTRL | Qt::Key_T, [&session] { swapSides(session); },
        [&session] { return canSwap(session); });
    m_swap->setToolTip(Tr::tr("Swap baseline and candidate"));
    m_swap->setIconText(QStringLiteral("⇄"));
    menu->addSeparator();
    add(
        menu, "compareByKey", Tr::tr("Compare by &Key…"), Qt::CTRL | Qt::Key_K,
        [&comparing] { comparing.compareByKey(); }, whenOpen());
    add(
        menu, "resetPairing", Tr::tr("Reset Ma&tching"), {}, [&comparing] { comparing.resetPairing(); },
        [&session] { return session.workspace().comparesByKey() || !session.workspace().ignoredKeys.empty(); });
    menu->addSeparator();
    add(
        menu, "editRules", Tr::tr("Edit &Rules…"), {}, [&comparing] { comparing.editRules(); }, whenOpen());
    add(
        menu, "editMapping", Tr::tr("Correct the &Mapping…"), {}, [&comparing] { comparing.editMapping(); },
        [&state = m_context.state] { return state.comparison() && state.comparison()->inferredRun(); });
}

void Menus::fillCandidates() {
    m_candidates->clear();
    m_candidates->addActions({m_addCandidate, m_addCandidateFolder});
    Session& session = m_context.session;
    const std::vector<Input>& candidates = session.workspace().inputs.candidates;
    if (candidates.size() < 2)
        return;
    QMenu* remove = m_candidates->addMenu(Tr::tr("Remove"));
    for (std::size_t place = 0; place < candidates.size(); ++place)
        remove->addAction(plainCaption(candidates[place].label()), this,
                          [&session, place] { removeCandidate(session, place); });
}

void Menus::addViewMenu(QMenu* menu) {
    int number = 0;
    for (const View view : allViews) {
        // The others keep the numbers that users know.
        const int digit = view == View::Matrix ? 8 : number++;

        add(
            menu, qPrintable("view_" + viewId(view)), viewTitle(view), Qt::CTRL | Qt::Key(Qt::Key_1 + digit),
            [this, view] {
                m_explorer.setView(view);
                m_explorer.focusPage();
            },
            whenOpen());
    }
    menu->addSeparator();
    QAction* details = menu->addAction(Tr::tr("Case &Details"));
    details->setShortcut(Qt::CTRL | Qt::Key_D);
    details->setCheckable(true);
    details->setChecked(m_context.settings.showsDetails());
    m_explorer.setDetailsWanted(details->isChecked());
    connect(details, &QAction::toggled, this, [this](bool shown) {
        m_context.settings.setShowsDetails(shown);
        m_explorer.setDetailsWanted(shown);
    });
    menu->addSeparator();
    addPreferences(menu);
}

void Menus::addPreferences(QMenu* menu) {
    Settings& settings = m_context.settings;
    QMenu* themes = menu->addMenu(Tr::tr("&Theme"));
    auto* themeGroup = new QActionGroup(this);
    const std::pair<Theme, QString> themeTitles[] = {
        {Theme::System, Tr::tr("System")}, {Theme::Light, Tr::tr("Light")}, {Theme::Dark, Tr::tr("Dark")}};
    for (const auto& choice : themeTitles) {
        addChoice(*themeGroup,
                  themes->addAction(choice.second, this,
                                    [&settings, theme = choice.first] {
                                        settings.setTheme(theme);
                                        applyTheme(theme);
                                    }),
                  settings.theme() == choice.first);
    }

    QMenu* languages = menu->addMenu(Tr::tr("&Language"));
    auto* languageGroup = new QActionGroup(this);
    const std::pair<QString, QString> languageTitles[] = {
        {"", Tr::tr("System")}, {"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}};
    for (const auto& choice : languageTitles) {
        addChoice(*languageGroup,
                  languages->addAction(choice.second, this,
                                       [this, language = choice.first] {
                                           m_context.settings.setLanguage(language);
                                           m_context.showStatus(
                                               Tr::tr("The language changes when benchlens is next started."));
                                       }),
                  settings.language() == choice.first);
    }
}

} // namespace benchlens
