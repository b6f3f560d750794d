#pragma once

#include "models/base/problem.h"
#include "views/reports/output_format.h"

#include <span>
#include <string>
#include <vector>

namespace benchlens {

/// What `validate` found.
struct Validation {
    std::vector<Problem> problems;
    std::vector<Problem> notes;
    std::size_t files = 0;
    std::size_t cases = 0;
};

/// Lists every problem, however many there are.
std::string validationText(const Validation& validation, OutputFormat format);

} // namespace benchlens
