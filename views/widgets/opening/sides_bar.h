#pragma once

#include "models/session/workspace.h"
#include "views/widgets/page.h"

class QLabel;

namespace benchlens {

class DropZone;

/// Says which run is which, and takes drops that replace a side.
class SidesBar : public Page {
    Q_OBJECT

public:
    /// `trailing` buttons stand at the far end.
    SidesBar(ViewState& state, QAction* swap, const QList<QWidget*>& trailing, QWidget* parent = nullptr);

    /// `reason` says why the sides are as they are. A run alone stands on `sideOfSingle`.
    void setChoice(const QString& reason, Side sideOfSingle);

signals:
    void dropped(benchlens::Side side, const benchlens::Input& input);
    void sideRequested(benchlens::Side side);

protected:
    void refresh() override;

private:
    DropZone* makeZone(Side side);
    void describe(DropZone& zone, Side side);

    DropZone* m_baseline;
    DropZone* m_candidate;
    QLabel* m_reason;
    Side m_sideOfSingle = Side::Candidate;
};

} // namespace benchlens
