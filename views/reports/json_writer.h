#pragma once

#include "models/run/keys.h"
#include "views/reports/text_sink.h"

#include <QString>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace benchlens {

/// Writes JSON as it goes, so that a large report is never a tree. The top object's members and the items of its
/// lists get a line each. A number that is not finite becomes null, and a byte that is not UTF-8 becomes U+FFFD.
class JsonWriter {
public:
    /// `sink` has had the whole text once the outermost object is ended.
    explicit JsonWriter(TextSink sink) : m_sink(std::move(sink)) {}

    void beginObject() { begin('{'); }
    void endObject() { end('}'); }
    void beginList() { begin('['); }
    void endList() { end(']'); }
    /// The name of the member whose value comes next.
    JsonWriter& key(std::string_view name);

    void null();
    void value(std::string_view text);
    void value(const std::string& text) { value(std::string_view(text)); }
    void value(const char* text) { value(std::string_view(text)); }
    void value(Symbol text) { value(text.view()); }
    void value(const QString& text) { value(text.toStdString()); }
    void value(double number);
    void value(float number);
    void value(bool truth);
    template <class Integer>
    requires std::is_integral_v<Integer>
    void value(Integer number) { literal(std::to_string(number)); }
    /// An object of names and texts.
    void value(KeySpan keys);

    template <class Value>
    void member(std::string_view name, const Value& content) {
        key(name).value(content);
    }
    /// Null for an empty text.
    void memberOrNull(std::string_view name, const QString& text);
    /// A member that lists plain values.
    template <class Items>
    void list(std::string_view name, const Items& items) {
        list(name, items, [this](const auto& item) { this->value(item); });
    }
    /// A member that lists whatever `writeItem` writes for each item.
    template <class Items, class WriteItem>
    void list(std::string_view name, const Items& items, const WriteItem& writeItem) {
        key(name).beginList();
        for (const auto& item : items)
            writeItem(item);
        endList();
    }

private:
    struct Level {
        bool hasItems = false;
        bool linePerItem = false;
    };
    void begin(char bracket);
    void end(char bracket);
    void separate();
    void breakLine();
    void literal(std::string_view text);
    void appendString(std::string_view text);

    TextSink m_sink;
    std::string m_buffer;
    std::vector<Level> m_levels;
    bool m_afterKey = false;
};

} // namespace benchlens
