#pragma once

#include "models/session/request.h"

#include <array>

namespace benchlens {

/// The made-up results that are built into the window.
enum class Example : std::uint8_t { Pair, Alternatives, History };
inline constexpr std::array allExamples{Example::Pair, Example::Alternatives, Example::History};

QString exampleTitle(Example example);
Input exampleInput(Example example);

} // namespace benchlens
