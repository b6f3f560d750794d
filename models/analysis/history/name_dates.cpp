#include "models/analysis/history/name_dates.h"

#include <QRegularExpression>

#include <algorithm>

namespace benchlens {
namespace {

QDate dateIn(const QString& path, bool dayFirst) {
    static const QString months = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
    static const QRegularExpression pattern(R"((?:(?<!\d|\d{4}[-._])(?<first>\d\d?)[-._](?<second>\d\d?)[-._])"
                                            R"(|(?:(?<!\d)(?<day>\d\d?)[-_ ]?|(?<![a-z]))(?<month>)" +
                                                months +
                                                R"()[a-z]*[-_ ]?(?:(?<lateDay>\d\d?)[-_ ,]+)?))"
                                                R"((?<year>20\d\d)(?!\d))",
                                            QRegularExpression::CaseInsensitiveOption);
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(path))
        last = match;
    const auto number = [&](const char* name) { return last.captured(QLatin1String(name)).toInt(); };
    if (const QString month = last.captured(QStringLiteral("month")); !month.isEmpty())
        return {number("year"), static_cast<int>(months.indexOf(month.toLower()) / 4) + 1,
                std::max({number("day"), number("lateDay"), 1})};
    return {number("year"), number(dayFirst ? "second" : "first"), number(dayFirst ? "first" : "second")};
}

std::vector<QDate> datesIn(const QStringList& paths, bool dayFirst) {
    std::vector<QDate> dates;
    for (const QString& path : paths)
        if (!dates.emplace_back(dateIn(path, dayFirst)).isValid())
            return {};
    return dates;
}

qint64 daysSpanned(const std::vector<QDate>& dates) {
    const auto [first, last] = std::minmax_element(dates.begin(), dates.end());
    return first->daysTo(*last);
}

} // namespace

std::vector<QDate> datesInNames(const QStringList& paths) {
    const std::vector<QDate> dayFirst = datesIn(paths, true);
    const std::vector<QDate> monthFirst = datesIn(paths, false);
    return monthFirst.empty() || (!dayFirst.empty() && daysSpanned(dayFirst) <= daysSpanned(monthFirst)) ? dayFirst
                                                                                                         : monthFirst;
}

} // namespace benchlens
