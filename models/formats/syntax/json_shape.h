#pragma once

#include "models/formats/syntax/value.h"

#include <memory>

namespace benchlens {

/// The fast path for JSON records. Nearly every record has the layout of one before it, so the text between its values
/// is compared with that one's, and only the values are looked at. What matches gives exactly the tree that the parser
/// would; anything else is left to the parser.
class JsonShapes {
public:
    JsonShapes();
    ~JsonShapes();

    struct Match {
        /// Null if no shape fits. Valid until the next call.
        const Node* root = nullptr;
        std::size_t length = 0;
        /// Line breaks within the record.
        std::uint32_t lines = 0;
    };
    /// Tries the record at the start of `text`, after which `Bytes::padding` bytes must be readable.
    Match match(std::string_view text);
    /// Remembers the shape of a record that the parser accepted.
    void learn(std::string_view record, const Tree& tree);

private:
    class Shape;
    /// The most recently used first.
    std::vector<std::unique_ptr<Shape>> m_shapes;
};

} // namespace benchlens
