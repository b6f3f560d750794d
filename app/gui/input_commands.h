#pragma once

#include "app/gui/window_context.h"
#include "models/items/latest_job.h"

namespace benchlens {

/// Carries out what the user chooses about the inputs: their arrangement, their keys, and the variants' names and
/// order.
class InputCommands : public QObject {
    Q_OBJECT

public:
    /// Answers the requests of the context's state.
    explicit InputCommands(WindowContext& context);

private:
    void chooseBaseline(Symbol variant);
    void saveChoices();

    WindowContext& m_context;
    LatestJob m_saving;
};

} // namespace benchlens
