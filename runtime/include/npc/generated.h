/* What the headers that npcc writes stand on. A game needs only the makers of optional values here:
 * npc_opt_int_of(3) and npc_opt_int_none(), and likewise for bool, float, duration, entity and vec3. */
#ifndef NPC_GENERATED_H
#define NPC_GENERATED_H

#include <npc/npc.h>
#include <npc/tables.h>

#ifdef __cplusplus
#define NPC_NULL nullptr
#define NPC_CAST(type, value) static_cast<type>(value)
#define NPC_ALIGNED(bytes) alignas(bytes)
#define NPC_CHECK_LAYOUT(condition) static_assert(condition, "this compiler lays the type out unlike npcc")
extern "C" {
#else
#define NPC_NULL NULL
#define NPC_CAST(type, value) ((type)(value))
#define NPC_ALIGNED(bytes) _Alignas(bytes)
#define NPC_CHECK_LAYOUT(condition) _Static_assert(condition, "this compiler lays the type out unlike npcc")
#endif

/* For each `name`: npc_opt_NAME_none(), _of(value), and the ways _to_value and _from_value. */
#define NPC_DEFINE_OPTIONAL(name, c_type, member)                                                                      \
    NPC_API_INLINE npc_opt_##name npc_opt_##name##_none(void) {                                                        \
        npc_opt_##name optional;                                                                                       \
        memset(&optional, 0, sizeof optional);                                                                         \
        return optional;                                                                                               \
    }                                                                                                                  \
    NPC_API_INLINE npc_opt_##name npc_opt_##name##_of(c_type value) {                                                  \
        npc_opt_##name optional = npc_opt_##name##_none();                                                             \
        optional.value = value;                                                                                        \
        optional.has = true;                                                                                           \
        return optional;                                                                                               \
    }                                                                                                                  \
    NPC_API_INLINE npc_value npc_opt_##name##_to_value(npc_opt_##name optional) {                                      \
        return optional.has ? npc_value_##name(optional.value) : npc_value_none();                                     \
    }                                                                                                                  \
    NPC_API_INLINE npc_opt_##name npc_opt_##name##_from_value(npc_value value) {                                       \
        return value.type == NPC_TYPE_NONE ? npc_opt_##name##_none() : npc_opt_##name##_of(value.as.member);           \
    }

NPC_DEFINE_OPTIONAL(bool, bool, boolean)
NPC_DEFINE_OPTIONAL(int, int32_t, integer)
NPC_DEFINE_OPTIONAL(float, float, real)
NPC_DEFINE_OPTIONAL(duration, npc_duration, duration)
NPC_DEFINE_OPTIONAL(entity, npc_entity, entity)
NPC_DEFINE_OPTIONAL(vec3, npc_vec3, vec3)

#undef NPC_DEFINE_OPTIONAL

/* A `string?` is NULL for `none`. */
NPC_API_INLINE npc_value npc_opt_string_to_value(const char *string) {
    return string ? npc_value_string(string) : npc_value_none();
}

NPC_API_INLINE const char *npc_opt_string_from_value(npc_value value) {
    return value.type == NPC_TYPE_NONE ? NPC_NULL : value.as.string;
}

/* Fills a string[N] field, which has `room` = N + 1 bytes. A string that is too long changes nothing. */
NPC_API_INLINE npc_result npc_string_store(char *field, size_t room, const char *string) {
    size_t length = string ? strlen(string) : room;
    if (length >= room) {
        return NPC_ERROR_ARGUMENT;
    }
    memmove(field, string, length + 1);
    memset(field + length, 0, room - length);
    return NPC_OK;
}

/* The place of an enum's value among `names`; -1 if it is not there. The tables
 * may have been reloaded with the members in another order, so the name counts and the index is a hint. */
NPC_API_INLINE int32_t npc_member_place(npc_member member, const char *const *names, int32_t count) {
    bool in_range = member.index >= 0 && member.index < count;
    if (!member.name || (in_range && strcmp(member.name, names[member.index]) == 0)) {
        return in_range ? member.index : -1;
    }
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(member.name, names[i]) == 0) {
            return i;
        }
    }
    return -1;
}

/* npc_get for a generated getter, which writes to `result`. */
NPC_API_INLINE npc_result npc_get_for(npc_world *world, npc_agent agent, npc_ref key, void *result, npc_value *value) {
    *value = npc_value_none();
    return npc_get(world, agent, key, result ? value : NPC_NULL);
}

/* The start of a generated provider: `typed` is the game's struct, which the world will copy. */
NPC_API_INLINE npc_provider npc_provider_for(npc_callee_kind kind, const char *name, const char *signature,
                                             const void *typed, size_t size) {
    npc_provider provider;
    memset(&provider, 0, sizeof provider);
    provider.kind = kind;
    provider.name = name;
    provider.signature = signature;
    provider.context = typed;
    provider.context_size = size;
    return provider;
}

#ifdef __cplusplus
}
#endif

#endif
