#pragma once

#include "models/formats/syntax/value.h"

#include <QString>

#include <memory>

namespace benchlens {

struct JsonFault {
    /// Lines after the text's first.
    std::uint32_t line = 0;
    QString cause;
};

/// Parses one JSON value with simdjson, also taking bare NaN, Infinity and C's spellings of them.
class JsonParser {
public:
    JsonParser();
    ~JsonParser();

    /// `Bytes::padding` bytes after `text` must be readable. The tree is valid until the next call.
    std::optional<JsonFault> parse(std::string_view text);
    const Tree& tree() const { return m_tree; }

private:
    struct Engine;
    std::unique_ptr<Engine> m_engine;
    Tree m_tree;
};

} // namespace benchlens
