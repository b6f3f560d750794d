#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace benchlens {

/// `==` for the short texts that every record repeats, where calling memcmp would cost more than comparing.
[[gnu::always_inline]] inline bool sameText(std::string_view left, std::string_view right) {
    const std::size_t size = left.size();
    if (size != right.size())
        return false;
    const auto sameEnds = [&](auto word) {
        const auto at = [](const char* place) {
            decltype(word) loaded{};
            std::memcpy(&loaded, place, sizeof loaded);
            return loaded;
        };
        const std::size_t last = size - sizeof word;
        return at(left.data()) == at(right.data()) && at(left.data() + last) == at(right.data() + last);
    };
    if (size > 16)
        return left == right;
    if (size >= 8)
        return sameEnds(std::uint64_t{});
    if (size >= 4)
        return sameEnds(std::uint32_t{});
    return size >= 2 ? sameEnds(std::uint16_t{}) : size == 0 || left[0] == right[0];
}

} // namespace benchlens
