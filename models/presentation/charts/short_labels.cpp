#include "models/presentation/charts/short_labels.h"

#include <QHash>
#include <QRegularExpression>
#include <algorithm>
#include <vector>

namespace benchlens {
namespace {

QStringList wordsAndSigns(const QString& label) {
    static const QRegularExpression word(R"(\p{L}+|\p{N}+|.)", QRegularExpression::DotMatchesEverythingOption);
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(label))
        words << match.captured();
    return words;
}

/// Each label with an ellipsis for every longer stretch that all of them have at the same place.
QStringList withoutSharedWords(const QStringList& labels) {
    constexpr qsizetype longestKept = 3;
    std::vector<QStringList> all;
    for (const QString& label : labels)
        all.push_back(wordsAndSigns(label));
    QStringList brief;
    for (const QStringList& words : all) {
        QString text;
        QString shared;
        const auto endStretch = [&] { text += shared.size() > longestKept ? QStringLiteral("…") : shared; };
        for (qsizetype place = 0; place < words.size(); ++place) {
            const auto fromStart = [&](const QStringList& other) { return other.value(place) == words[place]; };
            const auto fromEnd = [&](const QStringList& other) {
                return other.value(other.size() - words.size() + place) == words[place];
            };
            if (std::ranges::all_of(all, fromStart) || std::ranges::all_of(all, fromEnd)) {
                shared += words[place];
                continue;
            }
            endStretch();
            shared.clear();
            text += words[place];
        }
        endStretch();
        brief << text;
    }
    return brief;
}

} // namespace

QStringList distinctLabels(const QStringList& labels, const std::function<QString(const QString&)>& shorten) {
    QHash<QString, QStringList> alike;
    QHash<QString, QString> shown;
    for (const QString& label : labels)
        if (!shown.contains(label))
            alike[shown[label] = shorten(label)] << label;
    for (const QStringList& group : std::as_const(alike)) {
        const QStringList brief = group.size() > 1 ? withoutSharedWords(group) : QStringList();
        for (qsizetype place = 0; place < brief.size(); ++place) {
            // As much of the start as still fits, since it tells this group from the others.
            const QString& label = group[place];
            const auto start = std::ranges::mismatch(label, brief[place]).in1 - label.begin();
            QString text = brief[place];
            for (qsizetype more = 1; start == 0 && more < label.size(); ++more) {
                const QString longer = label.first(more) + brief[place];
                if (label[more - 1].isHighSurrogate())
                    continue;
                if (shorten(longer) != longer)
                    break;
                text = longer;
            }
            shown[label] = shorten(text);
        }
    }
    QHash<QString, QString> owners;
    QStringList result;
    for (const QString& label : labels) {
        QString text = shown[label];
        // The bound is for a width at which not even a number fits.
        for (qsizetype number = 2; owners.value(text, label) != label && number <= labels.size(); ++number)
            text = shorten(shown[label] + QStringLiteral(" #%1").arg(number));
        owners[text] = label;
        result << text;
    }
    return result;
}

} // namespace benchlens
