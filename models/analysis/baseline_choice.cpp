#include "models/analysis/baseline_choice.h"

#include "models/analysis/obstacle.h"
#include "models/base/lists.h"
#include "models/base/text.h"

#include <QFileInfo>
#include <QSet>

namespace benchlens {
namespace {

constexpr std::string_view baselineWords[] = {"base",    "baseline", "baselines", "main",      "master", "trunk",
                                              "develop", "old",      "before",    "reference", "prev",   "previous"};
constexpr std::string_view candidateWords[] = {"candidate", "cand",    "pr",      "new",    "after",
                                               "head",      "current", "feature", "branch", "patched"};

struct Hint {
    /// Positive for a baseline, negative for a candidate.
    int leaning = 0;
    std::string word;
};

/// By the last telling word of the path that the other path lacks.
Hint hintOf(const std::vector<std::string>& own, const std::vector<std::string>& other) {
    for (auto word = own.rbegin(); word != own.rend(); ++word) {
        const std::string_view stem = std::string_view(*word).substr(0, word->find_last_not_of("0123456789") + 1);
        if (std::count(own.begin(), own.end(), *word) <= std::count(other.begin(), other.end(), *word))
            continue;
        if (holds(baselineWords, stem) || holds(candidateWords, stem))
            return {holds(baselineWords, stem) ? 1 : -1, std::string(stem)};
    }
    return {};
}

double newest(const Runs& runs) {
    double time = noValue;
    for (const RunPtr& run : runs)
        time = std::fmax(time, run->timestamp);
    return time;
}

} // namespace

void requireSeparateSides(const QStringList& baseline, const QStringList& candidate) {
    const auto placesOf = [](const QStringList& paths) {
        QSet<QString> places;
        for (const QString& path : paths)
            places << QFileInfo(path).canonicalFilePath();
        places.remove(QString());
        return places;
    };
    const auto requireOutside = [](const QStringList& paths, const QSet<QString>& other, Obstacle::Cause cause) {
        for (const QString& path : paths)
            for (QString place = QFileInfo(path).canonicalFilePath(); !place.isEmpty();
                 place = place.section(u'/', 0, -2))
                if (other.contains(place))
                    throw CannotCompare({cause, {}, path.toStdString()});
    };
    if (placesOf(baseline) == placesOf(candidate))
        return;
    requireOutside(baseline, placesOf(candidate), Obstacle::Cause::BaselineAmongCandidate);
    requireOutside(candidate, placesOf(baseline), Obstacle::Cause::CandidateAmongBaseline);
}

BaselineChoice chooseBaseline(const QString& firstPath, const Runs& first, const QString& secondPath,
                              const Runs& second) {
    const auto words = [](const QString& path) { return wordsOf(QFileInfo(path).absoluteFilePath().toStdString()); };
    const Hint one = hintOf(words(firstPath), words(secondPath));
    const Hint two = hintOf(words(secondPath), words(firstPath));
    if (one.leaning != two.leaning) {
        const bool firstIsBaseline = one.leaning > two.leaning;
        const Hint& baseline = firstIsBaseline ? one : two;
        const Hint& candidate = firstIsBaseline ? two : one;
        if (baseline.leaning > 0)
            return {firstIsBaseline, BaselineChoice::Reason::BaselineWord, baseline.word};
        return {firstIsBaseline, BaselineChoice::Reason::CandidateWord, candidate.word};
    }
    if (newest(first) < newest(second) || newest(second) < newest(first))
        return {newest(first) < newest(second), BaselineChoice::Reason::Timestamps};
    return {};
}

bool namesBaseline(Symbol name) {
    return hintOf(wordsOf(name.view()), {}).leaning > 0;
}

std::ptrdiff_t likelyBaseline(std::span<const Symbol> names) {
    const auto found = std::ranges::find_if(names, namesBaseline);
    return found == names.end() ? 0 : found - names.begin();
}

} // namespace benchlens
