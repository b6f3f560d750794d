#include "models/session/inputs_overview.h"

#include "models/analysis/findings/mismatch.h"
#include "models/analysis/matching/match.h"
#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/folder_names.h"
#include "models/formats/format.h"
#include "models/presentation/words/finding_text.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace benchlens {
namespace {

/// The distinct values that were met, of which the first few are shown.
class ValueList {
public:
    void add(Symbol value) {
        if (!value.empty() && m_all.size() <= mostKept && m_all.insert(value).second)
            m_inOrder.push_back(value);
    }

    std::size_t size() const { return m_all.size(); }

    Cell cell() const {
        constexpr std::size_t shown = 12;
        std::vector<Symbol> values = m_inOrder;
        std::ranges::sort(values, [](Symbol a, Symbol b) { return naturalLess(a.view(), b.view()); });
        return firstFew(values, shown);
    }

private:
    static constexpr std::size_t mostKept = 200;
    std::unordered_set<Symbol> m_all;
    std::vector<Symbol> m_inOrder;
};

void addVariants(InputsOverview& overview, const Result& result, const QLocale& locale) {
    const Comparison& comparison = *result.comparison();
    const PresenceByVariant presence = presenceByVariant(*comparison.matching);
    Table& table = overview.variants.table;
    table.columns = {{Tr::tr("Variant"), false, "variant", false, Tr::tr("The ticked one is the baseline.")},
                     {Tr::tr("Runs"), true, "runs"},
                     {Tr::tr("Cases"), true, "cases"},
                     {Tr::tr("Matched"), true, "matched"}};
    for (std::size_t place = 0; place < comparison.variants.size(); ++place) {
        const Variant& variant = comparison.variants[place];
        const auto cases = static_cast<std::size_t>(std::ranges::count(presence[place], true));
        const std::size_t matched = place > 0 ? comparison.casesInCommon[place] : 0;
        Cell matchedCell = place > 0 ? countCell(matched, locale)
                                     : quietCell(comparison.hasBaseline() ? Tr::tr("baseline") : QString());
        if (place > 0 && matched < cases)
            matchedCell.verdict = Verdict::Inconclusive;
        table.rows.push_back(
            {variant.name.text(), countCell(variant.runs.size(), locale), countCell(cases, locale), matchedCell});
        // A history and the new run that is judged against it have no names of their own.
        const Symbol own = place < result.ownNames.size() ? result.ownNames[place] : Symbol();
        overview.variants.choices.push_back({own, place == 0, place > 0 && !comparison.variants.front().isCarried});
    }
    table.dropEmptyColumns();

    std::size_t all = 0;
    std::size_t everywhere = 0;
    for (std::size_t identity = 0; identity < comparison.matching->keys.size(); ++identity) {
        const auto has = [identity](const std::vector<bool>& cases) { return cases[identity]; };
        all += std::ranges::any_of(presence, has) ? 1 : 0;
        everywhere += std::ranges::all_of(presence, has) ? 1 : 0;
    }
    overview.headline = comparison.hasBaseline()
                            ? Tr::tr("Cases that match in all variants: %1 of %2")
                                  .arg(countCell(everywhere, locale).text, countCell(all, locale).text)
                            : counted(all, Tr::tr("%1 case"), Tr::tr("%1 cases"));
}

ChoiceTable keysTable(const Comparison& comparison) {
    const Matching& matching = *comparison.matching;
    std::vector<Symbol> keys = matching.keyNames;
    addAllOnce(keys, matching.unusedKeys);
    std::unordered_map<Symbol, ValueList> values;
    for (std::uint32_t identity = 0; identity < matching.keys.size(); ++identity)
        for (const Key& key : matching.keys[identity])
            values[key.name].add(key.value);
    for (const RunPtr& run : matching.unusedKeys.empty() ? Runs() : comparison.allRuns())
        for (std::uint32_t index = 0; index < run->cases.size(); ++index)
            for (const Symbol key : matching.unusedKeys)
                values[key].add(valueOf(run->keys[index], key));
    // Keys with one value keep nothing apart, so they come last. Ticking must not move a row.
    std::ranges::sort(keys, [&](Symbol a, Symbol b) {
        return std::pair(values[a].size() == 1, a.view()) < std::pair(values[b].size() == 1, b.view());
    });

    ChoiceTable result{
        {.columns = {{Tr::tr("Match on"), false, "key", false, Tr::tr("Clear a tick to ignore the key.")},
                     {Tr::tr("Values"), false, "values"}}}};
    for (const Symbol key : keys) {
        const bool isMatched = !holds(matching.unusedKeys, key);
        const bool canChange = isMatched || comparison.options.ignores(key);
        std::vector<Cell>& row = result.table.rows.emplace_back(std::vector<Cell>{key.text(), values[key].cell()});
        if (!canChange)
            row.front().tip = Tr::tr("It tells the variants apart, or only some of them have it.");
        row.front().quiet = row.back().quiet = !canChange;
        result.choices.push_back({key, isMatched, canChange});
    }
    return result;
}

/// The name by which a choice refers to a key that was taken from a name.
Symbol partOf(Symbol key) {
    return key == "file_part" ? names::file : key == "folder_part" ? names::folder : key;
}

ChoiceTable namePartsTable(const Loaded& loaded) {
    std::unordered_map<Symbol, ValueList> values;
    std::unordered_map<Symbol, ValueList> keyValues;
    std::vector<Symbol> parts;
    for (const LoadedInput& input : loaded.parts) {
        std::unordered_map<Symbol, Symbol> firsts;
        for (const InputFile& file : input.files) {
            for (const Key& key : file.keys) {
                addOnce(parts, partOf(key.name));
                keyValues[partOf(key.name)].add(key.value);
            }
            for (const Key& part : file.attributes) {
                values[part.name].add(part.value);
                if (firsts.try_emplace(part.name, part.value).first->second != part.value ||
                    loaded.rules.nameChoices.contains(part.name.str()))
                    addOnce(parts, part.name);
            }
        }
    }
    std::ranges::sort(parts, [](Symbol a, Symbol b) { return a.view() < b.view(); });

    ChoiceTable result{
        {.columns = {{Tr::tr("Part of the names"), false, "part", false,
                      Tr::tr("A ticked part is a key. Files that differ only in the others are repeats.")},
                     {Tr::tr("Values"), false, "values"}}}};
    for (const Symbol part : parts) {
        const bool isKey = keyValues.contains(part);
        const auto choice = loaded.rules.nameChoices.find(part.str());
        result.table.rows.push_back({part.text(), (isKey ? keyValues : values)[part].cell()});
        result.choices.push_back({part, choice == loaded.rules.nameChoices.end() ? isKey : choice->second});
    }
    return result;
}

/// Where a run stands: in which variants, and under which name or number.
struct Place {
    std::vector<const Variant*> variants;
    QString label;
};

std::unordered_map<const Run*, Place> placesOfRuns(const Result& result) {
    std::unordered_map<const Run*, Place> places;
    for (const Variant& variant : result.comparison()->variants)
        for (std::size_t run = 0; run < variant.runs.size(); ++run) {
            Place& place = places[variant.runs[run].get()];
            place.variants.push_back(&variant);
            place.label = QString::number(run + 1);
        }
    for (std::size_t run = 0; result.history && run < result.history->runs.size(); ++run)
        places[result.history->runs[run].get()].label = result.history->labels[static_cast<qsizetype>(run)];
    return places;
}

QString variantsOf(const InputFile& file, const Place& place) {
    std::vector<Symbol> names;
    for (const Variant* variant : place.variants) {
        const Key& selector = variant->selector;
        const Symbol asKey = valueOf(file.keys, selector.name);
        if (const Symbol own = asKey.empty() ? valueOf(file.attributes, selector.name) : asKey;
            own.empty() || own == selector.value)
            names.push_back(variant->name);
    }
    return joined(names);
}

void addFiles(InputsOverview& overview, const Result& result) {
    std::optional<std::string> shared;
    for (const LoadedInput& input : result.loaded.parts)
        for (const InputFile& file : input.files)
            shared = commonPath(shared.value_or(folderOf(file.path)), folderOf(file.path));
    std::unordered_map<std::string, QString> titles;
    for (const Format& format : allFormats())
        titles[std::string(format.id)] = format.isFallback ? Tr::tr("other") : toQString(format.title);
    std::unordered_map<const Run*, Place> places = placesOfRuns(result);

    Table& table = overview.files;
    table.columns = {{Tr::tr("File"), false, "file"},
                     {Tr::tr("Format"), false, "format"},
                     {Tr::tr("Variant"), false, "variant"},
                     {Tr::tr("Run"), false, "run"},
                     {Tr::tr("Keys from its name"), false, "keys"},
                     {Tr::tr("Skipped"), false, "skipped"}};
    std::vector<std::pair<const InputFile*, RunPtr>> files;
    for (const LoadedInput& input : result.loaded.parts)
        for (const InputFile& file : input.files)
            files.emplace_back(&file, file.run ? input.runs[*file.run] : nullptr);
    std::stable_partition(files.begin(), files.end(), [](const auto& entry) { return entry.second != nullptr; });
    for (const auto& [entry, run] : files) {
        const InputFile& file = *entry;
        const Place& place = places[run.get()];
        QStringList keys;
        for (const Key& key : file.keys)
            keys << key.name.text() + u'=' + key.value.text();

        Cell name = toQString(shared->empty() ? file.path : file.path.substr(shared->size() + 1));
        name.tip = toQString(file.path);
        name.quiet = !run;
        table.rows.push_back({name, titles.try_emplace(file.format, toQString(file.format)).first->second,
                              variantsOf(file, place), place.label, keys.join(u", "), quietCell(file.skipped)});
        overview.runsOfFiles.push_back(run);
        overview.pathsOfFiles << toQString(file.path);
    }
    table.dropEmptyColumns();
}

} // namespace

