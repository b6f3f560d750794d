#include "models/formats/syntax/json_parser.h"

#include "models/base/numbers.h"
#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/input/bytes.h"
#include "models/formats/syntax/json_scan.h"

// The development checks assume that every value is consumed by a typed getter; raw tokens are taken here.
#define SIMDJSON_DEVELOPMENT_CHECKS 0
#include <simdjson.h>

// The on-demand interface is used because, unlike the DOM, it tells where each value stands, and so its line, and
// hands over tokens such as NaN that it would not accept itself.

namespace benchlens {
namespace {

namespace ondemand = simdjson::ondemand;
static_assert(Bytes::padding >= simdjson::SIMDJSON_PADDING);

QString describeError(simdjson::error_code error) {
    switch (error) {
    case simdjson::UTF8_ERROR:
        return Tr::tr("text that is not valid UTF-8");
    case simdjson::UNCLOSED_STRING:
        return Tr::tr("a string is never closed");
    case simdjson::UNESCAPED_CHARS:
        return Tr::tr("a line break or control character inside a string");
    case simdjson::STRING_ERROR:
        return Tr::tr("a bad escape in a string");
    case simdjson::INCOMPLETE_ARRAY_OR_OBJECT:
        return Tr::tr("a bracket is never closed");
    case simdjson::CAPACITY:
    case simdjson::MEMALLOC:
        return Tr::tr("a single value too large to parse");
    default:
        return Tr::tr("a missing or extra comma, colon, quote or bracket");
    }
}

/// Copies one document into a tree. Its functions return false once there is a fault.
class Walk {
public:
    Walk(std::string_view text, Tree& tree) : m_text(text), m_counted(text.data()), m_tree(tree) {}

    std::optional<JsonFault> run(ondemand::parser& parser) {
        ondemand::document document;
        if (const auto error =
                parser.iterate(m_text.data(), m_text.size(), m_text.size() + Bytes::padding).get(document))
            return JsonFault{scanJsonValue(m_text).firstBrokenLine.value_or(0), describeError(error)};
        ondemand::value root;
        const bool walked = ok(document.get_value().get(root)) && add(root, {});
        const char* place = nullptr;
        const bool unfinished = document.current_location().get(place) == simdjson::SUCCESS;
        if (walked && !unfinished)
            return std::nullopt;
        if (walked)
            m_cause = Tr::tr("more text after the end of the value");
        return JsonFault{unfinished && !m_located ? lineAt(place) : m_line, m_cause};
    }

    std::optional<JsonFault> runScalar() {
        if (m_text.size() >= 2 && m_text.front() == '"' && m_text.back() == '"')
            m_tree.add(Kind::String, {}, m_text.substr(1, m_text.size() - 2), 0);
        else if (!addToken(m_text, {}))
            return JsonFault{0, m_cause};
        return std::nullopt;
    }

private:
    bool ok(simdjson::error_code error) {
        if (error)
            m_cause = describeError(error);
        return !error;
    }

    bool fail(const QString& cause) {
        m_cause = cause;
        m_located = true;
        return false;
    }

    std::uint32_t lineAt(const char* place) {
        if (m_manyLines && place > m_counted) {
            m_line += static_cast<std::uint32_t>(std::count(m_counted, place, '\n'));
            m_counted = place;
        }
        return m_line;
    }

    bool addToken(std::string_view token, std::string_view key) {
        if (token == "null")
            m_tree.add(Kind::Null, key, {}, m_line);
        else if (token == "true" || token == "false")
            m_tree.add(Kind::Boolean, key, token, m_line);
        else if (parseNumber(token))
            m_tree.add(Kind::Number, key, token, m_line);
        else
            return fail(Tr::tr("“%1” where a value should be").arg(toQString(token.substr(0, 40))));
        return true;
    }

    /// The key as it stands in the text if it has no escape, else unescaped.
    bool keyOf(ondemand::field& field, std::string_view& key) {
        const char* const begin = field.key().raw();
        const char* end = begin;
        while (*end != '"' && *end != '\\')
            ++end;
        key = {begin, end};
        return *end == '"' || ok(field.unescaped_key().get(key));
    }

    bool addMembers(ondemand::value& value) {
        ondemand::object object;
        if (!ok(value.get_object().get(object)))
            return false;
        for (auto member : object) {
            ondemand::field field;
            std::string_view key;
            if (!ok(std::move(member).get(field)) || !keyOf(field, key) || !add(field.value(), key))
                return false;
        }
        return true;
    }

    bool addItems(ondemand::value& value) {
        ondemand::array array;
        if (!ok(value.get_array().get(array)))
            return false;
        for (auto item : array) {
            ondemand::value child;
            if (!ok(item.get(child)) || !add(child, {}))
                return false;
        }
        return true;
    }

    bool add(ondemand::value& value, std::string_view key) {
        const std::string_view token = trimmed(value.raw_json_token());
        lineAt(token.data());
        if (token.starts_with('{') || token.starts_with('[')) {
            const bool isObject = token.front() == '{';
            m_tree.open(isObject ? Kind::Object : Kind::Array, key, m_line);
            const bool added = isObject ? addMembers(value) : addItems(value);
            m_tree.close();
            return added;
        }
        if (!token.starts_with('"'))
            return addToken(token, key);
        // Consuming the string keeps a colon after it from being skipped as if it were a key.
        std::string_view contents = token.substr(1, token.size() - 2);
        if (!ok(contains(token, "\\") ? value.get_string().get(contents) : value.get_raw_json_string().error()))
            return false;
        m_tree.add(Kind::String, key, contents, m_line);
        return true;
    }

    std::string_view m_text;
    bool m_manyLines = contains(m_text, "\n");
    const char* m_counted;
    std::uint32_t m_line = 0;
    Tree& m_tree;
    QString m_cause;
    bool m_located = false;
};

} // namespace

struct JsonParser::Engine {
    ondemand::parser parser;
};

JsonParser::JsonParser() : m_engine(std::make_unique<Engine>()) {}
JsonParser::~JsonParser() = default;

std::optional<JsonFault> JsonParser::parse(std::string_view text) {
    m_tree.clear();
    Walk walk(text, m_tree);
    if (!text.starts_with('{') && !text.starts_with('['))
        return walk.runScalar();
    // This bounds the depth of the walk, and keeps simdjson from reading past the end of an unbalanced text.
    if (const JsonExtent extent = scanJsonValue(text); !extent.complete)
        return JsonFault{extent.firstBrokenLine.value_or(extent.lines), whyUnfinished(extent)};
    return walk.run(m_engine->parser);
}

} // namespace benchlens
