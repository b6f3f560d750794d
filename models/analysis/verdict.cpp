#include "models/analysis/verdict.h"

#include "models/base/tr.h"

namespace benchlens {
namespace {

struct Wording {
    std::string_view id;
    const char* label;
    const char* sign;
};

/// In the order of the enumeration.
constexpr std::array<Wording, allVerdicts.size()> wordings{{
    {"failed", QT_TRANSLATE_NOOP("benchlens::Tr", "failed"), "✖"},
    {"regressed", QT_TRANSLATE_NOOP("benchlens::Tr", "regressed"), "▲"},
    {"inconclusive", QT_TRANSLATE_NOOP("benchlens::Tr", "inconclusive"), "?"},
    {"removed", QT_TRANSLATE_NOOP("benchlens::Tr", "removed"), "⊖"},
    {"still_failing", QT_TRANSLATE_NOOP("benchlens::Tr", "still failing"), "⊗"},
    {"fixed", QT_TRANSLATE_NOOP("benchlens::Tr", "fixed"), "✓"},
    {"improved", QT_TRANSLATE_NOOP("benchlens::Tr", "improved"), "▼"},
    {"unchanged", QT_TRANSLATE_NOOP("benchlens::Tr", "unchanged"), "="},
    {"added", QT_TRANSLATE_NOOP("benchlens::Tr", "added"), "⊕"},
    {"unjudged", QT_TRANSLATE_NOOP("benchlens::Tr", "unjudged"), "○"},
}};

const Wording& wordingOf(Verdict verdict) {
    return wordings[static_cast<std::size_t>(verdict)];
}

} // namespace

std::string_view verdictId(Verdict verdict) {
    return wordingOf(verdict).id;
}

std::optional<Verdict> verdictFromId(std::string_view id) {
    for (const Verdict verdict : allVerdicts)
        if (verdictId(verdict) == id)
            return verdict;
    return std::nullopt;
}

QString verdictLabel(Verdict verdict) {
    return Tr::tr(wordingOf(verdict).label);
}

QString verdictSign(Verdict verdict) {
    return QString::fromUtf8(wordingOf(verdict).sign);
}

} // namespace benchlens
