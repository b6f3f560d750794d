#pragma once

#include "models/analysis/baseline_choice.h"
#include "models/analysis/findings/findings.h"
#include "models/analysis/key_pairing.h"

namespace benchlens {

/// "The regressions cluster in all 9 cases of modality vision, …"; empty without clusters.
QString clusterText(std::span<const Cluster> clusters);
QString warningText(const Findings& findings, const Warning& warning);
/// That the machine looks noisy, and how to get a firm answer.
QString scatterText(const Scatter& scatter);
/// Which keys keep the cases apart.
QString mismatchText(const Comparison& comparison, const Mismatch& mismatch);
/// The values of one entry of the context: all of a few, else the first and the last.
QString valuesText(std::span<const Symbol> values);
/// Those of all candidates.
QString candidateValuesText(const ContextEntry& entry);
/// What the pairing would give, or what to change about it.
QString forecastText(const PairingForecast& forecast);
/// Why the baseline is the baseline.
QString reasonText(const BaselineChoice& choice);

} // namespace benchlens