InputsOverview describeInputs(const Result& result, const QLocale& locale) {
    const Comparison& comparison = *result.comparison();
    InputsOverview overview{.keys = keysTable(comparison), .nameParts = namePartsTable(result.loaded)};
    addVariants(overview, result, locale);
    addFiles(overview, result);
    if (const auto skipped = std::ranges::count(overview.runsOfFiles, RunPtr()); skipped > 0)
        overview.skippedText =
            Tr::tr("Skipped files: %1").arg(countCell(static_cast<std::size_t>(skipped), locale).text);
    if (const std::optional<Mismatch> mismatch = findMismatch(select(result.comparison()))) {
        overview.mismatchText = mismatchText(comparison, *mismatch);
        overview.keysToIgnore = mismatch->keysToIgnore;
    }
    return overview;
}

std::optional<Arrangement> arrangementOnOffer(const Loaded& loaded) {
    std::unordered_set<std::string_view> sources;
    for (const LoadedInput& part : loaded.parts) {
        if (!part.runs.empty() && part.input.paths.isEmpty())
            return std::nullopt;
        for (auto file = part.files.begin(); file != part.files.end() && sources.size() < 2; ++file)
            if (!file->source.empty())
                sources.insert(file->source);
    }
    if (sources.size() < 2 || loaded.sampling != Sampling::Fixed)
        return std::nullopt;
    if (loaded.arrangement == Arrangement::Automatic && loaded.parts.size() == 1 && loaded.inputs.collection.empty())
        return loaded.parts.front().runs.size() > 1 ? Arrangement::Repeats : Arrangement::Parts;
    return loaded.arrangement;
}

} // namespace benchlens
