#include "models/base/symbol.h"

#include "models/base/tr.h"

#include <array>
#include <atomic>
#include <mutex>
#include <vector>

namespace benchlens {
namespace {

constexpr unsigned pageBits = 14;
constexpr std::uint32_t pageSize = 1U << pageBits;

// Pages never move, so reading a text takes no lock: whoever holds an id got it after its entry was written.
constinit std::array<std::atomic<std::string_view*>, (std::size_t{1} << (32 - pageBits))> pages{};
constinit std::atomic<std::uint32_t> nextId{1};

std::string_view textOf(std::uint32_t id) {
    return pages[id >> pageBits].load(std::memory_order_acquire)[id % pageSize];
}

std::uint32_t store(std::string_view text) {
    const std::uint32_t id = nextId++;
    std::atomic<std::string_view*>& page = pages[id >> pageBits];
    if (page.load() == nullptr) {
        auto* fresh = new std::string_view[pageSize];
        if (std::string_view* none = nullptr; !page.compare_exchange_strong(none, fresh))
            delete[] fresh;
    }
    page.load()[id % pageSize] = text;
    return id;
}

struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t id = 0;

    bool holds(std::string_view text, std::uint32_t textHash) const {
        return hash == textHash && id != 0 && textOf(id) == text;
    }
};

class Shard {
public:
    std::uint32_t intern(std::string_view text, std::uint32_t hash) {
        const std::lock_guard lock(m_mutex);
        std::size_t place = hash & (m_slots.size() - 1);
        for (; m_slots[place].id != 0; place = (place + 1) & (m_slots.size() - 1))
            if (m_slots[place].holds(text, hash))
                return m_slots[place].id;
        const std::uint32_t id = store(copy(text));
        m_slots[place] = {hash, id};
        if (++m_count * 2 > m_slots.size())
            grow();
        return id;
    }

private:
    std::string_view copy(std::string_view text) {
        constexpr std::size_t blockSize = 8192;
        if (m_blocks.empty() || m_blocks.back().capacity() - m_blocks.back().size() < text.size())
            m_blocks.emplace_back().reserve(std::max(blockSize, text.size()));
        std::vector<char>& block = m_blocks.back();
        block.insert(block.end(), text.begin(), text.end());
        return {block.data() + block.size() - text.size(), text.size()};
    }

    void grow() {
        std::vector<Slot> grown(m_slots.size() * 2);
        for (const Slot& slot : m_slots) {
            if (slot.id == 0)
                continue;
            std::size_t place = slot.hash & (grown.size() - 1);
            while (grown[place].id != 0)
                place = (place + 1) & (grown.size() - 1);
            grown[place] = slot;
        }
        m_slots = std::move(grown);
    }

    std::mutex m_mutex;
    std::vector<Slot> m_slots = std::vector<Slot>(64);
    std::size_t m_count = 0;
    std::vector<std::vector<char>> m_blocks;
};

std::uint32_t intern(std::string_view text) {
    // Never destroyed: symbols stay readable while other statics and late threads wind down.
    static auto& shards = *new std::array<Shard, 16>;
    // Spares the lock for the few strings that nearly every record repeats.
    thread_local constinit std::array<Slot, 2048> recent{};

    const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>{}(text));
    Slot& slot = recent[hash % recent.size()];
    if (!slot.holds(text, hash))
        slot = {hash, shards[hash >> 28].intern(text, hash)};
    return slot.id;
}

} // namespace

Symbol::Symbol(std::string_view text) : m_id(text.empty() ? 0 : intern(text)) {}

Symbol::Symbol(const QString& text) : Symbol(text.toStdString()) {}

std::string_view Symbol::view() const {
    return m_id == 0 ? std::string_view() : textOf(m_id);
}

QString Symbol::text() const {
    return toQString(view());
}

} // namespace benchlens
