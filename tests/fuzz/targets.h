#pragma once

#include "models/base/text.h"
#include "models/config/rules_file.h"
#include "models/formats/loader.h"
#include "models/formats/mapping/definitions.h"
#include "models/formats/mapping/measured_text.h"
#include "models/formats/metric_names.h"
#include "models/formats/syntax/csv.h"
#include "models/formats/syntax/json_document.h"
#include "models/formats/syntax/line_patterns.h"
#include "models/formats/syntax/xml.h"
#include "models/formats/syntax/yaml.h"
#include "models/run/units.h"

#include <stdexcept>

/// Each target takes any bytes. Refusing them with `Error` is fine; any other exception, or a crash, is a finding.
namespace benchlens::fuzz {

inline void require(bool condition, const char* promise) {
    if (!condition)
        throw std::logic_error(promise);
}

inline void writeDown(Value value, std::string& log) {
    log += std::to_string(value.line()) + ' ' + std::to_string(static_cast<int>(value.kind()));
    log.append(value.key()).append(":").append(value.text()).append("(");
    for (const Value child : value)
        writeDown(child, log);
    log += ')';
}

inline RecordSink sinkInto(std::string& log) {
    return {
        [&log](Value record) { writeDown(record, log); },
        [&log](std::uint32_t line, const QString& cause, Impact) { log += std::to_string(line) + cause.toStdString(); },
        [&log](std::uint32_t line, const QString&) { log += std::to_string(line); }, [](std::size_t) {}};
}

inline void json(std::string_view input) {
    Bytes bytes = Bytes::fromMemory(std::string(input));
    const auto logOf = [&](JsonPath path) {
        std::string log;
        readJsonLines(bytes, {0, bytes.size()}, 0, sinkInto(log), path);
        readJsonDocuments(bytes.all(), sinkInto(log), nullptr, path);
        const StreamedList list{"benchmarks", sinkInto(log).record};
        readJsonDocuments(bytes.all(), sinkInto(log), &list, path);
        return log;
    };
    require(logOf(JsonPath::Fast) == logOf(JsonPath::GeneralOnly), "the fast path reads what the general one does");
}

inline void yaml(std::string_view input) {
    std::string log;
    looksLikeYaml(input);
    readYaml(input, sinkInto(log));
}

inline void csv(std::string_view input) {
    std::string log;
    readCsv(input, sinkInto(log));
}

inline void xml(std::string_view input) {
    std::string log;
    looksLikeXml(input);
    readXml(input, sinkInto(log));
}

/// The patterns of every built-in format.
inline void lines(std::string_view input) {
    std::string log;
    for (const Definition& definition : builtInDefinitions())
        if (definition.patterns)
            definition.patterns->read(input, sinkInto(log));
}

/// Decoding, archives, detection and every reader.
inline void load(std::string_view input) {
    const LoadOptions options{.strict = input.size() % 2 == 1, .allowEmpty = true};
    for (const RunPtr& run : loadBytes("results.json", std::string(input), options))
        for (std::uint32_t index = 0; index < run->cases.size(); ++index) {
            const KeySpan keys = run->keys[index];
            for (const Key& key : keys)
                require(valueOf(keys, key.name) == key.value && !key.value.empty(), "keys have one value each");
            run->nameOf(static_cast<CaseId>(index));
        }
}

/// Units, names, timestamps, globs and filters.
inline void text(std::string_view input) {
    const std::string_view first = input.substr(0, input.find('\n'));
    const std::string_view rest = input.substr(std::min(input.size(), first.size() + 1));
    if (const std::optional<Quantity> quantity = parseQuantity(first))
        formatValue(quantity->value, quantity->unit.held);
    parseUnit(meaningOfName(first).unit);
    readMeasuredText(first);
    parseTimestamp(first);
    globMatches(first, rest);
    require(!naturalLess(first, rest) || !naturalLess(rest, first), "natural order is an order");
    const Keys keys{{"model", rest}};
    Filter(first).matches(rest, keys, {});
    parseThreshold(first);
}

inline void rules(std::string_view input) {
    const std::string written = rulesText(parseRules(std::string(input), "benchlens.yaml"));
    try {
        require(rulesText(parseRules(written, "benchlens.yaml")) == written, "saved rules read back the same");
    } catch (const Error&) {
        require(false, "saved rules can be read");
    }
}

struct Target {
    std::string_view name;
    void (*function)(std::string_view);

    void run(std::string_view input) const {
        try {
            function(input);
        } catch (const Error&) {
        }
    }
};

inline constexpr Target targets[] = {{"json", json},   {"yaml", yaml}, {"csv", csv},   {"xml", xml},
                                     {"lines", lines}, {"load", load}, {"text", text}, {"rules", rules}};

} // namespace benchlens::fuzz
