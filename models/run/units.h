#pragma once

#include "models/run/metric.h"

#include <QLocale>
#include <QString>

namespace benchlens {

/// Times are held in "s", sizes in "bytes" and rates in "<things>/s". Any other unit is held as written.
inline const Symbol secondsUnit{"s"};
inline const Symbol bytesUnit{"bytes"};

/// Whether the held unit is a time, a size or a size per something, so that a bare number could be in any of its
/// scales.
inline bool needsWrittenUnit(Symbol held) {
    return held == secondsUnit || held.view().starts_with(bytesUnit.view());
}

/// How a unit, as a file writes it, maps to the held one.
struct Unit {
    Symbol held;
    double multiplier = 1;
    double divisor = 1;
    /// Lower for a time, higher for a rate, else none.
    Direction better = Direction::None;

    double toHeld(double value) const { return value * multiplier / divisor; }
    double fromHeld(double value) const { return value * divisor / multiplier; }
};

/// Knows times (ns, "us/op", seconds), sizes (B/op; kB and MB are decimal, KiB and MiB binary) and rates (ops/ms,
/// MB/s).
Unit parseUnit(std::string_view written);
/// "ms" for "millis", if `held` is seconds. Empty unless the word is a time or a size that is held so.
std::string_view symbolOfUnit(std::string_view word, Symbol held);

struct Quantity {
    /// In the held unit.
    double value = 0;
    Unit unit;
};
/// A number with an optional unit after it: "12.5 ms".
std::optional<Quantity> parseQuantity(std::string_view text);

/// The unit that suits a held value of about this size, for an axis: divide by `scale` and show `label`.
struct DisplayUnit {
    double scale = 1;
    QString label;
};
DisplayUnit displayUnit(double magnitude, Symbol unit);

/// "4.21 ms", or a dash for no value. Files take the default locale argument; the screen passes QLocale().
QString formatValue(double value, Symbol unit, const QLocale& locale = QLocale::c());
/// "+25.0%", or a dash for no value.
QString formatChange(double change, const QLocale& locale = QLocale::c());
/// A share without a sign or trailing zeros: "5%".
QString formatShare(double share, const QLocale& locale = QLocale::c());

/// "lower", "higher" or "none", as in JSON and rules files.
std::string_view directionId(Direction direction);
std::optional<Direction> directionFromId(std::string_view id);

} // namespace benchlens
