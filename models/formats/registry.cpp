#include "models/base/parallel.h"
#include "models/base/tr.h"
#include "models/formats/folder_names.h"
#include "models/formats/input/decoding.h"
#include "models/formats/mapping/definitions.h"
#include "models/formats/mapping/inference.h"
#include "models/formats/mapping/mapped_reader.h"
#include "models/formats/mapping/mappings.h"
#include "models/formats/readers/readers.h"

#include <QStringList>

#include <algorithm>

namespace benchlens {
namespace {

/// The formats that need logic, in the order in which they are tried.
std::span<const Format> readerFormats() {
    static const std::vector<Format> formats{
        // Results of model pipelines.
        mlxKnifeFormat(),
        sglangDiffusionFormat(),
        trtLlmFormat(),
        ireeFormat(),
        paddleFormat(),

        // Results of benchmark tools.
        ownFormat(),
        googleBenchmarkFormat(),
        pytestBenchmarkFormat(),
        hyperfineFormat(),
        jmhFormat(),
        benchmarkDotNetFormat(),
        criterionFormat(),
        customJsonFormat(),
        actionHistoryFormat(),
        sglangServingFormat(),
        vllmFormat(),
        llamaBenchFormat(),
        lmEvalFormat(),
        goBenchmarkFormat(),
        guideLlmFormat(),
        aiPerfFormat(),
        nvbenchFormat(),
        torchBenchFormat(),
        mtebFormat(),
        pyperfFormat(),
        asvFormat(),
        fioFormat(),
        callgrindFormat(),

    };
    return formats;
}

/// One for each of `builtInDefinitions`.
std::span<const Format> definedFormats() {
    static const std::vector<Format> formats = [] {
        std::vector<Format> made;
        for (const Definition& definition : builtInDefinitions()) {
            const Mapping& mapping = definition.mapping;
            made.push_back({.id = mapping.format,
                            .title = mapping.title,
                            .read = readMapped,

                            .definition = &mapping});
        }
        return made;
    }();
    return formats;
}

const Format userFormat{.id = "generic", .read = readMapped};
const Format inferredFormat{
    .id = "generic", .title = "Other JSON, YAML or CSV", .read = readMapped, .isFallback = true};

/// Many logs start as YAML does, so a file that does not parse needs a further sign of being damaged YAML.
bool isInferable(Source& source) {
    if (source.syntax() == Syntax::Yaml)
        return !source.sample().empty() || hasDataExtension(source.fileName()) || source.head().starts_with("- ") ||
               firstLineNotUtf8(source.head());
    return source.syntax() != Syntax::Text && source.syntax() != Syntax::Xml;
}

std::vector<Definition> definitionsAmong(std::span<const Mapping> mappings) {
    // The last of the user's mappings wins.
    std::vector<Definition> own;
    for (const Mapping& mapping : mappings)
        if (mapping.definesFormat())
            own.emplace(own.begin(), mapping);
    return own;
}

/// Sets the source's format, and returns the mapping to read it by, if it needs one.
std::optional<Mapping> identify(Source& source, std::span<const Definition> own, std::span<const Mapping> mappings) {
    Mapping corrections = mappingFor(source.name(), mappings);
    const auto readBy = [&](const Definition& definition, const Format& format) {
        source.setFormat(&format);
        if (definition.patterns)
            source.usePatterns(definition.patterns);
        return definition.mapping;
    };
    if (const Definition* definition = findDefinition(own, source)) {
        Mapping mapping = readBy(*definition, userFormat);
        mapping.fields.insert(mapping.fields.end(), corrections.fields.begin(), corrections.fields.end());
        return mapping;
    }
    for (const Format& format : readerFormats())
        if (format.recognises(source)) {
            source.setFormat(&format);
            return {};
        }
    // A user's mapping for such a file goes before a built-in definition.
    const bool isDescribed = describes(corrections, source);
    if (const Definition* definition = isDescribed ? nullptr : findDefinition(builtInDefinitions(), source))
        return readBy(*definition,
                      definedFormats()[static_cast<std::size_t>(definition - builtInDefinitions().data())]);
    if (!isInferable(source) && !(isDescribed && !corrections.records.empty()))
        return {};
    source.setFormat(&inferredFormat);
    return corrections;
}

} // namespace

std::vector<Format> allFormats() {
    std::vector<Format> formats(readerFormats().begin(), readerFormats().end());
    formats.insert(formats.end(), definedFormats().begin(), definedFormats().end());
    formats.push_back(inferredFormat);
    return formats;
}

void identifyFormats(std::span<const std::vector<Source*>> inputs, std::span<const Mapping> mappings,
                     Progress* progress) {
    const std::vector<Definition> own = definitionsAmong(mappings);
    std::vector<std::pair<std::size_t, Source*>> files;
    for (std::size_t input = 0; input < inputs.size(); ++input)
        for (Source* source : inputs[input])
            files.emplace_back(input, source);
    std::vector<std::optional<Mapping>> written(files.size());
    parallelFor(files.size(), [&](std::size_t index) {
        const auto [input, source] = files[index];
        written[index] = identify(*source, own, mappings);
        if (inputs[input].size() > 1)
            source->release();
        if (progress)
            progress->advance(0);
    });
    std::vector<MappedFile> mapped;
    for (std::size_t index = 0; index < files.size(); ++index)
        if (std::optional<Mapping>& mapping = written[index])
            mapped.push_back({files[index].second, files[index].first, std::move(*mapping)});
    inferMappings(mapped);
}

bool isOfAnyFormat(const std::string& name, const std::string& start, std::span<const Mapping> mappings) {
    std::optional<Bytes> text = decoded(Bytes::fromMemory(start));
    // Decoding may leave less than formats are recognised by.
    if (!text || text->size() <= Bytes::headSize)
        return true;
    Source source(name, name, std::move(*text), nullptr);
    const std::vector<Definition> own = definitionsAmong(mappings);
    identify(source, own, mappings);
    return source.format() != nullptr;
}

QString supportedFormats() {
    QStringList titles;
    for (const Format& format : allFormats())
        if (!format.isFallback)
            titles << toQString(format.title);
    titles.removeDuplicates();
    return Tr::tr("%1, and any other JSON, JSON Lines, YAML or CSV that holds measurements").arg(titles.join(", "));
}

} // namespace benchlens
