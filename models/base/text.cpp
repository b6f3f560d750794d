#include "models/base/text.h"

#include <QStringList>

#include <algorithm>
#include <numeric>

namespace benchlens {
namespace {

bool isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}
char lower(char c) {
    return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Removes the leading digits from `text` and returns them without leading zeros.
std::string_view takeDigits(std::string_view& text) {
    std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    digits.remove_prefix(std::min(digits.size(), digits.find_first_not_of('0')));
    return digits;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string lowered(std::string_view text) {
    std::string result(text);
    std::transform(result.begin(), result.end(), result.begin(), lower);
    return result;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1))
        parts.push_back(text.substr(0, end));
    parts.push_back(text);
    return parts;
}

std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words;
    char previous = ' ';
    for (const char c : name) {
        const auto inWord = [](char x) { return isDigit(x) || isLower(x) || isUpper(x) || (x & 0x80) != 0; };
        if (inWord(c)) {
            if (!inWord(previous) || (isUpper(c) && isLower(previous)))
                words.emplace_back();
            words.back() += lower(c);
        }
        previous = c;
    }
    return words;
}

bool globMatches(std::string_view pattern, std::string_view text) {
    std::size_t inPattern = 0;
    std::size_t inText = 0;
    std::size_t star = std::string_view::npos;
    std::size_t starText = 0;
    while (inText < text.size()) {
        const bool more = inPattern < pattern.size();
        if (more && pattern[inPattern] == '*') {
            star = inPattern++;
            starText = inText;
        } else if (more && pattern[inPattern] == '?') {
            ++inPattern;
            do
                ++inText;
            while (inText < text.size() && (text[inText] & 0xC0) == 0x80);
        } else if (more && pattern[inPattern] == text[inText]) {
            ++inPattern;
            ++inText;
        } else if (star != std::string_view::npos) {
            inPattern = star + 1;
            inText = ++starText;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', inPattern) == std::string_view::npos;
}

bool naturalLess(std::string_view left, std::string_view right) {
    // Names often share a long start. It is skipped, up to the number in which they part.
    auto shared = static_cast<std::size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
    while (shared > 0 && isDigit(left[shared - 1]))
        --shared;
    std::string_view a = left.substr(shared);
    std::string_view b = right.substr(shared);
    while (!a.empty() && !b.empty()) {
        if (isDigit(a.front()) && isDigit(b.front())) {
            const std::string_view first = takeDigits(a);
            const std::string_view second = takeDigits(b);
            if (first != second)
                return first.size() != second.size() ? first.size() < second.size() : first < second;
        } else if (lower(a.front()) != lower(b.front())) {
            return static_cast<unsigned char>(lower(a.front())) < static_cast<unsigned char>(lower(b.front()));
        } else {
            a.remove_prefix(1);
            b.remove_prefix(1);
        }
    }
    return a.empty() && b.empty() ? left < right : a.empty();
}

std::size_t editDistance(std::string_view left, std::string_view right) {
    std::vector<std::size_t> row(right.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char c : left) {
        std::size_t diagonal = row[0]++;
        for (std::size_t place = 1; place < row.size(); ++place) {
            const std::size_t replaced = diagonal + (c == right[place - 1] ? 0 : 1);
            diagonal = row[place];
            row[place] = std::min({replaced, row[place] + 1, row[place - 1] + 1});
        }
    }
    return row.back();
}

std::string nearest(std::string_view typed, std::span<const std::string> choices) {
    const std::string wanted = lowered(typed);
    const auto best = std::min_element(choices.begin(), choices.end(), [&](const auto& a, const auto& b) {
        return editDistance(wanted, lowered(a)) < editDistance(wanted, lowered(b));
    });
    return best == choices.end() ? std::string() : *best;
}

QString joined(std::span<const std::string> words) {
    QStringList texts;
    for (const std::string& word : words)
        texts << QString::fromStdString(word);
    return texts.join(QStringLiteral(", "));
}

QString joined(std::span<const Symbol> names) {
    std::vector<std::string> words;
    for (const Symbol name : names)
        words.push_back(name.str());
    return joined(words);
}

QString firstFew(std::span<const Symbol> names, std::size_t most) {
    return joined(names.first(std::min(most, names.size()))) + (names.size() > most ? ", …" : "");
}

} // namespace benchlens
