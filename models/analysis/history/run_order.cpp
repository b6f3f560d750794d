#include "models/analysis/history/run_order.h"

#include "models/analysis/history/name_dates.h"
#include "models/base/text.h"
#include "models/base/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>

#include <QUrl>
#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <map>
#include <unordered_set>

namespace benchlens {
namespace {

constexpr std::size_t shortHash = 7;

QFileInfo sourceOf(const Run& run) {
    return QFileInfo(QDir::cleanPath(toQString(run.source)));
}

/// From the context or, for a table with rows of many commits, from a column in which all the run's rows agree.
Symbol valueOfRun(const Run& run, Symbol name) {
    if (const Symbol value = valueOf(run.context, name); !value.empty() || !run.partOfHistory || run.cases.empty())
        return value;
    const Symbol first = valueOf(run.attributesOf({}), name);
    const auto agrees = [&](const Case& one) { return valueOf(one.attributes.in(run.attributes), name) == first; };
    return !first.empty() && std::ranges::all_of(run.cases, agrees) ? first : Symbol();
}

QString versionOf(const Run& run) {
    return valueOf(run.context, names::version).text();
}

QString fileNameOf(const Run& run) {
    return sourceOf(run).fileName();
}

QString folderAndFileOf(const Run& run) {
    return sourceOf(run).dir().dirName() + '/' + fileNameOf(run);
}

QString dateOf(const Run& run) {
    return valueOf(run.context, names::date).text();
}

Runs orderedByDatesInNames(Runs runs) {
    QStringList paths;
    for (const RunPtr& run : runs)
        paths << toQString(run->source);
    std::multimap<QDate, RunPtr> byDate;
    for (const QDate date : datesInNames(paths))
        byDate.emplace(date, runs[byDate.size()]);
    std::ranges::transform(byDate, runs.begin(), [](const auto& entry) { return entry.second; });
    return runs;
}

} // namespace

Runs orderedByName(Runs runs) {
    std::stable_sort(runs.begin(), runs.end(),
                     [](const RunPtr& left, const RunPtr& right) { return naturalLess(left->source, right->source); });
    return runs;
}

Runs orderedByTime(Runs runs) {
    runs = orderedByDatesInNames(orderedByName(std::move(runs)));
    const auto isDated = [](const RunPtr& run) { return std::isfinite(run->timestamp); };
    Runs dated;
    std::copy_if(runs.begin(), runs.end(), std::back_inserter(dated), isDated);
    std::stable_sort(dated.begin(), dated.end(),
                     [](const RunPtr& left, const RunPtr& right) { return left->timestamp < right->timestamp; });
    return withOrderOf(std::move(runs), dated);
}

Runs withOrderOf(Runs all, const Runs& some) {
    const std::unordered_set<RunPtr> moved(some.begin(), some.end());
    auto next = some.begin();
    for (RunPtr& run : all)
        if (next != some.end() && moved.contains(run))
            run = *next++;
    return all;
}

Runs withoutArchived(Runs runs, const Run& candidate) {
    const QString path = sourceOf(candidate).canonicalFilePath();
    const bool isDated = std::isfinite(candidate.timestamp);
    const auto isCopy = [&](const RunPtr& run) {
        return (isDated ? run->timestamp == candidate.timestamp : std::isnan(run->timestamp)) &&
               run->samples == candidate.samples;
    };
    std::erase_if(runs, [&](const RunPtr& run) {
        return isCopy(run) && (isDated || (!path.isEmpty() && sourceOf(*run).canonicalFilePath() == path));
    });
    // Exact metrics give the same values night after night, so without a date only a lone twin is taken for a copy.
    if (runs.size() > 1 && std::ranges::count_if(runs, isCopy) == 1)
        std::erase_if(runs, isCopy);
    return runs;
}

CommitDetails commitDetails(const Run& run) {
    const QString commit = shortCommit(run);
    const auto firstLineOf = [&](std::initializer_list<Symbol> spellings) {
        for (const Symbol name : spellings)
            if (const Symbol value = valueOfRun(run, name); !value.empty() && !commit.isEmpty())
                return value.text().trimmed().section(u'\n', 0, 0).trimmed();
        return QString();
    };
    const QString anyUrl = firstLineOf({"url", "link"});
    const QString commitUrl = firstLineOf({"commit_url"});
    const QUrl url(commitUrl.isEmpty() && anyUrl.contains(commit) ? anyUrl : commitUrl, QUrl::StrictMode);
    const bool isWebPage =
        url.isValid() && !url.host().isEmpty() && (url.scheme() == u"https" || url.scheme() == u"http");
    return {firstLineOf({"commit_title", "commit_message", "commit_subject", "message", "subject"}),
            firstLineOf({"commit_author", "author"}), isWebPage ? url.toString(QUrl::FullyEncoded) : QString()};
}

QString shortCommit(const Run& run) {

    const std::string_view commit = valueOf(run.context, names::commit).view();
    const bool isHash = commit.size() >= 12 && std::all_of(commit.begin(), commit.end(), [](unsigned char letter) {
                            return std::isxdigit(letter) != 0;
                        });
    return toQString(isHash ? commit.substr(0, shortHash) : commit);
}

bool isRunNamed(const Run& run, const QString& label, std::string_view pattern) {
    const std::string commit = valueOf(run.context, names::commit).str();
    for (const std::string& name :
         {label.toStdString(), run.source, fileNameOf(run).toStdString(),
          sourceOf(run).completeBaseName().toStdString(), commit, versionOf(run).toStdString()})
        if (!name.empty() && globMatches(pattern, name))
            return true;
    return pattern.size() >= shortHash && commit.starts_with(pattern);
}

QStringList runLabels(const Runs& runs) {
    QStringList labels;
    for (const auto labelOf : std::array{versionOf, shortCommit, fileNameOf, folderAndFileOf, dateOf}) {
        labels.clear();
        for (const RunPtr& run : runs)
            labels.append(labelOf(*run));
        const QSet<QString> distinct(labels.begin(), labels.end());
        if (distinct.size() == labels.size() && !distinct.contains(QString()))
            return labels;
    }
    for (qsizetype i = 0; i < labels.size(); ++i) {
        const Run& run = *runs[static_cast<std::size_t>(i)];
        const QString commit = shortCommit(run);
        labels[i] = QStringLiteral("%1 #%2").arg(commit.isEmpty() ? fileNameOf(run) : commit, QString::number(i + 1));
    }
    return labels;
}

} // namespace benchlens
