#pragma once

// The folder in which `benchlens-cli run` keeps its results: a manifest, and baseline/run-001 and candidate/run-001 for
// the first pair. A run appears in one step and counts once its partner has, so the folder can be read at any time.

#include "models/formats/loader.h"
#include "models/session/reading.h"

#include <QStringList>
#include <array>

namespace benchlens {

/// What was measured on one side.
struct MeasuredSide {
    QString command;
    QString build;
    /// Empty where it is not known.
    QString commit;
    /// A digest of the changes since that commit; empty if there were none.
    QString uncommitted;

    bool operator==(const MeasuredSide&) const = default;
};

struct Manifest {
    /// The baseline, then the candidate.
    std::array<MeasuredSide, 2> sides;
    /// The last call ended because all cases were decided, or its budget was spent.
    bool isFinished = false;
};

inline constexpr std::array sideFolderNames{"baseline", "candidate"};

bool isRunFolder(const QString& path);
/// Both throw `Error`.
Manifest readManifest(const QString& folder);
void writeManifest(const QString& folder, const Manifest& manifest);

/// Where the folder keeps a copy of the baseline's rules, if it has one.
QString keptRulesIn(const QString& folder);

/// The numbers of the runs that both sides have, in order.
std::vector<unsigned> pairsIn(const QString& folder);
QString runPath(const QString& folder, std::size_t side, unsigned number);

/// Fills in the parts and the sampling. Equal results still count as runs of their own. Throws `Error`, also if there
/// is no pair yet, and `Cancelled`.
void readRunFolder(const QString& folder, const LoadOptions& options, Loaded& loaded);

} // namespace benchlens
