#include "app/cli/arguments.h"

#include "models/base/lists.h"
#include "models/base/numbers.h"
#include "models/base/text.h"
#include "models/base/tr.h"

#include <algorithm>

namespace benchlens {
namespace {

bool looksLikeFlag(const QString& word) {
    return word.size() > 1 && word.startsWith(u'-') && !parseNumber(word.toStdString());
}

const Flag& findFlag(const QString& typed, std::span<const Flag> flags, bool abbreviations) {
    const std::string name = typed.toStdString();
    std::vector<std::string> names;
    std::vector<const Flag*> begun;
    for (const Flag& flag : flags) {
        if (flag.name == name || flag.alias == name)
            return flag;
        names.push_back(flag.name);
        if (flag.name.starts_with(name))
            begun.push_back(&flag);
    }
    if (abbreviations && begun.size() == 1)
        return *begun.front();
    throw UsageError(withHint(Tr::tr("There is no flag %1.").arg(typed), typed, names));
}

void checkChoice(const Flag& flag, const QString& value) {
    const auto& choices = flag.choices;
    if (choices.empty() || holds(choices, value.toStdString()))
        return;
    const QString message =
        Tr::tr("%1 cannot be \"%2\"; it takes %3.").arg(toQString(flag.name), value, joined(choices));
    throw UsageError(withHint(message, value, choices));
}

QStringList checkedValues(const Flag& flag, QStringList values) {
    if (flag.commaList) {
        values = values.join(u',').split(u',', Qt::SkipEmptyParts);
        for (QString& value : values)
            value = value.trimmed();
    }
    if (values.isEmpty() && flag.takes != Takes::Nothing)
        throw UsageError(Tr::tr("%1 needs a value: %1 %2").arg(toQString(flag.name), toQString(flag.valueName)));
    if (!values.isEmpty() && flag.takes == Takes::Nothing)
        throw UsageError(Tr::tr("%1 takes no value.").arg(toQString(flag.name)));
    for (const QString& value : values)
        checkChoice(flag, value);
    return values;
}

} // namespace

Arguments::Arguments(const QStringList& words, std::span<const Flag> flags, bool abbreviations) {
    for (qsizetype next = 0; next < words.size();) {
        const QString& word = words[next++];
        if (word == u"--") {
            m_paths += words.mid(next);
            break;
        }
        if (!looksLikeFlag(word)) {
            m_paths += word;
            continue;
        }
        const qsizetype equals = word.indexOf(u'=');
        const QString typed = word.left(equals);
        const Flag& flag = findFlag(typed, flags, abbreviations);
        QStringList values;
        if (equals >= 0)
            values += word.mid(equals + 1);
        const auto wantsMore = [&] {
            return flag.takes == Takes::Paths || (flag.takes != Takes::Nothing && values.isEmpty());
        };
        while (wantsMore() && next < words.size() && !looksLikeFlag(words[next]))
            values += words[next++];
        m_values[flag.name] += checkedValues(flag, values);
    }
    for (const Flag& flag : flags)
        if (flag.required && !has(flag.name))
            throw UsageError(Tr::tr("%1 is required.").arg(toQString(flag.name)));
}

QString Arguments::value(std::string_view flag, const QString& fallback) const {
    const QStringList all = values(flag);
    return all.isEmpty() ? fallback : all.last();
}

QStringList Arguments::values(std::string_view flag) const {
    const auto found = m_values.find(flag);
    return found == m_values.end() ? QStringList() : found->second;
}

QString withHint(const QString& message, const QString& typed, std::span<const std::string> choices) {
    const std::string text = typed.toStdString();
    const auto begun = std::find_if(choices.begin(), choices.end(), [&](const std::string& choice) {
        return !text.empty() && choice.starts_with(text);
    });
    const std::string best = begun != choices.end() ? *begun : nearest(text, choices);
    const bool near = begun != choices.end() || editDistance(text, best) <= std::max<std::size_t>(2, text.size() / 3);
    return best.empty() || !near ? message : message + u' ' + Tr::tr("Did you mean %1?").arg(toQString(best));
}

} // namespace benchlens
