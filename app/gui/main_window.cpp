#include "app/gui/main_window.h"

#include "models/base/tr.h"
#include "views/charts/chart_frame.h"
#include "views/widgets/data_view.h"
#include "views/widgets/explorer.h"
#include "views/widgets/filter_bar.h"
#include "views/widgets/judging_bar.h"
#include "views/widgets/loading_bar.h"
#include "views/widgets/notice.h"
#include "views/widgets/opening/drop_zone.h"
#include "views/widgets/opening/sides_bar.h"
#include "views/widgets/opening/start_page.h"
#include "views/widgets/splitter_place.h"
#include "views/widgets/trees/tree_page.h"

#include <QDialog>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QPushButton>
#include <QStackedWidget>
#include <QStatusBar>
#include <QVBoxLayout>

#include <utility>

namespace benchlens {
namespace {

constexpr int statusMs = 8000;

QPushButton* menuButton(const QString& text, QMenu* menu) {
    auto* button = new QPushButton(text);
    button->setMenu(menu);
    return button;
}

} // namespace

MainWindow::MainWindow(Settings& settings)
    : m_context{*this,
                m_session,
                m_state,
                settings,
                std::bind_front(&MainWindow::showError, this),
                [this](const QString& text) { statusBar()->showMessage(text, statusMs); }},
      m_stack(new QStackedWidget), m_start(new StartPage), m_explorer(new Explorer(m_state)),
      m_error(new Notice(Notice::Kind::Failure)),
      m_menus(*menuBar(), m_context, {m_files, m_exports, m_comparing}, *m_explorer) {
    setAcceptDrops(true);
    arrange();
    connectOpening();
    connectControls();
    connectSession();

    if (!restoreGeometry(settings.layout("window")))
        resize(1400, 900);
    restoreLayout(m_explorer);
    m_explorer->setDetailsLayout(settings.layout("details"));
    m_session.setWatching(settings.watchesFiles());
    showSession();
    m_start->setFocus();
}

MainWindow::~MainWindow() {
    // Pages and dialogs refer to members, which would otherwise go first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::arrange() {
    auto* loading = new LoadingBar([this] { return m_session.loadedFraction(); });
    connect(loading, &LoadingBar::cancelled, &m_session, &Session::cancelLoading);
    connect(&m_session, &Session::loadingChanged, loading,
            [loading](bool running, bool onRequest) { loading->setRunning(running && onRequest); });
    m_error->setObjectName("error");
    m_error->addDismissButton();
    connect(m_error, &Notice::buttonClicked, this, [this] {
        const auto remedy = m_remedy; // It may set the next one.
        remedy();
    });
    m_sides = new SidesBar(m_state, m_menus.swapAction(), m_menus.candidatesMenu(),
                           {menuButton(Tr::tr("Export"), m_menus.exportMenu())});
    m_stack->addWidget(m_start);
    m_stack->addWidget(m_explorer);
    m_start->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(pageSpacing + 2, pageSpacing - 2, pageSpacing + 2, pageSpacing);
    layout->addWidget(m_sides);
    layout->addWidget(m_error);
    layout->addWidget(loading);
    layout->addWidget(m_stack, 1);

    statusBar()->setSizeGripEnabled(false);
    statusBar()->hide();
    connect(statusBar(), &QStatusBar::messageChanged, this,
            [this](const QString& text) { statusBar()->setHidden(text.isEmpty()); });
}

void MainWindow::connectOpening() {
    const auto takeOnSide = [this](Side side, const Input& input) { m_files.takeOnSide(side, input); };
    const auto chooseSide = [this](Side side) { m_files.chooseSide(side); };
    // Queued: taking a drop may ask a question, which must not hold up the program that it was dragged from.
    connect(m_start, &StartPage::dropped, this, takeOnSide, Qt::QueuedConnection);
    connect(m_sides, &SidesBar::dropped, this, takeOnSide, Qt::QueuedConnection);
    connect(
        m_sides, &SidesBar::candidatesDropped, this, [this](const Input& input) { m_files.takeAsCandidates(input); },
        Qt::QueuedConnection);
    connect(m_start, &StartPage::sideRequested, this, chooseSide);
    connect(m_sides, &SidesBar::sideRequested, this, chooseSide);
    connect(m_start, &StartPage::filesRequested, this, [this] { m_files.chooseFiles(); });
    connect(m_start, &StartPage::folderRequested, this, [this] { m_files.chooseFolder(); });
    connect(m_start, &StartPage::exampleRequested, this, [this](Example example) { m_files.openExample(example); });
    connect(m_start, &StartPage::recentRequested, this,
            [this](std::size_t place) { m_files.openRecent(m_context.settings.recents().at(place)); });
    connect(&m_menus, &Menus::recentsCleared, this, &MainWindow::showRecents);
}

void MainWindow::connectControls() {
    const auto setter = [this]<class Value, class Owner>(Stage stage, Value Owner::*member) {
        return [this, stage, member](const Value& value) {
            m_session.change(stage, [&](Workspace& workspace) { workspace.*member = value; });
        };
    };
    connect(m_explorer, &Explorer::viewChanged, this, setter(Stage::Done, &Workspace::view));
    connect(&m_explorer->treePage(TreeKind::Models), &TreePage::treeLayoutChosen, this,
            setter(Stage::Done, &Workspace::models));
    connect(&m_explorer->treePage(TreeKind::Tests), &TreePage::treeLayoutChosen, this,
            setter(Stage::Done, &Workspace::tests));
    connect(&m_explorer->filterBar(), &FilterBar::filterChosen, this, setter(Stage::Select, &Workspace::filter));
    connect(&m_explorer->filterBar(), &FilterBar::verdictsChosen, this, setter(Stage::Select, &Workspace::verdicts));
    connect(&m_explorer->judgingBar(), &JudgingBar::thresholdChosen, this,
            setter(Stage::Threshold, &Workspace::threshold));
    connect(&m_state, &ViewState::choicesChanged, this, setter(Stage::Done, &Workspace::choices));
    connect(&m_state, &ViewState::metricRequested, this, setter(Stage::Select, &Workspace::metric));
    connect(&m_state, &ViewState::exportRequested, this, [this] { m_exports.previewMarkdown(*m_explorer, true); });

    connect(m_explorer, &Explorer::pageAdded, this, [this](QWidget* page) {
        restoreLayout(page);
        for (ChartFrame* chart : page->findChildren<ChartFrame*>())
            connect(chart, &ChartFrame::saveRequested, &m_exports,
                    [this, chart](const QString& suffix) { m_exports.saveChartAs(*chart, suffix); });
    });
}

void MainWindow::connectSession() {
    connect(&m_session, &Session::changed, this, &MainWindow::showSession);
    connect(&m_session, &Session::loaded, this, &MainWindow::showLoaded);
    connect(&m_session, &Session::failed, this, [this](const Problem& problem, const QString& message, bool ofReload) {
        const QString file = toQString(problem.file);
        if (QFileInfo(file).fileName() != QLatin1String("benchlens.yaml") || !QFileInfo::exists(file))
            showError(message, {}, {});
        else
            showError(message, Tr::tr("Edit Rules…"),
                      [this, file, retry = m_session.retrier()] { m_comparing.repairRules(file, retry); });
        m_errorIsOfReload = ofReload;
    });
}

void MainWindow::open(const Input& input, std::optional<View> view) {
    m_firstView = view;
    m_files.open(input);
}

void MainWindow::openExample(std::optional<View> view) {
    m_firstView = view;
    m_files.openExample(Example::Pair);
}

void MainWindow::showLoaded(bool replaced, bool onRequest) {
    if (onRequest || m_errorIsOfReload)
        m_error->say({});
    const QString& file = m_session.file();
    m_context.settings.addRecent(file.isEmpty() ? Recent{.inputs = m_session.workspace().inputs}
                                                : Recent{.workspaceFile = file});
    if (!replaced && !m_state.history() && m_explorer->view() == View::History)
        m_explorer->setView(View::Overview);
    if (!replaced)
        return;
    m_explorer->startAfresh();
    for (DataView* table : m_explorer->findChildren<DataView*>())
        if (!table->objectName().isEmpty())
            restoreColumns(*table);
    const View usual = file.isEmpty() && m_state.history() ? View::History : m_session.workspace().view;
    const View view = std::exchange(m_firstView, {}).value_or(usual);
    m_session.change(Stage::Done, [view](Workspace& workspace) { workspace.view = view; });
    m_explorer->setView(view);
    m_explorer->focusPage();
}

void MainWindow::showSession() {
    const Workspace& workspace = m_session.workspace();
    const bool isOpen = m_session.isOpen();
    if (!isOpen)
        showRecents();
    m_explorer->mirror(workspace);
    m_sides->setChoice(m_session.result().reason, workspace.inputs.baseline.empty() ? Side::Candidate : Side::Baseline);
    m_sides->setVisible(isOpen);
    m_stack->setCurrentWidget(isOpen ? static_cast<QWidget*>(m_explorer) : m_start);

    const QString subject =
        m_session.file().isEmpty() ? workspace.inputs.label() : QFileInfo(m_session.file()).fileName();
    setWindowTitle(isOpen ? QStringLiteral("%1[*] — benchlens").arg(subject) : QStringLiteral("benchlens[*]"));
    setWindowModified(m_session.hasUnsavedWork());
}

void MainWindow::showRecents() {
    std::vector<StartPage::RecentEntry> entries;
    for (const Recent& recent : m_context.settings.recents())
        entries.push_back({recent.label(), recent.place()});
    m_start->setRecent(entries);
}

void MainWindow::showError(const QString& text, const QString& button, std::function<void()> remedy) {
    m_remedy = std::move(remedy);
    m_errorIsOfReload = false;
    m_error->say(text, button);
    if (!button.isEmpty() && !m_session.isOpen())
        m_error->focusButton();
}

QString MainWindow::errorText() const {
    return m_error->text();
}

void MainWindow::restoreLayout(QWidget* page) {
    for (QSplitter* splitter : page->findChildren<QSplitter*>())
        if (!splitter->objectName().isEmpty())
            rememberPlace(*splitter, m_context.settings.layout(splitter->objectName()));
    for (DataView* view : page->findChildren<DataView*>()) {
        if (view->objectName().isEmpty())
            continue;
        restoreColumns(*view);
        connect(view, &DataView::columnsChosen, this, [this, view] {
            m_context.settings.setColumns(view->objectName(), view->columnChoice());
            m_state.choose(view->objectName() + ".shown", view->columnChoice().keys(true));
            m_state.choose(view->objectName() + ".hidden", view->columnChoice().keys(false));
        });
    }
}

/// The workspace's choice overrules the one that is remembered for all files.
void MainWindow::restoreColumns(DataView& view) {
    DataView::ColumnChoice choice = m_context.settings.columns(view.objectName());
    for (const bool isShown : {true, false})
        for (const QString& id : m_state.choice(view.objectName() + (isShown ? ".shown" : ".hidden")))
            choice[id] = isShown;
    view.setColumnChoice(choice);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    acceptRuns(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (acceptRuns(*event))
        QMetaObject::invokeMethod(
            this, [this, input = inputFrom(event->mimeData())] { m_files.take(input); }, Qt::QueuedConnection);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_files.mayLeave())
        return event->ignore();
    m_session.cancelLoading();
    m_context.settings.setLayout("window", saveGeometry());
    m_context.settings.setLayout("details", m_explorer->detailsLayout());
    for (const QSplitter* splitter : m_explorer->findChildren<QSplitter*>())
        if (isPlacedByUser(*splitter))
            m_context.settings.setLayout(splitter->objectName(), splitter->saveState());
}

} // namespace benchlens
