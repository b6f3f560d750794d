#pragma once

#include "views/widgets/page.h"

class QLabel;

namespace benchlens {

class DeltaBars;
class DeltaProfile;
class ScatterChart;
struct DeltaPlot;

/// The chosen metric's changes: sorted bars, a scatter of the two sides, and the shape of the whole suite.
class DeltasPage : public Page {
    Q_OBJECT

public:
    explicit DeltasPage(ViewState& state, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void showFailure(const QString& cause) override;
    void showCurrentCase() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Prepared;

    void present(Prepared prepared);
    /// A low page has room for one chart beside the bars.
    void fitProfile();

    std::shared_ptr<const DeltaPlot> m_plot;
    DeltaBars* m_bars;
    ScatterChart* m_scatter;
    DeltaProfile* m_profile;
    QLabel* m_footnote;
};

} // namespace benchlens
