#include "app/gui/session/session.h"

#include "models/base/lists.h"
#include "models/base/tr.h"
#include "models/items/problems_model.h"
#include "models/session/run_folder.h"
#include "models/session/workspace_file.h"
#include "views/reports/report_files.h"

#include <QFileInfo>
#include <algorithm>
#include <utility>

namespace benchlens {
namespace {

constexpr int shortestWatchMs = 700;
/// A large file that keeps growing is read again at most this share of the time.
constexpr int restPerLoad = 3;

QString whyNotFollowed(const Problem& problem) {
    // As when a benchmark starts anew: the list of formats that an empty file usually gets would be no help.
    if (const QFileInfo file(toQString(problem.file)); file.isFile() && file.size() == 0)
        return Tr::tr("%1 is empty now, so the earlier results are shown.").arg(file.fileName());
    return Tr::tr("The files changed but could not be read again, so the earlier results are shown. %1")
        .arg(problem.text());
}

} // namespace

struct Session::Update {
    Result result;
    Shown shown;

    /// On a worker thread. `earlier` is what was shown of `before`.
    static Update make(const Workspace& workspace, Progress& progress, Result before, Stage from,
                       const Shown& earlier = {}) {
        Result result = answer(workspace.request(), progress, std::move(before), from);
        const ComparisonPtr& comparison = result.comparison();
        Shown shown{.selection = result.selection,
                    .metric = holds(comparison->metricNames(), workspace.metric) ? workspace.metric
                                                                                 : decidingMetric(select(comparison)),
                    .notes = workspace.notes,
                    .history = result.history,
                    .historyRuns = result.historyRuns,
                    .reason = result.reason,
                    .result = std::make_shared<const Result>(result)};
        shown.problems =
            from > Stage::Compare ? earlier.problems : std::make_shared<const ProblemList>(listProblems(shown));
        shown.views =
            from > Stage::Compare ? earlier.views : viewsWithContent(select(comparison), result.history != nullptr);
        return {std::move(result), std::move(shown)};
    }
};

Session::Session(ViewState& state, QObject* parent) : QObject(parent), m_state(state) {
    m_watchTimer.setInterval(shortestWatchMs);
    connect(&m_watchTimer, &QTimer::timeout, this, &Session::lookForChanges);
    connect(&m_loadJob, &LatestJob::runningChanged, this, [this](bool running) {
        if (!running)
            emit loadingChanged(false, m_purpose != Purpose::Follow);
    });
    connect(&m_loadJob, &LatestJob::failed, this, [this](const Problem& problem) {
        if (m_purpose == Purpose::Open && isRunFolder(toQString(problem.file)))
            m_awaitedFolder = toQString(problem.file);
        emit failed(problem, m_purpose == Purpose::Follow ? whyNotFollowed(problem) : problem.text(), !m_bringsRuns);
    });
    connect(&m_updateJob, &LatestJob::failed, this, [this](const Problem& problem) {
        m_pending = Stage::Done;
        m_lastGoodWorkspace.view = m_workspace.view;
        m_lastGoodWorkspace.choices = m_workspace.choices;
        m_workspace = m_lastGoodWorkspace;
        emit changed();
        emit failed(problem, problem.text(), false);
    });
}

void Session::open(LoadRequest request, const QString& file) {
    startLoad(std::move(request), Purpose::Open, file);
}

void Session::setInputs(Inputs inputs, bool chooseSides, const QStringList& monitors) {
    LoadRequest request{m_workspace};
    request.workspace.chooseSides = chooseSides;
    request.workspace.monitors = monitors;
    // A comparison by key looks at one side only, so it would hide the run that is being brought in.
    if (m_workspace.comparesByKey() && inputs != m_workspace.inputs)
        request.workspace.pairByAllKeys();
    request.workspace.inputs = std::move(inputs);
    startLoad(std::move(request), isOpen() ? Purpose::Amend : Purpose::Open);
}

void Session::setRules(const QString& file, std::vector<Aliases::ValueAlias> addedAliases) {
    LoadRequest request{.workspace = m_workspace};
    request.workspace.rulesFile = file;
    request.workspace.ownRules = nullptr;
    request.workspace.addedAliases = std::move(addedAliases);
    startLoad(std::move(request), Purpose::Amend);
}

void Session::addAliases(const std::vector<Aliases::ValueAlias>& aliases) {
    LoadRequest request{.workspace = m_workspace};
    addAllOnce(request.workspace.addedAliases, aliases);
    startLoad(std::move(request), Purpose::Amend);
}

void Session::amendPending(Inputs inputs, bool chooseSides, const QStringList& monitors) {
    LoadRequest request = m_request;
    request.workspace.inputs = std::move(inputs);
    request.workspace.chooseSides = chooseSides;
    addAllOnce(request.workspace.monitors, monitors);
    startLoad(std::move(request), m_purpose, m_requestFile);
}

void Session::reload() {
    if (isOpen())
        startLoad({.workspace = m_workspace, .afresh = true}, Purpose::Amend);
}

std::function<void()> Session::retrier() {
    return
        [this, request = m_request, purpose = m_purpose, file = m_requestFile] { startLoad(request, purpose, file); };
}

void Session::close() {
    for (LatestJob* job : {&m_loadJob, &m_updateJob, &m_watchJob})
        job->cancel();
    m_workspace = {};
    m_pending = Stage::Done;
    m_file.clear();
    m_unsaved = false;
    m_stamps.clear();
    m_awaitedFolder.clear();
    publish({});
    emit closed();
}

void Session::save(const QString& file) {
    QStringList read{m_result.loaded.rules.file};
    for (const RunPtr& run : isOpen() ? m_result.comparison()->allRuns() : Runs())
        for (const std::string& name : run->files)
            read << toQString(name);
    if (isAmongFiles(file, read))
        throw Error(Tr::tr("%1 is an input, and would be overwritten.").arg(file));
    writeWorkspace(m_workspace, m_result.loaded.rules, file);
    m_file = file;
    m_unsaved = false;
    emit changed();
}

void Session::startLoad(LoadRequest request, Purpose purpose, const QString& file) {
    m_purpose = purpose;
    m_request = request;
    m_requestFile = file;
    m_awaitedFolder.clear();
    m_bringsRuns = purpose == Purpose::Open || request.workspace.inputs != m_workspace.inputs;
    m_changedMeanwhile = Stage::Done;
    m_watchJob.cancel();
    m_loadClock.start();
    m_loadJob.start([workspace = request.workspace, before = Result{request.afresh ? Loaded() : m_result.loaded}](
                        Progress& progress) { return Update::make(workspace, progress, before, Stage::Read); },
                    [this, workspace = request.workspace, relocated = request.relocated, purpose, file](Update update) {
                        m_updateJob.cancel();
                        if (purpose == Purpose::Open) {
                            m_workspace = workspace;
                            m_workspace.chooseSides = false;
                            m_workspace.monitors.clear();
                            m_file = file;
                            m_unsaved = relocated && !file.isEmpty();
                        } else if (m_workspace.addedAliases != workspace.addedAliases) {
                            m_unsaved = !workspace.addedAliases.empty() || (m_unsaved && !m_workspace.notes.empty());
                        }
                        if (m_workspace.comparesByKey() && !workspace.comparesByKey() && purpose == Purpose::Amend)
                            m_workspace.pairByAllKeys();
                        m_pending = purpose == Purpose::Open ? Stage::Done : m_changedMeanwhile;
                        // While a watched file was read, the user may have chosen other runs of its history.
                        if (purpose != Purpose::Follow)
                            m_workspace.inputs = update.result.loaded.inputs;
                        m_workspace.rulesFile = workspace.rulesFile;
                        m_workspace.ownRules = workspace.ownRules;
                        m_workspace.addedAliases = workspace.addedAliases;
                        m_stamps = update.result.loaded.stamps();
                        m_watchTimer.setInterval(
                            std::max(shortestWatchMs, static_cast<int>(restPerLoad * m_loadClock.elapsed())));
                        publish(std::move(update));
                        emit loaded(purpose == Purpose::Open, purpose != Purpose::Follow);
                        if (m_pending != Stage::Done)
                            startUpdate();
                    });
    emit loadingChanged(true, purpose != Purpose::Follow);
}

void Session::change(Stage stage, const std::function<void(Workspace&)>& edit) {
    edit(m_workspace);
    if (stage == Stage::Done || !isOpen())
        return;
    m_pending = std::min(m_pending, stage);
    m_changedMeanwhile = std::min(m_changedMeanwhile, stage);
    startUpdate();
}

void Session::setNote(KeySpan keys, const QString& text) {
    m_unsaved = true;
    change(Stage::Select, [&](Workspace& workspace) { workspace.setNote(keys, text); });
}

void Session::startUpdate() {
    m_updateJob.start([before = m_result, workspace = m_workspace, from = m_pending, earlier = m_state.shown()](
                          Progress& progress) { return Update::make(workspace, progress, before, from, earlier); },
                      [this](Update update) {
                          m_pending = Stage::Done;
                          publish(std::move(update));
                      });
}

void Session::publish(Update update) {
    m_lastGoodWorkspace = m_workspace;
    std::swap(m_result, update.result);
    m_state.setChoices(m_workspace.choices);
    update.shown = m_state.show(std::move(update.shown));
    releaseInBackground(std::make_shared<const Update>(std::move(update)));
    emit changed();
}

void Session::setWatching(bool watching) {
    if (watching)
        m_watchTimer.start();
    else
        m_watchTimer.stop();
}

void Session::lookForChanges() {
    if (!m_awaitedFolder.isEmpty() && !m_watchJob.isRunning())
        return m_watchJob.start([folder = m_awaitedFolder](Progress&) { return !pairsIn(folder).empty(); },
                                [this](bool hasPairs) {
                                    if (hasPairs)
                                        startLoad(m_request, Purpose::Open, m_requestFile);
                                });
    if (!isOpen() || isLoading() || m_watchJob.isRunning())
        return;
    m_watchJob.start(
        [stamps = m_stamps](Progress&) {
            std::vector<FileStamp> fresh;
            if (std::any_of(stamps.begin(), stamps.end(), [](const FileStamp& stamp) { return stamp.isOutdated(); }))
                for (const FileStamp& stamp : stamps)
                    fresh.emplace_back(stamp.paths());
            return fresh;
        },
        [this](std::vector<FileStamp> fresh) {
            if (fresh.empty())
                return;
            // If this state of the files cannot be read, it is not tried again until they change once more.
            m_stamps = std::move(fresh);
            startLoad({.workspace = m_workspace}, Purpose::Follow);
        });
}

} // namespace benchlens
