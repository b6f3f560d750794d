#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace benchlens {

/// Takes a long text piece by piece.
using TextSink = std::function<void(std::string_view)>;
/// How much a writer gathers before it hands a piece on.
inline constexpr std::size_t textPieceSize = 1 << 16;

} // namespace benchlens
