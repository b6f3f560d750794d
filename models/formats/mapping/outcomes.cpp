#include "models/formats/mapping/outcomes.h"

#include "models/base/text.h"
#include "models/formats/mapping/measured_text.h"
#include "models/formats/words.h"

namespace benchlens {

Outcome outcomeOf(FieldPurpose purpose, Value value) {
    const std::string_view text = value.text();
    constexpr WordList fine = "ok OK pass passed PASS PASSED success SUCCESS done completed";
    if (isPlaceholder(text) || isNone(text) || fine.has(text))
        return Outcome::Passed;
    const auto failedIf = [](bool failed) { return failed ? Outcome::Failed : Outcome::Passed; };
    const std::optional<double> code = value.number();
    const bool isHttpSuccess = code && *code >= 200 && *code < 400 && *code != 255;
    const std::optional<bool> flag = value.boolean();
    switch (purpose) {
    case FieldPurpose::Skip:
        return flag.value_or(true) ? Outcome::Skipped : Outcome::Passed;
    case FieldPurpose::Failure:
        return failedIf(flag.value_or(true));
    case FieldPurpose::ExitCode:
        return failedIf(!code || (*code != 0 && *code != 200));
    case FieldPurpose::None:
        // As a status, 1 means success to some and failure to others.
        if (code)
            return failedIf(*code != 0 && *code != 1 && !isHttpSuccess);
        break;
    default:
        break;
    }
    if (flag)
        return failedIf(!*flag);
    return tellsOfSkipping(text) ? Outcome::Skipped : failedIf(tellsOfFailure(text));
}

bool isUnknownStatus(FieldPurpose purpose, Value value) {
    const std::string_view text = trimmed(value.text());
    if ((purpose != FieldPurpose::None && purpose != FieldPurpose::Success) || isPlaceholder(text) || isNone(text))
        return false;
    if (const std::optional<double> code = value.number())
        return purpose == FieldPurpose::None && (*code == 0 || *code == 1);
    constexpr WordList successes = "ok okay pass passed passing success successful succeeded done complete completed "
                                   "finished good valid flakypass run";
    return !value.boolean() && !successes.has(lowered(text));
}

} // namespace benchlens
