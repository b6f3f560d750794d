#include "models/run/units.h"

#include "models/base/numbers.h"
#include "models/base/text.h"
#include "models/base/tr.h"

namespace benchlens {
namespace {

struct Scale {
    std::string_view symbol;
    /// Spellings between spaces, in lower case.
    std::string_view spellings;
    double multiplier;
    double divisor;
};

constexpr Scale times[] = {
    {"ps", " ps picosecond picoseconds ", 1, 1e12},
    {"ns", " ns nsec nsecs nanos nanosecond nanoseconds ", 1, 1e9},
    {"us", " us µs μs usec usecs micros microsecond microseconds ", 1, 1e6},
    {"ms", " ms msec msecs millis millisecond milliseconds ", 1, 1e3},
    {"s", " s sec secs second seconds ", 1, 1},
    {"min", " min mins minute minutes ", 60, 1},
    {"h", " h hr hrs hour hours ", 3600, 1},
    {"day", " day days ", 86400, 1},
};

constexpr Scale sizes[] = {
    {"bytes", " b byte bytes ", 1, 1},
    {"kB", " kb kbytes kilobyte kilobytes ", 1e3, 1},
    {"MB", " mb mbytes megabyte megabytes ", 1e6, 1},
    {"GB", " gb gbytes gigabyte gigabytes ", 1e9, 1},
    {"TB", " tb terabyte terabytes ", 1e12, 1},
    {"KiB", " kib ", 0x1p10, 1},
    {"MiB", " mib ", 0x1p20, 1},
    {"GiB", " gib ", 0x1p30, 1},
    {"TiB", " tib ", 0x1p40, 1},
};

struct Thing {
    std::string_view spellings;
    std::string_view held;
};

constexpr Thing things[] = {
    {" op ops operation operations it iter iters iteration iterations ", "ops"},
    {" req reqs request requests ", "requests"},
    {" t tok toks token tokens ", "tokens"},
    {" frame frames ", "frames"},
    {" item items ", "items"},
    {" sample samples ", "samples"},
    {" img imgs image images ", "images"},
    {" query queries ", "queries"},
};

template <class Entry, std::size_t count>
const Entry* lookUp(const Entry (&table)[count], std::string_view word) {
    if (word.empty() || contains(word, " "))
        return nullptr;
    const std::string spaced = ' ' + lowered(word) + ' ';
    for (const Entry& entry : table)
        if (contains(entry.spellings, spaced))
            return &entry;
    return nullptr;
}

Unit rateUnit(std::string_view amount, const Scale& time) {
    if (const Scale* size = lookUp(sizes, amount))
        return {"bytes/s", size->multiplier * time.divisor, time.multiplier, Direction::Higher};
    if (amount.empty())
        amount = "1";
    double multiple = 1;
    const Thing* thing = lookUp(things, amount);
    if (const auto prefix = std::string_view("kMG").find(amount.substr(0, 1));
        !thing && amount.size() > 2 && prefix < 3) {
        thing = lookUp(things, amount.substr(1));
        multiple = thing ? std::pow(1e3, static_cast<double>(prefix + 1)) : 1;
    }
    return {std::string(thing ? thing->held : amount) + "/s", multiple * time.divisor, time.multiplier,
            Direction::Higher};
}

std::string_view spelledOut(std::string_view unit) {
    constexpr Thing abbreviations[] = {
        {" fps ", "frames/s"}, {" rps ", "requests/s"}, {" qps ", "queries/s"}, {" hz ", "1/s"}};
    const Thing* found = lookUp(abbreviations, unit);
    return found ? found->held : unit;
}

} // namespace

Unit parseUnit(std::string_view written) {
    // As people type them: in full-width letters, or abbreviated with a point.
    std::string plain;
    if (std::any_of(written.begin(), written.end(), [](char c) { return (c & 0x80) != 0; }))
        written = plain = toQString(written).normalized(QString::NormalizationForm_KC).toStdString();
    written = trimmed(written);
    const std::string_view unit = spelledOut(written.substr(0, written.size() - (written.ends_with('.') ? 1 : 0)));
    std::size_t cut = unit.find('/');
    std::size_t cutLength = 1;
    if (cut == std::string_view::npos) {
        cut = unit.find(" per ");
        cutLength = 5;
    }
    const std::string_view amount = trimmed(unit.substr(0, cut));
    const std::string_view per = cut == std::string_view::npos ? "" : trimmed(unit.substr(cut + cutLength));

    // JMH writes a minute as "m", which alone would be a metre.
    const Scale* perTime = lookUp(times, per == "m" ? "min" : per);
    const Scale* time = lookUp(times, amount == "m" && per == "op" ? "min" : amount);
    if (perTime && time)
        return {written};
    if (perTime)
        return rateUnit(amount, *perTime);
    if (time)
        return {secondsUnit, time->multiplier, time->divisor, Direction::Lower};
    if (const Scale* size = lookUp(sizes, amount))
        return {bytesUnit, size->multiplier};
    return {written};
}

std::string_view symbolOfUnit(std::string_view word, Symbol held) {
    const Scale* scale = held == secondsUnit ? lookUp(times, word) : held == bytesUnit ? lookUp(sizes, word) : nullptr;
    return scale ? scale->symbol : std::string_view();
}

std::optional<Quantity> parseQuantity(std::string_view text) {
    text = trimmed(text);
    if (const auto whole = parseNumber(text))
        return Quantity{*whole, {}};
    // The longest start that is a number: the e of "3 events" is not an exponent.
    constexpr std::size_t longestNumber = 40;
    const std::size_t most = std::min({text.size(), longestNumber, text.find_first_not_of("+-.0123456789eE")});
    for (std::size_t length = most; length > 0; --length) {
        const auto number = parseNumber(text.substr(0, length));
        if (!number)
            continue;
        const std::string_view rest = trimmed(text.substr(length));
        if (rest.find_first_of("+-.,:0123456789") == 0)
            return std::nullopt;
        const Unit unit = parseUnit(rest);
        return Quantity{unit.toHeld(*number), unit};
    }
    return std::nullopt;
}

std::string_view directionId(Direction direction) {
    return direction == Direction::Lower ? "lower" : direction == Direction::Higher ? "higher" : "none";
}

std::optional<Direction> directionFromId(std::string_view id) {
    for (const Direction direction : {Direction::None, Direction::Lower, Direction::Higher})
        if (directionId(direction) == id)
            return direction;
    return std::nullopt;
}

} // namespace benchlens
