#pragma once

#include "models/items/problems_model.h"
#include "views/widgets/page.h"

namespace benchlens {

/// What could not be read, and where. Activating a row shows the line.
class ProblemsPage : public Page {
    Q_OBJECT

public:
    explicit ProblemsPage(ViewState& state, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    ProblemsModel m_model;
    std::shared_ptr<const ProblemList> m_shown;
};

} // namespace benchlens
