#pragma once

#include "models/config/rules.h"
#include "models/formats/mapping/row_walker.h"

#include <mutex>
#include <set>

namespace benchlens {

/// The fields of one file and how each is read. Shared by the threads that read the file.
class FieldCatalog {
public:
    /// Infers the fields that `sample` shows. Of several mappings for one field, the last wins.
    FieldCatalog(std::span<const Value> sample, const RecordsPath& path, std::vector<FieldUse> mapped);

    /// A field that first appears here is inferred from this value. The result holds for the whole file if
    /// `isSettled`, and otherwise until a telling value comes.
    struct Entry {
        const Field* field = nullptr;
        bool isSettled = false;
    };
    Entry entryFor(const FieldPlace& place, Value value);

    /// Whether `text` is the first value of this circumstance that any thread has seen.
    bool isFirstValue(const Field& field, Symbol text);
    /// Makes a circumstance that is context an attribute, and one that is an attribute a key. Not while reading.
    void promote(const Field& field);
    /// Makes a circumstance context for good. Not while reading.
    void demote(const Field& field);

    /// Those of the sample in the file's order, then the later ones by name.
    std::vector<FieldUse> uses() const;

private:
    struct Known {
        FieldPlace place;
        Field field;
        bool isSettled = false;
        bool isLate = false;
        Symbol firstValue;
    };
    Known& add(const FieldPlace& place, Field field, bool isSettled, bool isLate);
    Known& knownOf(const Field& field);
    /// Whether this field around the records has the name of one in them, which is the one that a mapping means.
    bool isShadowed(const FieldPlace& place) const;

    std::vector<FieldUse> m_mapped;
    std::set<std::string> m_recordFields;
    std::mutex m_mutex;
    /// Only grows, so that readers may keep pointers.
    std::deque<Known> m_known;
    std::map<std::pair<Level, std::string>, Known*> m_current;
};

} // namespace benchlens
