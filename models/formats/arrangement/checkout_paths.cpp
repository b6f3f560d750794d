#include "models/formats/arrangement/checkout_paths.h"

#include <QRegularExpression>

#include <unordered_map>
#include <unordered_set>

namespace benchlens {

Symbol withoutDirectories(Symbol text) {
    static const QRegularExpression directories(
        R"((?:^|(?<=[\s=:,"'\[(-]))(?:[A-Za-z]:|/(?:home|Users|root|tmp|var|private|mnt|opt|srv|data|scratch|work|)"
        R"(workspaces?|builds?|src|runner|github|__w|Volumes|nix))[/\\](?:[^\s,"'/\\]+[/\\])*(?=[^\s,"'/\\]))");
    const std::string_view view = text.view();
    if (view.find('/') == std::string_view::npos && view.find('\\') == std::string_view::npos)
        return text;
    return Symbol(text.text().remove(directories));
}

void ignoreCheckoutPaths(std::span<SideParts> sides) {
    if (sides.size() == 1 && sides.front().grouping != Grouping::History)
        return;
    // By the id of each value met: its short form.
    std::vector<Symbol> shortForms;
    std::unordered_map<Symbol, Symbol> firstAnywhere;
    std::unordered_set<Symbol> differing;
    std::unordered_set<Symbol> telling;
    for (const SideParts& side : sides) {
        std::unordered_map<Symbol, Symbol> firstHere;
        const auto meet = [&](Symbol value) {
            if (value.id() >= shortForms.size())
                shortForms.resize(2 * std::size_t{value.id()} + 1);
            Symbol& shortForm = shortForms[value.id()];
            if (shortForm.empty())
                shortForm = withoutDirectories(value);
            if (shortForm == value)
                return;
            if (firstAnywhere.try_emplace(shortForm, value).first->second != value)
                differing.insert(shortForm);
            if (firstHere.try_emplace(shortForm, value).first->second != value)
                telling.insert(shortForm);
        };
        for (const Part& part : side.parts) {
            // Each point of a history may have had a checkout of its own.
            if (side.grouping == Grouping::History)
                firstHere.clear();
            for (std::uint32_t index = 0; index < part.run.keys.size(); ++index)
                for (const Key& key : part.run.keys[index])
                    meet(key.value);
        }
    }
    // A value that is written short somewhere may be another case.
    std::erase_if(differing, [&](Symbol shortForm) {
        return telling.contains(shortForm) ||
               (shortForm.id() < shortForms.size() && !shortForms[shortForm.id()].empty());
    });
    if (differing.empty())
        return;
    for (SideParts& side : sides)
        for (Part& part : side.parts)
            editCases(part.run, [&](CaseId, Keys& keys, Keys&) {
                for (Key& key : keys)
                    if (const Symbol shortForm = shortForms[key.value.id()]; differing.contains(shortForm))
                        key.value = shortForm;
            });
}

} // namespace benchlens
