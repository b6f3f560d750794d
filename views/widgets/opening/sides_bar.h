#pragma once

#include "models/session/workspace.h"
#include "views/widgets/page.h"

class QLabel;
class QMenu;

namespace benchlens {

class DropZone;

/// Says which run is which and what a collection was taken for, and takes drops that replace a side or add to it.
class SidesBar : public Page {
    Q_OBJECT

public:
    /// `candidates` opens from the zone for further ones. `trailing` buttons stand at the far end.
    SidesBar(ViewState& state, QAction* swap, QMenu* candidates, const QList<QWidget*>& trailing,
             QWidget* parent = nullptr);

    /// `reason` says why the sides are as they are. A run alone stands on `sideOfSingle`.
    void setChoice(const QString& reason, Side sideOfSingle);

signals:
    void dropped(benchlens::Side side, const benchlens::Input& input);
    void sideRequested(benchlens::Side side);
    void candidatesDropped(const benchlens::Input& input);

protected:
    void refresh() override;

private:
    DropZone* makeZone(Side side);
    void describe(DropZone& zone, Side side);

    DropZone* m_baseline;
    DropZone* m_candidate;
    QLabel* m_reason;
    QWidget* m_arrangement;
    Side m_sideOfSingle = Side::Candidate;
};

} // namespace benchlens
