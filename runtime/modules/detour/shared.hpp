// What the navmesh builder and the provider have in common.
#ifndef NPC_DETOUR_SHARED_HPP
#define NPC_DETOUR_SHARED_HPP

#include <npc/detour.h>

#include <DetourAlloc.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <new>

namespace npc_detour_detail {

inline npc_result fail(npc_error *error, npc_result result, const char *message) {
    if (error) {
        std::snprintf(error->message, sizeof error->message, "%s", message);
    }
    return result;
}

template <typename Desc> Desc read_desc(const Desc *given, size_t size) {
    Desc own{};
    if (given) {
        std::memcpy(&own, given, std::min(size, sizeof own));
    }
    return own;
}

// Gives a setting its default, and answers whether it lies in (0, most].
template <typename Number> bool settle(Number &setting, Number fallback, Number most) {
    setting = setting == 0 ? fallback : setting;
    return setting > 0 && setting <= most;
}

template <typename Item> Item *allocate(uint64_t count) {
    if (count * sizeof(Item) > SIZE_MAX / 2) {
        return nullptr;
    }
    auto *items = static_cast<Item *>(dtAlloc(static_cast<size_t>(count) * sizeof(Item), DT_ALLOC_PERM));
    for (uint64_t i = 0; items && i < count; i++) {
        new (&items[i]) Item{};
    }
    return items;
}

} // namespace npc_detour_detail

#endif
