#pragma once

#include "models/analysis/evidence/evidence.h"
#include "models/analysis/evidence/margin.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace benchlens {

/// How the smaller side's number of runs lets noise be measured. Only cases of one design are pooled.
enum class Design : std::uint8_t {
    /// One run: noise is the whole range of the other side.
    Lone,
    /// Two or three: noise is the whole range of both sides.
    Few,
    /// More: noise is the scatter of the best runs, whatever happened to the others.
    Many
};

Design designFor(std::size_t baselineRuns, std::size_t candidateRuns);

/// Two sides' floors and the noise around them, as costs: on the case's `Scale`, and negated where higher is better.
struct Contrast {
    double baseline = 0;
    double candidate = 0;
    /// The standard deviation between runs, as far as it affects the floors.
    double deviation = 0;
    /// The standard deviation that the whole range of the runs suggests.
    double wholeDeviation = 0;

    double loss() const { return candidate - baseline; }
};

/// One case's runs on both sides, ready to be compared as they are or dealt to the sides anew.
/// A run's slot is its position among the family's runs, the baseline's first.
class CaseRuns {
public:
    CaseRuns() = default;
    /// At least one side must have several runs. The question must outlive this.
    CaseRuns(const Question& question, std::size_t firstCandidateSlot);

    const Contrast& observed() const { return m_observed; }
    /// The contrast when the observed loss is taken out, and the first slots of `order` stand for the candidate.
    Contrast relabelled(std::span<const std::uint32_t> order) const;

    /// The standard error of the loss, for a deviation of one.
    double errorFactor() const;
    /// The degrees of freedom of `Contrast::deviation`.
    double freedom() const { return m_sides[0].freedom + m_sides[1].freedom; }
    /// The degrees of freedom of the loss over its own standard error.
    double scoreFreedom() const;
    /// Adds each run's departure from its side's mean to its slot, scaled to a length of one in all.
    void addDepartures(std::span<double> sums) const;

    std::size_t baselineCount() const { return m_sides[0].count; }
    std::size_t candidateCount() const { return m_sides[1].count; }
    Scale scale() const { return m_scale; }
    /// The estimate with its values and counts.
    Estimate values() const;

private:
    struct Run {
        /// The ends of the range in which the run's samples place its median.
        double best = 0;
        double worst = 0;
        std::uint32_t slot = 0;
        bool candidate = false;
    };

    struct Side {
        std::size_t count = 0;
        /// What the range and the scatter of the best runs come to for standard normal noise.
        double normalRange = 0;
        double normalScatter = 0;
        double freedom = 0;
    };

    std::size_t fewer() const { return std::min(m_sides[0].count, m_sides[1].count); }
    void sortRuns();
    Side sideOf(std::size_t count) const;
    double valueOf(double cost, bool candidate) const;
    template <typename IsCandidate>
    Contrast contrast(IsCandidate isCandidate) const;

    const Question* m_question = nullptr;
    std::vector<Run> m_runs;
    std::array<Side, 2> m_sides{};
    Contrast m_observed;
    Scale m_scale = Scale::Ratio;
};

} // namespace benchlens
