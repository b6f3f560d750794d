#include "models/base/text.h"

#include <chrono>

// Written out because it runs once a record, where QDateTime would take longer than all the rest of the reading.

namespace benchlens {
namespace {

class Cursor {
public:
    explicit Cursor(std::string_view text) : m_text(text) {}

    bool done() const { return m_text.empty(); }
    bool atDigit() const { return !done() && isDigit(m_text.front()); }
    bool skip(char c) {
        const bool found = !done() && m_text.front() == c;
        m_text.remove_prefix(found ? 1 : 0);
        return found;
    }
    /// Negative if there are fewer digits.
    int number(int digits) {
        int value = 0;
        for (; digits > 0; --digits, m_text.remove_prefix(1)) {
            if (!atDigit())
                return -1;
            value = value * 10 + (m_text.front() - '0');
        }
        return value;
    }

private:
    std::string_view m_text;
};

std::optional<double> secondsOfDay(Cursor& text) {
    const int hour = text.number(2);
    text.skip(':');
    const int minute = text.number(2);
    const int second = text.skip(':') || text.atDigit() ? text.number(2) : 0;
    if (hour < 0 || hour > 24 || minute < 0 || minute > 59 || second < 0 || second > 60)
        return std::nullopt;
    double digits = 0;
    double scale = 1;
    if (text.skip('.') || text.skip(','))
        while (text.atDigit())
            if (const int digit = text.number(1); scale < 1e15) {
                digits = digits * 10 + digit;
                scale *= 10;
            }
    return hour * 3600 + minute * 60 + second + digits / scale;
}

std::optional<int> zoneOffset(Cursor& text) {
    text.skip(' ');
    if (text.done() || text.skip('Z') || text.skip('z'))
        return 0;
    if (text.skip('U'))
        return text.skip('T') && text.skip('C') ? std::optional(0) : std::nullopt;
    const int sign = text.skip('+') ? 1 : text.skip('-') ? -1 : 0;
    const int hours = text.number(2);
    text.skip(':');
    const int minutes = text.done() ? 0 : text.number(2);
    if (sign == 0 || hours < 0 || minutes < 0)
        return std::nullopt;
    return sign * (hours * 3600 + minutes * 60);
}

} // namespace

std::optional<double> parseTimestamp(std::string_view written) {
    Cursor text(trimmed(written));
    const int year = text.number(4);
    const bool separated = text.skip('-') || text.skip('/');
    const int month = text.number(2);
    if (separated && !text.skip('-') && !text.skip('/'))
        return std::nullopt;
    const int day = text.number(2);
    if (year < 0 || month < 0 || day < 0)
        return std::nullopt;
    const std::chrono::year_month_day date{std::chrono::year(year), std::chrono::month(static_cast<unsigned>(month)),
                                           std::chrono::day(static_cast<unsigned>(day))};
    if (!date.ok())
        return std::nullopt;
    const double midnight = 86400.0 * static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count());
    // Eight bare digits are more often a count than a date.
    if (text.done())
        return separated ? std::optional(midnight) : std::nullopt;
    if (!text.skip('T') && !text.skip(' ') && !text.skip('-') && !text.skip('_'))
        return std::nullopt;
    const std::optional<double> time = secondsOfDay(text);
    const std::optional<int> offset = zoneOffset(text);
    if (!time || !offset || !text.done())
        return std::nullopt;
    return midnight + *time - *offset;
}

} // namespace benchlens
