#pragma once

#include "models/items/latest_job.h"
#include "models/items/view_state.h"
#include "models/session/result.h"

#include <QElapsedTimer>
#include <QTimer>

namespace benchlens {

struct LoadRequest {
    Workspace workspace;
    /// Read even the files that have not changed.
    bool afresh = false;
    /// Runs were located again, so the workspace differs from its file.
    bool relocated = false;
};

/// What is open. Takes changes of the workspace, works them out off the GUI thread, and puts the result on screen.
/// A change that fails or is cancelled leaves everything as it was.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(ViewState& state, QObject* parent = nullptr);

    bool isOpen() const { return m_result.comparison() != nullptr; }
    const Workspace& workspace() const { return m_workspace; }
    const Result& result() const { return m_result; }
    /// The workspace file that was opened or saved last, if any.
    const QString& file() const { return m_file; }
    /// Notes, pairings or the places of runs were changed that no file holds.
    bool hasUnsavedWork() const { return m_unsaved; }

    /// Replaces all that is open.
    void open(LoadRequest request, const QString& file = {});
    /// Other runs, or other rules, under the same filters and notes.
    void setInputs(Inputs inputs, bool chooseSides = false, const QStringList& monitors = {});
    /// Goes by a file that was just saved. `addedAliases` are those that it still lacks.
    void setRules(const QString& file, std::vector<Aliases::ValueAlias> addedAliases = {});
    void addAliases(const std::vector<Aliases::ValueAlias>& aliases);
    /// Null unless other runs than those on screen are being read.
    const LoadRequest* pendingRequest() const { return isLoading() && m_bringsRuns ? &m_request : nullptr; }
    /// Asks for other inputs in the place of the pending request's, and keeps the rest of it.
    void amendPending(Inputs inputs, bool chooseSides, const QStringList& monitors);
    void reload();
    /// Returns a call that asks again for what has been asked for last, for when its cause of failure is mended.
    std::function<void()> retrier();
    void close();
    /// Throws `Error`.
    void save(const QString& file);

    /// `edit` may rearrange the inputs, but not bring in new ones.
    void change(Stage stage, const std::function<void(Workspace&)>& edit);
    void setNote(KeySpan keys, const QString& text);

    void setWatching(bool watching);
    bool isLoading() const { return m_loadJob.isRunning(); }
    double loadedFraction() const { return m_loadJob.fraction(); }
    void cancelLoading() { m_loadJob.cancel(); }

signals:
    /// The files were read. `replaced` tells `open` from a change of what was open.
    void loaded(bool replaced, bool onRequest);
    /// The workspace or the result have changed.
    void changed();
    /// `ofReload` if the runs on screen could not be read again.
    void failed(const benchlens::Problem& problem, const QString& message, bool ofReload);
    /// `onRequest` is false while a watched file is read again.
    void loadingChanged(bool loading, bool onRequest);
    void closed();

private:
    enum class Purpose : std::uint8_t { Open, Amend, Follow };
    void startLoad(LoadRequest request, Purpose purpose, const QString& file = {});
    void startUpdate();
    struct Update;
    void publish(Update update);
    void lookForChanges();

    ViewState& m_state;
    Workspace m_workspace;
    /// The last one that could be worked out.
    Workspace m_lastGoodWorkspace;
    Result m_result;
    QString m_file;
    bool m_unsaved = false;

    LatestJob m_loadJob;
    Purpose m_purpose = Purpose::Open;
    /// What was asked for last.
    LoadRequest m_request;
    QString m_requestFile;
    bool m_bringsRuns = false;
    LatestJob m_updateJob;
    Stage m_pending = Stage::Done;
    /// The earliest stage that was changed while files were being read.
    Stage m_changedMeanwhile = Stage::Done;

    LatestJob m_watchJob;
    QTimer m_watchTimer;
    QElapsedTimer m_loadClock;
    std::vector<FileStamp> m_stamps;
    /// The folder of a `run` that could not be opened yet, since it had no pair.
    QString m_awaitedFolder;
};

} // namespace benchlens
