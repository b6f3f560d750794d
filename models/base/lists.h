#pragma once

#include <algorithm>
#include <vector>

// For short lists that serve as ordered sets.

namespace benchlens {

template <class List, class Item>
bool holds(const List& list, const Item& item) {
    return std::find(std::begin(list), std::end(list), item) != std::end(list);
}

template <class List, class Item>
void addOnce(List& list, const Item& item) {
    if (!holds(list, item))
        list.push_back(item);
}

template <class List, class More>
void addAllOnce(List& list, const More& more) {
    for (const auto& item : more)
        addOnce(list, item);
}

} // namespace benchlens
