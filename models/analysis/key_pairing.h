#pragma once

#include "models/analysis/comparison.h"

namespace benchlens {

/// Two values of one key as the sides of a comparison: 4 bits against 8.
struct KeyPairing {
    Symbol key;
    Symbol baseline;
    Symbol candidate;
    std::vector<Symbol> ignoredKeys;
};

struct KeyValues {
    Symbol name;
    /// In natural order.
    std::vector<Symbol> values;
};
enum class ValueOrder : std::uint8_t { Natural, Any };
/// The keys that have several values among these cases, in order of first appearance.
std::vector<KeyValues> varyingKeys(const KeyTable& cases, ValueOrder order = ValueOrder::Natural);

struct PairingForecast {
    std::size_t pairs = 0;
    /// Cases that have a side's value but no partner.
    std::size_t unpaired = 0;
    /// Cases that only the ignored keys tell from another of their side.
    std::size_t collisions = 0;
    /// Other keys that have no value in common between the sides, and so keep every case from pairing.
    std::vector<Symbol> separatingKeys;

    bool isUsable() const { return pairs > 0 && collisions == 0; }
};
PairingForecast forecast(const KeyTable& cases, const KeyPairing& pairing);

} // namespace benchlens
