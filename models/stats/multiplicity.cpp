#include "models/stats/multiplicity.h"

#include "models/stats/distributions.h"

#include <algorithm>
#include <vector>

namespace benchlens {
namespace {

double stepUp(std::span<DirectedP> tests, double direction, double maxFactor) {
    std::vector<DirectedP*> ranked;
    for (DirectedP& test : tests)
        if (test.loss * direction > 0)
            ranked.push_back(&test);
    std::ranges::sort(ranked, {}, &DirectedP::p);
    double p = 1;
    double factor = 1;
    for (std::size_t rank = ranked.size(); rank > 0; --rank) {
        const double discoveries = std::min(static_cast<double>(rank), maxFactor);
        p = std::min(p, ranked[rank - 1]->p / discoveries);
        ranked[rank - 1]->p = p;
        if (isSignificant(static_cast<float>(p)))
            factor = std::max(factor, discoveries);
    }
    return factor;
}

} // namespace

StepUp benjaminiHochberg(std::span<DirectedP> tests, double maxFactor) {
    const double cap = std::clamp(static_cast<double>(tests.size()) / 4, 1., maxFactor);
    return {.better = stepUp(tests, -1, cap), .worse = stepUp(tests, 1, cap)};
}

} // namespace benchlens
