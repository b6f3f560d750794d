#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

namespace benchlens {

/// A vocabulary, written as its words with a space between each two.
class WordList {
public:
    constexpr WordList(const char* words) : m_words(words) {}

    constexpr bool has(std::string_view word) const {
        if (word.empty())
            return false;
        for (std::size_t at = m_words.find(word); at != std::string_view::npos; at = m_words.find(word, at + 1)) {
            const std::size_t end = at + word.size();
            if ((at == 0 || m_words[at - 1] == ' ') && (end == m_words.size() || m_words[end] == ' '))
                return word.find(' ') == std::string_view::npos;
        }
        return false;
    }

    bool hasAny(std::span<const std::string> words) const {
        return std::any_of(words.begin(), words.end(), [this](const std::string& word) { return has(word); });
    }

private:
    std::string_view m_words;
};

} // namespace benchlens
