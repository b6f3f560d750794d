#pragma once

#include "models/presentation/overview.h"
#include "views/widgets/page.h"

class QBoxLayout;
class QLabel;

namespace benchlens {

class TableCard;
class Notice;
class VerdictCard;

/// The answer first, then what leads to its rows.
class OverviewPage : public Page {
    Q_OBJECT

public:
    explicit OverviewPage(ViewState& state, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void showFailure(const QString& cause) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectOffers();
    void present(Overview overview);
    void arrangeCards();

    Notice* m_noise;
    VerdictCard* m_verdict;
    Notice* m_direction;
    Notice* m_warnings;
    Notice* m_renames;
    Notice* m_ignoredKeys;
    Notice* m_inferred;
    std::array<TableCard*, Overview::PartCount> m_cards{};
    QWidget* m_methodCard;
    QLabel* m_method;
    std::array<QBoxLayout*, 2> m_columns{};
    std::optional<bool> m_twoColumns;
    Summary m_summary;
    Symbol m_metricInQuestion;
};

} // namespace benchlens
