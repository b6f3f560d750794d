#pragma once

#include "app/gui/window_context.h"
#include "models/analysis/key_pairing.h"

namespace benchlens {

/// Changes to how runs are read, paired and judged, and what the pages ask about a case.
class CompareCommands : public QObject {
    Q_OBJECT

public:
    /// Answers the requests of the context's state.
    explicit CompareCommands(WindowContext& context);

    void editRules();
    /// For a file whose mistake keeps the runs from opening.
    void repairRules(const QString& file, const std::function<void()>& retry);
    void compareByKey();
    void resetPairing();
    void editMapping();
    void editNote(CaseIndex index);
    void showSource(const QString& file, std::uint32_t line);

private:
    void editMappingOf(const RunPtr& run);
    void addAliases(const std::vector<Aliases::ValueAlias>& aliases);
    void pairBy(const KeyPairing& pairing, bool takesAllValues);
    void connectHistory();
    /// Rules that only the workspace holds must not replace a file unseen. False if it has none.
    bool askToSaveOwnRules();
    void saveDirection(Symbol metric, Direction better);

    Input pastedInput(const QString& name) const;

    WindowContext& m_context;
    LatestJob m_preparing;
};

} // namespace benchlens
