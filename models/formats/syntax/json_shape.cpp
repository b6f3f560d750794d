#include "models/formats/syntax/json_shape.h"

#include <QUtf8StringView>
#include <QtEndian>

#include <bit>
#include <cstring>

namespace benchlens {
namespace {

constexpr std::size_t mostShapes = 8;
constexpr std::size_t longestRecord = 16'384;
constexpr std::uint64_t eachByte = 0x0101010101010101;
constexpr std::uint64_t highBits = eachByte * 0x80;

/// Eight bytes, the first in the lowest bits.
std::uint64_t wordAt(const char* place) {
    return qFromLittleEndian<quint64>(place);
}

/// Where the string's plain contents stop: at a quote, a backslash or a control character. Null if they are not UTF-8.
const char* endOfString(const char* begin, const char* end) {
    std::uint64_t seen = 0;
    for (const char* place = begin; place < end; place += 8) {
        const std::uint64_t word = wordAt(place);
        const std::uint64_t quotes = word ^ (eachByte * '"');
        const std::uint64_t backslashes = word ^ (eachByte * '\\');
        // Borrows may set false bits, but only above a true one.
        const std::uint64_t stops =
            ((quotes - eachByte) | (backslashes - eachByte) | (word - eachByte * ' ')) & ~word & highBits;
        seen |= word;
        if (stops != 0) {
            const char* const stop = place + std::countr_zero(stops) / 8;
            return stop < end && ((seen & highBits) == 0 || QUtf8StringView(begin, stop).isValidUtf8()) ? stop
                                                                                                        : nullptr;
        }
    }
    return nullptr;
}

/// Null without at least one digit.
const char* endOfDigits(const char* begin, const char* end) {
    for (const char* place = begin; place < end; place += 8) {
        const std::uint64_t values = wordAt(place) ^ (eachByte * '0');
        if (const std::uint64_t others = ((values + eachByte * (0x80 - 10)) | values) & highBits; others != 0) {
            const char* const stop = place + std::countr_zero(others) / 8;
            return stop > begin && stop < end ? stop : nullptr;
        }
    }
    return nullptr;
}

const char* endOfNumber(const char* place, const char* end) {
    place = endOfDigits(*place == '-' ? place + 1 : place, end);
    if (place && *place == '.')
        place = endOfDigits(place + 1, end);
    if (place && (*place == 'e' || *place == 'E'))
        place = endOfDigits(place[1] == '+' || place[1] == '-' ? place + 2 : place + 1, end);
    return place;
}

bool within(std::string_view part, std::string_view whole) {
    return std::less_equal<>()(whole.data(), part.data()) && std::less<>()(part.data(), whole.data() + whole.size());
}

} // namespace

class JsonShapes::Shape {
public:
    /// Texts that are not in the record as it stands were unescaped, and are kept as constants.
    void assign(std::string_view record, const Tree& tree) {
        m_text = record;
        m_nodes = tree.nodes();
        m_unescaped.clear();
        m_fields.clear();
        m_lines = static_cast<std::uint32_t>(std::count(record.begin(), record.end(), '\n'));
        const auto own = [&](std::string_view text) -> std::string_view {
            if (text.empty())
                return {};
            if (within(text, record))
                return {m_text.data() + (text.data() - record.data()), text.size()};
            return m_unescaped.emplace_back(text);
        };
        const std::string_view text = m_text;
        std::size_t constantStart = 0;
        for (Node& node : m_nodes) {
            const bool plainNumber = node.kind == Kind::Number && node.text.back() <= '9';
            if ((node.kind == Kind::String || plainNumber) && within(node.text, record)) {
                const auto start = static_cast<std::size_t>(node.text.data() - record.data());
                m_fields.push_back({text.substr(constantStart, start - constantStart), &node, !plainNumber});
                constantStart = start + node.text.size();
            }
            node.key = own(node.key);
            node.text = own(node.text);
        }
        m_tail = text.substr(constantStart);
    }

    Match match(std::string_view text) {
        const char* place = text.data();
        const char* const end = place + text.size();
        const auto skip = [&](std::string_view constant) {
            const bool same = static_cast<std::size_t>(end - place) >= constant.size() &&
                              std::memcmp(place, constant.data(), constant.size()) == 0;
            place += same ? constant.size() : 0;
            return same;
        };
        for (const Field& field : m_fields) {
            if (!skip(field.before))
                return {};
            const char* const stop = field.isString ? endOfString(place, end) : endOfNumber(place, end);
            if (!stop)
                return {};
            field.node->text = {place, stop};
            place = stop;
        }
        if (!skip(m_tail))
            return {};
        return {m_nodes.data(), static_cast<std::size_t>(place - text.data()), m_lines};
    }

private:
    struct Field {
        /// The constant text since the last value. After a string it starts with the closing quote.
        std::string_view before;
        Node* node;
        bool isString;
    };

    std::string m_text;
    std::deque<std::string> m_unescaped;
    std::vector<Node> m_nodes;
    std::vector<Field> m_fields;
    std::string_view m_tail;
    std::uint32_t m_lines = 0;
};

JsonShapes::JsonShapes() = default;
JsonShapes::~JsonShapes() = default;

JsonShapes::Match JsonShapes::match(std::string_view text) {
    for (auto shape = m_shapes.begin(); shape != m_shapes.end(); ++shape)
        if (const Match found = (*shape)->match(text); found.root) {
            std::rotate(m_shapes.begin(), shape, shape + 1);
            return found;
        }
    return {};
}

void JsonShapes::learn(std::string_view record, const Tree& tree) {
    if (record.size() > longestRecord || !record.starts_with('{'))
        return;
    if (m_shapes.size() < mostShapes)
        m_shapes.push_back(std::make_unique<Shape>());
    m_shapes.back()->assign(record, tree);
    std::rotate(m_shapes.begin(), m_shapes.end() - 1, m_shapes.end());
}

} // namespace benchlens
