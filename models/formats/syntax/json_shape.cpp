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

/// `constant` is never empty, and both texts can be read a word past their ends. For texts this short, a call to
/// memcmp would cost more than the comparison.
inline bool startsWith(const char* place, const char* end, std::string_view constant) {
    if (static_cast<std::size_t>(end - place) < constant.size())
        return false;
    std::uint64_t difference = 0;
    std::size_t done = 0;
    for (; done + 8 < constant.size(); done += 8)
        difference |= wordAt(place + done) ^ wordAt(constant.data() + done);
    const std::uint64_t last = wordAt(place + done) ^ wordAt(constant.data() + done);
    return (difference | (last << (8 * (done + 8 - constant.size())))) == 0;
}

bool within(std::string_view part, std::string_view whole) {
    return std::less_equal<>()(whole.data(), part.data()) && std::less<>()(part.data(), whole.data() + whole.size());
}

} // namespace

class JsonShapes::Shape {
public:
    /// Texts that are not in the record as it stands were unescaped, and are kept as constants.
    void assign(std::string_view record, const Tree& tree) {
        m_text.assign(record).append(sizeof(std::uint64_t), ' ');
        m_record = {m_text.data(), record.size()};
        m_nodes = tree.nodes();
        m_unescaped.clear();
        m_fields.clear();
        m_lines = static_cast<std::uint32_t>(std::count(record.begin(), record.end(), '\n'));
        const auto own = [&](std::string_view text) -> std::string_view {
            if (within(text, record))
                return {m_text.data() + (text.data() - record.data()), text.size()};
            return text.empty() ? std::string_view() : m_unescaped.emplace_back(text);
        };
        for (Node& node : m_nodes) {
            const bool plainNumber = node.kind == Kind::Number && node.text.back() <= '9';
            const bool mayVary = (node.kind == Kind::String || plainNumber) && within(node.text, record);
            node.key = own(node.key);
            node.text = own(node.text);
            if (mayVary)
                m_fields.push_back({node.text, &node});
        }
        m_loose = planFor([](const Field&) { return true; });

        m_tightIsReady = false;
    }

    Match match(std::string_view text) {
        if (m_tightIsReady)
            if (const Match found = follow(m_tight, text); found.root)
                return found;
        const Match found = follow(m_loose, text);
        bool moreVary = false;
        for (Field& field : m_fields) {
            if (field.varies)
                continue;
            field.varies = found.root && field.node->text != field.original;
            moreVary = moreVary || field.varies;
            if (!field.varies)
                field.node->text = field.original;
        }
        if (moreVary || (found.root && !m_tightIsReady)) {
            m_tight = planFor([](const Field& field) { return field.varies; });
            m_tightIsReady = true;
        }
        return found;
    }

private:
    /// A string or number that another record may have another value for.
    struct Field {
        std::string_view original;
        Node* node;
        bool varies = false;
    };

    /// Constant text, then a value. After a string, the next constant starts with the closing quote.
    struct Step {
        std::string_view before;
        Node* node;
    };

    struct Plan {
        std::vector<Step> steps;
        std::string_view tail;
    };

    template <class IsOpen>
    Plan planFor(IsOpen isOpen) const {
        Plan plan;
        const char* constant = m_record.data();
        for (const Field& field : m_fields)
            if (isOpen(field)) {
                plan.steps.push_back({{constant, field.original.data()}, field.node});
                constant = field.original.data() + field.original.size();
            }
        plan.tail = {constant, m_record.data() + m_record.size()};
        return plan;
    }

    Match follow(const Plan& plan, std::string_view text) const {
        const char* place = text.data();
        const char* const end = place + text.size();
        for (const Step& step : plan.steps) {
            if (!startsWith(place, end, step.before))
                return {};
            place += step.before.size();
            const char* const stop =
                step.node->kind == Kind::String ? endOfString(place, end) : endOfNumber(place, end);
            if (!stop)
                return {};
            step.node->text = {place, stop};
            place = stop;
        }
        if (!startsWith(place, end, plan.tail))
            return {};
        return {m_nodes.data(), static_cast<std::size_t>(place - text.data()) + plan.tail.size(), m_lines};
    }

    std::string m_text;
    std::string_view m_record;
    std::deque<std::string> m_unescaped;
    std::vector<Node> m_nodes;
    std::vector<Field> m_fields;
    /// The loose plan lets every field vary. The tight one treats those that never have as constant text.
    Plan m_loose;
    Plan m_tight;
    bool m_tightIsReady = false;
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
