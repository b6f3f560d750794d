#include "models/formats/readers/mlx_identity.h"

#include "models/base/text.h"
#include "models/formats/folder_names.h"
#include "models/formats/readers/mlx_gauges.h"

#include <array>

namespace benchlens {
namespace {

/// "text_03" and similar names index that day's list of models, and so are no part of a test's identity.
bool isPosition(std::string_view part) {
    for (const std::string_view list : {"text_", "vision_", "audio_", "discovered_"})
        if (part.starts_with(list) && part.size() > list.size())
            return part.find_first_not_of("0123456789", list.size()) == std::string_view::npos;
    return false;
}

/// A failure that knows no modality either takes that of its test's other records, if they agree.
Symbol modalityFor(const MlxOrphan& orphan, const std::unordered_map<Symbol, Symbol>& modalities) {
    const auto known = modalities.find(orphan.name.test);
    return orphan.modality.view() == "unknown" && known != modalities.end() && !known->second.empty() ? known->second
                                                                                                      : orphan.modality;
}

} // namespace

MlxTestName parseMlxTestId(std::string_view id) {
    const std::size_t bracket = id.ends_with(']') ? id.find('[') : std::string_view::npos;
    std::string_view function = id.substr(0, bracket);
    if (const std::size_t scope = function.rfind("::"); scope != std::string_view::npos)
        function.remove_prefix(scope + 2);
    if (bracket == std::string_view::npos)
        return {function, {}};
    const std::string_view written = id.substr(bracket + 1, id.size() - bracket - 2);
    if (isPosition(written))
        return {function, written};

    MlxTestName name;
    std::string parameters;
    for (const std::string_view part : split(written, '-')) {
        if (!isPosition(part))
            parameters.append(parameters.empty() ? "[" : "-").append(part);
        else if (name.position.empty())
            name.position = part;
    }
    name.test = std::string(function) + parameters + (parameters.empty() ? "" : "]");
    return name;
}

Symbol mlxModelOf(std::string_view id) {
    while (id.ends_with('/'))
        id.remove_suffix(1);
    return lastPartOf(id);
}

Symbol mlxModalityOf(std::string_view stated) {
    return stated.empty() ? "unknown" : stated;
}

CaseId addMlxCase(RunBuilder& run, Symbol model, Symbol test, Symbol modality, Symbol message,
                  const MlxRecord& record) {
    const std::array keys{Key{names::model, model}, Key{names::test, test}, Key{names::modality, modality}};
    const CaseId id = run.addRecord(KeySpan(keys).subspan(model.empty() ? 1 : 0), record.line, record.outcome);
    run.setTime(record);
    const MlxGauges& gauges = mlxGauges();
    run.setReading(gauges.ramFree, record.ramFree);
    run.setReading(gauges.swapUsed, record.swapUsed);
    run.setReading(gauges.zombies, record.zombies);
    if (model.empty())
        run[id].role = CaseRole::Infrastructure;
    if (!message.empty())
        run[id].message = message;
    return id;
}

void adoptMlxOrphans(RunBuilder& run, const std::deque<MlxLeftovers>& chunks,
                     std::span<const std::uint32_t> linesBefore) {
    if (std::all_of(chunks.begin(), chunks.end(), [](const MlxLeftovers& left) { return left.orphans.empty(); }))
        return;
    MlxLeftovers whole;
    for (const MlxLeftovers& chunk : chunks)
        for (const auto& [position, model] : chunk.models)
            whole.notePosition(position, model);
    std::unordered_map<Symbol, Symbol> modalities;
    const KeyTable& cases = run.draft().keys;
    for (std::uint32_t index = 0; index < cases.size(); ++index) {
        if (valueOf(cases[index], names::model).empty())
            continue;
        const Symbol modality = valueOf(cases[index], names::modality);
        if (const auto [known, isNew] = modalities.try_emplace(valueOf(cases[index], names::test), modality);
            known->second != modality)
            known->second = {};
    }
    for (std::size_t part = 0; part < chunks.size(); ++part)
        for (MlxOrphan orphan : chunks[part].orphans) {
            orphan.record.line += linesBefore[part];
            addMlxCase(run, whole.models[orphan.name.position], orphan.name.test, modalityFor(orphan, modalities),
                       orphan.message, orphan.record);
        }
}

} // namespace benchlens
