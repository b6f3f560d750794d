#pragma once

#include "app/gui/session/findings.h"
#include "models/items/latest_job.h"

#include <QElapsedTimer>
#include <QTimer>

namespace benchlens {

/// What is open. Takes changes of the workspace, works them out off the GUI thread, and puts the result on show.
/// A change that fails or is cancelled leaves everything as it was.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(ViewState& state, QObject* parent = nullptr);

    bool isOpen() const { return !m_findings.empty(); }
    const Workspace& workspace() const { return m_workspace; }
    const Findings& findings() const { return m_findings; }
    /// The workspace file that was opened or saved last, if any.
    const QString& file() const { return m_file; }
    /// Notes or rules were changed that no file holds.
    bool hasUnsavedWork() const { return m_unsaved; }

    /// Replaces all that is open.
    void open(LoadRequest request, const QString& file = {});
    /// Other runs, or other rules, under the same filters and notes.
    void setInputs(Inputs inputs, bool chooseSides = false, const QStringList& monitors = {});
    void setRules(const QString& file, std::shared_ptr<const Rules> ownRules);
    void reload();
    /// Asks again for what was asked for last, as after its cause of failure has been mended.
    void retry();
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
    void loaded(bool replaced);
    /// The workspace or the findings have changed.
    void changed();
    void failed(const benchlens::Problem& problem, const QString& message);
    /// `onRequest` is false while a watched file is read again.
    void loadingChanged(bool loading, bool onRequest);
    void closed();

private:
    enum class Purpose : std::uint8_t { Open, Amend, Follow };
    void startLoad(LoadRequest request, Purpose purpose, const QString& file = {});
    void startUpdate();
    void publish(Findings findings);
    void lookForChanges();

    ViewState& m_state;
    Workspace m_workspace;
    /// The last one that could be worked out.
    Workspace m_soundWorkspace;
    Findings m_findings;
    QString m_file;
    bool m_unsaved = false;

    LatestJob m_loadJob;
    Purpose m_purpose = Purpose::Open;
    std::function<void()> m_retry;
    LatestJob m_updateJob;
    Stage m_pending = Stage::Done;
    /// The earliest stage that was changed while files were being read.
    Stage m_changedMeanwhile = Stage::Done;

    LatestJob m_watchJob;
    QTimer m_watchTimer;
    QElapsedTimer m_loadClock;
    std::vector<FileStamp> m_stamps;
};

} // namespace benchlens
