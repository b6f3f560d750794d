#pragma once

#include "models/items/problems_model.h"
#include "models/items/view_state.h"
#include "views/widgets/data_view.h"

namespace benchlens {

/// What could not be read, and where. Activating a row shows the line.
class ProblemsView : public DataView {
    Q_OBJECT

public:
    explicit ProblemsView(ViewState& state, QWidget* parent = nullptr);

    void setProblems(const std::shared_ptr<const ProblemList>& problems);

private:
    ProblemsModel* m_model;
    std::shared_ptr<const ProblemList> m_shown;
};

} // namespace benchlens
